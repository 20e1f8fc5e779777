//! The methods of `ctx.db` that are not there, and the keys of a scope.

use renox_artifact::internal::text::{Quoted, listed};

use super::{Fault, Scene};
use crate::analysis::calls::{Constant, HandlerKind, Use};
use crate::worker::SCOPE_KEYS;

pub(super) fn check(scene: &mut Scene<'_>, call: &Use, method: &str) {
    let is_reached = !call.is_probed && call.callers.is_surely_reached();
    match method {
        "scoped" => check_scope(scene, call),
        "transaction" if is_reached => check_transaction(scene, call),
        // Methods of other SQLite clients, which people expect here too.
        "exec" | "batch" | "prepare" if is_reached => {
            let fault = Fault::violation(id!("no-such-method"), format!("ctx.db has no method {method}"));
            let help = "call query, queryOne or execute, with one statement and an array of parameters";
            scene.report_once(fault.help(help), &call.place, &call.callers);
        }
        _ => {}
    }
}

fn check_transaction(scene: &Scene<'_>, call: &Use) {
    let if_in_transaction = |kind| match kind {
        HandlerKind::Action => Some("an action"),
        HandlerKind::Job => Some("a job"),
        HandlerKind::Event => Some("an event listener"),
        HandlerKind::Request | HandlerKind::Realtime | HandlerKind::Tool | HandlerKind::Service | HandlerKind::Hook => {
            None
        }
    };
    let handlers: Option<Vec<&str>> = call.callers.handlers().map(|handler| if_in_transaction(handler.kind)).collect();
    let reason = match handlers.as_deref() {
        Some([first, ..]) => format!("{first} has no db.transaction, since it already runs in one"),
        _ if call.handle.is_transaction => "the handle of a transaction has no method transaction".to_owned(),
        _ => return,
    };
    let fault = Fault::violation(id!("no-transaction"), reason);
    let help = "run the statements on this handle: they commit together, or not at all";
    scene.report(&fault.help(help), &call.place, &call.callers);
}

fn check_scope(scene: &mut Scene<'_>, call: &Use) {
    let Constant::Object(members) = call.argument(0) else { return };
    if let Some((key, _)) = members.iter().rfind(|(key, _)| !SCOPE_KEYS.contains(&key.as_str())) {
        let fault = Fault::violation(id!("unknown-scope-key"), format!("db.scoped refuses the key {}", Quoted(key)))
            .suggest(key, SCOPE_KEYS.into_iter())
            .help(format!("it takes {}, whatever the columns are called", listed(&mut SCOPE_KEYS.into_iter(), "and")));
        scene.report_once(fault, &call.place, &call.callers);
    }
}
