//! Route patterns as a trie of segments. Nodes are positions, so that neither a walk nor a drop recurses.

use std::borrow::Cow;

use foldhash::HashMap;

use crate::model::manifest::{Segment, segments};

type Node = usize;
/// What a step takes: a static segment by its number, or one of the two constants.
type Label = usize;

const ROOT: Node = 0;
const PARAMETER: Label = Label::MAX;
const CATCH_ALL: Label = Label::MAX - 1;

#[derive(Clone, Debug, Default)]
pub(super) struct Trie {
    /// Numbered, so that a request's segment is hashed once however far the walk backtracks.
    statics: HashMap<String, Label>,
    children: HashMap<(Node, Label), Node>,
    /// The routes whose pattern ends at a node: one at most for each method.
    routes: HashMap<Node, Vec<usize>>,
}

impl Trie {
    pub(super) fn insert(&mut self, pattern: &str, route: usize) {
        let mut node = ROOT;
        for segment in segments(pattern) {
            let (new_label, new_node) = (self.statics.len(), self.children.len() + 1);
            let label = match segment {
                Segment::Static(text) => *self.statics.entry(text.to_owned()).or_insert(new_label),
                Segment::Parameter(_) => PARAMETER,
                Segment::CatchAll(_) => CATCH_ALL,
            };
            node = *self.children.entry((node, label)).or_insert(new_node);
        }
        self.routes.entry(node).or_default().push(route);
    }

    /// Every route whose pattern matches, the best first. Only nodes that match a start of the path are visited, and
    /// `visits` counts them.
    pub(super) fn matches(&self, path: &[Cow<'_, str>], visits: &mut usize) -> Vec<usize> {
        let labels: Vec<Option<Label>> = path.iter().map(|segment| self.statics.get(&**segment).copied()).collect();
        let mut found = Vec::new();
        let mut pending = vec![(ROOT, 0)];
        while let Some((node, depth)) = pending.pop() {
            *visits += 1;
            let Some(&label) = labels.get(depth) else {
                found.extend(self.routes.get(&node).into_iter().flatten());
                continue;
            };
            // The last one pushed is tried first.
            for (label, depth) in [(Some(CATCH_ALL), path.len()), (Some(PARAMETER), depth + 1), (label, depth + 1)] {
                if let Some(&child) = label.and_then(|label| self.children.get(&(node, label))) {
                    pending.push((child, depth));
                }
            }
        }
        found
    }
}
