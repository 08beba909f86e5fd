//! Attract mode: a bot plays, unheard, round after round.

use egui::{Painter, Rect};
use recess_engine::{audio, platform};
use recess_rules::catalogue::Contest;
use recess_sim::{Bot, Game};

use super::{Role, Stage, View};
use crate::cabinet::Preview;

const PAUSE_BETWEEN_ROUNDS: f32 = 2.0;

pub struct Demo<V: View> {
    stage: Stage<V>,
    game: V::Game,
    bot: Box<dyn Bot<V::Game>>,
    role: Role,
    seconds_over: f32,
}

impl<V: View> Demo<V> {
    pub fn new(role: Role) -> Self {
        let seed = platform::random_seed();
        let game = V::Game::new(seed, &V::demonstration());
        Self { stage: Stage::default(), game, bot: V::Game::bot(seed), role, seconds_over: 0.0 }
    }
}

impl<V: View> Preview for Demo<V> {
    fn show(&mut self, painter: &Painter, area: Rect, seconds: f32) {
        audio::silently(painter.ctx(), || {
            for _ in 0..self.stage.advance(seconds, 1.0) {
                if !self.game.is_over() {
                    self.game.tick(self.bot.input(&self.game), &mut self.stage.events);
                    self.stage.react(painter.ctx(), &self.game);
                }
            }
        });
        self.seconds_over += if self.game.is_over() { seconds } else { 0.0 };
        if self.seconds_over > PAUSE_BETWEEN_ROUNDS {
            *self = Self::new(self.role);
        }
        let (view, scene) = self.stage.scene(&self.game, self.role, area);
        view.draw(painter, &scene);
    }
}
