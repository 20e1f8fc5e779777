//! The translation catalogs, which the worker loads with the templates.

use renox_artifact::When;
use renox_artifact::internal::json::{Document, Node, Value};
use renox_artifact::internal::text::{Grouped, Quoted};
use renox_artifact::internal::{File, JsonFile, Place};

use super::messages::Keys;
use crate::analysis::Deployment;
use crate::formats::locale::is_locale;
use crate::rules::Context;
use crate::rules::shared::repeats::Repeats;
use crate::worker::{MAX_CATALOG_BYTES, MAX_WORKER_JSON_DEPTH};

pub(super) fn check<'c>(cx: &Context<'c>, deployment: &Deployment<'_>, repeats: &mut Repeats<'c>) {
    let (mut keys, mut are_all_read) = (Keys::of(deployment.templates()), true);
    let catalogs = deployment.tree.files_in("code/").filter_map(|(name, file)| Some((locale_of(name)?, file)));
    for (locale, file) in catalogs {
        if deployment.refused.refuses_file(&file.path) {
            are_all_read = false;
            continue;
        }
        if let Some(reason) = cx.facts.why_code_is_unread() {
            return cx.skip(&format!("the translation catalogs are not read: {reason}"));
        }
        if !is_locale(locale) {
            fault!(
                cx,
                "catalog-name",
                Place::File(&file.path),
                "the catalog's name {} is not a locale",
                Quoted(locale)
            )
            .when(When::Activation)
            .help_with(|| respelt(locale).map(|locale| format!("name it {locale}.json")))
            .help("the worker loads each .json file here as a catalog, named as in en.json or ar-AE.json");
        }
        are_all_read &= read(cx, deployment, file, &mut keys);
    }
    if are_all_read {
        keys.report_missing(cx, deployment.templates(), repeats);
    }
}

/// `name` is a path inside `code/`.
fn locale_of(name: &str) -> Option<&str> {
    let inside = name.strip_prefix("modules/").and_then(|rest| rest.split_once('/')).map_or(name, |(_, inside)| inside);
    inside.strip_prefix("i18n/")?.strip_suffix(".json").filter(|locale| !locale.contains('/'))
}

fn respelt(name: &str) -> Option<String> {
    let mut locale = name.replace('_', "-");
    let language = locale.find('-').unwrap_or(locale.len());
    locale.get_mut(..language)?.make_ascii_lowercase();
    is_locale(&locale).then_some(locale)
}

/// Checks a catalog and adds it to `keys`. Returns whether it could be read.
fn read(cx: &Context<'_>, deployment: &Deployment<'_>, file: &File, keys: &mut Keys<'_>) -> bool {
    let path = file.path.as_str();
    let refuse = |place: Place<'_>, why: &str| {
        fault!(cx, "catalog-invalid", place, "the worker cannot load the catalog: {why}").when(When::Activation)
    };
    if file.size > MAX_CATALOG_BYTES {
        let (size, max) = (Grouped(file.size), Grouped(MAX_CATALOG_BYTES));
        refuse(Place::File(path), &format!("it is {size} bytes, and at most {max} are read"));
        return false;
    }
    let Some(bytes) = cx.read(deployment.tree, file) else { return false };
    let Some(text) = str::from_utf8(&bytes).ok().filter(|text| !text.starts_with('\u{FEFF}')) else {
        refuse(Place::File(path), "it has a byte-order mark, or is not UTF-8").help("save it as UTF-8 without a BOM");
        return false;
    };
    let document = match Document::parse(JsonFile::Catalog, text) {
        Ok(document) => document,
        Err(error) => {
            let place = Place::Source { path, range: error.offset..error.offset };
            refuse(place, &error.reason)
                .help_with(|| error.help.filter(|it| !it.contains("$comment")).map(str::to_owned));
            return false;
        }
    };
    let root = document.root();
    if !matches!(root.value(), Value::Object(_)) {
        refuse(Place::File(path), "it is not an object of messages");
    } else if root.depth() > MAX_WORKER_JSON_DEPTH {
        refuse(Place::File(path), &format!("it is nested more than {MAX_WORKER_JSON_DEPTH} deep"));
    } else if let Some(value) = root.members().filter(|it| it.name != "_meta").find_map(|it| stray_value(it.value?)) {
        for location in document.locations(&[value.mark()]) {
            let why = format!("{} is neither a string nor an object of messages", Quoted(&location.field));
            refuse(Place::Source { path, range: location.range }, &why);
        }
    } else {
        keys.add_catalog(root);
        return true;
    }
    false
}

fn stray_value(node: Node<'_>) -> Option<Node<'_>> {
    match node.value() {
        Value::Text(_) => None,
        Value::Object(_) => node.members().find_map(|member| stray_value(member.value?)),
        _ => Some(node),
    }
}
