//! The desktop.

use egui::{Context, ViewportCommand};

pub fn is_fullscreen(ctx: &Context) -> bool {
    ctx.input(|input| input.viewport().fullscreen.unwrap_or(false))
}

pub fn set_fullscreen(ctx: &Context, fullscreen: bool) {
    ctx.send_viewport_cmd(ViewportCommand::Fullscreen(fullscreen));
}

/// winit reports a touch in the same frame as the mouse event that it fakes, so it needs no hint.
pub fn pointer_is_finger() -> bool {
    false
}

/// winit does not expose the system's setting.
pub fn prefers_reduced_motion() -> bool {
    false
}

/// A window has no address bar.
pub fn route() -> Option<String> {
    None
}

pub fn set_route(_: &str) {}

pub fn scoreboard_address() -> Option<String> {
    None
}

pub fn page_address() -> Option<String> {
    None
}

pub fn time_zone() -> jiff::tz::TimeZone {
    jiff::tz::TimeZone::system()
}
