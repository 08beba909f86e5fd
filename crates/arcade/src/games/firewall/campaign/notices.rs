//! Words over the field: banners, the boss's bar, the stage's tally, first steps and the offer to continue.

use egui::{Align2, Context, Painter, Rect, vec2};
use recess_api::score_text;
use recess_engine::{
    input::{Device, actions},
    palette,
    widgets::{
        self, BODY, Button, Card, HEADING, SMALL, heading, meter, note, outlined_text, paper, paragraph, row, text_at,
        text_in,
    },
};
use recess_rules::firewall::{
    Campaign,
    campaign::{Act, EnemyKind, Stance, Tally},
};
use recess_sim::{TICKS_PER_SECOND, Unit, seconds};

use crate::{
    env::Env,
    games::firewall::{FIREWALL, FOCUS, SWITCH},
    hud,
};

pub fn draw_on_field(painter: &Painter, field: Rect, game: &Campaign) {
    if let Some(boss) = game.boss.as_ref().filter(|boss| !matches!(boss.stance, Stance::Dying | Stance::Fleeing)) {
        let bar = Rect::from_min_size(field.min + vec2(10.0, 30.0), vec2(field.width() - 20.0, 13.0));
        let phase = format!("{} ({} of {})", boss.phase().name, boss.phase_index + 1, boss.fight().phases.len());
        let name = if field.width() > 500.0 { format!("{}: {phase}", boss.kind.name()) } else { phase };
        outlined_text(painter, bar.left_top() - vec2(0.0, 3.0), Align2::LEFT_BOTTOM, &name, SMALL, palette::WHITE);
        outlined_text(
            painter,
            bar.right_top() - vec2(0.0, 3.0),
            Align2::RIGHT_BOTTOM,
            &format!("{} s", boss.ticks_left().div_ceil(TICKS_PER_SECOND)),
            SMALL,
            palette::YELLOW,
        );
        meter(painter, bar, boss.health_share(), palette::RED);
    }
    if let Some(banner) = game.banner() {
        let slide = ((0.1 - banner.progress).max(0.0) - (banner.progress - 0.9).max(0.0)) * 10.0;
        let band = Rect::from_center_size(
            field.lerp_inside(vec2(0.5 + slide * slide.abs(), 0.42)),
            vec2(field.width().min(460.0) - 20.0, 112.0),
        );
        paper(painter, band, 16.0);
        let colour = if banner.alarm { palette::RED } else { palette::WATER };
        outlined_text(
            painter,
            band.center_top() + vec2(0.0, 28.0),
            Align2::CENTER_CENTER,
            banner.title,
            HEADING,
            colour,
        );
        text_in(painter, band.shrink(8.0).with_min_y(band.top() + 50.0), Align2::CENTER_CENTER, banner.line, SMALL);
    }
    if game.act == Act::Tally && game.outcome.is_none() {
        draw_tally(painter, field, &game.score.tally, game.act_age / 25);
    }
}

fn draw_tally(painter: &Painter, field: Rect, tally: &Tally, lines_shown: u32) {
    let lines = [
        ("Stage bonus".into(), tally.clear_bonus),
        (format!("{}% destroyed", tally.percent_destroyed()), tally.destruction_bonus),
        (format!("Hits taken: {}", tally.hits), tally.untouched_bonus),
        ("Reserves".into(), tally.reserve_bonus),
    ];
    let count = if tally.reserve_bonus > 0 { 4 } else { 3 };
    let card = Rect::from_center_size(
        field.lerp_inside(vec2(0.5, 0.4)),
        vec2(field.width().min(400.0) - 20.0, 72.0 + 32.0 * count as f32),
    );
    paper(painter, card, 16.0);
    text_at(painter, card.center_top() + vec2(0.0, 32.0), Align2::CENTER_CENTER, "Stage clear!", HEADING);
    for (index, (label, points)) in lines.into_iter().take(count.min(lines_shown as usize)).enumerate() {
        let line =
            Rect::from_min_size(card.min + vec2(16.0, 58.0 + index as f32 * 32.0), vec2(card.width() - 32.0, 32.0));
        text_at(painter, line.left_center(), Align2::LEFT_CENTER, &label, SMALL);
        text_at(
            painter,
            line.right_center(),
            Align2::RIGHT_CENTER,
            &format!("+{}", score_text(Unit::Points, points)),
            BODY,
        );
    }
}

/// The controls: always, under the stats, where there is room, and otherwise one at a time as a run begins.
pub fn teach(painter: &Painter, env: &Env, field: Rect, stats: Rect, game: &Campaign) {
    let deeds = [(&actions::ACT, "Fire"), (&FIREWALL, "Firewall"), (&SWITCH, "Weapon"), (&FOCUS, "Focus")];
    let deeds = &deeds[usize::from(env.settings.autofire)..];
    let card = Rect::from_min_size(
        stats.left_bottom() + vec2(0.0, 14.0),
        vec2(stats.width(), deeds.len() as f32 * 36.0 + 16.0),
    );
    let is_touch = env.input.device == Device::Touch;
    if !is_touch && stats.right() <= field.left() && painter.clip_rect().contains_rect(card) {
        paper(painter, card, 12.0);
        for (index, (action, deed)) in deeds.iter().enumerate() {
            let line =
                Rect::from_min_size(card.min + vec2(12.0, 8.0 + index as f32 * 36.0), vec2(card.width() - 24.0, 36.0));
            let left = widgets::keycaps(painter, line.right_center(), &[env.input.prompt(action)]);
            text_in(painter, line.with_max_x(left), Align2::LEFT_CENTER, deed, SMALL);
        }
    }
    let button = |action, name: &'static str| if is_touch { name } else { env.input.prompt(action) };
    let is_new = !env.scores.history.has_played::<Campaign>();
    let has_cookie = game.enemies.iter().any(|enemy| enemy.kind == EnemyKind::Cookie && enemy.position.y > 0.0);
    let advice = match game.now / seconds(4) {
        0 if is_touch => "Drag anywhere to fly.".into(),
        0 => format!("{} to fly.", env.input.movement_prompt()),
        _ if !is_new || game.settings.practice.is_some() => return,
        1 => format!("Press {} to burn every bullet.", button(&FIREWALL, "Firewall")),
        3 => format!("{} shows your plane's one weak spot.", button(&FOCUS, "Focus")),
        5 => format!("{} switches between straight and spread.", button(&SWITCH, "Weapon")),
        7 => "Quick kills build a chain, for more points.".into(),
        9 => "Skim past bullets to graze them, for points.".into(),
        ..15 if has_cookie => "Shoot the flying cookie, and catch its gift.".into(),
        _ => return,
    };
    let screen = painter.clip_rect();
    let beside = screen.with_min_x(field.right()).with_max_x(screen.right() - if is_touch { 76.0 } else { 0.0 });
    if screen.bottom() > field.bottom() + 140.0 {
        hud::hint(painter, field.center_bottom() + vec2(0.0, 36.0), &advice);
    } else if beside.width() > 170.0 {
        hud::hint(&painter.with_clip_rect(beside), beside.lerp_inside(vec2(0.5, 0.7)), &advice);
    } else if stats.right() <= field.left() {
        let below = screen.with_max_x(field.left());
        hud::hint(&painter.with_clip_rect(below), below.center_bottom(), &advice);
    } else {
        // As far as can be from the bullets that are about to matter.
        hud::hint(painter, field.center_top() + vec2(0.0, 40.0), &advice);
    }
}

/// `Some(true)` to continue.
pub fn offer_continue(ctx: &Context, game: &Campaign) -> Option<bool> {
    Card::floating("continue").show(ctx, |ui| {
        let seconds_left = game.continue_offer.unwrap_or(0).div_ceil(TICKS_PER_SECOND);
        heading(ui, "Continue?");
        paragraph(ui, &format!("{} continues left. Choose within {seconds_left} s.", game.continues_left()));
        if game.is_ranked_part() && game.settings.practice.is_none() {
            note(ui, "The scoreboard takes your score as it is now. Points after a continue are just for fun.");
        }
        row(ui, [Button::new("Continue").primary(), Button::new("Give up")]).map(|pressed| pressed == 0)
    })
}
