//! Graded hints. The last grade is worked out from the game as it stands, so it is right however play has wandered.

use crate::{
    story::{Goal, Place, RoomId, Step},
    world::World,
};

impl World<'_> {
    /// The puzzle in this room if there is one, or else the first open goal.
    pub fn pressing_goal(self) -> Option<&'static Goal> {
        let here = |goal: &&Goal| goal.puzzle.is_some() && self.next_step(goal).at == self.game.player.room;
        self.open_goals().find(here).or_else(|| self.open_goals().next())
    }

    fn next_step(self, goal: &Goal) -> &Step {
        goal.steps.iter().find(|step| self.holds(&step.when)).expect("the compiler checks that the last step is open")
    }

    /// Commands that get nearer to the goal, up to the first that changes something.
    pub fn spell_out(self, goal: &Goal) -> String {
        self.commands_for(self.next_step(goal)).join(". ").to_uppercase()
    }

    fn commands_for(self, step: &Step) -> Vec<String> {
        let mut needs = step.needs.iter().map(|item| self.entry(item));
        match needs.find_map(|item| Some((item.1, self.room_of(item)?, self.place(item)))) {
            Some((_, room, Place::Inside(holder))) if !self.is_open(holder) => {
                self.go_and(room, format!("open {}", self.entry(holder).1.name.short))
            }
            Some((item, room, _)) => self.go_and(room, format!("take {}", item.name.short)),
            None => self.go_and(&step.at, step.command.clone()),
        }
    }

    fn go_and(self, room: &RoomId, command: String) -> Vec<String> {
        let legs = self.route(room, |_| true).unwrap_or_default();
        match legs.iter().find_map(|&leg| self.barrier(leg)?.remedy.as_ref()) {
            Some(remedy) => self.commands_for(remedy),
            None => legs.iter().map(|(_, way)| way.to_string()).chain([command]).collect(),
        }
    }
}
