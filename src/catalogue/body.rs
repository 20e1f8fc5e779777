//! The JSON and JSON-RPC bodies. Structs fix the order of their keys.

use serde::Serialize;

use super::{Detail, ErrorCode, JsonRpcId};
use crate::base::to_json;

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
    #[serde(skip_serializing_if = "<[Detail]>::is_empty")]
    details: &'a [Detail],
}

pub(super) fn json(code: ErrorCode, message: &str, request_id: &str, details: &[Detail]) -> String {
    to_json(&Body { error: Error { code, request_id, message, details } })
}

pub(super) fn json_rpc(
    code: ErrorCode,
    message: &str,
    request_id: &str,
    id: Option<&JsonRpcId>,
    details: &[Detail],
) -> String {
    let error = RpcError { code: JSON_RPC_SERVER_ERROR, message, data: RpcData { code, request_id, details } };
    to_json(&RpcBody { jsonrpc: "2.0", id, error })
}
