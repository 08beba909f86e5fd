//! Firewall's views: a main menu, the campaign and the sandbox, which share one way of drawing and flying.

mod campaign;
mod feedback;
mod field;
mod menu;
mod sandbox;
mod stats;
mod steering;

use campaign::CampaignView;
use egui::Key;
use recess_engine::{
    art::firewall as sprites,
    input::{
        Action,
        Control::{self, Pad},
        PadButton, actions,
    },
    sound::firewall as sounds,
};

use crate::{
    cabinet::{Cabinet, RecordKind, Screen},
    env::Env,
    rounds::Rounds,
};

const FIREWALL: Action = Action { name: "firewall", defaults: &[Control::Key(Key::X), Pad(PadButton::East)] };
const SWITCH: Action = Action { name: "switch weapon", defaults: &[Control::Key(Key::C), Pad(PadButton::West)] };
const FOCUS: Action = Action {
    name: "focus",
    defaults: &[Control::Key(Key::ShiftLeft), Control::Key(Key::ShiftRight), Pad(PadButton::RightTrigger)],
};

pub static CABINET: Cabinet = Cabinet {
    help: &[
        (sprites::HITBOX, "Only the dot in your cockpit can be hit. Focus slows you down and shows it."),
        (sprites::WEAPON_SPREAD, "Switch weapons at any time: straight for armour, spread for swarms and shields."),
        (sprites::UPGRADE, "Each upgrade adds a shot to your volley, up to level 8."),
        (sprites::FIREWALL, "A firewall is a bomb: it burns every bullet, and can still save you just after a hit."),
        (recess_engine::art::campaign::WINGMAN_PICKUP, "A wingman shoots beside you, and takes one hit in your place."),
        (recess_engine::art::campaign::GEM, "Quick kills build a chain, and skimming past bullets scores too."),
    ],
    controls: &[
        (&actions::UP, "Fly up"),
        (&actions::DOWN, "Fly down"),
        (&actions::LEFT, "Fly left"),
        (&actions::RIGHT, "Fly right"),
        (&actions::ACT, "Fire"),
        (&FIREWALL, "Firewall"),
        (&SWITCH, "Weapon"),
        (&FOCUS, "Focus"),
        (&sandbox::FIRE_BULLET, "Sandbox: enemy fires from above"),
        (&sandbox::DROP_UPGRADE, "Sandbox: drop an upgrade"),
        (&sandbox::DROP_FIREWALL, "Sandbox: drop a firewall"),
        (&sandbox::FREEZE, "Sandbox: freeze"),
        (&sandbox::STEP, "Sandbox: single step"),
        (&sandbox::REWIND, "Sandbox: rewind"),
        (&sandbox::TOOLS, "Sandbox: go to the tools"),
    ],
    pointing: [
        "With a mouse, hold the button anywhere and drag: the ship follows.",
        "Drag anywhere: the ship follows your finger from a distance. Firewall burns every bullet, Weapon switches \
         guns, and Focus slows you down for tight gaps.",
    ],
    sounds: &[sounds::SHOT, sounds::ENEMY_SHOT, sounds::HIT, sounds::BLAST],
    records: &[
        Rounds::<CampaignView>::record("Firewall campaign"),
        RecordKind::of::<sandbox::SavedGame>(sandbox::RECORD, "Firewall sandbox"),
        RecordKind::of::<sandbox::Shelf>(sandbox::SHELF_RECORD, "Firewall patterns"),
    ],
    open,
    ..Cabinet::scored::<CampaignView>(sprites::TITLE, sounds::MUSIC)
};

fn open(env: &mut Env, route: &str) -> Box<dyn Screen> {
    match route {
        "" => Box::new(menu::Menu::new(env)),
        "campaign" => Rounds::<CampaignView>::open(env, ""),
        _ => match sandbox::SandboxScreen::at_route(env, route) {
            Ok(screen) => Box::new(screen),
            Err(cause) => {
                recess_engine::widgets::toast(&env.ctx, cause);
                Box::new(menu::Menu::new(env))
            }
        },
    }
}
