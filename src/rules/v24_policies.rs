//! V24: the policy files are in their places, and Cedar accepts them.

mod job;
mod user_attrs;

use renox_artifact_cedar::{self as cedar, Diagnostic, DiagnosticKind, Job, SourceFile};
pub(super) use user_attrs::check_manifest;

use super::Context;
use crate::analysis::Facts;
use crate::base::limits::{MAX_POLICY_SET_BYTES, MAX_SCHEMA_BYTES};
use crate::base::{Findings, Id, JsonFile, Place, Rule, Severity, paths};
use crate::formats::cedar_link;
use crate::input::Tree;
use crate::model::decode::patterns;
use crate::model::manifest::{APP, Manifest};

const SCHEMA: &str = "policies/schema.cedarschema";

#[derive(Default)]
struct Sources {
    policies: Vec<SourceFile>,
    schema: Option<SourceFile>,
    has_unreadable_schema: bool,
}

pub(super) fn check_artifact(cx: &Context<'_>, manifest: &Manifest, tree: &Tree<'_>) {
    if !cx.may_judge(manifest, tree, "policies/") {
        return;
    }
    let sources = read_sources(cx, tree);
    if sources.policies.is_empty() && sources.schema.is_none() && manifest.owners().all(|owner| owner.authz.is_none()) {
        return;
    }
    if cx.facts.options.shallow {
        return cx.skip("policies and their schema are not parsed or validated: the deep checks are off");
    }
    let Some(job) = job::assemble(cx, manifest, tree, sources) else {
        return cx.skip("policies are not validated: what their schema is made from could not be read");
    };
    match cedar_link::check(&job) {
        Some(mut diagnostics) => {
            // These warnings would only repeat the table's own fault.
            if job::has_table_at_fault(cx, manifest, tree) {
                cx.skip("attributes are not held to their columns' types: a table or a migration is at fault");
                diagnostics.retain(|diagnostic| diagnostic.kind != DiagnosticKind::PolicyUnknownColumn);
            }
            report(cx, manifest, &job, &diagnostics);
        }
        // Policies that nothing could check are refused, never passed.
        None => {
            fault!(
                cx,
                "policies-unchecked",
                Place::File("policies/"),
                "the policies could not be checked: {}",
                cedar_link::why_no_answer()
            );
        }
    }
}

fn read_sources(cx: &Context<'_>, tree: &Tree<'_>) -> Sources {
    let mut sources =
        Sources { has_unreadable_schema: tree.find(SCHEMA).is_none() && !tree.lacks(SCHEMA), ..Sources::default() };
    let mut policy_bytes = 0;
    for (name, file) in tree.files_in("policies/") {
        let place = || Place::File(&file.path);
        let litter = paths::litter_help(name);
        let owner =
            name.split_once('/').filter(|(owner, name)| patterns::module_name(owner) && patterns::policy_name(name));
        if file.path != SCHEMA && (owner.is_none() || litter.is_some()) {
            fault!(
                cx,
                "policy-file-name",
                place(),
                "policies/ holds only schema.cedarschema, app/<name>.cedar and <module>/<name>.cedar"
            )
            .help(litter.unwrap_or("a name is made of letters, digits and _ . -"));
            sources.has_unreadable_schema |= litter.is_none() && name.ends_with(".cedarschema");
            continue;
        }
        // V18 has reported the policies of an unlisted module.
        if owner.is_some_and(|(owner, _)| owner != APP && cx.facts.module(owner).is_none()) {
            continue;
        }
        let bytes = cx.read(tree, file);
        let text = bytes.as_deref().and_then(|bytes| cx.findings.utf8(cx.rule, &file.path, bytes));
        match text {
            Some("") => {
                fault!(cx, "policy-file-empty", place(), "the file is empty")
                    .help("write a policy in it, or remove it");
            }
            Some(text) if text.trim().is_empty() => {
                caution!(cx, "policy-file-blank", place(), "the file holds only white space");
            }
            _ => {}
        }
        if text.is_some() && bytes.as_deref().is_some_and(|bytes| bytes.starts_with("\u{FEFF}".as_bytes())) {
            let kind = if owner.is_some() { DiagnosticKind::PolicySyntax } else { DiagnosticKind::SchemaSyntax };
            fault!(cx, id_of(kind), place(), "the file starts with a byte-order mark, which Cedar refuses")
                .help("save the file as UTF-8 without one");
        }
        // Cedar refuses text that is a byte past its cap without reading it, so the rest need not be copied.
        let room = if owner.is_some() {
            (MAX_POLICY_SET_BYTES + 1).saturating_sub(policy_bytes)
        } else {
            MAX_SCHEMA_BYTES + 1
        };
        let source = text
            .and_then(|text| text.get(..text.ceil_char_boundary(room)))
            .filter(|text| !text.is_empty())
            .map(|text| SourceFile { path: file.path.clone(), text: text.to_owned() });
        if owner.is_some() {
            policy_bytes += source.as_ref().map_or(0, |source| source.text.len());
            sources.policies.extend(source);
        } else {
            sources.has_unreadable_schema |= text.is_none();
            sources.schema = source;
        }
    }
    sources
}

fn report(cx: &Context<'_>, manifest: &Manifest, job: &Job, diagnostics: &[Diagnostic]) {
    let texts: foldhash::HashMap<&str, &str> =
        job.policies.iter().chain(&job.app_schema).map(|file| (file.path.as_str(), file.text.as_str())).collect();
    let authz_of =
        |name: &str| if name == APP { manifest.authz.as_ref() } else { cx.facts.module(name)?.authz.as_ref() };
    let whole = || Place::File(if texts.is_empty() { JsonFile::Manifest.path() } else { "policies/" });
    for diagnostic in diagnostics {
        let place = match &diagnostic.place {
            cedar::Location::File { path, range } => match range.zip(texts.get(path.as_str())) {
                Some(((start, end), text)) => Some(Place::Source { path, text, range: start..end }),
                None => Some(Place::File(path)),
            },
            cedar::Location::Entity { owner, name } => authz_of(owner)
                .and_then(|authz| authz.entities.0.get(authz.entities.position(name)?))
                .map(|(key, _)| key.into()),
            cedar::Location::Authz { owner } => authz_of(owner).map(|authz| authz.at.into()),
            cedar::Location::Whole => None,
        };
        let severity = if diagnostic.warning { Severity::Warning } else { Severity::Violation };
        cx.record(severity, id_of(diagnostic.kind), place.unwrap_or_else(whole), format_args!("{}", diagnostic.reason))
            .help_with(|| user_attrs::later_help(cx, &diagnostic.reason))
            .help_with(|| diagnostic.help.clone());
    }
}

/// The merged schema alone, whatever the policies are like.
pub(crate) fn merged_schema(facts: &Facts<'_>, tree: &Tree<'_>, findings: &Findings) -> Option<String> {
    let cx = Context { rule: Rule::V24, facts, findings };
    let sources = Sources { policies: Vec::new(), ..read_sources(&cx, tree) };
    cedar_link::merged_schema(&job::assemble(&cx, facts.manifest.as_ref()?, tree, sources)?)
}

fn id_of(kind: DiagnosticKind) -> Id {
    match kind {
        DiagnosticKind::PolicySyntax => id!("policy-syntax"),
        DiagnosticKind::PolicyTemplate => id!("policy-template"),
        DiagnosticKind::PolicyDuplicateId => id!("policy-duplicate-id"),
        DiagnosticKind::PolicyInvalid => id!("policy-invalid"),
        DiagnosticKind::PolicyUnknownColumn => id!("policy-unknown-column"),
        DiagnosticKind::PolicyWarning => id!("policy-warning"),
        DiagnosticKind::PolicyLimit => id!("policy-limit"),
        DiagnosticKind::SchemaSyntax => id!("schema-syntax"),
        DiagnosticKind::SchemaDuplicate => id!("schema-duplicate"),
        DiagnosticKind::SchemaInvalid => id!("schema-invalid"),
        DiagnosticKind::SchemaWarning => id!("schema-warning"),
        DiagnosticKind::SchemaLimit => id!("schema-limit"),
    }
}
