//! Buttons.

use std::sync::Arc;

use egui::{
    Align, Color32, CursorIcon, Galley, Id, Painter, Rect, Response, Sense, StrokeKind, Ui, pos2, text::LayoutJob, vec2,
};
use recess_assets::{Sprite, palette, sound};

use super::{BODY, Look, SMALL, cover, describe, font};
use crate::{audio, gfx::sprite_in};

/// The least that a finger can hit.
pub const TARGET: f32 = 46.0;
const LIP: f32 = 4.0;
const ICON: f32 = 26.0;
const RADIUS: f32 = 13.0;

#[must_use]
pub struct Button<'a> {
    label: &'a str,
    id: Option<Id>,
    icon: Option<Sprite>,
    shows_label: bool,
    fill: Color32,
    size: f32,
    enabled: bool,
    selected: bool,
    takes_focus: bool,
    focusable: bool,
}

impl<'a> Button<'a> {
    pub fn new(label: &'a str) -> Self {
        Self {
            label,
            id: None,
            icon: None,
            shows_label: true,
            fill: palette::WHITE,
            size: BODY,
            enabled: true,
            selected: false,
            takes_focus: false,
            focusable: true,
        }
    }

    /// Only the icon is drawn; the label names it.
    pub fn pictured(label: &'a str, icon: Sprite) -> Self {
        Self::blank(label).icon(icon)
    }

    /// Nothing is drawn on it, so that the caller can; the label names it.
    pub fn blank(label: &'a str) -> Self {
        Self { shows_label: false, ..Self::new(label) }
    }

    pub fn icon(self, icon: Sprite) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Needed only where two buttons on a card share a label, or a label changes.
    pub fn id(self, id: Id) -> Self {
        Self { id: Some(id), ..self }
    }

    /// The thing to press next: it stands out, and has the focus unless something else does.
    pub fn primary(self) -> Self {
        Self { fill: palette::YELLOW, ..self.focused_first(true) }
    }

    pub fn focused_first(self, takes_focus: bool) -> Self {
        Self { takes_focus, ..self }
    }

    pub fn dangerous(self) -> Self {
        Self { fill: palette::PINK, ..self }
    }

    /// Looks unavailable, but can be pressed to hear why.
    pub fn muted(self, muted: bool) -> Self {
        Self { fill: if muted { palette::GREY.lerp_to_gamma(palette::WHITE, 0.45) } else { self.fill }, ..self }
    }

    pub fn small(self) -> Self {
        Self { size: SMALL, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn selected(self, selected: bool) -> Self {
        Self { selected, ..self }
    }

    /// For a button shown during play, when arrows and Space belong to the game.
    pub fn focusable(self, focusable: bool) -> Self {
        Self { focusable, ..self }
    }

    /// As wide as the room allows. Returns whether it was pressed.
    pub fn show(self, ui: &mut Ui) -> bool {
        let width = ui.available_width();
        let height =
            self.caption(ui.painter(), width).map_or(0.0, |(caption, _)| caption.size().y + 18.0).max(TARGET + 2.0);
        let (_, rect) = ui.allocate_space(vec2(width, height));
        self.show_at(ui, rect)
    }

    /// The width that keeps the label on one line.
    pub fn natural_width(&self, ui: &Ui) -> f32 {
        self.caption(ui.painter(), f32::INFINITY)
            .map_or(TARGET, |(caption, icon_room)| (caption.size().x + icon_room + 28.0).max(TARGET))
    }

    /// For wrapping rows.
    pub fn show_compact(self, ui: &mut Ui) -> bool {
        let (id, rect) = ui.allocate_space(vec2(self.natural_width(ui).min(ui.max_rect().width()), TARGET));
        let id = self.id.unwrap_or(id);
        self.id(id).show_at(ui, rect)
    }

    pub fn show_at(self, ui: &Ui, rect: Rect) -> bool {
        self.respond_at(ui, rect).clicked()
    }

    pub fn respond_at(self, ui: &Ui, rect: Rect) -> Response {
        let (look, painter) = (Look::of(ui.ctx()), ui.painter());
        // By label, not by place, so that the focus stays put when a card's contents change above it.
        let id = self.id.unwrap_or_else(|| ui.layer_id().id.with(self.label));
        let sense = match (self.enabled, self.focusable) {
            (false, _) => Sense::hover(),
            (true, false) => Sense::CLICK,
            (true, true) => Sense::click(),
        };
        let response = pressable(ui, id, rect, self.label, sense, self.takes_focus);
        let sunk = self.selected || !self.enabled || response.is_pointer_button_down_on();
        let fill = match (self.enabled, self.selected) {
            (false, _) => palette::PAPER_SHADE,
            (true, true) => palette::LEAF_LIGHT,
            (true, false) if response.hovered() => self
                .fill
                .lerp_to_gamma(if self.fill == palette::WHITE { palette::YELLOW } else { palette::WHITE }, 0.35),
            (true, false) => self.fill,
        };
        let ink = if self.enabled { look.ink() } else { palette::WOOD_DARK.lerp_to_gamma(palette::INK, 0.3) };
        let drop = ui.ctx().animate_bool_with_time(id, sunk, 0.05) * (LIP - 1.0);
        let body = rect.with_min_y(rect.top() + drop);
        let face = body.with_max_y(rect.bottom() - LIP - 2.0 + drop);
        painter.rect_filled(body, RADIUS, fill.lerp_to_gamma(palette::WOOD_DARK, 0.38));
        painter.rect_filled(face, RADIUS - 1.0, fill);
        painter.rect_stroke(body, RADIUS, (look.outline().width, ink), StrokeKind::Inside);
        self.paint_contents(painter, face.translate(vec2(0.0, 1.0)), ink);
        focus_ring(ui, &response, RADIUS);
        response
    }

    fn paint_contents(&self, painter: &Painter, face: Rect, ink: Color32) {
        let tint = if self.enabled { Color32::WHITE } else { Color32::from_white_alpha(130) };
        let Some((caption, icon_room)) = self.caption(painter, face.width()) else {
            return self.icon.into_iter().for_each(|icon| sprite_in(painter, icon, face.shrink(6.0), tint));
        };
        let left = face.center().x - (caption.size().x + icon_room) / 2.0;
        if let Some(icon) = self.icon.filter(|_| icon_room > 0.0) {
            sprite_in(
                painter,
                icon,
                Rect::from_center_size(pos2(left + ICON / 2.0, face.center().y), egui::Vec2::splat(ICON)),
                tint,
            );
        }
        painter.galley(pos2(face.center().x + icon_room / 2.0, face.center().y - caption.size().y / 2.0), caption, ink);
    }

    /// The label, and the room taken by the icon, which is the first thing to go when the button is narrow.
    fn caption(&self, painter: &Painter, width: f32) -> Option<(Arc<Galley>, f32)> {
        self.shows_label.then(|| {
            let job = LayoutJob::simple(
                self.label.into(),
                font(painter.ctx(), self.size),
                Color32::PLACEHOLDER,
                width - 12.0,
            );
            let caption = painter.layout_job(LayoutJob { halign: Align::Center, ..job });
            let fits = self.icon.is_some() && caption.size().x + ICON + 24.0 <= width;
            (caption, if fits { ICON + 7.0 } else { 0.0 })
        })
    }
}

/// What everything pressable shares: focus, sounds, the hand cursor, and keeping the press from the game.
pub fn pressable(ui: &Ui, id: Id, rect: Rect, label: &str, sense: Sense, takes_focus: bool) -> Response {
    let ctx = ui.ctx();
    let response = ui.interact(rect, id, sense);
    cover(ctx, rect.intersect(ui.clip_rect()));
    if !ui.is_sizing_pass() && ctx.memory(|memory| memory.allows_interaction(ui.layer_id())) {
        describe(ctx, if sense.senses_click() { "button" } else { "disabled" }, label, rect);
        if takes_focus && sense.is_focusable() && response.enabled() && ctx.memory(|memory| memory.focused().is_none())
        {
            response.request_focus();
        } else if response.gained_focus() && Look::of(ctx).shows_focus() {
            response.scroll_to_me(None);
            audio::play(ctx, sound::ui::MOVE);
        }
    }
    if response.clicked() {
        audio::play(ctx, sound::ui::CLICK);
    }
    if sense.senses_click() { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
}

pub fn focus_ring(ui: &Ui, response: &Response, radius: f32) {
    if response.has_focus() && Look::of(ui.ctx()).shows_focus() {
        let painter = ui.painter();
        painter.rect_stroke(response.rect, radius, (2.0, palette::WHITE), StrokeKind::Outside);
        painter.rect_stroke(response.rect.expand(1.5), radius + 1.5, (3.5, palette::BLUE), StrokeKind::Outside);
    }
}

/// Buttons of equal width side by side, or stacked where they would not fit. Returns which was pressed.
pub fn row<const COUNT: usize>(ui: &mut Ui, buttons: [Button; COUNT]) -> Option<usize> {
    let share = (ui.available_width() + ui.spacing().item_spacing.x) / COUNT as f32 - ui.spacing().item_spacing.x;
    let cramped = buttons.iter().any(|button| {
        button.caption(ui.painter(), f32::INFINITY).is_some_and(|(caption, _)| caption.size().x + 14.0 > share)
    });
    let pressed = |(index, was): (usize, bool)| was.then_some(index);
    if cramped {
        return buttons.map(|button| button.show(ui)).into_iter().enumerate().find_map(pressed);
    }
    let shown: Vec<bool> = ui.columns(COUNT, |columns| {
        buttons.into_iter().zip(columns).map(|(button, column)| button.show(column)).collect()
    });
    shown.into_iter().enumerate().find_map(pressed)
}
