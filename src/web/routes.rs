//! What answers each address.

use std::sync::{Arc, LazyLock};

use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, SET_COOKIE};
use axum::response::{IntoResponse, Redirect};
use axum::routing::get;
use axum::{Router, middleware};

use super::access::Role;
use super::rate::subscriber;
use super::read::Visit;
use super::server::Server;
use super::work::{Outcome, route};
use super::{cookies, guard, respond};
use crate::api::{self, Client, openapi};
use crate::pages::{self, Cost, Method, assets};
use crate::{Code, Error, text};

pub(super) fn router(server: Arc<Server>) -> Router {
    static OPENAPI: LazyLock<String> = LazyLock::new(|| openapi::document().to_string());
    let mut routes = Router::new()
        .route("/enter", route(Method::Get, Cost::Think, enter))
        .route("/enter", route(Method::Post, Cost::Think, enter))
        .route("/leave", route(Method::Post, Cost::Think, leave))
        .route("/api/v1/openapi.json", get(async || respond::json(OPENAPI.as_str())));
    for op in api::OPS.iter().map(|op| op.name) {
        let cost = match op {
            "learn" => Cost::Write,
            "hilo" => Cost::Custom,
            _ => Cost::Think,
        };
        let answer = route(Method::Post, cost, move |server, visit| request(server, visit, op));
        routes = routes.route(&format!("{}{op}", openapi::PREFIX), answer);
    }
    for one in pages::ROUTES {
        let answer = route(one.method, one.cost, move |server, visit| {
            let site = server.site();
            let page = respond::page(&site, (one.answer)(&site, &visit.request)?);
            let is_newcomer = one.path == "/play" && visit.request.visitor.player.is_none();
            let cookie =
                is_newcomer.then(|| cookies::new_player(visit.caller.is_secure)).transpose()?;
            Ok((cookie.map(|cookie| [(SET_COOKIE, cookie)]), page).into_response())
        });
        routes = routes.route(one.path, answer);
    }
    for asset in assets::ASSETS {
        let headers =
            [(CONTENT_TYPE, asset.media_type), (CACHE_CONTROL, "max-age=31536000, immutable")];
        routes =
            routes.route(&assets::address(asset.name), get(async move || (headers, asset.text)));
    }
    let routes = routes
        .fallback(async || pages::nothing_here())
        .method_not_allowed_fallback(async || {
            Error::new(Code::WrongMethod, "this address does not take that method")
        })
        .with_state(server.clone());
    // A monitor may ask under any name and at any rate, so its route stands outside the guard.
    Router::new()
        .fallback_service(routes)
        .layer(middleware::from_fn_with_state(server, guard::guard))
        .route("/healthz", get(async || respond::json(r#"{"status":"ok"}"#)))
}

fn request(server: &Server, Visit { caller, body, .. }: &Visit, op: &str) -> Outcome {
    // Sixteen bits tell one client from another, and are too few to name an address.
    let sender =
        format!("{:04x}", text::hash(subscriber(caller.address).to_string().bytes()) as u16);
    let sender = (caller.role != Role::Owner).then_some(&*sender);
    let client = Client {
        keeper: &*server.config.keeper,
        is_reviewed: caller.is_reviewed,
        sender,
        theme: server.config.theme,
    };
    Ok(respond::reply(api::handle(client, Some(op), body)))
}

/// Trades the token or the home key for a cookie, and takes it out of the address bar.
fn enter(server: &Server, visit: &Visit) -> Outcome {
    let Some(role) = server.config.access.role_of(visit.request.text("key").trim()) else {
        let fault = "that key is not right; a printed link lasts until the server is restarted";
        return Ok(respond::page(&server.site(), pages::sign_in(Some(fault))));
    };
    let cookie = [(SET_COOKIE, server.cookies.grant(role, visit.caller.is_secure)?)];
    Ok((cookie, Redirect::to(if role == Role::Owner { "/owner" } else { "/" })).into_response())
}

fn leave(server: &Server, visit: &Visit) -> Outcome {
    let cookie = server.cookies.sign_out(visit.caller.role == Role::Owner);
    Ok(([(SET_COOKIE, cookie)], Redirect::to("/")).into_response())
}
