//! Drawing: SVG art is rasterised at the size that it is shown, and drawn in batches inside egui's paint order.

mod atlas;
mod camera;
mod canvas;
mod gpu;
mod particles;
mod patches;
mod picture;
mod raster;
mod stage;
mod swarm;

pub use camera::{Camera, to_point, to_vector};
pub use canvas::{Canvas, Pose, around, at, frame_at, icon, noise, sprite_in};
pub use particles::{Burst, Effects};
pub use picture::save_picture;
pub use raster::picture;
pub use stage::install;
pub use swarm::Swarm;
