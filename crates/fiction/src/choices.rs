//! The row of things to press, for a player who would rather not type.

use std::collections::BTreeSet;

use crate::{
    Choice, Session,
    parser::{Deed, Question},
    prose,
    story::{Action, Kind, Name, Place, ThingId},
    world::{Entry, World},
};

const LONGEST_TITLE_IN_WORDS: usize = 3;
const YES_OR_NO: [&str; 2] = ["yes", "no"];

#[derive(Default)]
pub struct Row {
    pub title: String,
    pub choices: Vec<Choice>,
}

impl Row {
    /// There is no row without choices.
    fn of(title: &str, choices: impl IntoIterator<Item = Choice>) -> Option<Self> {
        let choices = Vec::from_iter(choices);
        (!choices.is_empty()).then(|| Self { title: title.into(), choices })
    }
}

impl Choice {
    fn plain(command: &str) -> Self {
        Self { label: command.into(), command: command.into() }
    }

    fn doing(verb: &str, (_, thing): Entry) -> Self {
        Self { label: verb.into(), command: format!("{verb} {}", thing.name.short) }
    }
}

impl Session {
    pub(crate) fn choices(&self) -> Row {
        let world = self.world();
        let row = match &self.save_data().context.question {
            Some(Question::Which { options, .. }) => {
                Row::of("Which?", options.iter().map(|id| Choice::plain(&world.entry(id).1.name.short)))
            }
            Some(Question::Sure { .. }) => Row::of("Go ahead?", YES_OR_NO.map(Choice::plain)),
            _ if world.game.is_over() => Row::of("What now?", ["undo", "restart"].map(Choice::plain)),
            _ => self
                .examined_row()
                .or_else(|| world.first_move())
                .or_else(|| self.conversation_row())
                .or_else(|| Row::of("You could", world.scope().into_iter().flat_map(|entry| world.prompts(entry)))),
        };
        row.unwrap_or_default()
    }

    fn conversation_row(&self) -> Option<Row> {
        let topics = self.topic_choices();
        if self.world().game.player.owes_answer && !topics.is_empty() {
            Row::of("Answer, or ask", YES_OR_NO.map(Choice::plain).into_iter().chain(topics))
        } else {
            Row::of("Ask about", topics)
        }
    }

    /// Those not yet asked come first.
    pub(crate) fn topic_choices(&self) -> Vec<Choice> {
        let world = self.world();
        let Some((name, talk)) = world.company().and_then(|(_, who)| Some((&who.name.short, who.talk.as_ref()?)))
        else {
            return Vec::new();
        };
        let mut offered = BTreeSet::new();
        let listed = world.topics(talk).filter(|topic| world.holds(&topic.listed));
        let mut topics: Vec<_> = listed.filter(|topic| offered.insert(&topic.name.short)).collect();
        topics.sort_by_cached_key(|topic| self.save_data().context.heard.contains(&world.answer_opening(topic)));
        let labels = topics.into_iter().map(|topic| topic.name.indefinite());
        let hint = Choice { label: "a hint".into(), command: format!("ask {name} for a hint") };
        labels.map(|label| Choice { command: format!("ask {name} about {label}"), label }).chain([hint]).collect()
    }

    fn examined_row(&self) -> Option<Row> {
        let (world, examined) = (self.world(), self.save_data().context.examined.as_ref()?);
        let entry = world.scope().into_iter().find(|(id, _)| *id == examined)?;
        Row::of(&title_for(&entry.1.name), world.prompts(entry).chain(world.things_to_do(entry)))
    }
}

fn title_for(name: &Name) -> String {
    match prose::capitalised(&name.definite()) {
        whole if whole.split(' ').count() <= LONGEST_TITLE_IN_WORDS => whole,
        _ => format!("The {}", name.nouns[0]),
    }
}

impl World<'_> {
    fn first_move(self) -> Option<Row> {
        Row::of("Start with", self.lead().filter(|_| self.game.player.turns == 0).map(Choice::examining))
    }

    /// What the row should be about after the deed, judged before it is done.
    pub fn focus_after(self, deed: &Deed) -> Option<ThingId> {
        let &[entry @ (id, thing)] = deed.objects.as_slice() else { return None };
        match (deed.verb.action, self.place(entry)) {
            (Action::Examine | Action::Search, _) => Some(id.clone()),
            (Action::Open, _) if thing.container => Some(id.clone()),
            (Action::Take, place @ Place::Inside(holder)) if self.items_at(place).len() > 1 => Some(holder.clone()),
            _ => None,
        }
    }

    fn prompts(self, (_, thing): Entry) -> impl Iterator<Item = Choice> {
        let earned = thing.prompts.iter().filter(move |prompt| self.holds(&prompt.when));
        earned.flat_map(|prompt| &prompt.commands).map(|command| Choice::plain(command))
    }

    /// Goes by the kind of thing and never looks at the rules, so that it gives no puzzle away.
    fn things_to_do(self, entry @ (id, thing): Entry) -> Vec<Choice> {
        let mut choices = match thing.kind {
            Kind::Person | Kind::Backdrop => return Vec::new(),
            Kind::Creature => vec![Choice::doing("talk to", entry)],
            Kind::Item => self.handling(entry),
            Kind::Scenery if thing.container => {
                let contents = self.items_at(&Place::Inside(id.clone()));
                let takings = contents.iter().map(|(_, item)| Choice::plain(&format!("take {}", item.name.short)));
                takings.chain([Choice::doing("close", entry)]).collect()
            }
            Kind::Scenery if let Some(way) = thing.way => vec![Choice::plain(&format!("go {way}"))],
            Kind::Scenery => vec![Choice::doing("use", entry)],
        };
        let offers = self.story.verbs.values().filter_map(|verb| verb.offer.as_ref());
        let suited = offers.filter(|offer| offer.nouns.contains(&thing.name.nouns[0]));
        choices.extend(suited.map(|offer| Choice::doing(&offer.phrase, entry)));
        choices
    }

    fn handling(self, item @ (_, thing): Entry) -> Vec<Choice> {
        let (held, worn) = (self.has(item), *self.place(item) == Place::Worn);
        let verbs = [
            ("take", !held),
            ("eat", thing.meal.is_some()),
            ("wear", thing.wearable && !worn),
            ("take off", worn),
            ("use", thing.meal.is_none() && !thing.wearable),
            ("drop", held),
        ];
        let sensible = verbs.into_iter().filter(|(_, sensible)| *sensible).map(|(verb, _)| Choice::doing(verb, item));
        sensible.chain(self.company().filter(|_| held).map(|who| handing_over(item, who))).collect()
    }
}

fn handing_over((_, item): Entry, (_, who): Entry) -> Choice {
    let (verb, name) = (if who.kind == Kind::Person { "show" } else { "give" }, who.name.definite());
    Choice { label: format!("{verb} to {name}"), command: format!("{verb} {} to {name}", item.name.short) }
}
