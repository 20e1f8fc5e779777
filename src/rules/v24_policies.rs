//! V24: the policy files are in their places, and Cedar accepts them.

mod job;
mod sources;
mod user_attrs;

use renox_artifact_cedar::{self as cedar, Diagnostic, DiagnosticKind, Job};
pub(super) use user_attrs::check_manifest;

use self::sources::Sources;
use super::Context;
use crate::analysis::Facts;
use crate::base::{Findings, Id, JsonFile, Place, Rule, Severity, slips};
use crate::formats::cedar_link;
use crate::input::Tree;
use crate::model::manifest::{APP, Manifest};

pub(super) fn check_artifact(cx: &Context<'_>, manifest: &Manifest, tree: &Tree<'_>) {
    if !cx.may_judge(manifest, tree, "policies/") {
        return;
    }
    let sources = Sources::read(cx, tree);
    if sources.is_empty() && manifest.owners().all(|owner| owner.authz.is_none()) {
        return;
    }
    if cx.facts.options.shallow {
        return cx.skip("policies and their schema are not parsed or validated: the deep checks are off");
    }
    sources.refuse_what_is_too_large(cx);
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

fn report(cx: &Context<'_>, manifest: &Manifest, job: &Job, diagnostics: &[Diagnostic]) {
    let texts: foldhash::HashMap<&str, &str> =
        job.policies.iter().chain(&job.app_schema).map(|file| (file.path.as_str(), file.text.as_str())).collect();
    let authz_of =
        |name: &str| if name == APP { manifest.authz.as_ref() } else { cx.facts.module(name)?.authz.as_ref() };
    let whole = || Place::File(if texts.is_empty() { JsonFile::Manifest.path() } else { "policies/" });
    for diagnostic in diagnostics {
        let place = match &diagnostic.place {
            cedar::Location::File { path, range } => match *range {
                Some((start, end)) => Some(Place::Source { path, range: start..end }),
                None => Some(Place::File(path)),
            },
            cedar::Location::Entity { owner, name } => authz_of(owner)
                .and_then(|authz| authz.entities.0.get(authz.entities.position(name)?))
                .map(|(key, _)| key.into()),
            cedar::Location::Authz { owner } => authz_of(owner).map(|authz| authz.at.into()),
            cedar::Location::Whole => None,
        };
        let source = match &place {
            Some(Place::Source { path, range }) => texts.get(path).map(|text| (*text, range.clone())),
            _ => None,
        };
        let mistyped =
            source.clone().filter(|_| diagnostic.reason.contains("String")).and_then(|(text, range)| text.get(range));
        let is_syntax = matches!(diagnostic.kind, DiagnosticKind::PolicySyntax | DiagnosticKind::SchemaSyntax);
        let slip = source.filter(|_| is_syntax).and_then(|(text, range)| slips::help_at(text, range.start));
        let severity = if diagnostic.warning { Severity::Warning } else { Severity::Violation };
        cx.record(severity, id_of(diagnostic.kind), place.unwrap_or_else(whole), format_args!("{}", diagnostic.reason))
            .help_with(|| slip.map(str::to_owned))
            .help_with(|| user_attrs::later_help(cx, &diagnostic.reason))
            .help_with(|| job::untyped_column_help(cx, manifest, mistyped?))
            .help_with(|| diagnostic.help.clone());
    }
}

/// The merged schema alone, whatever the policies are like.
pub(crate) fn merged_schema(facts: &Facts<'_>, tree: &Tree<'_>, findings: &Findings) -> Option<String> {
    let cx = Context { rule: Rule::V24, facts, findings };
    let mut sources = Sources::read(&cx, tree);
    sources.policies.clear();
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
