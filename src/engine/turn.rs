//! What goes into a move, and what comes out.

use crate::knowledge::{Question, Theme, Thing};

/// The rules of one game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// How many questions and guesses the engine may make in all. 20 by default.
    pub turns: usize,
    /// How many of its turns may be guesses. 3 by default.
    pub guesses: usize,
    /// Without a seed the engine makes its best move; with one, it varies among nearly equal moves.
    pub seed: Option<u64>,
    /// The theme that the things are limited to.
    pub theme: Option<Theme>,
}

impl Default for Options {
    fn default() -> Self {
        Self { turns: 20, guesses: 3, seed: None, theme: None }
    }
}

impl Options {
    /// The same game with other limits.
    #[must_use]
    pub fn with_limits(self, turns: usize, guesses: usize) -> Self {
        Self { turns, guesses, ..self }
    }

    /// The same game, limited to a theme's things, or with none to no theme's.
    #[must_use]
    pub fn with_theme(self, theme: Option<Theme>) -> Self {
        Self { theme, ..self }
    }

    /// The same game, varied by a seed.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }
}

/// What the engine does next.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Move<'a> {
    /// It asks a question.
    Ask(&'a Question),
    /// It guesses.
    Guess(&'a Thing),
    /// The history holds a right guess.
    Won(&'a Thing),
    /// It has no turns, guesses or things left.
    GiveUp,
}

/// A thing that the player may have in mind.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Candidate<'a> {
    /// The thing.
    pub thing: &'a Thing,
    /// The chance that it is the one, if the engine knows the one at all.
    pub probability: f32,
}

/// A move, and what the engine believes as it makes it.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Turn<'a> {
    /// The move.
    pub action: Move<'a>,
    /// The likeliest things, best first.
    pub candidates: Vec<Candidate<'a>>,
    /// With a guess, when only twins are left: all of them, the guess first.
    pub twins: Vec<&'a Thing>,
    /// With a guess, whether its sentence has been asked already as a question, so that it has to
    /// be worded otherwise: "Is it a tree?" was true of an oak too.
    pub is_echo: bool,
    /// What the history names that the engine does not know.
    pub ignored: Vec<String>,
}

impl Turn<'_> {
    /// The probability of the likeliest thing.
    pub fn confidence(&self) -> f32 {
        self.candidates.first().map_or(0.0, |candidate| candidate.probability)
    }
}
