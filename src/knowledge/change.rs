//! The log of lessons and edits that is kept apart from the base knowledge.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Edit, Knowledge, Lesson, Step};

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
            Change::Edit(edit) => self.edit_again(edit),
        };
    }

    /// The questions that lessons in force answer, and that neither this base nor the log provides.
    pub(crate) fn missing_questions<'a>(&self, log: &'a [Record]) -> Vec<&'a str> {
        let (mut answered, mut provided) = (BTreeSet::new(), BTreeSet::new());
        for record in log.iter().filter(|record| record.status == Status::Applied) {
            match &record.change {
                Change::Lesson(lesson) => {
                    provided.extend(lesson.distinguish.iter().map(|by| by.question.as_str()));
                    answered.extend(lesson.history.iter().filter_map(|step| match step {
                        Step::Question(text, _) => Some(text.as_str()),
                        Step::Guess(..) => None,
                    }));
                }
                Change::Edit(Edit::AddQuestion(question)) => _ = provided.insert(&question.text),
                Change::Edit(Edit::RenameQuestion { to, .. }) => _ = provided.insert(to),
                Change::Edit(_) => {}
            }
        }
        answered
            .difference(&provided)
            .copied()
            .filter(|text| self.find_question(text).is_none())
            .collect()
    }
}
