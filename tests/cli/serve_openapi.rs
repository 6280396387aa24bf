//! Holds the OpenAPI document to the server, in both directions: every real reply fits it, and
//! every field that it describes is seen in a real exchange.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::serve::Site;

struct Document {
    root: Value,
    /// The places of the properties that some value has matched.
    seen: BTreeSet<String>,
}

impl Document {
    /// The place that a `$ref` at this one leads to, or else this one.
    fn resolve(&self, place: &str) -> String {
        let found = self.root.pointer(place).unwrap_or_else(|| panic!("{place} is not documented"));
        found["$ref"].as_str().map_or(place, |target| &target[1..]).to_owned()
    }

    /// Checks a value against the schema at a place, allowing no field that it does not describe.
    fn check(&mut self, place: &str, value: &Value) -> Result<(), String> {
        let place = self.resolve(place);
        let schema = self.root.pointer(&place).unwrap().clone();
        let list = |key: &str| schema[key].as_array().cloned();
        let kinds: &[_] = match value {
            Value::Number(number) if !number.is_f64() => &["integer", "number"],
            Value::Number(_) => &["number"],
            Value::String(_) => &["string"],
            Value::Bool(_) => &["boolean"],
            Value::Array(_) => &["array"],
            Value::Object(_) => &["object"],
            Value::Null => &[],
        };
        let types = list("type").or_else(|| Some(vec![schema.get("type")?.clone()]));
        let matches = (0..list("oneOf").map_or(0, |options| options.len()))
            .filter(|option| self.check(&format!("{place}/oneOf/{option}"), value).is_ok())
            .count();
        let fits = types.is_none_or(|types| kinds.iter().any(|&kind| types.contains(&kind.into())))
            && list("enum").is_none_or(|allowed| allowed.contains(value))
            && list("required")
                .iter()
                .flatten()
                .all(|key| value.get(key.as_str().unwrap()).is_some())
            && (matches == 1 || schema.get("oneOf").is_none());
        if !fits {
            return Err(format!("{value} does not fit {place}"));
        }
        for item in value.as_array().into_iter().flatten().filter(|_| schema.get("items").is_some())
        {
            self.check(&format!("{place}/items"), item)?;
        }
        let fields = value.as_object().filter(|_| schema.get("properties").is_some());
        for (name, field) in fields.into_iter().flatten() {
            let property = format!("{place}/properties/{name}");
            self.root.pointer(&property).ok_or(format!("{property} is not documented"))?;
            self.check(&property, field)?;
            self.seen.insert(property);
        }
        Ok(())
    }

    /// Makes a request, and checks the reply, and the request too if it was taken.
    fn exchange(&mut self, site: &Site, path: &str, headers: &[&str], body: &Value) -> u16 {
        let (method, text) =
            if body.is_null() { ("get", String::new()) } else { ("post", body.to_string()) };
        let reply = site.ask(&format!("{} {path}", method.to_uppercase()), headers, &text);
        let route = format!("/paths/{}/{method}", path.replace('/', "~1"));
        let response = self.resolve(&format!("{route}/responses/{}", reply.status));
        self.check(&format!("{response}/{SCHEMA}"), &reply.json()).unwrap();
        if reply.status == 200 && !body.is_null() {
            self.check(&format!("{route}/requestBody/{SCHEMA}"), body).unwrap();
        }
        reply.status
    }
}

const SCHEMA: &str = "content/application~1json/schema";

/// The places of all the properties under a value.
fn properties(place: &str, value: &Value) -> Vec<String> {
    let children: Vec<_> = match value {
        Value::Object(fields) => fields.iter().map(|(key, field)| (key.clone(), field)).collect(),
        Value::Array(items) => (0..).map(|n: usize| n.to_string()).zip(items).collect(),
        _ => Vec::new(),
    };
    let below = |(key, child): (String, &Value)| {
        let here = format!("{place}/{key}");
        let own = place.ends_with("/properties").then(|| here.clone());
        own.into_iter().chain(properties(&here, child))
    };
    children.into_iter().flat_map(below).collect()
}

fn exchanges() -> Vec<(&'static str, u16, Value)> {
    let said = |fly, swim| json!([{"question": "Does it fly?", "answer": fly}, {"question": "Does it swim?", "answer": swim}]);
    let distinguish = json!({"question": "Is it long?", "answer": "yes", "from": "cod"});
    vec![
        ("next", 200, json!({"id": 1, "turns": 9, "guesses": 1, "seed": 5})),
        ("next", 200, json!({"history": said("no", "yes")})),
        ("next", 200, json!({"history": [{"guess": "owl", "answer": "yes"}]})),
        ("next", 200, json!({"history": [{"question": "Eh?", "answer": "probably"}], "turns": 1})),
        ("next", 400, json!({"id": "a", "histroy": []})),
        ("next", 413, json!({"history": vec![json!({"guess": "owl", "answer": "no"}); 201]})),
        ("why", 200, json!({"id": 1, "history": said("yes", "yes"), "thing": "owl"})),
        ("why", 404, json!({"thing": "yak"})),
        (
            "learn",
            200,
            json!({"id": 1, "history": said("no", "yes"), "thing": "eels", "dry_run": true}),
        ),
        (
            "learn",
            200,
            json!({"id": 1, "game": "g", "history": said("no", "yes"), "thing": "pike", "article": "a", "distinguish": distinguish}),
        ),
        ("learn", 409, json!({"game": "g", "thing": "cat"})),
        (
            "learn",
            404,
            json!({"thing": "cat", "distinguish": {"question": "Big?", "answer": "no", "from": "yak"}}),
        ),
        ("hilo", 200, json!({"id": 1, "min": 0, "max": "9", "strategy": "mixed", "seed": 3})),
        ("hilo", 200, json!({"lies": 1, "replies": ["low", 0]})),
        ("hilo", 200, json!({"max": 4, "replies": ["low", "high"]})),
        ("hilo", 200, json!({"tries": 1, "replies": [1]})),
        ("hilo", 400, json!({"lies": 4})),
    ]
}

#[test]
fn the_document_and_the_server_agree() {
    let site = Site::new("--rate 0");
    let root = site.get("/api/v1/openapi.json").json();
    let mut document = Document { root: root.clone(), seen: BTreeSet::new() };
    for (path, methods) in root["paths"].as_object().unwrap() {
        let request = &methods["post"]["requestBody"]["content"]["application/json"];
        assert_eq!(document.exchange(&site, path, &[], &request["example"]), 200, "{path}");
        let Some(schema) = request["schema"]["$ref"].as_str() else { continue };
        for (header, status) in [("Authorization: Bearer no", 401), ("Origin: null", 403)] {
            assert_eq!(document.exchange(&site, path, &[header], &request["example"]), status);
        }
        // The refusal of an unknown field lists the fields that there are.
        let refusal = site.ask(&format!("POST {path}"), &[], r#"{"?":1}"#).body;
        let taken = refusal.split('`').skip(3).step_by(2).chain(["id"]);
        let described = root.pointer(&schema[1..]).unwrap()["properties"].as_object().unwrap();
        assert_eq!(BTreeSet::from_iter(taken), described.keys().map(String::as_str).collect());
    }
    for (op, status, body) in exchanges() {
        assert_eq!(
            document.exchange(&site, &format!("/api/v1/{op}"), &[], &body),
            status,
            "{body}"
        );
    }
    let mut unseen = properties("/components/schemas", &root["components"]["schemas"]);
    unseen.retain(|place| !document.seen.contains(place));
    assert_eq!(unseen, [""; 0]);

    for (line, body, status, code) in [
        ("POST /api/v1/next", "{", 400, "bad_json"),
        ("POST /api/v1/guess", "{}", 404, "not_found"),
        ("GET /api/v1/next", "", 405, "wrong_method"),
    ] {
        let reply = site.ask(line, &[], body);
        assert_eq!((reply.status, &reply.json()["code"]), (status, &json!(code)));
        document.check("/components/schemas/Error", &reply.json()).unwrap();
    }
}
