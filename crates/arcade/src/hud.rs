//! Pieces that every game's heads-up display is made of.

use egui::{Align2, Color32, Painter, Pos2, Rect, vec2};
use recess_engine::{
    Sprite, art,
    gfx::sprite_in,
    input::{Contact, Input},
    palette,
    widgets::{BODY, Look, SMALL, TARGET, describe, font, meter, outlined_text, paper},
};
use recess_sim::{Medal, TICKS_PER_SECOND, Ticks};

pub const MARGIN: f32 = 8.0;
/// The strip along the top that holds the menu button, and whatever a game puts beside it.
pub const BAR: f32 = TARGET + 2.0 * MARGIN;

pub fn medal_sprite(medal: Option<Medal>) -> Sprite {
    match medal {
        None => art::ui::MEDAL_NONE,
        Some(Medal::Bronze) => art::ui::MEDAL_BRONZE,
        Some(Medal::Silver) => art::ui::MEDAL_SILVER,
        Some(Medal::Gold) => art::ui::MEDAL_GOLD,
    }
}

/// `2:05`.
pub fn minutes_text(ticks: Ticks) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Paper labels in a row from the top left corner.
pub struct Chips<'a> {
    painter: &'a Painter,
    screen: Rect,
    next: Pos2,
}

impl<'a> Chips<'a> {
    pub fn new(painter: &'a Painter, screen: Rect) -> Self {
        Self { painter, screen, next: screen.min + vec2(MARGIN, MARGIN) }
    }

    pub fn add(&mut self, icon: Option<Sprite>, text: &str) -> Rect {
        self.add_in(icon, text, Look::of(self.painter.ctx()).ink())
    }

    pub fn add_in(&mut self, icon: Option<Sprite>, text: &str, ink: Color32) -> Rect {
        let font = font(self.painter.ctx(), 23.0);
        let icon_room = if icon.is_some() { 34.0 } else { 0.0 };
        let galley = self.painter.layout_no_wrap(text.into(), font, ink);
        let rect = Rect::from_min_size(self.next, vec2(galley.size().x + icon_room + 22.0, TARGET - 2.0));
        paper(self.painter, rect, 14.0);
        if let Some(icon) = icon {
            sprite_in(
                self.painter,
                icon,
                Rect::from_center_size(rect.left_center() + vec2(24.0, 0.0), vec2(32.0, 32.0)),
                Color32::WHITE,
            );
        }
        self.painter.galley(rect.left_center() + vec2(11.0 + icon_room, -galley.size().y / 2.0), galley, ink);
        self.next.x = rect.right() + 6.0;
        rect
    }

    /// Goes on below, if less than `width` is left in the row. Returns the room for what comes next.
    pub fn make_room(&mut self, width: f32) -> Rect {
        let mut right = self.screen.right() - BAR;
        if right - self.next.x < width {
            (self.next, right) =
                (egui::pos2(self.screen.left() + MARGIN, self.next.y + BAR), self.screen.right() - MARGIN);
        }
        Rect::from_min_max(self.next, egui::pos2(right, self.next.y + TARGET - 2.0))
    }

    /// A line of advice in what is left of the top bar, or along the foot where that would hide `keep_clear`.
    pub fn advise(mut self, text: &str, keep_clear: Rect) {
        let room = self.make_room(400.0);
        slip(self.painter, text, room.width(), |size| {
            let left = (self.screen.center().x - size.x / 2.0).min(room.right() - size.x).max(room.left());
            let usual = Rect::from_min_size(egui::pos2(left, room.top()), size);
            if usual.intersects(keep_clear) {
                Align2::CENTER_BOTTOM.align_size_within_rect(size, self.screen.shrink(MARGIN))
            } else {
                usual
            }
        });
    }
}

/// A bar along the foot of a chip.
pub fn chip_meter(painter: &Painter, chip: Rect, share: f32, colour: Color32) {
    meter(painter, Rect::from_center_size(chip.center_bottom(), vec2(chip.width() - 10.0, 10.0)), share, colour);
}

/// A line of advice on a slip of paper, centred on `point` unless that would cut off its foot.
pub fn hint(painter: &Painter, point: Pos2, text: &str) {
    let room = painter.clip_rect().shrink(10.0);
    slip(painter, text, room.width(), |size| {
        Rect::from_center_size(egui::pos2(point.x, point.y.min(room.bottom() - size.y / 2.0)), size)
    });
}

fn slip(painter: &Painter, text: &str, widest: f32, place: impl FnOnce(egui::Vec2) -> Rect) {
    let (ctx, room) = (painter.ctx(), widest.min(800.0) - 28.0);
    let ink = Look::of(ctx).ink();
    let job = egui::text::LayoutJob {
        halign: egui::Align::Center,
        ..egui::text::LayoutJob::simple(text.into(), font(ctx, BODY), ink, room)
    };
    let galley = painter.layout_job(job);
    let rect = place(galley.size() + vec2(28.0, 14.0));
    paper(painter, rect, 14.0);
    painter.galley(rect.center_top() + vec2(0.0, 7.0), galley, ink);
}

/// A round button for a thumb. It is not a widget, because it must work while another finger is steering.
#[derive(Clone, Copy, Default)]
pub struct TouchButton {
    pub centre: Pos2,
    pub radius: f32,
}

impl TouchButton {
    pub fn is_hit_by(&self, contact: &Contact) -> bool {
        contact.is_finger() && contact.start.distance(self.centre) < self.radius + 5.0
    }

    pub fn show(&self, painter: &Painter, input: &Input, label: &str, icon: Sprite, is_latched: bool) {
        let is_down = is_latched || input.contacts.down.iter().any(|contact| self.is_hit_by(contact));
        let (fill, rect) = (
            if is_down { palette::YELLOW } else { palette::PAPER.gamma_multiply(0.8) },
            Rect::from_center_size(self.centre, egui::Vec2::splat(self.radius * 2.0)),
        );
        painter.circle(self.centre, self.radius, fill, Look::of(painter.ctx()).outline());
        sprite_in(painter, icon, rect.shrink(self.radius * 0.38), Color32::WHITE);
        outlined_text(painter, rect.center_bottom(), Align2::CENTER_CENTER, label, SMALL, palette::WHITE);
        describe(painter.ctx(), "button", label, rect);
    }
}
