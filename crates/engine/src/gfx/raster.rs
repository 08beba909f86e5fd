//! Drawing steps to pixels.

use egui::{Color32, ColorImage};
use recess_assets::{Paint, Path, Segment, Sprite, Step, Stop};
use vello_cpu::{
    Pixmap, RenderContext, Resources,
    color::{AlphaColor, Srgb},
    kurbo::{Affine, BezPath, Cap, Join, Point, Stroke},
    peniko::{Fill, Gradient},
};

/// The sprite stretched over exactly `size` pixels.
pub fn picture(sprite: Sprite, size: [usize; 2]) -> ColorImage {
    let [width, height] = size.map(|side| side as u16);
    let mut pen = RenderContext::new(width, height);
    let scale = egui::vec2(width.into(), height.into()) / sprite.bounds.size();
    pen.set_transform(Affine::scale_non_uniform(scale.x.into(), scale.y.into()));
    for step in sprite.steps() {
        draw(&mut pen, &step);
    }
    pen.flush();
    let mut pixmap = Pixmap::new(width, height);
    pen.render(&mut pixmap, &mut Resources::new());
    ColorImage::new(size, pixmap.data().iter().map(|p| Color32::from_rgba_premultiplied(p.r, p.g, p.b, p.a)).collect())
}

/// Each layer tinted, and laid over the one before.
pub fn layered(layers: &[(Sprite, Color32)], size: [usize; 2]) -> ColorImage {
    if let [(sprite, Color32::WHITE)] = layers {
        return picture(sprite, size);
    }
    let mut image = ColorImage::filled(size, Color32::TRANSPARENT);
    for &(sprite, tint) in layers {
        for (below, &above) in
            image.pixels_mut().iter_mut().zip(picture(sprite, size).pixels()).filter(|(_, above)| above.a() > 0)
        {
            *below = below.blend(above * tint);
        }
    }
    image
}

fn draw(pen: &mut RenderContext, step: &Step) {
    match step {
        Step::Fill { path, paint, even_odd } => {
            set_paint(pen, paint);
            pen.set_fill_rule(if *even_odd { Fill::EvenOdd } else { Fill::NonZero });
            pen.fill_path(&curve(path));
        }
        Step::Stroke { path, paint, width, round_cap, round_join } => {
            set_paint(pen, paint);
            let stroke = Stroke::new((*width).into()).with_caps(if *round_cap { Cap::Round } else { Cap::Butt });
            pen.set_stroke(stroke.with_join(if *round_join { Join::Round } else { Join::Miter }));
            pen.stroke_path(&curve(path));
        }
        Step::Clip(path) => {
            pen.set_fill_rule(Fill::NonZero);
            pen.push_clip_layer(&curve(path));
        }
        Step::Fade(opacity) => pen.push_opacity_layer(*opacity),
        Step::Pop => pen.pop_layer(),
    }
}

fn set_paint(pen: &mut RenderContext, paint: &Paint) {
    let colour = |[r, g, b, a]: [u8; 4]| AlphaColor::<Srgb>::from_rgba8(r, g, b, a);
    let point = |&[x, y]: &[f32; 2]| Point::new(x.into(), y.into());
    let (gradient, stops, transform): (_, &[Stop], _) = match paint {
        Paint::Flat(rgba) => return pen.set_paint(colour(*rgba)),
        Paint::Linear { from, to, stops, transform } => {
            (Gradient::new_linear(point(from), point(to)), stops, transform)
        }
        Paint::Radial { focus, centre, radius, stops, transform } => {
            (Gradient::new_two_point_radial(point(focus), 0.0, point(centre), *radius), stops, transform)
        }
    };
    let stops: Vec<_> = stops.iter().map(|stop| (stop.offset, colour(stop.rgba))).collect();
    pen.set_paint(gradient.with_stops(stops.as_slice()));
    pen.set_paint_transform(Affine::new(transform.map(f64::from)));
}

fn curve(path: &Path) -> BezPath {
    let mut pen = [0, 0];
    let mut to = |step: [i32; 2]| {
        pen = [pen[0] + step[0], pen[1] + step[1]];
        let [x, y] = pen.map(|steps| f64::from(steps) / f64::from(Path::STEPS_PER_UNIT));
        Point::new(x, y)
    };
    let mut curve = BezPath::new();
    for segment in &path.0 {
        match *segment {
            Segment::Move(a) => curve.move_to(to(a)),
            Segment::Line(a) => curve.line_to(to(a)),
            Segment::Quad([a, b]) => curve.quad_to(to(a), to(b)),
            Segment::Cubic([a, b, c]) => curve.curve_to(to(a), to(b), to(c)),
            Segment::Close => curve.close_path(),
        }
    }
    curve
}
