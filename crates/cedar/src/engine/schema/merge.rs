//! Joins the app's schema to the generated one.

use std::collections::btree_map::Entry;

use cedar_policy_core::ast::Name;
use cedar_policy_core::extensions::Extensions;
use cedar_policy_core::parser::Loc;
use cedar_policy_core::validator::cedar_schema::parser::{CedarSchemaParseErrors, parse_cedar_schema_fragment};

use super::generate::{Generated, PRINCIPALS, generate, namespace_of};
use super::{Declarations, Merged, Namespace, audit, declares_type, full_action_name, full_name, scan};
use crate::engine::wording::{Excess, labelled_ranges, range_of};
use crate::limits::{MAX_SCHEMA_ACTIONS, MAX_SCHEMA_ENTITY_TYPES, MAX_SCHEMA_REQUESTS};
use crate::{Diagnostic, DiagnosticKind, Job, Location, SourceFile};

pub(super) fn merge<'a>(job: &'a Job, found: &mut Vec<Diagnostic>) -> Option<Merged<'a>> {
    let app_schema = job.app_schema.as_ref();
    let app = app_schema.and_then(|file| parse(file, found));
    if let Err(excess) = count(job, app.as_ref()) {
        found.push(excess.report(DiagnosticKind::SchemaLimit, None));
        return None;
    }
    let Some(mut generated) = generate(job, app.as_ref(), found) else {
        found.push(Diagnostic::new(DiagnosticKind::SchemaInvalid, "the schema cannot be generated", Location::Whole));
        return None;
    };

    let mut largest_type = 0;
    if let Some((file, app)) = app_schema.zip(app) {
        for (name, namespace) in app.0 {
            join(&mut generated, name, namespace, file, found);
        }
        largest_type = audit::audit(&generated.declarations, file, found);
    }
    Some(Merged { declarations: generated.declarations, app_schema, unknown: generated.unknown, largest_type })
}

fn parse(file: &SourceFile, found: &mut Vec<Diagnostic>) -> Option<Declarations> {
    if let Err(excess) = scan::scan(&file.text) {
        found.push(excess.report(DiagnosticKind::SchemaLimit, Some(file)));
        return None;
    }
    // Of two places, the later is the one that repeats or shadows the other.
    let report = |kind, error: &dyn miette::Diagnostic| {
        Diagnostic::from_cedar(kind, error, file.place(labelled_ranges(error).max()))
    };
    match parse_cedar_schema_fragment(&file.text, Extensions::all_available()) {
        Ok((declarations, warnings)) => {
            found.extend(warnings.map(|warning| report(DiagnosticKind::SchemaWarning, &warning)));
            return Some(declarations);
        }
        Err(CedarSchemaParseErrors::JsonError(errors)) => found.extend(errors.iter().map(|error| {
            // Cedar keeps the type of these errors to itself.
            let is_duplicate = error.to_string().ends_with("is declared twice");
            report(if is_duplicate { DiagnosticKind::SchemaDuplicate } else { DiagnosticKind::SchemaInvalid }, error)
        })),
        Err(error) if file.text.trim_start().starts_with('{') => found.push(
            report(DiagnosticKind::SchemaSyntax, &error)
                .with_help("this looks like a JSON schema; convert it with `cedar translate-schema`"),
        ),
        Err(error) => found.push(report(DiagnosticKind::SchemaSyntax, &error)),
    }
    None
}

/// The limits on the size of the merged schema, before it is made.
fn count(job: &Job, app: Option<&Declarations>) -> Result<(), Excess> {
    let mut entity_types: usize = job.owners.iter().map(|owner| owner.entities.len()).sum();
    let mut actions: usize = job.owners.iter().map(|owner| owner.actions.len()).sum();
    let mut requests = actions as u64 * PRINCIPALS.len() as u64 * (entity_types as u64 + 1);
    for namespace in app.iter().flat_map(|app| app.0.values()) {
        entity_types += namespace.entity_types.len();
        actions += namespace.actions.len();
        for request in namespace.actions.values().filter_map(|action| action.applies_to.as_ref()) {
            requests += request.principal_types.len() as u64 * request.resource_types.len() as u64;
        }
    }

    let subject = "the merged schema has more than";
    if entity_types > MAX_SCHEMA_ENTITY_TYPES {
        Err(Excess::new(subject, MAX_SCHEMA_ENTITY_TYPES, "entity types"))
    } else if actions > MAX_SCHEMA_ACTIONS {
        Err(Excess::new(subject, MAX_SCHEMA_ACTIONS, "actions"))
    } else if requests > MAX_SCHEMA_REQUESTS {
        Err(Excess::new(subject, MAX_SCHEMA_REQUESTS, "combinations of action, principal type and resource type")
            .with_help(
                "each action of an `authz` block applies to 3 principal types and to every block's entity types",
            ))
    } else {
        Ok(())
    }
}

/// Adds one namespace of the app's schema. Only an entity type in `App` may take the place of a generated one.
fn join(into: &mut Generated, name: Option<Name>, app: Namespace, file: &SourceFile, found: &mut Vec<Diagnostic>) {
    let Some(target) = into.declarations.0.get_mut(&name) else {
        into.declarations.0.insert(name, app);
        return;
    };
    let is_apps_own = name == namespace_of("app");
    let name = name.as_ref();
    let mut duplicate = |what: &str, full_name: String, loc: Option<&Loc>| {
        let reason = format!("duplicate {what} `{full_name}`");
        let help =
            "the platform or an `authz` block declares it; the schema may replace only the entity types of `App`";
        found
            .push(Diagnostic::new(DiagnosticKind::SchemaDuplicate, &reason, file.place(range_of(loc))).with_help(help));
    };

    let (mut entity_types, mut common_types) = (app.entity_types, app.common_types);
    entity_types.retain(|id, entity| {
        let is_free = is_apps_own || !declares_type(target, id);
        if is_free {
            into.unknown.remove(&Name::unqualified_name(id.clone()).qualify_with_name(name).into());
        } else {
            duplicate("entity type", full_name(name, id.as_ref()), entity.loc.as_ref());
        }
        is_free
    });
    common_types.retain(|id, common| {
        let is_free = is_apps_own || !declares_type(target, id.as_ref());
        if !is_free {
            duplicate("type", full_name(name, &id.to_string()), common.loc.as_ref());
        }
        is_free
    });
    target.entity_types.append(&mut entity_types);
    target.common_types.append(&mut common_types);
    target.annotations = app.annotations;
    for (id, action) in app.actions {
        match target.actions.entry(id) {
            Entry::Occupied(taken) => duplicate("action", full_action_name(name, taken.key()), action.loc.as_ref()),
            Entry::Vacant(free) => {
                free.insert(action);
            }
        }
    }
}
