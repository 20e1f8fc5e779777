//! The actions, roles, events, hooks, jobs, secrets and services that a call names.

use renox_artifact::internal::text::Quoted;
use renox_artifact::manifest::{List, PLATFORM_ACTION, RouteKind, Text};

use super::{Fault, Scene};
use crate::analysis::calls::{Constant, Use};
use crate::worker::{JOBS_MODULE, is_of_every_object};

/// Whether `name` is certainly not in the list. An item that could not be decoded might have been it.
fn lacks(list: &List<Text>, name: &str) -> bool {
    list.complete && list.names().all(|listed| listed != name)
}

pub(super) fn check_action(scene: &mut Scene<'_>, call: &Use, method: &str) {
    let manifest = scene.manifest;
    let lists = || manifest.owners().filter_map(|owner| Some(&owner.authz?.actions));
    if !manifest.modules.complete || lists().any(|actions| !actions.complete) {
        return;
    }
    scene.check_names(call, call.argument(0), |_, action| {
        let declared = || lists().flat_map(|actions| actions.names()).chain([PLATFORM_ACTION]);
        if declared().any(|name| name == action) {
            return None;
        }
        let reason =
            |outcome| format!("no authz.actions declares the action {}, so {method} {outcome}", Quoted(action));
        let fault = match method {
            "require" => Fault::violation(id!("undeclared-action"), reason("answers 403 to everyone")),
            _ => Fault::warning(id!("undeclared-action"), reason("is never true")),
        };
        Some(fault.suggest(action, declared()).help("add it to authz.actions, and permit it in a policy or a role"))
    });
}

pub(super) fn check_role(scene: &mut Scene<'_>, call: &Use) {
    scene.check_names(call, call.argument(1), |owner, role| {
        // The app may assign any role.
        let roles = owner.module?.authz.as_ref().map(|authz| &authz.default_roles);
        roles.is_none_or(|roles| roles.lacks(role)).then(|| {
            let reason = format!("{} cannot assign the role {}", owner.in_words(), Quoted(role));
            Fault::violation(id!("undeclared-role"), reason)
                .suggest(role, roles.into_iter().flat_map(|roles| roles.keys()))
                .help("a module assigns only its own authz.default_roles")
        })
    });
}

pub(super) fn check_event(scene: &mut Scene<'_>, call: &Use) {
    let of_app = &scene.manifest.events;
    scene.check_names(call, call.argument(0), |owner, event| {
        let (field, declared) = match owner.module {
            Some(module) if module.exports.events.lacks(event) => {
                ("exports.events", Vec::from_iter(module.exports.events.keys()))
            }
            None if of_app.lacks(event) => ("events", Vec::from_iter(of_app.keys())),
            _ => return None,
        };
        let reason = format!("{} does not declare the event {}, so it cannot emit it", owner.in_words(), Quoted(event));
        let fault = Fault::violation(id!("undeclared-event"), reason).suggest(event, declared.into_iter());
        Some(fault.help(format!("an owner emits only what its own {field} lists")))
    });
}

pub(super) fn check_hook(scene: &mut Scene<'_>, call: &Use) {
    scene.check_names(call, call.argument(0), |owner, hook| {
        let own = owner.module.map(|module| &module.exports.hooks);
        own.is_none_or(|own| lacks(own, hook)).then(|| {
            let reason = format!("{} does not export the hook {}, so it cannot run it", owner.in_words(), Quoted(hook));
            Fault::violation(id!("undeclared-hook"), reason)
                .suggest(hook, own.into_iter().flat_map(|own| own.names()))
                .help("only a module runs hooks, and only those in its own exports.hooks")
        })
    });
}

pub(super) fn check_job(scene: &mut Scene<'_>, call: &Use, method: &str) {
    match method {
        "enqueue" => {
            check_job_name(scene, call);
            if !matches!(call.argument(1), Constant::Unknown | Constant::Object(_)) {
                let fault =
                    Fault::violation(id!("job-payload"), "jobs.enqueue needs an object as its payload".to_owned());
                scene.report(&fault.help("give it {} if the job needs nothing"), &call.place, &call.callers);
            }
        }
        "list" | "retry" | "cancel" if !call.is_probed => scene.check_call(call, |owner| {
            let reason = format!("only the module {JOBS_MODULE} may call jobs.{method}");
            (owner.name != JOBS_MODULE).then(|| Fault::violation(id!("call-forbidden"), reason))
        }),
        _ => {}
    }
}

fn check_job_name(scene: &mut Scene<'_>, call: &Use) {
    let routes = &scene.manifest.routes;
    scene.check_names(call, call.argument(0), |owner, job| {
        let mut own = Vec::new();
        for route in routes {
            if let RouteKind::Job(declared) = &route.kind
                && route.known_owner()? == owner.name
            {
                own.push(declared.name.known()?);
            }
        }
        (routes.complete && !own.contains(&job)).then(|| {
            Fault::violation(id!("unknown-job"), format!("{} has no job {}", owner.in_words(), Quoted(job)))
                .suggest(job, own.into_iter())
                .help("an owner enqueues only its own jobs, by the name on the job's route")
        })
    });
}

pub(super) fn check_secret(scene: &mut Scene<'_>, call: &Use, secret: &str) {
    if call.is_probed || is_of_every_object(secret) {
        return;
    }
    let of_app = &scene.manifest.secrets;
    scene.check_call(call, |owner| {
        let declared = owner.module.map_or(of_app, |module| &module.permissions.secrets);
        lacks(declared, secret).then(|| {
            let reason =
                format!("{} does not declare the secret {}, so it is undefined", owner.in_words(), Quoted(secret));
            Fault::warning(id!("undeclared-secret"), reason)
                .suggest(secret, declared.names())
                .help("add it to permissions.secrets")
        })
    });
}

pub(super) fn check_service(scene: &mut Scene<'_>, call: &Use, name: &str, function: &str) {
    let (facts, modules) = (scene.cx.facts, &scene.manifest.modules);
    if is_of_every_object(function) {
        return;
    }
    scene.check_call(call, |owner| {
        let Some(module) = facts.module(name) else {
            // P1 reports the import of a module that is not installed.
            return (modules.complete && !call.is_holder_probed && !call.is_imported).then(|| {
                Fault::violation(id!("unknown-service"), format!("the module {} is not installed", Quoted(name)))
                    .suggest(name, modules.iter().map(|module| module.name.as_str()))
            });
        };
        let services = &module.exports.services;
        if lacks(services, function) {
            let reason = format!("the module {name} does not export the service {}", Quoted(function));
            let fault = Fault::violation(id!("unknown-service"), reason).suggest(function, services.names());
            return (!call.is_probed).then(|| fault.help("only what its exports.services lists can be called"));
        }
        let dependencies = &owner.module.filter(|_| owner.name != name && !call.is_holder_probed)?.dependencies;
        lacks(dependencies, name).then(|| {
            let reason = format!("{} calls a service of {name}, which it does not depend on", owner.in_words());
            Fault::violation(id!("not-a-dependency"), reason).help(format!("add \"{name}\" to its dependencies"))
        })
    });
}
