//! Each kind of string in the documents: its pattern, its length, and both in plain words.

use std::fmt;

use super::patterns;
use crate::base::text::{Grouped, Quoted};
use crate::base::{Id, Rule};
use crate::formats::{cron, zones};
use crate::model::features::{self, Feature};

/// An enum that a document spells as one of a few strings.
pub trait Choice: Copy + Default + 'static {
    /// Every variant.
    const ALL: &[Self];
    /// How each is spelt.
    const NAMES: &[&str];
}

/// Declares a [`Choice`]. The first variant is the placeholder for a value at fault.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident { $first:ident = $first_text:literal $(, $variant:ident = $text:literal)* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        pub enum $name {
            #[doc = concat!("`", $first_text, "`")]
            #[default]
            #[cfg_attr(feature = "typescript", ts(rename = $first_text))]
            $first,
            $(
                #[doc = concat!("`", $text, "`")]
                #[cfg_attr(feature = "typescript", ts(rename = $text))]
                $variant,
            )*
        }

        impl $name {
            /// The name as documents write it.
            pub fn as_str(self) -> &'static str {
                match self { Self::$first => $first_text, $(Self::$variant => $text,)* }
            }
        }

        impl $crate::model::decode::grammar::Choice for $name {
            const ALL: &[Self] = &[Self::$first, $(Self::$variant),*];
            const NAMES: &[&str] = &[$first_text, $($text),*];
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.as_str())
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.as_str())
            }
        }
    };
}
pub(crate) use choice;

pub(crate) struct Grammar {
    /// What such a string is, with its article.
    noun: &'static str,
    /// The pattern in plain words.
    form: &'static str,
    accepts: fn(&str) -> bool,
    max_chars: usize,
    help: fn(&str) -> Option<String>,
    pub id: Id,
    /// The rule for a string of another form, if not the document's own.
    rule: Option<Rule>,
    /// Which of those strings `rule` has; the others stay with the document's.
    rule_has: fn(&str) -> bool,
    /// Whether such a string is an id that other places repeat, so that its fault is reported at the first only.
    pub is_repeated: bool,
    /// The rule for such a string listed twice, if not the document's own.
    pub repeat_rule: Option<Rule>,
    /// One more string that a later contract accepts.
    pub later: Option<(Feature, &'static str)>,
}

const fn grammar(noun: &'static str, form: &'static str, accepts: fn(&str) -> bool) -> Grammar {
    Grammar {
        noun,
        form,
        accepts,
        max_chars: usize::MAX,
        help: |_| None,
        id: id!("bad-format"),
        rule: None,
        rule_has: |_| true,
        is_repeated: false,
        repeat_rule: None,
        later: None,
    }
}

const fn free_text(noun: &'static str, max_chars: usize) -> Grammar {
    Grammar { max_chars, ..grammar(noun, "", |text| !text.is_empty()) }
}

impl Grammar {
    /// The rule that names the fault of `text`, if one does.
    pub(crate) fn rule_for(&self, text: &str) -> Option<Rule> {
        self.rule.filter(|_| (self.rule_has)(text))
    }

    /// The JSON Schema keyword that refuses `text`.
    pub(crate) fn failing_keyword(&self, text: &str) -> Option<&'static str> {
        if text.len() > self.max_chars && text.chars().count() > self.max_chars {
            Some("maxLength")
        } else if (self.accepts)(text) {
            None
        } else {
            Some(if self.form.is_empty() { "minLength" } else { "pattern" })
        }
    }

    pub(crate) fn reason(&self, text: &str, keyword: &str) -> impl fmt::Display {
        let Grammar { noun, form, max_chars, .. } = *self;
        fmt::from_fn(move |f| match keyword {
            "maxLength" => write!(
                f,
                "{noun} has at most {} characters, but this has {}",
                Grouped(max_chars),
                Grouped(text.chars().count())
            ),
            "minLength" => write!(f, "{noun} must not be empty"),
            _ => write!(f, "{} is not {noun}: {form}", Quoted(text)),
        })
    }

    /// The grammar's own help, or a small repair that makes `text` fit.
    pub(crate) fn help(&self, text: &str) -> Option<String> {
        if text.len() > 1024 {
            return None;
        }
        let trimmed = text.trim();
        let repairs = [
            trimmed.to_owned(),
            trimmed.trim_end_matches(['/', '.']).to_owned(),
            trimmed.replace('\\', "/"),
            format!("/{trimmed}"),
            trimmed.to_ascii_lowercase(),
            trimmed.to_ascii_uppercase(),
            trimmed.to_ascii_lowercase().replace([' ', '_'], "-"),
            trimmed.to_ascii_lowercase().replace([' ', '-'], "_"),
        ];
        let repaired = || repairs.into_iter().find(|repair| self.failing_keyword(repair).is_none());
        (self.help)(text).or_else(|| repaired().map(|repair| format!("did you mean {}?", Quoted(&repair))))
    }
}

const SNAKE_CASE: &str = "use up to 64 lower-case letters, digits and underscores, starting with a letter";
const CODE_NAME: &str = "use up to 64 ASCII letters, digits and underscores, not starting with a digit";

pub(crate) static APP_NAME: Grammar = grammar(
    "an app name",
    "use up to 63 lower-case letters, digits and hyphens, starting with a letter",
    patterns::app_name,
);
pub(crate) static MODULE_NAME: Grammar = grammar(
    "a module name",
    "use up to 32 lower-case letters, digits and underscores, starting with a letter",
    patterns::module_name,
);
pub(crate) static LISTED_MODULE: Grammar = Grammar { id: id!("bad-module-name"), rule: Some(Rule::V17), ..MODULE_NAME };
pub(crate) static ROLE: Grammar = grammar("a role name", SNAKE_CASE, patterns::identifier);
pub(crate) static COLUMN: Grammar = grammar("a column name", SNAKE_CASE, patterns::identifier);
pub(crate) static CONFIG_KEY: Grammar = grammar("a config key", SNAKE_CASE, patterns::identifier);
pub(crate) static TOOL_NAME: Grammar = grammar("a tool name", SNAKE_CASE, patterns::identifier);
pub(crate) static JOB_NAME: Grammar = grammar(
    "a job name",
    "use up to 64 lower-case letters, digits, underscores and hyphens, starting with a letter",
    patterns::job_name,
);
pub(crate) static SERVICE: Grammar = grammar("a service name", CODE_NAME, patterns::handler_name);
pub(crate) static PAGE_ACTION: Grammar =
    Grammar { repeat_rule: Some(Rule::V15), ..grammar("a page action name", CODE_NAME, patterns::handler_name) };
pub(crate) static EXPORT: Grammar =
    grammar("an export name", "use a JavaScript identifier of up to 128 ASCII characters", patterns::export_name);
pub(crate) static FRAGMENT: Grammar = grammar(
    "a fragment name",
    "use up to 64 lower-case letters, digits and underscores, not starting with a digit",
    patterns::fragment_name,
);
pub(crate) static TARGET: Grammar = Grammar {
    help: |text| text.starts_with('#').then(|| "leave out the \"#\"".to_owned()),
    ..grammar(
        "an element id",
        "use up to 128 letters, digits and the signs _ : . -, starting with a letter",
        patterns::element_id,
    )
};
pub(crate) static ENTITY_TYPE: Grammar = grammar(
    "an entity type",
    "use up to 64 letters, digits and underscores, starting with a capital",
    patterns::entity_type,
);
pub(crate) static GUARD_TYPE: Grammar =
    grammar("an entity type", "write Order, or billing:Invoice for a module's", patterns::guard_type);
pub(crate) static DOTTED: Grammar = Grammar {
    max_chars: 128,
    ..grammar("a dotted name", "join two or more lower-case words with dots, as in order.read", patterns::dotted)
};
static TABLE: Grammar = grammar(
    "a table name",
    "write the owner, two underscores and a lower-case name, as in app__orders",
    patterns::table,
);
// A name without "__" is outside its owner's prefix, which these rules name.
pub(crate) static AUTHZ_TABLE: Grammar =
    Grammar { rule: Some(Rule::V25), rule_has: |text| !text.contains("__"), ..TABLE };
pub(crate) static FEED_TABLE: Grammar = Grammar { rule: Some(Rule::V26), ..AUTHZ_TABLE };
pub(crate) static TABLE_PREFIX: Grammar = Grammar { accepts: |_| true, ..free_text("a table prefix", 40) };
pub(crate) static VIEW: Grammar = Grammar {
    max_chars: 128,
    ..grammar("a public view name", "write <module>__public_<name>_v<number>", patterns::view)
};
pub(crate) static APP_EVENT: Grammar = grammar(
    "an event of the app",
    "write app. and up to 64 lower-case letters, digits and underscores, starting with a letter",
    patterns::app_event,
);
pub(crate) static EVENT_DESCRIPTION: Grammar =
    Grammar { accepts: |_| true, ..free_text("an event's description", 200) };
pub(crate) static MODULE_ERROR: Grammar = grammar(
    "a module's error code",
    "use 3 to 64 capitals, digits and underscores, starting with a capital and not with RENOX_",
    patterns::module_error,
);
pub(crate) static USER_ATTRIBUTE: Grammar = grammar(
    "a user attribute",
    "use 2 to 32 lower-case letters, digits and underscores, starting with a letter",
    |text| text.len() >= 2 && patterns::module_name(text),
);
pub(crate) static SEMVER: Grammar = Grammar {
    max_chars: 64,
    ..grammar(
        "a version",
        "write major.minor.patch, optionally with a pre-release, as in 1.2.0-beta.1",
        patterns::semver,
    )
};
pub(crate) static SHA256: Grammar = grammar("a SHA-256", "use 64 lower-case hex digits", patterns::sha256);
pub(crate) static SOURCE: Grammar = Grammar {
    max_chars: 512,
    ..grammar(
        "a module source",
        "write official, path:<folder>, git:https://<repository>#<commit> or registry:<publisher>/<name>",
        patterns::module_source,
    )
};
pub(crate) static MOUNT: Grammar = Grammar {
    max_chars: 256,
    ..grammar("a mount", "write / or static segments, as in /auth, with no trailing slash", patterns::mount)
};
pub(crate) static DESCRIPTION: Grammar = free_text("a tool's description", 200);
pub(crate) static RESOURCE_ID: Grammar = free_text("a resource id", 256);
pub(crate) static DISPLAY_NAME: Grammar = free_text("a display name", 128);
pub(crate) static TENANT_ID: Grammar = grammar(
    "a tenant id",
    "use up to 63 lower-case letters, digits, underscores and hyphens, starting with a letter or digit",
    patterns::tenant_id,
);
pub(crate) static HOSTNAME: Grammar = Grammar {
    max_chars: 253,
    help: |text| (!text.is_ascii()).then(|| "write a name in another script in its xn-- form".to_owned()),
    ..grammar(
        "a host name",
        "use lower-case ASCII labels joined by dots, with no scheme, port or trailing dot",
        patterns::host,
    )
};

pub(crate) static MODULE_ID: Grammar = Grammar {
    later: Some((features::APP_HOOKS, patterns::APP_HOOKS_ID)),
    is_repeated: true,
    max_chars: 512,
    ..grammar(
        "a module id",
        "write the source path under functions/, pages/, jobs/ or tools/ in letters, digits and _ . - [ ]",
        patterns::module_id,
    )
};
// A well-spelt id that is no module id is in the wrong folder, which V7 names.
pub(crate) static ROUTE_MODULE: Grammar = Grammar { rule: Some(Rule::V7), rule_has: patterns::segments, ..MODULE_ID };
pub(crate) static MODULE_PATH: Grammar = Grammar {
    max_chars: 512,
    help: |text| {
        text.strip_prefix("file:///")
            .or(text.strip_prefix("./"))
            .map(|path| format!("write the path alone: {}", Quoted(path)))
    },
    ..grammar(
        "a module path",
        "write a path inside code/ in letters, digits and _ . - [ ], ending in .js or .mjs",
        patterns::module_path,
    )
};
pub(crate) static TEMPLATE_ID: Grammar = Grammar {
    is_repeated: true,
    max_chars: 500,
    ..grammar(
        "a template id",
        "write the source path under pages/ or partials/ in letters, digits and _ . - [ ]",
        patterns::template_id,
    )
};
pub(crate) static OVERRIDE: Grammar = Grammar {
    max_chars: 500,
    ..grammar(
        "a template override",
        "only <module>/pages/….html and <module>/partials/….html can be overridden",
        patterns::override_path,
    )
};
pub(crate) static MIGRATION: Grammar = grammar(
    "a migration",
    "write <module>/NNN_<name>.sql, with three digits and a name of lower-case letters, digits and underscores",
    |text| patterns::migration(text).is_some(),
);
pub(crate) static PUBLIC_PATH: Grammar = Grammar {
    max_chars: 513,
    ..grammar(
        "a public URL path",
        "write / and the file's path inside public/, with no dot segment, backslash or colon",
        patterns::public_path,
    )
};
pub(crate) static ROUTE_PATH: Grammar = Grammar {
    max_chars: 1024,
    help: |text| text.contains(['[', '{']).then(|| "write a parameter as :id and a catch-all as *slug".to_owned()),
    ..grammar(
        "a route pattern",
        "write / or segments that are each static (letters, digits, . _ ~ -), a lower-case :name or a *name, with no trailing slash",
        patterns::route_path,
    )
};

pub(crate) static ZONE: Grammar = Grammar {
    id: id!("unknown-zone"),
    help: zones::help,
    ..grammar("an IANA time zone", "write a name such as Europe/Lisbon or UTC", patterns::zone)
};
pub(crate) static SCHEDULE: Grammar = Grammar {
    id: id!("bad-schedule"),
    max_chars: 128,
    help: cron::shape_help,
    ..grammar(
        "a schedule",
        "write five cron fields of numbers and * , - / with single spaces between them",
        patterns::cron,
    )
};
pub(crate) static FEED: Grammar = Grammar {
    id: id!("bad-topic"),
    max_chars: 256,
    rule: Some(Rule::V26),
    ..grammar(
        "a topic pattern",
        "join non-empty segments of letters, digits, _ . - and {column} placeholders with colons",
        patterns::feed,
    )
};
pub(crate) static SECRET: Grammar = Grammar {
    repeat_rule: Some(Rule::V9),
    ..grammar(
        "a secret name",
        "use up to 64 capitals, digits and underscores, starting with a capital",
        patterns::secret,
    )
};
pub(crate) static NETWORK: Grammar = Grammar {
    id: id!("bad-network-entry"),
    max_chars: 270,
    rule: Some(Rule::V9),
    repeat_rule: Some(Rule::V9),
    help: network_help,
    ..grammar(
        "an allowlist entry",
        "write a lower-case host, *.host or IP address, optionally with http:// and a port",
        patterns::network,
    )
};
pub(crate) static CSP_SOURCE: Grammar = Grammar {
    max_chars: 256,
    help: csp_help,
    ..grammar(
        "a CSP source",
        "write an https:// origin, optionally with *. and a path without ; or , in it, or data: or blob:",
        patterns::csp_source,
    )
};
pub(crate) static FORM_ACTION: Grammar = Grammar {
    max_chars: 256,
    ..grammar(
        "a form target",
        "write https://host in lower case, optionally with a port, and no path or wildcard",
        patterns::form_action,
    )
};
pub(crate) static REDIRECT: Grammar = Grammar {
    max_chars: 200,
    ..grammar(
        "a path to redirect to",
        "start with one /, and leave out empty segments, backslashes and white space",
        patterns::redirect,
    )
};
pub(crate) static ORIGIN: Grammar = Grammar {
    max_chars: 270,
    help: |text| text.contains('*').then(|| "CORS takes no wildcard here; list each origin".to_owned()),
    ..grammar(
        "an origin",
        "write https://host or http://host in lower case, optionally with a port, and no path",
        patterns::origin,
    )
};
pub(crate) static HEADER: Grammar =
    grammar("a header name", "use up to 64 characters in lower case, with no space or colon", patterns::header);
pub(crate) static FEATURE: Grammar = grammar(
    "a Permissions-Policy feature",
    "use up to 64 lower-case letters, digits and hyphens, as in camera",
    patterns::feature,
);
pub(crate) static MIME_TYPE: Grammar = Grammar {
    id: id!("bad-mime-type"),
    max_chars: 127,
    rule: Some(Rule::V29),
    ..grammar("a MIME type", "write type/subtype in lower case, with no parameter or wildcard", patterns::mime_type)
};
pub(crate) static CONTENT_TYPE: Grammar = Grammar {
    max_chars: 255,
    ..grammar(
        "a content type",
        "write type/subtype in lower case, optionally with unquoted parameters such as ; charset=utf-8",
        patterns::content_type,
    )
};

fn network_help(text: &str) -> Option<String> {
    let lower = text.trim().to_ascii_lowercase();
    let (scheme, rest) = match lower.split_once("://") {
        Some((scheme, rest)) => (if scheme == "http" { "http://" } else { "" }, rest),
        None => ("", lower.as_str()),
    };
    match format!("{scheme}{}", rest.split(['/', '?']).next().unwrap_or(rest)) {
        entry if patterns::network(&entry) => {
            Some(format!("write {}: https is implied, and an entry has no path", Quoted(&entry)))
        }
        entry if entry == "*" => Some("no entry allows every host; list the ones that the code calls".to_owned()),
        _ => None,
    }
}

fn csp_help(text: &str) -> Option<String> {
    if text.trim_matches('\'') == "self" {
        return Some("'self' is always allowed; leave it out".to_owned());
    }
    let repairs = [format!("'{text}'"), format!("https://{}", text.strip_prefix("http://").unwrap_or(text))];
    repairs.iter().find(|repair| patterns::csp_source(repair)).map(|repair| format!("did you mean {}?", Quoted(repair)))
}
