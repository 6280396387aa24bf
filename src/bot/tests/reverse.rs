//! The reversed game.

use super::*;

impl Bot {
    fn think(&self, start: Value) -> Game {
        Game(self.send(json!({"start_reverse": start})))
    }

    fn ask(&self, game: &Game, made: Value) -> Game {
        Game(self.send(json!({"play_reverse": {"state": game.0["state"], "move": made}})))
    }

    fn reverse_string(&self, game: &Game) -> String {
        self.send(json!({"save_reverse": game.0["state"]})).as_str().unwrap().to_owned()
    }

    fn resume_reverse(&self, string: &str) -> Game {
        Game(self.send(json!({"resume_reverse": string})))
    }
}

#[test]
fn every_kind_of_turn_comes_back_from_a_string_and_the_secret_stays_hidden() {
    let bot = pets(json!({}));
    let mut game = bot.think(json!({"random": 5, "theme": "wet", "day": "2026-01-31"}));
    for (typed, answer) in [
        ("it doesn't bark", json!("yes")),
        ("does it start with g", json!("yes")),
        ("qzx", Value::Null),
        ("is it a cat", json!("no")),
        ("it does not end with h", json!("no")),
        ("does it swim", json!("yes")),
    ] {
        game = bot.ask(&game, json!({"ask": typed}));
        assert_eq!(game.view()["answer"], answer, "{typed}");
        assert!(!game.view().to_string().contains("goldfish"));
        let resumed = bot.resume_reverse(&bot.reverse_string(&game));
        assert_eq!(resumed.view()["facts"], game.view()["facts"]);
        game = resumed;
    }
    assert_eq!(game.view()["text"], "Does it swim? Yes.");
    let end = bot.ask(&game, json!({"ask": "goldfish"}));
    assert_eq!(end.view()["result"], "Guesswork (wet) 2026-01-31 6/20\n🟦🟦🟥🟦🟦🎯");
    assert_eq!((&end.view()["answer"], &end.view()["found"]), (&json!("yes"), &json!(true)));
    assert_eq!(bot.resume_reverse(&bot.reverse_string(&end)).view(), end.view());
}

#[test]
fn a_dispute_teaches_once_however_often_its_game_is_resumed() {
    for (review, status) in [("new_text", "applied"), ("all", "pending")] {
        let bot = pets(json!({"review": review}));
        let game = bot.ask(&bot.think(json!({"random": 5})), json!({"ask": "does it bark"}));
        assert_eq!(bot.ask(&game, json!({"dispute": 1})).code(), "wrong_move");
        assert_eq!(bot.ask(&game, json!({"ask": " ? "})).code(), "bad_text");
        let string = bot.reverse_string(&bot.ask(&game, json!("give_up")));
        for _ in 0..2 {
            let disputed = bot.ask(&bot.resume_reverse(&string), json!({"dispute": 1}));
            assert_eq!(disputed.view()["facts"][0]["dispute"], status);
        }
        assert_eq!(bot.statuses(), [status]);
        assert_eq!(
            bot.ask(&bot.resume_reverse(&string), json!({"dispute": 0})).code(),
            "wrong_move"
        );
    }
}

#[test]
fn a_string_is_refused_by_the_other_game_and_by_other_knowledge() {
    let bot = pets(json!({}));
    let string = bot.reverse_string(&bot.think(json!({"random": 5})));
    assert_eq!(bot.resume(&string).code(), "unknown_game");
    assert_eq!(bot.resume_reverse(&bot.string(&bot.start(1))).code(), "unknown_game");
    let other = open(&PETS.replace("cat", "rat"), json!({})).unwrap();
    assert_eq!(other.resume_reverse(&string).code(), "unknown_game");
}
