//! A literal key of the filter `t` should be in some catalog.

use foldhash::HashSet;
use renox_artifact::internal::json::{Node, Value};
use renox_artifact::internal::text::Quoted;

use crate::analysis::templates::{Template, Templates};
use crate::formats::template::{Call, Callee};
use crate::rules::Context;
use crate::rules::shared::repeats::Repeats;

/// Longer keys are not looked up. Without a bound, a catalog's keys could be far longer in all than the catalog.
const MAX_KEY_BYTES: usize = 256;
/// How many of the catalogs' keys are kept for suggestions.
const MAX_KEYS_KEPT: usize = 20_000;

pub(super) struct Keys<'t> {
    /// Those of the templates that no catalog has had so far.
    missing: HashSet<&'t str>,
    known: Vec<String>,
    has_catalog: bool,
}

fn uses<'t, 'a>(templates: &'t Templates<'a>) -> impl Iterator<Item = (&'t Template<'a>, &'t Call<'t>, &'t str)> {
    templates.iter().flat_map(|template| {
        let calls = template.outline().calls.iter().filter(|call| call.callee == Callee::Filter && call.name == "t");
        calls.filter_map(move |call| Some((template, call, call.input.as_ref()?.as_str()?)))
    })
}

impl<'t> Keys<'t> {
    pub(super) fn of(templates: &'t Templates<'_>) -> Keys<'t> {
        let missing = uses(templates).map(|(_, _, key)| key).filter(|key| key.len() <= MAX_KEY_BYTES).collect();
        Keys { missing, known: Vec::new(), has_catalog: false }
    }

    pub(super) fn add_catalog(&mut self, root: Node<'_>) {
        self.has_catalog = true;
        if !self.missing.is_empty() {
            self.add_messages("", root);
        }
    }

    /// The key of a nested message is the names above it, joined by dots.
    fn add_messages(&mut self, prefix: &str, object: Node<'_>) {
        for member in object.members().filter(|member| prefix.len() + member.name.len() <= MAX_KEY_BYTES) {
            let key = [prefix, member.name].concat();
            match member.value {
                _ if key == "_meta" => {}
                Some(inner) if matches!(inner.value(), Value::Object(_)) => self.add_messages(&(key + "."), inner),
                _ => {
                    self.missing.remove(key.as_str());
                    self.known.extend((self.known.len() < MAX_KEYS_KEPT).then_some(key));
                }
            }
        }
    }

    /// Call it only once every catalog is added.
    pub(super) fn report_missing<'c>(&self, cx: &Context<'c>, templates: &Templates<'_>, repeats: &mut Repeats<'c>) {
        for (template, call, key) in uses(templates).filter(|(_, _, key)| self.missing.contains(key)) {
            // A build that left the catalogs out is one fault.
            repeats.once(&["message", if self.has_catalog { key } else { "" }], template, &|| {
                let place = template.place(&call.at);
                caution!(cx, "message-missing", place, "no catalog has the key {}, so t shows the key", Quoted(key))
                    .suggest(key, self.known.iter().map(String::as_str))
                    .help_with(|| (!self.has_catalog).then(|| "the artifact has no catalog in code/i18n/".to_owned()))
                    .help("add it to code/i18n/en.json, which every locale falls back to")
            });
        }
    }
}
