//! What all of a frame's canvases share: the atlas, the sprites to upload, and the GPU's programs.

use std::sync::Arc;

use eframe::egui_glow::{CallbackFn, Painter};
use egui::{Context, PaintCallback, PaintCallbackInfo, Plugin, Ui, mutex::Mutex};

use super::{
    atlas::Atlas,
    gpu::{Batch, Dot, Gpu, Quad},
};

#[derive(Default)]
pub struct Stage {
    pub atlas: Atlas,
    pub quads: Vec<Quad>,
    pub dots: Vec<Dot>,
    uploaded: bool,
    gpu: Option<Gpu>,
}

#[derive(Clone, Default)]
pub struct SharedStage(pub Arc<Mutex<Stage>>);

impl Plugin for SharedStage {
    fn debug_name(&self) -> &'static str {
        "stage"
    }

    fn on_begin_pass(&mut self, _: &mut Ui) {
        let mut stage = self.0.lock();
        stage.atlas.begin_pass();
        stage.quads.clear();
        stage.dots.clear();
        stage.uploaded = false;
    }
}

pub fn install(ctx: &Context) {
    ctx.add_plugin(SharedStage::default());
}

impl SharedStage {
    pub fn of(ctx: &Context) -> Self {
        ctx.plugin::<Self>().lock().clone()
    }

    pub fn callback(&self, ctx: &Context, batches: Vec<Batch>) -> PaintCallback {
        let stage = self.clone();
        let paint = move |info: PaintCallbackInfo, painter: &Painter| {
            let Stage { quads, dots, uploaded, gpu, .. } = &mut *stage.0.lock();
            // Making the programs fails only while the context is lost, which the page deals with.
            if gpu.is_none() {
                *gpu = Gpu::new(painter.gl());
            }
            let Some(gpu) = gpu else { return };
            if !std::mem::replace(uploaded, true) {
                gpu.upload(painter.gl(), quads, dots);
            }
            gpu.draw(painter, &info, &batches);
        };
        PaintCallback { rect: ctx.viewport_rect(), callback: Arc::new(CallbackFn::new(paint)) }
    }
}
