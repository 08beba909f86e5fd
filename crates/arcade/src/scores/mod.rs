//! The player's runs, and their journey to the scoreboard.

mod board_panel;
mod browser;
mod client;
mod history;

use std::time::Duration;

pub use board_panel::BoardPanel;
pub use browser::browse;
pub use client::{Failure, Fetch};
use egui::Context;
pub use history::{Delivery, History, LocalRun, RunId};
use jiff::Timestamp;
use recess_api::{Challenge, Receipt, Submission};
use recess_engine::storage::{Saved, Saves};
use web_time::Instant;

use crate::profiles::ProfileId;

const FIRST_RETRY: Duration = Duration::from_secs(2);
const LONGEST_RETRY: Duration = Duration::from_secs(30);
const CHALLENGES_KEEP: Duration = Duration::from_secs(300);

pub struct Scores {
    pub history: Saved<History>,
    /// Whether the last attempt to send failed.
    pub is_offline: bool,
    sending: Option<(RunId, Fetch)>,
    next_attempt: Instant,
    retry_gap: Duration,
    challenges: Vec<Challenge>,
    challenges_fetch: Option<Fetch>,
    challenges_due: Instant,
    server: Option<String>,
}

impl Scores {
    pub fn load(saves: &mut Saves, profile: ProfileId) -> Self {
        Self {
            history: Saved::load(saves, profile.key(History::RECORD.name)),
            is_offline: false,
            sending: None,
            next_attempt: Instant::now(),
            retry_gap: FIRST_RETRY,
            challenges: Vec::new(),
            challenges_fetch: None,
            challenges_due: Instant::now(),
            server: None,
        }
    }

    /// Call every frame.
    pub fn poll(&mut self, ctx: &Context, saves: &mut Saves, server: Option<String>) {
        self.history.sync(saves);
        if self.server != server {
            (self.server, self.challenges_due) = (server, Instant::now());
            self.challenges.clear();
            self.send_soon();
        }
        self.collect_receipt(saves);
        self.send_next(ctx);
        self.refresh_challenges(ctx);
    }

    pub fn send_soon(&mut self) {
        (self.next_attempt, self.retry_gap, self.is_offline) = (Instant::now(), FIRST_RETRY, false);
    }

    pub fn challenge(&self, game: &str) -> Option<&Challenge> {
        self.challenges.iter().find(|challenge| challenge.game == game)
    }

    pub fn unplayed_challenge(&self, game: &str) -> bool {
        self.challenge(game).is_some_and(|challenge| self.history.best(&challenge.board).is_none())
    }

    fn send_next(&mut self, ctx: &Context) {
        let (Some(server), None) = (&self.server, &self.sending) else { return };
        let Some((run, name)) = self.history.next_unsent() else { return };
        if let Some(wait) = self.next_attempt.checked_duration_since(Instant::now()) {
            return ctx.request_repaint_after(wait);
        }
        let submission = Submission {
            name: name.clone(),
            replay: run.replay.clone(),
            player: Some(self.history.player_key.clone()),
        };
        self.sending = Some((run.id, Fetch::post(ctx, format!("{server}api/v1/scores"), &submission)));
    }

    fn collect_receipt(&mut self, saves: &mut Saves) {
        let Some((id, answer)) = self.sending.as_ref().and_then(|(id, fetch)| Some((*id, fetch.json::<Receipt>()?)))
        else {
            return;
        };
        self.sending = None;
        let delivery = match answer {
            Ok(receipt) => Delivery::Listed { id: receipt.id, rank: receipt.rank },
            Err(Failure::Refused(reason)) => Delivery::Refused(reason),
            Err(Failure::Unreachable { retry_after }) => {
                self.next_attempt = Instant::now() + retry_after.unwrap_or(self.retry_gap);
                (self.retry_gap, self.is_offline) = ((self.retry_gap * 2).min(LONGEST_RETRY), true);
                return;
            }
        };
        self.history.edit(saves, |history| history.set_delivery(id, delivery));
        self.send_soon();
    }

    fn refresh_challenges(&mut self, ctx: &Context) {
        if let Some(answer) = self.challenges_fetch.as_ref().and_then(Fetch::json::<Vec<Challenge>>) {
            self.challenges_fetch = None;
            self.challenges = answer.unwrap_or_default();
            let until_midnight = self
                .challenges
                .first()
                .and_then(|challenge| Timestamp::now().duration_until(challenge.ends_at).try_into().ok());
            self.challenges_due =
                Instant::now() + until_midnight.unwrap_or(LONGEST_RETRY).clamp(FIRST_RETRY, CHALLENGES_KEEP);
        }
        if let Some(server) =
            self.server.as_ref().filter(|_| self.challenges_fetch.is_none() && Instant::now() >= self.challenges_due)
        {
            self.challenges_fetch = Some(Fetch::get(ctx, format!("{server}api/v1/challenges")));
        }
    }
}
