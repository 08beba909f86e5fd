//! What is on screen, as a list. Input asks it where the widgets are; tests read it as a player reads the screen.

use std::sync::Arc;

use egui::{Context, FullOutput, Plugin, Pos2, Rect, Shape, Ui};
use serde::Serialize;

#[derive(Serialize, PartialEq)]
struct Item {
    role: &'static str,
    text: String,
    /// Left, top, width and height, in the page's pixels.
    rect: [f32; 4],
}

type Listener = Arc<dyn Fn(&str) + Send + Sync>;

#[derive(Default)]
pub struct Readout {
    covered: Vec<Rect>,
    items: Vec<Item>,
    listener: Option<Listener>,
}

impl Readout {
    /// From now on, passes each frame's list to `listener` as JSON.
    pub fn listen(ctx: &Context, listener: impl Fn(&str) + Send + Sync + 'static) {
        ctx.with_plugin(|readout: &mut Self| readout.listener = Some(Arc::new(listener)));
    }

    fn add(&mut self, role: &'static str, text: &str, rect: Rect) {
        self.items.push(Item { role, text: text.into(), rect: [rect.left(), rect.top(), rect.width(), rect.height()] });
    }
}

impl Plugin for Readout {
    fn debug_name(&self) -> &'static str {
        "readout"
    }

    fn on_begin_pass(&mut self, _: &mut Ui) {
        self.covered.clear();
        self.items.clear();
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        let Some(listener) = self.listener.clone() else { return };
        for clipped in &output.shapes {
            if let Shape::Text(shape) = &clipped.shape {
                // Outlined text is the same words painted several times over.
                self.items.pop_if(|last| last.role == "text" && last.text == shape.galley.text());
                self.add("text", shape.galley.text(), shape.galley.rect.translate(shape.pos.to_vec2()));
            }
        }
        let zoom = ctx.zoom_factor();
        self.items.iter_mut().flat_map(|item| &mut item.rect).for_each(|length| *length *= zoom);
        listener(&serde_json::to_string(&self.items).expect("items serialise"));
    }
}

/// Keeps presses on `rect` from reaching the game behind it.
pub fn cover(ctx: &Context, rect: Rect) {
    ctx.with_plugin(|readout: &mut Readout| readout.covered.push(rect));
}

pub fn covers(ctx: &Context, point: Pos2) -> bool {
    ctx.with_plugin(|readout: &mut Readout| readout.covered.iter().any(|rect| rect.contains(point))).unwrap_or(false)
}

/// Whether anyone is listening, so that a view can skip describing its field.
pub fn is_described(ctx: &Context) -> bool {
    ctx.with_plugin(|readout: &mut Readout| readout.listener.is_some()).unwrap_or(false)
}

/// Names something that is shown as a picture.
pub fn describe(ctx: &Context, role: &'static str, text: &str, rect: Rect) {
    ctx.with_plugin(|readout: &mut Readout| {
        if readout.listener.is_some() {
            readout.add(role, text, rect);
        }
    });
}
