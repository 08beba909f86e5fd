//! `/adventure`: Last Bell as real HTML, for screen readers and phone keyboards. It needs no WebGL.
#![cfg(target_arch = "wasm32")]

mod dom;
mod menu;
mod notices;
mod page;
mod story;

use std::{cell::RefCell, rc::Rc};

use page::Page;
use recess_engine::{
    platform,
    storage::{Backend, Saves},
};
use wasm_bindgen::prelude::*;
use web_sys::{Event, KeyboardEvent};

#[wasm_bindgen]
pub struct Adventure(Rc<RefCell<Page>>);

#[wasm_bindgen]
impl Adventure {
    /// `on_panic` is given the message if the game ever stops on a bug.
    pub async fn start(on_panic: js_sys::Function) -> Adventure {
        platform::report_panics(on_panic);
        let saves = Saves::new(Backend::open(page::ask_for_upkeep).await);
        let page = Rc::new(RefCell::new(Page::open(saves)));
        let listen = |name: &str, handler: fn(&mut Page, &Event)| {
            let page = page.clone();
            // A handler that moves the focus raises further events, which have nothing to add.
            platform::listen(name, move |event| _ = page.try_borrow_mut().map(|mut page| handler(&mut page, &event)));
        };
        listen("submit", Page::submit);
        listen("click", Page::click);
        listen("input", menu::read);
        listen("keydown", |page, event| page.key(event.unchecked_ref::<KeyboardEvent>()));
        listen("focus", |page, event| {
            if event.target().is_some_and(|target| target.has_type::<web_sys::Window>()) {
                page.saves.refresh()
            }
        });
        ["scroll", "resize"].into_iter().for_each(|name| platform::listen(name, |_| story::offer_more()));
        listen("visibilitychange", |page, _| page.upkeep());
        listen(page::UPKEEP, |page, _| page.upkeep());
        Self(page)
    }

    pub fn suspend(&self) {
        _ = self.0.try_borrow_mut().map(|mut page| page.saves.flush());
    }
}
