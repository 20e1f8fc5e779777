//! The boolean attributes that later contracts add to `Renox::User`.

use crate::model::features::HAS_PASSWORD;
use crate::model::manifest::Manifest;
use crate::rules::Context;

const PASSWORD_FLAG: &str = "has_password";

fn is_the_platforms(name: &str) -> bool {
    name == PASSWORD_FLAG || renox_artifact_cedar::USER_ATTRIBUTES.iter().any(|(own, _)| *own == name)
}

pub(crate) fn check_manifest(cx: &Context<'_>, manifest: &Manifest) {
    for name in manifest.authz.iter().flat_map(|authz| &authz.user_attrs).filter(|name| is_the_platforms(name)) {
        fault!(cx, "user-attribute", name, "the platform already gives every user the attribute {name}");
    }
    for (module, attrs) in
        manifest.modules.iter().filter_map(|module| Some((&module.name, &module.authz.as_ref()?.user_attrs)))
    {
        if !attrs.is_empty() {
            fault!(cx, "user-attribute", attrs.at, "only the app may add user attributes, and {module} is a module");
        } else if attrs.complete {
            caution!(
                cx,
                "user-attribute",
                attrs.at,
                "the platform's CLI refuses user_attrs on the module {module}, even when empty"
            );
        }
    }
}

/// Those that the merged schema is to have.
pub(super) fn added(cx: &Context<'_>, manifest: &Manifest) -> Vec<String> {
    let own = manifest.authz.iter().flat_map(|authz| authz.user_attrs.names()).filter(|name| !is_the_platforms(name));
    cx.has(HAS_PASSWORD).then_some(PASSWORD_FLAG).into_iter().chain(own).map(str::to_owned).collect()
}

/// Help for Cedar's `reason`, if it is about the attribute that this contract lacks.
pub(super) fn later_help(cx: &Context<'_>, reason: &str) -> Option<String> {
    cx.later(HAS_PASSWORD).filter(|_| reason.contains(&format!("`{PASSWORD_FLAG}`")))
}
