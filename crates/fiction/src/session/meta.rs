//! Commands about the game rather than in it. None takes a turn.

use std::mem;

use recess_sim::Seed;

use super::{Order, Session, save::NAMED_SAVES};
use crate::{
    Block, Reply, Request, Tally,
    parser::{Deed, Question, words},
    prose,
    story::{Action, Place},
    turn::Flow,
};

const DEFAULT_SAVE: &str = "quick";
const LONGEST_SAVE_NAME: usize = 40;

impl Session {
    pub(super) fn meta(&mut self, deed: &Deed, order: Order, reply: &mut Reply) -> Flow {
        let world = self.world();
        match deed.verb.action {
            Action::Inventory => self.inventory(reply),
            Action::Exits => reply.note(world.exits_in_words()),
            Action::Map => {
                let map = world.map();
                reply.blocks.push(Block::Map { art: map.art, description: map.description });
            }
            Action::Health => self.health(reply),
            Action::Score => self.score(reply),
            Action::Memories => self.memories(&deed.text, reply),
            Action::Goals => self.goals(reply),
            Action::Topics => match self.topic_choices() {
                topics if topics.is_empty() => reply.note("There is nobody here who can hold a conversation."),
                topics => reply.note(format!(
                    "You could ask about: {}.",
                    prose::list(topics.into_iter().map(|topic| topic.label), "or for")
                )),
            },
            Action::Hint => self.hint(&deed.text, reply),
            Action::Recap => self.story_so_far(reply),
            Action::Undo => self.undo(reply),
            Action::Again => return self.again(reply),
            Action::Oops => return self.oops(&deed.text, reply),
            Action::Save => self.save(&deed.text, reply),
            Action::Restore => self.load(&deed.text, order, reply),
            Action::Restart if order.sure || self.data.game.is_over() => {
                let seed = Seed(self.data.game.player.rng.bits().into());
                self.begin(seed);
                self.open(reply);
            }
            Action::Restart => self.ask("Start again? Named saves and endings found are kept.", order, reply),
            Action::Transcript => {
                let exchanges = self.data.transcript.iter().map(|exchange| match exchange.command.as_str() {
                    "" => format!("{}\n\n", exchange.reply),
                    command => format!("> {command}\n{}\n\n", exchange.reply),
                });
                reply.request = Some(Request::WriteTranscript(exchanges.collect()));
                reply.note("Making a transcript of your recent play.");
            }
            Action::Quit => {
                reply.request = Some(Request::Quit);
                reply.note("Goodbye for now.");
                return Flow::Interrupted;
            }
            _ => deed.verb.alone.iter().for_each(|text| reply.say(&world.render(text, None))),
        }
        if self.data.context.question.is_some() { Flow::Warned } else { Flow::Continue }
    }

    fn ask(&mut self, question: &str, order: Order, reply: &mut Reply) {
        reply.note(format!("{question} (YES or NO)"));
        self.data.context.question = Some(Question::Sure { command: order.words, chosen: order.chosen });
    }

    fn inventory(&self, reply: &mut Reply) {
        let at =
            |place| self.world().items_at(&place).iter().map(|(_, item)| item.name.indefinite()).collect::<Vec<_>>();
        match at(Place::Carried) {
            carried if carried.is_empty() => reply.say("Your backpack is empty."),
            carried => reply.say(&format!("Your backpack holds {}.", prose::list(carried, "and"))),
        }
        let worn = at(Place::Worn);
        if !worn.is_empty() {
            reply.say(&format!("You are wearing {}.", prose::list(worn, "and")));
        }
    }

    fn health(&self, reply: &mut Reply) {
        let (health, frame) = (self.data.game.player.health, &self.story.frame);
        let feeling = health.checked_sub(1).map_or("", |level| &frame.health_words[usize::from(level)]);
        reply.say(&format!("Health: {health} of {}. {feeling}", frame.max_health()));
    }

    fn score(&self, reply: &mut Reply) {
        let status = self.status();
        let puzzles = || self.story.goals.iter().filter(|goal| goal.puzzle.is_some());
        let solved = puzzles().filter(|goal| goal.done.as_ref().is_some_and(|done| self.world().flag(done))).count();
        let tally = |Tally { found, total }: Tally| match found.len() {
            0 => format!("none of {total}"),
            count => format!("{count} of {total} ({})", found.join(", ")),
        };
        reply.note(format!(
            "{}, turn {}. Puzzles: {solved} of {}. Memories: {}. Endings: {}.",
            status.chapter,
            status.turns,
            puzzles().count(),
            tally(status.memories),
            tally(status.endings),
        ));
    }

    /// Retells those that are asked for by title, or else lists them.
    fn memories(&self, wanted: &[String], reply: &mut Reply) {
        let world = self.world();
        let wanted = words::meaningful(wanted);
        let asked = |title: &str| wanted.iter().any(|word| word == "all" || words::split(title).contains(word));
        let titles: Vec<_> = world.memories().map(|memory| memory.title.clone()).collect();
        if !titles.is_empty() && !titles.iter().any(|title| asked(title)) {
            reply.say(&format!("You remember: {}.", titles.join("; ")));
            reply.note("REMEMBER and a title, or REMEMBER ALL, tells them again.");
        }
        for memory in world.memories().filter(|memory| asked(&memory.title)) {
            reply.blocks.push(Block::Title(format!("Memory: {}", memory.title)));
            reply.say(&world.render(&memory.text, None));
        }
        reply.note(format!("Memories: {} of {}.", world.memories().count(), self.story.memories.len()));
    }

    pub(super) fn story_so_far(&self, reply: &mut Reply) {
        let chapter = self.world().chapter();
        reply.blocks.push(Block::Title(chapter.title.clone()));
        reply.say(&self.world().render(&chapter.recap, None));
        if !self.data.game.is_over() {
            self.goals(reply);
        }
    }

    fn goals(&self, reply: &mut Reply) {
        reply.note("Your goals (HINT and a number helps with one):");
        for (number, goal) in (1..).zip(self.world().open_goals()) {
            reply.say(&format!("{number}. {}.", goal.title));
        }
    }

    fn hint(&mut self, about: &[String], reply: &mut Reply) {
        let world = self.world();
        if world.game.is_over() {
            return reply.note("Type: UNDO");
        }
        let about: Vec<_> = words::meaningful(about).into_iter().filter(|word| !words::is_preposition(word)).collect();
        let asked = (1..).zip(world.open_goals()).find(|(number, goal)| {
            about.iter().any(|word| word.parse() == Ok(*number) || words::split(&goal.title).contains(word))
        });
        let pressing = asked.map(|(_, goal)| goal).or_else(|| world.goal_here(&self.data.context.recent));
        if pressing.is_none() {
            reply.say(&world.render(&world.room().must_wait, None));
        }
        let Some(goal) = pressing.or_else(|| world.open_goals().next()) else {
            return reply.note("There is nothing to hint at just now.");
        };
        let given = self.data.context.hints.get(&goal.title).copied().unwrap_or(0).min(goal.hints.len());
        let grades = goal.hints.len() + 1;
        reply.note(format!(
            "{}: hint {} of {grades}{}.",
            goal.title,
            given + 1,
            if given + 2 == grades { "; the next gives it away" } else { "" }
        ));
        match goal.hints.get(given) {
            Some(hint) => reply.say(&world.render(hint, None)),
            None => reply.note(format!("Type: {}", world.spell_out(goal))),
        }
        self.data.context.hints.insert(goal.title.clone(), given + 1);
    }

    fn undo(&mut self, reply: &mut Reply) {
        let Some(rewind) = self.data.undo.pop_back() else { return reply.note("There is nothing more to undo.") };
        self.data.game.rewind(&rewind);
        self.data.context.examined = None;
        reply.note(format!("Undone: {}.", rewind.command));
        self.look(reply);
    }

    fn again(&mut self, reply: &mut Reply) -> Flow {
        // Taken rather than copied, so that even a doctored save cannot make AGAIN repeat itself.
        let last = mem::take(&mut self.data.context.last);
        if last.is_empty() {
            reply.note("There is nothing to do again yet.");
            return Flow::Interrupted;
        }
        let flow = self.carry_out(Order::new(last.clone()), reply);
        self.data.context.last = last;
        flow
    }

    fn oops(&mut self, meant: &[String], reply: &mut Reply) -> Flow {
        let Some((command, slip)) =
            self.data.context.slip.take_if(|(command, _)| !meant.is_empty() && !command.is_empty())
        else {
            reply.note("OOPS and a word replaces one that I could not place. To take back a move, UNDO.");
            return Flow::Interrupted;
        };
        let mended = command.into_iter().flat_map(|word| if word == slip { meant.to_vec() } else { vec![word] });
        self.carry_out(Order::new(mended.collect()), reply)
    }

    fn save(&mut self, typed: &[String], reply: &mut Reply) {
        let name = save_name(typed);
        let saves = &mut self.data.saves;
        if self.data.game.is_over() {
            reply.note("This game is over, so there is nothing to save. UNDO first.");
        } else if saves.len() >= NAMED_SAVES && !saves.contains_key(&name) {
            reply.note(format!("There is room for {NAMED_SAVES} named saves. Reuse one: {}.", self.save_names()));
        } else {
            let replaced = if saves.insert(name.clone(), self.data.game.clone()).is_some() {
                ", replacing the earlier one"
            } else {
                ""
            };
            reply.note(format!("Saved as \"{name}\"{replaced}. RESTORE {} comes back here.", name.to_uppercase()));
        }
    }

    fn load(&mut self, typed: &[String], order: Order, reply: &mut Reply) {
        let saves = &self.data.saves;
        let only = saves.first_key_value().filter(|_| typed.is_empty() && saves.len() == 1);
        let found = only.or_else(|| saves.get_key_value(&save_name(typed)).filter(|_| !typed.is_empty()));
        match found {
            Some((name, game)) => {
                reply.note(format!("Restored \"{name}\". UNDO goes back to where you were."));
                let before = mem::replace(&mut self.data.game, game.clone());
                self.data.context.examined = None;
                self.data.remember(self.data.game.rewind_to(&before, order.words.join(" ")));
                self.look(reply);
            }
            None if saves.is_empty() => reply.note("There are no named saves yet. SAVE and a name makes one."),
            None => {
                reply.note(format!("Restore which: {}?", self.save_names()));
                self.data.context.question = Some(Question::What { command: order.words[..1].to_vec() });
            }
        }
    }

    fn save_names(&self) -> String {
        prose::list(self.data.saves.keys().map(|name| format!("\"{name}\"")), "or")
    }
}

fn save_name(typed: &[String]) -> String {
    let name = typed.iter().skip_while(|word| *word == "game" || *word == "as").cloned().collect::<Vec<_>>().join(" ");
    if name.is_empty() { DEFAULT_SAVE.into() } else { name.chars().take(LONGEST_SAVE_NAME).collect() }
}
