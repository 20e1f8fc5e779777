use serde_json::{from_value, json};

use super::{BROWSER, options};
use crate::catalogue::ErrorCode::{self, *};
use crate::catalogue::{AppTemplates, Failure, error_page, error_response, not_found_response};

const BOTH: AppTemplates = AppTemplates { has_error_template: true, has_not_found_template: true, has_templates: true };
const ERROR_ONLY: AppTemplates = AppTemplates { has_not_found_template: false, ..BOTH };
const NOT_FOUND_ONLY: AppTemplates = AppTemplates { has_error_template: false, ..BOTH };
const NEITHER: AppTemplates = AppTemplates { has_error_template: false, ..ERROR_ONLY };
const NO_TEMPLATES: AppTemplates = AppTemplates { has_templates: false, ..NEITHER };

fn no_route(method: &str, accept: Option<&str>) -> Failure {
    Failure::NoRoute { method: method.into(), accept: accept.map(String::from) }
}

fn choices(failure: &Failure) -> [Option<&'static str>; 5] {
    [BOTH, ERROR_ONLY, NOT_FOUND_ONLY, NEITHER, NO_TEMPLATES]
        .map(|app| error_page(app, failure, "r1").unwrap().template)
}

#[test]
fn a_failed_page_gets_the_error_template() {
    assert_eq!(choices(&Failure::Error(Csrf)), [Some("pages/_error"), Some("pages/_error"), None, None, None]);
}

#[test]
fn the_gateways_errors_tool_errors_and_collateral_requests_get_no_template() {
    let without = ErrorCode::ALL.iter().copied().filter(|code| choices(&Failure::Error(*code)) == [None; 5]);
    assert_eq!(
        without.collect::<Vec<_>>(),
        [BodyTooLarge, HostMismatch, TenantSuspended, Unavailable, ToolInput, ToolScope, ToolConfirm, ToolCall]
    );
    assert_eq!(choices(&Failure::Collateral(Oom)), [None; 5]);
}

#[test]
fn an_unmatched_page_request_gets_the_404_template_then_the_error_template() {
    for method in ["GET", "HEAD"] {
        let expected = [Some("pages/_404"), Some("pages/_error"), Some("pages/_404"), None, None];
        assert_eq!(choices(&no_route(method, Some(BROWSER))), expected);
    }
}

#[test]
fn other_unmatched_requests_get_the_default_404() {
    for (method, accept) in [("POST", Some(BROWSER)), ("GET", Some("*/*")), ("GET", None)] {
        let page = error_page(BOTH, &no_route(method, accept), "r1").unwrap();
        assert_eq!((page.template, page.fallback), (None, not_found_response("r1", accept).unwrap()));
    }
}

#[test]
fn a_template_gets_four_variables_a_fixed_budget_and_the_original_error_to_fall_back_on() {
    assert_eq!(
        json!(error_page(BOTH, &Failure::Error(Busy), "r1").unwrap()),
        json!({
            "template": "pages/_error",
            "variables": { "status": 503, "code": "RENOX_BUSY", "request_id": "r1", "message": "The service is busy. Try again shortly." },
            "budget": { "fuel": 10_000, "outputBytes": 65_536, "depth": 4, "timeMs": 10 },
            "fallback": error_response(Busy, &options(json!({ "routeKind": "page" }))).unwrap(),
        })
    );
}

#[test]
fn the_404_variables_have_a_null_code_and_the_id_of_the_header() {
    let page = error_page(ERROR_ONLY, &no_route("GET", Some(BROWSER)), "r\n1").unwrap();
    assert_eq!(
        json!(page.variables),
        json!({ "status": 404, "code": null, "request_id": "r%0A1", "message": "Page not found." })
    );
    assert_eq!(page.fallback.header("x-renox-request-id"), Some("r%0A1"));
}

#[test]
fn a_template_never_learns_a_thrown_code() {
    assert_eq!(error_page(BOTH, &Failure::Error(DbAuth), "r1"), error_page(BOTH, &Failure::Error(Internal), "r1"));
}

#[test]
fn the_templates_are_told_by_their_ids() {
    assert_eq!(AppTemplates::from_ids(["pages/_error", "pages/index"]), ERROR_ONLY);
    assert_eq!(AppTemplates::from_ids(["pages/_404", "pages/_error"]), BOTH);
    assert_eq!(AppTemplates::from_ids([]), AppTemplates::default());
}

#[test]
fn a_failure_is_read_from_camel_case() {
    let failures = json!([{ "error": "RENOX_OOM" }, { "collateral": "RENOX_OOM" }, { "noRoute": { "method": "GET" } }]);
    assert_eq!(
        from_value::<Vec<Failure>>(failures).unwrap(),
        [Failure::Error(Oom), Failure::Collateral(Oom), no_route("GET", None)]
    );
}
