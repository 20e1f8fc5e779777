use crate::expect::*;

#[test]
fn zones_and_links_pass_in_any_letter_case() {
    for zone in [
        "UTC",
        "utc",
        "GMT",
        "Japan",
        "Etc/GMT+4",
        "Europe/Kyiv",
        "Asia/Calcutta",
        "asia/DUBAI",
        "America/Indiana/Knox",
    ] {
        minimal(1).set("app timezone", zone).passes();
    }
}

#[test]
fn anything_else_is_refused() {
    for zone in ["", "Asia/Abu_Dhabi", "constructor", "Factory", "SystemV/AST4", "UTC "] {
        minimal(1).set("app timezone", zone).gives(&["V4 unknown-zone app.timezone"]);
    }
    minimal(1).set("app timezone", 4).gives(&["V4 wrong-type app.timezone"]);
}

#[test]
fn help_names_the_nearest_zone() {
    let not_a_place = "an offset or abbreviation is not a zone; name a place, such as \"Asia/Dubai\"";
    for (zone, help) in [
        ("Europe/Olso", "did you mean \"Europe/Oslo\"?"),
        ("America/New York", "did you mean \"America/New_York\"?"),
        ("Dubai", "did you mean \"Asia/Dubai\"?"),
        ("Asia/Mumbai", "a zone is named after one city of its region, such as \"Asia/Kolkata\" for India"),
        ("+04:00", not_a_place),
        ("PST", not_a_place),
    ] {
        assert_eq!(minimal(1).set("app timezone", zone).help_for("V4 unknown-zone app.timezone"), help);
    }
}
