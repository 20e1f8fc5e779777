//! The start tags of an HTML text, as a browser's tokenizer finds them. Character references stay as written.
//!
//! A whole tokenizer would take half of the bytes that `preflight.wasm` has for all the rules. A test holds this to one.

/// Elements whose contents are text.
const RAW_TEXT: [&str; 8] = ["script", "style", "textarea", "title", "iframe", "noscript", "noembed", "xmp"];

pub(crate) struct Tag<'h> {
    pub name: &'h str,
    /// The offset of the name.
    pub start: usize,
    pub attributes: Attributes<'h>,
}

pub(crate) struct Attribute<'h> {
    pub name: &'h str,
    pub value: &'h str,
    /// The offset of the value.
    pub start: usize,
}

/// Reads on to the `>` that ends the tag.
#[derive(Clone)]
pub(crate) struct Attributes<'h> {
    rest: &'h str,
    html_length: usize,
}

fn ends_name(byte: u8) -> bool {
    byte.is_ascii_whitespace() || matches!(byte, b'/' | b'>')
}

/// Splits `text` before the first ASCII byte that `ends` accepts, past the first `skip` bytes.
fn split_before(text: &str, skip: usize, ends: fn(u8) -> bool) -> (&str, &str) {
    let length = text.bytes().skip(skip).position(ends).map_or(text.len(), |length| skip + length);
    text.split_at_checked(length).unwrap_or((text, ""))
}

pub(crate) fn tags(html: &str) -> impl Iterator<Item = Tag<'_>> {
    let mut rest = html;
    std::iter::from_fn(move || {
        loop {
            rest = rest.split_once('<')?.1;
            let (is_end_tag, named) = rest.strip_prefix('/').map_or((false, rest), |named| (true, named));
            if named.starts_with(|c: char| c.is_ascii_alphabetic()) {
                let (name, after) = split_before(named, 0, ends_name);
                let attributes = Attributes { rest: after, html_length: html.len() };
                let mut skipped = attributes.clone();
                skipped.by_ref().for_each(drop);
                rest = skipped.rest.strip_prefix('>')?;
                if is_end_tag {
                    continue;
                } else if RAW_TEXT.iter().any(|raw| raw.eq_ignore_ascii_case(name)) {
                    rest = from_end_tag(rest, name);
                }
                return Some(Tag { name, start: html.len() - named.len(), attributes });
            } else if rest.starts_with("!--") {
                rest = rest.split_once("-->")?.1;
            } else if rest.starts_with(['!', '?', '/']) {
                rest = rest.split_once('>')?.1;
            }
        }
    })
}

fn from_end_tag<'h>(text: &'h str, name: &str) -> &'h str {
    let is_end_tag = |rest: &&str| {
        let written = rest.strip_prefix("</").and_then(|named| named.split_at_checked(name.len()));
        written.is_some_and(|(it, after)| it.eq_ignore_ascii_case(name) && after.bytes().next().is_some_and(ends_name))
    };
    memchr::memchr_iter(b'<', text.as_bytes()).filter_map(|open| text.get(open..)).find(is_end_tag).unwrap_or_default()
}

impl<'h> Iterator for Attributes<'h> {
    type Item = Attribute<'h>;

    fn next(&mut self) -> Option<Attribute<'h>> {
        self.rest = self.rest.trim_start_matches(|c: char| c == '/' || c.is_ascii_whitespace());
        if self.rest.is_empty() || self.rest.starts_with('>') {
            return None;
        }
        // A name may start with "=".
        let (name, after) = split_before(self.rest, 1, |byte| byte == b'=' || ends_name(byte));
        let Some(written) = after.trim_ascii_start().strip_prefix('=').map(str::trim_ascii_start) else {
            self.rest = after;
            return Some(Attribute { name, value: after.get(..0)?, start: self.html_length - after.len() });
        };
        let (value, rest, quote_length) = match written.split_at_checked(1) {
            Some((quote @ ("\"" | "'"), inside)) => {
                let (value, rest) = inside.split_once(quote).unwrap_or((inside, ""));
                (value, rest, 1)
            }
            _ => {
                let (value, rest) = split_before(written, 0, |byte| byte == b'>' || byte.is_ascii_whitespace());
                (value, rest, 0)
            }
        };
        self.rest = rest;
        Some(Attribute { name, value, start: self.html_length - written.len() + quote_length })
    }
}

#[cfg(test)]
mod tests {
    use html5gum::{DefaultEmitter, Token, Tokenizer};

    type Found = Vec<(String, std::collections::BTreeMap<String, String>)>;

    fn by_html5gum(html: &str) -> Found {
        let mut emitter = DefaultEmitter::default();
        emitter.naively_switch_states(true);
        let text = |bytes: &[u8]| String::from_utf8(bytes.to_vec()).unwrap();
        let tags = Tokenizer::new_with_emitter(html, emitter).flatten().filter_map(|token| match token {
            Token::StartTag(tag) => {
                Some((text(&tag.name), tag.attributes.iter().map(|(name, value)| (text(name), text(value))).collect()))
            }
            _ => None,
        });
        tags.collect()
    }

    fn by_us(html: &str) -> Found {
        let tags = super::tags(html).map(|tag| {
            let mut attributes = std::collections::BTreeMap::new();
            for it in tag.attributes {
                assert_eq!(html.get(it.start..it.start + it.value.len()), Some(it.value));
                attributes.entry(it.name.to_ascii_lowercase()).or_insert(it.value.to_owned());
            }
            (tag.name.to_ascii_lowercase(), attributes)
        });
        tags.collect()
    }

    #[test]
    fn the_tags_are_those_of_a_whole_tokenizer() {
        const PIECES: [&str; 26] = [
            "<img",
            "<A",
            "<script>",
            "</script>",
            "</SCRIPT ",
            "<title",
            "</title>",
            "<!-- ",
            "-->",
            "<!doctype",
            "</",
            "<",
            ">",
            ">",
            "/>",
            " ",
            " ",
            "\n",
            "=",
            "\"",
            "'",
            " src=",
            " src=\"/a b\"",
            " @click='a > b'",
            "é",
            "x",
        ];
        let (mut random, mut tags) = (fastrand::Rng::with_seed(3), 0);
        for _ in 0..5000 {
            let html: String = (0..random.usize(1..16)).map(|_| random.choice(PIECES).unwrap()).collect();
            // After "<!--" in a script, a browser pairs a second "<script>" with the first end tag.
            if html.split_once("<script>").is_none_or(|(_, after)| !after.contains("<!--")) {
                assert_eq!(by_us(&html), by_html5gum(&html), "{html}");
                tags += by_us(&html).len();
            }
        }
        assert!(tags > 2000, "{tags}");
    }
}
