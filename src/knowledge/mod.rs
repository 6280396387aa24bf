//! What the engine knows: things, questions, and the evidence for each answer.

mod answer;
mod entry;
mod row;
mod table;

pub use answer::{Answer, Step};
pub use entry::{Question, Thing};
pub(crate) use row::{Row, Share};
pub use table::{Knowledge, KnowledgeError};
