//! Widgets that hold a value.

use std::ops::RangeInclusive;

use egui::{
    Align2, Color32, EventFilter, Frame, Id, Key, Margin, Painter, Rect, Response, Sense, StrokeKind, TextEdit, Ui,
    pos2,
    text::{CCursor, CCursorRange},
    vec2,
};
use recess_assets::{art, palette, sound};

use super::{BODY, Button, Look, SMALL, TARGET, describe, focus_ring, font, pressable, text_at, text_in};
use crate::{audio, gfx::sprite_in, input::Device};

const KNOB: f32 = 13.0;

/// A bar filled to `share`.
pub fn meter(painter: &Painter, rect: Rect, share: f32, colour: Color32) {
    let (look, radius) = (Look::of(painter.ctx()), rect.height() / 2.0);
    painter.rect_filled(rect, radius, palette::PAPER_SHADE);
    if share > 0.0 {
        painter.rect_filled(
            rect.with_max_x(rect.left() + (rect.width() * share.min(1.0)).max(rect.height())),
            radius,
            colour,
        );
    }
    painter.rect_stroke(rect, radius, (2.0, look.ink()), StrokeKind::Inside);
}

/// Returns whether the value changed. `shown` is the value in words.
pub fn slider(ui: &mut Ui, label: &str, shown: &str, value: &mut u32, range: RangeInclusive<u32>, step: u32) -> bool {
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), font(ui.ctx(), SMALL).size * 1.3 + 32.0));
    let response = pressable(ui, id, rect, label, Sense::click_and_drag(), false);
    let track = Rect::from_center_size(rect.center_bottom() - vec2(0.0, 16.0), vec2(rect.width() - 8.0, 14.0));
    let travel = track.shrink2(vec2(KNOB - 4.0, 0.0)).x_range();
    let (before, low, high) = (*value, *range.start(), *range.end());
    if let Some(pointer) = response.interact_pointer_pos().filter(|pointer| pointer.y > -500.0) {
        let steps = egui::remap_clamp(pointer.x, travel, 0.0..=(high - low) as f32 / step as f32);
        *value = (low + steps.round() as u32 * step).min(high);
    }
    if response.has_focus() {
        ui.memory_mut(|memory| {
            memory.set_focus_lock_filter(id, EventFilter { horizontal_arrows: true, ..EventFilter::default() })
        });
        let steps = |key| ui.input(|input| input.num_presses(key)) as u32 * step;
        *value = (*value + steps(Key::ArrowRight)).saturating_sub(steps(Key::ArrowLeft)).clamp(low, high);
    }
    let (painter, share) = (ui.painter(), value.saturating_sub(low) as f32 / (high - low).max(1) as f32);
    text_at(painter, rect.left_top() + vec2(4.0, 0.0), Align2::LEFT_TOP, label, SMALL);
    text_at(painter, rect.right_top() - vec2(4.0, 0.0), Align2::RIGHT_TOP, shown, SMALL);
    meter(painter, track, share, palette::WATER);
    let radius = if response.hovered() || response.dragged() { KNOB + 1.5 } else { KNOB };
    painter.circle(
        pos2(egui::lerp(travel, share.min(1.0)), track.center().y),
        radius,
        palette::YELLOW,
        Look::of(ui.ctx()).outline(),
    );
    focus_ring(ui, &response, 10.0);
    if *value != before {
        audio::play_pitched(ui.ctx(), sound::ui::MOVE, 0.8 + share * 0.6);
    }
    *value != before
}

/// Returns whether the value changed.
pub fn toggle(ui: &mut Ui, label: &str, value: &mut bool) -> bool {
    let (look, width) = (Look::of(ui.ctx()), ui.available_width());
    let caption = ui.painter().layout(label.into(), font(ui.ctx(), SMALL), look.ink(), width - 48.0);
    let (id, rect) = ui.allocate_space(vec2(width, caption.size().y.max(TARGET - 2.0)));
    let response = pressable(ui, id, rect, label, Sense::click(), false);
    *value ^= response.clicked();
    let tick_box = Rect::from_center_size(rect.left_center() + vec2(19.0, 0.0), egui::Vec2::splat(30.0));
    let fill = if response.hovered() { palette::YELLOW } else { palette::WHITE };
    ui.painter().rect(tick_box, 8.0, fill, look.outline(), StrokeKind::Inside);
    if *value {
        sprite_in(ui.painter(), art::ui::CHECK, tick_box.translate(vec2(2.0, -2.0)), Color32::WHITE);
    }
    ui.painter().galley(rect.left_center() + vec2(44.0, -caption.size().y / 2.0), caption, look.ink());
    focus_ring(ui, &response, 10.0);
    response.clicked()
}

/// One of several, as buttons side by side that wrap where there is no room. Returns whether the value changed.
pub fn choice<T: Copy + PartialEq>(ui: &mut Ui, value: &mut T, options: &[(T, &str)]) -> bool {
    let (before, gap) = (*value, ui.spacing().item_spacing.x);
    let widest =
        options.iter().map(|(_, label)| Button::new(label).small().natural_width(ui) - 14.0).fold(TARGET, f32::max);
    let fitting = (((ui.available_width() + gap) / (widest + gap)) as usize).max(1);
    for line in options.chunks(options.len().div_ceil(options.len().div_ceil(fitting))) {
        ui.columns(line.len(), |columns| {
            for (&(option, label), column) in line.iter().zip(columns) {
                if Button::new(label).small().selected(option == before).show(column) {
                    *value = option;
                }
            }
        });
    }
    *value != before
}

/// A line of text. Returns whether Enter was pressed in it. With a gamepad, letters to pick appear below.
pub fn text_field(ui: &mut Ui, label: &str, text: &mut String, limit: usize, takes_focus: bool) -> bool {
    let (look, id) = (Look::of(ui.ctx()), Id::unique(label));
    if look.device == Device::Pad {
        letter_board(ui, text, limit, takes_focus);
        return false;
    }
    let frame = Frame::new()
        .fill(palette::WHITE)
        .stroke(look.outline())
        .corner_radius(12)
        .inner_margin(Margin::symmetric(12, 9));
    let hint = egui::RichText::new(label).color(palette::GREY_DARK).font(font(ui.ctx(), BODY + 2.0));
    let edit = TextEdit::singleline(text).id(id).frame(frame).font(font(ui.ctx(), BODY + 2.0)).text_color(look.ink());
    let response: Response = ui.add(edit.hint_text(hint).char_limit(limit).desired_width(f32::INFINITY));
    describe(ui.ctx(), "field", label, response.rect);
    focus_ring(ui, &response, 12.0);
    let entered = response.lost_focus() && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Enter));
    if takes_focus && !ui.is_sizing_pass() && ui.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
        // Selected, so that typing replaces a remembered name.
        let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
        state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
        state.store(ui.ctx(), id);
    }
    if response.changed() {
        audio::play(ui.ctx(), sound::ui::TYPE);
    }
    entered
}

fn letter_board(ui: &mut Ui, text: &mut String, limit: usize, takes_focus: bool) {
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), TARGET));
    ui.painter().rect(line, 12.0, palette::WHITE, Look::of(ui.ctx()).outline(), StrokeKind::Inside);
    text_in(ui.painter(), line.shrink(8.0), Align2::LEFT_CENTER, &format!("{text}_"), BODY + 2.0);
    let keys: Vec<char> = ('A'..='Z').chain('0'..='9').chain(['.', '-', ' ', '<']).collect();
    let (_, board) = ui.allocate_space(vec2(ui.available_width(), 4.0 * 40.0));
    let size = board.size() / vec2(10.0, 4.0);
    for (index, &key) in keys.iter().enumerate() {
        let cell =
            Rect::from_min_size(board.min + size * vec2((index % 10) as f32, (index / 10) as f32), size).shrink(1.5);
        let label = key.to_string();
        let button = if key == '<' { Button::pictured("Delete", art::ui::BACK) } else { Button::new(&label).small() };
        if button.focused_first(takes_focus && index == 0 && text.is_empty()).show_at(ui, cell) {
            match key {
                '<' => _ = text.pop(),
                _ if text.chars().count() >= limit => {}
                _ if text.is_empty() || text.ends_with(' ') => text.push(key),
                _ => text.push(key.to_ascii_lowercase()),
            }
        }
    }
}
