//! The lessons, as a bot's owner lists and saves them.

use serde::Serialize;

use crate::Error;
use crate::formats::archive::Archive;
use crate::knowledge::{Record, Status};
use crate::lessons::log::EVERY;
use crate::lessons::{Filter, Keeper};

/// A record of the log, in words.
#[derive(Serialize)]
pub(super) struct Entry {
    id: i64,
    time: String,
    status: Status,
    /// Holds every new text that players would be shown.
    summary: String,
    steps: Vec<String>,
}

/// The `last` of the records that a filter takes, oldest first.
pub(super) fn list(
    keeper: &dyn Keeper,
    filter: Filter,
    last: Option<usize>,
) -> Result<Vec<Entry>, Error> {
    let entry = |Record { id, time, status, change, .. }| Entry {
        id,
        time,
        status,
        summary: change.summary(),
        steps: change.details(),
    };
    Ok(keeper.records(filter, 0..last.unwrap_or(usize::MAX))?.into_iter().map(entry).collect())
}

/// The lessons, without the knowledge that they were taught to.
pub(crate) fn save(keeper: &dyn Keeper) -> Result<String, Error> {
    let log = keeper.records(Filter::All, EVERY)?;
    Ok(Archive { is_builtin: keeper.is_builtin(), log, ..Archive::default() }.to_text())
}
