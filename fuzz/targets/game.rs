//! A game string, then a move on each line. Whatever is read is written the same
//! again, and the game resumes as it was after every move.
#![no_main]

use guesswork::bot::{Bot, Settings, Source};
use serde_json::{Value, json};

const PETS: &str = "\
name,themes,description,Does it bark?,Does it swim?,Does it purr?
dog,furry,a friend,1,1,0
cat,furry,,0,0,1
goldfish,wet,,0,1,0
hamster,furry,,0,0,0
";

libfuzzer_sys::fuzz_target!(|text: &str| {
    let settings = Settings::default();
    let source = Source::sheet(PETS.as_bytes(), &settings).unwrap();
    let bot = Bot::open(source, &settings, String::new).unwrap();
    let send = |call: Value| -> Value {
        let reply = bot.call(&call.to_string());
        guesswork_fuzz::assert_printable(&reply);
        serde_json::from_str(&reply).expect("JSON")
    };
    let (string, moves) = text.split_once('\n').unwrap_or((text, ""));
    let kinds = [
        (["resume", "play", "save_game"], twenty as fn(u8, &str) -> Value),
        (["resume_reverse", "play_reverse", "save_reverse"], reverse),
    ];
    for ([resume, play, save], made) in kinds {
        let mut game = send(json!({resume: string}));
        if game["code"] == "unknown_game" {
            continue;
        }
        assert_eq!(send(json!({save: game["state"]})), string);
        for (key, typed) in moves.lines().take(30).filter_map(|line| line.split_at_checked(1)) {
            let made = made(key.as_bytes()[0], typed);
            let next = send(json!({play: {"state": game["state"], "move": made}}));
            let string = send(json!({save: next["state"]}));
            if string.is_string() {
                game = send(json!({resume: string}));
                for field in ["turn", "history", "question", "thing"] {
                    assert_eq!(game["view"][field], next["view"][field], "{game}");
                }
            }
        }
    }
});

fn twenty(key: u8, typed: &str) -> Value {
    match key {
        b'b' => json!("back"),
        b'o' => json!("play_on"),
        b't' => json!({"teach": typed}),
        b'q' => json!({"distinguish": {"question": typed, "answer": true}}),
        key => json!({"answer": char::from(key)}),
    }
}

fn reverse(key: u8, typed: &str) -> Value {
    match key {
        b'h' => json!("hint"),
        b'g' => json!("give_up"),
        b'd' => json!({"dispute": typed.len()}),
        _ => json!({"ask": typed}),
    }
}
