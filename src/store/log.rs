//! The log of lessons and edits. Nothing is ever deleted from it: a record only changes status.

use rusqlite::{Connection, Params};
use serde_json::Value;

use super::{Fault, base};
use crate::knowledge::{Change, Edit, Knowledge, Record, Status};
use crate::text;

const NEXT_POSITION: &str = "(SELECT coalesce(max(position), 0) + 1 FROM log)";

/// How far a reader has followed the log.
#[derive(Debug, Clone, Copy)]
pub(super) struct Cursor {
    pub generation: i64,
    position: i64,
}

/// Which records to list.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Filter {
    pub status: Option<Status>,
    /// Only the latest so many.
    pub last: Option<usize>,
}

/// The owner's word on a record.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// Puts a waiting, rejected or reverted record in force.
    Approve,
    /// Turns a waiting record away.
    Reject,
    /// Takes a record out of force, as if it had never been.
    Revert,
}

pub(super) fn generation(sql: &Connection) -> Result<i64, Fault> {
    Ok(sql.prepare_cached("SELECT generation FROM state")?.query_row([], |row| row.get(0))?)
}

/// The base with every change that is in force.
pub(super) fn replay(sql: &Connection) -> Result<(Knowledge, Cursor), Fault> {
    let mut knowledge = base::read(sql)?;
    let mut cursor = Cursor { generation: generation(sql)?, position: 0 };
    follow(sql, &mut cursor, |change| knowledge.replay(change))?;
    Ok((knowledge, cursor))
}

/// Hands over each change that has come into force past the cursor, and moves the cursor on.
pub(super) fn follow(
    sql: &Connection,
    cursor: &mut Cursor,
    mut take: impl FnMut(&Change),
) -> Result<(), Fault> {
    let mut query = sql.prepare_cached("SELECT position, change FROM log WHERE status = 'applied' AND position > ? ORDER BY position")?;
    for entry in query.query_map([cursor.position], |row| <(i64, String)>::try_from(row))? {
        let (position, change) = entry?;
        take(&serde_json::from_str(&change)?);
        cursor.position = position;
    }
    Ok(())
}

/// Adds a record and gives its id.
pub(super) fn append(
    sql: &Connection,
    status: Status,
    change: &Change,
    game: Option<&str>,
    reply: Option<&Value>,
) -> Result<i64, Fault> {
    insert(
        sql,
        (None::<i64>, None::<&str>, status.name(), text::json(change), game, reply.map(text::json)),
    )?;
    Ok(sql.last_insert_rowid())
}

/// Puts these records in place of the whole log.
pub(super) fn restore(sql: &Connection, records: &[Record]) -> Result<(), Fault> {
    sql.execute("DELETE FROM log", [])?;
    records.iter().try_for_each(|Record { id, time, status, change, game, reply }| {
        insert(
            sql,
            (id, time, status.name(), text::json(change), game, reply.as_ref().map(text::json)),
        )
    })
}

fn insert(sql: &Connection, values: impl Params) -> Result<(), Fault> {
    let statement = format!(
        "INSERT INTO log (position, id, time, status, change, game, reply)
         VALUES ({NEXT_POSITION}, ?, coalesce(?, strftime('%Y-%m-%dT%H:%M:%SZ')), ?, ?, ?, ?)"
    );
    Ok(sql.prepare_cached(&statement)?.execute(values).map(drop)?)
}

pub(super) fn count(sql: &Connection, status: Status) -> Result<usize, Fault> {
    let count: i64 = sql
        .prepare_cached("SELECT count(*) FROM log WHERE status = ?")?
        .query_row([status.name()], |row| row.get(0))?;
    Ok(count as usize)
}

pub(super) fn find_game(sql: &Connection, game: &str) -> Result<Option<Record>, Fault> {
    Ok(select(sql, "game = ?", [game])?.pop())
}

pub(super) fn find(sql: &Connection, id: i64) -> Result<Record, Fault> {
    select(sql, "id = ?", [id])?
        .pop()
        .ok_or_else(|| Fault::Misjudged(format!("there is no lesson {id}")))
}

/// Records in the order in which they take effect.
pub(super) fn list(sql: &Connection, filter: Filter) -> Result<Vec<Record>, Fault> {
    let last = filter.last.and_then(|last| i64::try_from(last).ok()).unwrap_or(-1);
    let mut records = match filter.status {
        Some(status) => {
            select(sql, "status = ? ORDER BY position DESC LIMIT ?", (status.name(), last))?
        }
        None => select(sql, "true ORDER BY position DESC LIMIT ?", [last])?,
    };
    records.reverse();
    Ok(records)
}

pub(super) fn judge(sql: &Connection, id: i64, verdict: Verdict) -> Result<(), Fault> {
    let Record { status, change, .. } = find(sql, id)?;
    if verdict == Verdict::Revert && status == Status::Applied {
        check_unused_since(sql, id, &change)?;
    }
    let changes = match (verdict, status) {
        (Verdict::Approve, Status::Pending | Status::Rejected) => {
            format!("status = 'applied', position = {NEXT_POSITION}")
        }
        // A reverted record goes back to its old place, so later changes that need it find it.
        (Verdict::Approve, Status::Reverted) => "status = 'applied'".to_owned(),
        (Verdict::Reject, Status::Pending) => "status = 'rejected'".to_owned(),
        (Verdict::Revert, Status::Applied) => "status = 'reverted'".to_owned(),
        (Verdict::Reject, Status::Applied) => {
            return Err(Fault::Misjudged(format!("lesson {id} is applied; revert it instead")));
        }
        (Verdict::Revert, Status::Pending) => {
            return Err(Fault::Misjudged(format!("lesson {id} is pending; reject it instead")));
        }
        _ => return Err(Fault::Misjudged(format!("lesson {id} is {} already", status.name()))),
    };
    sql.execute(&format!("UPDATE log SET {changes} WHERE id = ?"), [id])?;
    if matches!(status, Status::Applied | Status::Reverted) {
        sql.execute("UPDATE state SET generation = generation + 1", [])?;
    }
    Ok(())
}

/// Refuses to revert a rename whose new name later records use, which would leave them stranded.
fn check_unused_since(sql: &Connection, id: i64, change: &Change) -> Result<(), Fault> {
    let Change::Edit(Edit::RenameThing { from, to, .. } | Edit::RenameQuestion { from, to }) =
        change
    else {
        return Ok(());
    };
    let later = "status = 'applied' AND position > (SELECT position FROM log WHERE id = ?) AND instr(change, ?) LIMIT 1";
    match select(sql, later, (id, text::json(to)))?.pop().filter(|_| from != to) {
        Some(user) => Err(Fault::Misjudged(format!(
            "lesson {} uses the name \"{to}\"; rename it back to \"{from}\" instead",
            user.id
        ))),
        None => Ok(()),
    }
}

fn select(sql: &Connection, condition: &str, values: impl Params) -> Result<Vec<Record>, Fault> {
    let mut query = sql.prepare_cached(&format!(
        "SELECT id, time, status, change, game, reply FROM log WHERE {condition}"
    ))?;
    let rows = query.query_map(values, |row| {
        <(i64, String, String, String, Option<String>, Option<String>)>::try_from(row)
    })?;
    rows.map(|row| {
        let (id, time, status, change, game, reply) = row?;
        let status = serde_json::from_value(status.into())?;
        let reply = reply.as_deref().map(serde_json::from_str).transpose()?;
        Ok(Record { id, time, status, change: serde_json::from_str(&change)?, game, reply })
    })
    .collect()
}
