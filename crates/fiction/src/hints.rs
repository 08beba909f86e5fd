//! Graded hints. The last grade is worked out from the game as it stands, so it is right however play has wandered.

use crate::{
    parser::words,
    story::{Goal, Place, RoomId, Step, Thing, ThingId},
    world::World,
};

/// Whether its last step marks a place to be stuck at. That of a tour or an ending does not.
fn has_obstacle(goal: &Goal) -> bool {
    goal.puzzle.is_some() || (goal.done.is_some() && goal.steps.len() == 1)
}

impl World<'_> {
    /// The open goal whose obstacle or next step is in this room; of several, one about what was last handled.
    pub fn goal_here(self, recent: &[ThingId]) -> Option<&'static Goal> {
        let is_here = |step: &Step| step.at == self.game.player.room;
        let here = self.open_goals().filter(|goal| {
            has_obstacle(goal) && (goal.steps.last().is_some_and(is_here) || is_here(self.next_step(goal)))
        });
        here.min_by_key(|goal| !recent.iter().any(|id| self.concerns(goal, id)))
    }

    fn concerns(self, goal: &Goal, id: &ThingId) -> bool {
        let in_title = |thing: &Thing| words::split(&goal.title).contains(&thing.name.nouns[0]);
        goal.steps.iter().any(|step| step.needs.contains(id)) || self.story.things.get(id).is_some_and(in_title)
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
