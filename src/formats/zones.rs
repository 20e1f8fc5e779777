//! IANA time zone names, from the embedded database: hosts' `Intl` lists differ.

use crate::base::text::{Quoted, nearest};

fn names() -> impl Iterator<Item = &'static str> + Clone {
    chrono_tz::TZ_VARIANTS.iter().map(|zone| zone.name())
}

/// The database's own spelling of a zone or link that is written in any letter case.
pub(crate) fn canonical(written: &str) -> Option<&'static str> {
    names().find(|name| name.eq_ignore_ascii_case(written))
}

pub(crate) fn help(written: &str) -> Option<String> {
    fn city(name: &str) -> &str {
        name.rsplit('/').next().unwrap_or(name)
    }
    // A typo rarely hits the first letter, and without it Mumbai would be taken for Dubai.
    let initial = |name: &str| city(name).bytes().next().map(|letter| letter.to_ascii_lowercase());
    let alike = || names().filter(|name| initial(name) == initial(written));
    let by_city = || {
        let cities = || alike().filter(|name| name.contains('/')).map(city);
        let found = cities().find(|other| *other == city(written)).or_else(|| nearest(city(written), &mut cities()))?;
        alike().find(|name| city(name) == found)
    };
    let is_offset =
        written.contains(['+', ':']) || written.starts_with('-') || written.contains("T-") || written.contains("C-");
    if is_offset || (written.len() <= 4 && written.bytes().all(|byte| byte.is_ascii_uppercase())) {
        return Some("an offset or abbreviation is not a zone; name a place, such as \"Asia/Dubai\"".to_owned());
    }
    Some(match nearest(written, &mut alike()).or_else(by_city) {
        Some(name) => format!("did you mean {}?", Quoted(name)),
        None => "a zone is named after one city of its region, such as \"Asia/Kolkata\" for India".to_owned(),
    })
}
