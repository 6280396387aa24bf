//! What every request must pass, and what every response is given.

use std::net::IpAddr;
use std::sync::Arc;

use axum::Extension;
use axum::body::HttpBody;
use axum::extract::{Request, State};
use axum::http::{HeaderName, HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::access::{Access, Caller, Role};
use super::respond;
use super::server::Server;
use crate::api::Reply;
use crate::{Error, pages};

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
    State(server): State<Arc<Server>>,
    Extension(peer): Extension<IpAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let is_api = request.uri().path().starts_with("/api/");
    let is_invited = is_api && server.config.access.is_invited(request.headers());
    let origin = request.headers().get(header::ORIGIN).filter(|_| is_invited).cloned();
    let has_body = !request.body().is_end_stream();
    let mut response = match admit(&server, &request, peer, is_invited) {
        Ok(_) if is_invited && request.method() == Method::OPTIONS => {
            (StatusCode::NO_CONTENT, PREFLIGHT).into_response()
        }
        Ok(caller) => {
            request.extensions_mut().insert(caller);
            next.run(request).await
        }
        Err(refusal) => refusal.into_response(),
    };
    if let Some(refusal) = response.extensions_mut().remove::<Error>() {
        let site = server.site();
        let worded = match is_api {
            true => respond::reply(Reply::refusal(&refusal, None)),
            false => respond::page(&site, pages::refusal(site.words, &refusal)),
        };
        // A body that was left unread may end the connection, so the client is told that it ends.
        if has_body {
            response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
        }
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
    server: &Server,
    request: &Request,
    peer: IpAddr,
    is_invited: bool,
) -> Result<Caller, Error> {
    let headers = request.headers();
    let address = server.config.access.address(headers, peer);
    let role =
        server.config.access.bearer(headers).unwrap_or_else(|| Ok(server.cookies.role(headers)));
    if role != Ok(Role::Owner) {
        server.rates.admit(address, 1)?;
    } else if headers.contains_key(header::AUTHORIZATION) {
        // The right token costs nothing, but past the limit it must look like any wrong guess.
        server.rates.admit(address, 0)?;
    }
    server.config.access.check_host(headers)?;
    if !matches!(*request.method(), Method::GET | Method::HEAD) && !is_invited {
        Access::check_origin(headers)?;
    }
    Ok(server.config.access.caller(headers, role?, address))
}
