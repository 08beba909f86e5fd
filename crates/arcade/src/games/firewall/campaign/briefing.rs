//! The hangar: difficulty, plane and practice.

use egui::{Color32, Id, Rect, Ui, vec2};
use recess_engine::{
    art,
    gfx::sprite_in,
    widgets::{self, Button, SMALL, choice, heading, note, text_at, toggle},
};
use recess_rules::firewall::{
    Plane,
    campaign::{Checkpoint, Difficulty},
};

use super::{CampaignView, foes::boss_frames};
use crate::{
    env::Env,
    games::firewall::field::plane_sprites,
    rounds::{Choice, Lobby},
};

const PRACTICE_STEP: u8 = 2;

pub fn show(ui: &mut Ui, env: &mut Env, lobby: &mut Lobby<CampaignView>) {
    lobby.settings.practice = None;
    if *lobby.step == PRACTICE_STEP {
        show_practice(ui, env, lobby);
    } else {
        lobby.title_page(ui, env, "Take off", show_choices);
    }
}

fn show_choices(ui: &mut Ui, env: &mut Env, lobby: &mut Lobby<CampaignView>) {
    choice(ui, &mut lobby.settings.difficulty, &Difficulty::ALL.map(|difficulty| (difficulty, difficulty.name())));
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), 84.0));
    for (index, plane) in Plane::ALL.into_iter().enumerate() {
        let width = (line.width() + 10.0) / 3.0;
        let cell = Rect::from_min_size(line.min + vec2(index as f32 * width, 0.0), vec2(width - 10.0, line.height()));
        if Button::blank(plane.name()).selected(plane == lobby.settings.plane).show_at(ui, cell) {
            lobby.settings.plane = plane;
        }
        sprite_in(
            ui.painter(),
            plane_sprites(plane)[1],
            cell.shrink(6.0).with_max_y(cell.top() + 56.0),
            Color32::WHITE,
        );
        text_at(ui.painter(), cell.center_bottom() - vec2(0.0, 7.0), egui::Align2::CENTER_BOTTOM, plane.name(), SMALL);
    }
    note(ui, lobby.settings.plane.blurb());
    ui.columns(2, |columns| {
        if Button::new("Practice").small().icon(art::ui::BOOK).show(&mut columns[0]) {
            *lobby.step = PRACTICE_STEP;
        }
        if toggle(&mut columns[1], "Autofire", &mut env.settings.autofire) {
            env.settings.store(&mut env.saves);
        }
    });
}

fn show_practice(ui: &mut Ui, env: &mut Env, lobby: &mut Lobby<CampaignView>) {
    heading(ui, "Practice");
    note(
        ui,
        "Fly any stage or boss that you have reached, or open a boss's pattern in the sandbox. Your saved run is kept.",
    );
    for (number, checkpoint) in Checkpoint::all().enumerate().filter(|(_, checkpoint)| checkpoint <= lobby.memory) {
        let fight = checkpoint.stage.script().fight(checkpoint.part);
        let label = fight.map_or(format!("Stage {}: {}", checkpoint.stage.number(), checkpoint.name()), |_| {
            checkpoint.name().into()
        });
        if Button::new(&label)
            .icon(fight.map_or(art::ui::PLAY, |fight| boss_frames(fight.boss)[0]))
            .focused_first(true)
            .show(ui)
        {
            (lobby.settings.practice, lobby.choice) = (Some(checkpoint), Some(Choice::Play));
        }
        ui.horizontal_wrapped(|ui| {
            for (index, phase) in fight.iter().flat_map(|fight| &fight.phases).enumerate() {
                if Button::new(&phase.name)
                    .id(Id::unique((number, index)))
                    .small()
                    .icon(art::firewall::BULLET)
                    .show_compact(ui)
                {
                    env.go(format!("firewall/boss/{number}/{index}"));
                }
            }
        });
    }
    if Button::new("Back").icon(art::ui::BACK).show(ui) || widgets::back_pressed(ui.ctx()) {
        *lobby.step = 1;
    }
}
