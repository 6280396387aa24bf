//! The OpenAPI document of the requests over HTTP.

use serde_json::{Map, Value, json};

use super::route::OPS;
use super::schema::Schemas;
use crate::Error;

/// Where the requests are served.
pub(crate) const PREFIX: &str = "/api/v1/";

pub(crate) fn document() -> Value {
    let content = |schema: Value| json!({"application/json": {"schema": schema}});
    let reply =
        |description: &str, schema| json!({"description": description, "content": content(schema)});
    let (mut schemas, mut paths) = (Schemas::new(), Map::new());
    let refusal = reply("A refusal. Its code says which kind.", schemas.reply::<Error>());
    for route in OPS {
        let described = (route.describe)(&mut schemas);
        let mut body = content(described.request);
        body["application/json"]["example"] = described.example;
        let operation = json!({
            "operationId": route.name,
            "summary": described.summary,
            "requestBody": {"required": true, "content": body},
            "responses": {"200": reply("The reply.", described.reply), "default": refusal},
        });
        paths.insert(format!("{PREFIX}{}", route.name), json!({"post": operation}));
    }
    for (path, id, summary) in [
        (format!("{PREFIX}openapi.json"), "openapi", "This document"),
        ("/healthz".to_owned(), "health", "Whether the server is up"),
    ] {
        let responses = json!({"200": reply("The reply.", json!({"type": "object"}))});
        paths.insert(
            path,
            json!({"get": {"operationId": id, "summary": summary, "responses": responses}}),
        );
    }
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "Guesswork",
            "version": "1",
            "description": "Guessing games that forgive wrong answers, and learn. Unknown request \
                            fields are refused. Clients should ignore unknown reply fields. Absent \
                            fields are left out, never null.",
        },
        "security": [{}, {"token": []}],
        "paths": paths,
        "components": {
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer", "description": "The owner's token."}},
            "schemas": schemas.into_named(),
        },
    })
}
