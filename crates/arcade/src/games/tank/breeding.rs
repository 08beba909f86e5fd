//! The breeding panel: two parents, and the odds for their young.

use std::cmp::Reverse;

use egui::{Align2, Color32, Rect, Ui, vec2};
use recess_engine::{
    art, gfx, palette,
    widgets::{Button, SMALL, font, note, text_at, text_in},
};
use recess_rules::tank::{Command, FishId, Identity, Tank, breeding_odds, breeding_wait};

use super::{TankScreen, fish::Likeness, hand::Selection, tools::Tool};
use crate::hud;

impl TankScreen {
    pub(super) fn show_breeding(&mut self, ui: &mut Ui, picked: [Option<FishId>; 2]) {
        let parents = picked
            .map(|id| self.tank().find_fish(id?).filter(|fish| fish.is_alive()).map(|fish| fish.identity.clone()));
        let mut picked = parents.each_ref().map(|parent| Some(parent.as_ref()?.id));
        let (_, pair) = ui.allocate_space(vec2(ui.available_width(), 50.0 + 2.0 * line_height(ui)));
        // The panel's cross overlaps its top right corner.
        let halves: [Rect; 2] = pair.with_max_x(pair.right() - 26.0).split_left_right_at_fraction(0.5).into();
        for (slot, label) in ["First parent", "Second parent"].into_iter().enumerate() {
            if show_parent(ui, halves[slot].shrink2(vec2(2.0, 0.0)), label, parents[slot].as_ref()) {
                picked[slot] = next_suitor(self.tank(), picked[slot], picked[1 - slot]);
            }
        }
        self.hand.selection = Selection::Parents(picked);
        let wait =
            self.tank().bred_egg().map(|egg| format!("One egg at a time: {}", hud::minutes_text(egg.ticks_left())));
        let [Some(first), Some(second)] = parents else {
            return note(
                ui,
                wait.as_deref().unwrap_or(
                    "Press two fish in the tank, or step through them here. Rarer parents have rarer young.",
                ),
            );
        };
        let [least, most] = breeding_wait([first.rarity, second.rarity]).map(hud::minutes_text);
        let label = wait.clone().unwrap_or(format!("Breed them ({least} to {most})"));
        if Button::new(&label).small().icon(art::tank::TOOL_BREED).enabled(wait.is_none()).show(ui)
            && self.order(&ui.ctx().clone(), Command::Breed([first.id, second.id]))
        {
            self.hand.take(Tool::Cursor);
            self.kept.tank.bred_egg().into_iter().for_each(|egg| self.zoom.drag_to(egg.position.x));
        }
        show_odds(ui, &first, &second);
    }
}

fn line_height(ui: &Ui) -> f32 {
    font(ui.ctx(), SMALL).size * 1.36
}

/// The living fish after `present`, from the rarest down and round again.
fn next_suitor(tank: &Tank, present: Option<FishId>, mate: Option<FishId>) -> Option<FishId> {
    let mut suitors: Vec<&Identity> =
        tank.living().map(|fish| &fish.identity).filter(|fish| Some(fish.id) != mate).collect();
    suitors.sort_by_key(|fish| Reverse(fish.rarity.get()));
    let after = suitors.iter().position(|fish| Some(fish.id) == present).map_or(0, |index| index + 1);
    suitors.get(after).or(suitors.first()).map(|fish| fish.id)
}

/// Returns whether it was pressed.
fn show_parent(ui: &Ui, rect: Rect, label: &str, parent: Option<&Identity>) -> bool {
    let pressed = Button::blank(label).show_at(ui, rect);
    let (frame, words) = rect.shrink(4.0).split_top_bottom_at_y(rect.top() + 42.0);
    match parent {
        Some(parent) => Likeness::of(parent.species(), parent.look).portrait(ui.painter(), frame),
        None => gfx::sprite_in(ui.painter(), art::ui::HELP, frame.shrink(4.0), Color32::from_white_alpha(120)),
    }
    let caption = parent.map_or("Next fish".into(), |parent| format!("{}\nRarity {}", parent.name, parent.rarity));
    text_in(ui.painter(), words, Align2::CENTER_CENTER, &caption, SMALL);
    pressed
}

fn show_odds(ui: &mut Ui, first: &Identity, second: &Identity) {
    ui.spacing_mut().item_spacing.y = 3.0;
    for (species, chance) in breeding_odds(first.rarity, second.rarity).into_iter().filter(|&(_, chance)| chance > 0.0)
    {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), line_height(ui) + 5.0));
        let (portrait, bar) = rect.split_left_right_at_x(rect.left() + 44.0);
        let painter = ui.painter();
        Likeness::of(species, first.look).portrait(painter, portrait);
        painter.rect_filled(bar, 5.0, palette::PAPER_SHADE);
        painter.rect_filled(bar.split_left_right_at_fraction(chance).0, 5.0, palette::PINK);
        text_at(painter, bar.left_center() + vec2(6.0, 0.0), Align2::LEFT_CENTER, species.name(), SMALL);
        text_at(
            painter,
            bar.right_center() - vec2(6.0, 0.0),
            Align2::RIGHT_CENTER,
            &format!("{:.0}%", chance * 100.0),
            SMALL,
        );
    }
}
