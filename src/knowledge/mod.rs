//! What the engine knows: things, questions, the evidence for each answer, and lessons.

mod answer;
mod change;
mod compare;
mod describe;
mod edit;
mod entry;
mod evidence;
mod groups;
mod habit;
mod language;
mod lesson;
mod matching;
mod names;
mod row;
mod share;
mod table;
mod theme;
mod wordings;

pub use answer::{Answer, Step};
pub use change::{Change, Record, Status};
pub use compare::Comparison;
pub use edit::Edit;
pub use entry::{Question, Thing};
pub(crate) use evidence::Evidence;
pub(crate) use groups::{Groups, Profile};
pub(crate) use habit::Habit;
pub use lesson::{Distinction, Lesson};
pub(crate) use row::Row;
pub(crate) use share::Share;
pub use table::{Knowledge, KnowledgeError};
pub use theme::Theme;
