//! Decides whether a submission counts, and where, by playing it again.

use std::{num::NonZero, sync::Arc, thread};

use axum::http::StatusCode;
use jiff::Timestamp;
use recess_api::Submission;
use recess_rules::catalogue::{self, Listing};
use recess_sim::{Replay, ReplayError, seed::state_hash};
use tokio::sync::Semaphore;

use crate::{
    boards::BoardId,
    calendar::Calendar,
    names,
    problem::Problem,
    store::{NewScore, Row, Store},
};

const MAX_PLAYER_KEY_BYTES: usize = 128;

pub struct Judge {
    store: Store,
    calendar: Calendar,
    filters_names: bool,
    /// Replays run on threads of their own, a core's worth at a time, so they never hold up a read.
    cores: Arc<Semaphore>,
}

pub fn already_owned() -> Problem {
    Problem::new(StatusCode::CONFLICT, "this run has already been claimed: a run counts once, for whoever played it")
}

impl Judge {
    pub fn new(store: Store, calendar: Calendar, filters_names: bool) -> Self {
        let cores = Arc::new(Semaphore::new(thread::available_parallelism().map_or(1, NonZero::get)));
        Self { store, calendar, filters_names, cores }
    }

    pub async fn check(&self, Submission { name, replay, player }: Submission) -> Result<NewScore, Problem> {
        let player = player.unwrap_or_default();
        if player.len() > MAX_PLAYER_KEY_BYTES {
            return Err(Problem::refused(format!("a player key can have at most {MAX_PLAYER_KEY_BYTES} bytes")));
        }
        if self.filters_names && names::is_offensive(name.as_str()) {
            return Err(Problem::refused(recess_api::NAME_REFUSED));
        }
        let replay = Replay::from_bytes(&replay.0)?;
        let game = catalogue::game(&replay.game).ok_or_else(|| ReplayError::UnknownGame(replay.game.clone()))?;
        let day = if replay.secret.is_some() { None } else { Some(self.open_challenge(game, &replay).await?) };

        let core = self.cores.clone().acquire_owned().await.expect("the semaphore is never closed");
        let played = tokio::task::spawn_blocking(move || {
            let _core = core;
            catalogue::verify(&replay).map(|verified| (verified, replay))
        });
        let (verified, replay) = played.await.map_err(|_| Problem::refused("the replay cannot be played"))??;
        let board = verified
            .board
            .ok_or_else(|| Problem::refused("the run is unranked: it was practice, slowed or assisted"))?;
        let score = verified.score.ok_or_else(|| Problem::refused("the run was lost, so it has no score to rank"))?;
        if day.is_some() && board != game.daily {
            return Err(Problem::refused(format!("the daily challenge is played as {}", game.daily.name)));
        }

        let run = state_hash(&(replay.seed, &replay.settings, &replay.inputs)).cast_signed();
        let row = Row {
            id: 0,
            board: BoardId { game, board, day }.to_string(),
            season: game.season,
            score,
            at: Timestamp::now(),
            owner: state_hash(&(player, &name)).cast_signed(),
            name: name.to_string(),
            claim: if day.is_some() { run } else { replay.seed.0.cast_signed() },
            run,
            hidden: false,
        };
        Ok(NewScore { row, replay: replay.without_secret().to_bytes() })
    }

    /// A run with no secret counts only as a day's challenge that is still open.
    async fn open_challenge(&self, game: &Listing, replay: &Replay) -> Result<jiff::civil::Date, Problem> {
        match self.store.challenge_day(game.name, replay.seed).await? {
            Some(day) if Timestamp::now() < self.calendar.closing_of(day) => Ok(day),
            Some(day) => {
                Err(Problem::refused(format!("the challenge of {day} closed at {}", self.calendar.closing_of(day))))
            }
            None if self.store.claimant(replay.seed.0.cast_signed()).await?.is_some() => Err(already_owned()),
            None => Err(Problem::refused("this copy of the replay lacks its secret, so only its player can submit it")),
        }
    }
}
