use crate::expect::*;

const BAD: &str = "V27 bad-schedule routes[6].schedule";

fn scheduled(schedule: &str) -> Artifact {
    full().set("routes 6 schedule", schedule)
}

#[test]
fn lists_ranges_and_steps_pass() {
    for schedule in [
        "* * * * *",
        "59 23 31 12 7",
        "00 0 1 1 0",
        "*/15 0-6/2,23 1,15 1-12 2-7",
        "*/90 5-5 * * *",
        "0 0 29 2 *",
        "0 0 31 2 1",
    ] {
        scheduled(schedule).passes();
    }
}

#[test]
fn the_reason_names_the_field_at_fault() {
    let malformed = "is not made of *, numbers and ranges such as 1-5, each with an optional /step";
    for (schedule, reason) in [
        ("60 * * * *", "the minute \"60\" is outside 0 to 59"),
        ("18446744073709551617 * * * *", "the minute \"18446744073709551617\" is outside 0 to 59"),
        ("* 24 * * *", "the hour \"24\" is outside 0 to 23"),
        ("* * 0 * *", "the day of month \"0\" is outside 1 to 31"),
        ("* * * 1-13 *", "the month \"1-13\" is outside 1 to 12"),
        ("* * * * 8", "the day of week \"8\" is outside 0 to 7"),
        ("*/00 * * * *", "the minute \"*/00\" has a step of zero"),
        ("* * * * 5-1", "the day of week \"5-1\" has a range that runs backwards"),
        ("1,,2 * * * *", "the minute \"1,,2\" has an empty item"),
        ("*-5 * * * *", &format!("the minute \"*-5\" {malformed}")),
        ("*/2/2 * * * *", &format!("the minute \"*/2/2\" {malformed}")),
    ] {
        assert_eq!(scheduled(schedule).gives_only(BAD).reason, reason);
    }
}

#[test]
fn other_dialects_get_help() {
    for (schedule, help) in [
        ("@daily", "shorthands are not supported; @daily is \"0 0 * * *\""),
        ("0 0 8 * * *", "there is no field for seconds or years: minute, hour, day of month, month, day of week"),
        ("0 8 * * MON", "write days and months as numbers: Sunday is 0 or 7, January is 1"),
        ("0 8 ? * 1", "write * in place of ?"),
        ("0 8 * * * ", "did you mean \"0 8 * * *\"?"),
    ] {
        assert_eq!(scheduled(schedule).help_for(BAD), help);
    }
}

#[test]
fn doubtful_schedules_are_warned_of() {
    assert_eq!(
        scheduled("5/15 * * * *").help_for("warning V27 open-ended-step routes[6].schedule"),
        "write \"5-59/15\""
    );
    for schedule in ["0 0 30 2 *", "0 0 31 4,6 *"] {
        scheduled(schedule).gives(&["warning V27 schedule-never-fires routes[6].schedule"]);
    }
}

#[test]
fn a_jobs_zone_is_optional_and_exists() {
    full().remove("routes 6 tz").passes();
    for zone in ["Europe/Bergen", "+01:00"] {
        full().set("routes 6 tz", zone).gives(&["V27 unknown-zone routes[6].tz"]);
    }
}

#[test]
fn job_names_are_unique_for_each_owner() {
    let again = |module| {
        full().route(
            json!({ "kind": "job", "name": "tides", "module": module, "schedule": "* * * * *" }),
            &["run", "schedule"],
        )
    };
    again("modules/weather/jobs/tides").passes();
    again("jobs/other").gives(&["V27 duplicate-job routes[10].name"]);
}
