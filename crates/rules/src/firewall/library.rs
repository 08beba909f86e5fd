//! The patterns that come with the sandbox, from `assets/patterns`.

use super::Program;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    Gentle,
    Brisk,
    Fierce,
    Absurd,
}

impl Tier {
    pub const ALL: [Self; 4] = [Self::Gentle, Self::Brisk, Self::Fierce, Self::Absurd];

    pub fn name(self) -> &'static str {
        ["Gentle", "Brisk", "Fierce", "Absurd"][self as usize]
    }
}

#[derive(Debug)]
pub struct Entry {
    pub name: &'static str,
    /// The name of its file, without `.xml`.
    pub id: &'static str,
    pub blurb: &'static str,
    pub tier: Tier,
    pub source: &'static str,
}

impl Entry {
    /// Compiles it, so keep the result.
    pub fn program(&self) -> Program {
        Program::new(self.name, self.source).expect("tests read every pattern in the library")
    }
}

macro_rules! entry {
    ($tier:ident, $name:literal, $id:literal, $blurb:literal) => {
        Entry {
            name: $name,
            id: $id,
            blurb: $blurb,
            tier: Tier::$tier,
            source: include_str!(concat!("../../../../assets/patterns/", $id, ".xml")),
        }
    };
}

/// From gentle to absurd.
pub static PATTERNS: &[Entry] = &[
    entry!(Gentle, "First Steps", "first-steps", "One slow fan at a time, straight at you."),
    entry!(Gentle, "Ripples", "ripples", "Rings spread like a pebble dropped in a pond."),
    entry!(Gentle, "Pinwheel", "pinwheel", "Four arms turning in a light breeze."),
    entry!(Gentle, "Spring Rain", "spring-rain", "Drops fall from a passing cloud."),
    entry!(Gentle, "Dandelion", "dandelion", "Seeds puff out, hang, and drift away on the wind."),
    entry!(Gentle, "Sunflower", "sunflower", "Every seed a golden angle from the last."),
    entry!(Gentle, "Pendulum", "pendulum", "A comb of streams swings from side to side."),
    entry!(Gentle, "Fountain", "fountain", "Up they go, and down they come."),
    entry!(Brisk, "Cherry Blossom", "cherry-blossom", "Five petals open, again and again."),
    entry!(Brisk, "Double Helix", "double-helix", "Two strands twist towards you."),
    entry!(Brisk, "Fireworks", "fireworks", "Rockets climb, burst and rain sparks."),
    entry!(Brisk, "Lattice", "lattice", "Two spirals cross and weave a net."),
    entry!(Brisk, "Boomerang", "boomerang", "What goes out comes back through the middle."),
    entry!(Brisk, "Squares", "squares", "Who knew that a ring could have corners?"),
    entry!(Brisk, "Jellyfish", "jellyfish", "Bells pulse along, trailing their stings."),
    entry!(Brisk, "Red Light", "red-light", "Everything stops. Then everything comes for you."),
    entry!(Brisk, "Carousel", "carousel", "Six horses ride round, scattering sweets."),
    entry!(Brisk, "Valentine", "valentine", "A heart, with your name on it."),
    entry!(Fierce, "Whirlpool", "whirlpool", "Curved arms drag everything round."),
    entry!(Fierce, "Peacock", "peacock", "A tail of eyes fans open."),
    entry!(Fierce, "Crossfire", "crossfire", "Two guns take the corners and pin you between them."),
    entry!(Fierce, "Snowflake", "snowflake", "Six arms branch, and branch again."),
    entry!(Fierce, "Loom", "loom", "Warp and weft close in from the top and the sides."),
    entry!(Fierce, "Serpents", "serpents", "Snakes uncoil and hunt you down."),
    entry!(Fierce, "Clockwork", "clockwork", "Gears within gears, a tooth at a time."),
    entry!(Fierce, "Phoenix", "phoenix", "Two wings of flame beat the air."),
    entry!(Fierce, "Rose Window", "rose-window", "Stained glass, drawn by twelve pens."),
    entry!(Fierce, "Tide", "tide", "The spiral speeds up, slows, and runs the other way."),
    entry!(Absurd, "Galaxy", "galaxy", "A hundred billion stars, give or take."),
    entry!(Absurd, "Rainbow", "rainbow", "All six colours, and no gold at the end."),
    entry!(Absurd, "Chain Reaction", "chain-reaction", "One becomes five, five times over."),
    entry!(Absurd, "Kaleidoscope", "kaleidoscope", "Twelve mirrors, turning both ways."),
    entry!(Absurd, "Supernova", "supernova", "It gathers itself in. Then it does not."),
    entry!(Absurd, "Moire", "moire", "Four sources, and the fringes between them."),
    entry!(Absurd, "Denial of Service", "denial-of-service", "Requests by the ten thousand, none of them polite."),
];
