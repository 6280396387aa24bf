//! What the engine knows: things, questions, the evidence for each answer, and lessons.

mod answer;
mod change;
mod describe;
mod edit;
mod entry;
mod evidence;
mod lesson;
mod matching;
mod names;
mod row;
mod table;

pub use answer::{Answer, Step};
pub(crate) use change::{Change, Record, Status};
pub(crate) use edit::Edit;
pub use entry::{Question, Thing};
pub(crate) use evidence::Evidence;
pub use lesson::{Distinction, Lesson};
pub(crate) use row::{Row, Share};
pub use table::{Knowledge, KnowledgeError};
