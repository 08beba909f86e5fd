//! Drawing a fish from its layers, in its inherited colours.

use egui::{Color32, Painter, Rect};
use glam::Vec2;
use recess_engine::{
    Sprite,
    art::tank::*,
    gfx::{Camera, Canvas, Pose, at, frame_at},
    palette::*,
};
use recess_rules::tank::{Look, Pattern, Species};

pub struct Layers {
    fins: &'static [Sprite],
    body: Sprite,
    stripes: Sprite,
    spots: Sprite,
    /// By `Mood`.
    faces: [Sprite; 3],
}

#[derive(Clone, Copy)]
pub enum Mood {
    Content,
    Hungry,
    Dead,
}

/// By `Species`, and then the puffer puffed.
static LAYERS: [Layers; 7] = [
    Layers {
        fins: &GOLDFISH_FINS,
        body: GOLDFISH_BODY,
        stripes: GOLDFISH_STRIPES,
        spots: GOLDFISH_SPOTS,
        faces: [GOLDFISH_FACE, GOLDFISH_FACE_HUNGRY, GOLDFISH_FACE_DEAD],
    },
    Layers {
        fins: &PUFFER_FINS,
        body: PUFFER_BODY,
        stripes: PUFFER_STRIPES,
        spots: PUFFER_SPOTS,
        faces: [PUFFER_FACE, PUFFER_FACE_HUNGRY, PUFFER_FACE_DEAD],
    },
    Layers {
        fins: &ANGEL_FINS,
        body: ANGEL_BODY,
        stripes: ANGEL_STRIPES,
        spots: ANGEL_SPOTS,
        faces: [ANGEL_FACE, ANGEL_FACE_HUNGRY, ANGEL_FACE_DEAD],
    },
    Layers {
        fins: &SEAHORSE_FINS,
        body: SEAHORSE_BODY,
        stripes: SEAHORSE_STRIPES,
        spots: SEAHORSE_SPOTS,
        faces: [SEAHORSE_FACE, SEAHORSE_FACE_HUNGRY, SEAHORSE_FACE_DEAD],
    },
    Layers {
        fins: &SHARK_FINS,
        body: SHARK_BODY,
        stripes: SHARK_STRIPES,
        spots: SHARK_SPOTS,
        faces: [SHARK_FACE, SHARK_FACE_HUNGRY, SHARK_FACE_DEAD],
    },
    Layers {
        fins: &AQUA_FINS,
        body: AQUA_BODY,
        stripes: AQUA_STRIPES,
        spots: AQUA_SPOTS,
        faces: [AQUA_FACE, AQUA_FACE_HUNGRY, AQUA_FACE_DEAD],
    },
    Layers {
        fins: &PUFFED_FINS,
        body: PUFFED_BODY,
        stripes: PUFFED_STRIPES,
        spots: PUFFED_SPOTS,
        faces: [PUFFED_FACE, PUFFED_FACE_HUNGRY, PUFFED_FACE_DEAD],
    },
];

/// Name, body colour and accent, by `Species` and colourway.
#[rustfmt::skip]
const COLOURWAYS: [[(&str, Color32, Color32); Look::COLOURWAYS as usize]; 6] = [
    [("Marigold", ORANGE, YELLOW), ("Koi", WHITE, RED), ("Blossom", PINK, WHITE), ("Midnight", GREY_DARK, ORANGE)],
    [("Biscuit", SAND, WOOD_DARK), ("Lime", LEAF_LIGHT, LEAF_DARK), ("Bubblegum", PINK, VIOLET), ("Blueberry", BLUE, YELLOW)],
    [("Pearl", WHITE, VIOLET), ("Sunbeam", YELLOW, BLUE), ("Orchid", VIOLET, PINK), ("Ember", RED, YELLOW)],
    [("Honey", YELLOW, ORANGE), ("Coral", PINK, RED), ("Fern", LEAF, PAPER), ("Twilight", VIOLET, SKY)],
    [("Slate", GREY, GREY_DARK), ("Tiger", ORANGE, WOOD_DARK), ("Cobalt", BLUE, SKY), ("Ghost", WHITE, WATER_DEEP)],
    [("Lagoon", BLUE, WATER_LIGHT), ("Phoenix", RED, YELLOW), ("Jade", LEAF, PAPER), ("Moonbeam", WHITE, PINK)],
];

#[derive(Clone, Copy)]
pub struct Likeness {
    pub species: Species,
    pub look: Look,
    pub mood: Mood,
    pub is_puffed: bool,
}

impl Likeness {
    pub fn of(species: Species, look: Look) -> Self {
        Self { species, look, mood: Mood::Content, is_puffed: false }
    }

    fn colourway(self) -> (&'static str, Color32, Color32) {
        COLOURWAYS[self.species as usize][usize::from(self.look.colourway())]
    }

    /// `Spotted Koi`.
    pub fn look_name(self) -> String {
        format!("{}{}", ["", "Striped ", "Spotted "][self.look.pattern() as usize], self.colourway().0)
    }

    /// `strokes` counts beats of the tail.
    pub fn draw(self, canvas: &mut Canvas, pose: Pose, strokes: f32) {
        let layers = &LAYERS[if self.is_puffed { LAYERS.len() - 1 } else { self.species as usize }];
        let pallor = if matches!(self.mood, Mood::Dead) { 0.7 } else { 0.0 };
        let (_, main, accent) = self.colourway();
        let [main, accent] = [main, accent].map(|colour| colour.lerp_to_gamma(GREY, pallor));
        let (fins, body, face) =
            ((frame_at(layers.fins, strokes), accent), (layers.body, main), (layers.faces[self.mood as usize], WHITE));
        match self.look.pattern() {
            Pattern::Plain => canvas.layered(&[fins, body, face], pose),
            Pattern::Stripes => canvas.layered(&[fins, body, (layers.stripes, accent), face], pose),
            Pattern::Spots => canvas.layered(&[fins, body, (layers.spots, accent), face], pose),
        }
    }

    /// The pose that fills `area` of a canvas whose units are points.
    pub fn fitted(self, area: Rect) -> Pose {
        let size = (area.size() / LAYERS[self.species as usize].body.bounds.size()).min_elem();
        at(Vec2::new(area.center().x, area.center().y)).sized(size)
    }

    pub fn portrait(self, painter: &Painter, area: Rect) {
        let strokes = (painter.ctx().time() % 1000.0) as f32 * 1.2;
        self.draw(&mut Canvas::new(painter, painter.clip_rect(), Camera::default()), self.fitted(area), strokes);
    }
}
