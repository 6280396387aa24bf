//! The engine's behaviour, on small made-up tables.

mod asking;
mod learning;
mod playing;
mod reference;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::trial::Player;
use super::{Engine, Move, Options};
use crate::formats::sheet;
use crate::knowledge::{Answer, Knowledge, Question, Row, Share, Step, Thing};

/// Things in families of ten that share most answers. `blur` of the cells are middling, and
/// `gaps` of them unknown.
fn families(things: usize, questions: usize, blur: f64, gaps: f64) -> Knowledge {
    let (mut dice, mut knowledge) = (ChaCha8Rng::seed_from_u64(1), Knowledge::new());
    (0..questions)
        .for_each(|n| knowledge.add_question(Question::new(format!("Trait {n}?"))).unwrap());
    let mut family = Vec::new();
    for n in 0..things {
        if n % 10 == 0 {
            family = (0..questions).map(|_| dice.random_bool(0.35)).collect();
        }
        let cells = family.iter().map(|&usual| {
            let share = f32::from(usual != dice.random_bool(0.12));
            let share = if dice.random_bool(blur) { 0.25 + share / 2.0 } else { share };
            (!dice.random_bool(gaps)).then(|| Share::new(share))
        });
        knowledge.push_thing(Thing::new(format!("thing {n}")), Row::from_cells(cells)).unwrap();
    }
    knowledge
}

fn engine_of(sheet: &str) -> Engine {
    Engine::new(sheet::read(sheet.as_bytes(), None).unwrap().knowledge)
}

fn said(answers: &[(&str, bool)]) -> Vec<Step> {
    answers.iter().map(|&(question, yes)| Step::Question(question.into(), yes.into())).collect()
}

fn asked(history: &[Step]) -> impl Iterator<Item = (&str, Answer)> {
    history.iter().filter_map(|step| match step {
        Step::Question(text, answer) => Some((text.as_str(), *answer)),
        Step::Guess(..) => None,
    })
}
