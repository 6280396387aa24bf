//! Moves, teaching, review and saved lessons.

use super::*;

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
fn a_slip_is_not_taken_for_a_plural() {
    let bot = open(&PETS.replace("cat", "Ye"), json!({})).unwrap();
    assert_eq!(bot.play(&bot.finish(1, false), json!({"teach": "yes"})).code(), "bad_text");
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
