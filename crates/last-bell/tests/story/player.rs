//! Ways to play that the tests share.

use recess_fiction::{Phase, Session};
use recess_last_bell::story;
use recess_sim::Seed;

pub const STARTS: [usize; 9] = [6, 7, 8, 11, 12, 13, 16, 17, 18];

/// From the Quad to the end of each stage of the story.
pub const ACT_ONE: &str = "w. knock on door. say damp cardigan. take metronome. e. e. s. take lamp. w. flash lamp. e. n. e. take sign. \
    n. open box. take all. wind metronome. put it on counter. go to picnic tables. s. tie tights to generator. go to reception. n. take pass. press assembly";
pub const ACT_TWO: &str = "s. e. give pass to pell. w. w. w. dial 1420. w. return book. e. s. s. w. s. drop sign. take coffee and oil. \
    go to office. e. put coffee in machine. take key. w. press lunch. s. s. s. s. oil handle. n. e. s. put handle in roller. dive. \
    go to honours. n. strike fork. put tongue in bell";
pub const SECOND_TURN: &str = "s. w. n. take all. listen. say custard. w. listen";

#[derive(Clone)]
pub struct Player(pub Session);

impl Player {
    pub fn seeded(seed: u64) -> Self {
        Self(Session::new(story(), Seed(seed)))
    }

    pub fn starting_at(square: usize) -> Self {
        (0..).map(Self::seeded).find(|player| player.square() == square).unwrap()
    }

    pub fn in_quad() -> Self {
        Self::starting_at(12)
    }

    pub fn after(scripts: &[&str]) -> Self {
        let mut player = Self::in_quad();
        scripts.iter().for_each(|script| drop(player.run(script)));
        player
    }

    pub fn square(&self) -> usize {
        self.0.status().map.squares.iter().position(|square| square.player).unwrap()
    }

    pub fn health(&self) -> u8 {
        self.0.status().health
    }

    pub fn backpack(&self) -> Vec<String> {
        self.0.status().backpack.into_iter().map(|item| item.label).collect()
    }

    pub fn play(&mut self, line: &str) -> String {
        self.0.play(line).to_string()
    }

    /// Plays each command on a line of its own, so that a warning does not cut the rest short; gives the last reply.
    pub fn run(&mut self, script: &str) -> String {
        script.split(". ").fold(String::new(), |_, command| self.play(command))
    }

    #[track_caller]
    pub fn expect(&mut self, line: &str, wanted: &str) {
        let reply = self.play(line);
        assert!(reply.contains(wanted), "> {line}\n{reply}\n\nshould have said: {wanted}");
    }

    /// Does only what HINT spells out, and gives the title of the ending.
    pub fn follow_hints(&mut self) -> String {
        for _ in 0..400 {
            let hint = self.play("hint");
            let Some((_, commands)) = hint.split_once("Type: ") else { continue };
            if self.play(commands).ends_with("(YES or NO)") {
                self.play("yes");
            }
            if let Some(title) = self.ending() {
                return title;
            }
        }
        panic!("the hints go round in circles: {:#?}", self.0.transcript().iter().rev().take(8).collect::<Vec<_>>());
    }

    pub fn ending(&self) -> Option<String> {
        let (_, banner) = self.0.transcript().back()?.reply.split_once("*** ")?;
        (self.0.status().phase == Phase::Ended).then(|| banner.split(" ***").next().unwrap().into())
    }
}
