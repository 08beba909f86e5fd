//! XML in: a tree of BulletML elements for the compiler, or text for an editor.

use xml::{
    EmitterConfig, Encoding, EventReader, ParserConfig,
    common::{Position, TextPosition},
    reader::XmlEvent,
};

use crate::{Cause, Error, Place, limits};

#[rustfmt::skip]
const ELEMENT_NAMES: [&str; 20] = [
    "bulletml", "bullet", "action", "fire", "changeDirection", "changeSpeed", "accel", "wait", "vanish", "repeat",
    "direction", "speed", "horizontal", "vertical", "term", "times", "bulletRef", "actionRef", "fireRef", "param",
];

pub struct Element {
    pub name: &'static str,
    pub place: Place,
    pub label: Option<String>,
    pub kind: Option<String>,
    pub text: String,
    pub children: Vec<Element>,
}

impl Element {
    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }

    pub fn all(&self, name: &'static str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.name == name)
    }
}

pub fn from_bytes(bytes: &[u8]) -> Result<Element, Error> {
    tree(Events::new(bytes, ParserConfig::new())?)
}

/// Text is already decoded, so an encoding that it declares no longer applies.
pub fn from_text(text: &str) -> Result<Element, Error> {
    let config = ParserConfig::new().override_encoding(Some(Encoding::Utf8)).ignore_invalid_encoding_declarations(true);
    tree(Events::new(text.trim_start_matches('\u{feff}').as_bytes(), config)?)
}

/// A well-formed file as text for an editor, with its comments, and each element on the line that it had.
/// The XML declaration and the DOCTYPE are left out.
pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    let mut events = Events::new(bytes, ParserConfig::new().ignore_comments(false))?;
    let mut writer = EmitterConfig::new()
        .write_document_declaration(false)
        .autopad_comments(false)
        .pad_self_closing(false)
        .create_writer(Vec::new());
    let (mut line, mut counted) = (1, 0);
    while let Some((place, event)) = events.next()? {
        if matches!(event, XmlEvent::StartDocument { .. } | XmlEvent::Doctype { .. }) {
            continue;
        }
        if matches!(event, XmlEvent::StartElement { .. } | XmlEvent::Comment(_)) {
            let text = writer.inner_mut();
            line += text[counted..].iter().filter(|&&byte| byte == b'\n').count();
            counted = text.len();
            text.resize(counted + (place.line as usize).saturating_sub(line), b'\n');
        }
        if let Some(event) = event.as_writer_event() {
            writer.write(event).map_err(|error| place.error(Cause::Xml(error.to_string())))?;
        }
    }
    Ok(String::from_utf8_lossy_owned(writer.into_inner()).replace("\r\n", "\n") + "\n")
}

/// The parser's events, within the limits.
struct Events<'a> {
    reader: EventReader<&'a [u8]>,
    depth: usize,
    elements: usize,
    characters: usize,
}

impl<'a> Events<'a> {
    fn new(bytes: &'a [u8], config: ParserConfig) -> Result<Self, Error> {
        if bytes.len() > limits::FILE_BYTES {
            return Err(Place::START.error(Cause::FileTooLarge));
        }
        let reader = config
            .cdata_to_characters(true)
            .allow_multiple_root_elements(false)
            .max_entity_expansion_length(limits::ENTITY_LENGTH)
            .max_data_length(limits::FILE_BYTES)
            .max_attribute_length(1024)
            .max_attributes(16)
            .create_reader(bytes);
        Ok(Self { reader, depth: 0, elements: 0, characters: 0 })
    }

    fn next(&mut self) -> Result<Option<(Place, XmlEvent)>, Error> {
        let event = self.reader.next().map_err(|error| {
            let message = error.to_string();
            let cause = message.trim_start_matches(&error.position().to_string()).trim().replace('\n', ". ");
            place(error.position()).error(Cause::Xml(cause))
        })?;
        let place = place(self.reader.position());
        match &event {
            XmlEvent::EndDocument => return Ok(None),
            XmlEvent::StartElement { .. } => (self.depth, self.elements) = (self.depth + 1, self.elements + 1),
            XmlEvent::EndElement { .. } => self.depth -= 1,
            XmlEvent::Characters(text) | XmlEvent::Whitespace(text) => self.characters += text.len(),
            _ => {}
        }
        if self.depth > limits::NESTING {
            Err(place.error(Cause::NestedTooDeeply))
        } else if self.elements > limits::ELEMENTS {
            Err(place.error(Cause::TooManyElements))
        } else if self.characters > limits::FILE_BYTES {
            // Entities can make a small file large.
            Err(place.error(Cause::FileTooLarge))
        } else {
            Ok(Some((place, event)))
        }
    }
}

fn place(position: TextPosition) -> Place {
    Place { line: position.row as u32 + 1, column: position.column as u32 + 1 }
}

fn tree(mut events: Events) -> Result<Element, Error> {
    let mut open: Vec<Element> = Vec::new();
    let mut root = None;
    while let Some((place, event)) = events.next()? {
        match event {
            XmlEvent::StartElement { name, attributes, .. } => {
                let name = name.local_name;
                if open.is_empty() && name != "bulletml" {
                    return Err(place.error(Cause::NotBulletMl(name)));
                }
                let Some(name) = ELEMENT_NAMES.into_iter().find(|&known| known == name) else {
                    return Err(place.error(Cause::UnknownElement(name)));
                };
                let attribute = |key| attributes.iter().find(|a| a.name.local_name == key).map(|a| a.value.clone());
                let (label, kind) = (attribute("label"), attribute("type"));
                open.push(Element { name, place, label, kind, text: String::new(), children: Vec::new() });
            }
            XmlEvent::EndElement { .. } => {
                let closed = open.pop();
                match open.last_mut() {
                    Some(parent) => parent.children.extend(closed),
                    None => root = closed,
                }
            }
            XmlEvent::Characters(text) => {
                if let Some(element) = open.last_mut() {
                    element.text += &text;
                }
            }
            _ => {}
        }
    }
    root.ok_or(Place::START.error(Cause::NoTopAction))
}
