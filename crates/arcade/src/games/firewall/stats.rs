//! The stats bar: a column beside the field where there is room, and otherwise a strip above it.

use egui::{Align2, Color32, Painter, Rect, vec2};
use recess_engine::{
    Sprite,
    art::{self, firewall as sprites},
    gfx::sprite_in,
    palette,
    widgets::{self, BODY, SMALL, TARGET, font, paper, text_at, text_in},
};
use recess_rules::firewall::{Ship, Weapon, tuning::MAX_LEVEL};

use crate::hud::{BAR, MARGIN};

/// The least room beside the field in which the column fits.
pub const SIDE_ROOM: f32 = 150.0;

pub struct Stat {
    pub icon: Sprite,
    pub label: &'static str,
    pub value: String,
    pub gauge: Gauge,
}

/// What the column shows at a glance.
pub enum Gauge {
    None,
    /// In place of the value: this many icons, of which so many are lit.
    Icons {
        lit: u8,
        all: u8,
    },
    Bar(f32),
    /// A bar, over a thin line for the share of time left to add to it.
    TimedBar {
        share: f32,
        time_left: f32,
    },
}

impl Stat {
    pub fn new(icon: Sprite, label: &'static str, value: impl ToString) -> Self {
        Self { icon, label, value: value.to_string(), gauge: Gauge::None }
    }

    pub fn with(self, gauge: Gauge) -> Self {
        Self { gauge, ..self }
    }
}

pub fn of_ship(ship: &Ship) -> [Stat; 4] {
    let weapon = if ship.weapon == Weapon::Straight { sprites::WEAPON_STRAIGHT } else { sprites::WEAPON_SPREAD };
    [
        Stat::new(sprites::UPGRADE, "Level", ship.level).with(Gauge::Bar(f32::from(ship.level) / f32::from(MAX_LEVEL))),
        Stat::new(weapon, "Weapon", ship.weapon.name()),
        Stat::new(sprites::FIREWALL, "Firewalls", ship.firewalls)
            .with(Gauge::Icons { lit: ship.firewalls, all: ship.firewalls.max(1) }),
        Stat::new(art::ui::HEART, "Health", format!("{}/{}", ship.health, ship.max_health()))
            .with(Gauge::Icons { lit: ship.health, all: ship.max_health() }),
    ]
}

/// Returns where it is.
pub fn show(painter: &Painter, screen: Rect, field: Rect, stats: &[Stat]) -> Rect {
    let (side_room, line) = (field.left() - screen.left(), font(painter.ctx(), SMALL).size * 1.3);
    let is_column = side_room >= SIDE_ROOM;
    let (rect, columns) = if is_column {
        let (width, height) = (
            (side_room - 2.0 * MARGIN).min(340.0),
            (stats.len() as f32 * (line + 12.0) + 16.0).min(screen.height() - 2.0 * MARGIN),
        );
        (Rect::from_min_size(egui::pos2(field.left() - MARGIN - width, screen.top() + MARGIN), vec2(width, height)), 1)
    } else {
        (Rect::from_min_size(screen.min + vec2(MARGIN, 4.0), vec2(screen.width() - BAR - MARGIN, TARGET + 6.0)), 3)
    };
    paper(painter, rect, 12.0);
    let (inner, stats) = (
        rect.shrink2(if is_column { vec2(10.0, 8.0) } else { vec2(6.0, 3.0) }),
        if is_column { stats } else { &stats[..stats.len().min(6)] },
    );
    let size = inner.size() / vec2(columns as f32, stats.len().div_ceil(columns) as f32);
    let cell = |index: usize| {
        Rect::from_min_size(inner.min + size * vec2((index % columns) as f32, (index / columns) as f32), size)
    };
    let icon = size.y.min(26.0) - 2.0;
    let room = if is_column { size.x - icon - 5.0 * line } else { 0.0 };
    let icons_of = |stat: &Stat| match stat.gauge {
        Gauge::Icons { lit, all } if f32::from(all) * icon <= room => Some((lit, all)),
        _ => None,
    };
    // Icons, then text, each in one run: alternating the two would cost a draw call apiece.
    for (index, stat) in stats.iter().enumerate() {
        sprite_in(painter, stat.icon, cell(index).with_max_x(cell(index).left() + icon), Color32::WHITE);
        let (lit, all) = icons_of(stat).unwrap_or_default();
        for place in 0..all {
            let left = cell(index).right() - f32::from(all - place) * icon;
            let tint = if place < lit { Color32::WHITE } else { Color32::from_black_alpha(45) };
            sprite_in(painter, stat.icon, Rect::from_x_y_ranges(left..=left + icon, cell(index).y_range()), tint);
        }
    }
    for (index, stat) in stats.iter().enumerate() {
        let words = cell(index).with_min_x(cell(index).left() + icon + 4.0);
        if let (Gauge::Bar(share) | Gauge::TimedBar { share, .. }, true) = (&stat.gauge, room > 110.0) {
            let bar = Rect::from_min_size(words.right_center() - vec2(room, 6.0), vec2(room - 50.0, 12.0));
            widgets::meter(painter, bar, *share, palette::ORANGE);
            if let Gauge::TimedBar { time_left, .. } = stat.gauge {
                let fuse =
                    Rect::from_min_size(bar.left_bottom() + vec2(4.0, 2.0), vec2((bar.width() - 8.0) * time_left, 3.0));
                painter.rect_filled(fuse, 1.5, palette::BLUE);
            }
        }
        if icons_of(stat).is_some() {
            text_at(painter, words.left_center(), Align2::LEFT_CENTER, stat.label, SMALL);
        } else if is_column {
            let value = text_at(
                painter,
                words.right_center(),
                Align2::RIGHT_CENTER,
                &stat.value,
                if size.x > 200.0 { BODY + 2.0 } else { SMALL },
            );
            let label = painter.layout_no_wrap(stat.label.into(), font(painter.ctx(), SMALL), Color32::PLACEHOLDER);
            if value.left() - words.left() > label.size().x + 4.0 {
                text_at(painter, words.left_center(), Align2::LEFT_CENTER, stat.label, SMALL);
            }
        } else {
            text_in(painter, words.expand2(vec2(2.0, 0.0)), Align2::LEFT_CENTER, &stat.value, SMALL);
        }
        widgets::describe(painter.ctx(), stat.label, &stat.value, words);
    }
    rect
}
