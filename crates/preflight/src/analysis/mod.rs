//! The facts that the rules read. Each is worked out once, by whichever rule asks first, and judges nothing.
//!
//! What goes wrong in working one out is kept with it, for the rule whose fault that is to report.

mod allowed;
mod analyses;
pub(crate) mod calls;
pub(crate) mod code;
mod deployed;
pub(crate) mod layouts;
mod meter;
pub(crate) mod migrations;
mod probe;
pub(crate) mod queries;
pub(crate) mod showing;
pub(crate) mod site;
pub(crate) mod templates;

use std::cell::OnceCell;
use std::rc::Rc;

use renox_artifact::internal::{Facts, Faults, JsonFile, Mark, RefusedValues};
use renox_artifact::{Digest, Manifest, Tree};

pub use self::allowed::Allowed;
pub use self::analyses::Analyses;
pub use self::deployed::{Active, Deployed};
pub use self::meter::{Cause, EarlierAttempts, Host, Stop};
pub(crate) use self::meter::{Meter, Unchecked};
pub(crate) use self::probe::probed_route;

/// What all facts and rules of one attempt share.
pub(crate) struct Shared<'a> {
    pub meter: Meter<'a>,
    pub analyses: &'a Analyses,
    pub allowed: &'a Allowed,
    pub deployed: Deployed<'a>,
}

impl Shared<'_> {
    /// See [`Analyses::of`].
    pub(crate) fn analyse<T: 'static>(
        &self,
        digest: Digest,
        analyse: impl FnOnce() -> Option<T>,
    ) -> Result<Rc<T>, Unchecked> {
        self.analyses.of(&self.meter, digest, analyse)
    }
}

/// An artifact whose manifest could be read, and the facts about it.
pub(crate) struct Deployment<'a> {
    /// Decoded as far as it could be: values at fault are placeholders.
    pub manifest: &'a Manifest,
    pub tree: &'a Tree<'a>,
    /// The facts that the contract's rules use too.
    pub facts: &'a Facts<'a>,
    /// What the contract has refused, of which a second finding would only repeat the fault.
    pub refused: &'a Faults,
    refused_values: RefusedValues,
    shared: &'a Shared<'a>,
    /// Whether this is the side that serves now. A step of the meter that both sides run has it in its name.
    is_active: bool,
    active: Option<Box<Deployment<'a>>>,
    code: OnceCell<Result<code::Code<'a>, code::NoCode>>,
    calls: OnceCell<Result<calls::Calls, code::NoCode>>,
    site: OnceCell<Option<site::Site<'a>>>,
    templates: OnceCell<templates::Templates<'a>>,
    migrated: OnceCell<migrations::Migrated<'a>>,
}

impl<'a> Deployment<'a> {
    pub(crate) fn new(facts: &'a Facts<'a>, refused: &'a Faults, shared: &'a Shared<'a>) -> Option<Deployment<'a>> {
        Some(Deployment {
            manifest: facts.manifest.as_ref()?,
            tree: facts.tree?,
            facts,
            refused,
            refused_values: refused.refused_values(JsonFile::Manifest),
            shared,
            is_active: false,
            active: None,
            code: OnceCell::new(),
            calls: OnceCell::new(),
            site: OnceCell::new(),
            templates: OnceCell::new(),
            migrated: OnceCell::new(),
        })
    }

    /// Makes this the deployment that follows `active`.
    pub(crate) fn over(self, active: Option<Deployment<'a>>) -> Deployment<'a> {
        Deployment { active: active.map(|active| Box::new(Deployment { is_active: true, ..active })), ..self }
    }

    /// The deployment that serves until this one does, and again after a rollback. Both use this one's database.
    pub(crate) fn active(&self) -> Option<&Deployment<'a>> {
        self.active.as_deref()
    }

    /// Whether the contract refuses this value of the manifest, or any value inside it.
    pub(crate) fn is_value_refused(&self, value: Mark) -> bool {
        let node = self.facts.document.as_ref().and_then(|document| document.node(value));
        node.is_some_and(|node| self.refused_values.has_any_of(node.ranks()))
    }
}
