//! Text and pictures.

use egui::{
    Align, Align2, Color32, Context, FontId, Label, Painter, Pos2, Rect, Response, RichText, Sense, StrokeKind, Ui,
    text::LayoutJob, vec2,
};
use recess_assets::{Sprite, art, palette};

use super::Look;
use crate::gfx::{icon, sprite_in};

pub const SMALL: f32 = 16.0;
pub const BODY: f32 = 18.0;
pub const HEADING: f32 = 28.0;

/// Large text is already easy to read, so the text size setting grows every size by the same few points.
pub fn font(ctx: &Context, size: f32) -> FontId {
    FontId::proportional(size + (Look::of(ctx).text_scale - 1.0) * SMALL)
}

fn label(ui: &mut Ui, text: &str, size: f32, colour: Color32) -> Response {
    ui.add(Label::new(RichText::new(text).font(font(ui.ctx(), size)).color(colour)).wrap())
}

pub fn heading(ui: &mut Ui, text: &str) {
    label(ui, text, HEADING, Look::of(ui.ctx()).ink());
}

pub fn paragraph(ui: &mut Ui, text: &str) {
    label(ui, text, BODY, Look::of(ui.ctx()).ink());
}

pub fn note(ui: &mut Ui, text: &str) {
    label(ui, text, SMALL, Look::of(ui.ctx()).faint_ink());
}

pub fn problem(ui: &mut Ui, text: &str) {
    label(ui, text, SMALL, palette::RED_DARK);
}

/// Shrinks to fit a narrow card.
pub fn picture(ui: &mut Ui, sprite: Sprite, height: f32) {
    let size = sprite.bounds.size() * (vec2(ui.available_width(), height) / sprite.bounds.size()).min_elem();
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    sprite_in(ui.painter(), sprite, rect, Color32::WHITE);
}

/// One line of ink.
pub fn text_at(painter: &Painter, point: Pos2, anchor: Align2, text: &str, size: f32) -> Rect {
    painter.text(point, anchor, text, font(painter.ctx(), size), Look::of(painter.ctx()).ink())
}

/// Ink that wraps inside `area`, and ends in an ellipsis where it would spill out.
pub fn text_in(painter: &Painter, area: Rect, anchor: Align2, text: &str, size: f32) -> Rect {
    let (font, ink) = (font(painter.ctx(), size), Look::of(painter.ctx()).ink());
    let rows = (area.height() / (font.size * 1.3)).max(1.0) as usize;
    let mut job = LayoutJob::simple(text.into(), font, ink, area.width());
    (job.halign, job.wrap.max_rows, job.wrap.break_anywhere) = (anchor.x(), rows, rows == 1);
    let galley = painter.layout_job(job);
    let rect = anchor.align_size_within_rect(galley.size(), area);
    painter.galley(Align2([anchor.x(), Align::Min]).pos_in_rect(&rect), galley, ink);
    rect
}

/// Ink on something in the scenery: as large as fills `area`, on two lines if it is long.
pub fn text_filling(painter: &Painter, area: Rect, text: &str) {
    let lay_out = |size: f32| {
        let job = LayoutJob::simple(text.into(), FontId::proportional(size), palette::INK, area.width());
        painter.layout_job(LayoutJob { halign: Align::Center, ..job })
    };
    let mut sizes = [0.5, 0.36, 0.26, 0.2].into_iter().map(|share| lay_out((area.height() * share).round().max(4.0)));
    if let Some(galley) = sizes.find(|galley| galley.size().y <= area.height() + 1.0) {
        painter.galley(area.center() - vec2(0.0, galley.size().y / 2.0), galley, palette::INK);
    }
}

/// Room for a part of a long card, which arrows and the gamepad can stop at, and so scroll to.
pub fn reading_stop(ui: &mut Ui, size: egui::Vec2) -> Rect {
    let (id, rect) = ui.allocate_space(size);
    let response = super::pressable(ui, id, rect, "", Sense::focusable_noninteractive(), true);
    super::focus_ring(ui, &response, 10.0);
    rect
}

/// Light text that reads on any scenery.
pub fn outlined_text(painter: &Painter, point: Pos2, anchor: Align2, text: &str, size: f32, colour: Color32) -> Rect {
    let galley = painter.layout_no_wrap(text.into(), font(painter.ctx(), size), Color32::PLACEHOLDER);
    let rect = anchor.anchor_size(point, galley.size());
    let ink = Look::of(painter.ctx()).ink().gamma_multiply((f32::from(colour.a()) / 255.0).powi(3));
    let width = (size / 11.0).clamp(1.6, 4.0);
    for step in 0..10 {
        let offset = egui::Vec2::angled(step as f32 * std::f32::consts::TAU / 10.0) * width;
        painter.galley(rect.min + offset, galley.clone(), ink);
    }
    painter.galley(rect.min, galley, colour);
    rect
}

/// Keys or buttons drawn as caps, in a row that ends at `right_centre`. Returns where it starts.
pub fn keycaps(painter: &Painter, right_centre: Pos2, labels: &[&str]) -> f32 {
    let look = Look::of(painter.ctx());
    let mut right = right_centre.x;
    for &label in labels.iter().rev() {
        let arrow = ["Right", "Down", "Left", "Up"].iter().position(|&way| way == label);
        let galley = painter.layout_no_wrap(label.into(), font(painter.ctx(), SMALL), look.ink());
        let width = if arrow.is_some() { 30.0 } else { (galley.size().x + 16.0).max(30.0) };
        let cap = Rect::from_center_size(Pos2::new(right - width / 2.0, right_centre.y), vec2(width, 30.0));
        painter.rect(cap, 7.0, look.paper(), (2.0, look.ink()), StrokeKind::Inside);
        match arrow {
            Some(turns) => icon(
                painter,
                art::ui::ARROW,
                cap.shrink(6.0),
                Color32::WHITE,
                turns as f32 * std::f32::consts::FRAC_PI_2,
            ),
            None => painter.galley(cap.center() - galley.size() / 2.0, galley, look.ink()),
        }
        right -= width + 5.0;
    }
    right
}
