//! Packs: knowledge written as text, with kinds that pass answers down. See `docs/packs.md`.
//!
//! ```
//! let text = "
//! question fly: Can it fly?
//! question swim: Can it swim?
//! kind bird: fly
//! [bird]
//! an owl *3:
//! a penguin *2: !fly swim
//! ";
//! let pack = guesswork::formats::pack::read([("birds.txt", text)])?;
//! assert_eq!(pack.knowledge.share("owl", "Can it fly?")?, Some(1.0));
//! assert_eq!(pack.knowledge.share("penguin", "Can it fly?")?, Some(0.0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod asked;
mod derive;
mod forecast;
mod resolve;
mod syntax;
#[cfg(test)]
mod tests;

use crate::knowledge::Knowledge;

/// A pack that has been read.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Pack {
    /// Its things, questions and answers.
    pub knowledge: Knowledge,
    /// Faults that do not stop play, each with its file and line: unknown names, which were passed
    /// over, broken rules, and aliases that two things claim.
    pub problems: Vec<String>,
}

/// Why a pack was refused, and where.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PackError(String);

/// Reads a pack from the name and the text of each of its files.
pub fn read<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Pack, PackError> {
    let mut lines = Vec::new();
    for (name, text) in files {
        syntax::parse(name, text, &mut lines)?;
    }
    resolve::resolve(&lines)
}

/// The built-in pack of everyday things. Its answers are model-labelled.
///
/// ```
/// use guesswork::engine::{Engine, Move, Options};
///
/// let engine = Engine::new(guesswork::formats::pack::everyday().knowledge);
/// assert!(matches!(engine.next(&[], &Options::default()).action, Move::Ask(_)));
/// ```
pub fn everyday() -> Pack {
    read(include!(concat!(env!("OUT_DIR"), "/everyday.rs")))
        .expect("the tests read the built-in pack")
}
