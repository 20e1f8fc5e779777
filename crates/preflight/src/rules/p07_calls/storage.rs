//! The keys and the content types of stored files.

use renox_artifact::internal::DEFAULT_ALLOWED_TYPES;
use renox_artifact::internal::text::Quoted;

use super::{Fault, Scene};
use crate::analysis::calls::{Text, Use};
use crate::worker::MAX_STORAGE_KEY_CHARS;

pub(super) fn check(scene: &mut Scene<'_>, call: &Use) {
    scene.check_texts(call, call.argument(0), |owner, key| {
        let why = key_fault(key, &format!("{}/", owner.name))?;
        let subject = if key.is_whole { "the storage key" } else { "a storage key that starts with" };
        let reason = format!("{subject} {} is refused: {why}", Quoted(&key.value));
        let help = format!("a key is like {}/reports/2025.pdf: a-z 0-9 _ . - between its slashes", owner.name);
        Some(Fault::violation(id!("bad-storage-key"), reason).help(help))
    });
    let of_app = scene.manifest.allowed_types.as_ref();
    for options in &call.arguments {
        scene.check_names(call, options.member("contentType"), |owner, written| {
            let allowed: Vec<&str> = match owner.module.map_or(of_app, |module| module.allowed_types.as_ref()) {
                Some(listed) => listed.complete.then(|| listed.names().collect())?,
                None => DEFAULT_ALLOWED_TYPES.to_vec(),
            };
            let essence = written.split(';').next()?.trim();
            (!allowed.iter().any(|it| it.eq_ignore_ascii_case(essence))).then(|| {
                let reason = format!("{} may not store the type {}", owner.in_words(), Quoted(essence));
                Fault::violation(id!("type-not-allowed"), reason).help("add it to storage.allowed_types")
            })
        });
    }
}

/// Why the platform refuses the key. If only its start is known, the fault must hold whatever follows.
fn key_fault(key: &Text, prefix: &str) -> Option<String> {
    let text = key.value.as_str();
    let mut segments = text.split('/');
    if !key.is_whole {
        segments.next_back();
    }
    if !text.starts_with(prefix) && (key.is_whole || !prefix.starts_with(text)) {
        Some(format!("it must start with \"{prefix}\""))
    } else if let Some(stray) = text.chars().find(|c| !matches!(c, 'a'..='z' | '0'..='9' | '/' | '_' | '.' | '-')) {
        Some(format!("it holds {}", Quoted(&stray.to_string())))
    } else if segments.any(|segment| matches!(segment, "" | "." | "..")) {
        Some("it has an empty, \".\" or \"..\" segment".to_owned())
    } else {
        (text.len() > MAX_STORAGE_KEY_CHARS).then(|| format!("it is longer than {MAX_STORAGE_KEY_CHARS} characters"))
    }
}
