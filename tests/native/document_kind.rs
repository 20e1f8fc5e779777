use renox_artifact::DocumentKind::{self, Manifest, MigrationsChecksums, OverridesIndex, PublicManifest, RouteTable};

use crate::support::Artifact;

#[test]
fn a_name_gives_the_kind_where_it_is_certain() {
    for (name, kind) in [
        ("route-table.staging.json", Some(RouteTable)),
        ("checksums.json", Some(MigrationsChecksums)),
        ("public.json", Some(PublicManifest)),
        ("overrides.json", Some(OverridesIndex)),
        ("manifest.old.json", Some(Manifest)),
        ("manifest.json", None),
        ("hosts.json", None),
    ] {
        assert_eq!(DocumentKind::from_file_name(name), kind, "{name}");
    }
}

#[test]
fn the_content_gives_the_kind_otherwise() {
    let files = Artifact::full().file("public/dump.sql", "").build();
    for (json, kind) in [
        (&files["manifest.json"][..], Manifest),
        (&files["migrations/checksums.json"], MigrationsChecksums),
        (&files["public.json"], PublicManifest),
        (&files["overrides.json"], OverridesIndex),
        (b"\xEF\xBB\xBF{\"entries\": []}", RouteTable),
        (b"{", Manifest),
    ] {
        assert_eq!(DocumentKind::from_content(json), kind);
    }
}
