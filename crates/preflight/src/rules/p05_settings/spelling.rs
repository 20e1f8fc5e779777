//! JSON that the contract accepts and the worker's reader, `serde_json`, does not.

use renox_artifact::When;
use renox_artifact::internal::json::{Document, Node, Value};
use renox_artifact::internal::{JsonFile, Place, Severity};

use crate::analysis::Deployment;
use crate::rules::Context;
use crate::worker::MAX_WORKER_JSON_DEPTH;

const BOM: &str = "\u{FEFF}";

pub(super) fn check(cx: &Context<'_>, deployment: &Deployment<'_>) {
    let read = |json: JsonFile| cx.read(deployment.tree, deployment.tree.find(json.path())?);
    if let Some((bytes, document)) = read(JsonFile::Manifest).zip(cx.facts.document.as_ref()) {
        check_bom(cx, JsonFile::Manifest, &bytes);
        check_manifest(cx, deployment, document);
    }
    let checksums =
        (!deployment.refused.refuses_file(JsonFile::Checksums.path())).then(|| read(JsonFile::Checksums)).flatten();
    if let Some(text) = checksums.as_deref().and_then(|bytes| str::from_utf8(bytes).ok()) {
        check_bom(cx, JsonFile::Checksums, text.as_bytes());
        if let Ok(document) = Document::parse(JsonFile::Checksums, text.trim_start_matches(BOM)) {
            check_integers(cx, &document, Vec::from_iter(document.root().get("version")), Severity::Violation);
            document.locate(cx.findings);
        }
    }
}

fn check_bom(cx: &Context<'_>, json: JsonFile, bytes: &[u8]) {
    if bytes.starts_with(BOM.as_bytes()) {
        fault!(
            cx,
            "byte-order-mark",
            Place::File(json.path()),
            "the worker cannot read JSON that starts with a byte-order mark"
        )
        .when(When::Activation)
        .help("save the file as UTF-8 without a BOM");
    }
}

fn check_manifest(cx: &Context<'_>, deployment: &Deployment<'_>, document: &Document<'_>) {
    let (manifest, root) = (deployment.manifest, document.root());
    if root.depth() > MAX_WORKER_JSON_DEPTH {
        let place = Place::File(JsonFile::Manifest.path());
        fault!(
            cx,
            "nested-too-deep",
            place,
            "the worker reads arrays and objects at most {MAX_WORKER_JSON_DEPTH} deep"
        )
        .when(When::Activation);
    }
    let limits = &manifest.limits;
    let limits = [&limits.cpu_ms, &limits.wall_ms, &limits.memory_mb, &limits.concurrency].into_iter().flatten();
    let typed = limits.map(|limit| limit.at).chain([manifest.version.at]).filter_map(|mark| document.node(mark));
    check_integers(cx, document, typed.collect(), Severity::Violation);
    // That the worker decodes these the same way is likely, and not confirmed.
    let mut numbers = Vec::new();
    root.get("security")
        .filter(|_| cx.facts.fits_schema)
        .into_iter()
        .for_each(|security| collect_numbers(security, &mut numbers));
    check_integers(cx, document, numbers, Severity::Warning);
}

fn collect_numbers<'d>(node: Node<'d>, numbers: &mut Vec<Node<'d>>) {
    if let Value::Number(_) = node.value() {
        numbers.push(node);
    }
    let children = node.items().chain(node.members().filter_map(|member| member.value));
    children.for_each(|child| collect_numbers(child, numbers));
}

fn check_integers(cx: &Context<'_>, document: &Document<'_>, mut numbers: Vec<Node<'_>>, severity: Severity) {
    numbers.sort_by_key(|number| number.mark().rank());
    let marks: Vec<_> = numbers.iter().map(|number| number.mark()).collect();
    for (number, location) in numbers.iter().zip(document.locations(&marks)) {
        let (Value::Number(value), Some(written)) = (number.value(), document.text().get(location.range)) else {
            continue;
        };
        if !written.bytes().all(|byte| byte.is_ascii_digit()) {
            let reason = format_args!("the worker reads an integer here, and {written} is not written as one");
            let finding = cx.record(severity, id!("not-plain-integer"), number.mark().into(), reason);
            let finding = finding.help(&format!("write {}", value as u64));
            if severity == Severity::Violation {
                finding.when(When::Activation);
            }
        }
    }
}
