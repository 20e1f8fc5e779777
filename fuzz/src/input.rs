//! How a target reads the fuzzer's bytes. The marks are bytes that UTF-8 never uses, so they take no text's place.

use std::sync::LazyLock;

const SEPARATOR: u8 = 0xFC;
const COUNTER: u8 = 0xFD;
const REPEAT: u8 = 0xFE;
const END_REPEAT: u8 = 0xFF;

const MAX_DOUBLINGS: u8 = 12;
const MAX_REPEATED_BYTES: usize = 8 * 1024;
const MAX_TEXT_BYTES: usize = 32 * 1024;

/// Multiplies every repeat, to show whether a corpus costs more than its size.
static STRETCH: LazyLock<usize> = LazyLock::new(|| std::env::var("STRETCH").map_or(1, |times| times.parse().unwrap()));

/// The input of which [`parts`] gives these texts.
pub fn joined(texts: &[impl AsRef<[u8]>]) -> Vec<u8> {
    texts.iter().map(AsRef::as_ref).collect::<Vec<_>>().join(&SEPARATOR)
}

/// Splits an input into `N` texts, each [`expanded`]. Those that it lacks are empty.
pub fn parts<const N: usize>(input: &[u8]) -> [Vec<u8>; N] {
    let mut parts = input.splitn(N, |&byte| byte == SEPARATOR);
    std::array::from_fn(|_| expanded(parts.next().unwrap_or_default()))
}

/// Writes `FE n text FF` as 2ⁿ copies of `text`, with the copy's number for each `FD`, so that a short input can be
/// deep or wide.
pub fn expanded(input: &[u8]) -> Vec<u8> {
    let mut stretches = input.split(|&byte| byte == REPEAT);
    let mut text = stretches.next().unwrap_or_default().to_vec();
    for stretch in stretches {
        let Some((doublings, stretch)) = stretch.split_first() else { continue };
        let mut halves = stretch.splitn(2, |&byte| byte == END_REPEAT);
        let repeated = halves.next().unwrap_or_default();
        let pieces: Vec<&[u8]> = repeated.split(|&byte| byte == COUNTER).collect();
        let copies = (1 << (doublings % MAX_DOUBLINGS)).min(MAX_REPEATED_BYTES / repeated.len().max(1));
        for copy in 0..copies * *STRETCH {
            if text.len() > MAX_TEXT_BYTES * *STRETCH {
                break;
            }
            text.extend(pieces.join(copy.to_string().as_bytes()));
        }
        text.extend(halves.next().unwrap_or_default());
    }
    text
}

/// The input that [`expanded`] reads as `template` with what is between `«` and `»` repeated, and `№` as the counter.
pub fn repeating(template: &str) -> Vec<u8> {
    let encode = |c: char| match c {
        '«' => vec![REPEAT, 4],
        '»' => vec![END_REPEAT],
        '№' => vec![COUNTER],
        _ => c.to_string().into_bytes(),
    };
    template.chars().flat_map(encode).collect()
}
