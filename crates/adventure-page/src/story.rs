//! Writing replies and the side page.

use recess_arcade::adventure::exit_label;
use recess_fiction::{Block, Choice, Reply, Status};
use wasm_bindgen::JsCast as _;
use web_sys::{Element, HtmlElement};

use crate::dom::{add, find, set, set_text};

const KEPT_TURNS: u32 = 200;

/// Added to the log whole and never touched again, so that a screen reader says it once.
pub fn show_turn(command: &str, reply: &Reply) {
    let log: HtmlElement = find("log");
    let turn = add(&log, "div", "turn", "");
    reply.mood.iter().for_each(|mood| set(&turn, "data-mood", &format!("{mood:?}")));
    if !command.is_empty() {
        set(&add(&turn, "p", "command", &format!("> {command}")), "aria-hidden", "true");
    }
    for block in &reply.blocks {
        match block {
            Block::Title(text) | Block::Ending(text) => _ = add(&turn, "h2", "title", text),
            Block::Heading(text) => _ = add(&turn, "h2", "room", text),
            Block::Note(text) => _ = add(&turn, "p", "note", text),
            Block::Map { art, description } => {
                set(&add(&turn, "pre", "map", art), "aria-hidden", "true");
                add(&turn, "p", "unseen", description);
            }
            Block::Paragraph(spans) => {
                let paragraph = add(&turn, "p", "", "");
                for span in spans {
                    // Plain spans, so that prose is not read as a run of buttons: the side page has the same nouns.
                    let word = add(&paragraph, "span", "", &span.text);
                    span.command.iter().for_each(|command| set(&word, "data-command", command));
                }
            }
        }
    }
    if let Some(oldest) = log.first_element_child().filter(|_| log.child_element_count() > KEPT_TURNS) {
        oldest.remove();
    }
}

/// Call once the buttons below the log have taken their room.
pub fn scroll_to_last_turn() {
    let log: HtmlElement = find("log");
    if let Some(turn) = log.last_element_child() {
        log.set_scroll_top(turn.unchecked_into::<HtmlElement>().offset_top() - 8);
    }
    offer_more();
}

/// Shows the More button while there is text out of sight.
pub fn offer_more() {
    let log: HtmlElement = find("log");
    // The last paragraph's margin is not text.
    find::<HtmlElement>("more").set_hidden(log.scroll_height() - log.scroll_top() - log.client_height() < 34);
}

pub fn scroll_on() {
    let log: HtmlElement = find("log");
    log.set_scroll_top(log.scroll_top() + log.client_height() * 3 / 4);
}

/// Each mark has a colour of its own, so that the player stands out from the walls.
fn show_map(art: &str) {
    let map: Element = find("map");
    map.set_text_content(None);
    let class = |letter: &char| match letter {
        '@' => "you",
        '!' => "danger",
        '#' => "locked",
        _ if letter.is_alphanumeric() => "",
        _ => "wall",
    };
    for run in art.chars().collect::<Vec<_>>().chunk_by(|a, b| class(a) == class(b)) {
        add(&map, "span", class(&run[0]), &String::from_iter(run));
    }
}

pub fn show_status(status: &Status) {
    set_text("room", &status.room);
    show_map(&status.map.art);
    set_text("map-in-words", &status.map.description);
    let hearts: Element = find("hearts");
    set(&hearts, "aria-label", &format!("Health {} of {}", status.health, status.max_health));
    hearts.set_text_content(None);
    (0..status.max_health)
        .for_each(|heart| _ = add(&hearts, "span", if heart < status.health { "full" } else { "" }, ""));
    let exit = |exit| Choice { label: exit_label(exit), command: exit.direction.word().into() };
    show_choices("exits", &status.exits.iter().map(exit).collect::<Vec<_>>());
    show_choices("choices", &status.choices);
    set(&find("choices"), "aria-label", &status.choices_title);
    set_text("goal", status.goal.as_deref().unwrap_or_default());
    show_choices("backpack", &status.backpack);
    show_choices("nouns", &status.nouns);
    let (memories, endings) = (&status.memories, &status.endings);
    let found = format!(
        "Memories: {} of {}. Endings: {} of {}.",
        memories.found.len(),
        memories.total,
        endings.found.len(),
        endings.total
    );
    set_text("tally", &format!("{}. {found} {}", status.chapter, endings.found.join(", ")));
}

fn show_choices(id: &str, choices: &[Choice]) {
    let list: Element = find(id);
    list.set_text_content(None);
    for choice in choices {
        let button = add(&list, "button", "", &choice.label);
        set(&button, "type", "button");
        set(&button, "data-command", &choice.command);
    }
}
