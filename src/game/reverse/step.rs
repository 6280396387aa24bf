//! A turn that has been used, and the things that it rules out.

use serde::{Deserialize, Serialize};

use crate::engine::Engine;
use crate::knowledge::{Answer, Knowledge, Theme};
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
    /// A question whose answer is worked out, as from a size or a name, and the text that meant it.
    Derived { question: String, typed: String },
    /// A thing, by its name.
    Guess(String),
}

impl Step {
    /// The step of a reply about the secret.
    pub fn new(knowledge: &Knowledge, secret: usize, typed: &str, query: &Query) -> Self {
        let Reply { asked, is_opposite, answer, .. } = query.reply(knowledge, secret);
        let (answer, thing) = (turned(answer, is_opposite), &knowledge.things()[secret]);
        let topic = match (asked, query.question()) {
            (Asked::Guess(thing), _) => Topic::Guess(thing.name),
            // "Is it a bird?" is a question, until the secret is just that.
            (Asked::Question(text), _) if text == thing.guess() && !is_opposite => {
                return Self(Topic::Guess(thing.name.clone()), Answer::Yes);
            }
            (Asked::Question(text), Some(_)) => Topic::Cell(text),
            (Asked::Question(question), None) => Topic::Derived { question, typed: typed.into() },
        };
        Self(topic, answer)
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
        let knowledge = engine.knowledge();
        let text = match &self.0 {
            Topic::Cell(text) | Topic::Derived { typed: text, .. } => text,
            Topic::Guess(_) if self.is_win() => return things.retain(|&at| at == secret),
            Topic::Guess(name) => {
                let guessed = knowledge.find_thing(name);
                return things.retain(|&at| at == secret || Some(at) != guessed);
            }
        };
        if let Meaning::Sure(query) = engine.understand(text, theme) {
            let against = turned(self.1, !query.is_opposite()).lean();
            things.retain(|&at| at == secret || query.answer(knowledge, at).lean() != against);
        }
    }
}

/// What a player who disputes an answer says instead.
pub(super) fn correction(said: Answer) -> Answer {
    (said.lean() == Some(false)).into()
}

/// An answer, or its reverse.
pub(super) fn turned(answer: Answer, is_reversed: bool) -> Answer {
    if is_reversed { answer.reversed() } else { answer }
}
