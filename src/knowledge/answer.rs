//! Answers, and the steps of a game that hold them.

use std::fmt;

use serde::{Deserialize, Serialize};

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

    /// The answer that a player's word or key stands for.
    pub(crate) fn from_words(typed: &str) -> Option<Self> {
        let words =
            typed.to_lowercase().replace(['\'', '’', '.', '!'], "").replace(['_', '-'], " ");
        Some(match words.trim() {
            "y" | "yes" | "yeah" | "yep" => Self::Yes,
            "p" | "probably" | "usually" | "mostly" | "often" | "sometimes" | "i think so" => {
                Self::Probably
            }
            "d" | "dont know" | "i dont know" | "do not know" | "idk" | "dunno" | "unknown"
            | "not sure" | "unsure" | "maybe" | "depends" | "it depends" | "skip" => Self::Unknown,
            "pn" | "probably not" | "rarely" | "unlikely" | "not really" | "not usually" => {
                Self::ProbablyNot
            }
            "n" | "no" | "nope" | "never" => Self::No,
            _ => return None,
        })
    }

    /// Reads `yes`, `y`, `no` or `n`, in any case.
    pub(crate) fn yes_or_no(typed: &str) -> Option<bool> {
        match typed.to_lowercase().trim_end_matches(['.', '!']) {
            "y" | "yes" => Some(true),
            "n" | "no" => Some(false),
            _ => None,
        }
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
