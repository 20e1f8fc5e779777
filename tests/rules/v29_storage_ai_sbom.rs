use crate::expect::*;

#[test]
fn allowed_types_are_plain_mime_types() {
    full().push("storage allowed_types", "image/svg+xml").passes();
    for mime in ["image/*", "image", "Image/PNG", "text/plain; charset=utf-8"] {
        full().push("storage allowed_types", mime).gives(&["V29 bad-mime-type storage.allowed_types[2]"]);
    }
    full()
        .push("modules 0 storage allowed_types", "png")
        .gives(&["V29 bad-mime-type modules[0].storage.allowed_types[1]"]);
}

#[test]
fn widths_ascend_from_16_to_4096() {
    let with = |widths: &[u32]| full().set("storage images widths", widths);
    with(&[16, 17, 4096]).passes();
    for (widths, expected) in [
        (&[15][..], "out-of-range storage.images.widths[0]"),
        (&[16, 4097], "out-of-range storage.images.widths[1]"),
        (&[300, 200, 100], "widths-not-ascending storage.images.widths[1]"),
        (&[100, 100], "duplicate-item storage.images.widths[1]"),
        (&[], "too-few storage.images.widths"),
        (&Vec::from_iter(100..117), "too-many storage.images.widths"),
    ] {
        with(widths).gives(&[&format!("V29 {expected}")]);
    }
}

fn direct(secrets: &[&str], network: &[&str]) -> Artifact {
    minimal(1).set("ai mode", "direct").set("permissions secrets", secrets).set("permissions network", network)
}

#[test]
fn direct_mode_needs_a_providers_key() {
    for secrets in [&[][..], &["OPENAI_API_KEY"], &["AI_KEY"], &["AI_OPENAI_KEY_2"]] {
        direct(secrets, &["api.openai.com"]).gives(&["V29 ai-key-missing ai.mode"]);
    }
}

#[test]
fn direct_mode_needs_some_declared_providers_host_over_https() {
    for host in ["api.anthropic.com", "api.anthropic.com:443", "*.anthropic.com"] {
        direct(&["AI_OPENAI_KEY", "AI_ANTHROPIC_KEY"], &[host]).passes();
    }
    for host in [
        "api.openai.com",
        "http://api.anthropic.com",
        "api.anthropic.com:8443",
        "anthropic.com",
        "*.api.anthropic.com",
        "*.thropic.com",
    ] {
        direct(&["AI_ANTHROPIC_KEY"], &[host]).gives(&["V29 ai-host-missing ai.mode"]);
    }
}

#[test]
fn another_provider_needs_any_host_and_is_warned_of() {
    direct(&["AI_FJORD_KEY"], &["a.example"]).gives(&["warning V29 ai-provider-unknown permissions.secrets[0]"]);
    direct(&["AI_FJORD_KEY"], &[]).gives(&["V29 ai-host-missing ai.mode"]);
}

#[test]
fn where_a_key_only_implies_direct_mode_a_missing_host_is_a_warning() {
    direct(&["AI_OPENAI_KEY"], &[]).remove("ai").gives(&["warning V29 ai-host-missing permissions.secrets[0]"]);
    direct(&["AI_OPENAI_KEY"], &[]).set("ai mode", "gateway").passes();
}

#[test]
fn the_sbom_is_cyclonedx_1_5() {
    let with = |text: &str| full().file("sbom.cdx.json", text);
    with("\u{FEFF}{\"bomFormat\":\"CycloneDX\",\"specVersion\":\"1.5\",\"anything\":null}").passes();
    for (text, expected) in [
        ("", "json-syntax sbom.cdx.json"),
        ("[]", "wrong-type sbom.cdx.json"),
        (r#"{"specVersion":"1.5"}"#, "missing-key sbom.cdx.json bomFormat"),
        (r#"{"bomFormat":"SPDX","specVersion":"1.5"}"#, "unknown-value sbom.cdx.json bomFormat"),
        (r#"{"bomFormat":"CycloneDX","specVersion":"1.6"}"#, "unknown-value sbom.cdx.json specVersion"),
        (r#"{"bomFormat":"CycloneDX","specVersion":1.5}"#, "wrong-type sbom.cdx.json specVersion"),
    ] {
        with(text).gives(&[&format!("V29 {expected}")]);
    }
}
