//! The store's tables, and bringing older stores up to date.

use rusqlite::Connection;

use super::Fault;

/// "GWrk", in the header of every store.
const APPLICATION_ID: i64 = 0x4757_726b;

/// Each takes a store from the format before it to the next. A released one is never changed.
const MIGRATIONS: [&str; 2] = ["
    CREATE TABLE state (
        builtin    INTEGER NOT NULL, -- 1 if the base is the program's own pack, which is not copied
        generation INTEGER NOT NULL  -- rises when the past changes, so that readers start again
    ) STRICT;
    INSERT INTO state VALUES (0, 0);

    CREATE TABLE questions (position INTEGER PRIMARY KEY, question TEXT NOT NULL) STRICT;
    CREATE TABLE things (position INTEGER PRIMARY KEY, thing TEXT NOT NULL, answers BLOB NOT NULL) STRICT;

    CREATE TABLE log (
        id       INTEGER PRIMARY KEY,
        position INTEGER NOT NULL UNIQUE, -- the order in which changes take effect
        time     TEXT NOT NULL,
        status   TEXT NOT NULL,
        change   TEXT NOT NULL,
        game     TEXT UNIQUE,
        reply    TEXT
    ) STRICT;
    CREATE INDEX log_by_status ON log (status, position);
", "
    -- From this format on, the JSON of things, questions and lessons may hold more fields too.
    ALTER TABLE log ADD COLUMN sender TEXT; -- who may replace a lesson
    ALTER TABLE state ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
    CREATE TABLE guide (guide TEXT NOT NULL) STRICT; -- characters, notes and images; at most one row
"];

/// The format that this release writes.
pub(super) const VERSION: i64 = MIGRATIONS.len() as i64;

/// A store's format, or 0 for an empty database. Anything else is refused.
pub(super) fn version(sql: &Connection) -> Result<i64, Fault> {
    let query = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                 FROM pragma_application_id, pragma_user_version";
    match sql.query_row(query, [], |row| <(i64, i64, i64)>::try_from(row))? {
        (0, 0, 0) => Ok(0),
        (APPLICATION_ID, version @ 1..=VERSION, _) => Ok(version),
        (APPLICATION_ID, version, _) if version > VERSION => Err(Fault::Newer(version)),
        _ => Err(Fault::NotAStore),
    }
}

/// Brings a database to the current format, and gives the one that it had. The caller holds the
/// write lock, so of several processes that start at once, only one migrates.
pub(super) fn migrate(sql: &Connection) -> Result<i64, Fault> {
    let found = version(sql)?;
    if found < VERSION {
        MIGRATIONS[found as usize..]
            .iter()
            .try_for_each(|migration| sql.execute_batch(migration))?;
        // An older release that has the store open looks at its format again when this changes.
        sql.execute("UPDATE state SET generation = generation + 1", [])?;
        sql.pragma_update(None, "application_id", APPLICATION_ID)?;
        sql.pragma_update(None, "user_version", VERSION)?;
    }
    Ok(found)
}
