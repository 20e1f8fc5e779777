mod agreement;
mod limits;
mod policies;
mod schema;

use super::check;
use crate::{Attribute, AttributeKind, Diagnostic, Entity, Job, Location, Owner, SourceFile};

const NOTHING: [&str; 0] = [];

fn entity(name: &str, attrs: &[(&str, AttributeKind)]) -> Entity {
    let attrs = attrs.iter().map(|&(name, kind)| Attribute { name: name.to_owned(), kind }).collect();
    Entity { name: name.to_owned(), attrs }
}

fn owner(name: &str, actions: &[&str], sensitive: &[&str], entities: Vec<Entity>) -> Owner {
    let owned = |names: &[&str]| names.iter().map(|&name| name.to_owned()).collect();
    Owner { name: name.to_owned(), actions: owned(actions), sensitive: owned(sensitive), entities }
}

/// An app that sells tickets, with one module. The policy files are named `0.cedar`, `1.cedar` and so on.
fn job(policies: &[&str]) -> Job {
    use AttributeKind::{Bool, Long, String};
    let ticket = entity("Ticket", &[("venue", String), ("price", Long), ("used", Bool)]);
    let file = |(index, text): (usize, &&str)| SourceFile { path: format!("{index}.cedar"), text: (*text).to_owned() };
    Job {
        user_flags: Vec::new(),
        owners: vec![
            owner("app", &["ticket.read", "ticket.void"], &["ticket.void"], vec![ticket]),
            owner("seat_map", &["seat.hold"], &[], vec![entity("Seat", &[("row", Long)])]),
        ],
        app_schema: None,
        policies: policies.iter().enumerate().map(file).collect(),
    }
}

fn with_schema(schema: &str, job: Job) -> Job {
    Job {
        user_flags: Vec::new(),
        app_schema: Some(SourceFile { path: "schema".to_owned(), text: schema.to_owned() }),
        ..job
    }
}

/// A policy about a user and a ticket.
fn when(condition: &str) -> String {
    format!(
        "permit (principal is Renox::User, action == Renox::Action::\"ticket.read\", resource is App::Ticket) \
         when {{ {condition} }};\n"
    )
}

/// Each diagnostic as `id path «text at fault»: reason | help`.
fn faults(job: &Job) -> Vec<String> {
    check(job).iter().map(|fault| show(job, fault)).collect()
}

/// Each diagnostic as `id: reason`.
fn reasons(job: &Job) -> Vec<String> {
    check(job).iter().map(|fault| format!("{}: {}", name_of(fault.kind), fault.reason)).collect()
}

fn show(job: &Job, fault: &Diagnostic) -> String {
    let place = match &fault.place {
        Location::File { path, range: Some((start, end)) } => {
            let file = job.policies.iter().chain(&job.app_schema).find(|file| file.path == *path).unwrap();
            format!("{path} «{}»", file.text.get(*start..*end).unwrap())
        }
        Location::File { path, range: None } => path.clone(),
        Location::Entity { owner, name } => format!("{owner}/{name}"),
        other => format!("{other:?}"),
    };
    let severity = if fault.warning { "warning " } else { "" };
    let help = fault.help.as_ref().map(|help| format!(" | {help}")).unwrap_or_default();
    format!("{severity}{} {place}: {}{help}", name_of(fault.kind), fault.reason)
}

/// `PolicySyntax` as `policy-syntax`.
fn name_of(kind: crate::DiagnosticKind) -> String {
    let name = format!("{kind:?}").to_lowercase().replace("duplicateid", "duplicate-id").replace("column", "-column");
    format!("{}-{}", name.get(..6).unwrap(), name.get(6..).unwrap())
}
