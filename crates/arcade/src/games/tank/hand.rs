//! The tool in the player's hand, and what pressing with it does.

use egui::{Color32, Context, CursorIcon, Id, LayerId, Order, Rect, vec2};
use glam::Vec2;
use recess_engine::{
    art::tank as sprites,
    audio,
    gfx::{self, Camera, to_point},
    input::{Contact, Device, Edge},
    sound, widgets,
};
use recess_rules::tank::{Command, DecorationId, Fish, FishId, Item, Refusal, tuning};

use super::{
    TankScreen,
    cards::{Dialog, Parting},
    scene::GLASS,
    tools::Tool,
};
use crate::{
    cabinet::{Mode, Screen as _},
    env::Env,
};

/// How far outside something a press still finds it, in points.
const MOUSE_SLACK: f32 = 5.0;
const FINGER_SLACK: f32 = 18.0;
const DRAG_THRESHOLD: f32 = 8.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Selection {
    #[default]
    None,
    Fish(FishId),
    Parents([Option<FishId>; 2]),
    Decoration(DecorationId),
}

impl Selection {
    pub fn fish(self) -> [Option<FishId>; 2] {
        match self {
            Self::Fish(fish) => [Some(fish), None],
            Self::Parents(parents) => parents,
            Self::None | Self::Decoration(_) => [None; 2],
        }
    }
}

#[derive(Clone, Copy, Default)]
enum Gesture {
    #[default]
    None,
    Pouring,
    /// `grip` is from the pointer to the decoration's base.
    Dragging {
        decoration: DecorationId,
        grip: Vec2,
    },
    /// Until the next press, with no button held.
    Carrying(DecorationId),
    Panning {
        from: f32,
    },
}

#[derive(Default)]
pub struct Hand {
    pub tool: Tool,
    pub selection: Selection,
    /// Which side the selection's panel is on: away from the press.
    pub panel_on_left: bool,
    pub wants_picture: bool,
    gesture: Gesture,
}

impl Hand {
    pub fn take(&mut self, tool: Tool) {
        let parents = Selection::Parents(self.selection.fish());
        *self =
            Self { tool, selection: if tool == Tool::Breed { parents } else { Selection::None }, ..Self::default() };
    }

    pub fn carry(&mut self, decoration: DecorationId) {
        (self.gesture, self.selection) = (Gesture::Carrying(decoration), Selection::None);
    }
}

impl TankScreen {
    pub(super) fn handle_presses(&mut self, env: &mut Env, camera: &Camera) {
        env.input.end_tick();
        while let Some(edge) = env.input.contacts.edges.pop_front() {
            match edge {
                Edge::Pressed(contact) if self.mode() == Mode::Pointer => self.press(&env.ctx, camera, contact),
                Edge::Pressed(_) => {}
                Edge::Released(_) => match self.hand.gesture {
                    Gesture::Pouring if env.settings.sticky_buttons => {}
                    Gesture::Carrying(_) => {}
                    _ => self.hand.gesture = Gesture::None,
                },
            }
        }
        let drag =
            env.input.contacts.down.first().filter(|contact| contact.start.distance(contact.position) > DRAG_THRESHOLD);
        match (self.hand.gesture, drag) {
            (Gesture::Dragging { decoration, grip }, Some(contact)) => {
                _ = self.kept.tank.apply(
                    Command::Move { decoration, to: camera.to_field(contact.position) + grip },
                    &mut self.events,
                );
            }
            (Gesture::Panning { from }, Some(contact)) => {
                self.zoom.drag_to(from - (contact.position.x - contact.start.x) / camera.scale);
            }
            _ => {}
        }
        if self.hand.tool.stock(self.tank()) == Some(0) {
            self.hand.take(Tool::Cursor);
        }
    }

    /// One tick's worth.
    pub(super) fn pour(&mut self, env: &Env, camera: &Camera) {
        let is_down = env.settings.sticky_buttons || !env.input.contacts.down.is_empty();
        let Some(pointer) =
            env.input.contacts.pointer.filter(|_| is_down && matches!(self.hand.gesture, Gesture::Pouring))
        else {
            return;
        };
        let at = camera.to_field(pointer);
        let (command, sound) = match self.hand.tool {
            Tool::Item(Item::Sand) => (Command::PourSand { at }, sound::tank::SAND),
            _ => (Command::PourWater { at }, sound::tank::POUR),
        };
        self.had_input = true;
        match self.kept.tank.apply(command, &mut self.events) {
            Ok(()) if self.tank().ticks().is_multiple_of(13) => {
                audio::play_pitched(&env.ctx, sound, 0.85 + self.tank().water().fullness() * 0.3)
            }
            Ok(()) | Err(Refusal::SandFalling) => {}
            Err(refusal) => {
                self.hand.gesture = Gesture::None;
                if refusal == Refusal::SandFull {
                    widgets::toast(&env.ctx, refusal.to_string());
                }
            }
        }
    }

    fn press(&mut self, ctx: &Context, camera: &Camera, contact: Contact) {
        let at = camera.to_field(contact.position);
        let slack = if contact.is_finger() { FINGER_SLACK } else { MOUSE_SLACK } / camera.scale;
        let (fish, coin) = (self.tank().fish_at(at, slack), self.tank().coin_at(at, slack));
        match (std::mem::take(&mut self.hand.gesture), self.hand.tool) {
            (Gesture::Pouring, _) => {}
            _ if !self.tank().water().is_full() => self.hand.gesture = Gesture::Pouring,
            _ if self.is_viewing => {}
            _ if !GLASS.expand2(vec2(16.0, 50.0)).contains(to_point(at)) => self.hand.take(self.hand.tool),
            (Gesture::Carrying(decoration), _) => _ = self.order(ctx, Command::Move { decoration, to: at }),
            _ if coin.is_some() => coin.into_iter().for_each(|coin| _ = self.order(ctx, Command::Collect(coin))),
            (_, Tool::Cursor | Tool::Shop) => self.select(ctx, camera, at, slack),
            (_, Tool::Breed) => self.pick_parent(ctx, fish),
            (_, Tool::Item(Item::Toilet)) => {
                fish.into_iter().for_each(|fish| self.part_with(ctx, fish, Parting::Flush))
            }
            (_, Tool::Item(Item::Sand)) => self.hand.gesture = Gesture::Pouring,
            (_, Tool::Item(Item::Food(food))) => _ = self.order(ctx, Command::Feed { food, at }),
            (_, Tool::Item(Item::Egg(grade))) => _ = self.order(ctx, Command::PlaceEgg { grade, at }),
            (_, Tool::Item(Item::Decoration(kind))) => {
                _ = self.order(ctx, Command::Place { kind, at: at + Vec2::Y * kind.size().y / 2.0 })
            }
        }
    }

    fn select(&mut self, ctx: &Context, camera: &Camera, at: Vec2, slack: f32) {
        self.hand.panel_on_left = at.x > tuning::WIDTH / 2.0;
        let decoration = self.tank().decoration_at(at, slack / 2.0).and_then(|id| self.tank().find_decoration(id));
        (self.hand.selection, self.hand.gesture) = match (self.tank().fish_at(at, slack), decoration) {
            (Some(fish), _) => (Selection::Fish(fish), Gesture::None),
            (None, Some(found)) => {
                (Selection::Decoration(found.id), Gesture::Dragging { decoration: found.id, grip: found.position - at })
            }
            (None, None) => {
                (Selection::None, Gesture::Panning { from: camera.to_field(ctx.content_rect().center()).x })
            }
        };
        if let Selection::Fish(fish) = self.hand.selection {
            self.order(ctx, Command::Inspect(fish));
        }
        audio::play(ctx, sound::tank::BUBBLE);
        self.effects.burst(at, gfx::Burst::bubbles(4));
    }

    fn pick_parent(&mut self, ctx: &Context, fish: Option<FishId>) {
        let Some(found) = fish.and_then(|id| self.tank().find_fish(id)) else { return };
        if !found.is_alive() {
            return widgets::toast(ctx, Refusal::Dead.to_string());
        }
        self.hand.selection = Selection::Parents(match self.hand.selection.fish() {
            [first, second] if first == fish => [second, None],
            [first, second] if second == fish => [first, None],
            [None, other] => [fish, other],
            [first, _] => [first, fish],
        });
        audio::play(ctx, sound::tank::BUBBLE);
    }

    /// Sells or flushes a fish, asking first if it is a precious one, or is sold before its time.
    pub(super) fn part_with(&mut self, ctx: &Context, fish: FishId, parting: Parting) {
        let is_early = |fish: &Fish| matches!(parting, Parting::Sell) && !fish.is_adult();
        if self.tank().find_fish(fish).is_some_and(|fish| fish.needs_confirming() || is_early(fish)) {
            self.dialog = Some(Dialog::Part(fish, parting));
        } else {
            self.order(ctx, parting.command(fish));
        }
    }

    /// The pointer is the tool. Keys and sticks have no system pointer, so theirs is drawn everywhere.
    pub(super) fn draw_pointer(&self, ctx: &Context, env: &Env, camera: &Camera) {
        let Some(pointer) = env.input.contacts.pointer else { return };
        let is_pouring = matches!(self.hand.gesture, Gesture::Pouring);
        let over_field = !widgets::covers(ctx, pointer) && !self.is_viewing;
        let is_drawn = match env.input.device {
            Device::Mouse => over_field && ctx.pointer_hover_pos().is_some(),
            Device::Touch => is_pouring,
            Device::Keyboard | Device::Pad => true,
        };
        if !is_drawn {
            return;
        }
        ctx.set_cursor_icon(CursorIcon::None);
        let carried =
            if let Gesture::Carrying(id) = self.hand.gesture { self.tank().find_decoration(id) } else { None };
        let tool = carried.map_or(self.hand.tool, |decoration| Tool::Item(Item::Decoration(decoration.kind)));
        let painter = ctx.layer_painter(LayerId::new(Order::Tooltip, Id::unique("pointer")));
        let tilt =
            ctx.animate_bool_with_time(Id::unique("tilt"), is_pouring || !env.input.contacts.down.is_empty(), 0.12);
        if over_field && !self.tank().water().is_full() {
            let mut canvas = gfx::Canvas::new(
                &painter,
                painter.clip_rect(),
                Camera::looking_at(Vec2::ZERO, pointer, camera.scale.max(0.7), 0.0),
            );
            canvas.sprite(sprites::JUG, gfx::at(Vec2::ZERO).turned(0.6 * (1.0 - tilt)));
        } else if !over_field || tool == Tool::Cursor {
            gfx::sprite_in(
                &painter,
                sprites::TOOL_CURSOR,
                Rect::from_center_size(pointer + vec2(12.0, 18.0), vec2(42.0, 42.0)),
                Color32::WHITE,
            );
        } else {
            gfx::icon(
                &painter,
                tool.icon(),
                Rect::from_center_size(pointer, vec2(46.0, 46.0)),
                Color32::WHITE,
                -0.6 * tilt,
            );
        }
    }
}
