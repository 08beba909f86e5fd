//! Short messages that show near the top and go by themselves.

use std::time::Duration;

use egui::{Align2, Context, Id, LayerId, Order, Rect, vec2};

use super::{BODY, Look, font, paper};

const MOST_SHOWN: usize = 3;

#[derive(Clone)]
struct Toast {
    text: String,
    until: f64,
}

pub fn toast(ctx: &Context, text: impl Into<String>) {
    let text = text.into();
    let until = ctx.time() + 2.2 + text.len() as f64 * 0.045;
    ctx.data_mut(|data| {
        let toasts = data.get_temp_mut_or_default::<Vec<Toast>>(Id::NULL);
        toasts.retain(|toast| toast.text != text);
        toasts.insert(0, Toast { text, until });
        toasts.truncate(MOST_SHOWN);
    });
    ctx.request_repaint();
}

/// For a card that is about to open where they show.
pub fn clear_toasts(ctx: &Context) {
    ctx.data_mut(|data| data.remove::<Vec<Toast>>(Id::NULL));
}

#[derive(Clone, Default)]
struct Top(f32);

/// Starts this frame's toasts at `top`, to keep them off something that must be read.
pub fn lower_toasts(ctx: &Context, top: f32) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, Top(top)));
}

pub fn show_toasts(ctx: &Context) {
    let now = ctx.time();
    let toasts = ctx.data_mut(|data| {
        let toasts = data.get_temp_mut_or_default::<Vec<Toast>>(Id::NULL);
        toasts.retain(|toast| toast.until > now);
        toasts.clone()
    });
    let (painter, screen, ink) = (
        ctx.layer_painter(LayerId::new(Order::Tooltip, Id::unique("toasts"))),
        ctx.content_rect(),
        Look::of(ctx).ink(),
    );
    let top = ctx.data_mut(|data| data.remove_temp(Id::NULL)).map_or(screen.top() + 70.0, |Top(top)| top);
    let mut head = egui::pos2(screen.center().x, top);
    for toast in toasts {
        let galley = painter.layout(toast.text, font(ctx, BODY), ink, screen.width().min(640.0) - 56.0);
        let rect: Rect = Align2::CENTER_TOP.anchor_size(head, galley.size() + vec2(32.0, 20.0));
        paper(&painter, rect, 14.0);
        painter.galley(rect.min + vec2(16.0, 10.0), galley, ink);
        head.y = rect.bottom() + 10.0;
        ctx.request_repaint_after(Duration::from_secs_f64(toast.until - now));
    }
}
