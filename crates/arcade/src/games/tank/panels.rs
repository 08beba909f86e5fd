//! The panel beside the tank: a fish's stats, or a decoration's choices.

use egui::{Align2, Rect, Ui, vec2};
use recess_engine::{
    art, palette,
    widgets::{self, BODY, Button, SMALL, TARGET, font, meter, note, row, text_at, text_in},
};
use recess_rules::tank::{Command, DecorationId, DecorationKind, Fish, FishId, Item};

use super::{
    TankScreen,
    cards::{Dialog, Parting},
    fish::{Likeness, Mood},
    hand::Selection,
    layout::Layout,
    tools::Tool,
};

pub const FISH_PANEL_HEIGHT: f32 = 280.0;

impl TankScreen {
    pub(super) fn show_selection(&mut self, ui: &mut Ui, layout: &Layout) {
        let (tank, growth) = (self.tank(), font(ui.ctx(), SMALL).size / SMALL);
        let (height, is_gone) = match self.hand.selection {
            Selection::None => return,
            Selection::Fish(fish) => (FISH_PANEL_HEIGHT, tank.find_fish(fish).is_none()),
            Selection::Parents([Some(_), Some(_)]) => (300.0, false),
            Selection::Parents(_) => (206.0, false),
            Selection::Decoration(decoration) => (146.0, tank.find_decoration(decoration).is_none()),
        };
        let rect = layout.panel(height * growth, self.hand.panel_on_left);
        widgets::panel(ui, "selection", rect, |ui| {
            ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
            match self.hand.selection {
                Selection::Fish(fish) => self.show_fish(ui, fish),
                Selection::Parents(parents) => self.show_breeding(ui, parents),
                Selection::Decoration(decoration) => self.show_decoration(ui, decoration),
                Selection::None => {}
            }
        });
        let corner = Rect::from_center_size(rect.right_top() + vec2(-18.0, 14.0), egui::Vec2::splat(TARGET));
        let closed = Button::pictured("Close", art::ui::CLOSE).show_at(ui, corner);
        if is_gone || closed || self.dialog.is_none() && widgets::back_pressed(ui.ctx()) {
            self.hand.take(Tool::Cursor);
        }
    }

    fn show_fish(&mut self, ui: &mut Ui, id: FishId) {
        let Some(fish) = self.tank().find_fish(id).cloned() else { return };
        let (identity, species) = (&fish.identity, fish.species());
        let likeness = Likeness {
            mood: if fish.is_alive() { Mood::Content } else { Mood::Dead },
            ..Likeness::of(species, identity.look)
        };
        let line = font(ui.ctx(), SMALL).size * 1.36;
        let (_, head) = ui.allocate_space(vec2(ui.available_width(), line * 3.0 + 6.0));
        likeness.portrait(ui.painter(), head.with_max_x(head.left() + 68.0));
        let words = |index: f32| {
            Rect::from_min_size(head.min + vec2(76.0, index * (line + 2.0)), vec2(head.width() - 76.0, line + 2.0))
        };
        text_in(
            ui.painter(),
            words(0.0).with_max_x(head.right() - 28.0),
            Align2::LEFT_CENTER,
            &identity.name,
            BODY + 2.0,
        );
        text_in(
            ui.painter(),
            words(1.0),
            Align2::LEFT_CENTER,
            &format!("{}, tier {}", species.name(), species.tier()),
            SMALL,
        );
        text_in(ui.painter(), words(2.0), Align2::LEFT_CENTER, &likeness.look_name(), SMALL);
        show_stats(ui, &fish);
        match fish.price() {
            Some(price) if Button::new(&format!("Sell for {price}")).icon(art::tank::COIN[0]).show(ui) => {
                self.part_with(&ui.ctx().clone(), id, Parting::Sell)
            }
            Some(_) => {}
            None => note(ui, "It has died. Flush it with the toilet from the shop."),
        }
        match row(
            ui,
            [
                Button::new("Rename").small().icon(art::ui::PENCIL),
                Button::new("Family").small().icon(art::tank::TOOL_FAMILY),
            ],
        ) {
            Some(0) => self.dialog = Some(Dialog::Rename(id, identity.name.clone())),
            Some(_) => self.dialog = Some(Dialog::Family(id)),
            None => {}
        }
    }

    fn show_decoration(&mut self, ui: &mut Ui, id: DecorationId) {
        let Some(decoration) = self.tank().find_decoration(id).cloned() else { return };
        if decoration.kind != DecorationKind::Sign {
            widgets::paragraph(ui, Item::Decoration(decoration.kind).name());
            note(ui, "Drag it to move it.");
        } else if Button::new("Write on it").small().icon(art::ui::PENCIL).show(ui) {
            self.dialog = Some(Dialog::Write(id, decoration.text));
        }
        match row(ui, [Button::new("Move").small(), Button::new("Put away").small()]) {
            Some(0) => {
                self.hand.carry(id);
                widgets::toast(ui.ctx(), "Press where it should go.");
            }
            Some(_) => _ = self.order(&ui.ctx().clone(), Command::PutAway(id)),
            None => {}
        }
    }
}

fn show_stats(ui: &mut Ui, fish: &Fish) {
    let (rarity, line) = (fish.identity.rarity.get(), font(ui.ctx(), SMALL).size * 1.25);
    let stats = [
        (
            "Health",
            format!("{} HP", fish.health.hp()),
            fish.health.share(),
            if fish.is_hungry() { palette::RED } else { palette::LEAF },
        ),
        (
            "Growth",
            if fish.needs_food_to_grow() { "Feed!".into() } else { format!("{:.0}%", (fish.growth() * 100.0).floor()) },
            fish.growth(),
            palette::WATER,
        ),
        ("Rarity", rarity.to_string(), f32::from(rarity) / 100.0, palette::VIOLET),
    ];
    let (_, table) = ui.allocate_space(vec2(ui.available_width(), line * 3.0));
    for (index, (label, value, share, colour)) in stats.into_iter().enumerate() {
        let rect = Rect::from_min_size(table.min + vec2(0.0, index as f32 * line), vec2(table.width(), line));
        text_at(ui.painter(), rect.left_center(), Align2::LEFT_CENTER, label, SMALL);
        text_at(ui.painter(), rect.right_center(), Align2::RIGHT_CENTER, &value, SMALL);
        meter(
            ui.painter(),
            Rect::from_center_size(rect.center(), vec2((rect.width() - line * 6.8).max(20.0), 13.0)),
            share,
            colour,
        );
    }
}
