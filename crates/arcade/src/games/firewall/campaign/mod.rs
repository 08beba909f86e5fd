//! The campaign's view.

mod briefing;
mod foes;
mod notices;

use egui::{Context, Painter, Ui};
use recess_api::score_text;
use recess_engine::{
    Sound, Sprite, art,
    audio::{play, play_pitched},
    gfx::{Burst, Camera, Effects},
    palette,
    sound::campaign as sounds,
};
use recess_rules::firewall::{
    Campaign, Event, Input,
    campaign::{Act, Checkpoint, ENDING, News, Outcome, Part, PhaseResult, Settings, Stage, Stance, tuning},
};
use recess_sim::{Ticks, Unit};

use super::{
    CABINET,
    feedback::{self, explode},
    field::{self, FIELD},
    stats::{self, Gauge, Stat},
    steering::Steering,
};
use crate::{
    cabinet::Cabinet,
    env::Env,
    rounds::{Lobby, Role, Scene, Verdict, View},
};

/// The offer to continue waits this long, so that it neither hides the crash nor takes a stray press.
const EXPLOSION_TICKS: Ticks = 45;

#[derive(Default)]
pub struct CampaignView {
    camera: Camera,
    steering: Steering,
    /// Whether to take the continue on offer, once the player has said.
    answer: Option<bool>,
    /// Follows the boss's hit flash slowly, so that steady fire makes a glow and not a strobe.
    boss_glow: f32,
    /// From 0 to 1: the ground darkens for a boss.
    gloom: f32,
    /// What a launcher card's camera is following.
    focus_y: f32,
}

impl View for CampaignView {
    type Game = Campaign;
    /// The furthest place reached, up to which everything can be practised.
    type Memory = Checkpoint;

    const CABINET: &'static Cabinet = &CABINET;
    const ROUTE: &'static str = "firewall/campaign";
    const INVITATION: &'static str = "Shoot, dodge, make patterns";
    const TO_LOBBY: &'static str = "Hangar";

    fn lobby(ui: &mut Ui, env: &mut Env, lobby: &mut Lobby<Self>) {
        briefing::show(ui, env, lobby);
    }

    fn steer(&mut self, game: &Campaign, env: &mut Env) -> Input {
        if game.continue_offer.is_some() {
            let answer = self.answer.take();
            return Input { take_continue: answer == Some(true), give_up: answer == Some(false), ..Input::NONE };
        }
        let input = self.steering.read(&mut env.input, &self.camera, &game.world.ship, env.settings.sticky_buttons);
        Input { fire: input.fire || env.settings.autofire, ..input }
    }

    fn react(&mut self, ctx: &Context, game: &Campaign, events: &[Event], effects: &mut Effects) {
        self.focus_y += ((if game.boss.is_some() { 300.0 } else { game.world.ship.position.y - 150.0 }) - self.focus_y)
            * if game.now < 2 { 1.0 } else { 0.02 };
        self.gloom += (f32::from(game.boss.is_some()) - self.gloom) * 0.03;
        if let Some(boss) = &game.boss {
            self.boss_glow += (f32::from(boss.flash > 0) - self.boss_glow) * 0.08;
            if boss.stance == Stance::Dying && boss.stance_age.is_multiple_of(9) {
                let place = boss.position + effects.rng.direction() * boss.width() * effects.rng.between(0.1, 0.45);
                explode(effects, place, 70.0);
                play(ctx, sounds::POP);
            }
        }
        if game.act == Act::Warning && game.act_age == 1 {
            play(ctx, sounds::ALARM);
        }
        for event in events {
            match event {
                Event::Campaign(news) => announce(ctx, game, news, effects),
                other => feedback::answer(ctx, &game.world.ship, other, effects),
            }
        }
    }

    fn draw(&mut self, painter: &Painter, scene: &Scene<Campaign>) {
        let (game, area) = (scene.game, scene.area);
        self.camera = if scene.role == Role::Card {
            let scale = (area.size() / FIELD.size()).max_elem();
            let half = area.height() / scale / 2.0;
            Camera::looking_at(
                glam::vec2(FIELD.center().x, self.focus_y.max(half).min(FIELD.bottom() - half)),
                area.center(),
                scale,
                0.0,
            )
        } else {
            field::camera(area)
        };
        let back = if game.continue_offer.is_some() { 0.0 } else { 1.0 - scene.blend };
        let camera = self.camera.nudged(scene.effects.tremor(painter.ctx()));
        let gloom = if scene.role == Role::Card { 0.0 } else { self.gloom };
        let mut canvas =
            field::draw_scenery(painter, camera, game.stage, game.scroll - tuning::SCROLL_SPEED * back, gloom);
        foes::draw(&mut canvas, game, back, scene.effects, self.boss_glow);
        field::draw_friends(&mut canvas, &game.world, back, scene.effects);
        scene.effects.draw(&mut canvas);
        if !matches!(scene.role, Role::Card | Role::Backdrop) {
            notices::draw_on_field(canvas.painter(), self.camera.rect_to_screen(FIELD), game);
        }
        field::draw_danger(&mut canvas, &game.world, back, false);
    }

    fn hud(&mut self, ui: &mut Ui, env: &mut Env, scene: &Scene<Campaign>) {
        let (game, field) = (scene.game, self.camera.rect_to_screen(FIELD));
        let [level, weapon, firewalls, health] = stats::of_ship(&game.world.ship);
        let chain = Stat::new(art::ui::STAR, "Chain", format!("×{}", game.score.multiplier())).with(chain_gauge(game));
        let (icon, label) =
            if game.is_ranked_part() { (art::ui::TROPHY, "Score") } else { (art::ui::RESTART, "For fun") };
        let points = Stat::new(icon, label, score_text(Unit::Points, game.score.points));
        let stats = [
            points,
            health,
            firewalls,
            chain,
            level,
            weapon,
            Stat::new(art::campaign::GEM, "Grazes", game.score.grazes),
        ];
        let column = stats::show(ui.painter(), scene.area, field, &stats);
        if scene.role != Role::Playing {
            return;
        }
        self.steering.show(ui.painter(), scene.area, &env.input, &game.world.ship);
        notices::teach(ui.painter(), env, field, column, game);
        if game.continue_offer.is_some_and(|left| left + EXPLOSION_TICKS <= tuning::CONTINUE_OFFER) {
            self.answer = self.answer.or(notices::offer_continue(ui.ctx(), game));
        }
    }

    fn music(game: &Campaign) -> Sound {
        match game.act {
            Act::Warning | Act::Boss => sounds::BOSS,
            Act::Tally => sounds::CLEAR,
            _ => {
                [sounds::MOTHERBOARD, sounds::MEMORY, sounds::COOLING, sounds::SEA, sounds::KERNEL][game.stage as usize]
            }
        }
    }

    fn verdict(game: &Campaign) -> Verdict {
        let place = format!(
            "Stage {}, {}, on {}",
            game.stage.number(),
            game.stage.name(),
            game.settings.difficulty.name().to_lowercase()
        );
        let plane = field::plane_sprites(game.settings.plane)[1];
        let (picture, title) = match game.outcome {
            Some(Outcome::Won) => (plane, "All clear!"),
            Some(Outcome::Practised) => (plane, "Practice complete"),
            _ => (art::campaign::BLAST[2], "Shot down"),
        };
        Verdict { picture, title, detail: place, is_win: game.outcome != Some(Outcome::Lost) }
    }

    fn epilogue(game: &Campaign) -> Option<(Sprite, &'static str, Sound)> {
        (game.outcome == Some(Outcome::Won)).then_some((art::campaign::ENDING, ENDING, sounds::ENDING))
    }

    fn remember(furthest: &mut Checkpoint, game: &Campaign) {
        *furthest = game.checkpoint().max(*furthest);
    }

    /// The first boss: the liveliest scene that gives nothing away.
    fn demonstration() -> Settings {
        Settings {
            practice: Some(Checkpoint { stage: Stage::Motherboard, part: Part::MidBoss }),
            ..Settings::default()
        }
    }

    fn is_practice(settings: &Settings) -> bool {
        settings.practice.is_some()
    }

    fn is_past_ranking(game: &Campaign, next: Input) -> bool {
        game.continue_offer.is_some() && next.take_continue
    }

    fn is_asking(game: &Campaign) -> bool {
        game.continue_offer.is_some()
    }
}

/// How near the next multiplier is.
fn chain_gauge(game: &Campaign) -> Gauge {
    let kills_since_rise = game.score.chain - (game.score.multiplier() - 1) * tuning::KILLS_PER_MULTIPLIER;
    Gauge::TimedBar {
        share: kills_since_rise as f32 / tuning::KILLS_PER_MULTIPLIER as f32,
        time_left: game.score.chain_life as f32 / tuning::CHAIN_LIFE as f32,
    }
}

fn announce(ctx: &Context, game: &Campaign, news: &News, effects: &mut Effects) {
    let ship = game.world.ship.position;
    match *news {
        News::Telegraphed { .. } => play(ctx, sounds::TELEGRAPH),
        News::ShotBlocked { at } => effects.burst(at, Burst { seconds: 0.2, ..Burst::sparks(palette::GREY, 1) }),
        News::EnemyDestroyed { kind, at, points } => {
            let is_large = kind.traits().width > 55.0;
            explode(effects, at, kind.traits().width);
            if is_large {
                effects.shake(3.0);
                effects.pop_up(at, format!("+{points}"), palette::YELLOW, 18.0);
            }
            play_pitched(
                ctx,
                if is_large { sounds::BOOM } else { sounds::POP },
                0.9 + game.score.multiplier() as f32 * 0.04,
            );
        }
        News::MineBurst { at } => explode(effects, at, 40.0),
        News::PhaseEnded { at, result, points } => {
            let words = match result {
                PhaseResult::Flawless => format!("Flawless! +{points}"),
                PhaseResult::Beaten => format!("+{points}"),
                PhaseResult::TimedOut => "Out of time".into(),
            };
            effects.burst(at, Burst::ring(palette::WHITE, 240.0));
            effects.pop_up(at + glam::Vec2::Y * 130.0, words, palette::YELLOW, 26.0);
            play(ctx, sounds::BOOM);
        }
        News::BossDestroyed { at, .. } => {
            explode(effects, at, 230.0);
            effects.confetti(at);
            effects.shake(14.0);
            play(ctx, sounds::BOSS_DOWN);
        }
        News::MultiplierRose(multiplier) => effects.pop_up(ship, format!("Chain ×{multiplier}"), palette::ORANGE, 22.0),
        News::ShipDestroyed => {
            explode(effects, ship, 130.0);
            play(ctx, sounds::BOOM);
        }
        News::Continued => play(ctx, sounds::HEAL),
        News::Reached(_) | News::PhaseBegan { .. } | News::ChainEnded { .. } => {}
    }
}
