//! The locale names that the worker takes for a translation catalog.

use crate::worker::{CALENDARS, MAX_LANGUAGE_TAG_CHARS, MAX_LOCALE_CHARS, NUMBERING_SYSTEMS};

pub(crate) fn is_locale(name: &str) -> bool {
    let (tag, extension) = name.split_once("-u-").map_or((name, None), |(tag, extension)| (tag, Some(extension)));
    let mut subtags = tag.split('-');
    let is_language = |it: &str| (2..=3).contains(&it.len()) && it.bytes().all(|byte| byte.is_ascii_lowercase());
    let is_subtag = |it: &str| (2..=8).contains(&it.len()) && it.bytes().all(|byte| byte.is_ascii_alphanumeric());
    name.len() <= MAX_LOCALE_CHARS
        && tag.len() <= MAX_LANGUAGE_TAG_CHARS
        && subtags.next().is_some_and(is_language)
        && subtags.all(is_subtag)
        && extension.is_none_or(is_extension)
}

fn is_extension(text: &str) -> bool {
    let Some(text) = text.strip_prefix("ca-") else {
        return text.strip_prefix("nu-").is_some_and(|system| NUMBERING_SYSTEMS.contains(&system));
    };
    match text.split_once("-nu-") {
        Some((calendar, system)) => CALENDARS.contains(&calendar) && NUMBERING_SYSTEMS.contains(&system),
        None => CALENDARS.contains(&text),
    }
}
