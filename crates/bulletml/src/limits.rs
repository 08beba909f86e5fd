//! What no pattern may exceed. Published patterns stay far below all of these.

pub const FILE_BYTES: usize = 1 << 20;
pub const ELEMENTS: usize = 50_000;
/// Elements inside elements.
pub const NESTING: usize = 100;
/// Characters that one XML entity may stand for.
pub const ENTITY_LENGTH: usize = 256;
/// Numbers, variables, signs and brackets in one expression.
pub const EXPRESSION_TERMS: u32 = 200;
/// The size of any number that a script computes.
pub const MAGNITUDE: f64 = 1e12;
/// Commands and arithmetic operations in one tick, over all scripts.
pub const WORK_PER_TICK: u32 = 2_000_000;
/// An open reference takes two words and one for each parameter, an open repeat one. A reference that ends its
/// action takes none, so that kind of recursion can go on for ever.
pub const EMITTER_STACK_WORDS: usize = 4096;
pub const BULLET_STACK_WORDS: usize = 256;
/// Actions whose label starts with `top`.
pub const TOP_ACTIONS: usize = 64;
pub const BULLETS: usize = 500_000;
/// Bullets whose script has not ended.
pub const SCRIPTED_BULLETS: usize = 100_000;

/// False for NaN too.
pub(crate) fn in_range(value: f64) -> bool {
    value.abs() <= MAGNITUDE
}
