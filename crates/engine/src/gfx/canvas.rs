//! Draws a game's field: sprites and shapes placed in field units, in the order given.

use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke};
use glam::{Mat2, Vec2, vec2};
use recess_assets::{Sprite, art};

use super::{
    Camera, Swarm,
    atlas::{Detail, Region},
    gpu::{Batch, Quad},
    patches::WHOLE,
    stage::{SharedStage, Stage},
    to_point, to_vector,
};

/// A fixed value from 0 to 1 for each pair of numbers, to scatter scenery without keeping any state.
pub fn noise(index: u32, salt: u32) -> f32 {
    let mixed = (index.wrapping_mul(0x9e37_79b9) ^ salt.wrapping_mul(0x85eb_ca6b)).wrapping_add(0x1656_67b1);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d);
    ((mixed ^ (mixed >> 13)).wrapping_mul(0x297a_2d39) >> 8) as f32 / (1 << 24) as f32
}

/// The frame of a looping animation that is due `cycles` loops after its start.
pub fn frame_at(frames: &[Sprite], cycles: f32) -> Sprite {
    frames[((cycles - cycles.floor()) * frames.len() as f32) as usize % frames.len()]
}

/// The four parts of `area` outside `hole`. Some may be empty.
pub fn around(area: Rect, hole: Rect) -> [Rect; 4] {
    let band = Rect::from_x_y_ranges(area.x_range(), hole.y_range());
    [
        area.with_max_y(hole.top()),
        area.with_min_y(hole.bottom()),
        band.with_max_x(hole.left()),
        band.with_min_x(hole.right()),
    ]
}

/// How one sprite is placed. Start with [`at`].
#[derive(Clone, Copy)]
pub struct Pose {
    position: Vec2,
    angle: f32,
    size: f32,
    stretch: Vec2,
    tint: Color32,
}

pub fn at(position: Vec2) -> Pose {
    Pose { position, angle: 0.0, size: 1.0, stretch: Vec2::ONE, tint: Color32::WHITE }
}

impl Pose {
    pub fn turned(self, angle: f32) -> Self {
        Self { angle: self.angle + angle, ..self }
    }

    /// A lasting size: the art is rasterised anew for it.
    pub fn sized(self, size: f32) -> Self {
        Self { size: self.size * size, ..self }
    }

    /// A passing change of size, along the sprite's own axes. A negative one mirrors.
    pub fn stretched(self, x: f32, y: f32) -> Self {
        Self { stretch: self.stretch * vec2(x, y), ..self }
    }

    pub fn scaled(self, factor: f32) -> Self {
        self.stretched(factor, factor)
    }

    pub fn tinted(self, colour: Color32) -> Self {
        Self { tint: self.tint * colour, ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { tint: self.tint.gamma_multiply(opacity.clamp(0.0, 1.0)), ..self }
    }

    /// Adds its light to what is behind it.
    pub fn glowing(self) -> Self {
        Self { tint: self.tint.additive(), ..self }
    }
}

/// Hands its sprites to egui when dropped.
pub struct Canvas {
    pub camera: Camera,
    /// Clipped as the whole canvas is, and as the part being drawn is.
    outer: Painter,
    painter: Painter,
    stage: SharedStage,
    pixels_per_unit: f32,
    detail: Detail,
    batches: Vec<Batch>,
}

impl Canvas {
    pub fn new(painter: &Painter, clip: Rect, camera: Camera) -> Self {
        let pixels_per_unit = camera.scale * painter.pixels_per_point();
        let (stage, detail) = (SharedStage::of(painter.ctx()), Detail::at_least(pixels_per_unit));
        let painter = painter.with_clip_rect(clip);
        Self { camera, outer: painter.clone(), painter, stage, pixels_per_unit, detail, batches: Vec::new() }
    }

    /// Confines what is drawn from now on to a part of the field. Cheaper than another canvas.
    pub fn clip_to(&mut self, field: Rect) {
        self.painter = self.outer.with_clip_rect(self.camera.rect_to_screen(field));
        self.batches.push(Batch::Clip(self.painter.clip_rect()));
    }

    pub fn ctx(&self) -> &egui::Context {
        self.painter.ctx()
    }

    /// The part of the field, and of the scenery around it, that is on screen.
    pub fn visible(&self) -> Rect {
        let clip = self.painter.clip_rect();
        Rect::from_two_pos(to_point(self.camera.to_field(clip.min)), to_point(self.camera.to_field(clip.max)))
    }

    pub fn sprite(&mut self, sprite: Sprite, pose: Pose) {
        self.layered(&[(sprite, Color32::WHITE)], pose);
    }

    /// Tinted sprites that share their bounds, drawn as one: each pixel is filled once, not once a layer.
    pub fn layered(&mut self, layers: &[(Sprite, Color32)], pose: Pose) {
        let sprite = layers[0].0;
        let axes = self.camera.transform.matrix2 * Mat2::from_scale_angle(pose.stretch * pose.size, pose.angle);
        let corner = self.camera.transform.transform_point2(pose.position) + axes * to_vector(sprite.bounds.min);
        let (across, down) = (axes.x_axis * sprite.bounds.width(), axes.y_axis * sprite.bounds.height());
        let (middle, reach) = (corner + (across + down) / 2.0, across.abs() + down.abs());
        if pose.tint == Color32::TRANSPARENT
            || !self.painter.clip_rect().intersects(Rect::from_center_size(to_point(middle), to_point(reach).to_vec2()))
        {
            return;
        }
        let detail = if pose.size == 1.0 { self.detail } else { Detail::at_least(self.pixels_per_unit * pose.size) };
        let Stage { atlas, quads, .. } = &mut *self.stage.0.lock();
        let &Region { texture, uv, ref patches } = atlas.region(self.painter.ctx(), layers, detail);
        let (first, uv, tint) = (quads.len(), [uv.min.x, uv.min.y, uv.max.x, uv.max.y], pose.tint.to_array());
        let quad = Quad { corner: corner.into(), across: across.into(), down: down.into(), tint, patch: WHOLE, uv };
        if patches.is_empty() {
            quads.push(quad);
        } else {
            quads.extend(patches.iter().map(|&patch| Quad { patch, ..quad }));
        }
        match self.batches.last_mut() {
            Some(Batch::Quads { texture: last, range }) if *last == texture && range.end == first => {
                range.end = quads.len()
            }
            _ => self.batches.push(Batch::Quads { texture, range: first..quads.len() }),
        }
    }

    pub fn animated(&mut self, frames: &[Sprite], cycles: f32, pose: Pose) {
        self.sprite(frame_at(frames, cycles), pose);
    }

    /// Covers `area` with copies of a seamless sprite, one of which is anchored at `origin`.
    pub fn tile(&mut self, sprite: Sprite, area: Rect, origin: Vec2, tint: Color32) {
        let size = vec2(sprite.bounds.width(), sprite.bounds.height());
        let cell = |corner: Pos2| {
            ((to_vector(corner) - origin - to_vector(sprite.bounds.min)) / size)
                .floor()
                .to_array()
                .map(|index| index as i32)
        };
        let (first, last) = (cell(area.min), cell(area.max));
        for row in first[1]..=last[1] {
            for column in first[0]..=last[0] {
                self.sprite(sprite, at(origin + size * vec2(column as f32, row as f32)).tinted(tint));
            }
        }
    }

    pub fn fill(&mut self, area: Rect, colour: Color32) {
        let stretch = area.size().max(egui::Vec2::ZERO) / art::ui::SQUARE.bounds.size();
        self.sprite(art::ui::SQUARE, at(to_vector(area.center())).stretched(stretch.x, stretch.y).tinted(colour));
    }

    /// Fills everything visible except `hole`, which something opaque will cover: software rendering pays by the pixel.
    pub fn fill_around(&mut self, hole: Rect, colour: Color32) {
        for part in around(self.visible().expand(2.0), hole) {
            self.fill(part, colour);
        }
    }

    /// Fills the space between two edges, given as pairs of coloured points.
    pub fn ribbon(&mut self, rungs: impl IntoIterator<Item = [(Vec2, Color32); 2]>) {
        let mut mesh = Mesh::default();
        for rung in rungs {
            let next = mesh.vertices.len() as u32;
            rung.into_iter().for_each(|(place, colour)| mesh.colored_vertex(self.camera.to_screen(place), colour));
            if next > 0 {
                mesh.add_triangle(next - 2, next - 1, next);
                mesh.add_triangle(next - 1, next, next + 1);
            }
        }
        self.painter().add(mesh);
    }

    pub fn line(&mut self, places: impl IntoIterator<Item = Vec2>, width: f32, colour: Color32) {
        let points = places.into_iter().map(|place| self.camera.to_screen(place)).collect();
        let stroke = Stroke::new((width * self.camera.scale).max(1.0), colour);
        self.painter().add(Shape::line(points, stroke));
    }

    pub fn swarm(&mut self, swarm: &Swarm) {
        let mut stage = self.stage.0.lock();
        let start = stage.dots.len();
        swarm.pack_into(&mut stage.dots);
        self.batches.push(Batch::Dots {
            range: start..stage.dots.len(),
            area: self.camera.rect_to_screen(swarm.area),
            diameter: swarm.diameter * self.camera.scale,
            colours: swarm.colours,
        });
    }

    /// For text and shapes in screen points, drawn over everything so far.
    pub fn painter(&mut self) -> &Painter {
        if self.batches.iter().any(|batch| !matches!(batch, Batch::Clip(_))) {
            let batches = std::mem::replace(&mut self.batches, vec![Batch::Clip(self.painter.clip_rect())]);
            self.outer.add(self.stage.callback(self.painter.ctx(), batches));
        }
        &self.painter
    }
}

impl Drop for Canvas {
    fn drop(&mut self) {
        self.painter();
    }
}

/// A sprite among widgets, as large as fits in `area`.
pub fn sprite_in(painter: &Painter, sprite: Sprite, area: Rect, tint: Color32) {
    icon(painter, sprite, area, tint, 0.0);
}

/// As [`sprite_in`], turned about its middle.
pub fn icon(painter: &Painter, sprite: Sprite, area: Rect, tint: Color32, angle: f32) {
    let scale = (area.size() / sprite.bounds.size()).min_elem();
    if scale <= 0.0 || !painter.clip_rect().intersects(area) {
        return;
    }
    let detail = Detail::at_least(scale * painter.pixels_per_point());
    let Region { texture, uv, .. } =
        *SharedStage::of(painter.ctx()).0.lock().atlas.region(painter.ctx(), &[(sprite, Color32::WHITE)], detail);
    let mut mesh = Mesh::with_texture(texture);
    mesh.add_rect_with_uv(Rect::from_center_size(area.center(), sprite.bounds.size() * scale), uv, tint);
    mesh.rotate(egui::emath::Rot2::from_angle(angle), area.center());
    painter.add(mesh);
}
