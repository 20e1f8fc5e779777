//! One module's bytes as what the other facts need of it.

use std::rc::Rc;

use renox_artifact::Digest;

use super::Sources;
use crate::analysis::{Shared, Unchecked};
use crate::formats::json_module;
use crate::formats::script::{Parser, Script, SyntaxError, Unparsed};

#[derive(Clone)]
pub(crate) enum Content {
    /// With a [`Flaw`], it has only what the import and export statements say.
    Script(Rc<Script>),
    Json,
    Absent,
    /// It has a [`Flaw`], or the contract has said why it cannot be read.
    Unknown,
}

/// What keeps a module from being known whole.
#[derive(Clone)]
pub(crate) enum Flaw {
    NotUtf8,
    Syntax(SyntaxError),
    Unchecked(Unchecked),
}

type Reading = (Content, Option<Flaw>);

/// Analyses are kept by their type, so each way of reading the same bytes has its own.
struct AsJson(Reading);
struct AsScript(Reading);
struct StatementsOnly(Reading);

pub(super) fn read(
    shared: &Shared<'_>,
    parser: &mut Parser,
    sources: &Sources<'_>,
    path: &str,
    digest: Digest,
) -> Reading {
    let with_text = |read: &mut dyn FnMut(&str) -> Reading| {
        Some(str::from_utf8(&sources.read(path)?).map_or((Content::Unknown, Some(Flaw::NotUtf8)), read))
    };
    let unchecked = |content: Content, why: Unchecked| (content, Some(Flaw::Unchecked(why)));
    if path.ends_with(".json") {
        let json = shared.analyse(digest, || with_text(&mut read_json).map(AsJson));
        return json.map_or_else(|why| unchecked(Content::Unknown, why), |json| json.0.clone());
    }
    match shared.analyse(digest, || with_text(&mut |text| as_reading(parser.parse(text))).map(AsScript)) {
        Ok(script) => script.0.clone(),
        // The scanner needs no stack and is linear, so the imports of a module that stopped oxc can still be followed.
        Err(why @ Unchecked::Stopped(_)) => {
            let scan = || with_text(&mut |text| as_reading(Script::of_statements(text))).map(StatementsOnly);
            unchecked(shared.analyse(digest, scan).map_or(Content::Unknown, |scanned| scanned.0.0.clone()), why)
        }
        Err(why) => unchecked(Content::Unknown, why),
    }
}

fn read_json(text: &str) -> Reading {
    json_module::error(text).map_or((Content::Json, None), |error| (Content::Unknown, Some(Flaw::Syntax(error))))
}

fn as_reading((script, unparsed): (Option<Script>, Option<Unparsed>)) -> Reading {
    let flaw = unparsed.map(|unparsed| match unparsed {
        Unparsed::Syntax(error) => Flaw::Syntax(error),
        Unparsed::TooDeep(reason) => Flaw::Unchecked(Unchecked::Because(reason)),
    });
    (script.map_or(Content::Unknown, |script| Content::Script(Rc::new(script))), flaw)
}
