use super::*;
use crate::knowledge::{Distinction, Edit, Lesson};

#[test]
fn one_lesson_is_enough() {
    let (world, mut known) = (families(200, 60, 0.0, 0.0), families(200, 60, 0.0, 0.0));
    let withheld = || (0..200).step_by(5);
    withheld().for_each(|thing| known.edit(&Edit::RemoveThing(format!("thing {thing}"))).unwrap());
    let (mut engine, player) = (Engine::new(known), Player::truthful(&world));
    for thing in withheld() {
        let game = engine.play(&player, thing, &Options::default().with_seed(1));
        engine.learn(&Lesson::new(format!("thing {thing}"), game.history)).unwrap();
    }
    let found = withheld()
        .filter(|&thing| engine.play(&player, thing, &Options::default().with_seed(2)).is_won());
    assert!(found.count() >= 38);
}

#[test]
fn one_contrary_game_overturns_nothing_but_many_do() {
    let mut engine = engine_of("thing,Fly?\nowl,1\ncat,0\n");
    let contrary = Lesson::new("owl", said(&[("Fly?", false); 10]));
    engine.learn(&contrary).unwrap();
    assert_eq!(engine.knowledge().share("owl", "Fly?"), Ok(Some(0.75)));
    (0..8).for_each(|_| engine.learn(&contrary).unwrap());
    assert_eq!(engine.knowledge().share("owl", "Fly?"), Ok(Some(0.25)));
}

#[test]
fn a_refused_lesson_changes_nothing() {
    let mut engine = engine_of("thing,Fly?\nowl,1\ncat,0\n");
    let before = engine.knowledge().clone();
    let distinguish = Some(Distinction::new("Furry?", Answer::Yes, "unicorn"));
    assert!(engine.learn(&Lesson { distinguish, ..Lesson::new("bat", Vec::new()) }).is_err());
    assert_eq!(engine.knowledge(), &before);
}

#[test]
fn a_new_question_is_asked_about_other_things_until_it_is_learned() {
    let world = families(60, 30, 0.0, 0.0);
    let mut engine = Engine::new(world.clone());
    let distinguish = Some(Distinction::new("Is it new?", Answer::Yes, "thing 0"));
    engine.learn(&Lesson { distinguish, ..Lesson::new("newcomer", Vec::new()) }).unwrap();
    let mut times = 0;
    for thing in 0..60 {
        let mut history =
            engine.play(&Player::truthful(&world), thing, &Options::default().with_seed(3)).history;
        for step in history
            .iter_mut()
            .filter(|step| matches!(step, Step::Question(text, _) if text == "Is it new?"))
        {
            *step = Step::Question("Is it new?".into(), Answer::No);
            times += 1;
        }
        engine.learn(&Lesson::new(format!("thing {thing}"), history)).unwrap();
    }
    assert!((25..45).contains(&times), "{times}");
}

fn is_as_if_fresh(engine: &Engine) -> bool {
    let (fresh, history) = (Engine::new(engine.knowledge().clone()), said(&[("Trait 0?", true)]));
    engine.next(&history, &Options::default()) == fresh.next(&history, &Options::default())
        && engine.model == fresh.model
}

/// The same knowledge has to give the same move, whether it was just loaded or learned step by step.
#[test]
fn a_model_that_followed_lessons_equals_one_made_afresh() {
    let mut dice = ChaCha8Rng::seed_from_u64(4);
    // The second table crosses into a new block between two refits. The third has groups for neighbours.
    for (things, questions, lessons) in [(20, 8, 40), (1022, 127, 6), (2100, 127, 2)] {
        let mut engine = Engine::new(families(things, questions, 0.1, 0.05));
        for n in 0..lessons {
            let thing = if n % 2 == 0 {
                format!("new {n}")
            } else {
                format!("thing {}", dice.random_range(1..9))
            };
            let step = |_| {
                Step::Question(
                    format!("Trait {}?", dice.random_range(0..8)),
                    Answer::ALL[dice.random_range(0..5)],
                )
            };
            let distinguish =
                (n % 3 == 0).then(|| Distinction::new(format!("New {n}?"), Answer::No, "thing 0"));
            engine
                .learn(&Lesson { distinguish, ..Lesson::new(thing, (0..5).map(step).collect()) })
                .unwrap();
            if n == 20 {
                let mut edited = engine.knowledge().clone();
                let (from, into) = ("Trait 2?".into(), "Trait 5?".into());
                edited.edit(&Edit::MergeQuestions { from, into }).unwrap();
                engine = Engine::new(edited);
            }
            assert!((things > 100 && n > 0) || is_as_if_fresh(&engine), "after lesson {n}");
        }
        assert!(is_as_if_fresh(&engine));
    }
}

#[test]
fn edits_keep_old_names_and_move_answers_with_their_questions() {
    let mut table =
        engine_of("thing,A?,B?,C?\nowl,1,,0\nhooter,0,1,\ncat,0,0,1\n").knowledge().clone();
    table.learn(&Lesson::new("hooter", said(&[("C?", true)]))).unwrap();
    for edit in [
        Edit::MergeThings { from: "hooter".into(), into: "owl".into() },
        Edit::RenameThing { from: "cat".into(), to: "hooter".into(), article: "a".into() },
        Edit::RemoveQuestion("A?".into()),
        Edit::RenameQuestion { from: "C?".into(), to: "D?".into() },
    ] {
        table.edit(&edit).unwrap();
    }
    assert_eq!(
        [table.share("owl", "B?"), table.share("owl", "C?")],
        [Ok(Some(1.0)), Ok(Some(0.25))]
    );
    assert_eq!(
        [table.find_thing("cat"), table.find_thing("hooter")],
        [Some(1); 2],
        "a name beats an alias"
    );
}
