use serde_json::{Value, json};

use super::*;
use crate::formats::sheet;
use crate::pages::Host;

const PETS: &[u8] = b"thing,Does it fly?\nowl,1\ncat,0\n";

fn pets() -> Standalone {
    let bundle = Bundle::new(sheet::read(PETS, None).unwrap().knowledge, None, None);
    Standalone::open(&bundle.to_bytes(), Vec::new(), String::new).unwrap()
}

fn post(game: &Standalone, address: &str, fields: &[(&str, &[u8])]) -> Value {
    let names =
        Some(Vec::from_iter(fields.iter().map(|field| field.0))).filter(|all| !all.is_empty());
    let visit = json!({ "address": address, "names": names, "random": ([7; 32]) });
    let values = fields.iter().map(|field| field.1.to_vec()).collect();
    serde_json::from_str(&game.page(&visit.to_string(), values).unwrap()).unwrap()
}

fn knows(game: &Standalone, thing: &str) -> bool {
    game.memory.engine().unwrap().knowledge().find_thing(thing).is_some()
}

#[test]
fn a_redirect_is_followed_and_the_owners_pages_are_not_there() {
    let started = post(&pets(), "/play", &[]);
    assert!(started["address"].as_str().unwrap().contains("game="));
    assert_eq!(started["ok"], true);
    assert_eq!(post(&pets(), "/owner", &[])["ok"], false);
}

#[test]
fn a_game_is_in_the_language_of_its_sheet() {
    let sheet = sheet::read("nombre,vuela\nbúho,sí\nrana,no\n".as_bytes(), None).unwrap();
    let bundle = Bundle::new(sheet.knowledge, None, None);
    let game = Standalone::open(&bundle.to_bytes(), Vec::new(), String::new).unwrap();
    let page = post(&game, "/classic?path=n", &[]);
    let page = page["text"].as_str().unwrap();
    assert!(page.contains("<html lang=\"es\">") && page.contains("¿Es esto: rana?"), "{page}");
}

#[test]
fn restoring_adds_and_takes_away_lessons_and_a_damaged_save_changes_nothing() {
    let (game, other) = (pets(), pets());
    let untaught = game.save().unwrap();
    game.request(r#"{"op":"learn","thing":"bee"}"#);
    other.restore(&game.save().unwrap()).unwrap();
    assert!(knows(&other, "bee"));
    assert!(other.restore(&untaught[..20]).is_err());
    assert!(knows(&other, "bee"));
    other.restore(&untaught).unwrap();
    assert!(!knows(&other, "bee"));
}

#[test]
fn loaded_lessons_join_those_that_are_there_once() {
    let (game, other) = (pets(), pets());
    game.request(r#"{"op":"learn","thing":"bee"}"#);
    other.request(r#"{"op":"learn","thing":"bat"}"#);
    let file = format!("\u{feff}{}", game.save().unwrap().replace('\n', "\r\n"));
    for _ in 0..2 {
        post(&other, "/lessons", &[("do", b"load"), ("file", file.as_bytes())]);
    }
    assert!(knows(&other, "bee") && knows(&other, "bat"));
    assert_eq!(Archive::read_log(&other.save().unwrap()).unwrap().len(), 2);
}

#[test]
fn a_refused_wording_keeps_the_draft() {
    use base64::Engine;
    let (sheet, wording) =
        (base64::engine::general_purpose::STANDARD.encode(PETS), "x".repeat(2000));
    let fields = [
        ("sheet", &*sheet),
        ("column", "1"),
        ("line", "0"),
        ("wording", &wording),
        ("do", "download"),
    ];
    let reply = post(&pets(), "/make", &fields.map(|(name, value)| (name, value.as_bytes())));
    assert_eq!(reply["ok"], false);
    assert!(reply["text"].as_str().unwrap().contains("<bdi>Does it fly?</bdi>"));
}

#[test]
fn a_seal_hides_its_text_and_opens_only_whole_and_for_its_purpose() {
    let sealed = Browser::new([1; 32], String::new()).seal("match", "283").unwrap();
    let later = Browser::new([2; 32], String::new());
    assert!(!sealed.contains("283"));
    assert_eq!(later.unseal("match", &sealed).as_deref(), Some("283"));
    assert_eq!(later.unseal("told", &sealed), None);
    assert_eq!(later.unseal("match", &sealed[..sealed.len() - 3]), None);
}
