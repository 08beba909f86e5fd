//! The arcade's files, which `cargo xtask` builds and compresses.

use std::{borrow::Cow, collections::HashMap, fs, path::Path};

use anyhow::{Context as _, Result, ensure};
use axum::{
    body::Bytes,
    extract::State,
    http::{HeaderMap, Method, StatusCode, Uri, header},
    response::{Html, IntoResponse as _, Response},
};
use recess_sim::seed::digest;
use rust_embed::Embed;

use super::Shared;
use crate::problem::Problem;

const WITHOUT_ARCADE: &str = include_str!("without_arcade.html");

#[derive(Embed)]
#[folder = "../../target/site"]
#[allow_missing = true]
struct BuiltIn;

struct File {
    bytes: Bytes,
    tag: String,
}

pub struct Site(HashMap<String, File>);

impl Site {
    pub fn load(folder: Option<&Path>) -> Result<Self> {
        let mut site = Self(HashMap::new());
        let Some(folder) = folder else {
            for (name, file) in BuiltIn::iter().filter_map(|name| Some((name.clone(), BuiltIn::get(&name)?))) {
                // The build's own hash, so that a file is not read into memory until it is asked for.
                site.add(name.into(), digest(&file.metadata.sha256_hash()), file.data);
            }
            return Ok(site);
        };
        ensure!(
            folder.join("index.html").exists(),
            "{} has no index.html, so it is not the arcade's site",
            folder.display()
        );
        for entry in walkdir::WalkDir::new(folder)
            .into_iter()
            .filter_entry(|entry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.'))
        {
            let path = entry?.into_path();
            if path.is_file() {
                let name = path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
                let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
                site.add(name, digest(&bytes), bytes.into());
            }
        }
        Ok(site)
    }

    fn add(&mut self, name: String, hash: u64, bytes: Cow<'static, [u8]>) {
        self.0.insert(name, File { tag: format!("\"{hash:x}\""), bytes: Bytes::from_owner(bytes) });
    }
}

pub fn media_type(name: &str) -> String {
    let guess = mime_guess::from_path(name).first_or_octet_stream();
    if guess.type_() == "text" { format!("{guess}; charset=utf-8") } else { guess.to_string() }
}

/// `br`, or `br;q=0.8`. A weight of 0 is a refusal.
fn is_offer_of(encoding: &str, offer: &str) -> bool {
    let (name, weight) = offer.split_once(';').unwrap_or((offer, "q=1"));
    name.trim() == encoding && weight.trim().strip_prefix("q=").is_some_and(|weight| weight.parse() != Ok(0.0_f32))
}

pub async fn file(State(server): Shared, method: Method, uri: Uri, headers: HeaderMap) -> Response {
    let (files, path) = (&server.site.0, uri.path().trim_matches('/'));
    let index = format!("{path}/index.html");
    let found = [path, index.trim_start_matches('/')].into_iter().find_map(|name| files.get_key_value(name));
    let Some((name, plain)) = found.filter(|_| method == Method::GET || method == Method::HEAD) else {
        return match path {
            "" | "adventure" if files.is_empty() => Html(WITHOUT_ARCADE).into_response(),
            _ => Problem::missing("there is nothing at this address").into_response(),
        };
    };
    let offers = headers.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or("");
    let accepts = |encoding| offers.split(',').any(|offer| is_offer_of(encoding, offer));
    let packed = [("br", "br"), ("gzip", "gz")].into_iter().filter(|&(encoding, _)| accepts(encoding));
    let packed =
        packed.filter_map(|(encoding, suffix)| Some((encoding, files.get(&format!("{name}.{suffix}"))?))).next();
    let file = packed.map_or(plain, |(_, file)| file);
    // Names under app/ hold a hash of the release, so they never change.
    let caching = if name.starts_with("app/") { "public, max-age=31536000, immutable" } else { "no-cache" };
    let validators =
        [(header::ETAG, file.tag.as_str()), (header::CACHE_CONTROL, caching), (header::VARY, "accept-encoding")];
    if headers.get(header::IF_NONE_MATCH).is_some_and(|tag| *tag == file.tag) {
        return (StatusCode::NOT_MODIFIED, validators).into_response();
    }
    let encoding = packed.map(|(encoding, _)| [(header::CONTENT_ENCODING, encoding)]);
    (validators, encoding, [(header::CONTENT_TYPE, media_type(name))], file.bytes.clone()).into_response()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_encoding_is_offered_with_any_weight_but_zero() {
        let offers = ["br", " br;q=1.0", "br; q=0.5", "br;q=0", "br;q=0.000", "brx"];
        assert_eq!(offers.map(|offer| is_offer_of("br", offer)), [true, true, true, false, false, false]);
    }
}
