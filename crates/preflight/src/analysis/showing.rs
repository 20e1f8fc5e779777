//! Which pages show each section of a template, through layouts and includes.

use foldhash::{HashMap, HashSet};
use renox_artifact::manifest::TemplateKind;

use super::layouts::{LayoutChain, Section};
use super::templates::{Template, Templates, target};

/// A `bool` beside an item says that no condition of a layout or a partial is on the way there.
pub(crate) struct Showing<'l, 'a> {
    templates: &'l Templates<'a>,
    /// The templates that render a section: its own, or those that extend it.
    renderers: HashMap<Section<'l>, Vec<(usize, bool)>>,
    /// The sections that include a template.
    includers: HashMap<usize, Vec<(Section<'l>, bool)>>,
    /// Whether every template could be read, and names its layout and its includes outright.
    pub is_complete: bool,
}

/// Pages, by the positions of their templates. The error and 404 pages count.
#[derive(Default)]
pub(crate) struct Pages {
    /// They show it, whatever the conditions of layouts and partials.
    pub sure: Vec<usize>,
    /// Those, and the ones that may show it.
    pub all: Vec<usize>,
}

fn is_page(template: &Template<'_>) -> bool {
    matches!(template.kind(), Some(TemplateKind::Page | TemplateKind::Error | TemplateKind::NotFound))
}

impl<'l, 'a> Showing<'l, 'a> {
    pub(crate) fn new(templates: &'l Templates<'a>) -> Showing<'l, 'a> {
        let is_complete = templates.iter().count() == templates.listed.len();
        let mut showing =
            Showing { templates, renderers: HashMap::default(), includers: HashMap::default(), is_complete };
        for template in templates.iter() {
            let outline = template.outline();
            let sections = LayoutChain::of(template, templates).and_then(|chain| chain.sections());
            showing.is_complete &= sections.is_some();
            // Whatever its layout is, a template's own blocks are written to be shown.
            let own_blocks = || outline.blocks.keys().map(|name| ((template.position, Some(*name)), true)).collect();
            for (section, is_sure) in sections.unwrap_or_else(own_blocks) {
                showing.renderers.entry(section).or_default().push((template.position, is_sure));
            }
            for reference in outline.references.iter().filter(|reference| !reference.is_extends) {
                showing.is_complete &= !reference.names.is_empty();
                if let Some(included) = target(templates.listed, reference) {
                    let section = (template.position, reference.spot.block);
                    let is_sure = template.is_for_every_page(&reference.spot);
                    showing.includers.entry(included).or_default().push((section, is_sure));
                }
            }
        }
        showing
    }

    pub(crate) fn pages(&self, section: Section<'l>) -> Pages {
        let pages_among = |only_sure| {
            let mut pages = self.templates_above(section, only_sure);
            pages.retain(|&position| self.templates.at(position).is_some_and(is_page));
            pages.sort_unstable();
            pages
        };
        Pages { sure: pages_among(true), all: pages_among(false) }
    }

    /// The templates whose output holds the section.
    fn templates_above(&self, section: Section<'l>, only_sure: bool) -> Vec<usize> {
        let (mut pending, mut seen, mut above) = (vec![section], HashSet::default(), HashSet::default());
        while let Some(section) = pending.pop() {
            for &(renderer, is_sure) in self.renderers.get(&section).into_iter().flatten() {
                if (is_sure || !only_sure) && above.insert(renderer) {
                    let includers = self.includers.get(&renderer).into_iter().flatten();
                    let followed = includers.filter(|(_, is_sure)| *is_sure || !only_sure);
                    pending.extend(followed.map(|(section, _)| *section).filter(|section| seen.insert(*section)));
                }
            }
        }
        above.into_iter().collect()
    }

    /// The sections that some page may show.
    pub(crate) fn shown(&self) -> HashSet<Section<'l>> {
        let mut sections_of: HashMap<usize, Vec<Section<'l>>> = HashMap::default();
        for (section, renderers) in &self.renderers {
            renderers.iter().for_each(|(renderer, _)| sections_of.entry(*renderer).or_default().push(*section));
        }
        let mut included_by: HashMap<Section<'l>, Vec<usize>> = HashMap::default();
        for (included, includers) in &self.includers {
            includers.iter().for_each(|(section, _)| included_by.entry(*section).or_default().push(*included));
        }
        let mut pending: Vec<usize> = self.templates.iter().filter(|it| is_page(it)).map(|it| it.position).collect();
        let mut shown = HashSet::default();
        while let Some(position) = pending.pop() {
            for section in sections_of.remove(&position).unwrap_or_default() {
                shown.insert(section);
                pending.extend(included_by.remove(&section).unwrap_or_default());
            }
        }
        shown
    }
}
