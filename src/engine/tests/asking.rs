//! Asking and guessing only what makes sense.

use super::*;
use crate::formats::pack;
use crate::knowledge::{Distinction, Lesson};

fn engine_of_pack(text: &str) -> Engine {
    Engine::new(pack::read([("pack.txt", text)]).unwrap().knowledge)
}

fn histories(engine: &Engine, options: &Options) -> Vec<Vec<Step>> {
    let player = Player { wrong: 0.1, ..Player::truthful(engine.knowledge()) };
    let things = player.things(engine.knowledge(), options.theme).into_iter();
    things.map(|thing| engine.play(&player, thing, options).history).collect()
}

#[test]
fn a_theme_limits_things_and_questions_whatever_lessons_say() {
    let mut engine = engine_of_pack(
        "question wine: Alcohol?\nquestion hot: Hot?\nquestion sweet: Sweet?\n\
         beer *5: wine\ngrog *5: wine hot\ntea: hot %kids\ncocoa: hot sweet %kids\njuice: sweet %kids",
    );
    (0..9).for_each(|_| engine.learn(&Lesson::new("juice", said(&[("Alcohol?", true)]))).unwrap());
    let milk = Lesson {
        theme: Some("kids".into()),
        ..Lesson::new("milk", said(&[("Hot?", false), ("Sweet?", false)]))
    };
    engine.learn(&milk).unwrap();
    let kids = Some(engine.knowledge().theme("Kids").unwrap());
    let games = histories(&engine, &Options::default().with_limits(20, 9).with_theme(kids));
    assert_eq!(games.len(), 4, "a thing that was taught in a theme joins it");
    let played = format!("{games:?}");
    assert!(["Alcohol", "beer", "grog"].iter().all(|word| !played.contains(word)), "{played}");
    let refusal = engine.knowledge().theme("cars").unwrap_err().to_string();
    assert_eq!(refusal, "there is no theme \"cars\"; there are kids");
}

#[test]
fn a_question_waits_for_what_it_takes_for_granted() {
    let text = "question music: Music?\nquestion hit: Hit?\nquestion big: Big?\nease 0.3 music big\n\
                drum: music hit\nharp: music\ncat:\nhen:\ncow: big\nox: big";
    let asks_it = |text: &str, history: &[Step]| {
        let engine = engine_of_pack(text);
        matches!(engine.next(history, &Options::default().with_limits(20, 1)).action, Move::Ask(one) if one.text == "Hit?")
    };
    let guarded = format!("{text}\nif music ask hit");
    assert!(asks_it(text, &[]) && !asks_it(&guarded, &[]));
    assert!(asks_it(&guarded, &said(&[("Music?", true)])));
}

#[test]
fn a_guess_that_repeats_a_question_is_marked() {
    let engine = engine_of("thing,Is it a tree?\ntree,1\ncat,0\n");
    let turn = engine.next(&said(&[("Is it a tree?", true)]), &Options::default());
    assert!(matches!(turn.action, Move::Guess(_)) && turn.is_echo);
    assert!(!engine.next(&said(&[("Is it a tree?", false)]), &Options::default()).is_echo);
}

#[test]
fn a_favourite_is_not_guessed_against_a_firm_answer_while_a_question_is_left() {
    let text = "question alive: Alive?\nquestion sings: Sings?\nKing *5: sings\nAnn *0: alive\nBo *0: alive sings";
    let is_guess = |text: &str| {
        matches!(
            engine_of_pack(text).next(&said(&[("Alive?", true)]), &Options::default()).action,
            Move::Guess(_)
        )
    };
    assert!(is_guess(text) && !is_guess(&format!("{text}\nfirm alive")));
}

#[test]
fn many_games_about_one_thing_do_not_make_it_the_opening_guess() {
    let mut engine = Engine::new(families(24, 20, 0.0, 0.0));
    (0..500).for_each(|_| engine.learn(&Lesson::new("thing 3", Vec::new())).unwrap());
    let turn = engine.next(&[], &Options::default());
    assert!(matches!(turn.action, Move::Ask(_)) && turn.confidence() < 0.2);
    assert_eq!(turn.candidates[0].thing.name, "thing 3");
}

#[test]
fn a_taught_question_is_asked_only_of_things_like_those_it_is_true_of() {
    let world = families(600, 60, 0.0, 0.0);
    let mut engine = Engine::new(world.clone());
    let distinguish = Some(Distinction::new("Is it new?", Answer::Yes, "thing 1"));
    engine.learn(&Lesson { distinguish, ..Lesson::new("thing 0", Vec::new()) }).unwrap();
    let is_asked = |&thing: &usize| {
        let game = engine.play(&Player::truthful(&world), thing, &Options::default().with_seed(3));
        asked(&game.history).any(|(text, _)| text == "Is it new?")
    };
    assert!((2..10).filter(is_asked).count() >= 4);
    assert!((10..110).filter(is_asked).count() <= 8);
}

#[test]
fn lessons_about_some_things_teach_how_a_question_is_answered_of_others() {
    let rows: String = (0..60).map(|n| format!("cup {n},0\n")).collect();
    let after = |taught: &dyn Fn(usize) -> usize| {
        let mut engine = engine_of(&format!("thing,White?\n{rows}snow,1\n"));
        (0..30).for_each(|n| {
            engine
                .learn(&Lesson::new(format!("cup {}", taught(n)), said(&[("White?", true)])))
                .unwrap()
        });
        let history = [
            said(&[("White?", true)]),
            (0..30).map(|n| Step::Guess(format!("cup {n}"), false)).collect(),
        ];
        let turn = engine.next(&history.concat(), &Options::default().with_limits(99, 99));
        turn.candidates[0].probability / turn.candidates[1].probability
    };
    // Snow's lead over the cups that nobody played shrinks, unless all the games were about one cup.
    assert!(after(&|n| n) < 3.0 && after(&|_| 0) > 8.0, "{} {}", after(&|n| n), after(&|_| 0));
}
