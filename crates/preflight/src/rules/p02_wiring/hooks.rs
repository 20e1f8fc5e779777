//! The literal `hooks` and `on` of a hooks entry are what the worker accepts.

use renox_artifact::internal::text::{Quoted, some_of};
use renox_artifact::internal::{is_hooks_entry, split_owner};
use renox_artifact::manifest::{List, Text};

use super::handlers::{Entries, Handler, Type};
use crate::formats::script::{Member, Object, Value};

pub(super) fn check(entries: &Entries<'_>) {
    let manifest = entries.manifest;
    for key in manifest.code_entries.keys().filter(|key| is_hooks_entry(key)) {
        let Some((id, _)) = entries.module(key) else { continue };
        let lazy = manifest.recorded_entries().and_then(|all| all.get(key)).filter(|entry| entry.is_lazy());
        // The app may fill any hook.
        let permitted =
            split_owner(key).0.and_then(|name| entries.cx.facts.module(name)).map(|it| &it.permissions.hooks);
        if let Some((hooks, object)) = object_of(entries.handler(id, "hooks")) {
            let is_as_recorded = check_recorded_keys(&hooks, object, lazy.and_then(|entry| entry.hooks.as_ref()));
            for member in &object.members {
                check_hook(&hooks, member, permitted.filter(|list| list.complete && is_as_recorded));
            }
        }
        if let Some((on, object)) = object_of(entries.handler(id, "on")) {
            check_recorded_keys(&on, object, lazy.and_then(|entry| entry.on.as_ref()));
            for Member { key, range, value } in &object.members {
                on.expect(Type::Function, &format!("the listener of {}", Quoted(key)), value, Some(range));
            }
        }
    }
}

/// The export as an object. Reports any other type, except a missing value: `hooks` and `on` are both optional.
fn object_of(handler: Option<Handler<'_>>) -> Option<(Handler<'_>, &Object)> {
    let handler = handler?;
    match handler.value {
        Value::Object(object) => return Some((handler, object)),
        Value::Nothing => {}
        value => _ = handler.expect(Type::Object, handler.name, value, None),
    }
    None
}

fn check_hook(hooks: &Handler<'_>, Member { key, range, value }: &Member, permitted: Option<&List<Text>>) {
    let what = format!("the hook {}", Quoted(key));
    if let Some(permitted) = permitted.filter(|list| list.names().all(|name| name != key))
        && !hooks.allows(id!("hook-not-permitted"))
    {
        hooks
            .fault(
                id!("hook-not-permitted"),
                Some(range),
                format_args!("{what} is not in the module's permissions.hooks"),
            )
            .suggest(key, permitted.names());
    } else if let Value::Object(hook) = value {
        hooks.expect_function(hook, &what, "handle");
    } else {
        hooks.expect(Type::Object, &what, value, Some(range));
    }
}

/// Reports keys that differ from those recorded for a lazy entry. The worker uses the recorded lists to decide whether
/// to evaluate the entry, and then requires the code to match them.
fn check_recorded_keys(handler: &Handler<'_>, object: &Object, recorded: Option<&List<Text>>) -> bool {
    let Some(recorded) = recorded.filter(|list| list.complete) else { return true };
    let unrecorded =
        object.members.iter().map(|member| member.key.as_str()).filter(|key| recorded.names().all(|name| name != *key));
    let differing: Vec<&str> = unrecorded.chain(recorded.names().filter(|name| object.lacks(name))).collect();
    if !differing.is_empty() {
        let reason =
            format_args!("the keys of {} and the entry's list differ in {}", handler.name, some_of(&differing));
        handler.fault(id!("hooks-differ"), None, reason).help("build again, so that entries records the code's keys");
    }
    differing.is_empty() || handler.allows(id!("hooks-differ"))
}
