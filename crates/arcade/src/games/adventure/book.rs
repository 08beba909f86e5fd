//! The desktop's exercise book: the story on one page; map, backpack and hearts on the other.

use std::collections::VecDeque;

use egui::{
    Align, Color32, CursorIcon, FontId, Key, Layout, Rect, ScrollArea, Sense, Stroke, TextFormat, Ui, UiBuilder,
    text::LayoutJob, vec2,
};
use recess_engine::{
    Sound, art, audio,
    gfx::{Camera, Canvas, sprite_in},
    input::Device,
    palette, platform,
    widgets::{self, BODY, Button, Look, SMALL, TARGET, font, note, paper, text_field},
};
use recess_fiction::{Block, Choice, Reply, Request, Span, Status};

use super::{Sitting, exit_label, sound_of};
use crate::{
    cabinet::Screen,
    env::Env,
    hud::{BAR, MARGIN},
};

const KEPT_TURNS: usize = 60;
const LONGEST_LINE: usize = 500;
const SIDE_PAGE_WIDTH: f32 = 440.0;
const MAP_COLUMNS: f32 = 42.0;
const HELPERS: [&str; 4] = ["Look", "Goals", "Hint", "Undo"];

pub struct Book {
    sitting: Sitting,
    status: Status,
    /// Each command and its reply.
    turns: VecDeque<(String, Vec<Block>)>,
    typed: String,
    /// How many commands back Up has gone.
    recalled: usize,
    has_new_turn: bool,
    /// In a window too narrow for both pages, which one is showing.
    shows_side_page: bool,
}

impl Book {
    pub fn open(env: &mut Env, _: &str) -> Box<dyn Screen> {
        let sitting = Sitting::open(&mut env.saves, env.profile, platform::random_seed());
        let (status, turns) =
            (sitting.session().status(), VecDeque::from([(String::new(), sitting.greeting().blocks)]));
        Box::new(Self {
            sitting,
            status,
            turns,
            typed: String::new(),
            recalled: 0,
            has_new_turn: false,
            shows_side_page: false,
        })
    }

    fn add(&mut self, env: &mut Env, command: String, reply: Reply) {
        reply.mood.into_iter().for_each(|mood| audio::play(&env.ctx, sound_of(mood)));
        if matches!(reply.request, Some(Request::Quit)) {
            env.go("");
        }
        if self.turns.len() == KEPT_TURNS {
            self.turns.pop_front();
        }
        self.turns.push_back((command, reply.blocks));
        (self.status, self.recalled, self.has_new_turn, self.shows_side_page) =
            (self.sitting.session().status(), 0, true, false);
        env.ctx.request_repaint();
    }

    /// Returns the command chosen or typed.
    fn show_story(&mut self, ui: &mut Ui, page: Rect) -> Option<String> {
        paper(ui.painter(), page, 14.0);
        let margin = if page.width() > 500.0 { 44.0 } else { 14.0 };
        ui.painter().vline(page.left() + margin - 8.0, page.shrink(3.0).y_range(), (2.0, palette::PINK));
        let inner = page.shrink(12.0).with_min_x(page.left() + margin);
        let entry_height =
            if Look::of(ui.ctx()).device == Device::Pad { 280.0 } else { font(ui.ctx(), BODY).size + 36.0 };
        let (text_area, entry_area) = inner.split_top_bottom_at_y(inner.bottom() - entry_height);
        let mut chosen = None;
        let mut text = ui.new_child(UiBuilder::new().id_salt("story").max_rect(text_area.shrink2(vec2(0.0, 4.0))));
        ScrollArea::vertical().auto_shrink(false).show(&mut text, |ui| {
            let paging =
                ui.input(|input| input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32);
            ui.scroll_with_delta(vec2(0.0, paging * text_area.height() * 0.8));
            for (index, (command, blocks)) in self.turns.iter().enumerate() {
                let top = ui.cursor().top();
                if !command.is_empty() {
                    ui.label(
                        egui::RichText::new(format!("> {command}")).font(font(ui.ctx(), BODY)).color(palette::NIGHT),
                    );
                }
                chosen = blocks.iter().fold(chosen.take(), |chosen, block| show_block(ui, block).or(chosen));
                if index + 1 == self.turns.len() && std::mem::take(&mut self.has_new_turn) {
                    ui.scroll_to_rect(
                        Rect::from_x_y_ranges(ui.min_rect().x_range(), top..=top + 1.0),
                        Some(Align::Min),
                    );
                }
            }
        });
        let mut entry = ui.new_child(UiBuilder::new().id_salt("entry").max_rect(entry_area));
        self.recall(ui);
        let entered = text_field(&mut entry, "What do you do?", &mut self.typed, LONGEST_LINE, true);
        let sent = entered || Look::of(ui.ctx()).device == Device::Pad && Button::new("Do it").show(&mut entry);
        chosen.or_else(|| (sent && !self.typed.trim().is_empty()).then(|| std::mem::take(&mut self.typed)))
    }

    fn recall(&mut self, ui: &Ui) {
        let step =
            |key| ui.ctx().text_edit_focused() && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key));
        let commands: Vec<&String> =
            self.turns.iter().rev().map(|(command, _)| command).filter(|command| !command.is_empty()).collect();
        let recalled = (self.recalled + usize::from(step(Key::ArrowUp)))
            .saturating_sub(usize::from(step(Key::ArrowDown)))
            .min(commands.len());
        if std::mem::replace(&mut self.recalled, recalled) != recalled {
            self.typed = recalled.checked_sub(1).map_or_else(String::new, |index| commands[index].clone());
            // The field takes the focus back with its new text selected.
            ui.memory_mut(|memory| memory.stop_text_input());
        }
    }

    fn show_side_page(&self, ui: &mut Ui) -> Option<String> {
        let status = &self.status;
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), 34.0));
        for heart in 0..status.max_health {
            let sprite = if heart < status.health { art::ui::HEART } else { art::adventure::HEART_EMPTY };
            sprite_in(
                ui.painter(),
                sprite,
                Rect::from_min_size(line.min + vec2(f32::from(heart) * 32.0, 2.0), vec2(30.0, 30.0)),
                Color32::WHITE,
            );
        }
        widgets::text_in(
            ui.painter(),
            line.with_min_x(line.left() + 166.0),
            egui::Align2::RIGHT_CENTER,
            &status.room,
            BODY,
        );
        show_map(ui, &status.map.art, 0.8);
        let plain =
            |label: String| Choice { command: label.split(' ').next().unwrap_or_default().to_lowercase(), label };
        let exits: Vec<Choice> = status.exits.iter().map(|exit| plain(exit_label(exit))).collect();
        let helpers = HELPERS.map(|label| plain(label.into()));
        let groups = [
            ("Exits", &exits[..]),
            (status.choices_title.as_str(), &status.choices),
            ("Backpack", &status.backpack),
            ("Here", &status.nouns),
            ("Stuck?", &helpers),
        ];
        let mut chosen = None;
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            status.goal.iter().for_each(|goal| note(ui, &format!("Next: {goal}")));
            for (title, choices) in
                groups.into_iter().filter(|(title, choices)| !choices.is_empty() || *title == "Backpack")
            {
                note(ui, &if choices.is_empty() { format!("{title}: empty") } else { title.into() });
                ui.horizontal_wrapped(|ui| {
                    for choice in choices.iter().filter(|choice| Button::new(&choice.label).small().show_compact(ui)) {
                        chosen = Some(choice.command.clone());
                    }
                });
            }
            let (memories, endings) = (&status.memories, &status.endings);
            note(
                ui,
                &format!(
                    "Memories: {} of {}. Endings: {} of {}. {}",
                    memories.found.len(),
                    memories.total,
                    endings.found.len(),
                    endings.total,
                    endings.found.join(", ")
                ),
            );
        });
        chosen
    }
}

/// Returns the command of a noun that was pressed.
fn show_block(ui: &mut Ui, block: &Block) -> Option<String> {
    match block {
        Block::Title(text) | Block::Ending(text) => _ = ui.vertical_centered(|ui| widgets::heading(ui, text)),
        Block::Heading(text) => {
            _ = ui.label(egui::RichText::new(text).font(font(ui.ctx(), BODY + 4.0)).color(palette::RED_DARK))
        }
        Block::Note(text) => note(ui, text),
        Block::Map { art, .. } => show_map(ui, art, 1.0),
        Block::Paragraph(spans) => return show_paragraph(ui, spans),
    }
    None
}

fn show_paragraph(ui: &mut Ui, spans: &[Span]) -> Option<String> {
    let (font, ink) = (font(ui.ctx(), BODY), Look::of(ui.ctx()).ink());
    let mut job = LayoutJob::default();
    job.wrap.max_width = ui.available_width() - 6.0;
    for span in spans {
        let underline = if span.command.is_some() { Stroke::new(2.0, palette::WATER) } else { Stroke::NONE };
        job.append(
            &span.text,
            0.0,
            TextFormat { underline, line_height: Some(font.size * 1.5), ..TextFormat::simple(font.clone(), ink) },
        );
    }
    let galley = ui.painter().layout_job(job);
    let (rect, response) = ui.allocate_exact_size(galley.size(), Sense::CLICK);
    let mut letter: usize =
        response.hover_pos().map_or(usize::MAX, |pointer| galley.cursor_from_pos(pointer - rect.min).index.into());
    ui.painter().galley(rect.min, galley, ink);
    let pointed =
        spans.iter().find(|span| letter.checked_sub(span.text.chars().count()).map(|rest| letter = rest).is_none())?;
    let command = pointed.command.clone()?;
    response.on_hover_cursor(CursorIcon::PointingHand).clicked().then_some(command)
}

fn show_map(ui: &mut Ui, art: &str, line_height: f32) {
    // A letter of the fixed-width font is 0.6 of its size across.
    let size = (ui.available_width() / MAP_COLUMNS / 0.603).min(SMALL);
    let format = TextFormat {
        line_height: Some(size * 1.15 * line_height),
        ..TextFormat::simple(FontId::monospace(size), palette::NIGHT)
    };
    let galley = ui.painter().layout_job(LayoutJob::single_section(art.into(), format));
    let (rect, _) = ui.allocate_exact_size(galley.size() + vec2(0.0, 4.0), Sense::hover());
    ui.painter().galley(rect.min, galley, palette::NIGHT);
}

impl Screen for Book {
    fn frame(&mut self, ui: &mut Ui, env: &mut Env, paused: bool) {
        if let Some(reply) = self.sitting.catch_up(&mut env.saves) {
            self.add(env, String::new(), reply);
        }
        let screen = ui.ctx().content_rect();
        Canvas::new(ui.painter(), screen, Camera::default()).tile(
            art::launcher::DESK,
            screen,
            glam::Vec2::ZERO,
            Color32::WHITE,
        );
        let is_spread = screen.width() > 980.0;
        let book = if is_spread {
            screen.shrink2(vec2(BAR.max((screen.width() - 1240.0) / 2.0), 16.0))
        } else {
            screen.shrink(MARGIN).with_min_y(screen.top() + BAR)
        };
        let (story, side) =
            if is_spread { book.split_left_right_at_x(book.right() - SIDE_PAGE_WIDTH) } else { (book, book) };
        ui.painter().rect(
            book.expand(6.0),
            18.0,
            palette::LEAF_DARK,
            Look::of(ui.ctx()).outline(),
            egui::StrokeKind::Inside,
        );
        let turn = Rect::from_min_size(screen.min + vec2(MARGIN, MARGIN), vec2(220.0, TARGET));
        if !is_spread
            && Button::new(if self.shows_side_page { "Story" } else { "Map and backpack" }).small().show_at(ui, turn)
        {
            self.shows_side_page ^= true;
        }
        let mut command = None;
        if is_spread || self.shows_side_page {
            command = widgets::panel(ui, "side page", side, |ui| self.show_side_page(ui));
        }
        if is_spread || !self.shows_side_page {
            command = self.show_story(ui, story).or(command);
        }
        if let Some(command) = command.filter(|_| !paused) {
            let reply = self.sitting.play(&mut env.saves, &command);
            self.add(env, command, reply);
        }
    }

    fn music(&self) -> Option<Sound> {
        Some(super::CABINET.theme)
    }

    fn restart(&mut self, env: &mut Env) {
        let opening = self.sitting.restart(&mut env.saves, None);
        self.turns.clear();
        self.add(env, String::new(), opening);
    }

    fn restart_offer(&self) -> Option<(&'static str, Option<&'static str>)> {
        Some(("Start over", Some("The story begins again. Named saves and the endings that you have found are kept.")))
    }
}
