//! The life of any scored game: title page, round, results, and round again.

mod demo;
mod lobby;
mod medals;
mod playback;
mod registration;
mod results;
mod round;
mod tape;
mod view;

pub use demo::Demo;
use egui::Ui;
use lobby::TitlePage;
pub use lobby::{Choice, Lobby};
use playback::Playback;
use recess_api::ReplayFile;
use recess_engine::{
    Sound, audio, platform, sound,
    storage::{Record, Saved},
    widgets,
};
use recess_rules::catalogue::Contest;
use recess_sim::{Game, Replay, ReplayError, Run, Secret};
use results::{Next, Results};
use round::{Occasion, Round, SavedRound};
use serde::{Deserialize, Serialize};
use tape::Tape;
pub use view::{Role, Scene, SettingsOf, Stage, Verdict, View};

use crate::{
    cabinet::{Mode, Preview as _, RecordKind, Screen},
    env::Env,
    shell::Overlay,
};

const AUTOSAVE_SECONDS: f32 = 3.0;
/// Long enough to see what happened, and to stop pressing keys.
const SECONDS_BEFORE_RESULTS: f32 = 1.3;
/// Losing a longer round than this to "new round" is worth a question.
const PRECIOUS_TICKS: u32 = recess_sim::seconds(150);

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Progress<V: View> {
    settings: SettingsOf<V>,
    memory: V::Memory,
    round: Option<SavedRound>,
}

impl<V: View> Default for Progress<V> {
    fn default() -> Self {
        Self { settings: Default::default(), memory: Default::default(), round: None }
    }
}

impl<V: View> Record for Progress<V> {}

enum Phase<V: View> {
    Title(Box<TitlePage>, Box<Demo<V>>),
    Playing(Box<Round<V>>),
    Over { round: Box<Round<V>>, results: Box<Results>, seconds: f32 },
}

pub struct Rounds<V: View> {
    progress: Saved<Progress<V>>,
    phase: Phase<V>,
    /// A choice that would replace a long unfinished round, waiting for a yes.
    doubted: Option<Choice>,
    seconds_unsaved: f32,
}

impl<V: View> Rounds<V> {
    pub const fn record(title: &'static str) -> RecordKind {
        RecordKind::of::<Progress<V>>(V::Game::NAME, title)
    }

    pub fn open(env: &mut Env, _: &str) -> Box<dyn Screen> {
        let mut rounds = Self::load(env);
        // A round that ended and was never named comes back as it was left.
        if rounds.saved_replay().is_some_and(|replay| replay.result.finished) {
            rounds.start(env, Choice::Continue);
        }
        Box::new(rounds)
    }

    pub fn racing(env: &mut Env, ghost: &Replay) -> Self {
        let mut rounds = Self::load(env);
        rounds.begin(env, Round::race(&ReplayFile(ghost.to_bytes())));
        rounds
    }

    fn load(env: &mut Env) -> Self {
        Self {
            progress: env.load(V::Game::NAME),
            phase: Self::title(TitlePage::default()),
            doubted: None,
            seconds_unsaved: 0.0,
        }
    }

    fn title(page: TitlePage) -> Phase<V> {
        Phase::Title(Box::new(page), Box::new(Demo::new(Role::Backdrop)))
    }

    fn saved_replay(&self) -> Option<Replay> {
        Replay::from_bytes(&self.progress.round.as_ref()?.replay.0).ok()
    }

    fn start(&mut self, env: &mut Env, choice: Choice) {
        let settings = self.progress.settings.clone();
        let challenge = env.scores.challenge(V::Game::NAME).and_then(|challenge| Some((challenge, challenge.seed()?)));
        let best = V::Game::board(&settings).and_then(|board| env.scores.history.best(board.name));
        let round = match (choice, &self.progress.round, challenge, best) {
            (Choice::Continue, Some(saved), ..) => Round::resume(saved),
            (Choice::Daily, _, Some((challenge, seed)), _) => {
                let occasion = Occasion::Daily { board: challenge.board.clone(), closes_at: challenge.closes_at };
                Ok(Round::new(Run::on_seed(seed, V::Game::settings_for(V::Game::DAILY)), occasion))
            }
            (Choice::RaceBest, .., Some(best)) => Round::race(&best.replay),
            _ => Ok(Round::new(Run::new(Secret(platform::random_bytes()), settings), Occasion::Ordinary)),
        };
        self.begin(env, round);
    }

    fn begin(&mut self, env: &mut Env, round: Result<Round<V>, ReplayError>) {
        match round {
            Ok(round) => {
                self.phase = Phase::Playing(Box::new(round));
                audio::play(&env.ctx, sound::ui::GO);
                self.save(env);
            }
            Err(cause) => env.open(Overlay::message("That round cannot be played", format!("The reason: {cause}."))),
        }
    }

    fn play_again(&mut self, env: &mut Env) {
        let (Phase::Playing(round) | Phase::Over { round, .. }) = &self.phase else { return };
        match round.occasion.clone() {
            Occasion::Ordinary => self.start(env, Choice::Play),
            Occasion::Daily { .. } => self.start(env, Choice::Daily),
            Occasion::Race { ghost } => self.begin(env, Round::race(&ghost)),
        }
    }

    fn choose(&mut self, ui: &Ui, env: &mut Env) {
        let Phase::Title(page, _) = &mut self.phase else { return };
        if let Some(choice) = self.doubted {
            let answer =
                widgets::confirm(ui.ctx(), "Start a new round?", "Your unfinished one will be lost.", "Start anew");
            self.doubted.take_if(|_| answer.is_some());
            if answer == Some(true) {
                self.start(env, choice);
            }
        } else if let Some(choice) = page.show(ui.ctx(), env, &mut self.progress) {
            let precious = self.saved_replay().is_some_and(|replay| replay.result.ticks > PRECIOUS_TICKS);
            let replaces = matches!(choice, Choice::Daily)
                || matches!(choice, Choice::Play) && !V::is_practice(&self.progress.settings);
            if precious && replaces { self.doubted = Some(choice) } else { self.start(env, choice) }
        }
    }

    /// Another window has saved since this one did. Playing on here would overwrite its round.
    fn give_way(&mut self, env: &mut Env) {
        match &self.phase {
            Phase::Title(..) => return,
            Phase::Playing(round) | Phase::Over { round, .. } if round.is_aside() => return,
            Phase::Playing(_) => widgets::toast(&env.ctx, "This game has been played in another window since."),
            Phase::Over { results, .. } => results.sign_if_unnamed(env),
        }
        self.phase = Self::title(TitlePage::default());
    }

    fn finish(&mut self, env: &mut Env) {
        let Phase::Playing(round) = std::mem::replace(&mut self.phase, Self::title(TitlePage::default())) else {
            return;
        };
        let results = Box::new(round.conclude(env));
        if results.ranked.as_ref().is_some_and(|ranked| ranked.is_best) {
            audio::play(&env.ctx, sound::ui::MEDAL);
        }
        let seconds = if V::shows_results_at_once(round.run.game()) { SECONDS_BEFORE_RESULTS } else { 0.0 };
        self.phase = Phase::Over { round, results, seconds };
        self.save(env);
    }
}

impl<V: View> Screen for Rounds<V> {
    fn frame(&mut self, ui: &mut Ui, env: &mut Env, paused: bool) {
        if self.progress.sync(&mut env.saves) {
            self.give_way(env);
        }
        let seconds = if paused { 0.0 } else { env.seconds };
        match &mut self.phase {
            Phase::Title(_, demo) => {
                demo.show(ui.painter(), env.ctx.content_rect(), env.ambient_seconds(paused));
                if !paused {
                    self.choose(ui, env);
                }
            }
            Phase::Playing(round) => {
                // A question does not pause by itself, but its countdown must not run out unseen.
                if !paused && (ui.input(|input| input.focused) || !V::is_asking(round.run.game())) {
                    round.play(env, &mut self.progress.memory);
                }
                round.draw(ui, env, if paused { Role::Paused } else { Role::Playing });
                self.seconds_unsaved += seconds;
                if round.run.game().is_over() {
                    self.finish(env);
                } else if self.seconds_unsaved > AUTOSAVE_SECONDS {
                    self.save(env);
                }
            }
            Phase::Over { round, results, seconds: waited } => {
                round.stage.advance(seconds, 1.0);
                round.draw(ui, env, Role::Watching);
                *waited += seconds;
                if *waited < SECONDS_BEFORE_RESULTS {
                    env.input.mute_held_keys();
                } else if !paused {
                    let was_unnamed = results.awaits_name(env);
                    match results.show(ui.ctx(), env, V::TO_LOBBY, round.stage.view.scene_of_ending(round.run.game())) {
                        Some(Next::Again) => self.play_again(env),
                        Some(Next::Lobby) => {
                            if !round.is_aside() {
                                self.progress.edit(&mut env.saves, |progress| progress.round = None);
                            }
                            self.phase = Self::title(TitlePage::after_a_round());
                        }
                        None if was_unnamed && !results.awaits_name(env) => self.save(env),
                        None => {}
                    }
                }
            }
        }
        let is_in_a_round = !matches!(self.phase, Phase::Title(..));
        if !paused && is_in_a_round && (ui.input(|input| input.focused) || self.mode() == Mode::Play) {
            env.ctx.request_repaint();
        }
    }

    fn mode(&self) -> Mode {
        match &self.phase {
            Phase::Playing(round) if !V::is_asking(round.run.game()) => Mode::Play,
            _ => Mode::Menu,
        }
    }

    fn music(&self) -> Option<Sound> {
        Some(match &self.phase {
            Phase::Title(..) => V::CABINET.theme,
            Phase::Playing(round) => V::music(round.run.game()),
            Phase::Over { round, .. } if let Some((.., tune)) = V::epilogue(round.run.game()) => tune,
            Phase::Over { results, .. } if results.verdict.is_win => sound::ui::WIN,
            Phase::Over { .. } => sound::ui::LOSE,
        })
    }

    fn restart(&mut self, env: &mut Env) {
        if let Phase::Over { results, .. } = &self.phase {
            results.sign_if_unnamed(env);
        }
        self.play_again(env);
    }

    fn restart_offer(&self) -> Option<(&'static str, Option<&'static str>)> {
        match &self.phase {
            Phase::Title(..) => None,
            Phase::Playing(round) => {
                Some(("Restart", (round.run.ticks() > PRECIOUS_TICKS).then_some("This round will be lost.")))
            }
            Phase::Over { .. } => Some(("Restart", None)),
        }
    }

    fn way_out(&self) -> Option<(&'static str, &'static str)> {
        let Phase::Playing(round) = &self.phase else { return None };
        Some((V::ROUTE, if round.is_aside() { "Quit round" } else { "Save and leave" }))
    }

    fn save(&mut self, env: &mut Env) {
        self.seconds_unsaved = 0.0;
        match &self.phase {
            Phase::Title(..) => return,
            Phase::Playing(round) | Phase::Over { round, .. } if round.is_aside() => {}
            // Only an untimed round gets this long. No replay could hold it, so its last save stands.
            Phase::Playing(round) if round.run.ticks() > V::Game::MAX_TICKS => {}
            Phase::Playing(round) => self.progress.round = Some(round.saved()),
            Phase::Over { round, results, .. } => self.progress.round = results.awaits_name(env).then(|| round.saved()),
        }
        self.progress.store(&mut env.saves);
    }
}
