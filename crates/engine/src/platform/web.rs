//! The browser.

use std::{
    cell::RefCell,
    sync::{
        LazyLock, Once,
        atomic::{AtomicBool, Ordering},
    },
};

use egui::Context;
use jiff::tz::{Offset, TimeZone};
use wasm_bindgen::{JsCast as _, JsValue, closure::Closure};
use web_sys::{Document, Event, PointerEvent, Window};

pub fn window() -> Window {
    web_sys::window().expect("the arcade runs in a page")
}

pub fn document() -> Document {
    window().document().expect("a page has a document")
}

/// Listens for the life of the page, ahead of eframe, which stops events from spreading.
pub fn listen(event: &str, handler: impl FnMut(Event) + 'static) {
    let handler = Closure::<dyn FnMut(Event)>::new(handler).into_js_value();
    _ = window().add_event_listener_with_callback_and_bool(event, handler.unchecked_ref(), true);
}

pub fn is_fullscreen(_: &Context) -> bool {
    document().fullscreen_element().is_some()
}

pub fn set_fullscreen(_: &Context, fullscreen: bool) {
    set_page_fullscreen(fullscreen);
}

pub fn set_page_fullscreen(fullscreen: bool) {
    match document().document_element() {
        Some(page) if fullscreen => _ = page.request_fullscreen(),
        _ => document().exit_fullscreen(),
    }
}

/// eframe turns a finger's `pointerdown` into a mouse press a frame before the touch itself arrives.
pub fn pointer_is_finger() -> bool {
    static IS_FINGER: AtomicBool = AtomicBool::new(false);
    static LISTENING: Once = Once::new();
    LISTENING.call_once(|| {
        for name in ["pointerdown", "pointermove"] {
            listen(name, |event| {
                IS_FINGER.store(event.unchecked_into::<PointerEvent>().pointer_type() == "touch", Ordering::Relaxed)
            });
        }
    });
    IS_FINGER.load(Ordering::Relaxed)
}

/// Whether to expect fingers before any has touched the screen.
pub fn is_touch_screen() -> bool {
    window().match_media("(pointer: coarse)").ok().flatten().is_some_and(|query| query.matches())
}

pub fn prefers_reduced_motion() -> bool {
    thread_local! {
        static QUERY: Option<web_sys::MediaQueryList> = window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
    }
    QUERY.with(|query| query.as_ref().is_some_and(web_sys::MediaQueryList::matches))
}

thread_local! {
    /// Kept up by events, because asking the browser would be a twentieth of each frame.
    static ROUTE: RefCell<String> = {
        listen("popstate", |_| ROUTE.set(route_in_address()));
        RefCell::new(route_in_address())
    };
}

fn route_in_address() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').into()
}

/// What follows `#` in the address.
pub fn route() -> Option<String> {
    Some(ROUTE.with_borrow(String::clone))
}

/// Adds an entry to the history, so that Back returns to the present route.
pub fn set_route(route: &str) {
    let page = window().location();
    let address = if route.is_empty() {
        page.pathname().unwrap_or_default() + &page.search().unwrap_or_default()
    } else {
        format!("#{route}")
    };
    _ = window().history().and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(&address)));
    ROUTE.replace(route_in_address());
}

/// The folder that the page was served from, ending in a slash.
pub fn page_address() -> Option<String> {
    resolve(".")
}

/// The page's own server, unless its host has named another in the page.
pub fn scoreboard_address() -> Option<String> {
    static ADDRESS: LazyLock<Option<String>> = LazyLock::new(|| {
        let named = document().query_selector("meta[name=recess-server]").ok()??.get_attribute("content")?;
        resolve(&format!("{}/", named.trim().trim_end_matches('/')))
    });
    ADDRESS.clone()
}

fn resolve(address: &str) -> Option<String> {
    Some(web_sys::Url::new_with_base(address, &window().location().href().ok()?).ok()?.href())
}

/// The browser's present offset: a whole time zone database would be most of the download.
pub fn time_zone() -> TimeZone {
    let seconds_east = -60 * js_sys::Date::new_0().get_timezone_offset() as i32;
    Offset::from_seconds(seconds_east).map_or(TimeZone::UTC, TimeZone::fixed)
}

/// Goes to another page, in place of the present entry in the history.
pub fn replace_page(address: &str) {
    _ = window().location().replace(address);
}

pub fn report_panics(listener: js_sys::Function) {
    std::panic::set_hook(Box::new(move |panic| _ = listener.call1(&JsValue::NULL, &panic.to_string().into())));
}
