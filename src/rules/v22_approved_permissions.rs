//! V22: a module asks for no more than the tenant approved, and uses no more than it asks for.

use super::Context;
use crate::base::Mark;
use crate::model::features::IMPLIED_ROLES;
use crate::model::manifest::{Manifest, Module};

const APPROVE_HELP: &str = "install the module again, so that the tenant can approve it";

pub(super) fn check_manifest(cx: &Context<'_>, manifest: &Manifest) {
    let mut may_fill = foldhash::HashSet::default();
    for module in &manifest.modules {
        check_approved(cx, module);
        check_roles(cx, module);
        may_fill.extend(module.permissions.slots.names().map(|slot| (module.name.as_str(), slot)));
    }
    for (slot, fillers) in &manifest.slots {
        for module in fillers.iter().map(|filler| &filler.module) {
            let is_known = cx.facts.module(module).is_some_and(|module| module.permissions.slots.complete);
            if is_known && !may_fill.contains(&(module.as_str(), slot.as_str())) {
                fault!(
                    cx,
                    "slot-not-permitted",
                    module,
                    "the module {module} fills the slot {slot}, which is not in its permissions.slots"
                );
            }
        }
    }
}

fn check_approved(cx: &Context<'_>, Module { name, permissions, approved, .. }: &Module) {
    let is_known = approved.tables.as_ref().is_none_or(|tables| tables.sound().is_some());
    if let Some(tables) = permissions.tables.as_ref().filter(|_| is_known && permissions.tables != approved.tables) {
        fault!(
            cx,
            "permission-not-approved",
            tables,
            "the module {name} asks for the tables {}, which were not approved",
            tables.quoted()
        )
        .help(APPROVE_HELP);
    }
    for ((key, asked), (_, approved)) in permissions.lists().into_iter().zip(approved.lists()) {
        let granted = approved.to_set();
        for item in asked.iter().filter(|item| approved.complete && !granted.contains(item.as_str())) {
            fault!(
                cx,
                "permission-not-approved",
                item,
                "the module {name} asks for {}, which is not in approved.{key}",
                item.quoted()
            )
            .help(APPROVE_HELP);
        }
    }
}

fn check_roles(cx: &Context<'_>, Module { name, permissions, authz, .. }: &Module) {
    let (shipped, assignable) = (authz.as_ref().map(|authz| &authz.default_roles), permissions.roles.to_set());
    for role in permissions.roles.iter().filter(|role| shipped.is_none_or(|shipped| shipped.lacks(role))) {
        fault!(
            cx,
            "roles-differ",
            role,
            "the module {name} may assign the role {role}, which is not in its authz.default_roles"
        );
    }
    let may_be_implied = permissions.roles.complete && permissions.roles.at == Mark::NOWHERE;
    if may_be_implied && cx.has(IMPLIED_ROLES) {
        if let Some(shipped) = shipped.filter(|shipped| !shipped.is_empty()) {
            caution!(
                cx,
                "roles-differ",
                shipped.at(),
                "the module {name} ships roles, and has no permissions.roles for the tenant to approve"
            );
        }
        return;
    }
    for (role, _) in shipped
        .into_iter()
        .flatten()
        .filter(|(role, _)| permissions.roles.complete && !assignable.contains(role.as_str()))
    {
        fault!(
            cx,
            "roles-differ",
            role,
            "the module {name} ships the role {role}, which is not in its permissions.roles"
        )
        .help_with(|| cx.later(IMPLIED_ROLES).filter(|_| may_be_implied));
    }
}
