//! Showing, saving and printing the event log.

use std::{cell::RefCell, fmt::Write as _, rc::Rc};

use egui::{Align2, ScrollArea, Ui, vec2};
use jiff::Timestamp;
use recess_engine::{
    art, files, platform,
    widgets::{Button, SMALL, font, note, paragraph, text_in, toast},
};
use recess_rules::firewall::{EventLog, LogEntry};

use crate::env::Env;

/// The log lasts as long as the program, across games.
pub fn of_session(env: &mut Env) -> Rc<RefCell<EventLog>> {
    let log: Rc<RefCell<EventLog>> = env.session_value();
    let printed = log.clone();
    env.parting_words = Some(Box::new(move || as_text(&printed.borrow())));
    log
}

fn time_of(entry: &LogEntry) -> Timestamp {
    Timestamp::from_millisecond(entry.time).unwrap_or_default()
}

fn as_text(log: &EventLog) -> String {
    let (mut text, zone) = (String::from("Event Log:\n"), platform::time_zone());
    if log.dropped() > 0 {
        _ = writeln!(text, "({} earlier events were dropped.)", log.dropped());
    }
    for entry in log.entries() {
        let moment = zone.to_datetime(time_of(entry));
        _ = writeln!(text, "{} {:.3} {}", moment.date(), moment.time(), entry.what);
    }
    text
}

/// Only the lines in sight are ever formatted.
pub fn show(ui: &mut Ui, log: &EventLog, height: f32) {
    ui.spacing_mut().item_spacing.y = 4.0;
    let (line, top) = (font(ui.ctx(), SMALL).size * 1.36, ui.cursor().top());
    paragraph(ui, "Event log");
    if log.dropped() > 0 {
        note(ui, &format!("{} earlier events were dropped.", log.dropped()));
    }
    let (row_height, room) = (line * 2.0, (height - (ui.cursor().top() - top) - 56.0).max(line * 3.0));
    let list = ScrollArea::vertical()
        .id_salt("events")
        .max_height(room)
        .min_scrolled_height(room)
        .auto_shrink(false)
        .stick_to_bottom(true);
    list.show_rows(ui, row_height, log.entries().len(), |ui, rows| {
        let zone = platform::time_zone();
        for entry in log.entries().range(rows) {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), row_height));
            text_in(
                ui.painter(),
                rect,
                Align2::LEFT_TOP,
                &format!("{:.0} {}", zone.to_datetime(time_of(entry)).time(), entry.what),
                SMALL,
            );
        }
    });
    if Button::new("Save the log").small().icon(art::ui::DOWNLOAD).show(ui) {
        let outcome = files::save("firewall-log.txt", as_text(log).as_bytes());
        toast(ui.ctx(), outcome);
    }
}
