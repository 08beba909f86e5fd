//! The desktop.

use std::{process::Command, sync::LazyLock};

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

pub fn is_touch_screen() -> bool {
    false
}

/// winit does not expose the setting, so the desktop's own tool is asked, once.
pub fn prefers_reduced_motion() -> bool {
    static IS_REDUCED: LazyLock<bool> = LazyLock::new(|| {
        let (program, question, reduced) = match std::env::consts::OS {
            "macos" => ("defaults", ["read", "com.apple.universalaccess", "reduceMotion"], "1"),
            _ => ("gsettings", ["get", "org.gnome.desktop.interface", "enable-animations"], "false"),
        };
        Command::new(program)
            .args(question)
            .output()
            .is_ok_and(|answer| answer.stdout.trim_ascii() == reduced.as_bytes())
    });
    *IS_REDUCED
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
