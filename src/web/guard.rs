//! What every request must pass, and what every response is given.

use std::net::IpAddr;
use std::sync::Arc;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::{HeaderName, HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::access::{Access, Caller, Role};
use super::{Site, api, pages};
use crate::api::{ApiError, Code};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
                      img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; \
                      frame-ancestors 'none'";

const ALWAYS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // With no-referrer, browsers would hide the Origin of this site's own forms.
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "private, no-cache"),
];

const PREFLIGHT: [(HeaderName, &str); 3] = [
    (header::ACCESS_CONTROL_ALLOW_METHODS, "GET, POST"),
    (header::ACCESS_CONTROL_ALLOW_HEADERS, "authorization, content-type"),
    (header::ACCESS_CONTROL_MAX_AGE, "7200"),
];

pub(super) async fn guard(
    State(site): State<Arc<Site>>,
    Extension(peer): Extension<IpAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let is_api = request.uri().path().starts_with("/api/");
    let is_invited = is_api && site.access.is_invited(request.headers());
    let origin = request.headers().get(header::ORIGIN).filter(|_| is_invited).cloned();
    let mut response = match admit(&site, &request, peer, is_invited) {
        Ok(_) if is_invited && request.method() == Method::OPTIONS => {
            (StatusCode::NO_CONTENT, PREFLIGHT).into_response()
        }
        Ok(caller) => {
            request.extensions_mut().insert(caller);
            next.run(request).await
        }
        Err(refusal) => refusal.into_response(),
    };
    if let Some(refusal) = response.extensions_mut().remove::<ApiError>() {
        let worded =
            if is_api { api::json(refusal.reply(None).json) } else { pages::refusal(&refusal) };
        let (head, body) = worded.into_parts();
        response.headers_mut().remove(header::CONTENT_LENGTH);
        response.headers_mut().extend(head.headers);
        *response.body_mut() = body;
    }
    let advice = match response.status() {
        StatusCode::TOO_MANY_REQUESTS => Some((header::RETRY_AFTER, "5")),
        StatusCode::UNAUTHORIZED => Some((header::WWW_AUTHENTICATE, "Bearer")),
        _ => None,
    };
    let headers = response.headers_mut();
    for (name, value) in ALWAYS.into_iter().chain(advice).chain([(header::VARY, "origin")]) {
        headers.entry(name).or_insert(HeaderValue::from_static(value));
    }
    headers.extend(origin.map(|origin| (header::ACCESS_CONTROL_ALLOW_ORIGIN, origin)));
    response
}

fn admit(
    site: &Site,
    request: &Request,
    peer: IpAddr,
    is_invited: bool,
) -> Result<Caller, ApiError> {
    let headers = request.headers();
    let (address, role) = (site.access.address(headers, peer), site.role(headers));
    if role != Ok(Role::Owner) {
        site.rates.admit(address, 1)?;
    } else if headers.contains_key(header::AUTHORIZATION) {
        // The right token costs nothing, but past the limit it must look like any wrong guess.
        site.rates.admit(address, 0)?;
    }
    site.access.check_host(headers)?;
    if !matches!(*request.method(), Method::GET | Method::HEAD) && !is_invited {
        Access::check_origin(headers)?;
    }
    Ok(site.access.caller(headers, role?, address))
}

pub(super) fn status(code: Code) -> StatusCode {
    match code {
        Code::BadJson | Code::BadRequest => StatusCode::BAD_REQUEST,
        Code::Unauthorized => StatusCode::UNAUTHORIZED,
        Code::Forbidden => StatusCode::FORBIDDEN,
        Code::NotFound | Code::UnknownOp | Code::UnknownThing => StatusCode::NOT_FOUND,
        Code::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
        Code::TooSlow => StatusCode::REQUEST_TIMEOUT,
        Code::GameConflict => StatusCode::CONFLICT,
        Code::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        Code::QueueFull | Code::RateLimited => StatusCode::TOO_MANY_REQUESTS,
        Code::StoreFailed | Code::Internal => StatusCode::INTERNAL_SERVER_ERROR,
    }
}

/// The guard words a refusal on its way out: as JSON for the API, and otherwise as a page.
impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        (status(self.code), Extension(self)).into_response()
    }
}
