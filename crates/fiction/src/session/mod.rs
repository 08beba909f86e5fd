//! A sitting at the game: takes each line, keeps the thread of questions and answers, and plays the turns.

mod meta;
mod save;

use std::{collections::VecDeque, mem};

use recess_sim::Seed;
pub use save::{Exchange, RestoreError, SaveData};

use crate::{
    Block, Reply,
    game::Game,
    parser::{Command, Parser, Question, Refusal, Words, words},
    story::{Story, ThingId},
    turn::{Flow, Turn},
    world::World,
};

/// In characters.
const LONGEST_LINE: usize = 500;

#[derive(Clone, Debug)]
pub struct Session {
    story: &'static Story,
    data: SaveData,
}

/// A command, with what the player has already answered about it.
#[derive(Default)]
struct Order {
    words: Words,
    chosen: Vec<ThingId>,
    sure: bool,
}

impl Order {
    fn new(words: Words) -> Self {
        Self { words, ..Self::default() }
    }
}

impl Session {
    pub fn new(story: &'static Story, seed: Seed) -> Self {
        let mut session = Self { story, data: SaveData::new(Game::new(story, seed)) };
        session.restart(seed);
        session
    }

    pub fn restore(story: &'static Story, data: SaveData) -> Result<Self, RestoreError> {
        data.check(story)?;
        Ok(Self { story, data })
    }

    /// Begins a new game and gives its opening. Named saves and the endings found are kept.
    pub fn restart(&mut self, seed: Seed) -> Reply {
        self.begin(seed);
        let opening = self.opening();
        self.data.transcript.clear();
        self.data.record(Exchange { command: String::new(), reply: opening.to_string() });
        opening
    }

    fn begin(&mut self, seed: Seed) {
        self.data.game = Game::new(self.story, seed);
        self.data.undo.clear();
        self.data.context = save::Context::default();
        Turn::new(self.story, &mut self.data.game, &mut Reply::default(), false).notice_items();
    }

    pub fn save_data(&self) -> &SaveData {
        &self.data
    }

    /// The most recent play, oldest first.
    pub fn transcript(&self) -> &VecDeque<Exchange> {
        &self.data.transcript
    }

    pub(crate) fn world(&self) -> World<'_> {
        World { story: self.story, game: &self.data.game }
    }

    pub fn opening(&self) -> Reply {
        let mut reply = Reply::default();
        self.open(&mut reply);
        self.marked(reply)
    }

    fn open(&self, reply: &mut Reply) {
        reply.blocks.push(Block::Title(self.story.frame.title.clone()));
        reply.say(&self.world().render(&self.story.frame.opening, None));
        reply.mark_from(0, self.world().lead().into_iter().collect());
        reply.note(
            "Type what you want to do, such as LOOK, EXAMINE ME or NORTH. \
             If your screen underlines words, you can press those too. HELP explains more.",
        );
        reply.blocks.push(Block::Title(self.world().chapter().title.clone()));
        self.look(reply);
    }

    /// What to show in place of the opening when a game has been restored.
    pub fn recap(&self) -> Reply {
        let mut reply = Reply::default();
        reply.note(format!(
            "Resumed from your autosave, at turn {}. RESTART begins again.",
            self.data.game.player.turns
        ));
        self.story_so_far(&mut reply);
        if self.data.game.is_over() {
            self.offer_ways_on(&mut reply);
        } else {
            self.look(&mut reply);
        }
        if let Some(last) = self.data.transcript.back().filter(|_| self.data.context.question.is_some()) {
            reply.say(&last.reply);
        }
        self.marked(reply)
    }

    fn look(&self, reply: &mut Reply) {
        Turn::new(self.story, &mut self.data.game.clone(), reply, false).look();
    }

    fn marked(&self, mut reply: Reply) -> Reply {
        reply.mark_nouns(self.world().scope());
        reply
    }

    pub fn play(&mut self, line: &str) -> Reply {
        let mut reply = Reply::default();
        if line.chars().nth(LONGEST_LINE).is_some() {
            reply.note(format!(
                "That is more than {LONGEST_LINE} characters, so none of it was played. A few words will do."
            ));
            return reply;
        }
        let mut rest = words::split(if line.trim() == "?" { "help" } else { line });
        while !rest.is_empty() {
            let command = Parser::new(self.world(), &[]).next_command(&mut rest);
            if !command.is_empty() && self.hear(command, &mut reply) != Flow::Continue {
                if rest.iter().any(|word| word != ".") {
                    reply.note("(The rest of that line was not played.)");
                }
                break;
            }
        }
        if reply.blocks.is_empty() {
            reply.note("Type a few words, such as LOOK or HELP.");
        }
        let command = line.chars().filter(|letter| !letter.is_control()).collect();
        self.data.record(Exchange { command, reply: reply.to_string() });
        self.marked(reply)
    }

    /// Takes the words as the answer to the pending question if they can be, or else as a new command.
    fn hear(&mut self, words: Words, reply: &mut Reply) -> Flow {
        let order = match self.data.context.question.take() {
            Some(Question::Sure { command, chosen }) => match words[0].as_str() {
                "yes" | "y" | "yeah" | "yep" | "ok" | "okay" | "sure" => Order { words: command, chosen, sure: true },
                "no" | "nope" | "cancel" => {
                    reply.note("You think better of it.");
                    return Flow::Continue;
                }
                // N could be either "no" or "north", and only one of those is safe to guess.
                "n" if words.len() == 1 => {
                    reply.note("You think better of it. (If you meant north, say it again.)");
                    return Flow::Interrupted;
                }
                _ => Order::new(words),
            },
            Some(Question::Which { command, options, mut chosen }) => match self.answer(&words, &options) {
                Some(choice) => {
                    chosen.push(choice.clone());
                    Order { words: command, chosen, sure: false }
                }
                None => Order::new(words),
            },
            Some(Question::What { command }) => {
                let parser = Parser::new(self.world(), &[]);
                let is_noun = !parser.starts_command(&words[0]) || words.iter().all(|word| parser.in_sight(word));
                Order::new(if is_noun { [command, words].concat() } else { words })
            }
            None => Order::new(words),
        };
        self.carry_out(order, reply)
    }

    fn answer<'a>(&self, typed: &[String], options: &'a [ThingId]) -> Option<&'a ThingId> {
        let mut typed = words::meaningful(typed);
        typed.retain(|word| word != "one");
        let ordinals = [["1", "first"], ["2", "second"], ["3", "third"], ["4", "fourth"]];
        if let Some(index) = ordinals.iter().position(|names| names.iter().any(|name| typed == [*name])) {
            return options.get(index);
        }
        let mut named = options.iter().filter(|id| typed.iter().all(|word| self.story.things[id].name.has_word(word)));
        named.next().filter(|_| named.next().is_none())
    }

    fn carry_out(&mut self, order: Order, reply: &mut Reply) -> Flow {
        let over = self.data.game.is_over();
        if !over && let Some(flow) = self.take_turn(&order, reply, |turn| turn.try_password(&order.words)) {
            return flow;
        }
        let mut parser = Parser::new(self.world(), &self.data.context.recent);
        parser.chosen.clone_from(&order.chosen);
        let parsed = parser.parse(&order.words);
        reply.blocks.extend(mem::take(&mut parser.corrections).into_iter().map(Block::Note));
        let flow = match parsed {
            Ok(Command::Deed(deed)) if !deed.verb.action.takes_a_turn() => return self.meta(&deed, order, reply),
            _ if over => {
                self.offer_ways_on(reply);
                None
            }
            Ok(Command::Deed(deed)) => {
                if !deed.objects.is_empty() {
                    self.data.context.recent = deed.objects.iter().map(|(id, _)| (*id).clone()).collect();
                }
                let focus = self.world().focus_after(&deed);
                let flow = self.take_turn(&order, reply, |turn| {
                    turn.perform(&deed);
                    true
                });
                self.data.context.examined = focus;
                flow
            }
            Ok(Command::Walk(way)) => self.take_turn(&order, reply, |turn| {
                turn.walk(way);
                true
            }),
            Ok(Command::OtherDirection) => {
                reply.note(format!(
                    "I do not understand. The ways are north, south, east and west. {} {}",
                    self.world().exits_in_words(),
                    self.world().ways_in_words()
                ));
                None
            }
            Err(refusal) => {
                self.refuse(refusal, order.words, reply);
                None
            }
        };
        flow.unwrap_or(Flow::Interrupted)
    }

    fn refuse(&mut self, refusal: Refusal, command: Words, reply: &mut Reply) {
        reply.note(match refusal {
            Refusal::Said(message) => message,
            Refusal::BadWord { word, message } => {
                self.data.context.slip = Some((command, word));
                message
            }
            Refusal::Asked { question, message } => {
                self.data.context.question = Some(question);
                message
            }
        });
    }

    /// Plays one turn, unless `act` says that it found nothing to do.
    fn take_turn(&mut self, order: &Order, reply: &mut Reply, act: impl FnOnce(&mut Turn) -> bool) -> Option<Flow> {
        let (before, already_said) = (self.data.game.clone(), reply.blocks.len());
        let mut turn = Turn::new(self.story, &mut self.data.game, reply, order.sure);
        if !act(&mut turn) {
            return None;
        }
        if turn.flow != Flow::Warned {
            turn.finish();
        }
        let flow = turn.flow;
        self.data.context.heard.extend(turn.heard);
        if flow == Flow::Warned {
            self.data.context.question =
                Some(Question::Sure { command: order.words.clone(), chosen: order.chosen.clone() });
        } else {
            let mut said = reply.blocks[already_said..].iter().map(Block::to_string);
            self.data.game.player.owes_answer = said.any(|paragraph| words::ends_by_asking_yes_or_no(&paragraph));
        }
        if self.data.game.player.room != before.player.room {
            self.data.game.player.came_from = Some(before.player.room.clone());
        }
        if self.data.game != before {
            self.data.remember(self.data.game.rewind_to(&before, order.words.join(" ")));
        }
        self.data.context.last.clone_from(&order.words);
        self.data.context.slip = None;
        self.data.context.examined = None;
        self.data.endings.extend(self.data.game.player.ending.clone());
        if self.data.game.is_over() {
            self.offer_ways_on(reply);
        }
        Some(flow)
    }

    fn offer_ways_on(&self, reply: &mut Reply) {
        let (found, total) = (self.data.endings.len(), self.story.endings.len());
        reply.note(format!(
            "This game is over. Endings found: {found} of {total}. You can UNDO, RESTORE, RESTART or QUIT."
        ));
    }
}
