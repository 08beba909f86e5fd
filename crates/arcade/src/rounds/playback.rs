//! Watching a replay.

use egui::{Align2, Ui, vec2};
use jiff::Timestamp;
use recess_engine::{
    Sound, art, files, platform,
    widgets::{self, Button, Card, TARGET, slider, toast},
};
use recess_sim::{Game, Replay, TICKS_PER_SECOND, Ticks};

use super::{Role, Rounds, Stage, Tape, View};
use crate::{
    cabinet::{Opening, Screen},
    env::{Env, Request},
    hud,
};

const SPEEDS: [f32; 5] = [1.0, 2.0, 4.0, 0.25, 0.5];
const CONTROLS_HEIGHT: f32 = 150.0;

pub struct Playback<V: View> {
    stage: Stage<V>,
    tape: Tape<V::Game>,
    replay: Replay,
    player: String,
    speed: usize,
    playing: bool,
}

impl<V: View> Playback<V> {
    pub fn open(replay: &Replay, player: &str) -> Opening {
        let tape = Tape::new(replay).map_err(|error| error.to_string())?;
        Ok(Box::new(Self {
            stage: Stage::default(),
            tape,
            replay: replay.clone(),
            player: player.into(),
            speed: 0,
            playing: true,
        }))
    }

    fn seek(&mut self, tick: Ticks) {
        self.tape.seek(tick);
        self.stage = Stage::default();
    }

    fn show_controls(&mut self, ui: &mut Ui, env: &mut Env) {
        ui.spacing_mut().item_spacing = vec2(5.0, 4.0);
        let (mut second, last) =
            (self.tape.at().div_ceil(TICKS_PER_SECOND), self.tape.length().div_ceil(TICKS_PER_SECOND));
        let clock = |seconds: u32| hud::minutes_text(seconds * TICKS_PER_SECOND);
        if slider(
            ui,
            &self.player,
            &format!("{} / {}", clock(second), clock(last)),
            &mut second,
            0..=last,
            1 + last / 200,
        ) {
            self.seek(second * TICKS_PER_SECOND);
        }
        let can_race = V::HAS_GHOSTS && self.replay.result.finished;
        let link = platform::route()
            .filter(|route| route.starts_with("watch/"))
            .and_then(|route| Some(format!("{}#{route}", platform::page_address()?)));
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), TARGET));
        let count = 4.0 + f32::from(can_race) + f32::from(link.is_some());
        let mut cells = (0..).map(|index| {
            egui::Rect::from_min_size(
                line.min + vec2(index as f32 * line.width() / count, 0.0),
                vec2(line.width() / count - 3.0, TARGET),
            )
        });
        let mut pressed = |button: Button| cells.next().is_some_and(|cell| button.small().show_at(ui, cell));
        if pressed(Button::pictured("Leave", art::ui::BACK)) || widgets::back_pressed(&env.ctx) {
            env.go(V::ROUTE);
        }
        let (label, icon) = if self.playing { ("Pause", art::ui::PAUSE) } else { ("Play", art::ui::PLAY) };
        if pressed(Button::pictured(label, icon).id(egui::Id::unique("play")).primary()) {
            self.playing = !self.playing;
            if self.tape.at() == self.tape.length() {
                self.seek(0);
            }
        }
        if pressed(Button::new(&format!("×{}", SPEEDS[self.speed])).id(egui::Id::unique("speed"))) {
            self.speed = (self.speed + 1) % SPEEDS.len();
        }
        if can_race && pressed(Button::new("Race")) {
            env.request = Some(Request::Show(V::ROUTE, Box::new(Rounds::<V>::racing(env, &self.replay))));
        }
        if let Some(link) = link.filter(|_| pressed(Button::new("Link"))) {
            env.ctx.copy_text(link.clone());
            toast(&env.ctx, format!("Share this link: {link}"));
        }
        if pressed(Button::pictured("Save the replay", art::ui::DOWNLOAD)) {
            toast(&env.ctx, self.save_file(env));
        }
    }

    fn save_file(&self, env: &Env) -> String {
        if env.scores.history.is_private(&self.replay, Timestamp::now()) {
            return "A daily challenge's replay stays private until the challenge closes.".into();
        }
        let name = format!(
            "{}-{}.replay",
            self.replay.board.as_deref().unwrap_or(V::Game::NAME),
            self.replay.result.score.unwrap_or(0)
        );
        files::save(&name, &self.replay.clone().without_secret().to_bytes())
    }
}

impl<V: View> Screen for Playback<V> {
    fn frame(&mut self, ui: &mut Ui, env: &mut Env, paused: bool) {
        if self.playing && !paused {
            for _ in 0..self.stage.advance(env.seconds, SPEEDS[self.speed]) {
                self.playing = self.tape.step(&mut self.stage.events);
                self.stage.react(&env.ctx, &self.tape.game);
            }
            env.ctx.request_repaint();
        }
        let screen = env.ctx.content_rect();
        let area = if screen.height() > 480.0 { screen.with_max_y(screen.bottom() - CONTROLS_HEIGHT) } else { screen };
        let (view, scene) = self.stage.scene(&self.tape.game, Role::Watching, area);
        view.draw(ui.painter(), &scene);
        view.hud(ui, env, &scene);
        if !paused {
            Card::floating("playback")
                .width(560.0)
                .anchor(Align2::CENTER_BOTTOM)
                .compact()
                .show(ui.ctx(), |ui| self.show_controls(ui, env));
        }
    }

    fn music(&self) -> Option<Sound> {
        Some(V::music(&self.tape.game))
    }
}
