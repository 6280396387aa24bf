//! Answers, and the steps of a game that hold them.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::catalogue::Words;

/// What a player says to a question.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    /// Yes.
    Yes,
    /// Probably, or usually.
    Probably,
    /// The player does not know, or it depends.
    Unknown,
    /// Probably not, or rarely.
    ProbablyNot,
    /// No.
    No,
}

impl Answer {
    /// The five answers, from yes to no.
    pub const ALL: [Self; 5] =
        [Self::Yes, Self::Probably, Self::Unknown, Self::ProbablyNot, Self::No];

    /// The answer that an English word or key stands for.
    pub(crate) fn from_words(typed: &str) -> Option<Self> {
        Self::typed(Words::english(), typed)
    }

    /// The answer that a word or a key stands for, in a language or in English.
    pub(crate) fn typed(words: &Words, typed: &str) -> Option<Self> {
        let lists =
            ["typed-yes", "typed-probably", "typed-unknown", "typed-probably-not", "typed-no"];
        Self::ALL.into_iter().zip(lists).find(|(_, id)| words.means(id, typed)).map(|found| found.0)
    }

    /// Reads the word or the key for yes or for no, in a language or in English.
    pub(crate) fn yes_or_no_in(words: &Words, typed: &str) -> Option<bool> {
        let is = |ids: [&str; 2]| ids.iter().any(|id| words.means(id, typed));
        is(["yes", "key-yes"]).then_some(true).or_else(|| is(["no", "key-no"]).then_some(false))
    }

    /// Reads `yes`, `y`, `no` or `n`, in any case.
    pub(crate) fn yes_or_no(typed: &str) -> Option<bool> {
        Self::yes_or_no_in(Words::english(), typed)
    }

    /// The answer as a share of people who say yes.
    pub(crate) fn share(self) -> Option<f32> {
        match self {
            Self::Yes => Some(1.0),
            Self::Probably => Some(0.75),
            Self::Unknown => None,
            Self::ProbablyNot => Some(0.25),
            Self::No => Some(0.0),
        }
    }

    /// The answer nearest to a share of people who say yes.
    pub(crate) fn nearest(share: f32) -> Self {
        match share {
            0.85.. => Self::Yes,
            0.6.. => Self::Probably,
            ..=0.15 => Self::No,
            ..=0.4 => Self::ProbablyNot,
            _ => Self::Unknown,
        }
    }

    /// The answer to the opposite question.
    pub(crate) fn opposite(self) -> Self {
        self.share().map_or(self, |share| Self::nearest(1.0 - share))
    }

    /// Whether the answer leans to yes or to no.
    pub(crate) fn lean(self) -> Option<bool> {
        self.share().map(|share| share > 0.5)
    }
}

impl From<bool> for Answer {
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Yes => "yes",
            Self::Probably => "probably",
            Self::Unknown => "don't know",
            Self::ProbablyNot => "probably not",
            Self::No => "no",
        })
    }
}

/// One turn of a game. A game's history is a list of these.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema))]
#[serde(try_from = "StepFields", into = "StepFields")]
pub enum Step {
    /// A question, by its text, and the player's answer.
    Question(String, Answer),
    /// A guess, by the thing's name, and whether it was right.
    Guess(String, bool),
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema), schemars(inline))]
#[serde(deny_unknown_fields, expecting = "a step such as {\"question\":\"…\",\"answer\":\"yes\"}")]
struct StepFields {
    /// A question's text. A step has either this or a guess.
    #[serde(skip_serializing_if = "Option::is_none")]
    question: Option<String>,
    /// The name of a thing that was guessed, which takes only yes or no.
    #[serde(skip_serializing_if = "Option::is_none")]
    guess: Option<String>,
    answer: Answer,
}

impl TryFrom<StepFields> for Step {
    type Error = &'static str;

    fn try_from(fields: StepFields) -> Result<Self, Self::Error> {
        match (fields.question, fields.guess, fields.answer) {
            (Some(question), None, answer) => Ok(Self::Question(question, answer)),
            (None, Some(thing), Answer::Yes) => Ok(Self::Guess(thing, true)),
            (None, Some(thing), Answer::No) => Ok(Self::Guess(thing, false)),
            (None, Some(_), _) => Err("a guess takes the answer yes or no"),
            _ => Err("a step has either a question or a guess"),
        }
    }
}

impl From<Step> for StepFields {
    fn from(step: Step) -> Self {
        match step {
            Step::Question(text, answer) => Self { question: Some(text), guess: None, answer },
            Step::Guess(thing, right) => {
                Self { question: None, guess: Some(thing), answer: right.into() }
            }
        }
    }
}
