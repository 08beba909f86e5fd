//! The menu, and the settings that it shares with the arcade.

use recess_arcade::{settings::Settings, transfer};
use recess_engine::{
    files,
    platform::{self, document, window},
};
use wasm_bindgen::JsCast as _;
use web_sys::{Element, Event, HtmlDialogElement, HtmlInputElement};

use crate::{
    dom::{find, set},
    page::{Page, ask_for_upkeep},
};

pub fn show(settings: &Settings) {
    for (id, value) in [("music", settings.music), ("effects", settings.effects), ("text-size", settings.text_size)] {
        find::<HtmlInputElement>(id).set_value(&value.to_string());
    }
    find::<HtmlInputElement>("high-contrast").set_checked(settings.high_contrast);
    let page: Element = find("page");
    set(&page, "data-text-size", &settings.text_size.to_string());
    set(&page, "data-high-contrast", &settings.high_contrast.to_string());
}

pub fn read(page: &mut Page, event: &Event) {
    let Some(field) = event
        .target()
        .and_then(|target| target.dyn_into::<HtmlInputElement>().ok())
        .filter(|field| field.id() != "command")
    else {
        return;
    };
    let number = field.value_as_number() as u32;
    page.settings.edit(&mut page.saves, |settings| match field.id().as_str() {
        "music" => settings.music = number,
        "effects" => settings.effects = number,
        "text-size" => settings.text_size = number,
        _ => settings.high_contrast = field.checked(),
    });
    show(&page.settings);
    ask_for_upkeep();
}

pub fn close_side_page() {
    set(&find::<Element>("turn-page"), "aria-expanded", "false");
}

pub fn act(page: &mut Page, deed: &str) {
    let menu: HtmlDialogElement = find("menu");
    match deed {
        "menu" => _ = menu.show_modal(),
        "resume" => menu.close(),
        "turn-page" => {
            let button: Element = find("turn-page");
            set(
                &button,
                "aria-expanded",
                &(button.get_attribute("aria-expanded").as_deref() != Some("true")).to_string(),
            );
        }
        "fullscreen" => platform::set_page_fullscreen(document().fullscreen_element().is_none()),
        "restart"
            if window().confirm_with_message(
                "Begin the story again? Named saves and the endings that you have found are kept.",
            ) == Ok(true) =>
        {
            menu.close();
            let opening = page.sitting.restart(&mut page.saves, None);
            page.show("", &opening);
        }
        "export" => _ = files::save(&transfer::file_name(), transfer::export_unchecked(&page.saves).as_bytes()),
        "set-aside" => {
            let keys: Vec<String> = page.saves.unreadable().map(|(key, _)| key.into()).collect();
            keys.iter().for_each(|key| page.saves.set_aside(key));
        }
        _ => {}
    }
}
