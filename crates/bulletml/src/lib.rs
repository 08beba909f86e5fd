//! BulletML, the bullet-hell genre's pattern format, with the behaviour of libBulletML 0.0.6.
//!
//! A [`Pattern`] is compiled once. [`Emitter`]s run it and fire into a [`Swarm`], which holds every bullet.
//! One tick is [`Swarm::think`], then [`Emitter::run`] for each emitter, then [`Swarm::advance`].
//! Y grows downward; directions are degrees, clockwise from up.
//!
//! ```
//! let source = r#"<bulletml><action label="top"><fire><speed>2</speed><bullet/></fire></action></bulletml>"#;
//! let pattern = recess_bulletml::Pattern::from_text(source)?;
//! let sample = recess_bulletml::trace(&pattern, 10, 0.5, 0.5, 10).next().unwrap()?;
//! assert_eq!((sample.live, sample.cy), (1, 20.0));
//! # Ok::<(), recess_bulletml::Error>(())
//! ```

mod angle;
mod bullets;
mod compile;
mod document;
mod emitter;
mod error;
mod expression;
mod glide;
pub mod limits;
mod machine;
mod pattern;
mod scene;
mod swarm;
mod thread;
mod trace;

pub use document::decode;
pub use emitter::Emitter;
pub use error::{Cause, Damaged, Error, Place};
pub use expression::ExpressionFault;
pub use pattern::Pattern;
pub use scene::{Host, Scene};
pub use swarm::{BLOCK, Quartet, Swarm};
pub use trace::{Sample, Trace, trace};
