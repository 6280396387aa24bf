//! What the engine knows: things, questions, the evidence for each answer, and lessons.

mod answer;
mod change;
mod compare;
mod describe;
mod edit;
mod entry;
mod evidence;
mod lesson;
mod matching;
mod names;
mod row;
mod table;
mod wordings;

pub use answer::{Answer, Step};
pub use change::{Change, Record, Status};
pub use compare::Comparison;
pub use edit::Edit;
pub use entry::{Question, Thing};
pub(crate) use evidence::Evidence;
pub use lesson::{Distinction, Lesson};
pub(crate) use row::{Row, Share};
pub use table::{Knowledge, KnowledgeError};
