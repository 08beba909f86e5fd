//! Medals on the title page and the results.

use egui::{Align2, Color32, Rect, Ui, emath::easing, vec2};
use recess_api::score_text;
use recess_engine::{
    art,
    gfx::{Camera, Canvas, at, sprite_in, to_vector},
    palette,
    widgets::{BODY, Look, SMALL, font, text_in},
};
use recess_sim::{Board, Medal};

use crate::hud::medal_sprite;

const REVEAL_SECONDS: f32 = 0.5;

pub fn medal_line(ui: &mut Ui) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), 40.0 + font(ui.ctx(), SMALL).size * 1.4)).1
}

/// The three medals with their scores, lit up to the one earned.
pub fn medal_row(ui: &mut Ui, board: &Board, earned: Option<Medal>, caption: Option<String>) {
    let line = medal_line(ui);
    let medals_width = if caption.is_some() { line.width() * 0.68 } else { line.width() };
    for (index, medal) in Medal::ALL.into_iter().enumerate() {
        let cell = Rect::from_min_size(
            line.min + vec2(index as f32 * medals_width / 3.0, 0.0),
            vec2(medals_width / 3.0, line.height()),
        );
        let tint = if Some(medal) <= earned { Color32::WHITE } else { Color32::from_white_alpha(110) };
        sprite_in(ui.painter(), medal_sprite(Some(medal)), cell.with_max_y(cell.top() + 40.0), tint);
        let needed = match board.needed_for(medal) {
            points @ 1_000_000.. => format!("{}M", points as f32 / 1e6),
            points @ 100_000.. => format!("{}k", points / 1000),
            score => score_text(board.unit, score).replace(".00", ""),
        };
        text_in(
            ui.painter(),
            cell.with_min_y(cell.top() + 40.0).expand2(vec2(6.0, 0.0)),
            Align2::CENTER_CENTER,
            &needed,
            SMALL,
        );
    }
    if let Some(caption) = caption {
        text_in(
            ui.painter(),
            line.with_min_x(line.left() + medals_width),
            Align2::CENTER_CENTER,
            &caption.replacen(' ', "\n", 1),
            BODY,
        );
    }
}

/// The medal that a run has earned, and how far off the next is. `standing` compares it with the player's best.
pub fn award(ui: &mut Ui, board: &Board, score: u32, standing: Option<String>, age: f32) {
    let (earned, line) = (board.medal(score), font(ui.ctx(), BODY).size * 1.4);
    let (_, panel) = ui.allocate_space(vec2(ui.available_width(), (3.0 * line).max(84.0)));
    let painter = ui.painter();
    painter.rect_filled(
        panel,
        14.0,
        if earned.is_some() { palette::YELLOW } else { palette::PAPER_SHADE }.gamma_multiply(0.4),
    );
    let (left, words) = panel.split_left_right_at_x(panel.left() + 92.0);
    let age = if Look::of(ui.ctx()).reduced_motion { REVEAL_SECONDS } else { age };
    let mut canvas = Canvas::new(painter, painter.clip_rect(), Camera::default());
    if earned.is_some() {
        let grown = easing::back_out((age / REVEAL_SECONDS).min(1.0));
        for star in 0..7 {
            let way = glam::Vec2::from_angle(star as f32 * std::f32::consts::TAU / 7.0 + age * 0.6);
            let pose = at(to_vector(left.center()) + way * 38.0 * grown).scaled(0.5).turned(age);
            canvas.sprite(art::ui::STAR, pose.tinted(palette::YELLOW));
        }
        let medal = medal_sprite(earned);
        canvas.sprite(medal, at(to_vector(left.center())).sized(72.0 / medal.bounds.height()).scaled(grown));
    } else {
        sprite_in(painter, medal_sprite(Some(Medal::Bronze)), left.shrink(12.0), Color32::from_white_alpha(110));
    }
    drop(canvas);
    let next = Medal::ALL.into_iter().find(|&medal| Some(medal) > earned);
    let lines = [
        earned.map(|medal| format!("You earned {}!", medal.name())),
        standing,
        next.map(|medal| {
            format!("{} short of {}.", score_text(board.unit, board.needed_for(medal).abs_diff(score)), medal.name())
        }),
    ];
    let lines: Vec<String> = lines.into_iter().flatten().collect();
    text_in(painter, words, Align2::LEFT_CENTER, &lines.join("\n"), if words.width() > 240.0 { BODY } else { SMALL });
}
