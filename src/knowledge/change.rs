//! The log of lessons and edits that is kept apart from the base knowledge.

use serde::{Deserialize, Serialize};

use super::{Edit, Knowledge, Lesson};

/// Something that changed the knowledge after it was imported.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Change {
    Lesson(Lesson),
    Edit(Edit),
}

/// Whether a change is in force.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Status {
    Applied,
    /// Waiting for the owner's review.
    Pending,
    Rejected,
    Reverted,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::Applied => "applied",
            Self::Pending => "pending",
            Self::Rejected => "rejected",
            Self::Reverted => "reverted",
        }
    }
}

/// A change as the log holds it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Record {
    pub id: i64,
    /// When it arrived, in UTC, as `2026-01-31T12:00:00Z`.
    pub time: String,
    pub status: Status,
    pub change: Change,
    /// The id that the client gave a lesson's game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    /// The reply that acknowledged a lesson, to be given again if the game is sent again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reply: Option<serde_json::Value>,
}

impl Knowledge {
    /// Makes a logged change again. One that no longer fits, because the base has changed or an
    /// earlier change was reverted, is passed over; it stays in the log for when it fits again.
    pub(crate) fn replay(&mut self, change: &Change) {
        let _ = match change {
            Change::Lesson(lesson) => self.learn(lesson).map(drop),
            Change::Edit(edit) => self.edit(edit),
        };
    }
}
