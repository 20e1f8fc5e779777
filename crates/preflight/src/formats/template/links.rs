//! The literal URLs in a template's HTML.

use std::ops::Range;

use super::Outline;
use crate::formats::html::{Attribute, Tag, tags};

/// Stands for each byte that is not written out as it is, so that offsets stay the template's.
const COMPUTED: char = '\0';
const LINKING_TAGS: [&str; 9] = ["script", "link", "img", "source", "video", "input", "iframe", "form", SLOT_TAG];
const SLOT_TAG: &str = "r-slot";

/// What a browser takes a URL for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Resource {
    Script,
    Style,
    Image,
    Font,
    Frame,
    Form,
}

pub(crate) struct Link<'t> {
    pub resource: Resource,
    pub url: &'t str,
    pub at: Range<usize>,
    /// Whether the tag has a computed nonce, or computed attributes that may hold one.
    pub may_have_nonce: bool,
}

/// Adds the links, and the first `<r-slot>`. `literal` has the stretches that go out as they are.
pub(super) fn find<'t>(text: &'t str, literal: &[Range<usize>], outline: &mut Outline<'t>) {
    let Outline { links, slot_tag, .. } = outline;
    if !may_link(text.as_bytes()) {
        return;
    }
    let mut html = String::with_capacity(text.len());
    for stretch in literal {
        html.extend(std::iter::repeat_n(COMPUTED, stretch.start.saturating_sub(html.len())));
        html.push_str(text.get(stretch.clone()).unwrap_or_default());
    }
    for tag in tags(&html) {
        let Some(name) = LINKING_TAGS.into_iter().find(|name| is_named(tag.name, name)) else { continue };
        if name == SLOT_TAG {
            slot_tag.get_or_insert(tag.start..tag.start + name.len());
        }
        let Some((resource, holders)) = resource_of(name, &tag) else { continue };
        let may_have_nonce = matches!(resource, Resource::Script | Resource::Style) && may_have_nonce(&tag);
        for Attribute { name, value, start } in tag.attributes.filter(|it| !it.value.contains(COMPUTED)) {
            let mut add = |url: &str| {
                let start = start + (url.as_ptr().addr() - value.as_ptr().addr());
                let at = start..start + url.len();
                links.extend(text.get(at.clone()).map(|url| Link { resource, url, at, may_have_nonce }));
            };
            match holders.iter().find(|holder| is_named(name, holder)) {
                Some(&"srcset") => candidates(value).for_each(add),
                Some(_) => add(value.trim_ascii()),
                None => {}
            }
        }
    }
}

/// A quick test that spares most partials the reading of their HTML.
fn may_link(text: &[u8]) -> bool {
    memchr::memchr_iter(b'<', text).any(|open| {
        let starts = |name: &str| {
            text.get(open + 1..=open + name.len()).is_some_and(|it| it.eq_ignore_ascii_case(name.as_bytes()))
        };
        LINKING_TAGS.into_iter().any(starts)
    })
}

/// A statement may touch a name, as in `{% if late %}defer{% endif %}`.
fn is_named(written: &str, name: &str) -> bool {
    written.trim_matches(COMPUTED).eq_ignore_ascii_case(name)
}

/// What the tag loads, and the attributes that hold its URLs.
fn resource_of(name: &str, tag: &Tag<'_>) -> Option<(Resource, &'static [&'static str])> {
    let value = |name: &str| {
        let attribute = tag.attributes.clone().find(|attribute| is_named(attribute.name, name));
        attribute.map(|attribute| attribute.value.trim_ascii().to_ascii_lowercase()).unwrap_or_default()
    };
    Some(match name {
        // A script of another type is data, and its `src` is not fetched.
        "script" if matches!(&*value("type"), "" | "module" | "text/javascript" | "application/javascript") => {
            (Resource::Script, &["src"])
        }
        "link" => {
            let destination = value("as");
            let resource = value("rel").split_ascii_whitespace().find_map(|rel| match (rel, &*destination) {
                ("modulepreload", _) | ("preload", "script") => Some(Resource::Script),
                ("stylesheet", _) | ("preload", "style") => Some(Resource::Style),
                ("icon" | "apple-touch-icon", _) | ("preload", "image") => Some(Resource::Image),
                ("preload", "font") => Some(Resource::Font),
                _ => None,
            });
            (resource?, &["href"])
        }
        "img" => (Resource::Image, &["src", "srcset"]),
        "source" => (Resource::Image, &["srcset"]),
        "video" => (Resource::Image, &["poster"]),
        "input" if value("type") == "image" => (Resource::Image, &["src"]),
        "iframe" => (Resource::Frame, &["src"]),
        "form" => (Resource::Form, &["action"]),
        _ => return None,
    })
}

fn may_have_nonce(tag: &Tag<'_>) -> bool {
    tag.attributes
        .clone()
        .any(|it| is_named(it.name, "") || (is_named(it.name, "nonce") && it.value.contains(COMPUTED)))
}

/// The URLs of a `srcset`. A URL ends at white space, so it may hold commas.
fn candidates(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| c == ',' || c.is_ascii_whitespace());
        let (url, after) = rest.split_once(|c: char| c.is_ascii_whitespace()).unwrap_or((rest, ""));
        rest = if url.ends_with(',') { after } else { after.split_once(',').map_or("", |(_, next)| next) };
        Some(url.trim_end_matches(',')).filter(|url| !url.is_empty())
    })
}
