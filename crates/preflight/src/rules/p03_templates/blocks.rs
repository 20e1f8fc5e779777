//! What depends on a template together with its layouts: blocks, fragments, `super()` and the size of the output.

use std::cell::LazyCell;

use foldhash::HashSet;
use renox_artifact::When;
use renox_artifact::internal::text::{Grouped, Quoted, some_of};
use renox_artifact::manifest::{TemplateKind, Text};

use crate::analysis::layouts::LayoutChain;
use crate::analysis::templates::Templates;
use crate::formats::template::Callee;
use crate::rules::Context;
use crate::rules::shared::repeats::Repeats;

pub(super) fn check<'c>(cx: &Context<'c>, templates: &Templates<'_>, repeats: &mut Repeats<'c>) {
    let blocks = LazyCell::new(|| templates.iter().flat_map(|it| it.outline().blocks.keys()).collect::<HashSet<_>>());
    let knows_all = templates.iter().count() == templates.listed.len();
    let may_exist = |block: &str| !knows_all || blocks.contains(&block);
    let asked_for = LazyCell::new(|| asked_for(templates));
    let is_asked_for = |block: &str| !knows_all || asked_for.contains(block);
    for own in templates.iter() {
        let Some(chain) = LayoutChain::of(own, templates) else { continue };
        let missing: Vec<_> =
            own.listing.fragments.iter().map(|(name, _)| name).filter(|name| !chain.has(name)).collect();
        report_fragments(cx, &chain, &missing, repeats);
        // A page that has lost its `extends` lacks every block of the layout, which is one fault.
        let is_reported = missing.first().is_some_and(|&first| !cx.allows(id!("fragment-not-block"), &first.into()));
        if !is_reported || !chain.layouts.is_empty() {
            check_block_calls(cx, &chain, &may_exist, repeats);
        }
        // A misspelt block that leaves a fragment without one has its finding.
        if !is_reported && !chain.layouts.is_empty() {
            check_rendered(cx, &chain, &is_asked_for, repeats);
        }
        check_output(cx, &chain, repeats);
    }
}

/// The blocks that something asks for though no layout above has them: a fragment, or another block.
fn asked_for<'l>(templates: &'l Templates<'_>) -> HashSet<&'l str> {
    let blocks = templates.iter().flat_map(|template| template.outline().blocks.values());
    let fragments = templates.iter().flat_map(|template| template.listing.fragments.keys());
    blocks.flat_map(|block| &block.inner).map(|(name, _)| *name).chain(fragments).collect()
}

/// `is_asked_for` says whether any template asks for a block of this name.
fn check_rendered<'c>(
    cx: &Context<'c>,
    chain: &LayoutChain<'_, '_>,
    is_asked_for: &dyn Fn(&str) -> bool,
    repeats: &mut Repeats<'c>,
) {
    let (own, root) = (chain.own, chain.root());
    let sections = LazyCell::new(|| chain.sections());
    for (name, spot) in own.outline().outermost.iter().filter(|(name, _)| own.outline().blocks.contains_key(name)) {
        let is_rendered = root.outline().blocks.get(name).is_some_and(|block| !block.is_nested)
            || sections.as_ref().is_none_or(|sections| sections.contains_key(&(own.position, Some(*name))))
            // The pages of a layout may ask for it.
            || own.kind() == Some(TemplateKind::Layout) && is_asked_for(name);
        if is_rendered {
            continue;
        }
        repeats.once(&["unrendered", root.id, name], own, &|| {
            let mut offered: Vec<&str> =
                chain.layouts.iter().flat_map(|it| it.outline().blocks.keys().copied()).collect();
            offered.sort_unstable();
            offered.dedup();
            let replaced = || "the layout has it inside another block, which is replaced without super()".to_owned();
            caution!(cx, "block-not-rendered", own.place(&spot.at), "no layout renders the block {}", Quoted(name))
                .help_with(|| chain.inherits(name).then(replaced))
                .suggest(name, offered.iter().copied())
                .help_with(|| (!offered.is_empty()).then(|| format!("the layout's blocks are {}", some_of(&offered))))
        });
    }
}

fn report_fragments<'c>(cx: &Context<'c>, chain: &LayoutChain<'_, '_>, missing: &[&Text], repeats: &mut Repeats<'c>) {
    let page = chain.own;
    let Some(&first) = missing.first().filter(|_| page.kind() == Some(TemplateKind::Page)) else { return };
    let names: Vec<&str> = missing.iter().map(|name| name.as_str()).collect();
    // A block that a layout has lost is missing from the map of each of its pages.
    repeats.once(&[&["fragments", chain.root().id], &*names].concat(), page, &|| {
        let (names, id) = (some_of(&names), Quoted(page.id));
        let (noun, verb) =
            if missing.len() == 1 { ("fragment", "is no block") } else { ("fragments", "are no blocks") };
        fault!(cx, "fragment-not-block", first, "the {noun} {names} {verb} of {id} or its layouts")
            .when(When::Request)
            .suggest(first, chain.block_names())
            .help("a fragment is a {% block %} of the same name; one in an included template does not count")
    });
}

/// `may_exist` says whether any template may have a block of this name.
fn check_block_calls<'c>(
    cx: &Context<'c>,
    chain: &LayoutChain<'_, '_>,
    may_exist: &dyn Fn(&str) -> bool,
    repeats: &mut Repeats<'c>,
) {
    let own = chain.own;
    // Under a layout, a block runs only where something asks for it.
    let runs = |block: &str| {
        chain.layouts.is_empty()
            || own.listing.fragments.get(block).is_some()
            || own.outline().blocks.get(block).is_some_and(|block| block.is_nested)
    };
    for call in &own.outline().calls {
        let reason = match call.callee {
            Callee::Super(None) => "super() is outside any block".to_owned(),
            Callee::Super(Some(block)) if !chain.inherits(block) && runs(block) => {
                format!("super() has nothing to render: no layout has a block {}", Quoted(block))
            }
            // The pages of a layout may bring the block.
            Callee::Block if own.kind() == Some(TemplateKind::Layout) && may_exist(call.name) => continue,
            Callee::Block if !chain.has(call.name) => {
                format!("neither the page nor its layouts have a block {}", Quoted(call.name))
            }
            _ => continue,
        };
        repeats.once_at(own.when(call.is_certain), &[chain.root().id, &reason], own, &|| {
            fault!(cx, "unknown-block", own.place(&call.at), "{reason}")
        });
    }
    let ([layout], Some(_)) = (&*chain.layouts, own.limits()) else { return };
    if let Some(name) = layout.outline().required.iter().find(|name| !own.outline().blocks.contains_key(*name)) {
        repeats.once(&["required", layout.id, name], own, &|| {
            fault!(
                cx,
                "unknown-block",
                own.file(),
                "the layout {} requires a block {}",
                Quoted(layout.id),
                Quoted(name)
            )
            .when(own.when(true))
        });
    }
}

fn check_output<'c>(cx: &Context<'c>, chain: &LayoutChain<'_, '_>, repeats: &mut Repeats<'c>) {
    let (own, root) = (chain.own, chain.root());
    let Some(max) = own.limits().map(|limits| limits.output_bytes) else { return };
    let is_written = |name: &str| root.outline().blocks.get(name).is_some_and(|block| block.is_always_written);
    let blocks = own.outline().blocks.iter().filter(|(name, _)| is_written(name));
    let bytes = root.outline().fixed_bytes + blocks.map(|(_, block)| block.fixed_bytes).sum::<usize>();
    if bytes > max {
        let cause = if root.outline().fixed_bytes > max { root } else { own };
        repeats.once(&["output", cause.id], own, &|| {
            let (bytes, max) = (Grouped(bytes), Grouped(max));
            fault!(
                cx,
                "output-too-large",
                own.file(),
                "its fixed text is {bytes} bytes, and the worker writes at most {max} here"
            )
            .when(own.when(true))
            .help("move inline styles, scripts and images to public/")
        });
    }
}
