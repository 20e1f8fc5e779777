//! What a caller's values may add to a response.

/// Entries of `details` in one response. It is the contract's. The rest are left out.
pub const MAX_DETAILS: usize = 50;
/// Characters of the name on the suspension page, as in the route table. It is the contract's. The rest are cut.
pub const MAX_DISPLAY_NAME_CHARS: usize = 128;
/// Characters of a request id. Even when all are percent-encoded, the header stays under the 4 KiB that proxies allow.
pub const MAX_REQUEST_ID_CHARS: usize = 256;
