//! What later contracts change, besides new keys and new rules. Each states its first version here and nowhere else.

use crate::base::Contract;

#[derive(Clone, Copy)]
pub(crate) struct Feature {
    since: Contract,
    what: &'static str,
}

const fn since(since: Contract, what: &'static str) -> Feature {
    Feature { since, what }
}

pub(crate) const NO_CODE: Feature = since(Contract::V1_6, "an app of templates alone, whose code.entry is {}");
/// The platform's builder never writes `permissions.roles`, and the worker takes the roles from `default_roles`.
pub(crate) const IMPLIED_ROLES: Feature = since(Contract::V1_6, "a module to leave permissions.roles out");
pub(crate) const LOCKED_CSP: Feature = since(Contract::V1_6, "approved.csp in the lock");
pub(crate) const MCP_NAME: Feature = since(Contract::V1_6, "the module name mcp to be reserved");
pub(crate) const APP_HOOKS: Feature = since(Contract::V1_8, "the app a hooks entry of its own");
pub(crate) const APP_FILLERS: Feature = since(Contract::V1_8, "the app to fill a slot");
pub(crate) const LAZY_BROKER_ENTRIES: Feature = since(Contract::V1_9, "lazy services and hooks");
pub(crate) const HAS_PASSWORD: Feature = since(Contract::V1_12, "policies to read has_password");

impl Feature {
    pub(crate) fn is_in(self, contract: Contract) -> bool {
        self.since <= contract
    }

    /// Help that names the first version with this feature, unless `contract` has it.
    pub(crate) fn help_under(self, contract: Contract) -> Option<String> {
        (!self.is_in(contract)).then(|| self.since.help_on(self.what))
    }
}
