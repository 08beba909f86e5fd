//! A game together with the inputs that led to it.

use serde::{Deserialize, Serialize};

use crate::{
    Board, Bot, Game, Ranking, Replay, ReplayError, RunResult, Secret, Seed, Ticks, replay::decode, seed::state_hash,
};

/// One input, held for some ticks.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Held<Input> {
    ticks: Ticks,
    input: Input,
}

impl<Input: Copy> Held<Input> {
    fn spread(inputs: &[Self]) -> impl Iterator<Item = Input> {
        inputs.iter().flat_map(|held| (0..held.ticks).map(|_| held.input))
    }
}

#[derive(Clone)]
pub struct Run<G: Game> {
    game: G,
    settings: G::Settings,
    seed: Seed,
    secret: Option<Secret>,
    inputs: Vec<Held<G::Input>>,
    ticks: Ticks,
    ranking: Ranking,
    /// The score when the ranked part ended early.
    frozen_score: Option<u32>,
}

impl<G: Game> Run<G> {
    pub fn new(secret: Secret, settings: G::Settings) -> Self {
        Self::start(secret.seed(), Some(secret), settings)
    }

    /// A run on a seed from elsewhere: a daily challenge, or a ghost's. No ordinary board takes it.
    pub fn on_seed(seed: Seed, settings: G::Settings) -> Self {
        Self::start(seed, None, settings)
    }

    fn start(seed: Seed, secret: Option<Secret>, settings: G::Settings) -> Self {
        let ranking = if G::board(&settings).is_some() { Ranking::Whole } else { Ranking::Unranked };
        Self {
            game: G::new(seed, &settings),
            settings,
            seed,
            secret,
            inputs: Vec::new(),
            ticks: 0,
            ranking,
            frozen_score: None,
        }
    }

    /// Plays a replay's inputs again, and refuses it unless they give the result that it records.
    pub fn resume(replay: &Replay) -> Result<Self, ReplayError> {
        Self::resume_watched(replay, |_, _| {})
    }

    /// As [`Self::resume`], showing `watch` the game before each tick.
    pub fn resume_watched(replay: &Replay, mut watch: impl FnMut(&G, Ticks)) -> Result<Self, ReplayError> {
        if replay.game != G::NAME {
            return Err(ReplayError::UnknownGame(replay.game.clone()));
        }
        if replay.rules_version != G::RULES_VERSION {
            let (played, release) = (replay.rules_version, replay.release.clone());
            return Err(ReplayError::OtherRules { played, current: G::RULES_VERSION, release, result: replay.result });
        }
        let inputs: Vec<Held<G::Input>> = decode(&replay.inputs, "it holds an impossible input")?;
        if inputs.iter().any(|held| held.ticks == 0) {
            return Err(ReplayError::Altered("it holds an input that lasts no time"));
        }
        let ticks: u64 = inputs.iter().map(|held| u64::from(held.ticks)).sum();
        if ticks > u64::from(G::MAX_TICKS) {
            return Err(ReplayError::OverLong { ticks, limit: G::MAX_TICKS });
        }
        let mut run =
            Self::start(replay.seed, replay.secret, decode(&replay.settings, "it holds impossible settings")?);
        let mut events = Vec::new();
        for input in Held::spread(&inputs) {
            if run.game.is_over() {
                return Err(ReplayError::Altered("its inputs go on after the game ends"));
            }
            if replay.ranking == Ranking::UpTo(run.ticks) {
                run.end_ranked_part();
            }
            watch(&run.game, run.ticks);
            run.tick(input, &mut events);
            events.clear();
        }
        match replay.ranking {
            Ranking::Unranked => run.unrank(),
            Ranking::UpTo(tick) if tick == run.ticks => run.end_ranked_part(),
            _ => {}
        }
        let board = G::board(&run.settings).map(|board| board.name);
        if run.result() != replay.result || run.ranking != replay.ranking || board != replay.board.as_deref() {
            return Err(ReplayError::Altered("its inputs do not give the result that it records"));
        }
        Ok(run)
    }

    /// Does nothing once the game is over.
    pub fn tick(&mut self, input: G::Input, events: &mut Vec<G::Event>) {
        if self.game.is_over() {
            return;
        }
        match self.inputs.last_mut() {
            Some(held) if held.input == input => held.ticks += 1,
            _ => self.inputs.push(Held { ticks: 1, input }),
        }
        self.ticks += 1;
        self.game.tick(input, events);
    }

    /// Lets a bot play to the end, or to the longest legal run.
    pub fn play_out(mut self, bot: &mut (impl Bot<G> + ?Sized)) -> Self {
        let mut events = Vec::new();
        while !self.game.is_over() && self.ticks < G::MAX_TICKS {
            self.tick(bot.input(&self.game), &mut events);
            events.clear();
        }
        self
    }

    /// Play goes on, but the score that counts is the present one.
    pub fn end_ranked_part(&mut self) {
        if self.ranking == Ranking::Whole {
            self.ranking = Ranking::UpTo(self.ticks);
            self.frozen_score = self.game.score();
        }
    }

    pub fn unrank(&mut self) {
        self.ranking = Ranking::Unranked;
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn settings(&self) -> &G::Settings {
        &self.settings
    }

    /// One for each tick.
    pub fn inputs(&self) -> impl Iterator<Item = G::Input> {
        Held::spread(&self.inputs)
    }

    pub fn ticks(&self) -> Ticks {
        self.ticks
    }

    pub fn score(&self) -> Option<u32> {
        match self.ranking {
            Ranking::UpTo(_) => self.frozen_score,
            Ranking::Whole | Ranking::Unranked => self.game.score(),
        }
    }

    /// The board that this run counts on.
    pub fn ranked_board(&self) -> Option<&'static Board> {
        G::board(&self.settings).filter(|_| self.ranking != Ranking::Unranked)
    }

    pub fn result(&self) -> RunResult {
        RunResult {
            ticks: self.ticks,
            finished: self.game.is_over(),
            score: self.score(),
            state_hash: state_hash(&self.game),
        }
    }

    pub fn replay(&self) -> Replay {
        Replay {
            game: G::NAME.into(),
            rules_version: G::RULES_VERSION,
            release: env!("CARGO_PKG_VERSION").into(),
            board: G::board(&self.settings).map(|board| board.name.into()),
            seed: self.seed,
            secret: self.secret,
            ranking: self.ranking,
            result: self.result(),
            settings: postcard::to_vec(&self.settings).expect("settings serialise"),
            inputs: postcard::to_vec(&self.inputs).expect("inputs serialise"),
        }
    }
}
