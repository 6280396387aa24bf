//! Knowledge that lasts: a base table and a log of lessons and edits, in one SQLite file.
//!
//! ```
//! use guesswork::knowledge::Lesson;
//! use guesswork::store::Store;
//!
//! let folder = tempfile::tempdir()?;
//! let path = folder.path().join("birds.db");
//! let sheet = guesswork::formats::sheet::read(b"thing,Does it swim?\nowl,0\n", None)?;
//! Store::create(&path, sheet.knowledge)?.learn(&Lesson::new("duck", Vec::new()))?;
//!
//! let things = Store::open(&path)?.with_engine(|engine| engine.knowledge().things().len())?;
//! assert_eq!(things, 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod base;
mod database;
mod error;
mod file;
mod follow;
mod log;
mod schema;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::path::Path;
use std::sync::Mutex;

use rusqlite::Connection;

pub(crate) use database::Database;
pub(crate) use error::Fault;
pub use error::StoreError;

use crate::engine::Engine;
use crate::formats::archive::Archive;
use crate::knowledge::{Edit, Knowledge, Lesson, Record};
use crate::lessons::log::Log;
use crate::lessons::{EngineRef, Filter, Keeper, Learned, Terms, Verdict};
use crate::{Error, api};
use follow::{Follower, Wait, lock};

/// An engine and the file that keeps what it learns. Threads may share one store, and processes
/// one file: each sees the others' lessons at its next move.
#[derive(Debug)]
pub struct Store {
    /// A connection of its own, so that a write that waits for the disk or for another process
    /// holds up no move. It is locked before anything in the follower.
    writer: Mutex<Database>,
    follower: Follower,
    is_writable: bool,
}

impl Store {
    /// Opens a store that exists. One that cannot be written plays, and keeps no lessons.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, StoreError> {
        Self::with(|| Database::open(path.as_ref()))
    }

    /// Opens a store, first making one on the built-in pack if there is none. If none can be made,
    /// it plays the built-in pack, and keeps no lessons.
    pub fn open_or_builtin(path: impl AsRef<Path>) -> Result<Self, StoreError> {
        Self::with(|| Database::open_or_builtin(path.as_ref()))
    }

    /// Makes a store that holds this knowledge. Fails if there is one already.
    pub fn create(path: impl AsRef<Path>, knowledge: Knowledge) -> Result<Self, StoreError> {
        let made = Database::create(path.as_ref(), &Archive::of(knowledge.flattened()))?;
        made.ok_or_else(|| StoreError::at(path.as_ref(), Fault::Exists))?;
        Self::open(path)
    }

    /// The store to which `connect` gives connections.
    pub(crate) fn with<E: From<StoreError>>(
        connect: impl Fn() -> Result<Database, E>,
    ) -> Result<Self, E> {
        let writer = connect()?;
        let is_writable = writer.unwritable.is_none();
        Ok(Self { writer: Mutex::new(writer), follower: Follower::new(connect()?)?, is_writable })
    }

    /// Runs `read` on the engine, with every lesson so far. Lessons wait until it returns, so it
    /// must not call this store.
    pub fn with_engine<T>(&self, read: impl FnOnce(&Engine) -> T) -> Result<T, StoreError> {
        self.follower.catch_up(Wait::No)?;
        Ok(read(&self.follower.engine()))
    }

    /// Learns from a finished game. When this returns, the lesson is on the disk.
    pub fn learn(&self, lesson: &Lesson) -> Result<(), StoreError> {
        self.write(|mut log, knowledge| log.teach(knowledge, lesson, Terms::default())).map(drop)
    }

    /// Answers one JSON request with one line of JSON, as `guesswork api` does.
    pub fn respond(&self, request: &str) -> String {
        api::respond_with(self, request)
    }

    /// Why lessons cannot be kept, with the file's path, if they cannot.
    pub(crate) fn why_unwritable(&self) -> Option<String> {
        let writer = lock(&self.writer);
        Some(format!("{}: {}", writer.path().display(), writer.unwritable.as_ref()?))
    }

    /// Runs `work` with the engine up to date and every other writer shut out, then learns what it wrote.
    fn write<T>(
        &self,
        work: impl FnOnce(&Connection, &Knowledge) -> Result<T, Fault>,
    ) -> Result<T, StoreError> {
        let mut writer = lock(&self.writer);
        if writer.is_replaced() {
            *writer = Database::open(writer.path())?;
        }
        let done = writer.write(|sql| {
            self.follower.catch_up(Wait::Yes).map_err(|error| error.fault)?;
            work(sql, self.follower.engine().knowledge())
        })?;
        drop(writer);
        // The change is safe on the disk whatever happens here, and the next move tries again.
        let _ = self.follower.catch_up(Wait::Yes);
        Ok(done)
    }
}

impl Keeper for Store {
    fn engine(&self) -> Result<EngineRef<'_>, Error> {
        self.follower.catch_up(Wait::No)?;
        Ok(Box::new(self.follower.engine()))
    }

    fn keeps_lessons(&self) -> bool {
        self.is_writable
    }

    fn is_builtin(&self) -> bool {
        self.follower.read(Database::is_builtin).unwrap_or(false)
    }

    fn teach(&self, lesson: &Lesson, terms: Terms) -> Result<Learned, Error> {
        if !self.is_writable {
            return Keeper::teach(&**self.engine()?, lesson, terms);
        }
        Ok(self.write(|mut log, knowledge| log.teach(knowledge, lesson, terms))?)
    }

    fn withdraw(&self, game: &str) -> Result<(), Error> {
        Ok(self.write(|mut log, _| log.withdraw(game))?)
    }

    fn edit(&self, edit: Edit) -> Result<i64, Error> {
        Ok(self.write(|mut log, knowledge| log.edit(knowledge, edit))?)
    }

    fn judge(&self, ids: &[i64], verdict: Verdict) -> Result<(), Error> {
        Ok(self.write(|mut log, _| ids.iter().try_for_each(|&id| log.judge(id, verdict)))?)
    }

    fn records(&self, filter: Filter, latest: Range<usize>) -> Result<Vec<Record>, Error> {
        Ok(self.follower.read(|database| database.records(filter, latest))?)
    }

    fn count(&self, filter: Filter) -> Result<usize, Error> {
        Ok(self.follower.read(|database| database.read(|sql| sql.count(filter)))?)
    }

    fn passed_over(&self) -> Result<Vec<i64>, Error> {
        Ok(self.follower.passed_over()?)
    }
}
