use crate::expect::*;

/// Refused by V4 and V10, and by V26 for a placeholder: the three on which the stages differ.
fn disputed() -> Artifact {
    full().set("app timezone", "Europe/Bergen").set("limits cpu_ms", 51).set("realtime feeds app__trips", "t:{pier}")
}

#[test]
fn check_runs_what_its_options_allow_and_lists_the_rest() {
    let report = disputed().gives(&["V4 unknown-zone app.timezone", "V26 column-missing realtime.feeds.app__trips"]);
    let listed: Vec<String> = report.skipped.iter().map(|entry| format!("{} {}", entry.rule, entry.reason)).collect();
    assert_eq!(
        listed,
        [
            "V2 the hash is not compared: no expected hash was given",
            "V10 limits are not held to a tier: none was given",
            "V17 the module entries are not matched with renox.lock: none was given",
            "V17 the tree hash is not checked where no module tree was given: crew, weather",
            "V20 the originals of crew are not compared: its module tree was not given",
        ]
    );
}

#[test]
fn with_every_option_nothing_is_skipped() {
    let options = Options::upload(full().hash(), Tier::Free).app("ferry").lock(lock());
    let options = options.module_tree("crew", &crew_tree()).module_tree("weather", &weather_tree());
    assert_eq!(full().check_with(&options).passes().skipped, []);
}

#[test]
fn upload_holds_the_artifact_to_its_hash_and_tier() {
    disputed().check_with(&Options::upload(full().hash(), Tier::Free)).gives(&[
        "V2 hash-mismatch",
        "V4 unknown-zone app.timezone",
        "V10 limit-above-tier limits.cpu_ms",
        "V26 column-missing realtime.feeds.app__trips",
    ]);
}

#[test]
fn load_leaves_out_the_zone_clamps_limits_and_only_warns_of_a_placeholder() {
    let report = disputed()
        .check_with(&Options::load(disputed().hash()).tier(Tier::Free))
        .gives(&["warning V26 column-missing realtime.feeds.app__trips"]);
    assert_eq!(skipped_rules(&report), "V4 V10 V17 V20");
}

#[test]
fn load_still_checks_the_hash_the_shape_of_the_zone_and_a_jobs_zone() {
    let artifact = full().set("app timezone", "+04:00").set("routes 6 tz", "Europe/Bergen");
    artifact.check_with(&Options::load(full().hash())).gives(&[
        "V2 hash-mismatch",
        "V3 unknown-zone app.timezone",
        "V27 unknown-zone routes[6].tz",
    ]);
}

#[test]
fn shallow_reads_neither_code_nor_policies_and_says_so() {
    let broken = full().file(PING, "export {").file(POLICY, "permit");
    broken
        .check()
        .gives(&["V23 module-syntax code/functions/api/ping.js", "V24 policy-syntax policies/app/trips.cedar"]);
    let report = broken.check_with(&Options::shallow()).passes();
    assert_eq!(skipped(&report, Rule::V23), ["the code's static exports are not read: the deep checks are off"]);
    let policies = "policies and their schema are not parsed or validated: the deep checks are off";
    assert_eq!(skipped(&report, Rule::V24), [policies]);
    let report = bundled(b"no eszip").check_with(&Options::shallow()).passes();
    assert_eq!(skipped_rules(&report), "V2 V6 V10 V23");
}

#[test]
fn shallow_keeps_the_layout_and_the_records() {
    full().file(POLICY, "").set("entries jobs/tides exports", json!(["run"])).check_with(&Options::shallow()).gives(&[
        "V23 handler-not-recorded entries.jobs/tides.exports",
        "V24 policy-file-empty policies/app/trips.cedar",
    ]);
}
