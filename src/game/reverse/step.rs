//! A turn that has been used, and the things that it rules out.

use serde::{Deserialize, Serialize};

use crate::engine::Engine;
use crate::knowledge::{Answer, Knowledge, Question, Theme};
use crate::typed::{Asked, Meaning, Query, Reply};

/// A question or a guess, and the answer to it as the computer words it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Step(pub Topic, pub Answer);

/// What was asked, by text, so that a saved game outlives edits.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Topic {
    /// One of the knowledge's questions.
    Cell(String),
    /// A question whose answer is worked out, as from a size or a name, and the text that asked it
    /// or its opposite.
    Derived { question: String, typed: String, is_opposite: bool },
    /// A thing, by its name.
    Guess(String),
}

impl Step {
    /// The step of a text that was understood, and whether it stands for the text's opposite.
    pub fn new(
        engine: &Engine,
        theme: Option<Theme>,
        secret: usize,
        typed: &str,
        query: &Query,
    ) -> (Self, bool) {
        let Reply { asked, is_opposite, answer } = query.reply(engine.knowledge(), secret);
        let question = match asked {
            Asked::Guess(thing) => return (Self(Topic::Guess(thing.name), answer), false),
            Asked::Question(question) => question,
        };
        // A car is not smaller than a car, and yet is no bigger, so that no stands as it was asked.
        let is_lopsided = is_opposite
            && answer != Answer::Unknown
            && matches!(engine.understand(&question, theme), Meaning::Sure(plain)
                if plain.answer(engine.knowledge(), secret).lean() == answer.lean());
        let (typed, is_opposite) = (typed.to_owned(), is_opposite && !is_lopsided);
        let topic = match query.question() {
            _ if is_lopsided => {
                Topic::Derived { question: Question::typed(&typed).text, typed, is_opposite }
            }
            Some(_) => Topic::Cell(question),
            None => Topic::Derived { question, typed, is_opposite },
        };
        (Self(topic, turned(answer, is_opposite)), is_opposite)
    }

    pub fn is_guess(&self) -> bool {
        matches!(self.0, Topic::Guess(_))
    }

    pub fn is_win(&self) -> bool {
        self.is_guess() && self.1 == Answer::Yes
    }

    /// The question, or the sentence of the guess.
    pub fn wording(&self, knowledge: &Knowledge) -> String {
        match &self.0 {
            Topic::Cell(question) | Topic::Derived { question, .. } => question.clone(),
            Topic::Guess(name) => {
                let known = knowledge.find_thing(name).map(|at| knowledge.things()[at].clone());
                knowledge
                    .words()
                    .guess(&known.unwrap_or_else(|| knowledge.typed_thing(name)), false)
            }
        }
    }

    /// Drops the things whose own answer leans the other way. The secret stays, whatever has been
    /// learned of it since.
    pub fn narrow(
        &self,
        engine: &Engine,
        theme: Option<Theme>,
        secret: usize,
        things: &mut Vec<usize>,
    ) {
        let (knowledge, wording) = (engine.knowledge(), self.wording(engine.knowledge()));
        let (text, answer) = match &self.0 {
            Topic::Cell(_) => (&wording, self.1),
            Topic::Derived { typed, is_opposite, .. } => (typed, turned(self.1, *is_opposite)),
            Topic::Guess(_) if self.is_win() => return things.retain(|&at| at == secret),
            // What is no dog is no poodle either.
            Topic::Guess(name) => {
                let guessed = knowledge.find_thing(name);
                things.retain(|&at| at == secret || Some(at) != guessed);
                (&wording, self.1)
            }
        };
        if let Meaning::Sure(query) = engine.understand(text, theme) {
            let against = answer.opposite().lean();
            things.retain(|&at| at == secret || query.answer(knowledge, at).lean() != against);
        }
    }
}

/// What a player who disputes an answer says instead.
pub(super) fn correction(said: Answer) -> Answer {
    (said.lean() == Some(false)).into()
}

/// An answer, or its opposite.
pub(super) fn turned(answer: Answer, is_opposite: bool) -> Answer {
    if is_opposite { answer.opposite() } else { answer }
}
