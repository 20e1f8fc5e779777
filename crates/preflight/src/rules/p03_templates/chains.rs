//! Chains of `extends` and `include` must end, and soon enough.

use std::cmp::Reverse;
use std::ops::Range;

use foldhash::HashSet;
use renox_artifact::When;

use crate::analysis::templates::{Template, Templates, target};
use crate::formats::template::mentioned_templates;
use crate::rules::Context;

const MAX_IDS_SHOWN: usize = 10;

struct Edge {
    to: usize,
    at: Range<usize>,
}

/// The templates by position, and what each extends or includes.
struct Graph {
    edges: Vec<Vec<Edge>>,
    /// The edges of the longest chain from each template; `None` if it reaches a cycle.
    depths: Vec<Option<usize>>,
}

impl Graph {
    fn new(templates: &Templates<'_>, edges_of: &dyn Fn(&Template<'_>) -> Vec<Edge>) -> Graph {
        let count = templates.listed.len();
        let edges: Vec<_> =
            (0..count).map(|position| templates.at(position).map(edges_of).unwrap_or_default()).collect();
        let mut waiting: Vec<usize> = edges.iter().map(Vec::len).collect();
        let mut users = vec![Vec::new(); count];
        for (from, edge) in edges.iter().enumerate().flat_map(|(from, edges)| edges.iter().map(move |it| (from, it))) {
            users.get_mut(edge.to).into_iter().for_each(|users| users.push(from));
        }
        let mut depths = vec![None; count];
        let mut layer: Vec<usize> = (0..count).filter(|&position| waiting.get(position) == Some(&0)).collect();
        for depth in 0..count {
            for position in std::mem::take(&mut layer) {
                depths.get_mut(position).into_iter().for_each(|slot| *slot = Some(depth));
                for &user in users.get(position).into_iter().flatten() {
                    let Some(left) = waiting.get_mut(user) else { continue };
                    *left -= 1;
                    layer.extend((*left == 0).then_some(user));
                }
            }
        }
        Graph { edges, depths }
    }

    fn depth(&self, position: usize) -> Option<usize> {
        self.depths.get(position).copied().flatten()
    }

    /// The first edge of the longest chain from a template, or of one to a cycle.
    fn onward(&self, position: usize) -> Option<&Edge> {
        self.edges.get(position)?.iter().min_by_key(|edge| self.depth(edge.to).map(Reverse))
    }

    /// The templates on that chain, up to the first that is in `seen`, and that one.
    fn follow(&self, start: usize, seen: &mut HashSet<usize>) -> (Vec<usize>, Option<usize>) {
        let (mut chain, mut next) = (Vec::new(), Some(start));
        while let Some(position) = next.filter(|position| seen.insert(*position)) {
            chain.push(position);
            next = self.onward(position).map(|edge| edge.to);
        }
        (chain, next)
    }
}

pub(super) fn check(cx: &Context<'_>, templates: &Templates<'_>) {
    let listed = templates.listed;
    // The worker measures what its search of the text finds, whether or not it would run.
    let measured = Graph::new(templates, &|template| {
        mentioned_templates(template.text())
            .filter_map(|it| Some(Edge { to: listed.position(it.name)?, at: it.at }))
            .collect()
    });
    // A cycle in another spelling fails only if nothing ends it.
    let certain = Graph::new(templates, &|template| {
        let references = template.outline().references.iter().filter(|reference| reference.spot.is_certain());
        references.filter_map(|it| Some(Edge { to: target(listed, it)?, at: it.spot.at.clone() })).collect()
    });
    let mut on_cycles = HashSet::default();
    check_cycles(cx, templates, &measured, &mut on_cycles);
    check_cycles(cx, templates, &certain, &mut on_cycles);
    check_depths(cx, templates, &measured);
}

fn check_cycles(cx: &Context<'_>, templates: &Templates<'_>, graph: &Graph, on_cycles: &mut HashSet<usize>) {
    let mut seen = HashSet::default();
    let starts = templates.probed.into_iter().chain(0..templates.listed.len());
    for start in starts.filter(|&start| graph.depth(start).is_none()) {
        let (chain, repeated) = graph.follow(start, &mut seen);
        let cycle: Vec<usize> = chain.into_iter().skip_while(|position| Some(*position) != repeated).collect();
        let Some((last, edge)) = cycle.last().and_then(|&last| templates.at(last).zip(graph.onward(last))) else {
            continue;
        };
        if cx.allows(id!("template-cycle"), &last.file()) {
            continue;
        }
        if !cycle.iter().any(|position| on_cycles.contains(position)) {
            let ids = shown(templates, &[&[last.position], &*cycle].concat());
            fault!(cx, "template-cycle", last.place(&edge.at), "the template comes back to itself: {ids}")
                .when(when(templates, start))
                .help("the worker refuses a cycle even under a condition; for a tree, use \"for … recursive\"");
        }
        on_cycles.extend(cycle);
    }
}

fn check_depths(cx: &Context<'_>, templates: &Templates<'_>, graph: &Graph) {
    let excess = |template: &Template<'_>| {
        Some((graph.depth(template.position)?, template.limits()?.depth)).filter(|(depth, max)| depth > max)
    };
    let mut too_deep: Vec<_> = templates.iter().filter_map(|template| Some((template, excess(template)?))).collect();
    too_deep.sort_by_key(|(template, (depth, _))| (Some(template.position) != templates.probed, Reverse(*depth)));
    let mut seen = HashSet::default();
    for (template, (depth, max)) in too_deep {
        if cx.allows(id!("template-too-deep"), &template.file()) {
            continue;
        }
        // A chain that joins one already reported is the same fault.
        let ((chain, None), Some(edge)) = (graph.follow(template.position, &mut seen), graph.onward(template.position))
        else {
            continue;
        };
        let (place, ids) = (template.place(&edge.at), shown(templates, &chain));
        fault!(
            cx,
            "template-too-deep",
            place,
            "extends and include go {depth} deep, and the worker allows {max} here: {ids}"
        )
        .when(when(templates, template.position))
        .help("the longest chain counts, even in a branch that never runs; inline one of the templates");
    }
}

fn when(templates: &Templates<'_>, start: usize) -> When {
    if templates.probed == Some(start) { When::Activation } else { When::Request }
}

fn shown(templates: &Templates<'_>, chain: &[usize]) -> String {
    let ids = chain.iter().take(MAX_IDS_SHOWN).filter_map(|&position| Some(templates.at(position)?.id));
    ids.chain((chain.len() > MAX_IDS_SHOWN).then_some("…")).collect::<Vec<_>>().join(" → ")
}
