//! The escapes of names and strings.

use std::str::Chars;

/// The value of a name, or of a string without its quotes. `None` for a bad escape or half of a surrogate pair.
pub(super) fn unescape(raw: &str) -> Option<String> {
    if !raw.contains('\\') {
        return Some(raw.to_owned());
    }
    // UTF-16, because two escapes may make one character.
    let mut units = Vec::new();
    let mut chars = raw.chars();
    while let Some(c) = chars.next() {
        let code = match c {
            '\\' => match chars.next()? {
                '\r' => {
                    chars = chars.as_str().strip_prefix('\n').unwrap_or(chars.as_str()).chars();
                    continue;
                }
                '\n' | '\u{2028}' | '\u{2029}' => continue,
                escaped => escape(escaped, &mut chars)?,
            },
            _ => c.into(),
        };
        match u16::try_from(code) {
            Ok(unit) => units.push(unit),
            Err(_) => units.extend_from_slice(char::from_u32(code)?.encode_utf16(&mut [0; 2])),
        }
    }
    String::from_utf16(&units).ok()
}

fn escape(escaped: char, rest: &mut Chars<'_>) -> Option<u32> {
    let text = rest.as_str();
    let (digits, after) = match escaped {
        'x' => text.split_at_checked(2)?,
        'u' => match text.strip_prefix('{') {
            Some(braced) => braced.split_once('}')?,
            None => text.split_at_checked(4)?,
        },
        '0' if !text.starts_with(|c: char| c.is_ascii_digit()) => return Some(0),
        // Modules are strict code, which has no octal escapes.
        '0'..='9' => return None,
        'b' => return Some(0x08),
        't' => return Some(0x09),
        'n' => return Some(0x0A),
        'v' => return Some(0x0B),
        'f' => return Some(0x0C),
        'r' => return Some(0x0D),
        _ => return Some(escaped.into()),
    };
    *rest = after.chars();
    u32::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))
}
