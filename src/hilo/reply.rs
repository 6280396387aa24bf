//! A guess and what is said of it.

use std::cmp::Ordering;

/// What is said of a guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    /// The guess is above the number.
    High,
    /// The guess is the number.
    Correct,
    /// The guess is below the number.
    Low,
}

impl Reply {
    /// The true reply to a guess at a number.
    pub fn truthful(guess: u64, number: u64) -> Self {
        match guess.cmp(&number) {
            Ordering::Greater => Self::High,
            Ordering::Equal => Self::Correct,
            Ordering::Less => Self::Low,
        }
    }

    /// `high`, `correct` or `low`.
    pub fn name(self) -> &'static str {
        match self {
            Self::High => "high",
            Self::Correct => "correct",
            Self::Low => "low",
        }
    }

    /// Reads `1`, `0` or `-1`, or a word that cannot be mistaken, in any case.
    ///
    /// ```
    /// use guesswork::hilo::Reply;
    ///
    /// assert_eq!(Reply::parse("High"), Some(Reply::High));
    /// assert_eq!(Reply::parse("higher"), Some(Reply::Low));
    /// assert_eq!(Reply::parse("h"), None);
    /// ```
    pub fn parse(typed: &str) -> Option<Self> {
        let word = typed.to_lowercase().replace(char::is_whitespace, "").replace(['−', '–'], "-");
        match word.trim_end_matches(['.', '!']) {
            "1" | "+1" | "high" | "toohigh" | "lower" => Some(Self::High),
            "0" | "correct" | "yes" | "y" => Some(Self::Correct),
            "-1" | "low" | "toolow" | "higher" => Some(Self::Low),
            _ => None,
        }
    }
}

/// A guess with its reply.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Which guess of the round this was, from 1.
    pub turn: usize,
    /// The number guessed.
    pub guess: u64,
    /// What was said of it.
    pub reply: Reply,
}
