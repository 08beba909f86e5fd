//! Telling the player when progress is at risk.

use recess_engine::storage::Saves;
use web_sys::HtmlElement;

use crate::dom::{find, set_text};

pub fn show(saves: &Saves) {
    let unreadable = saves.unreadable().next().map(|(_, why)| {
        format!("Your save cannot be read: {why}. It has been left untouched, and nothing is being saved over it.")
    });
    find::<HtmlElement>("set-aside").set_hidden(unreadable.is_none());
    let notice = unreadable.or_else(|| {
        saves.failure().map(|cause| format!("Progress is not being saved: {cause}. You can still play, and export it."))
    });
    find::<HtmlElement>("notice").set_hidden(notice.is_none());
    // Written only when it changes, or a screen reader would announce it again.
    if find::<HtmlElement>("notice-text").text_content() != notice {
        set_text("notice-text", notice.as_deref().unwrap_or_default());
    }
}
