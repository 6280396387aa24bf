use std::collections::HashSet;

use super::*;
use crate::formats::tree;

/// Any change to how the engine plays changes this. A refactoring must not, and a change that is
/// meant to must show with `guesswork eval` that it plays better.
#[test]
fn self_play_signature() {
    let engine = Engine::new(families(120, 40, 0.1, 0.1));
    let player = Player { wrong: 0.05, unsure: 0.05, ..Player::truthful(engine.knowledge()) };
    let report = engine.trial(&player, 120, &Options::default().with_seed(1), || ());
    assert_eq!(report.signature, "8b562bcd4e4a1a33");
    assert_eq!((report.scores.won, report.textbook.won), (118, 118));
    assert!(report.scores.mean_turns + 1.0 < report.textbook.mean_turns, "{report:?}");
}

#[test]
fn a_truthful_players_thing_is_found_and_nothing_is_asked_twice() {
    let engine = Engine::new(families(100, 40, 0.0, 0.0));
    for thing in 0..100 {
        let game = engine.play(&Player::truthful(engine.knowledge()), thing, &Options::default());
        assert!(game.is_won(), "{game:?}");
        assert_eq!(game.history.iter().collect::<HashSet<_>>().len(), game.history.len());
    }
}

#[test]
fn what_an_answer_has_settled_is_not_asked() {
    let mut table = families(60, 12, 0.0, 0.0);
    for n in 0..12 {
        table.add_question(Question::new(format!("Not trait {n}?"))).unwrap();
        for thing in (0..60).map(|thing| format!("thing {thing}")) {
            let share = table.share(&thing, &format!("Trait {n}?")).unwrap();
            table
                .set_share(&thing, &format!("Not trait {n}?"), share.map(|share| 1.0 - share))
                .unwrap();
        }
    }
    let engine = Engine::new(table);
    for thing in 0..60 {
        let history =
            engine.play(&Player::truthful(engine.knowledge()), thing, &Options::default()).history;
        let until_doubt = history.split(|step| matches!(step, Step::Guess(..))).next().unwrap();
        let traits: HashSet<_> =
            asked(until_doubt).map(|(text, _)| text.rsplit(' ').next()).collect();
        assert_eq!(traits.len(), until_doubt.len(), "{history:?}");
    }
}

#[test]
fn twins_are_named_and_guessed_without_idle_questions() {
    let engine = engine_of(
        "thing,Fly?,Swim?,Big?\nrook,1,0,0\ncrow,1,0,0\nswan,1,1,1\ncod,0,1,0\ncow,0,0,1\n",
    );
    let turn = engine.next(&said(&[("Fly?", true), ("Swim?", false)]), &Options::default());
    assert!(matches!(turn.action, Move::Guess(thing) if thing.name == "rook"));
    assert_eq!(
        turn.twins.iter().map(|twin| twin.name.as_str()).collect::<Vec<_>>(),
        ["rook", "crow"]
    );
}

#[test]
fn a_crowd_of_twins_does_not_hide_the_one_thing_that_differs() {
    let wild: String = (0..12).map(|n| format!("wild cat {n},0\n")).collect();
    let engine = engine_of(&format!("thing,Tame?\n{wild}house cat,1\n"));
    assert!(engine.play(&Player::truthful(engine.knowledge()), 12, &Options::default()).is_won());
}

#[test]
fn the_popular_twin_is_guessed_first() {
    let engine = engine_of("thing,popularity,Big?\nokapi,1,1\nhorse,9,1\n");
    assert!(
        matches!(engine.next(&[], &Options::default()).action, Move::Guess(thing) if thing.name == "horse")
    );
}

#[test]
fn seeds_vary_the_opening_and_repeat_it() {
    let engine = Engine::new(families(200, 60, 0.0, 0.0));
    let opening =
        |seed| format!("{:?}", engine.next(&[], &Options::default().with_seed(seed)).action);
    assert!((0..20).map(opening).collect::<HashSet<_>>().len() >= 3);
    assert_eq!(opening(5), opening(5));
}

#[test]
fn an_unknown_cell_follows_similar_things() {
    let birds = (0..6).map(|n| format!("bird {n},1,1,0,1\nfish {n},0,0,1,0\n")).collect::<String>();
    let engine =
        engine_of(&format!("thing,Feathers?,Beak?,Fins?,Fly?\nwren,1,1,0,\ncod,0,0,1,\n{birds}"));
    assert!(engine.model.cell(0, 3).chance() > 0.8 && engine.model.cell(1, 3).chance() < 0.2);
}

#[test]
fn no_run_of_answers_rules_a_thing_out() {
    let engine = Engine::new(families(2, 200, 0.0, 0.0));
    let mut history = said(&[]);
    history.push(Step::Guess("thing 1".into(), false));
    for (question, share) in engine.knowledge().answers(0).known() {
        history.push(Step::Question(format!("Trait {question}?"), (share == Share::NO).into()));
    }
    let turn = engine.next(&history, &Options::default().with_limits(300, 3));
    assert!(matches!(turn.action, Move::Guess(thing) if thing.name == "thing 0"));
    assert!((turn.confidence() - 1.0).abs() < 1e-5);
}

#[test]
fn empty_knowledge_and_spent_limits_give_up() {
    assert_eq!(Engine::new(Knowledge::new()).next(&[], &Options::default()).action, Move::GiveUp);
    let engine = engine_of("thing,Fly?\nowl,1\ncat,0\n");
    assert_eq!(engine.next(&[], &Options::default().with_limits(20, 0)).action, Move::GiveUp);
    let both = ["owl", "cat"].map(|name| Step::Guess(name.into(), false));
    assert_eq!(engine.next(&both, &Options::default()).action, Move::GiveUp);
    assert_eq!(engine.play_on(&both, &Options::default()), None);
}

#[test]
fn a_large_tree_is_kept_sparse_and_recovers_from_a_wrong_answer() {
    fn write(path: u32, out: &mut String) {
        if path >= 4096 {
            return out.push_str(&format!("A:leaf {path}\n"));
        }
        out.push_str(&format!("Q:Node {path}?\n"));
        [2 * path + 1, 2 * path].into_iter().for_each(|child| write(child, out));
    }
    let mut text = String::new();
    write(1, &mut text);
    let engine = Engine::new(tree::to_knowledge(&tree::read(&text).unwrap().tree).unwrap());
    assert!(!engine.model.is_dense());
    // The player is thinking of the leaf that every yes leads to, but says no at its parent.
    let mut history = Vec::new();
    loop {
        history.push(match engine.next(&history, &Options::default()).action {
            Move::Ask(question) => {
                let on_path =
                    (1..=11).any(|depth| question.text == format!("Node {}?", (1 << depth) - 1));
                Step::Question(question.text.clone(), on_path.into())
            }
            Move::Guess(thing) => Step::Guess(thing.name.clone(), thing.name == "leaf 8191"),
            Move::Won(_) => {
                break assert!(history.contains(&Step::Question("Node 4095?".into(), Answer::No)));
            }
            Move::GiveUp => panic!("{history:?}"),
        });
    }
}
