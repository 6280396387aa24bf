//! Questions in a player's own words: what they ask, and the answer for a thing.
//!
//! A text is answered only if it asks the same as a known question, names a thing or a category,
//! compares sizes or asks about letters. Anything else gets the nearest known questions, since one
//! wrong answer spoils a game. See `docs/typed-questions.md`.
//!
//! ```
//! use guesswork::engine::Engine;
//! use guesswork::knowledge::Answer;
//! use guesswork::typed::Meaning;
//!
//! let sheet = "thing,Does it have wings?,Can it swim?\nowl,1,0\ncod,0,1\n";
//! let engine = Engine::new(guesswork::formats::sheet::read(sheet.as_bytes(), None)?.knowledge);
//!
//! let Meaning::Sure(query) = engine.understand("it has no wings", None) else { panic!() };
//! assert_eq!(query.answer(engine.knowledge(), 0), Answer::No);
//!
//! let offered = vec!["Can it swim?".to_owned()];
//! assert_eq!(engine.understand("does it swim fast", None), Meaning::Unsure(offered));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod gist;
mod letters;
mod lists;
mod names;
mod nearest;
mod query;
mod reader;
mod spelling;
#[cfg(test)]
mod tests;
mod wordings;

pub use query::{Asked, Query, Reply};
pub(crate) use reader::{Offer, Reader};

/// What a typed text was taken to mean.
#[derive(Debug, Clone, PartialEq)]
pub enum Meaning {
    /// It surely asks this.
    Sure(Query),
    /// It may have meant one of these questions, the nearest first. There may be none.
    Unsure(Vec<String>),
}
