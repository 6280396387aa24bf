//! Pages, replies and errors as HTTP responses.

use axum::Extension;
use axum::body::Body;
use axum::http::StatusCode;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_SECURITY_POLICY, CONTENT_TYPE,
};
use axum::response::{Html, IntoResponse, Redirect, Response};
use form_urlencoded::byte_serialize;

use crate::pages::Site;
use crate::{Code, Error, api, pages};

pub(super) fn page(site: &Site, response: pages::Response) -> Response {
    match response {
        pages::Response::Page(page) => {
            (page.fault.map_or(StatusCode::OK, status), Html(pages::document(site, &page)))
                .into_response()
        }
        pages::Response::Piece(markup) => Html(markup.into_string()).into_response(),
        pages::Response::Redirect(address) => Redirect::to(&address).into_response(),
        pages::Response::Download { name, text } => {
            let name = match name.is_ascii() {
                true => format!("filename=\"{name}\""),
                false => format!(
                    "filename*=UTF-8''{}",
                    String::from_iter(byte_serialize(name.as_bytes()))
                ),
            };
            ([(CONTENT_DISPOSITION, format!("attachment; {name}"))], text).into_response()
        }
        // An SVG that is opened by itself must not run as a page of this site.
        pages::Response::Image { media_type, bytes } => {
            let policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";
            let kept = (CACHE_CONTROL, "private, max-age=31536000, immutable");
            ([(CONTENT_TYPE, media_type), (CONTENT_SECURITY_POLICY, policy), kept], bytes)
                .into_response()
        }
        // The server's policy would stop its script. The rest of a policy is in the document.
        pages::Response::Game(text) => {
            ([(CONTENT_SECURITY_POLICY, "frame-ancestors 'none'")], Html(text)).into_response()
        }
    }
}

pub(super) fn reply(reply: api::Reply) -> Response {
    (reply.error.map_or(StatusCode::OK, status), json(reply.json)).into_response()
}

pub(super) fn json(body: impl Into<Body>) -> Response {
    ([(CONTENT_TYPE, "application/json")], body.into()).into_response()
}

fn status(code: Code) -> StatusCode {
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
impl IntoResponse for Error {
    fn into_response(self) -> Response {
        (status(self.code), Extension(self)).into_response()
    }
}
