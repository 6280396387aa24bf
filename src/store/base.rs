//! The base knowledge: what was imported, before any lesson or edit.

use rusqlite::{Connection, OptionalExtension};

use super::Fault;
use crate::formats::archive::Archive;
use crate::formats::pack;
use crate::knowledge::{Knowledge, KnowledgeError, Row};
use crate::text;

pub(super) fn is_builtin(sql: &Connection) -> Result<bool, Fault> {
    Ok(sql.query_row("SELECT builtin FROM state", [], |row| row.get(0))?)
}

pub(super) fn language(sql: &Connection) -> Result<String, Fault> {
    Ok(sql.query_row("SELECT language FROM state", [], |row| row.get(0))?)
}

pub(super) fn read(sql: &Connection) -> Result<Knowledge, Fault> {
    if is_builtin(sql)? {
        return Ok(pack::everyday().knowledge);
    }
    let damaged = |error: KnowledgeError| Fault::Damaged(error.to_string());
    let mut knowledge = Knowledge::new();
    knowledge.set_language(&language(sql)?).map_err(damaged)?;
    for question in sql
        .prepare("SELECT question FROM questions ORDER BY position")?
        .query_map([], |row| row.get::<_, String>(0))?
    {
        knowledge.push_question(serde_json::from_str(&question?)?).map_err(damaged)?;
    }
    let mut things = sql.prepare("SELECT thing, answers FROM things ORDER BY position")?;
    for entry in things.query_map([], |row| <(String, Vec<u8>)>::try_from(row))? {
        let (thing, answers) = entry?;
        let row = Row::from_bytes(&answers, knowledge.questions().len());
        let row = row.ok_or_else(|| {
            Fault::Damaged(format!("the answers of {} cannot be read", text::excerpt(&thing)))
        })?;
        knowledge.push_thing(serde_json::from_str(&thing)?, row).map_err(damaged)?;
    }
    if let Some(guide) =
        sql.query_row("SELECT guide FROM guide", [], |row| row.get::<_, String>(0)).optional()?
    {
        knowledge.set_guide(serde_json::from_str(&guide)?).map_err(damaged)?;
    }
    Ok(knowledge)
}

/// The names of the things, without the cost of their answers.
pub(super) fn names(sql: &Connection) -> Result<Vec<String>, Fault> {
    if is_builtin(sql)? {
        return Ok(read(sql)?.things().iter().map(|thing| thing.name.clone()).collect());
    }
    let mut names = sql.prepare("SELECT thing ->> 'name' FROM things ORDER BY position")?;
    Ok(names.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
}

/// Puts the archive's base in place of the store's, and leaves the log alone.
pub(super) fn replace(sql: &Connection, archive: &Archive) -> Result<(), Fault> {
    sql.execute_batch("DELETE FROM questions; DELETE FROM things; DELETE FROM guide")?;
    sql.execute(
        "UPDATE state SET builtin = ?, language = ?, generation = generation + 1",
        (archive.is_builtin, archive.base.language()),
    )?;
    if archive.is_builtin {
        return Ok(());
    }
    let mut insert = sql.prepare("INSERT INTO questions (question) VALUES (?)")?;
    for question in archive.base.questions() {
        insert.execute([text::json(question)])?;
    }
    let mut insert = sql.prepare("INSERT INTO things (thing, answers) VALUES (?, ?)")?;
    for (at, thing) in archive.base.things().iter().enumerate() {
        insert.execute((text::json(thing), archive.base.given(at).to_bytes()))?;
    }
    sql.execute("INSERT INTO guide VALUES (?)", [text::json(archive.base.guide())])?;
    Ok(())
}
