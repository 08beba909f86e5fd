//! The end of a round: what happened, name entry, then the top ten.

use egui::{Align2, Context, Ui, vec2};
use recess_api::{NAME_LIMIT, NAME_REFUSED, Name, TextError, score_text};
use recess_engine::{
    Sound, Sprite, art, palette,
    widgets::{
        self, Button, Card, Half, halves, heading, note, outlined_text, paragraph, picture, problem, row, text_field,
    },
};
use recess_sim::Board;

use super::{Verdict, medals};
use crate::{
    env::Env,
    scores::{BoardPanel, Delivery, RunId},
};

/// From the middle of the card.
const CLEAR_OF_SCENE: f32 = 320.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Next {
    Again,
    Lobby,
}

/// A run that counts on a board.
pub struct Ranked {
    pub id: RunId,
    pub board: &'static Board,
    pub is_best: bool,
    pub panel: BoardPanel,
}

pub struct Results {
    pub verdict: Verdict,
    /// Formatted.
    pub score: Option<String>,
    pub is_daily: bool,
    /// Seconds on show.
    pub age: f32,
    pub ranked: Option<Ranked>,
    /// Why it is not ranked, or how a race went.
    pub remark: Option<&'static str>,
    pub typed: String,
    /// Until it has been read.
    pub epilogue: Option<(Sprite, &'static str, Sound)>,
}

impl Results {
    pub fn show(&mut self, ctx: &Context, env: &mut Env, to_lobby: &str, in_sight: Option<egui::Pos2>) -> Option<Next> {
        if let Some((scene, text, _)) = self.epilogue {
            let is_read = Card::floating("epilogue").width(560.0).show(ctx, |ui| {
                picture(ui, scene, ctx.content_rect().height() * 0.3);
                text.split("\n\n").for_each(|words| paragraph(ui, &words.trim().replace('\n', " ")));
                Button::new("Next").icon(art::ui::NEXT).primary().show(ui)
            });
            self.epilogue.take_if(|_| is_read);
            return None;
        }
        let offset = in_sight
            .map(|point| point.x - ctx.content_rect().center().x)
            .filter(|_| ctx.content_rect().width() > 1100.0);
        let shift = offset.map_or(0.0, |offset| -offset.signum() * (CLEAR_OF_SCENE - offset.abs()).max(0.0));
        let delivery = self.delivery(env);
        let is_naming = matches!(delivery, Some(Delivery::Unnamed))
            || matches!(&delivery, Some(Delivery::Refused(reason)) if reason == NAME_REFUSED);
        let shows_board = delivery.is_some() && !is_naming;
        self.age += env.seconds;
        let mut next = None;
        let mut show_half = |ui: &mut Ui, half| match half {
            Half::First if shows_board => self.show_board(ui, env, delivery.as_ref()),
            Half::First => self.show_verdict(ui, env),
            Half::Second => {
                self.remark.iter().for_each(|remark| paragraph(ui, remark));
                if is_naming {
                    self.show_name_entry(ui, env, delivery.as_ref());
                }
                let again = Button::new("Play again").icon(art::ui::RESTART);
                next = row(ui, [if is_naming { again } else { again.primary() }, Button::new(to_lobby)])
                    .map(|index| [Next::Again, Next::Lobby][index]);
            }
        };
        let card = Card::floating(if shows_board { "top ten" } else { "results" }).width(440.0).shifted(shift);
        card.in_halves(ctx).show(ctx, |ui| halves(ui, &mut show_half));
        next.inspect(|_| self.sign_if_unnamed(env))
    }

    /// Leaving without pressing anything still sends the score, if there is a name to send it under.
    pub fn sign_if_unnamed(&self, env: &mut Env) {
        if self.awaits_name(env) {
            self.sign(env);
        }
    }

    pub fn awaits_name(&self, env: &Env) -> bool {
        self.delivery(env) == Some(Delivery::Unnamed)
    }

    fn delivery(&self, env: &Env) -> Option<Delivery> {
        Some(env.scores.history.find(self.ranked.as_ref()?.id)?.delivery.clone())
    }

    fn sign(&self, env: &mut Env) {
        if let (Some(ranked), Ok(name)) = (&self.ranked, Name::new(&self.typed)) {
            env.scores.history.edit(&mut env.saves, |history| history.sign(ranked.id, name));
            env.scores.send_soon();
            env.ctx.request_repaint();
        }
    }

    fn show_verdict(&self, ui: &mut Ui, env: &Env) {
        ui.spacing_mut().item_spacing.y = 7.0;
        if ui.ctx().content_rect().height() > 620.0 {
            picture(ui, self.verdict.picture, 76.0);
        }
        heading(ui, self.verdict.title);
        note(ui, &format!("{}{}", if self.is_daily { "Daily challenge: " } else { "" }, self.verdict.detail));
        if let Some(score) = &self.score {
            let (_, line) = ui.allocate_space(vec2(ui.available_width(), 52.0));
            outlined_text(ui.painter(), line.center(), Align2::CENTER_CENTER, score, 44.0, palette::YELLOW);
        }
        if let Some((ranked, run)) =
            self.ranked.as_ref().and_then(|ranked| Some((ranked, env.scores.history.find(ranked.id)?)))
        {
            let best = env.scores.history.best(&run.board).map_or(run.score, |best| best.score);
            let when = if self.is_daily { " today" } else { "" };
            let standing = match ranked.is_best {
                true => Some(format!("Your best yet{when}!")),
                false => (best > 0).then(|| format!("Your best{when}: {}.", score_text(run.unit, best))),
            };
            medals::award(ui, ranked.board, run.score, standing, self.age);
        }
    }

    fn show_name_entry(&mut self, ui: &mut Ui, env: &mut Env, delivery: Option<&Delivery>) {
        let entered = text_field(ui, "Your name", &mut self.typed, NAME_LIMIT, true);
        let name = Name::new(&self.typed);
        match (&name, delivery) {
            (Err(cause), _) if *cause != TextError::Empty => problem(ui, &cause.to_string()),
            (_, Some(Delivery::Refused(reason))) => problem(ui, &format!("Try another: {reason}.")),
            _ => {}
        }
        if Button::new("Save score").icon(art::ui::TROPHY).primary().enabled(name.is_ok()).show(ui) || entered {
            self.sign(env);
        }
    }

    fn show_board(&mut self, ui: &mut Ui, env: &mut Env, delivery: Option<&Delivery>) {
        heading(ui, if self.is_daily { "Today's top ten" } else { "Top ten" });
        let score = self.score.as_deref().unwrap_or_default();
        match delivery {
            Some(Delivery::Listed { rank, .. }) => widgets::paragraph(ui, &format!("{score} makes you number {rank}!")),
            Some(Delivery::Refused(reason)) => problem(ui, &format!("The scoreboard refused this run: {reason}.")),
            _ if env.server().is_none() => note(ui, "Add a scoreboard in Settings to share your scores."),
            _ if env.scores.is_offline => note(ui, "Your score is kept, and will be sent later."),
            _ => note(ui, "The scoreboard is checking your run…"),
        }
        if let Some(ranked) = &mut self.ranked {
            ranked.panel.show(ui, env);
        }
    }
}
