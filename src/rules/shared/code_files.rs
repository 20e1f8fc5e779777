//! Where modules are read from, a folder or a bundle, and how a finding names its place in one.

use std::borrow::Cow;
use std::fmt::Arguments;
use std::ops::Range;

use crate::analysis::layout::BUNDLE;
use crate::base::text::Quoted;
use crate::base::{Finding, Id, Place, Recorded, Severity};
use crate::formats::eszip::Archive;
use crate::input::Tree;
use crate::model::manifest::{CodeFormat, Manifest};
use crate::rules::Context;

/// The modules of an artifact, named by their paths inside `code/` or the bundle.
#[doc(hidden)]
pub struct CodeFiles<'a> {
    cx: &'a Context<'a>,
    pub tree: &'a Tree<'a>,
    pub archive: Option<&'a Archive<'a>>,
}

impl<'a> CodeFiles<'a> {
    /// Fails with the reason why the code is not read.
    pub fn open(cx: &'a Context<'a>, manifest: &Manifest, tree: &'a Tree<'a>) -> Result<CodeFiles<'a>, &'static str> {
        if let Some(why) = cx.facts.why_code_is_unread() {
            return Err(why);
        }
        match (manifest.code_format.sound(), cx.facts.bundle()) {
            (Some(CodeFormat::EsmDir), _) => Ok(CodeFiles { cx, tree, archive: None }),
            (_, Some(Ok(archive))) => Ok(CodeFiles { cx, tree, archive: Some(archive) }),
            _ => Err("the code could not be opened"),
        }
    }

    /// The file of the artifact that holds the module.
    pub fn file_of(&self, module: &str) -> String {
        if self.archive.is_some() { BUNDLE.to_owned() } else { ["code/", module].concat() }
    }

    pub fn has(&self, module: &str) -> bool {
        match self.archive {
            Some(archive) => archive.module(module).is_some(),
            None => self.tree.find(&self.file_of(module)).is_some(),
        }
    }

    pub fn read(&self, module: &str) -> Option<Cow<'a, [u8]>> {
        match self.archive {
            Some(archive) => archive.module(module).map(Cow::Borrowed),
            None => self.cx.read(self.tree, self.tree.find(&self.file_of(module))?),
        }
    }

    /// A finding in `module`, with its source excerpt where the module is a file of the tree.
    pub fn record(
        &self,
        severity: Severity,
        id: Id,
        module: &str,
        range: Option<Range<usize>>,
        reason: Arguments<'_>,
    ) -> Recorded<'a> {
        let (cx, path) = (self.cx, self.file_of(module));
        if self.archive.is_some() {
            return cx.record(severity, id, Place::File(&path), format_args!("{}{reason}", lead_in(module)));
        }
        let bytes = range.as_ref().filter(|_| cx.findings.has_room(severity, cx.rule)).and_then(|_| self.read(module));
        let place = match range.zip(bytes.as_deref().and_then(|bytes| str::from_utf8(bytes).ok())) {
            Some((range, text)) => Place::Source { path: &path, text, range },
            None => Place::File(&path),
        };
        cx.record(severity, id, place, reason)
    }

    /// Whether the finding was recorded in `module`.
    pub fn is_in(&self, finding: &Finding, module: &str) -> bool {
        match self.archive {
            Some(_) => finding.reason.starts_with(&lead_in(module)),
            None => finding.path.as_deref().and_then(|path| path.strip_prefix("code/")) == Some(module),
        }
    }
}

fn lead_in(module: &str) -> String {
    format!("in {}: ", Quoted(module))
}
