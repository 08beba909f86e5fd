//! Paper cards: the dialogs and panels that everything else sits on.

use egui::{
    Align, Align2, Area, Color32, Context, Frame, Id, Key, Layout, Margin, Modal, Modifiers, Painter, Rect, ScrollArea,
    Shadow, StrokeKind, Ui, UiBuilder, vec2,
};
use recess_assets::{art, palette, sound};

use super::{Button, Look, cover, heading, paragraph, row};
use crate::{audio, gfx};

const RADIUS: u8 = 20;
/// Room inside the scrolled area for focus rings.
const RING_ROOM: i8 = 6;

/// A phone on its side: wide enough for two columns, and too low for one.
fn is_low(ctx: &Context) -> bool {
    let screen = ctx.content_rect();
    screen.height() < 480.0 && screen.width() >= 600.0
}

#[derive(Clone, Copy)]
pub enum Half {
    First,
    Second,
}

/// The contents of a [`Card::in_halves`]: one half above the other, or side by side on a low screen.
pub fn halves(ui: &mut Ui, mut show: impl FnMut(&mut Ui, Half)) {
    if !is_low(ui.ctx()) {
        return [Half::First, Half::Second].into_iter().for_each(|half| show(ui, half));
    }
    ui.columns(2, |columns| {
        for (column, half) in columns.iter_mut().zip([Half::First, Half::Second]) {
            column.spacing_mut().item_spacing = vec2(5.0, 5.0);
            column.vertical_centered(|ui| show(ui, half));
        }
    });
}

fn shadow() -> Shadow {
    Shadow { offset: [0, 6], blur: 0, spread: 0, color: palette::INK.gamma_multiply(0.28) }
}

/// A bare piece of paper to draw on.
pub fn paper(painter: &Painter, rect: Rect, radius: f32) {
    let look = Look::of(painter.ctx());
    painter.rect_filled(rect.translate(vec2(0.0, 4.0)), radius, shadow().color);
    painter.rect(rect, radius, look.paper(), look.outline(), StrokeKind::Inside);
}

/// Paper at a fixed place beside a game, scrolling if its contents are too long.
pub fn panel<R>(ui: &mut Ui, name: &str, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    backing(ui, name, rect);
    section(ui, name, rect, contents)
}

/// A panel's paper, which keeps presses from the game and from any widget beneath it.
pub fn backing(ui: &Ui, name: &str, rect: Rect) {
    paper(ui.painter(), rect, 16.0);
    cover(ui.ctx(), rect);
    ui.interact(rect, Id::unique(("backing", name)), egui::Sense::CLICK);
}

/// A part of a panel that scrolls by itself.
pub fn section<R>(ui: &mut Ui, name: &str, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let mut inner = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect.shrink(7.0)));
    inner.shrink_clip_rect(rect.shrink(3.0));
    scrolled(&mut inner, rect.height() - 14.0, contents)
}

fn scrolled<R>(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let padded = |ui: &mut Ui| {
        Frame::new()
            .inner_margin(RING_ROOM)
            .show(ui, |ui| ui.with_layout(Layout::top_down(Align::Center), contents).inner)
            .inner
    };
    ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true])
        .show(ui, padded)
        .inner
}

/// A dialog.
#[must_use]
pub struct Card {
    id: Id,
    width: f32,
    anchor: Align2,
    modal: bool,
    top_room: f32,
    compact: bool,
    closable: bool,
    shift: f32,
}

impl Card {
    /// Dims and blocks everything behind it.
    pub fn modal(name: &str) -> Self {
        Self {
            id: Id::unique(name),
            width: 420.0,
            anchor: Align2::CENTER_CENTER,
            modal: true,
            top_room: 0.0,
            compact: false,
            closable: false,
            shift: 0.0,
        }
    }

    /// Leaves the scene bright, and the buttons along the top of the screen in reach.
    pub fn floating(name: &str) -> Self {
        Self { modal: false, top_room: 50.0, ..Self::modal(name) }
    }

    pub fn width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    /// For contents laid out by [`halves`]. On a low screen it is as wide as leaves the menu button clear.
    pub fn in_halves(self, ctx: &Context) -> Self {
        if !is_low(ctx) {
            return self;
        }
        let (screen, corner) = (ctx.content_rect().width(), super::TARGET + 16.0);
        let width = (screen - corner - 8.0).min(720.0);
        let shift = ((screen - width) / 2.0 - corner).min(0.0);
        Self { width: width / Look::of(ctx).text_scale, shift, top_room: 0.0, ..self }
    }

    /// With narrow margins, for a card that shares the screen with a game.
    pub fn compact(self) -> Self {
        Self { compact: true, ..self }
    }

    /// With a cross in its corner that acts as Escape, for a card whose foot may be scrolled out of sight.
    pub fn closable(self) -> Self {
        Self { closable: true, ..self }
    }

    /// To the right of its anchor.
    pub fn shifted(self, shift: f32) -> Self {
        Self { shift, ..self }
    }

    pub fn anchor(self, anchor: Align2) -> Self {
        Self { anchor, ..self }
    }

    pub fn show<R>(self, ctx: &Context, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let look = Look::of(ctx);
        let screen = ctx.content_rect().shrink2(vec2(8.0, 14.0));
        let clear_of_corners = screen.width() > self.width + 140.0 && self.anchor.x() == Align::Center;
        let room = screen.with_min_y(screen.top() + if clear_of_corners { 0.0 } else { self.top_room });
        let margin = if self.compact || room.width() < 420.0 || room.height() < 480.0 { 8 } else { 16 };
        let frame = Frame::new()
            .fill(look.paper())
            .stroke(look.outline())
            .corner_radius(RADIUS)
            .shadow(shadow())
            .inner_margin(Margin::same(margin));
        let inside = vec2((self.width * look.text_scale).min(room.width()), room.height()) - frame.total_margin().sum();
        let body = |ui: &mut Ui| {
            ui.set_width(inside.x);
            let result = scrolled(ui, inside.y, contents);
            let corner = Rect::from_center_size(
                ui.min_rect().right_top() + vec2(f32::from(margin) - 19.0, 13.0 - f32::from(margin)),
                egui::Vec2::splat(super::TARGET),
            );
            if self.closable && Button::pictured("Close", art::ui::CLOSE).focusable(false).show_at(ui, corner) {
                let escape = egui::Event::Key {
                    key: Key::Escape,
                    physical_key: None,
                    pressed: true,
                    repeat: false,
                    modifiers: Modifiers::NONE,
                };
                ui.input_mut(|input| input.events.push(escape));
            }
            let tape = Rect::from_center_size(
                ui.min_rect().center_top() - vec2(0.0, f32::from(margin) + 1.0),
                vec2(84.0, 26.0),
            );
            gfx::icon(&ctx.layer_painter(ui.layer_id()), art::launcher::TAPE, tape, Color32::WHITE, -0.04);
            result
        };
        let offset =
            self.anchor.pos_in_rect(&room) - self.anchor.pos_in_rect(&ctx.content_rect()) + vec2(self.shift, 0.0);
        if self.modal {
            cover(ctx, ctx.viewport_rect());
            let area = Modal::default_area(self.id).anchor(self.anchor, offset);
            return Modal::new(self.id)
                .area(area)
                .frame(frame)
                .backdrop_color(palette::NIGHT_DEEP.gamma_multiply(0.55))
                .show(ctx, body)
                .inner;
        }
        let shown = Area::new(self.id).anchor(self.anchor, offset).show(ctx, |ui| frame.show(ui, body).inner);
        cover(ctx, shown.response.rect);
        shown.inner
    }
}

/// Escape, or the pad's east button. Only the first to ask gets it.
pub fn back_pressed(ctx: &Context) -> bool {
    let pressed = ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
    if pressed {
        audio::play(ctx, sound::ui::BACK);
    }
    pressed
}

/// Asks before something that cannot be undone. `None` until the player answers.
pub fn confirm(ctx: &Context, question: &str, consequence: &str, deed: &str) -> Option<bool> {
    let pressed = Card::modal("confirm").show(ctx, |ui| {
        heading(ui, question);
        paragraph(ui, consequence);
        row(ui, [Button::new("Cancel").focused_first(true), Button::new(deed).dangerous()])
    });
    pressed.map(|index| index == 1).or_else(|| back_pressed(ctx).then_some(false))
}
