//! What a game shows, and what it takes.

use serde::{Deserialize, Serialize};

use super::daily::Daily;
use crate::Error;
use crate::game::Score;
use crate::knowledge::{Answer, Status, Thing};

/// What the player does.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Input {
    /// Asks a question or makes a guess, as it was typed.
    Ask(String),
    /// Asks for a good question, which uses no turn.
    Hint,
    /// Ends the game as a loss.
    GiveUp,
    /// After an ending, says that the answer of this turn, from 1, was wrong. That is a lesson.
    Dispute(usize),
    /// Starts the next game, after an ending.
    Again,
}

/// What the player is shown.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "scene", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Scene {
    /// The player is to ask.
    Turn(Turn),
    /// The game is over.
    Ended(Box<Ending>),
}

/// A game that is going on. Nothing in it names the secret.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Turn {
    /// Which turn is next, from 1.
    pub number: usize,
    /// How many the game has.
    pub turns: usize,
    /// What came of the last input, unless there has been none.
    pub remark: Option<Remark>,
    /// What has been learned: one fact for each turn so far.
    pub facts: Vec<Fact>,
    /// How many things there are, in the theme if there is one.
    pub things: usize,
    /// How many of them no answer has ruled out.
    pub fitting: usize,
    /// Before the first input, some good questions to start with.
    pub openings: Vec<String>,
}

/// What the computer says to an input. Only `Answered` uses a turn.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Remark {
    /// It answers.
    #[non_exhaustive]
    Answered {
        /// The turn, from 1, whose fact holds the question that it answered.
        turn: usize,
        /// The answer to the text as it was typed.
        answer: Answer,
        /// That text, if it meant the opposite of the fact's question.
        opposite: Option<String>,
        /// Whether the question was asked in an earlier turn, and so used none now.
        is_repeat: bool,
    },
    /// It understood, and does not know the answer.
    #[non_exhaustive]
    Unknown {
        /// The question that it understood.
        question: String,
    },
    /// It is not sure what was meant.
    #[non_exhaustive]
    Unsure {
        /// The text as it was typed.
        typed: String,
        /// The nearest questions that it can answer, perhaps none.
        nearest: Vec<String>,
    },
    /// It suggests a question.
    #[non_exhaustive]
    Hint {
        /// The question, unless none is left that would help.
        question: Option<String>,
    },
}

/// A question or a guess that used a turn, with its answer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fact {
    /// The question as the computer words it, or the sentence of the guess.
    pub question: String,
    /// The answer to that wording.
    pub answer: Answer,
    /// Whether it was a guess.
    pub is_guess: bool,
    /// How many things fitted before it.
    pub before: usize,
    /// How many fitted after it.
    pub after: usize,
    /// Whether the player may dispute it now.
    pub can_dispute: bool,
    /// What the player said instead, if they have disputed it.
    pub dispute: Option<Dispute>,
}

impl Fact {
    /// The answer that disputing it teaches.
    pub fn correction(&self) -> Answer {
        super::step::correction(self.answer)
    }
}

/// A player's correction of an answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Dispute {
    /// The answer that the player holds to be right.
    pub answer: Answer,
    /// What became of the lesson.
    pub status: Status,
}

/// How a game came out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// The player named the thing. Only this is the player's point.
    Found,
    /// The player used every turn.
    OutOfTurns,
    /// The player gave up.
    GaveUp,
}

/// A game that is over.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Ending {
    /// How it came out.
    pub outcome: Outcome,
    /// What the computer was thinking of.
    pub thing: Thing,
    /// One fact for each turn, the right guess included.
    pub facts: Vec<Fact>,
    /// The place in `facts` of the question that left the smallest share of things, if any left fewer.
    pub best: Option<usize>,
    /// The score, with this game.
    pub score: Score,
    /// The result to share, if this was a daily puzzle.
    pub daily: Option<Daily>,
}

/// Why an input changed nothing.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// It does not fit the scene.
    #[error("the game is not waiting for that")]
    Unexpected,
    /// The text is empty.
    #[error("the question is empty")]
    Empty,
    /// The text is longer than a question may be.
    #[error("a question has at most {} characters", crate::limits::TEXT_CHARS)]
    TooLong,
    /// That turn has no answer that a lesson could change.
    #[error("that turn cannot be disputed")]
    Indisputable,
    /// The keeper failed.
    #[error(transparent)]
    Failed(#[from] Error),
}
