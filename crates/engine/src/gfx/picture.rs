//! Saving part of the screen as a PNG file.

use std::sync::Arc;

use eframe::egui_glow::CallbackFn;
use egui::{ColorImage, PaintCallback, Painter, Rect};

use crate::{files, widgets::toast};

/// Saves what has been painted in `area` so far this frame, and tells the player how that went.
pub fn save_picture(painter: &Painter, area: Rect, name: &'static str) {
    let (ctx, area) = (painter.ctx().clone(), area.intersect(painter.ctx().viewport_rect().shrink(1.0)));
    let capture = CallbackFn::new(move |info, gl| {
        let image = gl.read_screen_rgba(info.screen_size_px).region(&area, Some(info.pixels_per_point));
        let outcome = encode(&image).map_or_else(|error| error.to_string(), |file| files::save(name, &file));
        toast(&ctx, outcome);
    });
    painter.add(PaintCallback { rect: area, callback: Arc::new(capture) });
}

fn encode(image: &ColorImage) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, image.width() as u32, image.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    let rgb: Vec<u8> = image.pixels().iter().flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b()]).collect();
    encoder.write_header()?.write_image_data(&rgb)?;
    Ok(file)
}
