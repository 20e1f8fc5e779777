use crate::expect::*;

#[test]
fn each_limit_goes_up_to_the_tiers_default() {
    for (name, free, paid) in
        [("cpu_ms", 50, 500), ("wall_ms", 30_000, 60_000), ("memory_mb", 128, 512), ("concurrency", 50, 500)]
    {
        let on = |tier, value: u32| {
            minimal(1).set(&format!("limits {name}"), value).check_with(&Options::default().tier(tier))
        };
        on(Tier::Free, free).passes();
        on(Tier::Free, free + 1).gives(&[&format!("V10 limit-above-tier limits.{name}")]);
        on(Tier::Paid, paid).passes();
        on(Tier::Free, paid + 1).gives(&[&format!("V3 out-of-range limits.{name}")]);
    }
}

#[test]
fn the_reason_quotes_both_values() {
    let report = minimal(1).set("limits wall_ms", 45_000).check_with(&Options::default().tier(Tier::Free));
    let reason = report.gives_only("V10 limit-above-tier limits.wall_ms").reason;
    assert_eq!(reason, "wall_ms is 45,000, above the free tier's 30,000");
}
