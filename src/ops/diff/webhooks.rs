//! Webhooks that move. Their provider goes on calling the old address until someone tells it the new one.

use foldhash::{HashMap, HashSet};

use super::routes::{Entry, Routes};
use super::{ChangeKind, Changes, Deployment, Level};
use crate::base::Digest;
use crate::model::manifest::RouteKind;

/// What may stay the same when a webhook moves, and so links the old route to the new one.
#[derive(PartialEq, Eq, Hash)]
enum Clue<'a> {
    /// The id of its code, when its module is mounted elsewhere.
    Source(&'a str),
    /// The bytes of its code, when its file is renamed.
    Contents(Digest),
    /// For a file that is renamed and edited.
    Provider { owner: &'a str, name: &'a str },
}

/// Returns the identities of the webhooks that moved, on both sides.
pub(super) fn compare<'a>(
    changes: &mut Changes,
    [(old, active), (new, next)]: [(&Deployment<'_>, &'a Routes<'_>); 2],
) -> HashSet<&'a str> {
    let is_webhook = |entry: &&Entry<'_>| matches!(entry.route.kind, RouteKind::Webhook { .. });
    let mut appeared: HashMap<Clue<'_>, Vec<&Entry<'_>>> = HashMap::default();
    for entry in next.entries.iter().rev().filter(is_webhook).filter(|entry| active.same_as(entry).is_none()) {
        clues(new, entry).for_each(|clue| appeared.entry(clue).or_default().push(entry));
    }
    let mut moved = HashSet::default();
    for before in active.entries.iter().filter(is_webhook).filter(|entry| next.same_as(entry).is_none()) {
        let unclaimed = |clue| {
            let candidates = appeared.get_mut(&clue)?;
            std::iter::from_fn(|| candidates.pop()).find(|entry| !moved.contains(entry.identity.as_str()))
        };
        let Some(after) = clues(old, before).find_map(unclaimed) else { continue };
        let (title, from, to) = (before.title(), &before.shape, &after.shape);
        let message = format_args!("{title} moves to {to}, and its provider must be given the new address");
        changes.add(Level::Flagged, ChangeKind::RouteChanged, &after.summary.label, message).before(from).after(to);
        moved.extend([before.identity.as_str(), &after.identity]);
    }
    moved
}

/// The clues of a webhook, the most reliable first.
fn clues<'a>(side: &Deployment<'_>, entry: &'a Entry<'_>) -> impl Iterator<Item = Clue<'a>> + use<'a> {
    let code = side.manifest.code_entries.get(entry.source()).and_then(|path| side.tree.find(&format!("code/{path}")));
    let provider = match &entry.route.kind {
        RouteKind::Webhook { provider: Some(name) } => Some(Clue::Provider { owner: &entry.summary.owner, name }),
        _ => None,
    };
    [Some(Clue::Source(entry.source())), code.map(|file| Clue::Contents(file.digest)), provider].into_iter().flatten()
}
