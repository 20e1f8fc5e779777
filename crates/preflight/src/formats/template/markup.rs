//! The HTML that a template writes, as a browser's tokenizer reads it. All branches are read, one after another.

use std::ops::Range;

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, State, Tokenizer, naive_next_state};

use super::Spot;

/// Stands for template code that writes something. Unicode keeps both characters for a program's own use.
pub(super) const VALUE: char = '\u{FDD0}';
/// Stands for statements, such as `{% if … %}`.
pub(super) const STATEMENT: char = '\u{FDD1}';
pub(super) const COMPUTED: [char; 2] = [VALUE, STATEMENT];

pub(super) enum Token<'t> {
    Start(Tag<'t>),
    End {
        name: String,
        offset: usize,
    },
    /// Text that is not blank, by its range in the template.
    Text(Range<usize>),
}

pub(super) struct Tag<'t> {
    /// In lower case.
    pub name: String,
    /// Of the name and the bracket before it.
    pub spot: Spot<'t>,
    pub attributes: Vec<Attribute<'t>>,
    /// Whether template code may write further attributes.
    pub has_computed_attributes: bool,
    is_self_closing: bool,
}

pub(super) struct Attribute<'t> {
    /// In lower case.
    pub name: String,
    pub name_spot: Spot<'t>,
    /// With its character references decoded.
    pub value: String,
    /// Of the value, or of the name if there is no value.
    pub spot: Spot<'t>,
}

impl<'t> Tag<'t> {
    /// A browser keeps the first attribute of a name.
    pub(super) fn attribute(&self, name: &str) -> Option<&Attribute<'t>> {
        self.attributes.iter().find(|attribute| attribute.name == name)
    }

    /// The value of an attribute such as `method`, in lower case and empty if it is absent. `None` if it depends on data.
    pub(super) fn keyword(&self, name: &str) -> Option<String> {
        let Some(attribute) = self.attribute(name) else { return (!self.has_computed_attributes).then(String::new) };
        let is_known = attribute.name_spot.conditions <= self.spot.conditions && !attribute.value.contains(COMPUTED);
        is_known.then(|| attribute.value.trim_ascii().to_ascii_lowercase())
    }
}

/// A template's literal text, with a stand-in for the code between each two stretches of it.
pub(super) struct Markup<'t> {
    html: String,
    /// Each stretch and each stand-in, by its offset in `html`.
    pieces: Vec<(usize, Spot<'t>)>,
}

impl<'t> Markup<'t> {
    /// `literal` has the stretches of `text` that go out as they are, in order.
    pub(super) fn new(text: &str, literal: Vec<Spot<'t>>) -> Markup<'t> {
        let mut markup = Markup { html: String::with_capacity(text.len()), pieces: Vec::new() };
        let mut end = 0;
        for stretch in literal {
            let code = end..stretch.at.start;
            end = stretch.at.end;
            markup.pieces.push((markup.html.len(), Spot { at: code.clone(), ..stretch }));
            markup.html.extend(stand_in(text.get(code).unwrap_or_default()));
            markup.pieces.push((markup.html.len(), stretch.clone()));
            markup.html.push_str(text.get(stretch.at).unwrap_or_default());
        }
        markup
    }

    pub(super) fn tokens(&self) -> impl Iterator<Item = Token<'t>> {
        let mut open_tag = None;
        let emitter = CallbackEmitter::new(move |event: CallbackEvent<'_>, span: Span<usize>| {
            self.token(&mut open_tag, event, span.start..span.end)
        });
        let mut tokenizer = Tokenizer::new_with_emitter(self.html.as_str(), emitter);
        let mut is_in_svg = false;
        std::iter::from_fn(move || {
            let Ok(token) = tokenizer.next()?;
            match &token {
                Token::Start(tag) if tag.name == "svg" => is_in_svg = !tag.is_self_closing,
                Token::End { name, .. } if name == "svg" => is_in_svg = false,
                // Only in SVG does a slash close an element, as in `<title/>`.
                Token::Start(tag) if is_in_svg && tag.is_self_closing => {}
                // html5gum's list of the elements that hold raw text misspells this one.
                Token::Start(tag) if tag.name == "noframes" => tokenizer.set_state(State::RawText),
                Token::Start(tag) => tokenizer.set_state(naive_next_state(tag.name.as_bytes()).unwrap_or(State::Data)),
                _ => {}
            }
            Some(token)
        })
    }

    /// html5gum gives a start tag in parts, which are collected in `open_tag`.
    fn token(
        &self,
        open_tag: &mut Option<Tag<'t>>,
        event: CallbackEvent<'_>,
        range: Range<usize>,
    ) -> Option<Token<'t>> {
        match event {
            CallbackEvent::OpenStartTag { name } => {
                let spot = self.spot(range.start..range.start + "<".len() + name.len());
                let (name, has_computed_attributes) = plain_name(name);
                *open_tag =
                    Some(Tag { name, spot, attributes: Vec::new(), has_computed_attributes, is_self_closing: false });
            }
            CallbackEvent::AttributeName { name } => {
                let (tag, (name, is_computed), spot) = (open_tag.as_mut()?, plain_name(name), self.spot(range));
                tag.has_computed_attributes |= is_computed;
                tag.attributes.push(Attribute { name, name_spot: spot.clone(), value: String::new(), spot });
            }
            CallbackEvent::AttributeValue { value } => {
                let attribute = open_tag.as_mut()?.attributes.last_mut()?;
                attribute.value = String::from_utf8_lossy(value).into_owned();
                attribute.spot = self.spot(range);
            }
            CallbackEvent::CloseStartTag { self_closing } => {
                return Some(Token::Start(Tag { is_self_closing: self_closing, ..open_tag.take()? }));
            }
            CallbackEvent::EndTag { name } => {
                return Some(Token::End { name: plain_name(name).0, offset: self.spot(range).at.start });
            }
            CallbackEvent::String { value } if !value.trim_ascii().is_empty() => {
                return Some(Token::Text(self.spot(range).at));
            }
            _ => {}
        }
        None
    }

    /// Where a range of `html` is in the template.
    fn spot(&self, range: Range<usize>) -> Spot<'t> {
        let locate = |offset: usize| {
            let position = self.pieces.partition_point(|(start, _)| *start <= offset).checked_sub(1)?;
            let (start, piece) = self.pieces.get(position)?;
            Some((piece.at.end.min(piece.at.start + self.html.floor_char_boundary(offset) - start), piece))
        };
        let located = locate(range.start).zip(locate(range.end));
        located.map(|((start, piece), (end, _))| Spot { at: start..end.max(start), ..*piece }).unwrap_or_default()
    }
}

/// Comments leave nothing behind, so the compiler's line markers do not hide a URL.
fn stand_in(code: &str) -> &'static [char] {
    let writes = ["{{", "include", "filter"].iter().any(|sign| code.contains(sign));
    match (code.contains("{%"), writes) {
        (true, true) => &[STATEMENT, VALUE, STATEMENT],
        (true, false) => &[STATEMENT],
        (false, _) if code.contains("{{") => &[VALUE],
        (false, _) => &[],
    }
}

/// A name without the code that touches it, as in `{% if late %}defer{% endif %}`, and whether that code writes anything.
fn plain_name(written: &[u8]) -> (String, bool) {
    let written = String::from_utf8_lossy(written);
    (written.trim_matches(COMPUTED).to_owned(), written.contains(VALUE))
}
