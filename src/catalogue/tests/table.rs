use serde_json::{from_value, json, to_value};

use crate::catalogue::ErrorCode::{self, *};
use crate::catalogue::{ErrorInfo, Group, Logging};

fn codes_where(test: impl Fn(&ErrorInfo) -> bool) -> Vec<ErrorCode> {
    ErrorCode::ALL.iter().copied().filter(|code| test(code.info())).collect()
}

#[test]
fn there_are_70_codes_in_six_groups() {
    let groups = [Group::Request, Group::Thrown, Group::Mcp, Group::ClientEvents, Group::Deploy, Group::ControlApi];
    assert_eq!(groups.map(|group| codes_where(|info| info.group == group).len()), [15, 34, 4, 1, 5, 11]);
    assert_eq!(ErrorCode::ALL.len(), 70);
}

#[test]
fn a_code_is_named_after_its_variant_and_found_by_that_name() {
    for &code in ErrorCode::ALL {
        let words = format!("{code:?}").chars().fold(String::from("RENOX"), |name, c| {
            format!("{name}{}{}", if c.is_uppercase() { "_" } else { "" }, c.to_ascii_uppercase())
        });
        assert_eq!(code.to_string(), words);
        assert_eq!(ErrorCode::from_name(&words), Some(code));
        assert_eq!(to_value(code).unwrap(), json!(words));
        assert_eq!(from_value::<ErrorCode>(json!(words)).unwrap(), code);
    }
}

#[test]
fn other_names_are_unknown() {
    assert_eq!(["", "OOM", "renox_oom", "RENOX_OOM "].map(ErrorCode::from_name), [None; 4]);
    assert_eq!(from_value::<ErrorCode>(json!("a\nb")).unwrap_err().to_string(), r#""a\nb" is not an error code"#);
}

#[test]
fn a_row_serialises_with_null_for_what_it_lacks() {
    assert_eq!(
        to_value(DbAuth.info()).unwrap(),
        json!({
            "code": "RENOX_DB_AUTH", "phase": "F1", "group": "thrown", "status": null, "alternativeStatus": null,
            "retryAfter": null, "callerGivesRetryAfter": false, "callerGivesWwwAuthenticate": false, "message": null,
            "logging": "always", "logged": ["table", "action", "module"],
            "cause": DbAuth.info().cause, "guidance": DbAuth.info().guidance,
        })
    );
}

#[test]
fn every_row_is_written_in_sentences() {
    let is_sentence = |text: &str| text.ends_with('.') && !text.contains('\n') && !text.contains("  ");
    let is_complete = |info: &ErrorInfo| [info.cause, info.guidance].into_iter().chain(info.message).all(is_sentence);
    assert_eq!(codes_where(|info| !is_complete(info)), []);
}

// Changing a status breaks clients, so each is stated a second time here.
#[test]
fn statuses_are_stable() {
    let expected: [(u16, &[ErrorCode]); 13] = [
        (400, &[ToolInput, Validation]),
        (401, &[WebhookSignature, Unauthenticated]),
        (403, &[Csrf, Forbidden, ToolScope, TokenScope]),
        (404, &[NotFound]),
        (409, &[ToolConfirm, Conflict, StorageConflict]),
        (413, &[BodyTooLarge]),
        (421, &[HostMismatch]),
        (422, &[DeployRejected, ActivationFailed, PolicyInvalid, RestorePointUnknown, ImportRejected]),
        (429, &[ImageRate, AiQuota, RateLimited]),
        (500, &[Internal, ModuleEval, RenderLimit]),
        (502, &[SetupFailed]),
        (
            503,
            &[
                CpuLimit,
                Oom,
                Busy,
                RealtimeLimit,
                TenantSuspended,
                Unavailable,
                DbUnavailable,
                AiUnavailable,
                BackupUnavailable,
                TenantMoving,
            ],
        ),
        (504, &[Deadline]),
    ];
    for (status, codes) in expected {
        assert_eq!(codes_where(|info| info.status == Some(status)), codes, "{status}");
    }
    assert_eq!(codes_where(|info| info.status.is_none()).len(), 33);
}

#[test]
fn security_refusals_are_logged_even_when_caught() {
    let thrown_only = |info: &ErrorInfo| info.group == Group::Thrown && info.status.is_none();
    assert_eq!(
        codes_where(|info| thrown_only(info) && info.logging != Logging::Uncaught),
        [FetchBlocked, DbAuth, DbScope, ModuleUndeclared]
    );
}

#[test]
fn requests_that_reach_no_tenant_stay_out_of_tenant_logs() {
    assert_eq!(codes_where(|info| info.logging == Logging::Operator), [HostMismatch, TenantSuspended]);
    let tenant_log = |info: &ErrorInfo| matches!(info.logging, Logging::Always | Logging::Uncaught | Logging::Summary);
    assert_eq!(codes_where(|info| info.group == Group::ControlApi && tenant_log(info)), [TenantMoving]);
}
