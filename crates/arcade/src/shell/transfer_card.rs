//! Exporting and importing progress.

use egui::{Context, Ui};
use recess_engine::{
    art, files, platform,
    widgets::{Button, Card, heading, note, paragraph, problem, row, toast},
};

use super::Overlay;
use crate::{
    env::{Env, Request},
    transfer::{self, Import},
};

pub fn export(env: &Env) {
    let outcome = files::save(&transfer::file_name(), transfer::export(&env.saves).as_bytes());
    toast(&env.ctx, outcome);
}

pub fn offer(ui: &mut Ui, env: &mut Env) {
    note(
        ui,
        "Progress saves itself on this device. One file carries all of it to another browser or computer, and is a good backup.",
    );
    match row(ui, [Button::new("Export").icon(art::ui::DOWNLOAD), Button::new("Import").icon(art::ui::FOLDER)]) {
        Some(0) => export(env),
        Some(_) => env.inbox.pick("json"),
        None => {}
    }
    if transfer::has_backup(&env.saves)
        && Button::new("Undo the last import").icon(art::ui::REWIND).show(ui)
        && let Some(backup) = transfer::backup(&mut env.saves)
    {
        let import = Import::check(&backup, &mut env.saves);
        env.open(import.map_or_else(|cause| Overlay::message("Nothing was changed", cause), Overlay::import));
    }
    if Button::new("Open a replay file").icon(art::ui::PLAY).show(ui) {
        env.inbox.pick("replay");
    }
}

/// Returns whether to close.
pub fn review(ctx: &Context, env: &mut Env, pending: &mut Option<Box<Import>>) -> bool {
    let Some(import) = pending else { return true };
    let pressed = Card::modal("import").width(460.0).show(ctx, |ui| {
        heading(ui, "Import this progress?");
        note(ui, &format!("Exported on {}.", platform::local_time(import.made_at).date()));
        if !import.replaces.is_empty() {
            problem(ui, &format!("It replaces: {}.", import.replaces.join(", ")));
        }
        if !import.adds.is_empty() {
            note(ui, &format!("It adds: {}.", import.adds.join(", ")));
        }
        paragraph(ui, "What is here now is kept as a backup, so you can undo this in Settings.");
        row(ui, [Button::new("Cancel").focused_first(true), Button::new("Import").dangerous()])
    });
    if let Some(import) = pending.take_if(|_| pressed == Some(1)) {
        import.apply(&mut env.saves);
        env.profiles = recess_engine::storage::Saved::load(&mut env.saves, crate::profiles::KEY);
        env.request = Some(Request::Become(env.profile));
        toast(ctx, "Progress imported.");
    }
    pressed.is_some()
}
