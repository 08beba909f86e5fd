//! Files in the browser.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast as _, JsValue, closure::Closure};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File, HtmlAnchorElement, HtmlInputElement, TextDecoder, Url};

use super::{Courier, Delivery, Opened, refuse_if_huge};
use crate::platform::document;

pub(super) fn pick(courier: Courier, extension: &'static str) {
    let Some(picker) = document().get_element_by_id("picker") else { return };
    let picker: HtmlInputElement = picker.unchecked_into();
    picker.set_accept(&format!(".{extension}"));
    // Emptied, so that picking the same file again is still a change.
    picker.set_value("");
    let chosen = picker.clone();
    let on_change = Closure::once_into_js(move || {
        if let Some(file) = chosen.files().and_then(|files| files.get(0)) {
            spawn_local(async move { courier.deliver(read(file).await) });
        }
    });
    picker.set_onchange(Some(on_change.unchecked_ref()));
    picker.click();
}

pub(super) fn read_dropped(courier: Courier, file: egui::DroppedFileHandle) {
    if let Some(file) = file.web_file().cloned() {
        spawn_local(async move { courier.deliver(read(file).await) });
    }
}

async fn read(file: File) -> Delivery {
    let name = file.name();
    refuse_if_huge(&name, file.size() as u64)?;
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| format!("{name} cannot be read."))?;
    Ok(Opened { name, path: None, bytes: Uint8Array::new(&buffer).to_vec() })
}

/// Hands the file to the browser's downloads. Returns a message for the player either way.
pub fn save(name: &str, bytes: &[u8]) -> String {
    let download = || -> Result<(), JsValue> {
        let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)))?;
        let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        link.set_href(&Url::create_object_url_with_blob(&blob)?);
        link.set_download(name);
        link.click();
        Url::revoke_object_url(&link.href())
    };
    match download() {
        Ok(()) => format!("Downloading {name}"),
        Err(_) => format!("The browser refused to download {name}."),
    }
}

/// UTF-8, or UTF-16 where a byte order mark says so. The browser decodes, which keeps 130 kB of tables out of the page.
pub fn text_of(bytes: &[u8]) -> String {
    let encoding = encoding_rs::Encoding::for_bom(bytes).map_or("utf-8", |(encoding, _)| encoding.name());
    TextDecoder::new_with_label(encoding).and_then(|decoder| decoder.decode_with_u8_array(bytes)).unwrap_or_default()
}
