use crate::expect::*;

fn entry(host: &str, deployment: &str, status: &str) -> Value {
    json!({ "hostname": host, "tenant_id": "t_1", "deployment_hash": sha256(deployment), "status": status, "updated_at": 1 })
}

fn table(entries: &[Value]) -> Report {
    document(DocumentKind::RouteTable, &json!({ "version": 0, "entries": entries }))
}

fn one_host(statuses: &[&str]) -> Report {
    let entries = statuses.iter().enumerate().map(|(n, status)| entry("a.example", &n.to_string(), status));
    table(&entries.collect::<Vec<_>>())
}

#[test]
fn a_host_has_at_most_one_active_entry_and_none_while_suspended() {
    for statuses in [&[][..], &["draining", "active", "draining"], &["suspended", "draining", "suspended"]] {
        one_host(statuses).passes();
    }
    table(&[entry("a.example", "1", "active"), entry("b.example", "1", "active")]).passes();
    one_host(&["active", "draining", "active"]).gives(&["V13 two-active-entries route-table.json entries[2].status"]);
    for statuses in [["active", "suspended"], ["suspended", "active"]] {
        one_host(&statuses).gives(&["V13 suspended-and-active route-table.json entries[1].status"]);
    }
}

#[test]
fn a_host_lists_a_deployment_once() {
    for status in ["active", "draining"] {
        table(&[entry("a.example", "1", "active"), entry("a.example", "1", status)])
            .gives(&["V13 duplicate-host-entry route-table.json entries[1].deployment_hash"]);
    }
}

fn with(status: &str, key: &str, value: Value) -> Report {
    let mut entry = entry("a.example", "1", status);
    entry[key] = value;
    table(&[entry])
}

#[test]
fn only_a_suspended_entry_has_a_display_name() {
    with("suspended", "display_name", json!("ع".repeat(128))).passes();
    with("active", "display_name", json!("Ferry"))
        .gives(&["V13 display-name-not-allowed route-table.json entries[0].display_name"]);
}

#[test]
fn a_fault_of_shape_is_v13() {
    for (key, value, id) in [
        ("hostname", json!("a.example:443"), "bad-format"),
        ("hostname", json!("A.example"), "bad-format"),
        ("tenant_id", json!("_t"), "bad-format"),
        ("status", json!("paused"), "unknown-value"),
        ("display_name", json!("a".repeat(129)), "bad-format"),
        ("updated_at", json!(-1), "out-of-range"),
        ("version", json!(1), "unknown-key"),
    ] {
        with("suspended", key, value).gives(&[&format!("V13 {id} route-table.json entries[0].{key}")]);
    }
}
