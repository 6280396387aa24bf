//! A game string, then a move for each byte of the next line. Whatever is read is written the same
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
    let mut game = send(json!({"resume": string}));
    if game["code"] == "unknown_game" {
        return;
    }
    assert_eq!(send(json!({"save_game": game["state"]})), string);
    for made in moves.bytes().take(30) {
        let made = match made {
            b'b' => json!("back"),
            b'o' => json!("play_on"),
            b't' => json!({"teach": moves}),
            b'q' => json!({"distinguish": {"question": moves, "answer": true}}),
            key => json!({"answer": char::from(key)}),
        };
        let next = send(json!({"play": {"state": game["state"], "move": made}}));
        if next["code"].is_null() {
            game = next;
            let string = send(json!({"save_game": game["state"]}));
            assert_eq!(send(json!({"resume": string}))["state"], game["state"]);
        }
    }
});
