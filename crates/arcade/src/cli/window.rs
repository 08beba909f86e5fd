//! The arcade's window.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use egui::{IconData, ViewportBuilder};
use recess_arcade::Arcade;
use recess_engine::{
    art, gfx,
    storage::{Backend, Saves, data_folder},
};

const WITHOUT_A_WINDOW: &str = "\
These work without one:
  recess adventure            the text adventure, in this terminal
  recess replay verify FILE   checks a replay
  recess pattern trace FILE   runs a BulletML pattern
  recess export, import       move progress between computers
  recess-server               serves the whole arcade to a browser";

const ICON_SIDE: usize = 128;

pub fn open(route: &str, file: Option<PathBuf>) -> Result<()> {
    let has_display = ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
        .iter()
        .any(|name| std::env::var_os(name).is_some_and(|value| !value.is_empty()));
    if cfg!(all(unix, not(target_os = "macos"))) && !has_display {
        return Err(anyhow!("there is no display to open a window on. {WITHOUT_A_WINDOW}"));
    }
    explain_panics();
    let pixels = gfx::picture(art::launcher::ICON, [ICON_SIDE; 2])
        .pixels()
        .iter()
        .flat_map(egui::Color32::to_srgba_unmultiplied)
        .collect();
    let icon = IconData { rgba: pixels, width: ICON_SIDE as u32, height: ICON_SIDE as u32 };
    let viewport = ViewportBuilder::default()
        .with_app_id("recess")
        .with_inner_size([1280.0, 720.0])
        .with_min_inner_size([360.0, 360.0]);
    let options = eframe::NativeOptions {
        viewport: viewport.with_icon(icon).with_drag_and_drop(true),
        dithering: false,
        ..Default::default()
    };
    let create = |creation: &eframe::CreationContext| {
        let closing = creation.egui_ctx.clone();
        // Ctrl-C in the terminal, or logging out, closes the window as its own button does: with everything saved.
        _ = ctrlc::set_handler(move || {
            closing.send_viewport_cmd_to(egui::ViewportId::ROOT, egui::ViewportCommand::Close)
        });
        let ctx = creation.egui_ctx.clone();
        let saves = Saves::new(Backend::open(data_folder(), move || ctx.request_repaint()));
        let arcade = Arcade::new(&creation.egui_ctx, saves, route);
        file.iter().for_each(|file| arcade.open_file(file));
        Ok(Box::new(arcade) as Box<dyn eframe::App>)
    };
    eframe::run_native("Recess", options, Box::new(create))
        .map_err(|error| anyhow!("cannot open a window with OpenGL 3.3 on this display ({error}). {WITHOUT_A_WINDOW}"))
}

fn explain_panics() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        report(panic);
        let message = "Recess has hit a bug and must stop. Your last save is safe.";
        eprintln!("{message}");
        rfd::MessageDialog::new().set_title("Recess").set_description(format!("{message}\n\n{panic}")).show();
    }));
}
