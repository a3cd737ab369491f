//! Reading the parts of a request, and building responses.

use bytes::Bytes;
use http_body_util::Full;
use hyper::StatusCode;
use hyper::header::{self, AsHeaderName, HeaderName, HeaderValue};
use serde::Serialize;
use tauler_protocol::{ErrorCode, Message, Refusal};

pub(super) type Request = hyper::Request<hyper::body::Incoming>;
pub(super) type Response = hyper::Response<Full<Bytes>>;

pub(super) const PLAIN_TEXT: &str = "text/plain; charset=utf-8";

pub(super) fn header_of(request: &Request, name: impl AsHeaderName) -> Option<&str> {
    request.headers().get(name)?.to_str().ok()
}

pub(super) fn query(request: &Request) -> form_urlencoded::Parse<'_> {
    form_urlencoded::parse(request.uri().query().unwrap_or_default().as_bytes())
}

pub(super) fn parameter(request: &Request, name: &str) -> Option<String> {
    query(request).find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
}

pub(super) fn with_header(mut response: Response, name: HeaderName, value: &str) -> Response {
    if let Ok(value) = HeaderValue::from_str(value) {
        response.headers_mut().insert(name, value);
    }
    response
}

pub(super) fn respond(status: StatusCode, content_type: &str, body: impl Into<Bytes>) -> Response {
    let mut response = Response::new(Full::new(body.into()));
    *response.status_mut() = status;
    let response = with_header(response, header::CONTENT_TYPE, content_type);
    let response = with_header(response, header::CACHE_CONTROL, "no-cache");
    with_header(response, header::X_CONTENT_TYPE_OPTIONS, "nosniff")
}

pub(super) fn json(status: StatusCode, body: &impl Serialize) -> Response {
    respond(status, "application/json", serde_json::to_vec(body).expect("a message is plain data"))
}

pub(super) fn error(status: StatusCode, code: ErrorCode, message: impl Into<String>) -> Response {
    json(status, &Message::Error(Refusal::new(code, message)))
}

pub(super) fn refuse(Refusal { code, message }: Refusal) -> Response {
    let status = match code {
        ErrorCode::NoSuchRoom => StatusCode::NOT_FOUND,
        ErrorCode::NotAllowed => StatusCode::FORBIDDEN,
        ErrorCode::RateLimited => StatusCode::TOO_MANY_REQUESTS,
        ErrorCode::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        _ => StatusCode::BAD_REQUEST,
    };
    error(status, code, message)
}
