//! The files under `policies/`: their places, their encoding and their size.

use renox_artifact_cedar::SourceFile;

use crate::base::limits::{MAX_POLICY_SET_BYTES, MAX_SCHEMA_BYTES};
use crate::base::text::Grouped;
use crate::base::{Place, paths};
use crate::input::retention::CEDAR_SCHEMA;
use crate::input::{File, Tree};
use crate::model::decode::patterns;
use crate::model::manifest::APP;
use crate::rules::Context;

#[derive(Default)]
pub(super) struct Sources {
    pub policies: Vec<SourceFile>,
    pub schema: Option<SourceFile>,
    pub has_unreadable_schema: bool,
    /// What is past its cap is left unread, so a stream need not keep it.
    are_policies_too_large: bool,
    is_schema_too_large: bool,
}

impl Sources {
    pub(super) fn read(cx: &Context<'_>, tree: &Tree<'_>) -> Sources {
        let policy_files = tree.starting_with("policies/").iter().filter(|file| file.path != CEDAR_SCHEMA);
        let mut sources = Sources {
            has_unreadable_schema: tree.find(CEDAR_SCHEMA).is_none() && !tree.lacks(CEDAR_SCHEMA),
            are_policies_too_large: policy_files.map(|file| file.size).sum::<u64>() > MAX_POLICY_SET_BYTES as u64,
            is_schema_too_large: tree.find(CEDAR_SCHEMA).is_some_and(|file| file.size > MAX_SCHEMA_BYTES as u64),
            ..Sources::default()
        };
        for (name, file) in tree.files_in("policies/") {
            let litter = paths::litter_help(name);
            let named = name
                .split_once('/')
                .filter(|(owner, name)| patterns::module_name(owner) && patterns::policy_name(name));
            match named.filter(|_| litter.is_none()) {
                // V18 has reported the policies of an unlisted module.
                Some((owner, _)) if owner != APP && cx.facts.module(owner).is_none() => {}
                Some(_) => {
                    sources.policies.extend(source(cx, tree, file, sources.are_policies_too_large).filter(is_written))
                }
                None if file.path == CEDAR_SCHEMA => {
                    let schema = source(cx, tree, file, sources.is_schema_too_large);
                    sources.has_unreadable_schema |= schema.is_none();
                    sources.schema = schema.filter(is_written);
                }
                None => {
                    fault!(
                        cx,
                        "policy-file-name",
                        Place::File(&file.path),
                        "policies/ holds only schema.cedarschema, app/<name>.cedar and <module>/<name>.cedar"
                    )
                    .help(litter.unwrap_or("a name is made of letters, digits and _ . -"));
                    sources.has_unreadable_schema |= litter.is_none() && name.ends_with(".cedarschema");
                }
            }
        }
        sources
    }

    pub(super) fn is_empty(&self) -> bool {
        self.policies.is_empty() && self.schema.is_none() && !self.are_policies_too_large && !self.is_schema_too_large
    }

    pub(super) fn refuse_what_is_too_large(&self, cx: &Context<'_>) {
        if self.are_policies_too_large {
            fault!(
                cx,
                "policy-limit",
                Place::File("policies/"),
                "the policy files hold more than {} bytes",
                Grouped(MAX_POLICY_SET_BYTES)
            );
        }
        if self.is_schema_too_large {
            fault!(
                cx,
                "schema-limit",
                Place::File(CEDAR_SCHEMA),
                "the schema is larger than {} bytes",
                Grouped(MAX_SCHEMA_BYTES)
            );
        }
    }
}

fn is_written(source: &SourceFile) -> bool {
    !source.text.is_empty()
}

fn source(cx: &Context<'_>, tree: &Tree<'_>, file: &File, is_past_cap: bool) -> Option<SourceFile> {
    let place = || Place::File(&file.path);
    if is_past_cap && file.size > 0 {
        cx.require_text(tree, file);
        return None;
    }
    let bytes = if file.size == 0 { Default::default() } else { cx.read(tree, file)? };
    let text = cx.findings.utf8(cx.rule, &file.path, &bytes)?;
    if text.is_empty() {
        fault!(cx, "policy-file-empty", place(), "the file is empty").help("write a policy in it, or remove it");
    } else if text.trim().is_empty() {
        caution!(cx, "policy-file-blank", place(), "the file holds only white space");
    }
    if bytes.starts_with("\u{FEFF}".as_bytes()) {
        let id = if file.path == CEDAR_SCHEMA { id!("schema-syntax") } else { id!("policy-syntax") };
        fault!(cx, id, place(), "the file starts with a byte-order mark, which Cedar refuses")
            .help("save the file as UTF-8 without one");
    }
    Some(SourceFile { path: file.path.clone(), text: text.to_owned() })
}
