use super::*;
use crate::engine::Options;
use crate::formats::sheet;
use crate::game::Score;
use crate::knowledge::{Answer, Status};
use crate::lessons::{Filter, Keeper, Memory};

const PETS: &str =
    "thing,Fly?,Swim?,Fur?\nowl,1,0,0\nduck,1,1,0\ncod,0,1,0\ncat,0,0,1\notter,0,1,1\n";

/// A game and its keeper. The game is saved and read again before every input.
struct Sitting {
    keeper: Memory,
    game: Game,
}

impl Sitting {
    fn new() -> Self {
        let keeper = Memory::new(sheet::read(PETS.as_bytes(), None).unwrap().knowledge);
        Self { keeper, game: Game::new("id", Options::default()) }
    }

    fn scene(&mut self) -> Scene {
        self.game.scene(&self.keeper).unwrap()
    }

    fn play(&mut self, input: Input) -> Scene {
        self.game = serde_json::from_str(&serde_json::to_string(&self.game).unwrap()).unwrap();
        self.game.play(&self.keeper, input).unwrap();
        self.scene()
    }

    /// Says yes to the questions and the guess that are named, until the turns end.
    fn answer(&mut self, yeses: &[&str]) -> Scene {
        loop {
            let Scene::Turn(turn) = self.scene() else { return self.scene() };
            let asked = match turn.prompt {
                Prompt::Question(question) => question.text,
                Prompt::Guess(thing) => thing.name,
            };
            self.play(Input::Answer(yeses.contains(&&*asked).into()));
        }
    }

    fn ending(&mut self) -> Ending {
        match self.scene() {
            Scene::Ended(ending) => ending,
            other => panic!("{other:?}"),
        }
    }

    fn in_force(&self) -> Vec<String> {
        let records = self.keeper.records(Filter::All, 0..99).unwrap().into_iter();
        records
            .filter(|record| record.status == Status::Applied)
            .map(|record| record.change.summary())
            .collect()
    }
}

#[test]
fn an_ending_is_undone_with_its_lesson_and_its_point() {
    let mut sitting = Sitting::new();
    sitting.answer(&["Fly?", "owl"]);
    assert_eq!((sitting.ending().score, sitting.in_force().len()), (Score { you: 0, me: 1 }, 1));
    let Scene::Turn(turn) = sitting.play(Input::Undo) else { panic!() };
    assert!(matches!(turn.prompt, Prompt::Guess(thing) if thing.name == "owl"));
    assert!(sitting.in_force().is_empty());

    sitting.answer(&["Fly?"]);
    sitting.play(Input::Name("a bta".into()));
    sitting.play(Input::Skip);
    assert!(
        matches!(sitting.play(Input::Undo), Scene::Lost(loss) if loss.typed.as_deref() == Some("a bta"))
    );
    sitting.play(Input::Name("a bat".into()));
    sitting.play(Input::Distinguish { question: "is it a mammal".into(), is_yes: true });
    assert_eq!(sitting.ending().score, Score { you: 1, me: 0 });
    let [lesson] = &sitting.in_force()[..] else { panic!() };
    assert!(
        lesson.starts_with("a bat, not found")
            && lesson.ends_with("unlike owl: Is it a mammal? (yes)"),
        "{lesson}"
    );
}

#[test]
fn a_late_find_is_the_players_point_and_each_game_has_its_own_lesson() {
    let mut sitting = Sitting::new();
    sitting.game = Game::new("id", Options::default().with_limits(1, 1));
    sitting.answer(&[]);
    sitting.play(Input::PlayOn);
    sitting.answer(&["Swim?", "Fur?", "otter"]);
    assert_eq!(
        (sitting.ending().outcome, sitting.ending().score),
        (Outcome::FoundLate, Score { you: 1, me: 0 })
    );
    sitting.play(Input::Again);
    sitting.answer(&["owl", "duck", "cod", "cat", "otter"]);
    assert_eq!((sitting.ending().score, sitting.in_force().len()), (Score { you: 1, me: 1 }, 2));
}

#[test]
fn a_known_name_that_does_not_fit_may_be_another_thing() {
    let mut sitting = Sitting::new();
    for (which, name) in [("my plane", "otter (my plane)"), ("", "otter (2)")] {
        sitting.answer(&["Fly?"]);
        let Scene::Confirm(asked) = sitting.play(Input::Name("otter".into())) else { panic!() };
        assert!(asked.is_taken && !asked.surprises.is_empty());
        assert_eq!(
            asked.known.len(),
            if which.is_empty() { 2 } else { 1 },
            "namesakes are offered"
        );
        sitting.play(Input::Another(which.into()));
        sitting.game.leave(&sitting.keeper).unwrap();
        assert_eq!(sitting.ending().thing.unwrap().phrase(), name);
        sitting.play(Input::Again);
    }
    assert_eq!(sitting.keeper.engine().unwrap().knowledge().share("otter", "Fly?"), Ok(Some(0.0)));
}

#[test]
fn slips_are_refused_and_change_nothing() {
    let mut sitting = Sitting::new();
    assert_eq!(sitting.game.play(&sitting.keeper, Input::Undo), Err(Refusal::NothingToUndo));
    assert_eq!(
        sitting.game.play(&sitting.keeper, Input::Name("bat".into())),
        Err(Refusal::Unexpected)
    );
    sitting.answer(&["Fly?"]);
    let before = sitting.game.clone();
    for (input, refusal) in [
        (Input::Name("?".into()), Refusal::Slip(Text::Name)),
        (Input::Choose("No".into()), Refusal::Slip(Text::Name)),
        (Input::Name(" \u{200b}".into()), Refusal::Empty(Text::Name)),
        (Input::Answer(Answer::Yes), Refusal::Unexpected),
    ] {
        assert_eq!(sitting.game.play(&sitting.keeper, input), Err(refusal));
        assert_eq!(sitting.game, before);
    }
}
