use std::collections::HashSet;

use super::*;
use crate::engine::Engine;
use crate::formats::{pack, sheet};
use crate::game::Score;
use crate::game::matches::{self, MISS, Match, Round};
use crate::game::twenty::{self, Learning};
use crate::knowledge::{Answer, Edit, Knowledge, Lesson, Status, Step};
use crate::lessons::{Filter, Keeper, Memory, Terms};

const PETS: &str = "\
thing,Does it fly?,Does it swim?,Does it have fur?,Is it noisy?
owl,1,0,0,?
duck,1,1,0,1
cod,0,1,0,0
cat,0,0,1,0
otter,0,1,1,0
";

fn read(sheet: &str) -> Knowledge {
    sheet::read(sheet.as_bytes(), None).unwrap().knowledge
}

/// A hundred things, each with a question that is true of it alone.
fn many() -> Knowledge {
    let names = || ('a'..='j').flat_map(|a| ('a'..='j').map(move |b| format!("zo{a}x{b}y")));
    let header: String = names().map(|name| format!(",Does it eat {name}ium?")).collect();
    let row = |name: String| {
        let cells: String = names().map(|one| if one == name { ",1" } else { ",0" }).collect();
        format!("{name}{cells}\n")
    };
    read(&format!("thing{header}\n{}", names().map(row).collect::<String>()))
}

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

fn secret_of(keeper: &dyn Keeper, rules: Rules) -> String {
    let mut game = Game::new(keeper, "id", rules).unwrap();
    game.play(keeper, Input::GiveUp).unwrap();
    let Scene::Ended(ending) = game.scene(keeper).unwrap() else { panic!() };
    ending.thing.name
}

/// A game and its keeper. The game is saved and read again before every input.
struct Sitting {
    keeper: Memory,
    game: Game,
}

impl Sitting {
    fn about(knowledge: Knowledge, thing: &str) -> Self {
        let keeper = Memory::new(knowledge);
        let rules = (0..).map(Rules::new).find(|&rules| secret_of(&keeper, rules) == thing);
        Self { game: Game::new(&keeper, "id", rules.unwrap()).unwrap(), keeper }
    }

    fn play(&mut self, input: Input) -> Scene {
        self.game = serde_json::from_str(&serde_json::to_string(&self.game).unwrap()).unwrap();
        self.game.play(&self.keeper, input).unwrap();
        self.game.scene(&self.keeper).unwrap()
    }

    fn turn(&mut self, input: Input) -> Turn {
        let Scene::Turn(turn) = self.play(input) else { panic!("it has ended") };
        turn
    }

    fn ending(&mut self, input: Input) -> Ending {
        let Scene::Ended(ending) = self.play(input) else { panic!("it goes on") };
        *ending
    }
}

fn ask(text: &str) -> Input {
    Input::Ask(text.into())
}

#[test]
fn answers_narrow_the_things_and_the_right_guess_wins() {
    let mut sitting = Sitting::about(read(PETS), "owl");
    let turn = sitting.turn(ask("does it have fur"));
    assert_eq!((turn.number, turn.things, turn.fitting), (2, 5, 3));
    assert_eq!((&*turn.facts[0].question, turn.facts[0].answer), ("Does it have fur?", Answer::No));
    let turn = sitting.turn(ask("is it a cod"));
    assert_eq!((&*turn.facts[1].question, turn.fitting), ("Is it a cod?", 2));
    assert!(!serde_json::to_string(&turn).unwrap().contains("owl"));
    sitting.turn(ask("does it swim"));
    let ending = sitting.ending(ask("is it an owl"));
    assert_eq!((ending.outcome, ending.facts.len(), ending.best), (Outcome::Found, 4, Some(2)));
    assert_eq!((ending.score, ending.daily), (Score { you: 1, me: 0 }, None));

    sitting.turn(Input::Again);
    let ending = sitting.ending(Input::GiveUp);
    assert_eq!((ending.outcome, ending.score), (Outcome::GaveUp, Score { you: 1, me: 1 }));
    assert_ne!(ending.thing.name, "owl");
}

#[test]
fn only_a_new_answer_uses_a_turn() {
    let mut sitting = Sitting::about(read(PETS), "owl");
    sitting.turn(ask("does it fly"));
    let remarks =
        [ask("Does it fly?"), ask("is it noisy"), ask("would Plato approve"), Input::Hint]
            .map(|input| sitting.turn(input))
            .map(|turn| (turn.number == 2).then_some(turn.remark).flatten().unwrap());
    assert!(matches!(remarks[0], Remark::Answered { turn: 1, is_repeat: true, .. }));
    assert_eq!(remarks[1], Remark::Unknown { question: "Is it noisy?".into() });
    assert!(matches!(remarks[2], Remark::Unsure { .. }));
    assert_eq!(remarks[3], Remark::Hint { question: Some("Does it swim?".into()) });
}

#[test]
fn an_opposite_is_answered_as_typed_and_noted_as_the_question_stands() {
    let mut sitting = Sitting::about(read(PETS), "owl");
    let turn = sitting.turn(ask("does it not fly"));
    let opposite = Some("does it not fly".into());
    let remark = Remark::Answered { turn: 1, answer: Answer::No, opposite, is_repeat: false };
    assert_eq!(turn.remark, Some(remark));
    assert_eq!((&*turn.facts[0].question, turn.facts[0].answer), ("Does it fly?", Answer::Yes));
    assert_eq!(turn.fitting, 2);
}

#[test]
fn a_thing_is_neither_bigger_nor_smaller_than_itself() {
    let sizes =
        "thing,Is it bigger than a cat?,Is it bigger than a horse?\nant,0,0\ncat,0,0\nhorse,1,0\n";
    let mut sitting = Sitting::about(read(sizes), "cat");
    sitting.turn(ask("is it smaller than a cat"));
    let turn = sitting.turn(ask("is it bigger than a cat"));
    let facts = Vec::from_iter(turn.facts.iter().map(|fact| (&*fact.question, fact.answer)));
    assert_eq!(
        facts,
        [("Is it smaller than a cat?", Answer::No), ("Is it bigger than a cat?", Answer::No)]
    );
    assert_eq!(turn.fitting, 1);
}

#[test]
fn the_twentieth_turn_is_the_last_and_may_win() {
    for (last, outcome) in [("zojxjy", Outcome::OutOfTurns), ("zoaxay", Outcome::Found)] {
        let mut sitting = Sitting::about(many(), "zoaxay");
        for question in &many().questions()[1..TURNS] {
            sitting.turn(ask(&question.text));
        }
        assert_eq!(sitting.turn(Input::Hint).remark, Some(Remark::Hint { question: None }));
        let ending = sitting.ending(ask(&format!("is it {last}")));
        assert_eq!((ending.outcome, ending.facts.len()), (outcome, TURNS));
        assert_eq!(
            sitting.game.play(&sitting.keeper, ask("is it zoaxay")),
            Err(Refusal::Unexpected)
        );
    }
}

#[test]
fn slips_are_refused_and_change_nothing() {
    let mut sitting = Sitting::about(read(PETS), "owl");
    let before = sitting.game.clone();
    for (input, refusal) in [
        (ask(" ?\u{200b}"), Refusal::Empty),
        (ask(&"a".repeat(1001)), Refusal::TooLong),
        (Input::Dispute(1), Refusal::Unexpected),
        (Input::Again, Refusal::Unexpected),
    ] {
        assert_eq!(sitting.game.play(&sitting.keeper, input), Err(refusal));
        assert_eq!(sitting.game, before);
    }
    assert!(Game::new(&Engine::new(Knowledge::new()), "id", Rules::new(0)).is_err());
}

#[test]
fn a_dispute_is_one_lesson_and_obeys_review() {
    for (learning, status, share) in [
        (Learning::AtOnce, Status::Applied, 0.25),
        (Learning::Reviewed, Status::Pending, 0.0),
        (Learning::Off, Status::NotKept, 0.0),
    ] {
        let mut sitting = Sitting::about(read(PETS), "owl");
        sitting.game = sitting.game.with_learning(learning);
        sitting.turn(ask("does it swim"));
        let ending = sitting.ending(ask("is it an owl"));
        assert_eq!(Vec::from_iter(ending.facts.iter().map(|fact| fact.can_dispute)), [true, false]);
        // An earlier copy of the game, as Back brings, teaches nothing more.
        let earlier = sitting.game.clone();
        sitting.ending(Input::Dispute(1));
        sitting.game = earlier;
        let fact = &sitting.ending(Input::Dispute(1)).facts[0];
        assert_eq!(fact.dispute, Some(Dispute { answer: Answer::Yes, status }));
        assert_eq!(sitting.keeper.count(Filter::All), Ok(usize::from(learning != Learning::Off)));
        let cell = sitting.keeper.engine().unwrap().knowledge().share("owl", "Does it swim?");
        assert_eq!(cell, Ok(Some(share)));
        for turn in [0, 2, 3] {
            let refused = sitting.game.play(&sitting.keeper, Input::Dispute(turn));
            assert_eq!(refused, Err(Refusal::Indisputable));
        }
    }
}

#[test]
fn a_game_outlives_a_rename_and_does_not_name_a_secret_that_is_removed() {
    let mut sitting = Sitting::about(read(PETS), "owl");
    let rename = Edit::RenameThing { from: "owl".into(), to: "hooter".into(), article: "a".into() };
    sitting.keeper.edit(rename).unwrap();
    assert_eq!(sitting.turn(ask("does it fly")).fitting, 2);
    sitting.keeper.edit(Edit::RemoveThing("hooter".into())).unwrap();
    let error = sitting.game.scene(&sitting.keeper).unwrap_err();
    assert!(error.message.contains("removed") && !error.message.contains("owl"));
}

#[test]
fn a_days_thing_ignores_the_seed_and_every_lesson_and_does_not_come_again_that_month() {
    let rows: String = (0..400).map(|number| format!("zo{number},{}\n", number % 2)).collect();
    let base = read(&format!("thing,Does it fly?\n{rows}"));
    let (plain, taught) = (Memory::new(base.clone()), Memory::new(base));
    for name in ["bee", "zo1", "zo1", "zo2", "wasp"] {
        let step = Step::Question("Does it fly?".into(), Answer::Yes);
        taught.teach(&Lesson::new(name, vec![step]), Terms::default()).unwrap();
    }
    let month = |keeper: &Memory, seed| {
        let days = (1..=31).map(|date| day(&format!("2027-01-{date}")));
        Vec::from_iter(days.map(|day| secret_of(keeper, Rules::new(seed).with_day(Some(day)))))
    };
    assert_eq!(month(&plain, 1), month(&taught, 2));
    assert_eq!(HashSet::<String>::from_iter(month(&plain, 1)).len(), 31);
}

#[test]
fn the_built_in_secrets_are_everyday_and_hints_single_them_out() {
    let engine = Engine::new(pack::everyday().knowledge);
    let knowledge = engine.knowledge();
    let names = |theme: Option<&str>| {
        let things =
            secret::well_known(knowledge, theme.map(|name| knowledge.theme(name).unwrap()));
        Vec::from_iter(things.into_iter().map(|at| knowledge.things()[at].name.as_str()))
    };
    let everyday = names(None);
    assert!((150..400).contains(&everyday.len()), "{}", everyday.len());
    assert!(["owl", "pizza", "bicycle"].iter().all(|name| everyday.contains(name)));
    for name in ["gun", "beer", "love", "Batman", "Taylor Swift", "bird", "stegosaurus"] {
        assert!(!everyday.contains(&name), "{name}");
    }
    assert!(names(Some("people")).contains(&"Taylor Swift"));

    for seed in 0..4 {
        let mut game = Game::new(&engine, "id", Rules::new(seed)).unwrap();
        let turn = |game: &mut Game, input| {
            game.play(&engine, input).unwrap();
            let Scene::Turn(turn) = game.scene(&engine).unwrap() else { panic!() };
            turn
        };
        let is_narrow = (2..TURNS).any(|number| {
            let Some(Remark::Hint { question }) = turn(&mut game, Input::Hint).remark else {
                panic!()
            };
            let after = turn(&mut game, Input::Ask(question.unwrap()));
            assert_eq!(after.number, number, "a hint is always answered");
            after.fitting <= 10
        });
        assert!(is_narrow, "{game:?}");
    }
}

#[test]
fn a_streak_counts_the_first_result_of_each_day_in_a_row() {
    let result = |date, mark| Daily { day: day(date), marks: vec![mark], hints: 0 };
    let mut streak = Streak::default();
    for (date, mark, today, length) in [
        ("2026-12-31", Mark::Right, "2026-12-31", 1),
        ("2026-12-31", Mark::Right, "2026-12-31", 1),
        ("2027-01-01", Mark::Right, "2027-01-02", 2),
        ("2027-01-09", Mark::Right, "2027-01-02", 2),
        ("2027-01-02", Mark::Wrong, "2027-01-02", 0),
        ("2027-01-02", Mark::Right, "2027-01-02", 0),
        ("2027-01-03", Mark::Right, "2027-01-03", 1),
        ("2027-01-04", Mark::Right, "2027-01-06", 0),
        ("2027-01-06", Mark::Right, "2027-01-06", 1),
        ("2099-01-01", Mark::Right, "2099-01-01", 1),
        ("2027-01-07", Mark::Right, "2027-01-07", 1),
    ] {
        streak.record(&result(date, mark), day(today));
        assert_eq!(streak.length(day(today)), length, "{date} on {today}");
    }
    assert_eq!((streak.best(), streak.result(day("2027-01-06"))), (2, None));
    assert!(["2027-02-29", "27-01-01", "today", ""].iter().all(|bad| bad.parse::<Day>().is_err()));
}

#[test]
fn a_match_charges_each_side_its_turns_or_a_miss() {
    use matches::Input::{Again, Finish, Mine, Next, Yours};

    let Sitting { keeper, game } = Sitting::about(read(PETS), "owl");
    let mut game = Match::new(&keeper, "id", game.rules().seed, None).unwrap();
    let play = |game: &mut Match, input| {
        *game = serde_json::from_str(&serde_json::to_string(game).unwrap()).unwrap();
        game.play(&keeper, input).map(|()| game.scene(&keeper).unwrap())
    };
    let answer_all = |game: &mut Match, is_yes: bool| {
        assert!(play(game, Next).is_err(), "the computer has not had its turns");
        let is_over = |_: &usize| {
            let scene = play(game, Mine(twenty::Input::Answer(is_yes.into()))).unwrap();
            !matches!(scene, matches::Scene::Mine(twenty::Scene::Turn(_)))
        };
        (1..).find(is_over).unwrap()
    };
    assert!(play(&mut game, Next).is_err() && play(&mut game, Finish).is_err());
    for input in [Yours(ask("does it fly")), Yours(ask("is it an owl")), Next] {
        play(&mut game, input).unwrap();
    }
    answer_all(&mut game, false);
    assert_eq!(play(&mut game, Next), Ok(matches::Scene::RoundOver(Round { you: 2, me: MISS })));
    for input in [Again, Yours(Input::GiveUp), Next] {
        play(&mut game, input).unwrap();
    }
    let me = answer_all(&mut game, true);
    assert!(play(&mut game, Mine(twenty::Input::Again)).is_err());
    play(&mut game, Next).unwrap();
    assert_eq!(play(&mut game, Finish), Ok(matches::Scene::Results));
    assert_eq!(game.rounds()[1], Round { you: MISS, me });
}
