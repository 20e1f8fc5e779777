//! What a template's HTML asks of the browser: the URLs that it loads or leads to, and its inline code.

use std::ops::Range;

use super::forms::Form;
use super::markup::{Attribute, COMPUTED, Markup, Tag, Token, VALUE};
use super::vocabulary::{is_event_handler, is_script_type, may_ask_anything, scripted_method};
use super::{Destination, Outline, Spot};

/// What a browser takes a URL for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Resource {
    Script,
    Style,
    Image,
    Font,
    /// Sound, video, subtitles or a web app manifest.
    Media,
    Object,
    Frame,
    /// A link to follow.
    Page,
    Form,
    /// A request that htmx makes.
    Connection,
}

pub(crate) struct Link<'t> {
    pub resource: Resource,
    /// `None` if it is not known.
    pub method: Option<&'static str>,
    pub destination: Destination,
    pub spot: Spot<'t>,
    /// Whether the tag has a computed nonce, or computed attributes that may hold one.
    pub may_have_nonce: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum InlineKind {
    Script,
    Style,
    /// An attribute such as `onclick`.
    Handler,
    StyleAttribute,
}

/// Script or style in the page itself, with no nonce.
pub(crate) struct Inline<'t> {
    pub kind: InlineKind,
    /// Of the name of the tag or the attribute.
    pub spot: Spot<'t>,
    pub code: Range<usize>,
}

impl<'t> Link<'t> {
    pub(super) fn new(resource: Resource, method: Option<&'static str>, url: &str, spot: Spot<'t>) -> Link<'t> {
        let (path, query) = url.split_once('?').unwrap_or((url, ""));
        let action = query.split(['&', '#']).next().unwrap_or_default();
        let is_action_computed = action.starts_with(COMPUTED) || action.starts_with('/') && action.contains(COMPUTED);
        let (method, url) = match method {
            // Then only the path can be judged.
            Some("POST") | None if is_action_computed => (None, path),
            // Only a POST runs an action, so that is what is meant.
            None if action.starts_with('/') && resource == Resource::Form => (Some("POST"), url),
            _ => (method, url),
        };
        Link { resource, method, destination: Destination::of(url), spot, may_have_nonce: false }
    }
}

/// Adds what the HTML holds to the outline. `literal` has the stretches of `text` that go out as they are.
pub(super) fn find<'t>(text: &'t str, literal: Vec<Spot<'t>>, outline: &mut Outline<'t>) {
    if !may_ask_anything(text) {
        return;
    }
    let markup = Markup::new(text, literal);
    let mut form: Option<Form<'t>> = None;
    // The element that has just opened, if its text would be inline code.
    let mut inline_element = None;
    for token in markup.tokens() {
        let opened = inline_element.take();
        match token {
            Token::Start(tag) => {
                add_loads(text, &tag, &mut outline.links);
                add_requests(&tag, &mut outline.links);
                outline.inline.extend(tag.attributes.iter().filter_map(inline_attribute));
                inline_element = inline_kind(&tag).map(|kind| (kind, tag.spot.clone()));
                match tag.name.as_str() {
                    "r-slot" => _ = outline.slot_tag.get_or_insert(tag.spot.at),
                    "base" => outline.has_base |= tag.attribute("href").is_some(),
                    "form" => Form::close(form.replace(Form::open(&tag)), tag.spot.at.start, outline),
                    _ => outline.links.extend(Form::submission(form.as_mut(), &tag)),
                }
            }
            Token::End { name, offset } if name == "form" => Form::close(form.take(), offset, outline),
            Token::End { .. } => {}
            Token::Text(code) => outline.inline.extend(opened.map(|(kind, spot)| Inline { kind, spot, code })),
        }
    }
    Form::close(form, text.len(), outline);
    outline.links.retain(|link| link.destination != Destination::Unknown || link.resource == Resource::Object);
}

fn add_loads<'t>(text: &str, tag: &Tag<'t>, links: &mut Vec<Link<'t>>) {
    for (resource, name) in loads(tag).unwrap_or_default() {
        let Some(Attribute { value, spot, .. }) = tag.attribute(name) else { continue };
        let may_have_nonce = matches!(resource, Resource::Script | Resource::Style) && may_have_nonce(tag);
        // A `<link>` may name an endpoint of any method, and `hx-delete` or its kin take the place of `href`.
        let is_method_open = *resource == Resource::Page && (tag.name == "link" || is_scripted(tag));
        let method = (!is_method_open).then_some("GET");
        let urls = if *name == "srcset" { candidates(value).collect() } else { vec![value.trim_ascii()] };
        // Offsets in the value are the template's only if nothing in it is decoded or computed.
        let is_as_written = text.get(spot.at.clone()) == Some(value);
        for url in urls.into_iter().filter(|url| !url.is_empty()) {
            let start = spot.at.start + (url.as_ptr().addr() - value.as_ptr().addr());
            let at = if is_as_written { start..start + url.len() } else { spot.at.clone() };
            links.push(Link { may_have_nonce, ..Link::new(*resource, method, url, Spot { at, ..*spot }) });
        }
    }
}

/// What the tag loads or leads to, each with the attribute that holds its URL.
fn loads(tag: &Tag<'_>) -> Option<&'static [(Resource, &'static str)]> {
    use Resource::*;
    Some(match tag.name.as_str() {
        "a" | "area" | "use" => &[(Page, "href")],
        "script" if is_script_type(&tag.keyword("type")?) => &[(Script, "src")],
        "link" => {
            let destination = tag.keyword("as").unwrap_or_default();
            let by_relation = |relation: &str| -> Option<&'static [(Resource, &'static str)]> {
                Some(match (relation, &*destination) {
                    ("modulepreload", _) | ("preload", "script") => &[(Script, "href")],
                    ("stylesheet", _) | ("preload", "style") => &[(Style, "href")],
                    ("icon" | "apple-touch-icon", _) | ("preload", "image") => &[(Image, "href")],
                    ("preload", "font") => &[(Font, "href")],
                    ("manifest", _) => &[(Media, "href")],
                    _ => return None,
                })
            };
            tag.keyword("rel")?.split_ascii_whitespace().find_map(by_relation).unwrap_or(&[(Page, "href")])
        }
        "img" => &[(Image, "src"), (Image, "srcset")],
        "input" if tag.keyword("type")? == "image" => &[(Image, "src")],
        "source" => &[(Media, "src"), (Image, "srcset")],
        "video" => &[(Media, "src"), (Image, "poster")],
        "audio" | "track" => &[(Media, "src")],
        "object" => &[(Object, "data")],
        "embed" => &[(Object, "src")],
        "iframe" if tag.attribute("srcdoc").is_none() => &[(Frame, "src")],
        _ => return None,
    })
}

fn add_requests<'t>(tag: &Tag<'t>, links: &mut Vec<Link<'t>>) {
    for Attribute { name, value, spot, .. } in &tag.attributes {
        if let Some(method) = scripted_method(name) {
            links.push(Link::new(Resource::Connection, Some(method), value, spot.clone()));
        }
    }
}

/// Whether htmx makes a request in place of the element's own.
pub(super) fn is_scripted(tag: &Tag<'_>) -> bool {
    tag.attributes.iter().any(|attribute| scripted_method(&attribute.name).is_some())
}

fn may_have_nonce(tag: &Tag<'_>) -> bool {
    tag.has_computed_attributes || tag.attribute("nonce").is_some_and(|nonce| nonce.value.contains(VALUE))
}

fn inline_kind(tag: &Tag<'_>) -> Option<InlineKind> {
    let kind = match tag.name.as_str() {
        "script" if tag.attribute("src").is_none() && is_script_type(&tag.keyword("type")?) => InlineKind::Script,
        "style" if matches!(&*tag.keyword("type")?, "" | "text/css") => InlineKind::Style,
        _ => return None,
    };
    (!may_have_nonce(tag)).then_some(kind)
}

fn inline_attribute<'t>(attribute: &Attribute<'t>) -> Option<Inline<'t>> {
    let kind = match attribute.name.as_str() {
        _ if attribute.value.trim_ascii().is_empty() => return None,
        "style" => InlineKind::StyleAttribute,
        name if is_event_handler(name) => InlineKind::Handler,
        _ => return None,
    };
    Some(Inline { kind, spot: attribute.name_spot.clone(), code: attribute.spot.at.clone() })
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
