//! Board names.

use std::fmt;

use jiff::civil::Date;
use recess_rules::catalogue::{self, Listing};
use recess_sim::Board;

use crate::problem::Problem;

/// An ordinary board, or one day's challenge on that board's settings.
#[derive(Clone, Copy)]
pub struct BoardId {
    pub game: &'static Listing,
    pub board: &'static Board,
    pub day: Option<Date>,
}

impl BoardId {
    pub fn daily(game: &'static Listing, day: Date) -> Self {
        Self { game, board: game.daily, day: Some(day) }
    }

    /// Every ordinary board, then the challenges of `today`.
    pub fn current(today: Date) -> impl Iterator<Item = Self> {
        let ordinary = catalogue::boards().map(|(game, board)| Self { game, board, day: None });
        ordinary.chain(catalogue::GAMES.iter().map(move |game| Self::daily(game, today)))
    }

    pub fn parse(name: &str) -> Result<Self, Problem> {
        let daily = || {
            let (game, day) = name.strip_prefix("daily-")?.split_once('-')?;
            Some(Self::daily(catalogue::game(game)?, day.parse().ok()?)).filter(|id| id.to_string() == name)
        };
        let ordinary = catalogue::board(name).map(|(game, board)| Self { game, board, day: None });
        ordinary.or_else(daily).ok_or_else(|| Problem::missing(format!("there is no board called {name:?}")))
    }

    pub fn key(&self) -> (&'static str, Option<Date>) {
        (self.board.name, self.day)
    }
}

impl fmt::Display for BoardId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.day {
            Some(day) => write!(out, "daily-{}-{day}", self.game.name),
            None => out.write_str(self.board.name),
        }
    }
}
