//! The OpenAPI document, which is derived from the requests' types.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::serve::Site;

const BODY: &str = "/post/requestBody/content/application~1json";

#[test]
fn every_request_is_described_with_its_fields_and_an_example_that_works() {
    let site = Site::new("--rate 0");
    let document = site.get("/api/v1/openapi.json").json();
    for reference in document.to_string().split(r##""$ref":"#"##).skip(1) {
        let place = reference.split('"').next().unwrap();
        assert!(document.pointer(place).is_some(), "{place}");
    }
    let paths = document["paths"].as_object().unwrap();
    let requests: Vec<_> =
        paths.iter().filter_map(|(path, item)| Some((path, item.pointer(BODY)?))).collect();
    assert!(requests.len() >= 4);
    for (path, body) in requests {
        let line = format!("POST {path}");
        assert_eq!(site.ask(&line, &[], &body["example"].to_string()).status, 200, "{path}");
        // The refusal of an unknown field lists the fields that there are.
        let refusal = site.ask(&line, &[], r#"{"?":1}"#).body;
        let taken: BTreeSet<_> = refusal.split('`').skip(3).step_by(2).chain(["id"]).collect();
        let schema = document.pointer(&body["schema"]["$ref"].as_str().unwrap()[1..]).unwrap();
        assert_eq!(
            taken,
            schema["properties"].as_object().unwrap().keys().map(String::as_str).collect()
        );
    }
}

#[test]
fn each_refusal_has_its_status() {
    let site = Site::new("--rate 0");
    let long = json!({"history": vec![json!({"guess": "owl", "answer": "no"}); 201]}).to_string();
    site.ask("POST /api/v1/learn", &[], r#"{"game":"g","thing":"owl"}"#);
    for (line, header, body, status, code) in [
        ("POST /api/v1/next", "A: b", "{", 400, "bad_json"),
        ("POST /api/v1/hilo", "A: b", r#"{"lies":4}"#, 400, "bad_request"),
        ("POST /api/v1/next", "Authorization: Bearer no", "{}", 401, "unauthorized"),
        ("POST /api/v1/next", "Origin: null", "{}", 403, "forbidden"),
        ("POST /api/v1/guess", "A: b", "{}", 404, "not_found"),
        ("POST /api/v1/why", "A: b", r#"{"thing":"yak"}"#, 404, "unknown_thing"),
        ("GET /api/v1/next", "A: b", "", 405, "wrong_method"),
        ("POST /api/v1/learn", "A: b", r#"{"game":"g","thing":"cat"}"#, 409, "game_conflict"),
        ("POST /api/v1/next", "A: b", &long, 413, "too_large"),
    ] {
        let reply = site.ask(line, &[header], body);
        assert_eq!((reply.status, &reply.json()["code"]), (status, &Value::from(code)));
    }
}

#[test]
fn only_its_sender_or_the_owner_replaces_a_lesson() {
    let site = Site::new("--behind-proxy");
    let teach = |header, thing| {
        let lesson = json!({"game": "g", "thing": thing, "replace": true}).to_string();
        site.ask("POST /api/v1/learn", &[header], &lesson).status
    };
    let [one, other] = ["X-Forwarded-For: 192.0.2.1", "X-Forwarded-For: 192.0.2.2"];
    let owner = crate::serve_http::OWNER;
    let statuses = [(one, "yak"), (other, "gnu"), (one, "elk"), (owner, "ox"), (one, "emu")]
        .map(|(who, thing)| teach(who, thing));
    assert_eq!(statuses, [200, 409, 200, 200, 409]);
}

#[test]
fn a_refusal_that_leaves_a_body_unread_says_that_the_connection_closes() {
    let site = Site::new("--rate 1");
    let mut replies = (0..99).map(|_| site.ask("POST /api/v1/next", &[], "{}"));
    assert_eq!(
        replies.find(|reply| reply.status == 429).unwrap().header("connection"),
        Some("close")
    );
}
