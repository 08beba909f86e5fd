//! The theme, and the player's adjustments to it.

use std::sync::Arc;

use egui::{Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, Id, Stroke, Theme, vec2};
use recess_assets::palette;

use crate::input::Device;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub text_scale: f32,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    pub device: Device,
}

impl Default for Look {
    fn default() -> Self {
        Self { text_scale: 1.0, high_contrast: false, reduced_motion: false, device: Device::default() }
    }
}

impl Look {
    pub fn of(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    pub fn apply(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
    }

    pub fn ink(self) -> Color32 {
        if self.high_contrast { Color32::BLACK } else { palette::INK }
    }

    /// For text that matters less. Still above 4.5:1 on paper.
    pub fn faint_ink(self) -> Color32 {
        if self.high_contrast { Color32::BLACK } else { palette::WOOD_DARK }
    }

    pub fn paper(self) -> Color32 {
        if self.high_contrast { palette::WHITE } else { palette::PAPER }
    }

    pub fn outline(self) -> Stroke {
        Stroke::new(if self.high_contrast { 3.5 } else { 2.5 }, self.ink())
    }

    /// Whether the player steers by focus, and so needs to see it.
    pub fn shows_focus(self) -> bool {
        matches!(self.device, Device::Keyboard | Device::Pad)
    }
}

pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::empty();
    fonts.font_data.insert("text".into(), Arc::new(FontData::from_static(recess_assets::FONT)));
    fonts.font_data.insert("fixed".into(), Arc::new(FontData::from_static(recess_assets::FIXED_FONT)));
    fonts.families.insert(FontFamily::Proportional, vec!["text".into()]);
    fonts.families.insert(FontFamily::Monospace, vec!["fixed".into(), "text".into()]);
    ctx.set_fonts(fonts);
    ctx.set_theme(Theme::Light);
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // A second pass would tick the games twice on one frame's input.
        options.max_passes = std::num::NonZeroUsize::MIN;
    });
    ctx.style_mut_of(Theme::Light, |style| {
        style.spacing.item_spacing = vec2(10.0, 10.0);
        style.spacing.scroll = egui::style::ScrollStyle { bar_width: 10.0, ..egui::style::ScrollStyle::solid() };
        style.interaction.selectable_labels = false;
        let visuals = &mut style.visuals;
        visuals.override_text_color = Some(palette::INK);
        visuals.extreme_bg_color = palette::PAPER_SHADE;
        visuals.selection.bg_fill = palette::YELLOW;
        visuals.selection.stroke = Stroke::new(2.0, palette::INK);
        visuals.text_cursor.stroke = Stroke::new(2.5, palette::INK);
        let widgets = &mut visuals.widgets;
        for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
            (state.bg_fill, state.corner_radius) = (palette::WOOD, CornerRadius::same(5));
        }
    });
    ctx.add_plugin(super::Readout::default());
}
