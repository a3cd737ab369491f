//! The web page.

use super::reply::*;
use hyper::StatusCode;
use tauler_protocol::ErrorCode;

pub(super) fn serve(_request: &Request) -> Response {
    error(
        StatusCode::NOT_FOUND,
        ErrorCode::BadRequest,
        "there is nothing at this path; see /api/rooms, or the WebSocket at /ws",
    )
}
