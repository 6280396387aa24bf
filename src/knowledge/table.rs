//! The table of things by questions.

use super::evidence::Votes;
use super::names::Names;
use super::{Answer, Habit, Question, Row, Share, Thing};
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

/// A table of things by questions: the answers that were given, and what games have taught.
///
/// ```
/// use guesswork::knowledge::{Answer, Knowledge, Question, Thing};
///
/// let mut knowledge = Knowledge::new();
/// knowledge.add_question(Question::new("Does it fly?"))?;
/// knowledge.add_thing(Thing::new("owl"))?;
/// knowledge.set("owl", "Does it fly?", Answer::Yes)?;
/// assert_eq!(knowledge.share("owl", "Does it fly?")?, Some(1.0));
/// # Ok::<(), guesswork::knowledge::KnowledgeError>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Knowledge {
    pub(super) things: Vec<Thing>,
    pub(super) questions: Vec<Question>,
    /// For each thing, the answers that were given rather than learned.
    pub(super) rows: Vec<Row>,
    /// For each thing, what lessons have said of it.
    pub(super) votes: Vec<Votes>,
    /// For each question, how players answer it in general.
    pub(super) habits: Vec<Habit>,
    /// The questions that players brought, each with the number of answers heard since.
    pub(super) young_questions: Vec<(usize, u32)>,
    pub(super) lessons: u32,
    pub(super) thing_names: Names,
    pub(super) question_names: Names,
    /// The code of its language, unless that is English.
    pub(super) language: Option<String>,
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

    /// Adds a thing, with no answers yet.
    pub fn add_thing(&mut self, thing: Thing) -> Result<(), KnowledgeError> {
        self.push_thing(thing, Row::default()).map(drop)
    }

    /// Adds a question, with no answers yet.
    pub fn add_question(&mut self, question: Question) -> Result<(), KnowledgeError> {
        self.push_question(question).map(drop)
    }

    /// Settles a cell, in place of whatever was given or learned for it.
    pub fn set(
        &mut self,
        thing: &str,
        question: &str,
        answer: Answer,
    ) -> Result<(), KnowledgeError> {
        self.set_share(thing, question, answer.share())
    }

    /// Settles a cell as the share of people who say yes, from 0 to 1, or as unknown.
    pub fn set_share(
        &mut self,
        thing: &str,
        question: &str,
        share: Option<f32>,
    ) -> Result<(), KnowledgeError> {
        let (thing, question) = (self.thing_at(thing)?, self.question_at(question)?);
        check_share(share)?;
        self.rows[thing].set(question, share.map(Share::new));
        self.votes[thing].answers.retain(|vote| vote.question as usize != question);
        Ok(())
    }

    /// The share of people who say yes, lessons included, if anything is known of the cell.
    pub fn share(&self, thing: &str, question: &str) -> Result<Option<f32>, KnowledgeError> {
        Ok(self.cell(self.thing_at(thing)?, self.question_at(question)?).map(Share::value))
    }

    /// Adds a question and gives its position.
    pub(crate) fn push_question(&mut self, question: Question) -> Result<usize, KnowledgeError> {
        self.check_new_question(&question)?;
        self.question_names.insert(&question.text, &question.aliases, self.questions.len());
        self.questions.push(question);
        self.habits.push(Habit::default());
        Ok(self.questions.len() - 1)
    }

    /// Adds a thing with its answers and gives its position.
    pub(crate) fn push_thing(&mut self, thing: Thing, row: Row) -> Result<usize, KnowledgeError> {
        self.check_new_thing(&thing)?;
        self.thing_names.insert(&thing.name, &thing.aliases, self.things.len());
        self.things.push(thing);
        self.rows.push(row);
        self.votes.push(Votes::default());
        Ok(self.things.len() - 1)
    }

    /// The position of the thing with this name, or failing that this alias.
    pub(crate) fn find_thing(&self, name: &str) -> Option<usize> {
        self.thing_names.find(name)
    }

    /// The position of the question with this text, or failing that this alias.
    pub(crate) fn find_question(&self, text: &str) -> Option<usize> {
        self.question_names.find(text)
    }

    /// As `find_thing`, for a thing that has to be there.
    pub(crate) fn thing_at(&self, name: &str) -> Result<usize, KnowledgeError> {
        self.find_thing(name).ok_or_else(|| KnowledgeError::UnknownThing(name.to_owned()))
    }

    /// As `find_question`, for a question that has to be there.
    pub(crate) fn question_at(&self, text: &str) -> Result<usize, KnowledgeError> {
        self.find_question(text).ok_or_else(|| KnowledgeError::UnknownQuestion(text.to_owned()))
    }

    /// A thing's answers as they were given, without lessons.
    pub(crate) fn given(&self, thing: usize) -> &Row {
        &self.rows[thing]
    }

    pub(super) fn check_new_thing(&self, thing: &Thing) -> Result<(), KnowledgeError> {
        check_texts("name", &thing.name, &thing.aliases)?;
        let optional = [
            ("article", &thing.article),
            ("description", &thing.description),
            ("picture", &thing.picture),
        ];
        let themes = thing.themes.iter().map(|theme| ("theme", theme));
        let themes = themes.chain(thing.categories.iter().map(|name| ("category", name)));
        for (what, text) in optional.into_iter().filter(|one| !one.1.is_empty()).chain(themes) {
            check_texts(what, text, &[])?;
        }
        if !(thing.popularity > 0.0 && thing.popularity.is_finite()) {
            return invalid(format!(
                "the popularity is {}, and must be a number above 0",
                thing.popularity
            ));
        }
        if self.things.len() >= limits::THINGS {
            return invalid(format!("a table holds at most {} things", limits::THINGS));
        }
        check_unused(&self.thing_names, &thing.name)
    }

    pub(super) fn check_new_question(&self, question: &Question) -> Result<(), KnowledgeError> {
        check_texts("question", &question.text, &question.aliases)?;
        if !(question.ease > 0.0 && question.ease <= 1.0) {
            return invalid(format!(
                "the ease is {}, and must be above 0 and at most 1",
                question.ease
            ));
        }
        if self.questions.len() >= limits::QUESTIONS {
            return invalid(format!("a table holds at most {} questions", limits::QUESTIONS));
        }
        check_unused(&self.question_names, &question.text)
    }
}

pub(super) fn invalid<T>(reason: String) -> Result<T, KnowledgeError> {
    Err(KnowledgeError::Invalid(reason))
}

pub(super) fn check_share(share: Option<f32>) -> Result<(), KnowledgeError> {
    match share {
        Some(share) if !(0.0..=1.0).contains(&share) => {
            invalid(format!("the share is {share}, and must be from 0 to 1"))
        }
        _ => Ok(()),
    }
}

/// Refuses a new text that would show as nothing. Stores hold some, so replaying does not ask this.
pub(super) fn check_visible(what: &str, text: &str) -> Result<(), KnowledgeError> {
    match text::trim_invisible(text).trim_end_matches('?') {
        "" => invalid(format!("the {what} is empty")),
        _ => Ok(()),
    }
}

fn check_texts(what: &str, first: &str, aliases: &[String]) -> Result<(), KnowledgeError> {
    let fault = text::fault(first).map(|fault| format!("the {what} {fault}"));
    let alias_fault = || {
        aliases.iter().find_map(|alias| text::fault(alias)).map(|fault| format!("an alias {fault}"))
    };
    fault.or_else(alias_fault).map_or(Ok(()), invalid)
}

fn check_unused(names: &Names, name: &str) -> Result<(), KnowledgeError> {
    if names.is_name(name) { Err(KnowledgeError::Duplicate(name.to_owned())) } else { Ok(()) }
}
