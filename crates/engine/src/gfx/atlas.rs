//! Rasterised sprites, kept in textures until they fall out of use.

use std::hash::{BuildHasher as _, Hash as _, Hasher as _};

use egui::{Color32, ColorImage, Context, Rect, TextureHandle, TextureId, TextureOptions, pos2};
use etagere::{AtlasAllocator, size2};
use foldhash::{HashMap, fast::FixedState};
use recess_assets::Sprite;

use super::{
    patches::{self, Patch},
    raster,
};

const PAGE_SIDE: usize = 2048;
/// Past this many pages most entries are of sizes no longer shown, so start again.
const MAX_PAGES: usize = 3;
/// Anything larger has a texture of its own.
const LARGEST_PACKED_SIDE: usize = 600;
const LARGEST_SIDE: f32 = 4096.0;
const PASSES_BEFORE_EVICTION: u64 = 1200;
/// Scales are rounded up to this many steps a doubling, so resizing a window seldom redraws the art.
const STEPS_PER_OCTAVE: f32 = 6.0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Detail(i8);

impl Detail {
    pub fn at_least(pixels_per_unit: f32) -> Self {
        Self((pixels_per_unit.max(0.01).log2() * STEPS_PER_OCTAVE - 0.05).ceil() as i8)
    }

    fn pixels_per_unit(self) -> f32 {
        (f32::from(self.0) / STEPS_PER_OCTAVE).exp2()
    }
}

pub struct Region {
    pub texture: TextureId,
    pub uv: Rect,
    /// None for a sprite that is drawn whole.
    pub patches: Vec<Patch>,
}

struct Entry {
    region: Region,
    own_texture: Option<TextureHandle>,
    last_used: u64,
}

type Page = (TextureHandle, AtlasAllocator);

#[derive(Default)]
pub struct Atlas {
    entries: HashMap<(u64, Detail), Entry>,
    pages: Vec<Page>,
    pass: u64,
}

impl Atlas {
    pub fn begin_pass(&mut self) {
        self.pass += 1;
        if self.pages.len() > MAX_PAGES {
            self.pages.clear();
            self.entries.clear();
        }
        if self.pass.is_multiple_of(60) {
            self.entries
                .retain(|_, entry| entry.own_texture.is_none() || self.pass - entry.last_used < PASSES_BEFORE_EVICTION);
        }
    }

    /// Tinted sprites with the same bounds, flattened into one picture.
    pub fn region(&mut self, ctx: &Context, layers: &[(Sprite, Color32)], detail: Detail) -> &Region {
        let mut hasher = FixedState::default().build_hasher();
        layers.iter().for_each(|(sprite, tint)| (sprite.id, tint).hash(&mut hasher));
        let draw = || Entry::draw(ctx, &mut self.pages, layers, detail);
        let entry = self.entries.entry((hasher.finish(), detail)).or_insert_with(draw);
        entry.last_used = self.pass;
        &entry.region
    }
}

impl Entry {
    #[cold]
    fn draw(ctx: &Context, pages: &mut Vec<Page>, layers: &[(Sprite, Color32)], detail: Detail) -> Self {
        let largest = LARGEST_SIDE.min(ctx.input(|input| input.max_texture_side) as f32);
        let size = layers[0].0.bounds.size() * detail.pixels_per_unit();
        let size = [size.x, size.y].map(|side| side.ceil().clamp(1.0, largest) as usize);
        let image = raster::layered(layers, size);
        let patches = patches::inked(&image);
        let ((texture, uv), own_texture) = if size[0].max(size[1]) <= LARGEST_PACKED_SIDE {
            (pack(ctx, pages, &image), None)
        } else {
            let texture = ctx.load_texture("scenery", image, TextureOptions::LINEAR);
            ((texture.id(), Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0))), Some(texture))
        };
        Self { region: Region { texture, uv, patches }, own_texture, last_used: 0 }
    }
}

fn pack(ctx: &Context, pages: &mut Vec<Page>, image: &ColorImage) -> (TextureId, Rect) {
    let padded = with_border(image);
    let wanted = size2(padded.width() as i32, padded.height() as i32);
    loop {
        for (texture, allocator) in pages.iter_mut() {
            if let Some(corner) = allocator.allocate(wanted).map(|space| space.rectangle.min) {
                texture.set_partial([corner.x as usize, corner.y as usize], padded, TextureOptions::LINEAR);
                let size = egui::vec2(image.width() as f32, image.height() as f32);
                let pixels = Rect::from_min_size(pos2(corner.x as f32 + 1.0, corner.y as f32 + 1.0), size);
                return (texture.id(), pixels / PAGE_SIDE as f32);
            }
        }
        let blank = ColorImage::filled([PAGE_SIDE; 2], Color32::TRANSPARENT);
        let allocator = AtlasAllocator::new(size2(PAGE_SIDE as i32, PAGE_SIDE as i32));
        pages.push((ctx.load_texture("sprites", blank, TextureOptions::LINEAR), allocator));
    }
}

/// Repeats the edge pixels outward, so that tiles meet without a seam.
fn with_border(image: &ColorImage) -> ColorImage {
    let [width, height] = image.resolution();
    let mut pixels = Vec::with_capacity((width + 2) * (height + 2));
    for y in 0..height + 2 {
        let row = &image.pixels()[(y.clamp(1, height) - 1) * width..][..width];
        pixels.push(row[0]);
        pixels.extend_from_slice(row);
        pixels.push(row[width - 1]);
    }
    ColorImage::new([width + 2, height + 2], pixels)
}
