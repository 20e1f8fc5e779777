use crate::expect::*;

const ROW: &str = "templates/partials/trip-row.jinja";

#[test]
fn the_folder_holds_exactly_the_listed_templates() {
    let mut without_folder = full().build();
    without_folder.retain(|path, _| !path.starts_with("templates/"));
    renox_artifact::validate(&without_folder, &Default::default()).gives(&["V14 template-file-missing templates"]);
    full().lose(ROW).gives(&["V14 template-file-missing templates.partials/trip-row"]);
    for path in ["templates/partials/spare.jinja", "templates/partials/trip-row.html"] {
        full().file(path, "").gives(&[&format!("V14 template-not-listed {path}")]);
    }
    let help = full().file("templates/.DS_Store", "").help_for_dot_file("V14 template-not-listed templates/.DS_Store");
    assert_eq!(help, "the macOS Finder wrote this file; delete it");
    minimal(1)
        .file(ROW, "")
        .file("templates/partials/z.jinja", "")
        .gives(&["V14 template-not-listed templates/partials/trip-row.jinja"]);
    minimal(1).set("templates", json!({})).passes();
}

#[test]
fn a_template_is_utf8() {
    full().file(ROW, "").file("templates/pages/index.jinja", "\u{FEFF}<p>færge</p>\r\n").passes();
    let finding = full().file(ROW, b"<p>\nf\xE6rge</p>").gives_only("V14 not-utf8 templates/partials/trip-row.jinja");
    assert_eq!(finding.reason, "the file is not UTF-8: line 2 has a byte that UTF-8 does not allow");
}

#[test]
fn the_id_decides_the_kind() {
    let with = |id: &str, kind: &str| full().set(&format!("templates {id}"), json!({ "kind": kind }));
    for (id, kind) in [
        ("pages/_layouts/admin/wide", "layout"),
        ("partials/_cell", "partial"),
        ("modules/crew/pages/_layouts/main", "layout"),
        ("modules/crew/pages/_error", "error"),
        ("modules/crew/pages/_404", "not_found"),
    ] {
        with(id, kind).passes();
    }
    for (id, kind) in [
        ("pages/_404", "error"),
        ("pages/admin/_error", "error"),
        ("pages/_layouts", "layout"),
        ("partials/cell", "layout"),
        ("pages/index", "partial"),
        ("modules/crew/partials/on-duty", "layout"),
    ] {
        with(id, kind).gives(&[&format!("V14 template-kind templates.{id}.kind")]);
    }
    let hidden = full().set("templates pages/_draft", json!({ "kind": "page", "fragments": {} }));
    hidden.gives(&["V14 template-kind templates.pages/_draft.kind"]);
}
