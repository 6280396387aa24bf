//! The log of lessons and edits, as a table.

use std::ops::Range;

use rusqlite::Connection;
use rusqlite::types::Value;

use super::{Fault, base};
use crate::knowledge::{Change, Knowledge, Record};
use crate::lessons::Filter;
use crate::lessons::log::{Effect, Log};
use crate::text;

const NEXT_POSITION: &str = "(SELECT coalesce(max(position), 0) + 1 FROM log)";

/// How far a reader has followed the log.
#[derive(Debug, Clone, Copy)]
pub(super) struct Cursor {
    pub generation: i64,
    position: i64,
}

/// The base with every change that is in force.
pub(crate) struct Replayed {
    pub knowledge: Knowledge,
    /// The ids of the changes that no longer fit.
    pub passed_over: Vec<i64>,
    pub(super) cursor: Cursor,
}

pub(super) fn generation(sql: &Connection) -> Result<i64, Fault> {
    Ok(sql.prepare_cached("SELECT generation FROM state")?.query_row([], |row| row.get(0))?)
}

pub(super) fn replay(sql: &Connection) -> Result<Replayed, Fault> {
    let (mut knowledge, mut passed_over) = (base::read(sql)?, Vec::new());
    let start = Cursor { generation: generation(sql)?, position: 0 };
    let cursor = follow(sql, start, |id, change| {
        passed_over.extend((!knowledge.replay(&change)).then_some(id));
    })?;
    Ok(Replayed { knowledge, passed_over, cursor })
}

/// Hands over each change that has come into force past the cursor, and gives the cursor after them.
pub(super) fn follow(
    sql: &Connection,
    mut cursor: Cursor,
    mut take: impl FnMut(i64, Change),
) -> Result<Cursor, Fault> {
    let mut query = sql.prepare_cached("SELECT position, id, change FROM log WHERE status = 'applied' AND position > ? ORDER BY position")?;
    for entry in query.query_map([cursor.position], |row| <(i64, i64, String)>::try_from(row))? {
        let (position, id, change) = entry?;
        take(id, serde_json::from_str(&change)?);
        cursor.position = position;
    }
    Ok(cursor)
}

/// Puts these records in place of the whole log.
pub(super) fn restore(sql: &Connection, records: &[Record]) -> Result<(), Fault> {
    sql.execute("DELETE FROM log", [])?;
    records.iter().try_for_each(|record| insert(sql, Some(record.id), Some(&record.time), record))
}

fn insert(
    sql: &Connection,
    id: Option<i64>,
    time: Option<&str>,
    Record { status, change, game, reply, sender, .. }: &Record,
) -> Result<(), Fault> {
    let statement = format!(
        "INSERT INTO log (position, id, time, status, change, game, reply, sender)
         VALUES ({NEXT_POSITION}, ?, coalesce(?, strftime('%Y-%m-%dT%H:%M:%SZ')), ?, ?, ?, ?, ?)"
    );
    let (change, reply) = (text::json(change), reply.as_ref().map(text::json));
    sql.prepare_cached(&statement)?.execute((
        id,
        time,
        status.name(),
        change,
        game,
        reply,
        sender,
    ))?;
    Ok(())
}

/// A filter as a condition, with the value of its one parameter.
fn condition(filter: Filter) -> (&'static str, Value) {
    match filter {
        Filter::All => ("?", true.into()),
        Filter::Pending => ("status = ?", "pending".to_owned().into()),
        Filter::Settled => ("status != ?", "pending".to_owned().into()),
        Filter::Id(id) => ("id = ?", id.into()),
        Filter::Game(game) => ("game = ?", game.to_owned().into()),
    }
}

/// A connection inside a transaction.
impl Log for &Connection {
    type Fault = Fault;

    fn records(&self, filter: Filter, latest: Range<usize>) -> Result<Vec<Record>, Fault> {
        let (condition, value) = condition(filter);
        let mut query = self.prepare_cached(&format!(
            "SELECT id, time, status, change, game, reply, sender FROM log WHERE {condition}
             ORDER BY position DESC LIMIT ? OFFSET ?"
        ))?;
        let [most, skipped] =
            [latest.len(), latest.start].map(|n| n.try_into().unwrap_or(i64::MAX));
        let rows = query.query_and_then((value, most, skipped), |row| {
            let reply: Option<String> = row.get("reply")?;
            Ok(Record {
                id: row.get("id")?,
                time: row.get("time")?,
                status: serde_json::from_value(row.get::<_, String>("status")?.into())?,
                change: serde_json::from_str(&row.get::<_, String>("change")?)?,
                game: row.get("game")?,
                reply: reply.as_deref().map(serde_json::from_str).transpose()?,
                sender: row.get("sender")?,
            })
        })?;
        let mut records = rows.collect::<Result<Vec<_>, Fault>>()?;
        records.reverse();
        Ok(records)
    }

    fn count(&self, filter: Filter) -> Result<usize, Fault> {
        let (condition, value) = condition(filter);
        let mut query =
            self.prepare_cached(&format!("SELECT count(*) FROM log WHERE {condition}"))?;
        Ok(query.query_row([value], |row| row.get::<_, i64>(0))? as usize)
    }

    fn base(&self) -> Result<Knowledge, Fault> {
        base::read(self)
    }

    fn append(&mut self, record: Record) -> Result<i64, Fault> {
        insert(self, None, None, &record).map(|()| self.last_insert_rowid())
    }

    fn update(&mut self, record: &Record, effect: Effect) -> Result<(), Fault> {
        let position = if effect == Effect::Appended { NEXT_POSITION } else { "position" };
        self.execute(
            &format!("UPDATE log SET status = ?, game = ?, position = {position} WHERE id = ?"),
            (record.status.name(), &record.game, record.id),
        )?;
        if effect == Effect::Rewritten {
            self.execute("UPDATE state SET generation = generation + 1", [])?;
        }
        Ok(())
    }
}
