//! The table of things by questions.

use std::collections::HashMap;

use super::{Question, Row, Share, Thing};
use crate::{limits, text};

/// Why the knowledge refused a change.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum KnowledgeError {
    /// No thing has this name or alias.
    #[error("there is no thing called \"{}\"", text::excerpt(.0))]
    UnknownThing(String),
    /// No question has this text.
    #[error("there is no question \"{}\"", text::excerpt(.0))]
    UnknownQuestion(String),
    /// Another thing or question has this name or text.
    #[error("\"{}\" is there already", text::excerpt(.0))]
    Duplicate(String),
    /// A text or a number is out of bounds; this says which and why.
    #[error("{0}")]
    Invalid(String),
}

/// A table of things by questions.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Knowledge {
    things: Vec<Thing>,
    questions: Vec<Question>,
    rows: Vec<Row>,
    thing_names: HashMap<String, usize>,
    question_names: HashMap<String, usize>,
}

impl Knowledge {
    /// A table with nothing in it.
    pub fn new() -> Self {
        Self::default()
    }

    /// The things, in the order in which they were added.
    pub fn things(&self) -> &[Thing] {
        &self.things
    }

    /// The questions, in the order in which they were added.
    pub fn questions(&self) -> &[Question] {
        &self.questions
    }

    /// Adds a question and gives its position.
    pub(crate) fn push_question(&mut self, question: Question) -> Result<usize, KnowledgeError> {
        if let Some(fault) = text::fault(&question.text) {
            return Err(KnowledgeError::Invalid(format!("the question {fault}")));
        }
        if self.questions.len() >= limits::QUESTIONS {
            return Err(KnowledgeError::Invalid("too many questions".into()));
        }
        if self.question_names.contains_key(&question.text) {
            return Err(KnowledgeError::Duplicate(question.text));
        }
        self.question_names.insert(question.text.clone(), self.questions.len());
        self.questions.push(question);
        Ok(self.questions.len() - 1)
    }

    /// Adds a thing with its answers and gives its position.
    pub(crate) fn push_thing(&mut self, thing: Thing, row: Row) -> Result<usize, KnowledgeError> {
        if let Some(fault) = text::fault(&thing.name) {
            return Err(KnowledgeError::Invalid(format!("the name {fault}")));
        }
        if self.things.len() >= limits::THINGS {
            return Err(KnowledgeError::Invalid("too many things".into()));
        }
        if self.thing_names.contains_key(&thing.name) {
            return Err(KnowledgeError::Duplicate(thing.name));
        }
        self.thing_names.insert(thing.name.clone(), self.things.len());
        self.things.push(thing);
        self.rows.push(row);
        Ok(self.things.len() - 1)
    }

    /// The position of the thing with this name, or failing that this alias.
    pub(crate) fn find_thing(&self, name: &str) -> Option<usize> {
        self.thing_names.get(name).copied()
    }

    /// The position of the question with this text, or failing that this alias.
    pub(crate) fn find_question(&self, text: &str) -> Option<usize> {
        self.question_names.get(text).copied()
    }

    /// A thing's answers, with what lessons have taught about it.
    pub(crate) fn answers(&self, thing: usize) -> std::borrow::Cow<'_, Row> {
        std::borrow::Cow::Borrowed(&self.rows[thing])
    }

    /// One cell, with what lessons have taught about it.
    pub(crate) fn cell(&self, thing: usize, question: usize) -> Option<Share> {
        self.rows[thing].get(question)
    }
}
