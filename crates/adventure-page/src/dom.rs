//! Making and finding elements. Text only ever enters the page as text nodes.

use recess_engine::platform::document;
use wasm_bindgen::{JsCast, UnwrapThrowExt as _};
use web_sys::{Element, HtmlElement};

pub fn find<T: JsCast>(id: &str) -> T {
    document().get_element_by_id(id).expect_throw("the page lacks an element").unchecked_into()
}

/// A new last child of `parent`.
pub fn add(parent: &Element, tag: &str, class: &str, text: &str) -> HtmlElement {
    let element: HtmlElement = document().create_element(tag).unwrap_throw().unchecked_into();
    element.set_class_name(class);
    element.set_text_content(Some(text));
    parent.append_child(&element).unwrap_throw();
    element
}

pub fn set(element: &Element, attribute: &str, value: &str) {
    element.set_attribute(attribute, value).unwrap_throw();
}

pub fn set_text(id: &str, text: &str) {
    find::<Element>(id).set_text_content(Some(text));
}
