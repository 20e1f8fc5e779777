use serde_json::{Value, json};

use super::{BROWSER, HTML, JSON, options, shown};
use crate::Rule;
use crate::base::Draft;
use crate::catalogue::ErrorCode::{self, *};
use crate::catalogue::{Detail, HttpResponse, ResponseOptions, error_response, not_found_response, rejection_response};

fn respond(code: ErrorCode, given: Value) -> HttpResponse {
    error_response(code, &options(given)).unwrap()
}

fn refusal(code: ErrorCode, given: Value) -> String {
    error_response(code, &options(given)).unwrap_err().to_string()
}

fn body(response: &HttpResponse) -> Value {
    serde_json::from_str(&response.body).unwrap()
}

fn three_headers(content_type: &str) -> Vec<(&'static str, String)> {
    vec![
        ("content-type", content_type.into()),
        ("cache-control", "no-store".into()),
        ("x-renox-request-id", "r1".into()),
    ]
}

/// Each code that is answered with this header, and the header's value.
fn header_of_each(name: &str, given: Value) -> Vec<(ErrorCode, String)> {
    let with_header = |&code| Some((code, respond(code, given.clone()).header(name)?.to_owned()));
    ErrorCode::ALL.iter().filter_map(with_header).collect()
}

#[test]
fn json_has_the_code_the_id_the_message_and_three_headers() {
    let body = r#"{"error":{"code":"RENOX_CPU_LIMIT","request_id":"r1","message":"The request used more CPU time than its limit."}}"#;
    assert_eq!(
        respond(CpuLimit, json!({})),
        HttpResponse { status: 503, headers: three_headers(JSON), body: body.into() }
    );
}

#[test]
fn a_code_without_a_status_is_answered_as_internal_in_every_form() {
    for kind in ["function", "page", "mcp"] {
        let given = json!({ "routeKind": kind, "details": [{ "reason": "secret" }] });
        let internal = respond(Internal, given.clone());
        let disguised = ErrorCode::ALL.iter().filter(|code| code.info().status.is_none());
        assert_eq!(disguised.filter(|code| respond(**code, given.clone()) == internal).count(), 33);
    }
}

#[test]
fn retry_after_is_sent_only_where_the_row_says_and_chosen_only_where_it_is_open() {
    for (given, open) in
        [(json!({}), "60"), (json!({ "retryAfter": 0 }), "0"), (json!({ "retryAfter": 7, "routeKind": "page" }), "7")]
    {
        let expected = [
            (Busy, "1"),
            (RealtimeLimit, "5"),
            (TenantSuspended, "3600"),
            (Unavailable, "5"),
            (DbUnavailable, "30"),
            (ImageRate, open),
            (RateLimited, open),
            (BackupUnavailable, "30"),
            (TenantMoving, "30"),
        ];
        assert_eq!(header_of_each("Retry-After", given), expected.map(|(code, value)| (code, value.to_owned())));
    }
}

#[test]
fn only_unauthenticated_has_a_challenge() {
    assert_eq!(header_of_each("www-authenticate", json!({})), [(Unauthenticated, "Bearer".into())]);
    let challenge = r#"Bearer realm="renox", error="invalid_token""#;
    assert_eq!(
        header_of_each("www-authenticate", json!({ "wwwAuthenticate": challenge })),
        [(Unauthenticated, challenge.into())]
    );
}

#[test]
fn a_challenge_that_is_no_header_value_is_refused() {
    for challenge in ["", "  ", "Bearer\r\nx: y", "Bearer\n", "Bearer é", "Bearer\u{7f}"] {
        assert_eq!(
            refusal(Unauthenticated, json!({ "wwwAuthenticate": challenge })),
            "wwwAuthenticate must be one line of printable ASCII, and not blank"
        );
    }
}

#[test]
fn the_status_must_be_one_of_the_row() {
    assert_eq!(
        [json!(null), json!(400), json!(422)].map(|status| respond(Validation, json!({ "status": status })).status),
        [400, 400, 422]
    );
    assert_eq!(
        refusal(Validation, json!({ "status": 200 })),
        "status must be 400 or 422 for RENOX_VALIDATION, not 200"
    );
    assert_eq!(refusal(Oom, json!({ "status": 422 })), "status must be 503 for RENOX_OOM, not 422");
    assert_eq!(refusal(DbAuth, json!({ "status": 403 })), "status must be 500 for RENOX_INTERNAL, not 403");
}

#[test]
fn a_request_id_is_required() {
    let error = error_response(Oom, &ResponseOptions::default()).unwrap_err();
    assert_eq!(error.to_string(), "requestId is required and cannot be empty");
    assert_eq!(not_found_response("", Some(BROWSER)), Err(error.clone()));
    assert_eq!(rejection_response(DeployRejected, &[], ""), Err(error));
}

#[test]
fn a_request_id_is_made_safe_alike_in_header_and_body() {
    let long = "é".repeat(1000);
    for (given, sent) in [
        ("a\r\nx: y", "a%0D%0Ax:%20y"),
        (" \0\u{7f}", "%20%00%7F"),
        (r#""\%41"#, r#""\%41"#),
        (&long, &"%C3%A9".repeat(256)),
    ] {
        let response = respond(Oom, json!({ "requestId": given }));
        assert_eq!(response.header("x-renox-request-id"), Some(sent));
        assert_eq!(body(&response)["error"]["request_id"], sent);
    }
}

#[test]
fn accept_decides_only_when_the_route_kind_is_not_known() {
    for (kind, accept, content_type) in [
        (None, None, JSON),
        (None, Some("*/*"), JSON),
        (None, Some(BROWSER), HTML),
        (Some("function"), Some(BROWSER), JSON),
        (Some("mcp"), Some(BROWSER), JSON),
        (Some("page"), Some("application/json"), HTML),
        (Some("page"), None, HTML),
    ] {
        let response = respond(BodyTooLarge, json!({ "routeKind": kind, "accept": accept }));
        assert_eq!((response.status, response.headers), (413, three_headers(content_type)), "{kind:?} {accept:?}");
    }
}

#[test]
fn the_default_page_has_the_status_the_message_and_the_escaped_id_only() {
    let response = respond(Deadline, json!({ "routeKind": "page", "requestId": "<b>&\"'", "displayName": "Shop" }));
    assert_eq!(
        shown(&response.body),
        [
            "<p>Error 504</p>",
            "<h1>The request took too long.</h1>",
            r#"<p class="id">Request id <code>&lt;b&gt;&amp;&quot;&#39;</code></p>"#
        ]
    );
}

#[test]
fn the_suspension_page_adds_the_name_as_text() {
    let page = |name: Option<&str>| respond(TenantSuspended, json!({ "accept": BROWSER, "displayName": name })).body;
    let nameless = page(None);
    assert_eq!(page(Some(" ")), nameless);
    for (name, text) in [
        ("</bdi><script>x</script>", "&lt;/bdi&gt;&lt;script&gt;x&lt;/script&gt;"),
        ("متجر & Co\n\0{{x}}", "متجر &amp; Co  {{x}}"),
        (&"é".repeat(128), &"é".repeat(128)),
        (&"é".repeat(129), &format!("{}…", "é".repeat(128))),
    ] {
        let line = format!("<main>\n<p class=\"name\"><bdi>{text}</bdi></p>");
        assert_eq!(page(Some(name)), nameless.replace("<main>", &line));
    }
}

#[test]
fn the_suspension_json_has_no_name() {
    assert_eq!(
        body(&respond(TenantSuspended, json!({ "displayName": "Shop" }))),
        json!({ "error": { "code": "RENOX_TENANT_SUSPENDED", "request_id": "r1", "message": "This service is temporarily unavailable." } })
    );
}

#[test]
fn tool_codes_are_always_json_rpc() {
    let body = r#"{"jsonrpc":"2.0","id":null,"error":{"code":-32000,"message":"The tool input is not valid.","data":{"code":"RENOX_TOOL_INPUT","request_id":"r1"}}}"#;
    let expected = HttpResponse { status: 400, headers: three_headers(JSON), body: body.into() };
    for given in
        [json!({}), json!({ "accept": BROWSER }), json!({ "routeKind": "page" }), json!({ "routeKind": "function" })]
    {
        assert_eq!(respond(ToolInput, given), expected);
    }
}

#[test]
fn a_denied_tool_call_is_json_rpc_with_the_callers_id() {
    let error = json!({
        "code": -32000,
        "message": "You do not have permission to do this.",
        "data": { "code": "RENOX_FORBIDDEN", "request_id": "r1" },
    });
    for id in [json!(0), json!(-7), json!(1.5), json!("7"), json!("a\"\n")] {
        let response = respond(Forbidden, json!({ "jsonRpcId": id }));
        assert_eq!((response.status, body(&response)), (403, json!({ "jsonrpc": "2.0", "id": id, "error": error })));
    }
    assert_eq!(
        body(&respond(Forbidden, json!({ "routeKind": "mcp" }))),
        json!({ "jsonrpc": "2.0", "id": null, "error": error })
    );
}

#[test]
fn only_a_tools_input_carries_details_on_a_tenants_route() {
    let details = json!([{ "field": "name", "reason": "is taken" }]);
    let carriers = |kind: Option<&str>| -> Vec<ErrorCode> {
        let given = json!({ "details": details, "routeKind": kind });
        ErrorCode::ALL.iter().copied().filter(|code| respond(*code, given.clone()).body.contains("is taken")).collect()
    };
    assert_eq!(
        carriers(None),
        [
            ToolInput,
            DeployRejected,
            ActivationFailed,
            PolicyInvalid,
            Validation,
            Unauthenticated,
            TokenScope,
            NotFound,
            Conflict,
            RateLimited,
            BackupUnavailable,
            RestorePointUnknown,
            ImportRejected,
            TenantMoving,
            SetupFailed
        ]
    );
    assert_eq!(["function", "page", "mcp"].map(|kind| carriers(Some(kind))), [[ToolInput]; 3]);
    assert_eq!(body(&respond(ToolInput, json!({ "details": details })))["error"]["data"]["details"], details);
    assert_eq!(body(&respond(Conflict, json!({ "details": details })))["error"]["details"], details);
}

#[test]
fn options_of_the_wrong_name_or_type_are_not_read() {
    let error = |given| serde_json::from_value::<ResponseOptions>(given).unwrap_err().to_string();
    assert!(error(json!({ "request_id": "r1" })).starts_with("unknown field `request_id`"));
    assert_eq!(
        error(json!({ "jsonRpcId": true })),
        "invalid type: boolean `true`, expected a string or a finite number as jsonRpcId"
    );
}

#[test]
fn a_rejection_lists_the_rule_place_and_reason_of_each_finding() {
    let drafts = [
        Draft::new(Rule::V8, id!("route-conflict"), "two routes")
            .with_path("manifest.json")
            .with_field("routes[1]")
            .with_help("drop one"),
        Draft::new(Rule::V2, id!("hash-mismatch"), "another hash"),
    ];
    let findings: Vec<_> = crate::Report::refusal(drafts).violations.into_iter().rev().collect();
    let details: Vec<Detail> = findings.iter().map(Detail::from).collect();
    assert_eq!(serde_json::from_value::<Vec<Detail>>(json!(findings)).unwrap(), details);

    let body = concat!(
        r#"{"error":{"code":"RENOX_DEPLOY_REJECTED","request_id":"r1","message":"The artifact failed validation.","details":["#,
        r#"{"rule":"V8","path":"manifest.json","field":"routes[1]","reason":"two routes"},"#,
        r#"{"rule":"V2","reason":"another hash"}]}}"#
    );
    assert_eq!(
        rejection_response(DeployRejected, &details, "r1"),
        Ok(HttpResponse { status: 422, headers: three_headers(JSON), body: body.into() })
    );
}

#[test]
fn details_stop_at_the_first_fifty() {
    let details: Vec<Detail> = (0..51).map(|n| Detail { reason: n.to_string(), ..Detail::default() }).collect();
    for response in
        [rejection_response(PolicyInvalid, &details, "r1").unwrap(), respond(Validation, json!({ "details": details }))]
    {
        assert_eq!(body(&response)["error"]["details"], json!(details[..50]));
    }
}

#[test]
fn an_oversized_upload_has_no_details() {
    let response = rejection_response(BodyTooLarge, &[Detail::default()], "r1").unwrap();
    let error =
        json!({ "code": "RENOX_BODY_TOO_LARGE", "request_id": "r1", "message": "The request body is too large." });
    assert_eq!((response.status, body(&response)), (413, json!({ "error": error })));
}

#[test]
fn other_codes_are_no_rejection() {
    assert_eq!(
        rejection_response(Oom, &[], "r1").unwrap_err().to_string(),
        "code must be RENOX_DEPLOY_REJECTED, RENOX_POLICY_INVALID or RENOX_BODY_TOO_LARGE, not RENOX_OOM"
    );
}

#[test]
fn the_default_404_follows_accept() {
    let page = not_found_response("r1", Some(BROWSER)).unwrap();
    assert_eq!(
        shown(&page.body),
        ["<p>Error 404</p>", "<h1>Page not found.</h1>", r#"<p class="id">Request id <code>r1</code></p>"#]
    );
    assert_eq!((page.status, page.headers), (404, three_headers(HTML)));

    let body = r#"{"error":{"code":"RENOX_NOT_FOUND","request_id":"r1","message":"Not found."}}"#;
    assert_eq!(
        not_found_response("r1", None),
        Ok(HttpResponse { status: 404, headers: three_headers(JSON), body: body.into() })
    );
}
