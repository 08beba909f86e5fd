mod sandbox;
mod saves;
mod ship;

use glam::Vec2;
use proptest::prelude::*;
use recess_sim::{Seed, Ticks};

use super::{tuning::*, *};

/// A sandbox with its log, and every event so far.
struct Bench {
    game: Sandbox,
    log: EventLog,
    events: Vec<Event>,
}

impl Bench {
    fn new() -> Self {
        Self::of(Sandbox::new(Seed(1)))
    }

    fn of(game: Sandbox) -> Self {
        Self { game, log: EventLog::default(), events: Vec::new() }
    }

    fn running(id: &str) -> Self {
        let mut bench = Self::new();
        bench.order(Command::Run(library::PATTERNS.iter().find(|entry| entry.id == id).unwrap().program()));
        bench
    }

    fn order(&mut self, command: Command) {
        self.game.command(command, &mut self.log).unwrap();
    }

    fn hold(&mut self, input: Input, ticks: Ticks) {
        (0..ticks).for_each(|_| self.game.tick(input, &mut self.log, &mut self.events));
    }

    fn wait(&mut self, ticks: Ticks) {
        self.hold(Input::default(), ticks);
    }

    fn wait_for(&mut self, event: &Event) {
        let seen = self.events.len();
        while !self.events[seen..].contains(event) {
            assert!(self.game.now() < 9999, "no {event:?}");
            self.wait(1);
        }
    }

    fn collect(&mut self, kind: PickupKind) {
        self.order(Command::Drop(kind));
        self.wait(100);
    }

    fn ship(&self) -> &Ship {
        &self.game.world().ship
    }

    fn hazards(&self) -> usize {
        self.game.world().hazards.len()
    }

    fn json(&self) -> String {
        serde_json::to_string(&self.game).unwrap()
    }
}

fn firewall() -> Input {
    Input { firewall: true, ..Input::default() }
}

fn steering(tilt: Vec2) -> Input {
    Input { steer: Steer::stick(tilt), ..Input::default() }
}

fn program(top: &str) -> Program {
    Program::new("test", &format!("<bulletml><action label='top'>{top}</action></bulletml>")).unwrap()
}

/// One bullet straight at the ship.
fn sniper() -> Command {
    Command::Run(program("<fire><speed>4</speed><bullet/></fire><wait>150</wait>"))
}

fn any_input() -> impl Strategy<Value = Input> {
    any::<(i8, i8, u8)>().prop_map(Input::from)
}
