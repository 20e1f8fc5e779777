//! Some policy can permit each guard and tool, and the policies spell their roles right.

use foldhash::{HashMap, HashSet};
use renox_artifact::internal::text::{Quoted, is_one_slip};
use renox_artifact::internal::{Place, cedar_link};
use renox_artifact::manifest::{Authz, PLATFORM_ACTION, Route, RouteKind, Text};
use renox_artifact::{Manifest, Rule};
use renox_artifact_cedar::{Access, Check, EntityName, Inquiry, Outlook, RoleMention, SourceFile};

use crate::analysis::{Deployment, Unchecked};
use crate::rules::Context;

const FOLDER: &str = "policies/";

pub(super) fn check(cx: &Context<'_>, deployment: &Deployment<'_>) {
    let (callers, checks): (Vec<_>, Vec<_>) = checks(deployment.manifest).into_iter().unzip();
    let files = || deployment.tree.files_in(FOLDER).map(|(_, file)| file).filter(|file| file.path.ends_with(".cedar"));
    let has_roles = declared_roles(deployment.manifest).next().is_some();
    if checks.is_empty() && !(has_roles && files().next().is_some()) {
        return;
    }
    if are_policies_in_doubt(deployment) || cx.findings.has_skipped(Rule::V24) {
        return cx.skip("guards, tools and roles are not held to the policies: those are not known to be valid");
    }
    let read = |file| {
        let text = String::from_utf8(cx.read(deployment.tree, file)?.into_owned()).ok()?;
        Some(SourceFile { path: file.path.clone(), text })
    };
    let inquiry = Inquiry { policies: files().filter_map(read).collect(), checks };
    if let (Some((route, action)), []) = (callers.first(), inquiry.policies.as_slice()) {
        caution!(
            cx,
            "action-never-permitted",
            *action,
            "there is no policy, so every guard and tool denies everyone, {route} first"
        )
        .help("write a permit in policies/app/: default_roles grants nothing by itself");
        return;
    }
    let Some(Access { outlooks, roles }) = cedar_link::access(&inquiry) else {
        let why = Unchecked::Because("Cedar could not tell within its limits what the policies permit".to_owned());
        return cx.not_checked(Place::File(FOLDER), &why, "write fewer or simpler policies");
    };
    let mut reported = HashSet::default();
    for ((route, action), outlook) in callers.into_iter().zip(outlooks) {
        if outlook != Outlook::Possible && reported.insert(action.as_str()) {
            report_denied(cx, route, action, outlook);
        }
    }
    check_roles(cx, deployment, &inquiry.policies, &roles);
}

/// A fault of the list of sensitive actions changes what a policy on that group applies to.
fn are_policies_in_doubt(deployment: &Deployment<'_>) -> bool {
    let Deployment { refused, manifest, .. } = deployment;
    refused.refuses_under(Rule::V24)
        || refused.refuses_anything_in(FOLDER)
        || authz_blocks(manifest)
            .any(|(_, authz)| !authz.sensitive.complete || deployment.is_value_refused(authz.sensitive.at))
}

fn authz_blocks(manifest: &Manifest) -> impl Iterator<Item = (&str, &Authz)> {
    manifest.owners().filter_map(|owner| Some((owner.name, owner.authz?)))
}

/// Each distinct check that a guard or a tool makes, with the first route to make it. V25 has reported the rest.
fn checks<'m>(manifest: &'m Manifest) -> Vec<((&'m Route, &'m Text), Check)> {
    let owners: HashMap<&str, &Authz> = authz_blocks(manifest).collect();
    let declared: HashSet<&str> = authz_blocks(manifest).flat_map(|(_, authz)| authz.actions.names()).collect();
    let sensitive: HashSet<&str> = authz_blocks(manifest).flat_map(|(_, authz)| authz.sensitive.names()).collect();
    let check_of = |route: &'m Route| {
        let (action, resource) = match (&route.kind, &route.guard) {
            (RouteKind::Tool(tool), _) => (&tool.action, None),
            (_, guard) => guard.as_ref().map(|guard| (&guard.action, guard.resource.as_ref()))?,
        };
        let resource = match resource.map(|resource| resource.entity_type.as_str()) {
            Some(written) => {
                let (owner, name) = written.split_once(':').unwrap_or((route.owner(), written));
                owners.get(owner)?.entities.get(name)?;
                Some(EntityName { owner: owner.to_owned(), name: name.to_owned() })
            }
            None => None,
        };
        let check = Check { action: action.to_string(), is_sensitive: sensitive.contains(action.as_str()), resource };
        (declared.contains(action.as_str()) && *action != PLATFORM_ACTION).then_some(((route, action), check))
    };
    let mut seen = HashSet::default();
    manifest.routes.iter().filter_map(check_of).filter(|(_, check)| seen.insert(check.clone())).collect()
}

fn report_denied(cx: &Context<'_>, route: &Route, action: &Text, outlook: Outlook) {
    let resource = route.guard.as_ref().and_then(|guard| guard.resource.as_ref());
    let (cause, help) = match (outlook, resource) {
        (Outlook::Forbidden, _) => {
            (format!("a policy forbids {action} without a condition"), "a forbid wins over every permit")
        }
        (Outlook::OtherResources, Some(resource)) => (
            format!("no policy can permit {action} on a {}", resource.entity_type),
            "the policies that permit it are for other resources",
        ),
        (Outlook::OtherResources, None) => (
            format!("no policy can permit {action} without a resource"),
            "such a check has its action as the resource, not Renox::Global; leave resource unconstrained in a permit",
        ),
        _ => {
            (format!("no policy can permit {action}"), "write a permit for it: default_roles grants nothing by itself")
        }
    };
    caution!(cx, "action-never-permitted", action, "{cause}, so the route {route} denies everyone").help(help);
}

fn declared_roles(manifest: &Manifest) -> impl Iterator<Item = &str> {
    authz_blocks(manifest).flat_map(|(_, authz)| authz.default_roles.keys())
}

/// Any role may be assigned at run time, so one that is merely not declared is no fault.
fn check_roles(cx: &Context<'_>, deployment: &Deployment<'_>, policies: &[SourceFile], mentions: &[RoleMention]) {
    if !authz_blocks(deployment.manifest).all(|(_, authz)| authz.default_roles.is_complete()) {
        return;
    }
    let declared: Vec<&str> = declared_roles(deployment.manifest).collect();
    let known: HashSet<&str> = declared.iter().copied().collect();
    let undeclared = mentions.iter().filter(|mention| !known.contains(mention.name.as_str()));
    for RoleMention { name, file, range } in undeclared {
        if let Some((meant, file)) = declared.iter().find(|role| is_one_slip(name, role)).zip(policies.get(*file)) {
            let place = Place::Source { path: &file.path, range: range.0..range.1 };
            caution!(cx, "role-typo", place, "no default_roles has the role {}", Quoted(name))
                .help(&format!("did you mean {}?", Quoted(meant)));
        }
    }
}
