//! Every scored game behind one plain interface, for the server, the command line and xtask.

use recess_sim::{Board, Bot, Game, Replay, ReplayError, Run, Secret, Seed, Ticks};

use crate::{firewall::Campaign, fishing::Fishing, frog::FrogPond};

/// A game with boards.
pub trait Contest: Game {
    const TITLE: &'static str;
    /// The board whose settings the daily challenge uses.
    const DAILY: &'static Board;

    fn boards() -> &'static [Board];

    fn settings_for(board: &Board) -> Self::Settings;

    /// A bot good enough to finish, and to be worth watching.
    fn bot(seed: Seed) -> Box<dyn Bot<Self>>;
}

pub struct Listing {
    pub name: &'static str,
    pub title: &'static str,
    /// The rules version.
    pub season: u16,
    pub daily: &'static Board,
    pub boards: fn() -> &'static [Board],
    verify: fn(&Replay) -> Result<Verified, ReplayError>,
    play: fn(&Board, Seed, Option<Secret>) -> Replay,
}

pub static GAMES: &[Listing] = &[Listing::of::<FrogPond>(), Listing::of::<Fishing>(), Listing::of::<Campaign>()];

/// What playing a replay again showed.
#[derive(Clone, Copy, Debug)]
pub struct Verified {
    /// `None` for an unranked run.
    pub board: Option<&'static Board>,
    pub score: Option<u32>,
    pub ticks: Ticks,
}

impl Listing {
    const fn of<G: Contest>() -> Self {
        Self {
            name: G::NAME,
            title: G::TITLE,
            season: G::RULES_VERSION,
            daily: G::DAILY,
            boards: G::boards,
            verify: verify_as::<G>,
            play: play_as::<G>,
        }
    }

    /// `Frog Pond`, or `Fishing 10`.
    pub fn board_title(&self, board: &Board) -> String {
        board.name.replacen(self.name, self.title, 1).replace('-', " ")
    }

    pub fn bot_run(&self, board: &Board, secret: Secret) -> Replay {
        (self.play)(board, secret.seed(), Some(secret))
    }

    pub fn daily_bot_run(&self, seed: Seed) -> Replay {
        (self.play)(self.daily, seed, None)
    }
}

pub fn game(name: &str) -> Option<&'static Listing> {
    GAMES.iter().find(|game| game.name == name)
}

pub fn boards() -> impl Iterator<Item = (&'static Listing, &'static Board)> {
    GAMES.iter().flat_map(|game| (game.boards)().iter().map(move |board| (game, board)))
}

pub fn board(name: &str) -> Option<(&'static Listing, &'static Board)> {
    boards().find(|(_, board)| board.name == name)
}

pub fn verify(replay: &Replay) -> Result<Verified, ReplayError> {
    (game(&replay.game).ok_or_else(|| ReplayError::UnknownGame(replay.game.clone()))?.verify)(replay)
}

/// A hash of a bot's whole run: its inputs and its last state. Every platform must give the same one.
pub fn fingerprint(board_name: &str, number: u64) -> Option<u64> {
    let (game, board) = board(board_name)?;
    let replay = game.bot_run(board, Secret::numbered(number));
    Some(recess_sim::seed::state_hash(&(replay.inputs, replay.result)))
}

fn verify_as<G: Game>(replay: &Replay) -> Result<Verified, ReplayError> {
    let run = Run::<G>::resume(replay)?;
    if !run.game().is_over() {
        return Err(ReplayError::Unfinished);
    }
    Ok(Verified { board: run.ranked_board(), score: run.score(), ticks: run.ticks() })
}

fn play_as<G: Contest>(board: &Board, seed: Seed, secret: Option<Secret>) -> Replay {
    let run = Run::<G>::on_seed(seed, G::settings_for(board)).play_out(&mut *G::bot(seed));
    Replay { secret, ..run.replay() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_can_be_read_back_from_a_board() {
        for (game, board) in boards() {
            assert!(game.name.bytes().all(|byte| byte.is_ascii_lowercase()), "{} must be one word", game.name);
            assert_eq!(board.name.split('-').next(), Some(game.name), "a board starts with its game's name");
        }
    }
}
