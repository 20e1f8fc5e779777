//! The artifact's templates, each parsed once.

use std::ops::{Deref, Range};
use std::rc::Rc;

use renox_artifact::When;
use renox_artifact::internal::{Place, without_bom};
use renox_artifact::manifest::{self, Map, TemplateKind};

use super::{Deployment, Unchecked, probed_route};
use crate::formats::template::{Link, Outline, Reference, Unparsed, outline};
use crate::limits::MAX_TEMPLATE_CHAIN;
use crate::worker::{ERROR_PAGE_LIMITS, PAGE_LIMITS, RenderLimits};

struct ParseResult<'t> {
    /// Empty if the template does not parse.
    outline: Outline<'t>,
    unparsed: Option<Unparsed>,
}

impl ParseResult<'_> {
    fn of(text: &str) -> ParseResult<'_> {
        match outline(text) {
            Ok(outline) => ParseResult { outline, unparsed: None },
            Err(unparsed) => ParseResult { outline: Outline::default(), unparsed: Some(unparsed) },
        }
    }
}

self_cell::self_cell! {
    /// A template's text, and what minijinja makes of it.
    struct Parsed {
        owner: String,
        #[covariant]
        dependent: ParseResult,
    }
}

/// A template that compiles.
pub(crate) struct Template<'a> {
    /// In the manifest's map.
    pub position: usize,
    pub id: &'a str,
    pub listing: &'a manifest::Template,
    pub path: &'a str,
    parsed: Rc<Parsed>,
    /// Whether the worker's probe is certain to render it.
    is_probed: bool,
}

/// Why nothing is known of a template.
pub(crate) enum Unusable {
    Syntax { text: String, message: String, at: Range<usize> },
    Unchecked(Unchecked),
}

pub(crate) struct Templates<'a> {
    pub listed: &'a Map<manifest::Template>,
    /// By position; `None` for an unusable template, or one that the contract refuses.
    compiled: Vec<Option<Template<'a>>>,
    /// By the path of the file.
    pub unusable: Vec<(&'a str, Unusable)>,
    /// The page of the probed route.
    pub probed: Option<usize>,
}

impl<'a> Deployment<'a> {
    pub(crate) fn templates(&self) -> &Templates<'a> {
        self.templates.get_or_init(|| Templates::parse(self))
    }
}

/// The template, or why it has no outline.
fn compiled(parsed: Result<Rc<Parsed>, Unchecked>) -> Result<Rc<Parsed>, Unusable> {
    let parsed = parsed.map_err(Unusable::Unchecked)?;
    match &parsed.borrow_dependent().unparsed {
        None => Ok(parsed),
        Some(Unparsed::Syntax { message, at }) => {
            Err(Unusable::Syntax { text: parsed.borrow_owner().clone(), message: message.clone(), at: at.clone() })
        }
        Some(Unparsed::TooDeep) => {
            let reason = format!("it has more than {MAX_TEMPLATE_CHAIN} operators and elif branches in one chain");
            Err(Unusable::Unchecked(Unchecked::Because(reason)))
        }
    }
}

impl<'a> Templates<'a> {
    fn parse(deployment: &Deployment<'a>) -> Templates<'a> {
        let Deployment { manifest, tree, refused, shared, .. } = *deployment;
        let listed = &manifest.templates;
        // A guard may turn the anonymous probe away before anything renders.
        let route = probed_route(manifest).filter(|route| route.guard.is_none());
        let probed = route.and_then(|route| listed.position(route.page()?.template.as_ref()?));
        let mut templates =
            Templates { listed, compiled: listed.iter().map(|_| None).collect(), unusable: Vec::new(), probed };
        for (name, file) in tree.files_in("templates/").filter(|(_, file)| !refused.refuses_file(&file.path)) {
            let Some(position) = name.strip_suffix(".jinja").and_then(|id| listed.position(id)) else { continue };
            let (Some((id, listing)), Some(slot)) =
                (listed.deref().get(position), templates.compiled.get_mut(position))
            else {
                continue;
            };
            let parse = || {
                let text = str::from_utf8(without_bom(&tree.read(file)?)).ok()?.to_owned();
                Some(Parsed::new(text, |text| ParseResult::of(text)))
            };
            match compiled(shared.analyse(file.digest, parse)) {
                Ok(parsed) => {
                    *slot = Some(Template { position, id, listing, path: &file.path, parsed, is_probed: false })
                }
                Err(why) => templates.unusable.push((&file.path, why)),
            }
        }
        templates.mark_probed();
        templates
    }

    fn mark_probed(&mut self) {
        let mut pending = Vec::from_iter(self.probed);
        while let Some(position) = pending.pop() {
            let Some(Some(template)) = self.compiled.get_mut(position) else { continue };
            if !std::mem::replace(&mut template.is_probed, true) {
                let is_layout = template.kind() == Some(TemplateKind::Layout);
                let certain = template.outline().references.iter().filter(|it| it.spot.is_certain());
                // A page may replace its layout's blocks.
                let followed = certain.filter(|it| !(is_layout && it.spot.block.is_some()));
                pending.extend(followed.filter_map(|reference| target(self.listed, reference)));
            }
        }
    }

    pub(crate) fn at(&self, position: usize) -> Option<&Template<'a>> {
        self.compiled.get(position)?.as_ref()
    }

    /// The probed ones come first, so that a fault which they share with others is reported where it strikes first.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Template<'a>> {
        let those = |is_probed| self.compiled.iter().flatten().filter(move |template| template.is_probed == is_probed);
        those(true).chain(those(false))
    }

    pub(crate) fn links(&self) -> impl Iterator<Item = (&Template<'a>, &Link<'_>)> {
        self.iter().flat_map(|template| template.outline().links.iter().map(move |link| (template, link)))
    }
}

/// The position of the template that a reference comes to, if that is known.
pub(crate) fn target(listed: &Map<manifest::Template>, reference: &Reference<'_>) -> Option<usize> {
    reference.names.iter().find_map(|name| listed.position(name))
}

impl Template<'_> {
    /// Without any byte-order mark.
    pub(crate) fn text(&self) -> &str {
        self.parsed.borrow_owner()
    }

    pub(crate) fn text_at(&self, range: &Range<usize>) -> &str {
        self.text().get(range.clone()).unwrap_or_default()
    }

    pub(crate) fn outline(&self) -> &Outline<'_> {
        &self.parsed.borrow_dependent().outline
    }

    pub(crate) fn kind(&self) -> Option<TemplateKind> {
        self.listing.undisputed_kind(self.id)
    }

    pub(crate) fn place(&self, range: &Range<usize>) -> Place<'_> {
        Place::Source { path: self.path, range: range.clone() }
    }

    pub(crate) fn file(&self) -> Place<'_> {
        Place::File(self.path)
    }

    /// When a fault in rendering it would strike.
    pub(crate) fn when(&self, is_certain: bool) -> When {
        if self.is_probed && is_certain { When::Activation } else { When::Request }
    }

    /// `None` for a layout, which is rendered only as a part of a page.
    pub(crate) fn limits(&self) -> Option<&'static RenderLimits> {
        match self.kind()? {
            TemplateKind::Layout => None,
            TemplateKind::Error | TemplateKind::NotFound => Some(&ERROR_PAGE_LIMITS),
            _ => Some(&PAGE_LIMITS),
        }
    }
}
