use renox_artifact::serving::{HostTable, Resolution};
use renox_artifact::{Report, Rule};
use serde_json::{Value, json};

use crate::app::{to_json, with};

fn entry(hostname: &str, tenant: &str, status: &str, deployment: u32) -> Value {
    json!({
        "hostname": hostname, "tenant_id": tenant, "deployment_hash": format!("{deployment:064x}"),
        "status": status, "updated_at": 1_793_318_400_000_u64 + u64::from(deployment),
    })
}

fn suspended(hostname: &str, tenant: &str, deployment: u32, name: &str) -> Value {
    with(entry(hostname, tenant, "suspended", deployment), json!({ "display_name": name }))
}

fn parse(entries: &[Value]) -> Result<HostTable, Box<Report>> {
    HostTable::parse(json!({ "version": 0, "entries": entries }).to_string().as_bytes())
}

#[test]
fn a_host_loses_its_case_port_and_trailing_dot() {
    let shop = entry("shop.example", "t_shop", "active", 1);
    let table = parse(std::slice::from_ref(&shop)).unwrap();
    for host in
        ["shop.example", "SHOP.Example", "shop.example:8443", "shop.example.", "Shop.example.:443", "shop.example:"]
    {
        assert_eq!(to_json(table.resolve(host, None)), json!({ "status": 200, "entry": shop }), "{host}");
    }
    for host in
        ["", "www.shop.example", "shop.example..", "shop.example:https", "shop.example:1:2", "ſhop.example", "[::1]:80"]
    {
        assert_eq!(to_json(table.resolve(host, None)), json!({ "status": 404 }), "{host}");
    }
}

#[test]
fn draining_entries_take_no_new_request() {
    let draining = |host, deployment| entry(host, "t_shop", "draining", deployment);
    let active = entry("shop.example", "t_shop", "active", 2);
    let entries =
        [draining("shop.example", 1), active.clone(), draining("shop.example", 3), draining("old.example", 1)];
    let table = parse(&entries).unwrap();
    assert_eq!(to_json(table.resolve("shop.example", None)), json!({ "status": 200, "entry": active }));
    assert_eq!(to_json(table.resolve("old.example", None)), json!({ "status": 404 }));
}

#[test]
fn a_suspended_host_shows_its_latest_name_and_nothing_else() {
    let table = parse(&[
        suspended("shop.example", "t_shop", 1, "Old"),
        suspended("shop.example", "t_shop", 3, "<Shop>"),
        suspended("shop.example", "t_shop", 2, "Older"),
        entry("shop.example", "t_shop", "draining", 4),
        entry("blog.example", "t_blog", "suspended", 1),
    ])
    .unwrap();
    let page = |name: Value| json!({ "status": 503, "code": "RENOX_TENANT_SUSPENDED", "displayName": name });
    assert_eq!(to_json(table.resolve("shop.example", None)), page(json!("<Shop>")));
    assert_eq!(to_json(table.resolve("blog.example", None)), page(Value::Null));
}

#[test]
fn sni_and_host_must_not_be_of_different_tenants() {
    let table = parse(&[
        entry("shop.example", "t_shop", "active", 1),
        entry("preview.example", "t_shop", "active", 2),
        entry("blog.example", "t_blog", "active", 3),
        entry("old.example", "t_old", "draining", 4),
        entry("closed.example", "t_closed", "suspended", 5),
    ])
    .unwrap();
    let mismatch = json!({ "status": 421, "code": "RENOX_HOST_MISMATCH" });
    assert_eq!(to_json(table.resolve("shop.example", Some("BLOG.example."))), mismatch);
    for (host, sni, status) in [
        ("shop.example", "shop.example", 200),
        ("shop.example", "preview.example", 200),
        ("shop.example", "unknown.example", 200),
        ("shop.example", "old.example", 200),
        ("unknown.example", "shop.example", 404),
        ("shop.example", "closed.example", 421),
        ("closed.example", "shop.example", 421),
    ] {
        assert_eq!(table.resolve(host, Some(sni)).status(), status, "{host} over {sni}");
    }
}

#[test]
fn a_faulty_table_is_refused_whole() {
    let shop = |status, deployment| entry("shop.example", "t_shop", status, deployment);
    for (second, id) in [
        (shop("active", 2), "two-active-entries"),
        (shop("suspended", 2), "suspended-and-active"),
        (shop("draining", 1), "duplicate-host-entry"),
    ] {
        let report = parse(&[shop("active", 1), second]).unwrap_err();
        assert_eq!(
            report.violations.iter().map(|finding| (finding.rule, finding.id)).collect::<Vec<_>>(),
            [(Rule::V13, id)]
        );
    }
}

#[test]
fn resolves_each_of_a_hundred_thousand_hosts() {
    let line = |n: u32| {
        format!(
            r#"{{"hostname":"a{n}.example","tenant_id":"t{n}","deployment_hash":"{n:064x}","status":"active","updated_at":0}}"#
        )
    };
    let entries: Vec<String> = (0..100_000).map(line).collect();
    let table = HostTable::parse(format!(r#"{{"version":0,"entries":[{}]}}"#, entries.join(",")).as_bytes()).unwrap();
    for n in 0..100_000 {
        let Resolution::Active(entry) = table.resolve(&format!("a{n}.example"), None) else { panic!("a{n} is lost") };
        assert_eq!(*entry.tenant_id, format!("t{n}"));
    }
}
