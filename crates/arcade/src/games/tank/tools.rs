//! The toolbar.

use egui::{Align2, Color32, Rect, StrokeKind, Ui, vec2};
use recess_engine::{
    Sprite,
    art::{self, tank::*},
    gfx::{self, sprite_in},
    palette,
    widgets::{Button, Look, SMALL, outlined_text},
};
use recess_rules::tank::{DecorationKind, Item, Tank};

use super::layout::Layout;
use crate::hud;

pub const TOOL_COUNT: usize = 3 + Item::ALL.len();

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tool {
    #[default]
    Cursor,
    Shop,
    Breed,
    Item(Item),
}

impl Tool {
    fn all() -> impl Iterator<Item = Self> {
        [Self::Cursor, Self::Shop, Self::Breed].into_iter().chain(Item::ALL.map(Self::Item))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Cursor => "Cursor",
            Self::Shop => "Shop",
            Self::Breed => "Breed",
            Self::Item(item) => item.name(),
        }
    }

    pub fn icon(self) -> Sprite {
        match self {
            Self::Cursor => TOOL_CURSOR,
            Self::Shop => TOOL_SHOP,
            Self::Breed => TOOL_BREED,
            Self::Item(Item::Toilet) => TOOL_TOILET,
            Self::Item(Item::Food(grade)) => [TOOL_FOOD_COMMON, TOOL_FOOD_RARE, TOOL_FOOD_LEGENDARY][grade as usize],
            Self::Item(Item::Egg(grade)) => [TOOL_EGG_COMMON, TOOL_EGG_RARE, TOOL_EGG_LEGENDARY][grade as usize],
            Self::Item(Item::Sand) => TOOL_SAND,
            Self::Item(Item::Decoration(DecorationKind::Rock)) => TOOL_ROCK,
            Self::Item(Item::Decoration(DecorationKind::Grass)) => TOOL_GRASS,
            Self::Item(Item::Decoration(DecorationKind::Sign)) => TOOL_SIGN,
            Self::Item(Item::Decoration(DecorationKind::Barrel)) => TOOL_BARREL,
            Self::Item(Item::Decoration(DecorationKind::Chest)) => TOOL_TREASURE,
        }
    }

    /// `None` for a free tool.
    pub fn stock(self, tank: &Tank) -> Option<u32> {
        if let Self::Item(item) = self { Some(tank.stock(item)) } else { None }
    }

    /// The tool `step` places on, among those that can be held.
    pub fn cycled(self, tank: &Tank, step: isize) -> Self {
        let usable: Vec<Self> = Self::all().filter(|&tool| tool != Self::Shop && tool.stock(tank) != Some(0)).collect();
        let index = usable.iter().position(|&tool| tool == self).unwrap_or(0);
        usable[(index + usable.len()).saturating_add_signed(step) % usable.len()]
    }
}

/// Returns the tool pressed. `wanted` is pointed out, unless it is in hand.
pub fn toolbar(ui: &Ui, layout: &Layout, tank: &Tank, held: Tool, wanted: Option<Tool>) -> Option<Tool> {
    let (mut pressed, mut hovered) = (None, None);
    for (index, tool) in Tool::all().enumerate() {
        let rect = layout.tool(index);
        let response = Button::blank(tool.name()).selected(tool == held).respond_at(ui, rect);
        pressed = pressed.or(response.clicked().then_some(tool));
        hovered = hovered.or(response.contains_pointer().then_some((tool, rect)));
    }
    // Icons, then counts, each in one run: alternating the two would cost a draw call apiece.
    for (index, tool) in Tool::all().enumerate() {
        let tint = if tool.stock(tank) == Some(0) { Color32::from_white_alpha(85) } else { Color32::WHITE };
        sprite_in(ui.painter(), tool.icon(), layout.tool(index).shrink(6.0).translate(vec2(0.0, -2.0)), tint);
    }
    for (index, tool) in Tool::all().enumerate().filter(|&(_, tool)| tool != Tool::Item(Item::Toilet)) {
        if let Some(count) = tool.stock(tank).filter(|&count| count > 0) {
            outlined_text(
                ui.painter(),
                layout.tool(index).right_bottom() - vec2(4.0, 2.0),
                Align2::RIGHT_BOTTOM,
                &count.to_string(),
                SMALL,
                palette::WHITE,
            );
        }
    }
    if let Some(index) = Tool::all().position(|tool| Some(tool) == wanted && tool != held) {
        let (rect, is_still) = (layout.tool(index), Look::of(ui.ctx()).reduced_motion);
        let bob = if is_still { 0.0 } else { (ui.ctx().time() * 5.0).sin() as f32 * 4.0 };
        ui.painter().rect_stroke(rect, 13.0, (4.0, palette::YELLOW), StrokeKind::Outside);
        let arrow = Rect::from_center_size(rect.center_top() + vec2(0.0, bob - 16.0), vec2(38.0, 38.0));
        gfx::icon(ui.painter(), art::ui::NEXT, arrow, Color32::WHITE, std::f32::consts::FRAC_PI_2);
    }
    if let Some((tool, rect)) = hovered.filter(|_| !ui.input(|input| input.any_touches())) {
        name_tag(ui, tank, tool, rect);
    }
    pressed
}

fn name_tag(ui: &Ui, tank: &Tank, tool: Tool, button: Rect) {
    let text = match tool {
        Tool::Item(item) if tank.stock(item) == 0 => format!("{}: {} in the shop", item.name(), item.price()),
        _ => tool.name().into(),
    };
    let x = button.center().x.min(ui.ctx().content_rect().right() - 180.0).max(130.0);
    hud::hint(
        &ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Tooltip, egui::Id::unique("tool's name"))),
        egui::pos2(x, button.top() - 26.0),
        &text,
    );
}
