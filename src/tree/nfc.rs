//! Unicode NFC, from the tables of `unicode-normalization`.
//!
//! That crate's own iterator also links its compatibility tables, which would be a twelfth of the wasm.

use unicode_normalization::char::{canonical_combining_class, compose, decompose_canonical};
use unicode_normalization::{IsNormalized, is_nfc_quick};

use crate::order::sort_by;

pub(crate) fn is_nfc(text: &str) -> bool {
    is_nfc_quick(text.chars()) == IsNormalized::Yes || to_nfc(text) == text
}

/// Canonical decomposition, ordering and composition, as in section 3.11 of the Unicode Standard.
pub(crate) fn to_nfc(text: &str) -> String {
    let mut decomposed = Vec::new();
    for c in text.chars() {
        decompose_canonical(c, |part| decomposed.push((part, canonical_combining_class(part))));
    }
    for marks in decomposed.split_mut(|&(_, class)| class == 0) {
        sort_by(marks, |a, b| a.1.cmp(&b.1));
    }
    let mut composed: Vec<char> = Vec::new();
    // The position of the last starter, and the class of the last character kept after it.
    let (mut starter, mut last_class) = (None, None);
    for (c, class) in decomposed {
        let unblocked = starter.filter(|_| last_class.is_none_or(|last| last < class));
        if let Some(base) = unblocked.and_then(|at| composed.get_mut::<usize>(at))
            && let Some(both) = compose(*base, c)
        {
            *base = both;
            continue;
        }
        (starter, last_class) = if class == 0 { (Some(composed.len()), None) } else { (starter, Some(class)) };
        composed.push(c);
    }
    composed.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use unicode_normalization::UnicodeNormalization;

    use super::*;

    fn assert_agrees(text: &str) {
        let expected: String = text.nfc().collect();
        assert_eq!((to_nfc(text), is_nfc(text)), (expected.clone(), expected == text), "{text:?}");
    }

    #[test]
    fn agrees_with_the_library_on_every_character_and_its_decomposition() {
        for c in ('\0'..='\u{2FFFF}').filter(|c| c.nfd().ne([*c])) {
            assert_agrees(&c.to_string());
            assert_agrees(&c.nfd().collect::<String>());
        }
    }

    #[test]
    fn agrees_with_the_library_on_mixed_marks() {
        let alphabet: Vec<char> = "aeoAéệ/\u{300}\u{301}\u{302}\u{308}\u{31B}\u{323}\u{327}\u{344}\u{345}α\u{1100}\u{1161}\u{11A8}가\u{B47}\u{B3E}\u{F71}\u{F73}\u{212B}\u{627}\u{653}\u{654}".chars().collect();
        let mut rng = fastrand::Rng::with_seed(2);
        for _ in 0..30_000 {
            assert_agrees(&(0..rng.usize(..7)).map(|_| alphabet[rng.usize(..alphabet.len())]).collect::<String>());
        }
    }
}
