//! Builds a table, plays a game that the engine must lose, teaches it, and plays again.
//!
//! Run it with `cargo run --example embed`.

use guesswork::engine::{Engine, Move, Options};
use guesswork::knowledge::{Knowledge, KnowledgeError, Lesson, Question, Step, Thing};

const QUESTIONS: [&str; 3] = ["Does it fly?", "Does it swim?", "Does it have fur?"];

/// Plays until the engine wins or gives up, answering from `truth`.
fn play(engine: &Engine, thing: &str, truth: &[&str]) -> Vec<Step> {
    let mut history = Vec::new();
    loop {
        history.push(match engine.next(&history, &Options::default()).action {
            Move::Ask(q) => Step::Question(q.text.clone(), truth.contains(&&*q.text).into()),
            Move::Guess(guess) => Step::Guess(guess.name.clone(), guess.name == thing),
            Move::Won(_) | Move::GiveUp => return history,
        });
    }
}

fn main() -> Result<(), KnowledgeError> {
    let mut table = Knowledge::new();
    QUESTIONS.into_iter().try_for_each(|text| table.add_question(Question::new(text)))?;
    for (name, cells) in [("owl", "ynn"), ("duck", "yyn"), ("cat", "nny"), ("otter", "nyy")] {
        table.add_thing(Thing::new(name))?;
        for (question, cell) in QUESTIONS.into_iter().zip(cells.chars()) {
            table.set(name, question, (cell == 'y').into())?;
        }
    }
    let mut engine = Engine::new(table);
    let bat = ["Does it fly?", "Does it have fur?"];
    let lost = play(&engine, "bat", &bat);
    println!("Before the lesson: {lost:?}");
    engine.learn(&Lesson::new("bat", lost))?;
    let won = play(&engine, "bat", &bat);
    println!("After the lesson:  {won:?}");
    assert_eq!(won.last(), Some(&Step::Guess("bat".into(), true)));
    Ok(())
}
