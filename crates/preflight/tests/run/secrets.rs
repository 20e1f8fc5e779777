//! H2. The patterns themselves are tested in the crate that has them.

use super::support::{gives, preflight_allowing};
use super::*;

/// Made up, and put together here so that no scanner takes this file for a leak.
const KEY: &str = concat!("sk_live_", "Zq7Rw2Kx9Vb4Nm1Ty6Hj3Lc8Pd5Gf0Sa");
const SCRIPT: &str = "public/a.js";

fn with_script(text: &str) -> Artifact {
    Artifact::minimal(1).file(SCRIPT, text)
}

#[test]
fn a_key_that_the_control_plane_scans_is_refused_and_masked() {
    let report = gives(&with_script(&format!("\u{FEFF}\né('{KEY}');")), &["H2 stripe-live-key public/a.js"]);
    let finding = &report.violations[0];
    assert_eq!(finding.reason, "the file holds a live Stripe key of 40 characters that starts with \"sk_live_\"");
    assert_eq!((finding.line, finding.column), (Some(2), Some(4)));
    assert_eq!(finding.excerpt, Some(format!("é('sk_live_{}');", "*".repeat(32))));
    assert!(finding.help.as_ref().unwrap().starts_with("revoke it"));
    gives(&with_script(&format!("'{KEY}' // renox-allow-secret: revoked")), &[]);
    gives(&with_script(&format!("\0'{KEY}'")), &[]);
}

#[test]
fn a_guess_says_so_and_offers_the_waiver_first() {
    for (id, text) in [
        ("secret-assignment", "storageKey = 'shop.Basket-Draft.v2'"),
        ("secret-assignment", "u=\"?key=\"+encodeURI(a1)+b.cd+\"&\""),
        ("google-api-key", concat!("apiKey: 'AIza", "Zq7Rw2Kx9Vb4Nm1Ty6Hj3Lc8Pd5Gf0Sa123'")),
        ("private-key", concat!("text.startsWith('-----BEGIN ", "PRIVATE KEY-----')")),
    ] {
        let finding = gives(&with_script(text), &[&format!("H2 {id} {SCRIPT}")]).violations.remove(0);
        assert!(finding.reason.starts_with("the platform guesses that"), "{}", finding.reason);
        assert!(finding.help.unwrap().starts_with("if it is no secret, put `renox-allow-secret: <reason>`"));
    }
}

#[test]
fn a_warning_can_be_allowed_as_its_help_says_and_a_violation_cannot() {
    let in_code = importing(&[("pay.js", &format!("export const key = '{KEY}';"))]);
    let help = gives(&in_code, &["warning H2 stripe-live-key code/pay.js"]).warnings.remove(0).help.unwrap();
    let allowance = help.split('"').nth(1).unwrap();
    assert_eq!(preflight_allowing(&in_code, &[allowance]).warnings, []);
    assert!(!preflight_allowing(&with_script(KEY), &["stripe-live-key"]).ok);
}

#[test]
fn the_manifest_of_the_report_is_masked() {
    let report = gives(&Artifact::minimal(1).set("$comment", KEY), &["warning H2 stripe-live-key manifest.json"]);
    assert!(report.manifest.unwrap().contains(&format!("\"sk_live_{}\"", "*".repeat(32))));
}

#[test]
fn a_file_too_large_to_search_whole_is_masked_near_its_findings() {
    let text = format!("{}\n  '{KEY}'\n", " ".repeat(4_500_000));
    let report = gives(
        &with_script(&text).file("public/b.js", &text),
        &["H2 stripe-live-key public/a.js", "H2 stripe-live-key public/b.js"],
    );
    for finding in report.violations {
        assert_eq!(finding.excerpt, Some(format!("  'sk_live_{}'", "*".repeat(32))));
    }
}
