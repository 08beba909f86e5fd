//! Keys, pointer, touch and gamepad as named actions. Every oddity of the platforms is repaired here, once.

mod action;
mod contacts;
mod pad;

use std::collections::{BTreeMap, BTreeSet};

pub use action::{Action, Bindings, Control, PadButton, actions};
pub use contacts::{Contact, Contacts, Edge};
use egui::{Context, Event, Key, Modifiers, RawInput};
use glam::{Vec2, vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    #[default]
    Mouse,
    Touch,
    Pad,
}

/// What arrows and the gamepad are for at the moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// They move between buttons.
    Menu,
    /// They play the game, and losing focus pauses it.
    Play,
    /// They move a pointer, and the game goes on without focus.
    Pointer,
}

#[derive(Default)]
pub struct Input {
    pub bindings: Bindings,
    /// The letter that each key position has been seen to type, where the two differ.
    pub layout: BTreeMap<Key, Key>,
    /// For players who cannot hold a key: a press starts moving that way, and a second one stops.
    pub sticky_moves: bool,
    /// What the player used last.
    pub device: Device,
    pub contacts: Contacts,
    /// Whether focus, or a gamepad, went away this frame.
    pub interrupted: bool,
    /// Whether the player did anything this frame.
    pub active: bool,
    held: BTreeSet<Control>,
    pressed_this_frame: Vec<Control>,
    pressed_since_tick: Vec<Control>,
    /// Keys held over from play, which must not type or press anything until they are released.
    muted: BTreeSet<Control>,
    text_is_muted: bool,
    stuck_way: Vec2,
    focused: bool,
    pads: pad::Pads,
}

impl Input {
    /// Reads a frame's events before egui does. In a menu, the gamepad becomes arrows, Enter and Escape.
    pub fn read(&mut self, ctx: &Context, raw: &mut RawInput, mode: Mode) {
        let in_menu = mode == Mode::Menu;
        self.pressed_this_frame.clear();
        self.interrupted = false;
        self.active = raw.events.iter().any(|event| !matches!(event, Event::WindowFocused(_) | Event::PointerGone));
        self.read_keys(raw, ctx.text_edit_focused());
        if let Some(device) = self.contacts.read(ctx, raw) {
            self.device = device;
        }
        self.read_pads(raw, in_menu);
        let push = self.axes(Self::pressed);
        let step = |way: f32, push: f32| {
            if push == 0.0 {
                way
            } else if way == 0.0 {
                push
            } else {
                0.0
            }
        };
        self.stuck_way =
            if in_menu { Vec2::ZERO } else { vec2(step(self.stuck_way.x, push.x), step(self.stuck_way.y, push.y)) };
        if mode == Mode::Pointer && matches!(self.device, Device::Keyboard | Device::Pad) {
            self.contacts.drive(ctx, raw, self.way(), self.held(&actions::ACT));
        }
        let blurred = raw.events.contains(&Event::WindowFocused(false));
        if std::mem::replace(&mut self.focused, raw.focused) && (blurred || !raw.focused) {
            self.interrupt();
        }
    }

    /// Call during each frame, so that a gamepad is noticed even when nothing else wakes the window.
    pub fn keep_polling(&self, ctx: &Context) {
        self.pads.poll_interval().into_iter().for_each(|interval| ctx.request_repaint_after(interval));
    }

    /// Lets go of everything, since the releases will not arrive.
    pub fn interrupt(&mut self) {
        self.interrupted = true;
        self.held.clear();
        self.muted.clear();
        self.text_is_muted = false;
        self.pressed_since_tick.clear();
        self.contacts.cancel_all();
    }

    fn read_keys(&mut self, raw: &mut RawInput, typing: bool) {
        raw.events.retain(|event| {
            let &Event::Key { key, physical_key, pressed, modifiers, .. } = event else { return true };
            let position = physical_key.unwrap_or(key);
            let control = Control::Key(position);
            if !pressed {
                self.held.remove(&control);
                self.muted.remove(&control);
                return true;
            }
            if self.muted.contains(&control) {
                return false;
            }
            // Only the last key pressed repeats, so any text from here on is meant.
            self.text_is_muted = false;
            if !(typing && self.device == Device::Touch) {
                self.device = Device::Keyboard;
            }
            if modifiers.is_none() && key != position {
                self.layout.insert(position, key);
            } else if modifiers.is_none() {
                self.layout.remove(&position);
            }
            if !(typing || modifiers.ctrl || modifiers.command || modifiers.alt) {
                self.press(control);
            }
            true
        });
        if self.text_is_muted {
            raw.events.retain(|event| !matches!(event, Event::Text(_)));
            self.text_is_muted = !self.muted.is_empty();
        }
    }

    fn read_pads(&mut self, raw: &mut RawInput, in_menu: bool) {
        let changes = self.pads.poll();
        let mut menu_keys = Vec::from_iter(changes.menu_step);
        for (button, down) in changes.buttons {
            if down {
                self.press(Control::Pad(button));
                menu_keys.extend(button.menu_key());
            } else {
                self.held.remove(&Control::Pad(button));
            }
        }
        if changes.used {
            (self.device, self.active) = (Device::Pad, true);
        }
        for key in menu_keys.into_iter().filter(|_| in_menu) {
            let event =
                |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE };
            raw.events.extend([event(true), event(false)]);
        }
        if changes.unplugged {
            self.interrupt();
        }
    }

    fn press(&mut self, control: Control) {
        if self.held.insert(control) {
            self.pressed_this_frame.push(control);
            if !self.pressed_since_tick.contains(&control) {
                self.pressed_since_tick.push(control);
            }
        }
    }

    /// For when play gives way to a menu: whatever is held now does nothing more until it is released.
    pub fn mute_held_keys(&mut self) {
        self.muted.extend(self.held.iter().filter(|control| matches!(control, Control::Key(_))));
        self.text_is_muted = !self.muted.is_empty();
    }

    /// Call after each tick, and whenever play starts, so that a press counts exactly once.
    pub fn end_tick(&mut self) {
        self.pressed_since_tick.clear();
    }

    /// For menus: whether it was pressed during this frame.
    pub fn pressed(&self, action: &Action) -> bool {
        self.pressed_this_frame.iter().any(|&control| self.bindings.triggers(control, action))
    }

    /// For rules: whether it was pressed since the last tick, even if it has been released again.
    pub fn tapped(&self, action: &Action) -> bool {
        self.pressed_since_tick.iter().any(|&control| self.bindings.triggers(control, action))
    }

    pub fn held(&self, action: &Action) -> bool {
        self.tapped(action) || self.held.iter().any(|&control| self.bindings.triggers(control, action))
    }

    /// Where keys, d-pad or stick point on the screen; at most one long.
    pub fn way(&self) -> Vec2 {
        let buttons = if self.sticky_moves { self.stuck_way } else { self.axes(Self::held) };
        buttons.try_normalize().unwrap_or(self.pads.stick)
    }

    fn axes(&self, is_on: fn(&Self, &Action) -> bool) -> Vec2 {
        let axis = |less, more| f32::from(is_on(self, more)) - f32::from(is_on(self, less));
        vec2(axis(&actions::LEFT, &actions::RIGHT), axis(&actions::UP, &actions::DOWN))
    }

    /// The key or button pressed during this frame, for remapping.
    pub fn first_press(&self) -> Option<Control> {
        self.pressed_this_frame.first().copied()
    }

    /// What is printed on the key or button.
    pub fn label(&self, control: Control) -> &'static str {
        match control {
            Control::Pad(button) => button.label(),
            Control::Key(Key::ShiftLeft | Key::ShiftRight) => "Shift",
            Control::Key(position) => {
                let letter = self.layout.get(&position).unwrap_or(&position);
                Some(letter.symbol_or_name()).filter(|symbol| symbol.is_ascii()).unwrap_or(letter.name())
            }
        }
    }

    /// What moves the player on the device in use, for prompts.
    pub fn movement_prompt(&self) -> String {
        let ways = [&actions::UP, &actions::LEFT, &actions::DOWN, &actions::RIGHT];
        let is_default = ways.iter().all(|way| self.bindings.controls(way) == way.defaults);
        match self.device {
            Device::Pad => "Stick".into(),
            _ if is_default => format!("Arrows or {}", ways.map(|way| self.label(way.defaults[1])).concat()),
            _ => ways.map(|way| self.prompt(way)).join(" "),
        }
    }

    /// The name of an action's first control on the device in use, for prompts.
    pub fn prompt(&self, action: &Action) -> &'static str {
        let on_pad = self.device == Device::Pad;
        let mut controls = self.bindings.controls(action).iter();
        controls.find(|control| matches!(control, Control::Pad(_)) == on_pad).map_or("", |&control| self.label(control))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(position: Key, letter: Key, pressed: bool) -> Event {
        Event::Key { key: letter, physical_key: Some(position), pressed, repeat: false, modifiers: Modifiers::NONE }
    }

    /// Returns the events that egui would go on to see.
    fn feed(input: &mut Input, events: Vec<Event>) -> Vec<Event> {
        let mut raw = RawInput { events, ..RawInput::default() };
        input.read(&Context::default(), &mut raw, Mode::Play);
        raw.events
    }

    #[test]
    fn a_press_between_two_ticks_counts_once() {
        let mut input = Input::default();
        feed(&mut input, vec![key(Key::Space, Key::Space, true), key(Key::Space, Key::Space, false)]);
        feed(&mut input, vec![]);
        assert!(input.tapped(&actions::ACT) && input.held(&actions::ACT));
        input.end_tick();
        assert!(!input.tapped(&actions::ACT) && !input.held(&actions::ACT));
    }

    #[test]
    fn azerty_moves_by_position_and_is_labelled_by_letter() {
        let mut input = Input::default();
        feed(&mut input, vec![key(Key::W, Key::Z, true)]);
        assert_eq!((input.way(), input.label(Control::Key(Key::W))), (Vec2::NEG_Y, "Z"));
    }

    #[test]
    fn losing_focus_releases_everything() {
        let mut input = Input::default();
        feed(&mut input, vec![key(Key::D, Key::D, true)]);
        feed(&mut input, vec![Event::WindowFocused(false)]);
        assert!(input.interrupted);
        assert_eq!(input.way(), Vec2::ZERO);
    }

    #[test]
    fn a_key_held_over_from_play_types_nothing_but_the_next_one_does() {
        let mut input = Input::default();
        feed(&mut input, vec![key(Key::D, Key::D, true)]);
        input.mute_held_keys();
        assert_eq!(feed(&mut input, vec![Event::Text("d".into()), key(Key::D, Key::D, true)]), []);
        let fresh = vec![Event::Text("j".into()), key(Key::J, Key::J, true)];
        assert_eq!(feed(&mut input, fresh.clone()), fresh);
    }

    #[test]
    fn a_remapped_key_leaves_the_action_that_had_it() {
        let mut input = Input::default();
        input.bindings.bind(&actions::ACT, Control::Key(Key::W), &[&actions::UP]);
        feed(&mut input, vec![key(Key::W, Key::W, true)]);
        assert!(input.held(&actions::ACT) && !input.held(&actions::UP));
        feed(&mut input, vec![key(Key::ArrowUp, Key::ArrowUp, true)]);
        assert!(input.held(&actions::UP));
    }
}
