//! IANA time zone names, from the embedded database: hosts' `Intl` lists differ.

use crate::text::{Quoted, nearest};

fn names() -> impl Iterator<Item = &'static str> + Clone {
    chrono_tz::TZ_VARIANTS.iter().map(|zone| zone.name())
}

/// The database's own spelling of a zone or link that is written in any letter case.
pub(crate) fn canonical(written: &str) -> Option<&'static str> {
    names().find(|name| name.eq_ignore_ascii_case(written))
}

pub(crate) fn help(written: &str) -> Option<String> {
    let city = |name: &'static str| name.rsplit('/').next().unwrap_or(name);
    let by_city = || {
        let written = written.rsplit('/').next()?;
        let cities = || names().filter(|name| name.contains('/')).map(city);
        let found = cities().find(|city| *city == written).or_else(|| nearest(written, &mut cities()))?;
        names().find(|name| city(name) == found)
    };
    let is_offset =
        written.contains(['+', ':']) || written.starts_with('-') || written.contains("T-") || written.contains("C-");
    if is_offset || (written.len() <= 4 && written.bytes().all(|byte| byte.is_ascii_uppercase())) {
        return Some("an offset or abbreviation is not a zone; name a place, such as \"Asia/Dubai\"".to_owned());
    }
    nearest(written, &mut names()).or_else(by_city).map(|name| format!("did you mean {}?", Quoted(name)))
}
