//! The contract's string patterns, matched by hand: a regex engine would be most of a wide manifest's time.
//! The tests hold them to the patterns in `schemas/`.

use crate::base::paths;

/// A set of ASCII characters.
#[derive(Clone, Copy)]
pub(crate) struct Class([bool; 256]);

impl Class {
    /// `spec` is written like the inside of a regex class, with a literal `-` last.
    #[expect(clippy::indexing_slicing, reason = "evaluated at compile time")]
    const fn of(spec: &str) -> Class {
        let (spec, mut members, mut index) = (spec.as_bytes(), [false; 256], 0);
        while index < spec.len() {
            let is_range = index + 2 < spec.len() && spec[index + 1] == b'-';
            let (mut byte, last) = (spec[index], spec[if is_range { index + 2 } else { index }]);
            while byte <= last {
                members[byte as usize] = true;
                byte += 1;
            }
            index += if is_range { 3 } else { 1 };
        }
        Class(members)
    }

    fn has(&self, byte: u8) -> bool {
        matches!(self.0.get(usize::from(byte)), Some(true))
    }

    /// Zero or more members.
    fn all(&self, text: impl AsRef<[u8]>) -> bool {
        text.as_ref().iter().all(|&byte| self.has(byte))
    }

    /// One or more members.
    fn one_or_more(&self, text: &str) -> bool {
        !text.is_empty() && self.all(text)
    }

    /// One member, then members of `rest`, `max` characters in all.
    fn then(&self, rest: &Class, max: usize, text: &str) -> bool {
        text.len() <= max && matches!(text.as_bytes(), [first, others @ ..] if self.has(*first) && rest.all(others))
    }
}

macro_rules! class {
    ($spec:literal) => {{
        static CLASS: Class = Class::of($spec);
        &CLASS
    }};
}

static DIGIT: Class = Class::of("0-9");
static LOWER: Class = Class::of("a-z");
static UPPER: Class = Class::of("A-Z");
static LETTER: Class = Class::of("A-Za-z");
static LOWER_OR_DIGIT: Class = Class::of("a-z0-9");
static SNAKE_START: Class = Class::of("a-z_");
static SNAKE: Class = Class::of("a-z0-9_");
static KEBAB: Class = Class::of("a-z0-9-");
static SNAKE_OR_KEBAB: Class = Class::of("a-z0-9_-");
static WORD: Class = Class::of("A-Za-z0-9_");
static FILE_STEM: Class = Class::of("A-Za-z0-9_.-");
static URL_SEGMENT: Class = Class::of("A-Za-z0-9._~-");
static HEX: Class = Class::of("0-9a-f");
static MEDIA_TOKEN: Class = Class::of("a-z0-9!#$&^_.+-");

const UNBOUNDED: usize = usize::MAX;

pub(crate) fn app_name(text: &str) -> bool {
    LOWER.then(&KEBAB, 63, text)
}

pub(crate) fn feature(text: &str) -> bool {
    LOWER.then(&KEBAB, 64, text)
}

pub(crate) fn module_name(text: &str) -> bool {
    LOWER.then(&SNAKE, 32, text)
}

pub(crate) fn identifier(text: &str) -> bool {
    LOWER.then(&SNAKE, 64, text)
}

pub(crate) fn job_name(text: &str) -> bool {
    LOWER.then(&SNAKE_OR_KEBAB, 64, text)
}

pub(crate) fn tenant_id(text: &str) -> bool {
    LOWER_OR_DIGIT.then(&SNAKE_OR_KEBAB, 63, text)
}

pub(crate) fn secret(text: &str) -> bool {
    UPPER.then(class!("A-Z0-9_"), 64, text)
}

pub(crate) fn handler_name(text: &str) -> bool {
    class!("A-Za-z_").then(&WORD, 64, text)
}

pub(crate) fn export_name(text: &str) -> bool {
    class!("A-Za-z_$").then(class!("A-Za-z0-9_$"), 128, text)
}

pub(crate) fn fragment_name(text: &str) -> bool {
    SNAKE_START.then(&SNAKE, 64, text)
}

pub(crate) fn element_id(text: &str) -> bool {
    LETTER.then(class!("A-Za-z0-9_:.-"), 128, text)
}

pub(crate) fn entity_type(text: &str) -> bool {
    UPPER.then(&WORD, 64, text)
}

pub(crate) fn guard_type(text: &str) -> bool {
    text.split_once(':').map_or_else(|| entity_type(text), |(module, name)| module_name(module) && entity_type(name))
}

pub(crate) fn sha256(text: &str) -> bool {
    text.len() == 64 && HEX.all(text)
}

pub(crate) fn header(text: &str) -> bool {
    text.len() <= 64 && class!("a-z0-9!#$%&'*+.^_`|~-").one_or_more(text)
}

pub(crate) fn dotted(text: &str) -> bool {
    text.contains('.') && text.split('.').all(identifier)
}

pub(crate) fn table(text: &str) -> bool {
    // A module name may itself hold underscores, so any "__" can be the divide.
    let divides = |at: usize| text.get(at..at + 2) == Some("__") && (1..=64).contains(&(text.len() - at - 2));
    LOWER.then(&SNAKE, 98, text) && (1..=32).any(divides)
}

pub(crate) fn view(text: &str) -> bool {
    let Some((name, version)) = text.rsplit_once("_v") else { return false };
    let has_subject = name.split_once("__public_").is_some_and(|(_, subject)| !subject.is_empty());
    LOWER.then(&SNAKE, UNBOUNDED, name) && has_subject && version != "0" && whole_number(version)
}

fn whole_number(text: &str) -> bool {
    DIGIT.one_or_more(text) && (text == "0" || !text.starts_with('0'))
}

pub(crate) fn semver(text: &str) -> bool {
    let (core, pre) = text.split_once('-').unwrap_or((text, "0"));
    let is_pre_release = pre.split('.').all(|part| class!("0-9A-Za-z-").one_or_more(part));
    core.split('.').count() == 3 && core.split('.').all(whole_number) && is_pre_release
}

pub(crate) fn zone(text: &str) -> bool {
    let is_part = |part| class!("A-Za-z0-9_+-").one_or_more(part);
    text.starts_with(|c: char| c.is_ascii_alphabetic()) && text.split('/').count() <= 3 && text.split('/').all(is_part)
}

pub(crate) fn cron(text: &str) -> bool {
    text.split(' ').count() == 5 && text.split(' ').all(|field| class!("0-9*,/-").one_or_more(field))
}

pub(crate) fn segments(text: &str) -> bool {
    class!("A-Za-z0-9_.[]/-").all(text) && paths::spelling_fault(text).is_none()
}

/// The module that an id starts with, as in `modules/<name>/…`, and the rest of the id.
pub fn split_owner(id: &str) -> (Option<&str>, &str) {
    match id.strip_prefix("modules/").and_then(|rest| rest.split_once('/')) {
        Some((module, rest)) => (Some(module), rest),
        None => (None, id),
    }
}

pub(crate) const APP_HOOKS_ID: &str = "hooks";

/// Whether the id is the `hooks` entry of the app or of a module.
pub fn is_hooks_entry(id: &str) -> bool {
    split_owner(id).1 == APP_HOOKS_ID
}

/// Whether the id is a `services` or `hooks` entry, which the broker calls and no route does.
pub(crate) fn is_broker_entry(id: &str) -> bool {
    is_hooks_entry(id) || matches!(split_owner(id), (Some(_), "services"))
}

pub(crate) fn is_own_table(owner: &str, table: &str) -> bool {
    table.strip_prefix(owner).is_some_and(|rest| rest.starts_with("__"))
}

fn is_under(folders: &[&str], text: &str) -> bool {
    folders.iter().any(|folder| text.strip_prefix(folder).is_some_and(segments))
}

pub(crate) fn module_id(text: &str) -> bool {
    let (module, rest) = split_owner(text);
    let is_special = module.is_some() && matches!(rest, "services" | "hooks");
    module.is_none_or(module_name) && (is_special || is_under(&["pages/", "functions/", "jobs/", "tools/"], rest))
}

pub(crate) fn module_path(text: &str) -> bool {
    text.strip_suffix(".js").or_else(|| text.strip_suffix(".mjs")).is_some_and(segments)
}

pub(crate) fn template_id(text: &str) -> bool {
    let (module, rest) = split_owner(text);
    module.is_none_or(module_name) && is_under(&["pages/", "partials/"], rest)
}

pub(crate) fn override_path(text: &str) -> bool {
    let parts = text.strip_suffix(".html").and_then(|stem| stem.split_once('/'));
    parts.is_some_and(|(module, rest)| module_name(module) && is_under(&["pages/", "partials/"], rest))
}

/// `<module>/NNN_<name>.sql`, as its module and number.
pub(crate) fn migration(text: &str) -> Option<(&str, u16)> {
    let (module, file) = text.strip_suffix(".sql")?.split_once('/')?;
    let (number, name) = file.split_once('_')?;
    let is_valid =
        module_name(module) && number.len() == 3 && DIGIT.all(number) && name.len() <= 64 && SNAKE.one_or_more(name);
    number.parse().ok().filter(|_| is_valid).map(|number| (module, number))
}

pub(crate) fn policy_name(text: &str) -> bool {
    text.strip_suffix(".cedar").is_some_and(|stem| FILE_STEM.one_or_more(stem))
}

pub(crate) fn public_path(text: &str) -> bool {
    text.strip_prefix('/').is_some_and(|path| paths::spelling_fault(path).is_none())
}

pub(crate) fn mount(text: &str) -> bool {
    text == "/"
        || text.strip_prefix('/').is_some_and(|rest| rest.split('/').all(|segment| URL_SEGMENT.one_or_more(segment)))
}

pub(crate) fn route_path(text: &str) -> bool {
    let is_segment = |segment: &str| match segment.strip_prefix([':', '*']) {
        Some(name) => SNAKE_START.then(&SNAKE, 32, name),
        None => URL_SEGMENT.one_or_more(segment),
    };
    text == "/" || text.strip_prefix('/').is_some_and(|rest| rest.split('/').all(is_segment))
}

pub(crate) fn feed(text: &str) -> bool {
    let after_brace =
        |piece: &str| piece.split_once('}').is_some_and(|(name, rest)| identifier(name) && FILE_STEM.all(rest));
    text.split(':').all(|segment| {
        let mut pieces = segment.split('{');
        !segment.is_empty() && pieces.next().is_some_and(|literal| FILE_STEM.all(literal)) && pieces.all(after_brace)
    })
}

fn label(text: &str) -> bool {
    LOWER_OR_DIGIT.then(&KEBAB, 63, text) && !text.ends_with('-')
}

pub(crate) fn host(text: &str) -> bool {
    text.contains('.') && text.split('.').all(label)
}

fn wildcard_host(text: &str) -> bool {
    host(text.strip_prefix("*.").unwrap_or(text))
}

/// Splits off a final `:` with one to five digits.
pub fn split_port(text: &str) -> (&str, Option<&str>) {
    match text.rsplit_once(':') {
        Some((host, port)) if port.len() <= 5 && DIGIT.one_or_more(port) => (host, Some(port)),
        _ => (text, None),
    }
}

pub(crate) fn network(text: &str) -> bool {
    let (name, _) = split_port(text.strip_prefix("http://").unwrap_or(text));
    let ipv6 = name.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    ipv6.map_or_else(|| wildcard_host(name), |address| class!("0-9a-f:.").one_or_more(address))
}

pub(crate) fn origin(text: &str) -> bool {
    let authority = text.strip_prefix("https://").or_else(|| text.strip_prefix("http://"));
    authority.is_some_and(|authority| split_port(authority).0.split('.').all(label))
}

pub(crate) fn form_action(text: &str) -> bool {
    text.strip_prefix("https://").is_some_and(|authority| host(split_port(authority).0))
}

pub(crate) fn redirect(text: &str) -> bool {
    // ECMAScript's white space includes the byte-order mark.
    let is_refused = |c: char| c.is_control() || c.is_whitespace() || matches!(c, '\\' | '\u{FEFF}');
    text.starts_with('/') && !text.contains("//") && !text.contains(is_refused)
}

pub(crate) fn app_event(text: &str) -> bool {
    text.strip_prefix("app.").is_some_and(identifier)
}

pub(crate) fn module_error(text: &str) -> bool {
    text.len() >= 3 && secret(text) && !text.starts_with("RENOX_")
}

pub(crate) fn csp_source(text: &str) -> bool {
    let Some(url) = text.strip_prefix("https://") else {
        return matches!(text, "data:" | "blob:" | "'unsafe-inline'" | "'unsafe-eval'");
    };
    let (authority, path) = url.split_once('/').unwrap_or((url, ""));
    wildcard_host(split_port(authority).0) && class!("A-Za-z0-9._~%!$&()*+=:@/-").all(path)
}

fn media_type(text: &str, max_token: usize) -> bool {
    let is_token = |token| LOWER_OR_DIGIT.then(&MEDIA_TOKEN, max_token, token);
    text.split_once('/').is_some_and(|(kind, subtype)| is_token(kind) && is_token(subtype))
}

pub(crate) fn mime_type(text: &str) -> bool {
    media_type(text, 63)
}

pub(crate) fn content_type(text: &str) -> bool {
    let is_parameter = |parameter: &str| {
        let pair = parameter.trim_start_matches(' ').split_once('=');
        pair.is_some_and(|(name, value)| KEBAB.one_or_more(name) && FILE_STEM.one_or_more(value))
    };
    let mut parts = text.split(';');
    parts.next().is_some_and(|first| media_type(first, UNBOUNDED)) && parts.all(is_parameter)
}

pub(crate) fn module_source(text: &str) -> bool {
    match text.split_once(':') {
        Some(("path", path)) => {
            !path.is_empty()
                && !path.starts_with('/')
                && !path.bytes().any(|byte| byte < b' ' || matches!(byte, b'\\' | b':'))
        }
        Some(("git", url)) => git_source(url).is_some_and(|valid| valid),
        Some(("registry", name)) => name
            .split_once('/')
            .is_some_and(|(publisher, module)| LOWER_OR_DIGIT.then(&KEBAB, 39, publisher) && module_name(module)),
        _ => text == "official",
    }
}

fn git_source(url: &str) -> Option<bool> {
    let (location, commit) = url.strip_prefix("https://")?.split_once('#')?;
    let (before, from_port) = location.split_once(':').unwrap_or((location, "0"));
    let class = class!("A-Za-z0-9._~%/-");
    Some(class.one_or_more(before) && DIGIT.then(class, UNBOUNDED, from_port) && commit.len() == 40 && HEX.all(commit))
}

/// Whether the entry lets the app reach `host` over https on its usual port.
pub(crate) fn allows_https(entry: &str, host: &str) -> bool {
    let (pattern, port) = split_port(entry);
    let matches = pattern.strip_prefix('*').map_or(pattern == host, |suffix| host.ends_with(suffix));
    matches && port.is_none_or(|port| port.parse() == Ok(443))
}
