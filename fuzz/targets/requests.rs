//! Requests, one a line. Each lesson that is accepted is learned, and then a game is played.
#![no_main]

use std::sync::LazyLock;

use guesswork::api;
use guesswork::engine::Engine;
use guesswork::formats::sheet;
use guesswork::knowledge::{Knowledge, Lesson};
use serde_json::{Map, Value};

static PETS: LazyLock<Knowledge> = LazyLock::new(|| {
    let csv =
        "name,aliases,Fly?,Swim?,Fur?\nowl,,1,0,\nduck,drake,1,1,0\ncat,,0,0.5,1\nbat,,1,0,\n";
    sheet::read(csv.as_bytes(), None).unwrap().knowledge
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut engine = Engine::new(PETS.clone());
    for request in text.lines() {
        let reply = api::respond(&engine, request);
        guesswork_fuzz::assert_printable(&reply);
        let reply: Map<String, Value> = serde_json::from_str(&reply).expect("a JSON object");
        assert!(!reply.values().any(Value::is_null), "{reply:?}");
        assert_eq!(reply.contains_key("error"), reply.contains_key("code"), "{reply:?}");
        if reply.contains_key("learned") {
            engine.learn(&lesson(request)).expect("the lesson was accepted");
            guesswork_fuzz::play(&engine);
        }
    }
});

fn lesson(request: &str) -> Lesson {
    let mut fields: Map<String, Value> =
        serde_json::from_str(request.trim_start_matches('\u{feff}')).unwrap();
    fields.retain(|name, _| !["op", "id", "game", "dry_run"].contains(&name.as_str()));
    fields.entry("history").or_insert(Value::Array(Vec::new()));
    serde_json::from_value(fields.into()).expect("the request was accepted")
}
