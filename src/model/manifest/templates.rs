//! `manifest.templates`.

use crate::base::paths;
use crate::formats::json::Value;
use crate::model::decode::grammar::{self, choice};
use crate::model::decode::patterns::split_owner;
use crate::model::decode::{Map, Marked, Slot, Text};

choice! {
    /// What a template is for.
    TemplateKind { Page = "page", Layout = "layout", Partial = "partial", Error = "error", NotFound = "not_found" }
}

/// A compiled template.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Template {
    /// What it is for.
    pub kind: Marked<TemplateKind>,
    /// A page's fragments: name to the id of its element.
    pub fragments: Map<Option<Text>>,
}

impl TemplateKind {
    /// The one kind that a template of this id can have.
    pub(crate) fn of(id: &str) -> Option<TemplateKind> {
        match split_owner(id).1 {
            "pages/_error" => Some(TemplateKind::Error),
            "pages/_404" => Some(TemplateKind::NotFound),
            id if id.starts_with("pages/_layouts/") => Some(TemplateKind::Layout),
            id if id.starts_with("partials/") => Some(TemplateKind::Partial),
            id => (!paths::file_name(id).starts_with('_')).then_some(TemplateKind::Page),
        }
    }
}

impl Template {
    /// Its kind, unless V14 disputes it: other rules then have nothing to add.
    #[doc(hidden)]
    pub fn undisputed_kind(&self, id: &str) -> Option<TemplateKind> {
        TemplateKind::of(id).filter(|kind| self.kind.sound() == Some(kind))
    }

    pub(super) fn decode(slot: Slot<'_>) -> Template {
        fields!(let { kind, fragments } = slot);
        let kind: Marked<TemplateKind> = kind.choice();
        let decode_target = |fragment: Slot<'_>| {
            fields!(let { target } = fragment);
            let is_null = matches!(target.node().map(|node| node.value()), Some(Value::Null));
            (!is_null).then(|| target.text(&grammar::TARGET))
        };
        let decode_fragments = |slot: Slot<'_>| slot.map(0..=1000, &grammar::FRAGMENT, decode_target);
        let fragments = match kind.sound() {
            Some(TemplateKind::Page) => decode_fragments(fragments),
            Some(kind) if fragments.node().is_some() => {
                let reason = format_args!("only a page has fragments, and this template's kind is {kind}");
                fragments
                    .fault(id!("fragments-not-allowed"), "not", reason)
                    .help("list them on each page that renders them");
                Map::default()
            }
            _ => fragments.or_default(decode_fragments),
        };
        Template { kind, fragments }
    }
}
