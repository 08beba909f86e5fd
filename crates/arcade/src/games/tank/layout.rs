//! Where the tank and its tools go, in a window of any shape.

use egui::{Align2, Rect, Vec2, pos2, vec2};
use recess_engine::{art::tank::FRAME, gfx::Camera, widgets::TARGET};
use recess_rules::tank::tuning::WIDTH;

use super::tools::TOOL_COUNT;
use crate::hud::{BAR, MARGIN};

const SMALLEST_TOOL: f32 = TARGET + 2.0;
const LARGEST_TOOL: f32 = 70.0;
const PANEL_WIDTH: f32 = 290.0;

pub struct Layout {
    pub camera: Camera,
    pub toolbar: Rect,
    /// The goal's own line, where the top bar has no room for it.
    pub goal: Option<Rect>,
    pub zoom_button: Option<Rect>,
    tool_columns: usize,
    screen: Rect,
    /// What the bars leave.
    stage: Rect,
}

impl Layout {
    pub fn new(screen: Rect, shows_tools: bool, zoomed_on: Option<f32>) -> Self {
        let inner = screen.shrink(MARGIN).with_min_y(screen.top() + BAR);
        let (is_upright, is_low) = (screen.height() > screen.width(), screen.height() < 480.0);
        let (toolbar, tool_columns, mut stage) = if is_low && !is_upright {
            let columns = TOOL_COUNT.div_ceil(((inner.height() / SMALLEST_TOOL) as usize).max(1));
            let size = vec2(columns as f32, TOOL_COUNT.div_ceil(columns) as f32) * SMALLEST_TOOL;
            let toolbar = Align2::LEFT_CENTER.align_size_within_rect(size, inner);
            (toolbar, columns, inner.with_min_x(toolbar.right() + MARGIN))
        } else {
            let rows = TOOL_COUNT.div_ceil(((inner.width() / SMALLEST_TOOL) as usize).max(1));
            let columns = TOOL_COUNT.div_ceil(rows);
            let tool = (inner.width() / columns as f32).min(if rows > 2 { 58.0 } else { LARGEST_TOOL });
            let toolbar = Align2::CENTER_BOTTOM.align_size_within_rect(vec2(columns as f32, rows as f32) * tool, inner);
            (toolbar, columns, inner.with_max_y(toolbar.top() - 4.0))
        };
        let goal = (screen.width() < 620.0).then(|| stage.with_max_y(stage.top() + 66.0));
        stage.min.y = goal.map_or(stage.top(), |goal| goal.bottom() + MARGIN);

        let area =
            if shows_tools { stage.expand2(vec2(6.0, 0.0)) } else { screen.shrink2(vec2(2.0, screen.height() * 0.06)) };
        let mut camera = Camera::fit(FRAME.bounds, area);
        let close_scale = (area.height() / FRAME.bounds.height()).min(camera.scale * 1.9);
        let can_zoom = shows_tools && close_scale > camera.scale * 1.25;
        if let Some(x) = zoomed_on.filter(|_| can_zoom) {
            let half = area.width() / close_scale / 2.0 - 20.0;
            camera = Camera::looking_at(
                glam::vec2(x.clamp(half, WIDTH - half), FRAME.bounds.center().y),
                area.center(),
                close_scale,
                0.0,
            );
        }
        let zoom_button = can_zoom.then(|| Align2::RIGHT_BOTTOM.align_size_within_rect(Vec2::splat(TARGET), stage));
        Self { camera, toolbar, goal, zoom_button, tool_columns, screen, stage }
    }

    /// Just below the bars along the top.
    pub fn top(&self) -> egui::Pos2 {
        pos2(self.screen.center().x, self.stage.top() + MARGIN)
    }

    pub fn tool(&self, index: usize) -> Rect {
        let side = self.toolbar.width() / self.tool_columns as f32;
        let cell = vec2((index % self.tool_columns) as f32, (index / self.tool_columns) as f32);
        Rect::from_min_size(self.toolbar.min + cell * side, Vec2::splat(side)).shrink(((side - TARGET) / 2.0).min(2.5))
    }

    /// Counting from the right, where 0 is the menu button's place.
    pub fn bar_button(&self, index: usize) -> Rect {
        let right = self.screen.right() - MARGIN - index as f32 * (TARGET + 5.0);
        Rect::from_min_size(pos2(right - TARGET, self.screen.top() + MARGIN), Vec2::splat(TARGET))
    }

    /// Room for a panel of about this height: over the toolbar on an upright screen, and otherwise at one side.
    pub fn panel(&self, height: f32, on_left: bool) -> Rect {
        if self.screen.height() > self.screen.width() {
            let tank_bottom = self.camera.rect_to_screen(FRAME.bounds).bottom();
            let room = self
                .screen
                .shrink(MARGIN)
                .with_min_y(tank_bottom.min(self.screen.bottom() - height.min(self.screen.height() * 0.45)) - MARGIN);
            return Align2::CENTER_BOTTOM
                .align_size_within_rect(vec2(room.width().min(460.0), height.min(room.height())), room);
        }
        let anchor = if on_left { Align2::LEFT_TOP } else { Align2::RIGHT_TOP };
        let room = if self.toolbar.right() < self.stage.left() { self.stage.union(self.toolbar) } else { self.stage };
        anchor.align_size_within_rect(vec2(PANEL_WIDTH.min(room.width() * 0.42), height.min(room.height())), room)
    }
}
