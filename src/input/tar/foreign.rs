//! Says what was sent in place of a tarball.

use super::placed;
use crate::base::{Draft, Rule};

const MAGICS: [(&[u8], &str); 12] = [
    (b"PK\x03\x04", "a zip archive"),
    (b"PK\x05\x06", "a zip archive"),
    (b"7z\xBC\xAF\x27\x1C", "a 7z archive"),
    (b"Rar!\x1A\x07", "a RAR archive"),
    (b"\x28\xB5\x2F\xFD", "zstd data"),
    (b"BZh", "bzip2 data"),
    (b"\xFD7zXZ\0", "xz data"),
    (b"\x04\x22\x4D\x18", "LZ4 data"),
    (b"\x1F\x8B", "more gzip data"),
    (b"H4sI", "gzip data written as base64"),
    // 8B is not UTF-8, so a text conversion replaces it.
    (b"\x1F\xEF\xBF\xBD", "gzip data that was damaged by being handled as text"),
    (b"\xFF\xFE", "UTF-16 text"),
];

/// Whether `start` is a tar header, however damaged or short: it has the magic, or a name and then only zeros.
pub(super) fn starts_like_a_header(start: &[u8]) -> bool {
    let name_field = start.get(..100).unwrap_or(start);
    let mut after_name = name_field.iter().skip_while(|&&byte| byte >= b' ').peekable();
    let has_name = start.first().is_some_and(|&byte| byte >= b' ') && after_name.peek().is_some();
    match start.get(257..262) {
        Some(magic) => magic == b"ustar",
        None => has_name && after_name.all(|&byte| byte == 0) && by_magic(start).is_none(),
    }
}

/// The violation for a stream that opens with `start`.
pub(super) fn refuse(start: &[u8], gzipped: bool) -> Box<Draft> {
    let found = describe(start);
    let holder = if gzipped { "the gzip stream holds" } else { "found" };
    let reason = format_args!("expected a tar archive, plain or gzipped once, but {holder} {found}");
    let help =
        "make one with \"renox-artifact pack <folder> --out artifact.tgz\" or \"tar -czf artifact.tgz -C <folder> .\"";
    placed(Draft::new(Rule::T1, id!("not-a-tarball"), reason).with_help(help), None)
}

fn by_magic(start: &[u8]) -> Option<&'static str> {
    MAGICS.iter().find(|(magic, _)| start.starts_with(magic)).map(|&(_, name)| name)
}

fn describe(start: &[u8]) -> &'static str {
    if let Some(name) = by_magic(start) {
        return name;
    }
    let is_text = start.iter().all(|byte| !byte.is_ascii_control() || byte.is_ascii_whitespace());
    match start.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(start).trim_ascii_start().first() {
        _ if start.is_empty() => "no bytes at all",
        _ if !is_text => "data of an unknown kind",
        Some(b'{' | b'[') => "JSON text",
        Some(b'<') => "HTML or XML text",
        _ => "text",
    }
}
