use serde_json::{Value, json};

use crate::engine::Engine;
use crate::formats::sheet;

fn ask(request: &str) -> Value {
    let sheet =
        "thing,aliases,Does it fly?,Does it swim?\nowl,hooter,1,0\nduck,,1,1\ncod,,0,1\ncat,,0,0\n";
    let engine = Engine::new(sheet::read(sheet.as_bytes(), None).unwrap().knowledge);
    let reply = super::respond(&engine, request);
    assert!(!reply.contains("null") && !reply.contains(crate::text::is_control), "{reply}");
    serde_json::from_str(&reply).unwrap()
}

pub(super) fn send(request: Value) -> Value {
    ask(&request.to_string())
}

fn owlish() -> Value {
    json!([{"question": "Does it fly?", "answer": "yes"}, {"question": "Does it swim?", "answer": "no"}])
}

#[test]
fn next_guesses_wins_and_gives_up() {
    let guess = send(json!({"op": "next", "id": 7, "history": owlish()}));
    assert_eq!(
        (&guess["id"], &guess["guess"], &guess["text"]),
        (&json!(7), &json!("owl"), &json!("Is it an owl?"))
    );
    assert_eq!(
        (&guess["turn"], &guess["confidence"]),
        (&json!(3), &guess["candidates"][0]["probability"])
    );
    assert_eq!(
        send(json!({"op": "next", "history": [{"guess": "hooter", "answer": "yes"}]}))["won"],
        "owl"
    );
    assert_eq!(send(json!({"op": "next", "history": owlish(), "turns": 2}))["give_up"], true);
}

#[test]
fn a_seed_may_be_a_string_of_digits() {
    assert_eq!(
        send(json!({"op": "next", "seed": u64::MAX.to_string()})),
        send(json!({"op": "next", "seed": u64::MAX}))
    );
    assert_eq!(send(json!({"op": "next", "seed": "lucky"}))["code"], "bad_request");
}

#[test]
fn a_step_that_names_nothing_uses_its_turn() {
    let reply =
        send(json!({"op": "next", "history": [{"question": "Is it\u{9b} red?", "answer": "yes"}]}));
    assert_eq!((&reply["turn"], &reply["ignored"]), (&json!(2), &json!(["Is it\u{9b} red?"])));
}

#[test]
fn why_and_learn_name_the_answers_that_differ() {
    let swims = json!([{"question": "Does it swim?", "you": "no", "usual": "yes"}]);
    let why = send(json!({"op": "why", "history": owlish(), "thing": "duck"}));
    assert_eq!((&why["for"][0]["question"], &why["against"]), (&json!("Does it fly?"), &swims));
    let learned = send(json!({"op": "learn", "game": "1", "history": owlish(), "thing": "duck"}));
    assert_eq!(
        learned,
        json!({"learned": "duck", "new": false, "status": "not_kept", "surprises": swims})
    );
}

#[test]
fn why_lists_what_it_ignored() {
    let history = json!([{"question": "Does it flyy?", "answer": "yes"}]);
    assert_eq!(
        send(json!({"op": "why", "history": history, "thing": "owl"}))["ignored"],
        json!(["Does it flyy?"])
    );
}

#[test]
fn a_dry_run_offers_matches_and_the_twin() {
    let reply = send(json!({"op": "learn", "dry_run": true, "history": owlish(), "thing": "Cats"}));
    assert_eq!(reply, json!({"new": true, "matches": ["cat"], "twin": "owl", "surprises": []}));
}

#[test]
fn errors_name_their_cause() {
    let long = format!(
        r#"{{"op":"next","history":[{}]}}"#,
        [r#"{"guess":"x","answer":"no"}"#; 201].join(",")
    );
    for (request, code, words) in [
        ("{", "bad_json", "column 1"),
        ("[]", "bad_request", "object"),
        (r#"{"op":"dance"}"#, "unknown_op", "next, learn"),
        (r#"{"op":"next","turn":3}"#, "bad_request", "unknown field `turn`"),
        (r#"{"op":"next","turns":-1}"#, "bad_request", "turns"),
        (
            r#"{"op":"next","history":[{"guess":"owl","answer":"probably"}]}"#,
            "bad_request",
            "history[0]",
        ),
        (r#"{"op":"why","thing":"Owl"}"#, "unknown_thing", "Owl"),
        (r#"{"op":"learn","thing":" "}"#, "bad_request", "empty"),
        (r#"{"op":"learn","thing":"a\u001b[2J"}"#, "bad_request", "control character"),
        (
            r#"{"op":"learn","thing":"cat","history":[{"guess":"owl","answer":"yes"}]}"#,
            "bad_request",
            "owl",
        ),
        (r#"{"op":"learn","thing":"owl","article":"\u001b"}"#, "bad_request", "the article"),
        (&long, "too_large", "200 steps"),
    ] {
        let reply = ask(request);
        assert_eq!(reply["code"], code, "{reply}");
        assert!(reply["error"].as_str().unwrap().contains(words), "{reply}");
    }
}
