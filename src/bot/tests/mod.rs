mod playing;
mod reverse;
mod strings;

use serde_json::{Value, json};

use super::{Bot, Settings, Source};

const PETS: &str = "\
name,themes,description,Does it bark?,Does it swim?,Does it purr?
dog,furry,a friend,1,1,0
cat,furry,,0,0,1
goldfish,wet,,0,1,0
hamster,furry,,0,0,0
";

fn open(sheet: &str, mut settings: Value) -> Result<Bot, crate::Error> {
    settings["columns"] = "[themes]\nkind = themes".into();
    let settings = Settings::read(&settings.to_string())?;
    Bot::open(Source::sheet(sheet.as_bytes(), &settings)?, &settings, String::new)
}

fn pets(settings: Value) -> Bot {
    open(PETS, settings).unwrap()
}

/// A game's last reply.
#[derive(Debug, PartialEq)]
struct Game(Value);

impl Bot {
    fn send(&self, call: Value) -> Value {
        serde_json::from_str(&self.call(&call.to_string())).unwrap()
    }

    fn start(&self, id: u64) -> Game {
        Game(self.send(json!({"start": {"random": id}})))
    }

    fn resume(&self, string: &str) -> Game {
        Game(self.send(json!({"resume": string})))
    }

    fn play(&self, game: &Game, made: Value) -> Game {
        Game(self.send(json!({"play": {"state": game.0["state"], "move": made}})))
    }

    fn string(&self, game: &Game) -> String {
        self.send(json!({"save_game": game.0["state"]})).as_str().unwrap().to_owned()
    }

    /// Says no to every question, and this to every guess, until the game is over.
    fn finish(&self, id: u64, is_right: bool) -> Game {
        let mut game = self.start(id);
        while game.view()["question"].is_string() {
            let is_guess = game.view()["guess"].is_object();
            game = self.play(&game, json!({"answer": is_right && is_guess}));
        }
        game
    }

    fn statuses(&self) -> Vec<Value> {
        let records = self.send(json!({"lessons": {"pending": false}}));
        records.as_array().unwrap().iter().map(|record| record["status"].clone()).collect()
    }

    fn knows(&self, name: &str) -> bool {
        !self.request(&json!({"op": "why", "thing": name}).to_string()).contains("unknown_thing")
    }
}

impl Game {
    fn view(&self) -> &Value {
        assert!(self.0["view"].is_object(), "{}", self.0);
        &self.0["view"]
    }

    fn code(&self) -> &Value {
        &self.0["code"]
    }
}
