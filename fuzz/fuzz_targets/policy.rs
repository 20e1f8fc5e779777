//! The counted limits, and Cedar behind them. The input is a policy file and the app's schema.
#![cfg_attr(fuzzing, no_main)]

use std::sync::LazyLock;

use renox_artifact::{FileMap, Options, Tree, cedar_schema, validate};
use renox_artifact_fuzz::input::{joined, parts, repeating};
use renox_artifact_fuzz::support::{Artifact, ferry};
use renox_artifact_fuzz::{check, seed};

static FILES: LazyLock<FileMap> = LazyLock::new(|| {
    let full = Artifact::full();
    let minimal = Artifact::minimal(1).set("authz", full.manifest["authz"].clone());
    minimal.file(ferry::SQL, &full.sources[ferry::SQL]).build()
});

renox_artifact_fuzz::fuzz_target!(init: seed("policy", seeds()), |input: &[u8]| {
    let mut files = FILES.clone();
    let texts = [ferry::POLICY, ferry::SCHEMA].map(str::to_owned).into_iter().zip(parts::<2>(input));
    files.extend(texts.filter(|(_, text)| !text.is_empty()));
    let report = check(&files, &Options::default());
    // Cedar keeps much in hash maps, whose order must not reach the report.
    assert_eq!(validate(&files, &Options::default()), report);
    assert!(report.violations.iter().all(|finding| finding.id != "policies-unchecked"), "{report:#?}");
    if report.ok && files.contains_key(ferry::SCHEMA) {
        cedar_schema(&Tree::from_files(&files).unwrap()).unwrap();
    }
});

fn seeds() -> Vec<Vec<u8>> {
    let conditions = [
        "resource.port == principal.org && resource.seats * 2 > -1 && !resource.full",
        r#"if resource has port.a then resource["port"] like "a*\*\u{e9}" else [1, 2].containsAny([{ a: 3 }.a])"#,
        r#"ip("10.0.0.1").isInRange(ip("10.0.0.0/8")) || decimal("1.5").lessThan(decimal("2.0"))"#,
        r#"datetime("2026-01-01T00:00:00Z").offset(duration("1d2h")) > datetime("2026-01-02") // later"#,
        r#"principal is Renox::User in Renox::Role::"purser" && resource.hasTag("a") && context has b"#,
        "«(»true«)»« || resource.seats == №»",
    ];
    let schemas = [
        "namespace App { entity Harbour in [Trip] { depth?: Long, boats: Set<{ name: String }> } tags String; }",
        r#"namespace App { type T = { a: ipaddr }; @doc("d") entity A, B = { t: T }; entity E enum ["x", "y"]; }"#,
        r#"namespace Renox { action all; action "dock" in [all] appliesTo { principal: User, resource: [App::Trip],
           context: { tide: Long } }; }"#,
    ];
    let open = r#"@id("a") forbid (principal, action in [Renox::Action::"trip.view"], resource) unless { false };"#;
    let wide = [
        repeating("«permit (principal, action, resource) when { context has a№ };»"),
        [joined(&[open, ""]), repeating("namespace App { «entity E№ { a: Long };» type T = «Set<»Long«>»; }")].concat(),
    ];
    let with_conditions = conditions.map(|condition| repeating(&ferry::permit(condition)));
    with_conditions.into_iter().chain(schemas.map(|schema| joined(&[open, schema]))).chain(wide).collect()
}
