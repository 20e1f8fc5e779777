//! The JSON and JSON-RPC bodies. Structs fix the order of their keys.

use serde::Serialize;

use super::{Detail, ErrorCode, JsonRpcId};

/// The code that JSON-RPC 2.0 leaves to servers for errors of their own.
const JSON_RPC_SERVER_ERROR: i32 = -32000;

#[derive(Serialize)]
struct Body<'a> {
    error: Error<'a>,
}

#[derive(Serialize)]
struct Error<'a> {
    code: ErrorCode,
    request_id: &'a str,
    message: &'a str,
    #[serde(skip_serializing_if = "<[Detail]>::is_empty")]
    details: &'a [Detail],
}

#[derive(Serialize)]
struct RpcBody<'a> {
    jsonrpc: &'a str,
    id: Option<&'a JsonRpcId>,
    error: RpcError<'a>,
}

#[derive(Serialize)]
struct RpcError<'a> {
    code: i32,
    message: &'a str,
    data: RpcData<'a>,
}

#[derive(Serialize)]
struct RpcData<'a> {
    code: ErrorCode,
    request_id: &'a str,
}

pub(super) fn json(code: ErrorCode, message: &str, request_id: &str, details: &[Detail]) -> String {
    to_text(&Body { error: Error { code, request_id, message, details } })
}

pub(super) fn json_rpc(code: ErrorCode, message: &str, request_id: &str, id: Option<&JsonRpcId>) -> String {
    let error = RpcError { code: JSON_RPC_SERVER_ERROR, message, data: RpcData { code, request_id } };
    to_text(&RpcBody { jsonrpc: "2.0", id, error })
}

fn to_text(body: &impl Serialize) -> String {
    // Writing to a string fails only for a map whose keys are not strings, and no body has a map.
    crate::base::to_json(body)
}
