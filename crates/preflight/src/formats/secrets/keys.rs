//! Keys that their format gives away.

use std::sync::LazyLock;

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use renox_artifact::internal::Id;

use super::{Secret, run_of};

pub(super) const PRIVATE_KEY: Id = id!("private-key");
/// The bytes of base64 in a row that tell a key from the code around a PEM header.
const PEM_LINE_BYTES: usize = 32;
/// Room before them for a line break, however it is written, and for an encrypted key's headers.
const PEM_LEAD_BYTES: usize = 160;
const PEM_DASHES: &str = "-----";

/// Where a key may start and end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Edges {
    /// At the edge of a word, if its pattern says so.
    Words,
    /// Inside a word too, as after the `n` of an escaped line break.
    Anywhere,
}

/// What follows a format's start.
enum Rest {
    /// From `min` to `max` bytes of `class`, up to the edge of a word.
    Run {
        class: fn(&u8) -> bool,
        min: usize,
        max: usize,
    },
    PemHeader,
    WebhookPath,
    UnsignedToken,
}

struct Format {
    id: Id,
    what: &'static str,
    starts: &'static [&'static str],
    rest: Rest,
    /// How many of its first characters a report shows.
    shown: usize,
}

#[rustfmt::skip]
const FORMATS: [Format; 9] = [
    Format {
        id: PRIVATE_KEY, what: "a private key", shown: 11,
        starts: &["-----BEGIN "], rest: Rest::PemHeader,
    },
    Format {
        id: id!("aws-access-key"), what: "an AWS access key", shown: 4,
        starts: &["AKIA", "ASIA"], rest: Rest::Run { class: is_capital_or_digit, min: 16, max: 16 },
    },
    Format {
        id: id!("github-token"), what: "a GitHub token", shown: 4,
        starts: &["ghp_", "gho_", "ghu_", "ghs_", "ghr_"],
        rest: Rest::Run { class: u8::is_ascii_alphanumeric, min: 36, max: 255 },
    },
    Format {
        id: id!("github-token"), what: "a GitHub token", shown: 4,
        starts: &["github_pat_"], rest: Rest::Run { class: is_word, min: 60, max: 255 },
    },
    Format {
        id: id!("stripe-live-key"), what: "a live Stripe key", shown: 8,
        starts: &["sk_live_", "rk_live_"], rest: Rest::Run { class: u8::is_ascii_alphanumeric, min: 20, max: 247 },
    },
    Format {
        id: id!("slack-token"), what: "a Slack token", shown: 5,
        starts: &["xoxa-", "xoxb-", "xoxp-", "xoxo-", "xoxs-", "xoxr-"],
        rest: Rest::Run { class: |byte| byte.is_ascii_alphanumeric() || *byte == b'-', min: 10, max: 250 },
    },
    Format {
        id: id!("slack-webhook"), what: "a Slack webhook's URL", shown: 32,
        starts: &["https://hooks.slack.com/services/T"], rest: Rest::WebhookPath,
    },
    Format {
        id: id!("google-api-key"), what: "a Google API key", shown: 4,
        starts: &["AIza"], rest: Rest::Run { class: is_base64url, min: 35, max: 35 },
    },
    Format {
        id: id!("jwt-alg-none"), what: "an unsigned JSON Web Token", shown: 3,
        starts: &["eyJ"], rest: Rest::UnsignedToken,
    },
];

/// For each two bytes, whether a format starts with them. Nearly every place in a text fails this one test.
static IS_START: LazyLock<Vec<bool>> = LazyLock::new(|| {
    let mut is_start = vec![false; 1 << 16];
    for pair in FORMATS.iter().flat_map(|format| format.starts).filter_map(|start| start.as_bytes().first_chunk()) {
        is_start.get_mut(index_of(pair)).into_iter().for_each(|is_start| *is_start = true);
    }
    is_start
});

fn index_of(pair: &[u8; 2]) -> usize {
    u16::from_le_bytes(*pair).into()
}

fn is_capital_or_digit(byte: &u8) -> bool {
    byte.is_ascii_uppercase() || byte.is_ascii_digit()
}

fn is_word(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || *byte == b'_'
}

fn is_base64url(byte: &u8) -> bool {
    is_word(byte) || *byte == b'-'
}

fn is_base64(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/' | b'=')
}

/// In the order of the text. Keys of different formats may overlap.
pub(super) fn find(text: &str, edges: Edges) -> Vec<Secret<'_>> {
    let (bytes, is_start) = (text.as_bytes(), IS_START.as_slice());
    let mut found = Vec::new();
    let mut formats = FORMATS.each_ref().map(|format| (format, 0));
    for (at, pair) in bytes.array_windows().enumerate() {
        if is_start.get(index_of(pair)) != Some(&true) {
            continue;
        }
        for (format, resume_at) in formats.iter_mut().filter(|(_, resume_at)| *resume_at <= at) {
            let Some((length, is_key)) = format.read(bytes, at, edges) else { continue };
            *resume_at = at + length;
            if is_key {
                let label = text.get(at..at + format.shown).unwrap_or_default();
                found.push(Secret { id: format.id, what: format.what, start: at, value: at..at + length, label });
            }
        }
    }
    found
}

impl Format {
    /// The length of a stretch from `at` in which no other key of this format starts, and whether it is a key.
    fn read(&self, bytes: &[u8], at: usize, edges: Edges) -> Option<(usize, bool)> {
        let is_word_at = |at: Option<usize>| at.and_then(|at| bytes.get(at)).is_some_and(is_word);
        let is_edge = |at: usize| edges == Edges::Anywhere || is_word_at(at.checked_sub(1)) != is_word_at(Some(at));
        let here = bytes.get(at..)?;
        let rest = self.starts.iter().find_map(|start| here.strip_prefix(start.as_bytes()))?;
        let key_up_to = |after: &[u8]| (here.len() - after.len(), true);
        match self.rest {
            Rest::PemHeader => after_pem_header(rest).map(key_up_to),
            Rest::WebhookPath => after_webhook_path(rest).map(key_up_to),
            _ if !is_edge(at) => None,
            Rest::UnsignedToken => Some(read_token(here)),
            Rest::Run { class, min, max } => {
                let start = here.len() - rest.len();
                let mut lengths = (min..=run_of(rest, max, class)).rev().map(|length| start + length);
                Some((lengths.find(|length| is_edge(at + length))?, true))
            }
        }
    }
}

fn after_pem_header(rest: &[u8]) -> Option<&[u8]> {
    let kinds = ["RSA ", "EC ", "DSA ", "OPENSSH ", "ENCRYPTED ", "PGP ", ""];
    let rest = kinds.iter().find_map(|kind| rest.strip_prefix(kind.as_bytes()))?.strip_prefix(b"PRIVATE KEY")?;
    rest.strip_prefix(b" BLOCK").unwrap_or(rest).strip_prefix(PEM_DASHES.as_bytes())
}

fn after_run(bytes: &[u8], min: usize, class: fn(&u8) -> bool) -> Option<&[u8]> {
    let length = run_of(bytes, usize::MAX, class);
    bytes.get(length..).filter(|_| length >= min)
}

fn after_webhook_path(rest: &[u8]) -> Option<&[u8]> {
    let channel = after_run(rest, 6, is_capital_or_digit)?.strip_prefix(b"/B")?;
    let token = after_run(channel, 6, is_capital_or_digit)?.strip_prefix(b"/")?;
    after_run(token, 20, u8::is_ascii_alphanumeric)
}

/// A header with no payload is passed over whole: a token that started later in it would lack one too.
fn read_token(here: &[u8]) -> (usize, bool) {
    let (header, rest) = here.split_at(run_of(here, usize::MAX, is_base64url));
    let after_payload = rest.strip_prefix(b".").and_then(|payload| after_run(payload, 1, is_base64url));
    let Some(rest) = after_payload.filter(|_| header.len() >= 11) else { return (header.len(), false) };
    let after = rest.strip_prefix(b".").and_then(|signature| after_run(signature, 0, is_base64url)).unwrap_or(rest);
    (here.len() - after.len(), has_no_algorithm(header) == Some(true))
}

fn has_no_algorithm(header: &[u8]) -> Option<bool> {
    // As JavaScript decodes: bits that fill no byte are dropped.
    const LENIENT: GeneralPurpose = GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));
    let json = LENIENT.decode(header.get(..header.len() - usize::from(header.len() % 4 == 1))?).ok()?;
    let header: serde_json::Value = serde_json::from_str(&String::from_utf8_lossy(&json)).ok()?;
    Some(header.get("alg")?.as_str()?.eq_ignore_ascii_case("none"))
}

/// Whether a key follows the PEM header that ends at `at`.
pub(super) fn has_body(text: &str, at: usize) -> bool {
    let lead = text.as_bytes().get(at..text.len().min(at + PEM_LEAD_BYTES + PEM_LINE_BYTES)).unwrap_or_default();
    lead.split(|byte| !is_base64(byte)).any(|run| run.len() >= PEM_LINE_BYTES)
}

/// Where the key ends that follows the PEM header that ends at `at`: at its footer, or else with its base64.
pub(super) fn end_of_body(text: &str, at: usize) -> usize {
    let rest = text.get(at..).unwrap_or_default();
    let is_body = |byte: &u8| is_base64(byte) || byte.is_ascii_whitespace() || *byte == b'\\';
    at + match rest.split_once(PEM_DASHES) {
        Some((body, footer)) if footer.starts_with("END") => body.len(),
        _ => run_of(rest.as_bytes(), usize::MAX, is_body),
    }
}
