//! The artifact's templates, each parsed once within the budgets.

use std::borrow::Cow;
use std::ops::{Deref, Range};

use renox_artifact::When;
use renox_artifact::internal::text::Grouped;
use renox_artifact::internal::{Context, Place};
use renox_artifact::manifest::{self, Map, TemplateKind};

use super::syntax;
use crate::analysis::{Rehearsal, probed_route};
use crate::formats::template::{Budget, Outline, Reference, Unread, outline};
use crate::limits::{
    MAX_ALL_TEMPLATE_BYTES, MAX_ALL_TEMPLATE_TOKENS, MAX_ALL_TEMPLATE_URLS, MAX_TEMPLATE_CHAIN, MAX_TEMPLATE_TOKENS,
    MAX_UNCOUNTED_TEMPLATE_BYTES,
};
use crate::worker::{ERROR_PAGE_LIMITS, PAGE_LIMITS, RenderLimits};

/// The file of the template at this position of the manifest's map.
pub(super) struct Source<'a> {
    position: usize,
    path: &'a str,
    bytes: Cow<'a, [u8]>,
}

/// A template that compiles.
pub(super) struct Template<'a> {
    /// In the manifest's map.
    pub position: usize,
    pub id: &'a str,
    pub listing: &'a manifest::Template,
    pub text: &'a str,
    pub outline: Outline<'a>,
    pub path: &'a str,
    /// Whether the worker's probe is certain to render it.
    is_probed: bool,
}

pub(super) struct Templates<'a> {
    pub listed: &'a Map<manifest::Template>,
    /// By position; `None` for a template that has a finding of its own, and of which nothing is known.
    parsed: Vec<Option<Template<'a>>>,
    /// The page of the probed route.
    pub probed: Option<usize>,
}

pub(super) fn read<'a>(cx: &Context<'_>, rehearsal: &Rehearsal<'a>) -> Vec<Source<'a>> {
    let (mut sources, mut budget) = (Vec::new(), MAX_ALL_TEMPLATE_BYTES);
    for (name, file) in rehearsal.tree.files_in("templates/") {
        let position = name.strip_suffix(".jinja").and_then(|id| rehearsal.manifest.templates.position(id));
        let Some(position) = position.filter(|_| !rehearsal.is_refused(&file.path)) else { continue };
        if let Some(left) = budget.checked_sub(file.size) {
            budget = left;
            sources.extend(cx.read(rehearsal.tree, file).map(|bytes| Source { position, path: &file.path, bytes }));
        } else {
            let reason = format!("the templates have more than {} bytes in all", Grouped(MAX_ALL_TEMPLATE_BYTES));
            rehearsal.not_checked(cx, &file.path, &reason);
        }
    }
    sources
}

impl<'a> Templates<'a> {
    pub(super) fn parse(cx: &Context<'_>, rehearsal: &Rehearsal<'a>, sources: &'a [Source<'a>]) -> Templates<'a> {
        let listed = &rehearsal.manifest.templates;
        let mut parsed: Vec<_> = listed.iter().map(|_| None).collect();
        let mut budget = Budget {
            tokens: MAX_ALL_TEMPLATE_TOKENS,
            links: MAX_ALL_TEMPLATE_URLS,
            uncounted_bytes: MAX_UNCOUNTED_TEMPLATE_BYTES,
        };
        for &Source { position, path, ref bytes } in sources {
            let (Ok(text), Some((id, listing)), Some(slot)) =
                (str::from_utf8(bytes), listed.deref().get(position), parsed.get_mut(position))
            else {
                continue;
            };
            let past = |limit: usize, what: &str| {
                rehearsal.not_checked(cx, path, &format!("there are more than {} {what}", Grouped(limit)));
            };
            match rehearsal.attempt(cx, path, || outline(text, &mut budget)) {
                Some(Ok(outline)) => {
                    if outline.has_more_links {
                        past(MAX_ALL_TEMPLATE_URLS, "URLs in all the templates");
                    }
                    *slot = Some(Template { position, id, listing, text, outline, path, is_probed: false });
                }
                Some(Err(Unread::Syntax { message, at })) => syntax::report(cx, path, text, &message, at),
                Some(Err(Unread::ChainTooLong)) => past(MAX_TEMPLATE_CHAIN, "operators and elif branches in one chain"),
                Some(Err(Unread::TooManyTokens)) => past(MAX_TEMPLATE_TOKENS, "tokens in it"),
                Some(Err(Unread::BudgetSpent)) => past(MAX_ALL_TEMPLATE_TOKENS, "tokens in all the templates"),
                None => {}
            }
        }
        // A guard may turn the anonymous probe away before anything renders.
        let route = probed_route(rehearsal.manifest).filter(|route| route.guard.is_none());
        let probed = route.and_then(|route| listed.position(route.page()?.template.as_ref()?));
        let mut templates = Templates { listed, parsed, probed };
        templates.mark_probed();
        templates
    }

    fn mark_probed(&mut self) {
        let mut pending = Vec::from_iter(self.probed);
        while let Some(position) = pending.pop() {
            let Some(Some(template)) = self.parsed.get_mut(position) else { continue };
            if !std::mem::replace(&mut template.is_probed, true) {
                let is_layout = template.kind() == Some(TemplateKind::Layout);
                let certain = template.outline.references.iter().filter(|it| it.is_certain);
                // A page may replace its layout's blocks.
                let followed = certain.filter(|it| !(is_layout && it.is_in_block));
                pending.extend(followed.filter_map(|reference| target(self.listed, reference)));
            }
        }
    }

    pub(super) fn at(&self, position: usize) -> Option<&Template<'a>> {
        self.parsed.get(position)?.as_ref()
    }

    /// The probed ones come first, so that a fault which they share with others is reported where it strikes first.
    pub(super) fn iter(&self) -> impl Iterator<Item = &Template<'a>> {
        let those = |is_probed| self.parsed.iter().flatten().filter(move |template| template.is_probed == is_probed);
        those(true).chain(those(false))
    }
}

/// The position of the template that a reference comes to, if that is known.
pub(super) fn target(listed: &Map<manifest::Template>, reference: &Reference) -> Option<usize> {
    reference.names.iter().find_map(|name| listed.position(name))
}

impl Template<'_> {
    pub(super) fn kind(&self) -> Option<TemplateKind> {
        self.listing.undisputed_kind(self.id)
    }

    pub(super) fn place(&self, range: &Range<usize>) -> Place<'_> {
        Place::Source { path: self.path, text: self.text, range: range.clone() }
    }

    pub(super) fn file(&self) -> Place<'_> {
        Place::File(self.path)
    }

    /// When a fault in rendering it would strike.
    pub(super) fn when(&self, is_certain: bool) -> When {
        if self.is_probed && is_certain { When::Activation } else { When::Request }
    }

    /// `None` for a layout, which is rendered only as a part of a page.
    pub(super) fn limits(&self) -> Option<&'static RenderLimits> {
        match self.kind()? {
            TemplateKind::Layout => None,
            TemplateKind::Error | TemplateKind::NotFound => Some(&ERROR_PAGE_LIMITS),
            _ => Some(&PAGE_LIMITS),
        }
    }
}
