//! Listeners and hook handlers that nothing will ever call.

use renox_artifact::internal::text::Quoted;
use renox_artifact::manifest::APP;

use super::{Fault, Scene};
use crate::analysis::calls::{HandlerKind, Listener};

pub(super) fn check(scene: &mut Scene<'_>, listener: &Listener) {
    let (manifest, name) = (scene.manifest, listener.name.as_str());
    let exports = || manifest.modules.iter().map(|module| &module.exports);
    let Some(handler) = listener.callers.handlers().next().filter(|_| manifest.modules.complete) else { return };
    let is_installed = name.split_once('.').is_some_and(|(module, _)| scene.cx.facts.module(module).is_some());
    let (noun, declared): (_, Vec<&str>) = match handler.kind {
        // A module may listen for an event of another module, which the tenant need not install.
        HandlerKind::Event if handler.owner != APP && !is_installed => return,
        HandlerKind::Event if manifest.events.lacks(name) && exports().all(|it| it.events.lacks(name)) => {
            ("event", exports().flat_map(|it| it.events.keys()).chain(manifest.events.keys()).collect())
        }
        // P2 holds a module's hooks to its permissions.
        HandlerKind::Hook if handler.owner == APP && exports().all(|it| it.hooks.complete) => {
            ("hook", exports().flat_map(|it| it.hooks.names()).collect())
        }
        _ => return,
    };
    if !declared.contains(&name) {
        let reason = format!("nobody declares the {noun} {}, so its handler is never called", Quoted(name));
        let fault = Fault::warning(id!("never-called"), reason).suggest(name, declared.into_iter());
        scene.report_once(fault, &listener.place, &listener.callers);
    }
}
