mod accept;
mod response;
mod table;
mod template;

use super::ResponseOptions;

const BROWSER: &str = "text/html,application/xhtml+xml,application/xml;q=0.9,image/avif,*/*;q=0.8";
const JSON: &str = "application/json; charset=utf-8";
const HTML: &str = "text/html; charset=utf-8";

/// Options as JavaScript gives them, with the request id `r1` unless they have one.
fn options(mut given: serde_json::Value) -> ResponseOptions {
    given.as_object_mut().unwrap().entry("requestId").or_insert("r1".into());
    serde_json::from_value(given).unwrap()
}

/// The lines of a page that a visitor sees.
fn shown(page: &str) -> Vec<&str> {
    page.lines().skip_while(|line| *line != "<main>").skip(1).take_while(|line| *line != "</main>").collect()
}
