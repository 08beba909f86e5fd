//! The store.

use egui::{Align2, Color32, Rect, ScrollArea, Ui, UiBuilder, vec2};
use glam::Vec2;
use recess_engine::{
    art::{self, tank as sprites},
    gfx::{Camera, Canvas, at, sprite_in},
    palette,
    widgets::{self, BODY, Button, SMALL, TARGET, font, outlined_text, paper, text_at, text_in},
};
use recess_rules::tank::{Command, Item, Refusal};

use super::{TankScreen, tools::Tool};
use crate::hud::{BAR, Chips, MARGIN};

const KEEPER_ROOM: f32 = 220.0;

#[derive(Default)]
pub struct Store {
    /// What the player came in for.
    wanted: Option<Item>,
    last_bought: Option<Item>,
    has_scrolled: bool,
}

impl Store {
    pub fn showing(item: Item) -> Self {
        Self { wanted: Some(item), ..Self::default() }
    }
}

impl TankScreen {
    pub(super) fn show_store(&mut self, ui: &mut Ui, paused: bool) {
        let screen = ui.ctx().content_rect();
        let mut shelves =
            screen.with_min_y(screen.top() + BAR + 12.0).shrink2(vec2(((screen.width() - 1280.0) / 2.0).max(0.0), 0.0));
        let mut canvas = Canvas::new(ui.painter(), screen, Camera::default());
        canvas.tile(sprites::WALL, screen, Vec2::ZERO, Color32::WHITE);
        canvas.tile(sprites::AWNING, screen.with_max_y(screen.top() + 60.0), Vec2::ZERO, Color32::WHITE);
        if screen.width() > 1000.0 {
            let counter = Rect::from_min_max(
                egui::pos2(screen.left(), screen.bottom() - 190.0),
                egui::pos2(shelves.left() + KEEPER_ROOM - 10.0, screen.bottom()),
            );
            let keeper = glam::vec2(
                shelves.left() + KEEPER_ROOM / 2.0,
                counter.top() - 78.0 + self.effects.sway(0.4, 0.0) * 4.0,
            );
            canvas.sprite(sprites::KEEPER, at(keeper).sized(1.15).turned(self.effects.sway(0.23, 0.0) * 0.04));
            canvas.painter().rect(
                counter.expand2(vec2(0.0, 4.0)).translate(vec2(-4.0, 0.0)),
                8.0,
                palette::WOOD,
                (3.0, palette::INK),
                egui::StrokeKind::Inside,
            );
            canvas.sprite(art::fishing::BOWL_BACK, at(glam::vec2(keeper.x, counter.top() + 100.0)).sized(0.8));
            canvas.animated(
                &art::fishing::CALM,
                self.effects.time * 1.5,
                at(glam::vec2(keeper.x + self.effects.sway(0.2, 0.0) * 12.0, counter.top() + 104.0)).sized(0.7),
            );
            canvas.sprite(art::fishing::BOWL_FRONT, at(glam::vec2(keeper.x, counter.top() + 100.0)).sized(0.8));
            let bubble =
                Rect::from_center_size(egui::pos2(keeper.x, counter.top() - 260.0), vec2(KEEPER_ROOM - 30.0, 130.0));
            paper(canvas.painter(), bubble, 20.0);
            text_in(canvas.painter(), bubble.shrink(10.0), Align2::CENTER_CENTER, &self.patter(), SMALL);
            shelves.min.x += KEEPER_ROOM;
        }
        drop(canvas);
        let money = Chips::new(ui.painter(), screen).add(Some(sprites::COIN[0]), &self.tank().money().to_string());
        if paused {
            return;
        }
        widgets::lower_toasts(
            ui.ctx(),
            if screen.width() > 900.0 { screen.top() + MARGIN } else { screen.bottom() - 70.0 },
        );
        let back = Button::new("Back to the tank").small().icon(art::ui::BACK);
        let width = back.natural_width(ui).min(screen.right() - BAR - money.right() - 6.0);
        let leave = back.show_at(
            ui,
            Rect::from_min_size(egui::pos2(screen.right() - BAR - width, screen.top() + MARGIN), vec2(width, TARGET)),
        );
        ScrollArea::vertical()
            .auto_shrink(false)
            .show(&mut ui.new_child(UiBuilder::new().max_rect(shelves)), |ui| self.show_shelves(ui, shelves.height()));
        if leave || widgets::back_pressed(ui.ctx()) {
            let bought = self.store.take().and_then(|store| store.last_bought).filter(|&item| item != Item::Toilet);
            bought.into_iter().for_each(|item| self.hand.take(Tool::Item(item)));
        }
    }

    fn patter(&self) -> String {
        match self.store.as_ref().and_then(|store| store.last_bought) {
            Some(item) => format!("{}: a fine choice! You will find it on your toolbar.", item.name()),
            None => "Welcome! Your fish will not go hungry while you browse.".into(),
        }
    }

    fn show_shelves(&mut self, ui: &mut Ui, height: f32) {
        let (width, growth) = (ui.available_width() - 2.0 * MARGIN, font(ui.ctx(), SMALL).size / SMALL);
        let columns = ((width / (310.0 * growth)) as usize).max(1);
        let rows = Item::ALL.len().div_ceil(columns) as f32;
        let cell = vec2(width / columns as f32, ((height - 2.0 * MARGIN) / rows).clamp(104.0 * growth, 130.0 * growth));
        let (_, all) = ui.allocate_space(vec2(width, cell.y * rows + MARGIN));
        for (index, item) in Item::ALL.into_iter().enumerate() {
            let corner = all.min + vec2(MARGIN, 4.0) + cell * vec2((index % columns) as f32, (index / columns) as f32);
            let rect = Rect::from_min_size(corner, cell).shrink(4.0);
            let Some(store) = &mut self.store else { return };
            let is_first = store.wanted.unwrap_or(Item::ALL[0]) == item;
            if is_first && !std::mem::replace(&mut store.has_scrolled, true) {
                ui.scroll_to_rect(rect, None);
            }
            if store.wanted == Some(item) {
                ui.painter().rect_filled(rect.expand(5.0), 17.0, palette::YELLOW);
            }
            if self.show_ware(ui, rect, item, is_first) && self.order(ui.ctx(), Command::Buy(item)) {
                self.store.iter_mut().for_each(|store| store.last_bought = Some(item));
            }
        }
    }

    /// Returns whether it was pressed. One that cannot be bought still can be, to hear why not.
    fn show_ware(&self, ui: &Ui, rect: Rect, item: Item, takes_focus: bool) -> bool {
        let (verdict, stock, painter) = (self.tank().can_buy(item), self.tank().stock(item), ui.painter());
        let pressed = Button::blank(&format!("Buy {}", item.name()))
            .muted(verdict.is_err())
            .focused_first(takes_focus)
            .show_at(ui, rect);
        let face = rect.shrink2(vec2(10.0, 6.0)).translate(vec2(0.0, -2.0));
        let picture = Rect::from_center_size(face.left_center() + vec2(30.0, 0.0), vec2(62.0, 62.0));
        sprite_in(painter, Tool::Item(item).icon(), picture, Color32::WHITE);
        if stock > 0 && item != Item::Toilet {
            outlined_text(
                painter,
                picture.right_bottom() + vec2(0.0, 6.0),
                Align2::RIGHT_BOTTOM,
                &stock.to_string(),
                BODY,
                palette::WHITE,
            );
        }
        let words = face.with_min_x(picture.right() + 10.0);
        let price = if verdict == Err(Refusal::AlreadyOwned) { "Owned".into() } else { item.price().to_string() };
        let price = text_at(painter, words.right_top() + vec2(0.0, 2.0), Align2::RIGHT_TOP, &price, BODY);
        text_in(
            painter,
            Rect::from_x_y_ranges(words.left()..=price.left() - 4.0, price.y_range()),
            Align2::LEFT_CENTER,
            item.name(),
            BODY,
        );
        text_in(
            painter,
            words.with_min_y(price.bottom()).expand2(vec2(0.0, 3.0)),
            Align2::LEFT_CENTER,
            &item.description(),
            SMALL,
        );
        pressed
    }
}
