//! The JSON requests over HTTP.

use axum::body::Body;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::routing::get;

use super::guard::status;
use super::visit::Visit;
use super::work::{Lane, Outcome, post};
use super::{Routes, Site};
use crate::api;

const PREFIX: &str = "/api/v1/";
const OPENAPI: &str = include_str!("assets/openapi.json");

pub(super) fn routes() -> Routes {
    let document = Routes::new().route("/api/v1/openapi.json", get(async || json(OPENAPI)));
    api::OPS.into_iter().fold(document, |routes, op| {
        let lane = match op {
            "learn" => Lane::Write,
            "hilo" => Lane::Custom,
            _ => Lane::Think,
        };
        routes.route(&format!("{PREFIX}{op}"), post(lane, answer))
    })
}

fn answer(site: &Site, visit: &Visit) -> Outcome {
    let desk = site.store.desk(visit.caller.is_reviewed);
    let reply = api::handle(&desk, visit.path.strip_prefix(PREFIX), &visit.body);
    Ok((reply.error.map_or(StatusCode::OK, status), json(reply.json)).into_response())
}

pub(super) fn json(body: impl Into<Body>) -> Response {
    ([(CONTENT_TYPE, "application/json")], body.into()).into_response()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_document_lists_every_request_and_no_other() {
        let document: serde_json::Value = serde_json::from_str(OPENAPI).unwrap();
        let paths = document["paths"].as_object().unwrap().iter();
        let posts = paths.filter(|(_, methods)| methods.get("post").is_some());
        let mut listed: Vec<_> = posts.map(|(path, _)| path.replace(PREFIX, "")).collect();
        let mut ops = api::OPS;
        listed.sort();
        ops.sort();
        assert_eq!(listed, ops);
    }
}
