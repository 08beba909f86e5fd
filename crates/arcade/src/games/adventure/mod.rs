//! Last Bell in the arcade. The desktop shows it as an exercise book; the browser has a page of real HTML for it.

#[cfg(not(target_arch = "wasm32"))]
mod book;
mod sitting;

use egui::{Painter, Rect};
use glam::vec2;
use recess_engine::{
    art::{self, adventure as sprites},
    gfx::{Camera, Canvas, Effects, at, to_vector},
    sound::adventure as sounds,
};
pub use sitting::{Sitting, exit_label, sound_of};

use crate::{
    cabinet::{Cabinet, LauncherCard, Preview, RecordKind},
    env::Env,
};

pub static CABINET: Cabinet = Cabinet {
    name: "adventure",
    title: "Last Bell",
    lettering: sprites::TITLE,
    help: &[
        (
            art::ui::KEYBOARD,
            "Type what you want to do, such as NORTH, EXAMINE BENCH, TAKE APPLE or ASK TAZ ABOUT THE BELL.",
        ),
        (sprites::MAP, "Or press an exit, or any underlined word."),
        (art::ui::HEART, "Food heals you and fights hurt. You are always warned first, and UNDO takes a turn back."),
        (art::ui::HELP, "GOALS says what to try next. HINT starts gently, and gets blunter each time."),
    ],
    controls: &[],
    pointing: ["Type a command and press Enter. Up and Down recall earlier ones."; 2],
    theme: sounds::MUSIC,
    sounds: &[],
    records: &[RecordKind::of::<sitting::Bookmark>(sitting::RECORD, "Last Bell story")],
    #[cfg(not(target_arch = "wasm32"))]
    open: book::Book::open,
    #[cfg(target_arch = "wasm32")]
    open: |env, _| {
        recess_engine::platform::replace_page("adventure/");
        Box::new(crate::launcher::Launcher::new(env, None))
    },
    watch: None,
    card: launcher_card,
};

fn launcher_card(env: &mut Env) -> LauncherCard {
    let summary = env.load::<sitting::Bookmark>(sitting::RECORD).summary.clone();
    let (can_continue, status) = (summary.is_some(), summary.unwrap_or("A zombie text adventure".into()));
    LauncherCard { preview: Box::new(Dusk(Effects::default())), status, medals: Vec::new(), can_continue }
}

/// The school, with the Late shuffling past.
struct Dusk(Effects);

impl Preview for Dusk {
    fn show(&mut self, painter: &Painter, area: Rect, seconds: f32) {
        self.0.advance(seconds.min(0.2));
        let (scene, time) = (sprites::CARD.bounds, self.0.time);
        let camera =
            Camera::looking_at(to_vector(scene.center()), area.center(), (area.size() / scene.size()).max_elem(), 0.0);
        let mut canvas = Canvas::new(painter, area, camera);
        canvas.sprite(sprites::CARD, at(glam::Vec2::ZERO));
        for index in [0.0, 1.0, 2.0] {
            let flight = vec2(
                540.0 - (time * 46.0 + index * 170.0) % 600.0,
                70.0 + index * 16.0 + self.0.sway(0.5, index / 3.0) * 12.0,
            );
            canvas.animated(&sprites::BAT, time * 3.0 + index / 3.0, at(flight));
            let walk = vec2((time * (11.0 + index * 2.0) + index * 190.0 + 90.0) % 560.0 - 40.0, 272.0 + index * 6.0);
            canvas.animated(
                &sprites::ZOMBIE,
                time * 0.8 + index / 3.0,
                at(walk).sized(0.8).turned(self.0.sway(0.8, index / 3.0) * 0.05),
            );
        }
    }
}
