//! Game strings.

use proptest::prelude::*;

use super::*;
use crate::bot::game_string;
use crate::bot::twenty::State;
use crate::knowledge::{Answer, Edit, Knowledge, Question, Step, Thing};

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
    assert_eq!(bot.string(&game), "mM_xsS100000n7yK782");
    assert_eq!(bot.resume("mM_xsS100000n7yK782"), game);
}

/// The sizes are those that `docs/bots.md` promises.
#[test]
fn twenty_turns_leave_a_button_two_bytes_of_its_sixty_four() {
    let mut knowledge = Knowledge::new();
    (0..1_792).try_for_each(|n| knowledge.add_question(Question::new(format!("{n}?")))).unwrap();
    (0..16_384).try_for_each(|n| knowledge.add_thing(Thing::new(format!("{n}")))).unwrap();
    let mut history = vec![Step::Question("1791?".into(), Answer::No); 17];
    history.extend(vec![Step::Guess("16383".into(), false); 3]);
    let limits = json!({"turns": 20, "guesses": 3});
    let state =
        json!({"id": 1, "theme": "any", "agreed": limits, "limits": limits, "history": history});
    let state: State = serde_json::from_value(state).unwrap();
    assert_eq!(game_string::write(&knowledge, &state).unwrap().len(), 62);

    let pack = crate::formats::pack::everyday().knowledge;
    assert!(pack.questions().len() <= 1_792 && pack.things().len() <= 16_384);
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
