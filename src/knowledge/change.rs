//! The log of lessons and edits that is kept apart from the base knowledge.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Edit, Knowledge, Lesson, Step};

/// Something that changed the knowledge after it was imported.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Change {
    /// What a game taught.
    Lesson(Lesson),
    /// What the owner changed.
    Edit(Edit),
}

/// What has become of a lesson or an edit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Status {
    /// It is in force.
    Applied,
    /// It waits for the owner's review.
    Pending,
    /// The owner turned it away.
    Rejected,
    /// The owner took it out of force.
    Reverted,
    /// Its player took it back, or sent another in its place.
    Withdrawn,
    /// There is nowhere to keep it.
    NotKept,
}

impl Status {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Applied => "applied",
            Self::Pending => "pending",
            Self::Rejected => "rejected",
            Self::Reverted => "reverted",
            Self::Withdrawn => "withdrawn",
            Self::NotKept => "not_kept",
        }
    }
}

/// A change as the log holds it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Record {
    /// Its number, which never changes.
    pub id: i64,
    /// When it arrived, in UTC, as `2026-01-31T12:00:00Z`; empty where there was no clock.
    pub time: String,
    /// Whether it is in force.
    pub status: Status,
    /// The lesson or the edit.
    pub change: Change,
    /// The id that the client gave a lesson's game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    /// The reply that acknowledged a lesson, to be given again if the game is sent again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) reply: Option<serde_json::Value>,
    /// Who may replace the lesson.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) sender: Option<String>,
}

impl Knowledge {
    /// Makes a logged change again, and says whether it could. One that no longer fits, because the
    /// base has changed or an earlier change was reverted, stays in the log for when it fits again.
    pub(crate) fn replay(&mut self, change: &Change) -> bool {
        match change {
            Change::Lesson(lesson) => self.learn(lesson).is_ok(),
            Change::Edit(edit) => self.edit_again(edit).is_ok(),
        }
    }

    /// Replays the records that are in force, and gives the ids of those that no longer fit.
    pub(crate) fn replay_log<'a>(&mut self, log: impl IntoIterator<Item = &'a Record>) -> Vec<i64> {
        let in_force = log.into_iter().filter(|record| record.status == Status::Applied);
        in_force.filter(|record| !self.replay(&record.change)).map(|record| record.id).collect()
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
