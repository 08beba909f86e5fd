//! The school desk, with a living card for each game.

use egui::{Align2, Color32, Id, Rect, Sense, StrokeKind, Ui, pos2, vec2};
use recess_engine::{
    Sound, art,
    gfx::{self, Camera, Canvas, at, noise, sprite_in, to_vector},
    palette, sound,
    widgets::{Button, Look, SMALL, TARGET, focus_ring, font, paper, pressable, text_in},
};

use crate::{
    cabinet::{Cabinet, LauncherCard, Screen},
    env::Env,
    games::CABINETS,
    hud::medal_sprite,
    shell::Overlay,
};

pub struct Launcher {
    cards: Vec<LauncherCard>,
    /// The card that has the focus at first: the game just left.
    first: usize,
    /// As it was when the cards were made: another window may save something that they should show.
    arrivals: u32,
}

impl Launcher {
    pub fn new(env: &mut Env, came_from: Option<&Cabinet>) -> Self {
        let first = CABINETS.iter().position(|cabinet| came_from.is_some_and(|other| other.name == cabinet.name));
        Self {
            cards: CABINETS.iter().map(|cabinet| (cabinet.card)(env)).collect(),
            first: first.unwrap_or(0),
            arrivals: env.saves.arrivals(),
        }
    }
}

impl Screen for Launcher {
    fn frame(&mut self, ui: &mut Ui, env: &mut Env, paused: bool) {
        if self.arrivals != env.saves.arrivals() {
            *self = Self::new(env, Some(CABINETS[self.first]));
        }
        let cells = grid(ui.ctx().content_rect(), CABINETS.len() + 1);
        draw_desk(ui, cells.iter().fold(Rect::NOTHING, |all, cell| all.union(*cell)), cells[0]);
        let seconds = env.ambient_seconds(paused);
        for (index, (cabinet, card)) in CABINETS.iter().zip(&mut self.cards).enumerate() {
            let has_challenge = env.scores.unplayed_challenge(cabinet.name);
            let look = CardLook { cabinet, takes_focus: index == self.first, has_challenge, seconds };
            if show_card(ui, cells[index + 1], card, &look) {
                env.go(cabinet.name);
            }
        }
        show_masthead(ui, cells[0], env);
    }

    fn music(&self) -> Option<Sound> {
        Some(sound::launcher::MUSIC)
    }

    fn hides_buttons(&self) -> bool {
        true
    }
}

/// Equal cells, in however many columns make them largest.
fn grid(screen: Rect, count: usize) -> Vec<Rect> {
    let gap = (screen.size().min_elem() * 0.036).clamp(10.0, 28.0);
    let room =
        screen.shrink2(vec2(gap.max((screen.width() - 1100.0) / 2.0), gap * 1.2)).size() + egui::Vec2::splat(gap);
    let cell_for = |columns: usize| {
        let cell = room / vec2(columns as f32, count.div_ceil(columns) as f32);
        vec2(cell.x.min(cell.y * 1.5), cell.y.min(cell.x * 1.4))
    };
    let columns = (1..=count).max_by(|&a, &b| cell_for(a).min_elem().total_cmp(&cell_for(b).min_elem())).unwrap_or(1);
    let cell = cell_for(columns);
    let corner = screen.center() - cell * vec2(columns as f32, count.div_ceil(columns) as f32) / 2.0;
    let place = |index: usize| {
        Rect::from_min_size(corner + cell * vec2((index % columns) as f32, (index / columns) as f32), cell)
            .shrink(gap / 2.0)
    };
    (0..count).map(place).collect()
}

fn draw_desk(ui: &Ui, cards: Rect, masthead: Rect) {
    use art::launcher::*;
    let screen = ui.ctx().viewport_rect();
    let mut canvas = Canvas::new(ui.painter(), screen, Camera::default());
    canvas.tile(DESK, screen, glam::Vec2::ZERO, Color32::WHITE);
    let size = (cards.width() / 1100.0).clamp(0.55, 1.0);
    let props = [
        (PENCIL, cards.left_center() + vec2(-44.0, 130.0), -1.35),
        (APPLE, cards.left_top() + vec2(-30.0, 34.0), 0.1),
        (ERASER, cards.left_center() + vec2(-46.0, -70.0), 0.5),
        (RULER, cards.right_center() + vec2(46.0, -120.0), 1.45),
        (CRAYON[0], cards.right_center() + vec2(42.0, 120.0), -0.9),
        (CRAYON[1], cards.right_center() + vec2(56.0, 170.0), -0.6),
        (DOODLE, cards.right_bottom() + vec2(22.0, -16.0), 0.3),
        (PLANE, cards.left_bottom() + vec2(-16.0, 4.0), -0.3),
        (PAPERCLIP, masthead.right_top() + vec2(-16.0, 14.0), 0.6),
    ];
    for (sprite, place, angle) in props {
        canvas.sprite(sprite, at(to_vector(place)).turned(angle).sized(size));
    }
}

fn show_masthead(ui: &mut Ui, cell: Rect, env: &mut Env) {
    let width = cell.width().min(300.0);
    let lettering = vec2(cell.width(), (cell.width() / 3.0).min(cell.height() - 2.0 * TARGET - 14.0));
    let gap = ((cell.height() - lettering.y - 2.0 * TARGET) / 2.0).min(14.0);
    let top = cell.center().y - (lettering.y + 2.0 * (TARGET + gap)) / 2.0;
    sprite_in(
        ui.painter(),
        art::launcher::TITLE,
        Rect::from_min_size(pos2(cell.left(), top), lettering),
        Color32::WHITE,
    );
    let line = |index: f32| {
        Rect::from_min_size(
            pos2(cell.center().x - width / 2.0, top + lettering.y + gap + index * (TARGET + gap.min(10.0))),
            vec2(width, TARGET),
        )
    };
    if Button::new(env.profiles.name(env.profile))
        .id(Id::unique("player"))
        .small()
        .icon(art::ui::PERSON)
        .show_at(ui, line(0.0))
    {
        env.open(Overlay::players());
    }
    if Button::new("Settings").small().icon(art::ui::SETTINGS).show_at(ui, line(1.0)) {
        env.open(Overlay::settings());
    }
}

struct CardLook {
    cabinet: &'static Cabinet,
    takes_focus: bool,
    has_challenge: bool,
    seconds: f32,
}

fn show_card(
    ui: &Ui,
    cell: Rect,
    card: &mut LauncherCard,
    &CardLook { cabinet, takes_focus, has_challenge, seconds }: &CardLook,
) -> bool {
    let (id, painter, look) = (Id::unique(cabinet.name), ui.painter(), Look::of(ui.ctx()));
    let mut response = pressable(ui, id, cell, cabinet.title, Sense::click(), takes_focus);
    let raised =
        (response.hovered() || response.has_focus() && look.shows_focus()) && !response.is_pointer_button_down_on();
    let lift = ui.ctx().animate_bool_with_time(id, raised, 0.12);
    let rect = cell.translate(vec2(0.0, -6.0 * lift));
    painter.rect_filled(cell.translate(vec2(2.0, 5.0)), 14.0, palette::INK.gamma_multiply(0.2 * lift));
    paper(painter, rect, 14.0);

    let roomy = rect.width() > 250.0;
    let lettering_height = (rect.width() * 0.22).min(rect.height() * 0.26).max(38.0);
    let text_lines = if roomy || rect.height() < 180.0 { 1.0 } else { 2.0 };
    let foot = font(ui.ctx(), SMALL).size * 1.36 * text_lines + if roomy { 20.0 } else { 10.0 };
    let window = rect.shrink(if roomy { 12.0 } else { 8.0 }).with_max_y(rect.bottom() - foot - lettering_height * 0.4);
    card.preview.show(&painter.with_clip_rect(window), window, seconds);
    painter.rect_stroke(window, 4.0, look.outline(), StrokeKind::Outside);
    let lettering = Rect::from_center_size(
        window.center_bottom() - vec2(0.0, lettering_height * 0.06),
        vec2(window.width() - 8.0, lettering_height),
    );
    gfx::icon(painter, cabinet.lettering, lettering, Color32::WHITE, -0.05 * lift);
    text_in(
        painter,
        rect.shrink2(vec2(8.0, 4.0)).with_min_y(rect.bottom() - foot),
        Align2::CENTER_CENTER,
        &card.status,
        SMALL,
    );

    let medal_size = if roomy { vec2(34.0, 44.0) } else { vec2(22.0, 29.0) };
    for (index, medal) in card.medals.iter().flatten().enumerate() {
        let corner = window.right_top() + vec2(-(index as f32 + 1.0) * (medal_size.x + 1.0) - 2.0, -3.0);
        sprite_in(painter, medal_sprite(Some(*medal)), Rect::from_min_size(corner, medal_size), Color32::WHITE);
    }
    let sticker = card.can_continue.then_some("Continue").or(has_challenge.then_some("New daily"));
    if let Some(words) = sticker {
        let galley = painter.layout_no_wrap(words.into(), font(ui.ctx(), SMALL), look.ink());
        let label = Rect::from_min_size(window.left_top() + vec2(-4.0, 8.0), galley.size() + vec2(16.0, 6.0));
        painter.rect(
            label,
            8.0,
            if card.can_continue { palette::YELLOW } else { palette::PINK },
            (2.0, look.ink()),
            StrokeKind::Inside,
        );
        painter.galley(label.min + vec2(8.0, 3.0), galley, look.ink());
    }
    let tape = Rect::from_center_size(rect.center_top(), vec2(rect.width() * 0.24, 26.0));
    gfx::icon(painter, art::launcher::TAPE, tape, Color32::WHITE, noise(cabinet.title.len() as u32, 3) * 0.2 - 0.1);
    response.rect = rect;
    focus_ring(ui, &response, 14.0);
    response.clicked()
}
