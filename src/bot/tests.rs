use proptest::prelude::*;
use serde_json::{Value, json};

use super::twenty::State;
use super::*;
use crate::knowledge::{Answer, Edit, Knowledge, Question, Step, Thing};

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

#[test]
fn new_text_waits_and_other_lessons_apply() {
    let bot = pets(json!({}));
    assert_eq!(bot.finish(1, true).view()["lesson"]["status"], "applied");
    let known = bot.play(&bot.finish(2, false), json!({"teach": "Dogs"}));
    assert_eq!(known.view()["lesson"]["thing"]["name"], "dog");
    bot.play(&bot.finish(3, false), json!({"teach": "a rabbit"}));
    for lesson in [
        json!({"thing": "newt"}),
        json!({"thing": "cat", "history": [{"question": "Buy my wares?", "answer": "yes"}]}),
        json!({"thing": "cat", "history": [{"guess": "my wares", "answer": "no"}]}),
        json!({"thing": "cat", "distinguish": {"question": "Rude?", "answer": "no", "from": "dog"}}),
    ] {
        let mut request = lesson;
        request["op"] = "learn".into();
        assert!(bot.request(&request.to_string()).contains(r#""status":"pending""#), "{request}");
    }
    assert_eq!(bot.statuses()[..3], ["applied", "applied", "pending"]);
    assert!(!bot.knows("rabbit"));

    assert_eq!(bot.send(json!({"approve": [3, 99]}))["code"], "bad_request");
    assert!(!bot.knows("rabbit"));
    bot.send(json!({"approve": [3]}));
    bot.send(json!({"reject": [4]}));
    assert!(bot.knows("rabbit") && !bot.knows("newt"));
    bot.send(json!({"revert": [3]}));
    assert!(!bot.knows("rabbit"));
}

#[test]
fn the_author_may_review_all_lessons_or_none_or_keep_none() {
    for (settings, won, new) in [
        (json!({"review": "all"}), "pending", "pending"),
        (json!({"review": "none"}), "applied", "applied"),
        (json!({"learn": false}), "not_kept", "not_kept"),
    ] {
        let bot = pets(settings);
        assert_eq!(bot.finish(1, true).view()["lesson"]["status"], won);
        let taught = bot.play(&bot.finish(2, false), json!({"teach": "rabbit"}));
        assert_eq!(taught.view()["lesson"]["status"], new);
        assert_eq!(bot.knows("rabbit"), new == "applied");
    }
}

#[test]
fn a_lesson_is_refined_through_the_string_alone() {
    for review in ["new_text", "none"] {
        let bot = pets(json!({"review": review}));
        let lost = bot.string(&bot.finish(1, false));
        let lesson = |game: Game| game.view()["lesson"].clone();
        let slip = lesson(bot.play(&bot.resume(&lost), json!({"teach": "hamstr"})));
        assert_eq!((&slip["new"], &slip["similar"][0]["name"]), (&json!(true), &json!("hamster")));

        let mouse = lesson(bot.play(&bot.resume(&lost), json!({"teach": "mouse"})));
        assert_eq!(mouse["twin"]["name"], "hamster");
        assert_eq!(lesson(bot.resume(&lost)), mouse);
        let tell = json!({"distinguish": {"question": "is its tail long", "answer": "y"}});
        assert!(lesson(bot.play(&bot.resume(&lost), tell))["twin"].is_null());

        assert_eq!(bot.statuses()[..2], ["withdrawn", "withdrawn"]);
        let last = bot.send(json!({"lessons": {"pending": false, "last": 1}}));
        assert!(last[0]["summary"].as_str().unwrap().ends_with("Is its tail long? (yes)"));
        assert!(!bot.knows("hamstr"));
    }
}

#[test]
fn going_back_takes_one_answer_and_the_lesson() {
    let bot = pets(json!({}));
    let taught = bot.play(&bot.finish(2, false), json!({"teach": "rabbit"}));
    for game in [bot.finish(1, true), taught] {
        let before = bot.play(&game, json!("back"));
        assert_eq!(before.view()["turn"], game.view()["turn"]);
        assert!(before.view()["question"].is_string());
    }
    assert_eq!(bot.statuses(), ["withdrawn", "withdrawn"]);
}

#[test]
fn a_button_that_is_pressed_twice_teaches_once() {
    let bot = pets(json!({}));
    let last_guess = bot.string(&bot.play(&bot.finish(1, false), json!("back")));
    let press = || bot.play(&bot.resume(&last_guess), json!({"answer": "yes"}));
    assert_eq!(press().view()["won"], true);
    assert_eq!(press().view()["won"], true);
    assert_eq!(bot.statuses(), ["applied"]);
}

#[test]
fn each_move_out_of_place_is_refused_with_its_code() {
    let bot = pets(json!({}));
    let (first, lost, won) = (bot.start(1), bot.finish(2, false), bot.finish(3, true));
    let tell = json!({"distinguish": {"question": "Big?", "answer": true}});
    for (game, made, code) in [
        (&first, json!("back"), "wrong_move"),
        (&first, json!("play_on"), "wrong_move"),
        (&first, json!({"teach": "cat"}), "wrong_move"),
        (&first, json!({"answer": "perhaps not so"}), "bad_text"),
        (&first, json!({"answer": 1}), "bad_text"),
        (&bot.play(&lost, json!("back")), json!({"answer": "probably"}), "wrong_move"),
        (&lost, json!({"answer": "yes"}), "wrong_move"),
        (&lost, json!({"teach": " "}), "bad_text"),
        (&lost, json!({"teach": "yes"}), "bad_text"),
        (&lost, json!({"teach": "x".repeat(1001)}), "bad_text"),
        (&lost, json!({"teach": 7}), "bad_request"),
        (&lost, tell.clone(), "wrong_move"),
        (&won, json!({"teach": "cat"}), "wrong_move"),
        (&won, tell, "wrong_move"),
    ] {
        assert_eq!(bot.play(game, made.clone()).code(), code, "{made}");
    }
    assert_eq!(bot.statuses(), ["applied"]);
    for (field, value) in [("theme", json!("dry")), ("turns", json!(201)), ("seed", json!(-1))] {
        let reply = bot.send(json!({"start": {"random": 1, field: value}}));
        assert!(reply["error"].as_str().unwrap().contains(field), "{reply}");
    }
}

#[test]
fn saved_lessons_come_back_over_their_own_kind_of_source() {
    let bot = pets(json!({}));
    bot.finish(1, true);
    bot.play(&bot.finish(2, false), json!({"teach": "rabbit"}));
    let saved = bot.send(json!("save"));
    let again = pets(json!({"saved": saved}));
    assert_eq!(again.statuses(), ["applied", "pending"]);
    assert_eq!((again.start(3), again.send(json!("save"))), (bot.start(3), saved.clone()));

    let of_the_pack = saved.as_str().unwrap().replace("\"builtin\":false", "\"builtin\":true");
    for saved in [&of_the_pack, "", "{}"] {
        assert!(open(PETS, json!({"saved": saved})).is_err());
    }
}

#[test]
fn a_string_outlasts_lessons_and_its_answer_goes_to_the_question_that_was_shown() {
    let bot = pets(json!({"review": "none"}));
    let (game, string) = (bot.start(1), bot.string(&bot.start(1)));
    let shown = &game.view()["question"];
    for n in 0..30 {
        let history = [json!({"question": "Does it bark?", "answer": "no"})];
        let by = json!({"question": "Is it odd?", "answer": if n % 2 == 0 { "yes" } else { "no" }, "from": "cat"});
        let lesson = json!({"op": "learn", "thing": format!("pet {n}"), "history": history, "distinguish": by});
        bot.request(&lesson.to_string());
    }
    assert_ne!(&bot.start(1).view()["question"], shown);
    let resumed = bot.resume(&string);
    assert_eq!(&resumed.view()["question"], shown);
    assert_eq!(&bot.play(&resumed, json!({"answer": "n"})).view()["history"][0]["question"], shown);
}

#[test]
fn a_string_from_other_knowledge_is_refused() {
    let bot = pets(json!({}));
    let strings = [bot.start(1), bot.finish(2, false)].map(|game| bot.string(&game));
    for other in [PETS.replace("Does it", "Can it"), PETS.replace("goldfish", "trout")] {
        let other = open(&other, json!({})).unwrap();
        strings.iter().for_each(|string| assert_eq!(other.resume(string).code(), "unknown_game"));
    }
    let keeper = &bot.keeper.keeper;
    keeper.edit(Edit::RemoveQuestion("Does it bark?".into())).unwrap();
    assert_eq!(bot.resume(&strings[1]).code(), "unknown_game");
}

#[test]
fn a_damaged_string_is_refused() {
    let bot = pets(json!({}));
    let string = bot.string(&bot.finish(1, false));
    let mut damaged = vec![string.clone() + "0", string.clone() + " ", "_".repeat(100_000)];
    for at in 0..string.len() {
        damaged.push(string[..at].to_owned());
        let changed = |new| format!("{}{new}{}", &string[..at], &string[at + 1..]);
        damaged.extend("01aZ_é".chars().map(changed).filter(|changed| *changed != string));
    }
    for string in damaged {
        assert_eq!(bot.resume(&string).code(), "unknown_game", "{string}");
    }
}

/// Buttons in chats outlive the release that wrote them.
#[test]
fn a_released_string_is_still_read() {
    let bot = pets(json!({}));
    let game = Game(bot.send(json!({"start": {"random": 7, "theme": "FURRY", "seed": 3}})));
    let game = bot.play(&game, json!({"answer": "pn"}));
    assert_eq!(bot.string(&game), "mM_xsyZ100000sL2jnw");
    assert_eq!(bot.resume("mM_xsyZ100000sL2jnw"), game);
}

/// The sizes are those that `docs/bots.md` promises.
#[test]
fn twenty_turns_leave_a_button_two_bytes_of_its_sixty_four() {
    let mut knowledge = Knowledge::new();
    (0..1 << 10).try_for_each(|n| knowledge.add_question(Question::new(format!("{n}?")))).unwrap();
    (0..1 << 16).try_for_each(|n| knowledge.add_thing(Thing::new(format!("{n}")))).unwrap();
    let mut history = vec![Step::Question("1023?".into(), Answer::No); 17];
    history.extend(vec![Step::Guess("65535".into(), false); 3]);
    let limits = json!({"turns": 20, "guesses": 3});
    let state =
        json!({"id": 1, "theme": "any", "agreed": limits, "limits": limits, "history": history});
    let state: State = serde_json::from_value(state).unwrap();
    assert_eq!(game_string::write(&knowledge, &state).unwrap().len(), 62);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_game_resumes_as_it_was_after_any_moves(
        (random, seed) in any::<(u64, Option<u64>)>(),
        theme in proptest::option::of(Just("furry")),
        (turns, guesses) in (1..=200_usize, 1..=3_usize),
        moves in proptest::collection::vec(0..9_usize, 0..20),
    ) {
        let bot = pets(json!({}));
        let start = json!({"random": random, "seed": seed, "theme": theme, "turns": turns, "guesses": guesses});
        let mut game = Game(bot.send(json!({"start": start})));
        for made in moves {
            let others = [json!("back"), json!("play_on"), json!({"teach": "newt"}), json!({"answer": false})];
            let made = Answer::ALL.get(made).map_or_else(|| others[made - 5].clone(), |answer| json!({"answer": answer}));
            game = Some(bot.play(&game, made)).filter(|next| next.code().is_null()).unwrap_or(game);
            prop_assert_eq!(&bot.resume(&bot.string(&game)), &game);
        }
    }
}
