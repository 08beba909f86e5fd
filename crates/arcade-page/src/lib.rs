//! The arcade's entry points, called by web/arcade-page.js.
#![cfg(target_arch = "wasm32")]

use eframe::{WebOptions, WebRunner};
use egui::{Event, Key};
use recess_arcade::Arcade;
use recess_engine::{
    platform,
    storage::{Backend, Saves},
    widgets::Readout,
};
use std::{cell::OnceCell, rc::Rc};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Page(WebRunner);

#[wasm_bindgen]
impl Page {
    /// `on_panic` is given the message if the arcade ever stops on a bug.
    pub async fn start(canvas: web_sys::HtmlCanvasElement, on_panic: js_sys::Function) -> Result<Page, JsValue> {
        platform::report_panics(on_panic);
        let context: Rc<OnceCell<egui::Context>> = Rc::default();
        let sleeper = context.clone();
        let saves =
            Saves::new(Backend::open(move || sleeper.get().into_iter().for_each(egui::Context::request_repaint)).await);
        let options = WebOptions {
            dithering: false,
            // Ctrl and the wheel belong to the browser's zoom.
            should_prevent_default: Box::new(
                |event| !matches!(event, Event::MouseWheel { modifiers, .. } if modifiers.command || modifiers.ctrl),
            ),
            ..WebOptions::default()
        };
        let runner = WebRunner::new();
        let create = move |creation: &eframe::CreationContext| {
            let ctx = context.get_or_init(|| creation.egui_ctx.clone());
            let arcade = Arcade::new(ctx, saves, &platform::route().unwrap_or_default());
            if platform::window().location().search().is_ok_and(|query| query.contains("readout")) {
                Readout::listen(ctx, |items| {
                    _ = js_sys::Reflect::set(&platform::window(), &"readout".into(), &items.into())
                });
            }
            Ok(Box::new(arcade) as Box<dyn eframe::App>)
        };
        runner.start(canvas, options, Box::new(create)).await?;
        Ok(Self(runner))
    }

    /// Pauses and saves at once.
    pub fn suspend(&self) {
        self.0.app_mut::<Arcade>().into_iter().for_each(|mut arcade| arcade.suspend());
    }

    /// Whether a reload now would go all but unnoticed.
    pub fn is_between_rounds(&self) -> bool {
        self.0.app_mut::<Arcade>().is_some_and(|arcade| arcade.is_idle_at_launcher())
    }

    /// Says what the key at a position, such as `KeyW`, types.
    pub fn label_key(&self, code: &str, letter: &str) {
        if let (Some(position), Some(letter), Some(mut arcade)) =
            (Key::from_name(code), Key::from_name(letter), self.0.app_mut::<Arcade>())
        {
            arcade.label_key(position, letter);
        }
    }
}

/// Lets anyone check that this build plays a numbered bot run exactly as a native one does.
#[wasm_bindgen]
pub fn fingerprint(board: &str, number: u32) -> Option<String> {
    recess_rules::catalogue::fingerprint(board, number.into()).map(|hash| hash.to_string())
}
