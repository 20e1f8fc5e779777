//! The rules' documentation and the error catalogue.

use renox_artifact::catalogue::{self, AppTemplates, Detail, ErrorCode};
use renox_artifact::internal::text::Quoted;
use renox_artifact_wasm_host::{Answer, Failure, from_js, to_json};
use wasm_bindgen::prelude::*;

fn code(name: &str) -> Answer<ErrorCode> {
    ErrorCode::from_name(name)
        .ok_or_else(|| Failure::Misuse(format!("code {} is not in the error catalogue", Quoted(name))))
}

#[wasm_bindgen(js_name = errorCodes)]
pub fn error_codes() -> String {
    to_json(&ErrorCode::ALL)
}

#[wasm_bindgen(js_name = errorInfo)]
pub fn error_info(name: &str) -> Option<String> {
    ErrorCode::from_name(name).map(|code| to_json(code.info()))
}

#[wasm_bindgen(js_name = errorResponse)]
pub fn error_response(name: &str, options: JsValue) -> Answer {
    Ok(to_json(&catalogue::error_response(code(name)?, &from_js(options)?)?))
}

#[wasm_bindgen(js_name = notFoundResponse)]
pub fn not_found_response(request_id: &str, accept: Option<String>) -> Answer {
    Ok(to_json(&catalogue::not_found_response(request_id, accept.as_deref())?))
}

#[wasm_bindgen(js_name = rejectionResponse)]
pub fn rejection_response(name: &str, violations: JsValue, request_id: &str) -> Answer {
    Ok(to_json(&catalogue::rejection_response(code(name)?, &from_js::<Vec<Detail>>(violations)?, request_id)?))
}

#[wasm_bindgen(js_name = errorPage)]
pub fn error_page(template_ids: Vec<String>, failure: JsValue, request_id: &str) -> Answer {
    let templates = AppTemplates::from_ids(template_ids.iter().map(String::as_str));
    Ok(to_json(&catalogue::error_page(templates, &from_js(failure)?, request_id)?))
}
