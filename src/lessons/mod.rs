//! Keeping what games teach. A [`Keeper`] is an engine with a log of its lessons and edits.
//!
//! [`Memory`] keeps them with no I/O, and saves them as text. `store::Store` keeps them in SQLite.
//! An [`Engine`] alone is a keeper that keeps nothing.
//!
//! ```
//! use guesswork::knowledge::Lesson;
//! use guesswork::lessons::{Keeper, Memory, Terms};
//!
//! let sheet = guesswork::formats::sheet::read(b"thing,Does it swim?\nowl,0\n", None)?;
//! let memory = Memory::new(sheet.knowledge);
//! memory.teach(&Lesson::new("duck", Vec::new()), Terms::default())?;
//!
//! let restored = Memory::restore(&memory.save())?;
//! assert_eq!(restored.engine()?.knowledge().things().len(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod keeper;
pub(crate) mod log;
mod memory;
#[cfg(test)]
mod tests;

#[cfg(doc)]
use crate::engine::Engine;
pub use keeper::{EngineRef, Filter, Keeper, Learned, Terms, Verdict};
pub use memory::Memory;
