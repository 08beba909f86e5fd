//! Fish Tank's view: the pouring, the tank and the store.

mod breeding;
mod cards;
mod collection;
mod feedback;
mod fish;
mod glimpse;
mod guide;
mod hand;
mod layout;
mod panels;
mod scene;
mod store;
mod tools;
mod zoom;

use cards::Dialog;
use egui::{Key, Rect, Ui, vec2};
use guide::Reveal;
use hand::{Hand, Selection};
use jiff::Timestamp;
use layout::Layout;
use recess_engine::{
    Sound,
    art::{self, tank as sprites},
    audio,
    clock::FixedStep,
    gfx::{self, Camera, Effects},
    input::{Action, Control, PadButton, actions},
    platform,
    sound::{self, tank as sounds},
    storage::{Record, Saved},
    widgets::{self, Button, toast},
};
use recess_rules::tank::{Attention, Command, Event, Tank};
use serde::{Deserialize, Serialize};
use tools::Tool;
use zoom::Zoom;

use crate::{
    cabinet::{Cabinet, Mode, RecordKind, Screen},
    env::Env,
    hud::{self, Chips},
};

const NEXT_TOOL: Action =
    Action { name: "next tool", defaults: &[Control::Key(Key::E), Control::Pad(PadButton::RightBumper)] };
const LAST_TOOL: Action =
    Action { name: "previous tool", defaults: &[Control::Key(Key::Q), Control::Pad(PadButton::LeftBumper)] };
const SHOP: Action = Action { name: "shop", defaults: &[Control::Key(Key::B), Control::Pad(PadButton::North)] };

const AUTOSAVE_SECONDS: f32 = 3.0;
const AUTOSAVE_SECONDS_WHEN_AWAY: f32 = 30.0;
/// A shorter absence, such as a reload, finds the tank exactly as it was.
const SHORTEST_ABSENCE_SECONDS: i64 = 20;

pub static CABINET: Cabinet = Cabinet {
    name: "tank",
    title: "Fish Tank",
    lettering: sprites::TITLE,
    help: &[
        (
            sprites::TOOL_FOOD_COMMON,
            "Pick a tool from the bar, then press in the water. Fed fish grow up; hungry ones weaken.",
        ),
        (sprites::TOOL_CURSOR, "The cursor selects a fish to name or sell, picks up coins, and drags decorations."),
        (sprites::TOOL_SHOP, "Grown fish sell for most. Spend the money on food, rarer eggs and decorations."),
        (sprites::TOOL_BREED, "Breed two fish for new colours, patterns and species, and fill your album."),
        (art::ui::CLOCK, "Nothing starves while you are away. Eggs still hatch, and chests still fill."),
    ],
    controls: &[
        (&actions::UP, "Pointer up"),
        (&actions::DOWN, "Pointer down"),
        (&actions::LEFT, "Pointer left"),
        (&actions::RIGHT, "Pointer right"),
        (&actions::ACT, "Press"),
        (&NEXT_TOOL, "Next tool"),
        (&LAST_TOOL, "Previous tool"),
        (&SHOP, "Shop"),
    ],
    pointing: ["With a mouse, click a tool and then click in the tank.", "Tap a tool, then tap in the tank."],
    theme: sounds::MUSIC,
    sounds: &[sounds::POUR, sounds::SPRINKLE, sounds::NIBBLE, sounds::PLOP, sounds::BUY, sounds::COIN],
    records: &[RecordKind::of::<Keepsake>("tank", "Fish Tank")],
    open: TankScreen::open,
    watch: None,
    card: glimpse::launcher_card,
};

#[derive(Serialize, Deserialize)]
struct Keepsake {
    tank: Tank,
    seen_at: Timestamp,
}

impl Default for Keepsake {
    fn default() -> Self {
        Self { tank: Tank::new(platform::random_seed()), seen_at: Timestamp::now() }
    }
}

impl Record for Keepsake {
    fn check(&self) -> Result<(), String> {
        self.tank.validate().map_err(|damage| damage.0.into())
    }
}

impl Keepsake {
    /// Lets the time since the tank was last seen pass. A clock set back passes none.
    fn catch_up(&mut self) -> Option<recess_rules::tank::Summary> {
        let now = Timestamp::now();
        let absence = now.duration_since(std::mem::replace(&mut self.seen_at, now)).as_secs();
        (absence >= SHORTEST_ABSENCE_SECONDS).then(|| self.tank.catch_up(absence.cast_unsigned()))
    }
}

struct TankScreen {
    kept: Saved<Keepsake>,
    step: FixedStep,
    effects: Effects,
    events: Vec<Event>,
    hand: Hand,
    dialog: Option<Dialog>,
    store: Option<store::Store>,
    /// The tools are hidden.
    is_viewing: bool,
    zoom: Zoom,
    reveal: Option<Reveal>,
    /// Another window has the tank, and this one saves nothing until it has the focus.
    is_standing_by: bool,
    had_input: bool,
    seconds_unsaved: f32,
}

impl TankScreen {
    fn open(env: &mut Env, _: &str) -> Box<dyn Screen> {
        Box::new(Self::new(env.load("tank")))
    }

    fn new(kept: Saved<Keepsake>) -> Self {
        let (step, effects, events, hand) = Default::default();
        Self {
            kept,
            step,
            effects,
            events,
            hand,
            dialog: None,
            store: None,
            is_viewing: false,
            zoom: Zoom::default(),
            reveal: None,
            is_standing_by: false,
            had_input: true,
            seconds_unsaved: f32::INFINITY,
        }
    }

    fn tank(&self) -> &Tank {
        &self.kept.tank
    }

    /// Returns whether the tank accepted it. If not, the player is told why.
    fn order(&mut self, ctx: &egui::Context, command: Command) -> bool {
        let outcome = self.kept.tank.apply(command, &mut self.events);
        match &outcome {
            Ok(()) => self.seconds_unsaved = f32::INFINITY,
            Err(refusal) => {
                toast(ctx, refusal.to_string());
                audio::play(ctx, sound::ui::REFUSE);
            }
        }
        outcome.is_ok()
    }

    fn advance(&mut self, env: &mut Env, camera: &Camera) {
        let focused = env.ctx.input(|input| input.focused);
        if self.kept.sync(&mut env.saves) {
            (self.is_standing_by, self.seconds_unsaved, self.dialog) = (true, f32::INFINITY, None);
        }
        self.is_standing_by &= !focused;
        if let Some(summary) = self.kept.catch_up().filter(|summary| summary.is_eventful()) {
            self.dialog = Some(Dialog::WelcomeBack(summary));
        }
        self.had_input |= env.input.active || env.input.way() != glam::Vec2::ZERO;
        self.handle_presses(env, camera);
        self.zoom.follow(&self.kept.tank, self.hand.selection.fish()[0], camera, env.ctx.content_rect(), env.seconds);
        self.effects.advance(env.seconds.min(0.2));
        for _ in 0..self.step.advance(env.seconds, env.settings.speed()) {
            self.pour(env, camera);
            let attention = match std::mem::take(&mut self.had_input) {
                _ if self.store.is_some() => Attention::Elsewhere,
                true => Attention::Active,
                false => Attention::Idle,
            };
            self.kept.tank.tick(attention, &mut self.events);
        }
        for event in std::mem::take(&mut self.events) {
            if let Event::Hatched { fish, new_look: true, .. } = event {
                self.reveal = self.tank().find_fish(fish).map(|fish| Reveal::of(self.tank(), fish));
            }
            match event {
                Event::WelcomeBack(summary) => self.dialog = self.dialog.take().or(Some(Dialog::WelcomeBack(summary))),
                event => feedback::answer(&env.ctx, &self.kept.tank, event, &mut self.effects),
            }
        }
        self.seconds_unsaved += env.seconds;
        if self.seconds_unsaved > if self.tank().is_away() { AUTOSAVE_SECONDS_WHEN_AWAY } else { AUTOSAVE_SECONDS } {
            self.save(env);
        }
    }

    /// Slides the tank up while the selected fish would be under its own panel.
    fn clear_of_the_panel(&self, ctx: &egui::Context, layout: &Layout) -> Camera {
        let (panel, screen) = (layout.panel(panels::FISH_PANEL_HEIGHT, false), ctx.content_rect());
        let overlap = match self.hand.selection {
            Selection::Fish(id) if screen.height() > screen.width() => self
                .tank()
                .find_fish(id)
                .map_or(0.0, |fish| layout.camera.to_screen(fish.position).y + 70.0 - panel.top()),
            _ => 0.0,
        };
        layout.camera.nudged(
            glam::Vec2::NEG_Y
                * ctx.animate_value_with_time(egui::Id::unique("lift"), (overlap.max(0.0) / 40.0).ceil() * 40.0, 0.3),
        )
    }

    fn show_pouring(&self, ui: &Ui, env: &Env, layout: &Layout) {
        let (glass, fullness) = (layout.camera.rect_to_screen(scene::GLASS), self.tank().water().fullness());
        let title = Rect::from_center_size(glass.lerp_inside(vec2(0.5, 0.26)), glass.size() * vec2(0.6, 0.3));
        gfx::sprite_in(
            ui.painter(),
            sprites::TITLE,
            title,
            egui::Color32::WHITE.gamma_multiply((3.0 - fullness * 3.2).clamp(0.0, 1.0)),
        );
        let verb = if env.settings.sticky_buttons { "Press" } else { "Press and hold" };
        let advice = if fullness == 0.0 {
            format!("{verb} in the tank to fill it with water.")
        } else {
            format!("{:.0}% full", fullness * 100.0)
        };
        hud::hint(ui.painter(), ui.ctx().content_rect().center_bottom() - vec2(0.0, 44.0), &advice);
    }

    fn show_top_bar(&mut self, ui: &Ui, layout: &Layout) {
        let mut chips = Chips::new(ui.painter(), ui.ctx().content_rect());
        let money = chips.add(Some(sprites::COIN[0]), &self.tank().money().to_string());
        let buttons =
            [("Album", sprites::TOOL_ALBUM), ("Goals", sprites::TOOL_GOALS), ("Hide the tools", art::ui::EYE)];
        let pressed = (0..)
            .zip(buttons)
            .filter(|&(index, (label, icon))| Button::pictured(label, icon).show_at(ui, layout.bar_button(index + 1)))
            .last();
        pressed.iter().for_each(|_| widgets::clear_toasts(ui.ctx()));
        match pressed.map(|(index, _)| index) {
            Some(0) => self.dialog = Some(Dialog::Album),
            Some(1) => self.dialog = Some(Dialog::Goals),
            Some(_) => (self.is_viewing, self.hand.selection) = (true, Selection::None),
            None => {}
        }
        if let Some(progress) = guide::present_goal(self.tank()) {
            let beside =
                Rect::from_x_y_ranges(money.right() + 8.0..=layout.bar_button(3).left() - 8.0, money.y_range());
            if guide::goal_strip(ui, layout.goal.unwrap_or(beside), self.tank(), &progress) {
                self.dialog = Some(Dialog::Goals);
            }
        }
        zoom::point_to_strays(ui.painter(), self.tank(), &layout.camera);
        if let Some(rect) = layout.zoom_button.filter(|_| self.hand.selection == Selection::None) {
            let (label, icon) =
                if self.zoom.is_close { ("Zoom out", art::ui::ZOOM_OUT) } else { ("Zoom in", art::ui::ZOOM_IN) };
            if Button::pictured(label, icon).show_at(ui, rect) {
                self.zoom.is_close ^= true;
            }
        }
    }

    fn show_view_buttons(&mut self, ui: &Ui, layout: &Layout) {
        if self.tank().is_away() {
            return;
        }
        if Button::pictured("Save a picture", art::ui::CAMERA).show_at(ui, layout.bar_button(1)) {
            self.hand.wants_picture = true;
        }
        if Button::pictured("Show the tools", art::ui::CLOSE).show_at(ui, layout.bar_button(0))
            || widgets::back_pressed(ui.ctx())
        {
            self.is_viewing = false;
        }
    }

    fn show_tools(&mut self, ui: &mut Ui, env: &mut Env, layout: &Layout) {
        self.show_top_bar(ui, layout);
        let step = isize::from(env.input.pressed(&NEXT_TOOL)) - isize::from(env.input.pressed(&LAST_TOOL));
        let wanted = guide::present_goal(self.tank())
            .filter(|_| self.hand.selection == Selection::None)
            .and_then(|progress| guide::tool_for(self.tank(), &progress));
        let picked = tools::toolbar(ui, layout, self.tank(), self.hand.tool, wanted);
        match picked
            .or(env.input.pressed(&SHOP).then_some(Tool::Shop))
            .or((step != 0).then(|| self.hand.tool.cycled(self.tank(), step)))
        {
            Some(Tool::Shop) => self.store = Some(store::Store::default()),
            Some(Tool::Item(item)) if self.tank().stock(item) == 0 => self.store = Some(store::Store::showing(item)),
            Some(tool) => self.hand.take(tool),
            None => {}
        }
        let foot = self.reveal.as_mut().and_then(|reveal| reveal.show(ui, layout.top(), env.seconds));
        self.reveal.take_if(|_| foot.is_none());
        widgets::lower_toasts(ui.ctx(), foot.map_or(layout.top().y, |foot| foot + 10.0));
        self.show_selection(ui, layout);
    }
}

impl Screen for TankScreen {
    fn frame(&mut self, ui: &mut Ui, env: &mut Env, paused: bool) {
        let is_filled = self.tank().water().is_full();
        // Parents may be at opposite ends of the tank.
        let close_on = self.zoom.centre().filter(|_| self.hand.tool != Tool::Breed);
        let mut layout = Layout::new(ui.ctx().content_rect(), is_filled && !self.is_viewing, close_on);
        layout.camera = self.clear_of_the_panel(ui.ctx(), &layout);
        if !paused {
            self.advance(env, &layout.camera);
            env.ctx.request_repaint();
        }
        if self.store.is_some() {
            return self.show_store(ui, paused);
        }
        let picture = scene::Picture {
            tank: self.tank(),
            blend: self.step.blend(),
            effects: &self.effects,
            marked: self.hand.selection.fish(),
            shows_needs: !self.is_viewing,
        };
        picture.draw(ui.painter(), layout.camera);
        picture.describe(ui.ctx(), &layout.camera);
        if std::mem::take(&mut self.hand.wants_picture) {
            gfx::save_picture(
                ui.painter(),
                layout.camera.rect_to_screen(sprites::FRAME.bounds.expand(16.0)),
                "fish-tank.png",
            );
        }
        if paused {
            return;
        }
        match (is_filled, self.is_viewing) {
            (false, _) => self.show_pouring(ui, env, &layout),
            (true, true) => self.show_view_buttons(ui, &layout),
            (true, false) => self.show_tools(ui, env, &layout),
        }
        if self.dialog.is_some() {
            self.show_dialog(ui.ctx());
        } else {
            self.draw_pointer(ui.ctx(), env, &layout.camera);
        }
    }

    fn mode(&self) -> Mode {
        if self.dialog.is_some() || self.store.is_some() { Mode::Menu } else { Mode::Pointer }
    }

    fn music(&self) -> Option<Sound> {
        Some(sounds::MUSIC)
    }

    fn restart(&mut self, env: &mut Env) {
        let mut kept: Saved<Keepsake> = env.load("tank");
        *kept = Keepsake::default();
        *self = Self::new(kept);
    }

    fn restart_offer(&self) -> Option<(&'static str, Option<&'static str>)> {
        Some(("Start over", Some("Your fish, money, album and goals will be gone. Other games are not touched.")))
    }

    fn save(&mut self, env: &mut Env) {
        if !self.is_standing_by {
            self.seconds_unsaved = 0.0;
            self.kept.store(&mut env.saves);
        }
    }

    fn hides_buttons(&self) -> bool {
        self.is_viewing
    }
}
