//! A template together with its layouts, and which of their blocks it renders.

use foldhash::{HashMap, HashSet};
use renox_artifact::manifest::TemplateKind;

use super::templates::{Template, Templates, target};
use crate::formats::template::Spot;

/// A block of the template at a position, without the blocks inside it. No name stands for all that is outside blocks.
pub(crate) type Section<'t> = (usize, Option<&'t str>);

/// A template, and the layouts above it from the nearest on.
pub(crate) struct LayoutChain<'l, 'a> {
    pub own: &'l Template<'a>,
    pub layouts: Vec<&'l Template<'a>>,
}

impl Template<'_> {
    /// Whether every page that shows the section around `spot` is meant to show the spot too. A condition in a layout or
    /// a partial may be what tells the pages apart, and one in a page cannot be.
    pub(crate) fn is_for_every_page(&self, spot: &Spot<'_>) -> bool {
        spot.is_certain() || self.kind() == Some(TemplateKind::Page)
    }
}

impl<'l, 'a> LayoutChain<'l, 'a> {
    /// `None` if a layout is computed, missing, one of several, broken or on a cycle.
    pub(crate) fn of(own: &'l Template<'a>, templates: &'l Templates<'a>) -> Option<LayoutChain<'l, 'a>> {
        let mut chain = LayoutChain { own, layouts: Vec::new() };
        let mut seen = HashSet::default();
        loop {
            match chain.root().outline().extends().as_slice() {
                [] => return Some(chain),
                [only] => {
                    let position =
                        target(templates.listed, only).filter(|it| *it != own.position && seen.insert(*it))?;
                    chain.layouts.push(templates.at(position)?);
                }
                _ => return None,
            }
        }
    }

    fn all(&self) -> impl Iterator<Item = &'l Template<'a>> {
        std::iter::once(self.own).chain(self.layouts.iter().copied())
    }

    pub(crate) fn root(&self) -> &'l Template<'a> {
        self.layouts.last().unwrap_or(&self.own)
    }

    pub(crate) fn inherits(&self, block: &str) -> bool {
        self.layouts.iter().any(|layout| layout.outline().blocks.contains_key(block))
    }

    pub(crate) fn has(&self, block: &str) -> bool {
        self.own.outline().blocks.contains_key(block) || self.inherits(block)
    }

    pub(crate) fn block_names(&self) -> impl Iterator<Item = &'l str> {
        self.all().flat_map(|template| template.outline().blocks.keys().copied())
    }

    /// What the template or one of its fragments renders, each with whether that [is for every
    /// page](Template::is_for_every_page). `None` if an `extends` is under a condition.
    pub(crate) fn sections(&self) -> Option<HashMap<Section<'l>, bool>> {
        if self.all().flat_map(|template| template.outline().extends()).any(|extends| !extends.spot.is_certain()) {
            return None;
        }
        let root = self.root();
        let mut sections = HashMap::from_iter([((root.position, None), true)]);
        let outermost = root.outline().outermost.iter().map(|(name, spot)| (*name, root.is_for_every_page(spot)));
        let fragments = self.own.listing.fragments.keys().map(|name| (name, false));
        let mut pending: Vec<(&str, bool)> = fragments.chain(outermost).collect();
        while let Some((name, mut is_sure)) = pending.pop() {
            // The lowest block of a name replaces those above it, unless it calls `super()`.
            for (template, block) in self.all().filter_map(|it| Some((it, it.outline().blocks.get(name)?))) {
                let section = (template.position, Some(name));
                if sections.get(&section).is_some_and(|&was_sure| was_sure || !is_sure) {
                    break;
                }
                sections.insert(section, is_sure);
                let inner = block.inner.iter();
                pending.extend(inner.map(|(name, spot)| (*name, is_sure && template.is_for_every_page(spot))));
                let Some(call) = &block.super_call else { break };
                is_sure &= template.is_for_every_page(call);
            }
        }
        Some(sections)
    }
}
