//! A history, with its names looked up.

use super::players::{FORECASTS, Forecast};
use crate::knowledge::{Answer, Knowledge, Step};

/// Where a game stands.
#[derive(Debug, Default)]
pub(super) struct Position {
    /// Each question that was asked, once, with its last answer.
    pub answers: Vec<(usize, Answer)>,
    /// The things that were guessed wrongly.
    pub rejected: Vec<usize>,
    pub won: Option<usize>,
    pub turns_used: usize,
    pub guesses_used: usize,
    /// Names that mean nothing here. Their steps still use a turn.
    pub ignored: Vec<String>,
}

impl Position {
    pub fn new(knowledge: &Knowledge, history: &[Step]) -> Self {
        let mut position = Self {
            answers: knowledge.asked(history),
            turns_used: history.len(),
            ..Self::default()
        };
        for step in history {
            match step {
                Step::Question(text, _) if knowledge.find_question(text).is_some() => {}
                Step::Question(text, _) => position.ignored.push(text.clone()),
                Step::Guess(name, right) => {
                    position.guesses_used += 1;
                    match knowledge.find_thing(name) {
                        Some(thing) if *right => position.won = position.won.or(Some(thing)),
                        Some(thing) => position.rejected.push(thing),
                        None => position.ignored.push(name.clone()),
                    }
                }
            }
        }
        position
    }

    /// Whether the player has shown that they use more answers than yes and no.
    pub fn is_graded(&self) -> bool {
        self.answers.iter().any(|asked| matches!(asked.1, Answer::Probably | Answer::ProbablyNot))
    }

    /// What this player is expected to say of each code.
    pub fn forecasts(&self) -> &'static [Forecast; 256] {
        &FORECASTS[usize::from(self.is_graded())]
    }

    pub fn was_asked(&self, question: usize) -> bool {
        self.answers.iter().any(|asked| asked.0 == question)
    }
}
