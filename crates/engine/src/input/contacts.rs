//! The mouse button and fingers as one thing: a press, a drag and a release on the field.

use std::collections::VecDeque;

use egui::{Context, Event, Modifiers, PointerButton, Pos2, RawInput, TouchPhase};

use super::Device;
use crate::{platform, widgets};

const MOUSE: u64 = u64::MAX;
/// More presses than this between two ticks are not a person's.
const MAX_EDGES: usize = 16;
/// Points a second: slow at first, for aiming.
const DRIVEN_SPEEDS: std::ops::RangeInclusive<f32> = 160.0..=760.0;

#[derive(Clone, Copy, Debug)]
pub struct Contact {
    pub id: u64,
    pub start: Pos2,
    pub position: Pos2,
}

impl Contact {
    pub fn is_finger(&self) -> bool {
        self.id != MOUSE
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Edge {
    Pressed(Contact),
    Released(Contact),
}

/// Presses that begin on a widget belong to the widget and never show here.
#[derive(Default)]
pub struct Contacts {
    /// Oldest first.
    pub down: Vec<Contact>,
    /// Where the mouse or the last finger was seen.
    pub pointer: Option<Pos2>,
    /// Presses and releases wait here for a tick, so that none is lost between two.
    pub edges: VecDeque<Edge>,
    fingers: usize,
    /// For a pointer driven by keys or stick: how long it has been moving, and whether its button is down.
    driven_seconds: f32,
    driven_down: bool,
}

impl Contacts {
    /// The press with this id, while it is down.
    pub fn find(&self, id: u64) -> Option<&Contact> {
        self.down.iter().find(|contact| contact.id == id)
    }

    /// Returns the device used, if any.
    pub(super) fn read(&mut self, ctx: &Context, raw: &mut RawInput) -> Option<Device> {
        // Both platforms repeat the first finger as a mouse.
        let touching = self.fingers > 0
            || platform::pointer_is_finger()
            || raw.events.iter().any(|event| matches!(event, Event::Touch { .. }));
        let (mut device, mut cancelled) = (None, false);
        for event in &raw.events {
            match *event {
                Event::Touch { id, phase, pos, .. } => {
                    device = Some(Device::Touch);
                    match phase {
                        TouchPhase::Start => {
                            self.fingers += 1;
                            self.press(ctx, id.0, pos);
                        }
                        TouchPhase::Move => self.drag(id.0, pos),
                        TouchPhase::End | TouchPhase::Cancel => {
                            self.fingers = self.fingers.saturating_sub(1);
                            self.release(id.0, pos);
                            cancelled |= phase == TouchPhase::Cancel;
                        }
                    }
                }
                Event::PointerMoved(pos) if !touching => {
                    if self.pointer.replace(pos).is_some_and(|last| last.distance(pos) > 2.0) {
                        device = Some(Device::Mouse);
                    }
                    self.drag(MOUSE, pos);
                }
                Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } if !touching => {
                    device = Some(Device::Mouse);
                    if pressed { self.press(ctx, MOUSE, pos) } else { self.release(MOUSE, pos) }
                }
                _ => {}
            }
        }
        if cancelled {
            // eframe sends no release for a cancelled touch. One far away ends egui's drag and clicks nothing.
            let pos = Pos2::new(-1000.0, -1000.0);
            raw.events.push(Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed: false,
                modifiers: Modifiers::NONE,
            });
            raw.events.push(Event::PointerGone);
        }
        device
    }

    /// Lets keys or a stick stand in for the mouse, for the field and for widgets alike.
    pub(super) fn drive(&mut self, ctx: &Context, raw: &mut RawInput, way: glam::Vec2, down: bool) {
        let (screen, seconds) = (ctx.content_rect(), ctx.input(|input| input.stable_dt).min(0.1));
        self.driven_seconds = if way == glam::Vec2::ZERO { 0.0 } else { self.driven_seconds + seconds };
        let speed = egui::remap_clamp(self.driven_seconds, 0.0..=0.5, DRIVEN_SPEEDS);
        let pos = screen
            .shrink(4.0)
            .clamp(self.pointer.unwrap_or(screen.center()) + egui::vec2(way.x, way.y) * speed * seconds);
        if self.pointer.replace(pos) != Some(pos) {
            self.drag(MOUSE, pos);
            raw.events.push(Event::PointerMoved(pos));
        }
        if std::mem::replace(&mut self.driven_down, down) != down {
            if down {
                self.press(ctx, MOUSE, pos)
            } else {
                self.release(MOUSE, pos)
            }
            raw.events.push(Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed: down,
                modifiers: Modifiers::NONE,
            });
        }
    }

    pub(super) fn cancel_all(&mut self) {
        self.fingers = 0;
        while let Some(&Contact { id, position, .. }) = self.down.first() {
            self.release(id, position);
        }
    }

    fn press(&mut self, ctx: &Context, id: u64, position: Pos2) {
        self.release(id, position);
        if !widgets::covers(ctx, position) {
            let contact = Contact { id, start: position, position };
            self.pointer = Some(position);
            self.down.push(contact);
            self.queue(Edge::Pressed(contact));
        }
    }

    fn drag(&mut self, id: u64, position: Pos2) {
        if let Some(index) = self.down.iter().position(|contact| contact.id == id) {
            self.down[index].position = position;
            if index == 0 {
                self.pointer = Some(position);
            }
        }
    }

    fn release(&mut self, id: u64, position: Pos2) {
        self.drag(id, position);
        if let Some(index) = self.down.iter().position(|contact| contact.id == id) {
            let contact = self.down.remove(index);
            self.queue(Edge::Released(contact));
        }
    }

    fn queue(&mut self, edge: Edge) {
        if self.edges.len() == MAX_EDGES {
            self.edges.pop_front();
        }
        self.edges.push_back(edge);
    }
}
