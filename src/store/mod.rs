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
mod log;
mod schema;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock, RwLockReadGuard};

pub(crate) use database::Database;
pub(crate) use error::Fault;
pub use error::StoreError;
pub(crate) use log::{Filter, Verdict};

use crate::api::{self, ApiError, Backend, Fate, Learned};
use crate::engine::Engine;
use crate::formats::archive::Archive;
use crate::knowledge::{Change, Edit, Knowledge, Lesson, Status};
use crate::limits;
use log::Cursor;

/// An engine and the file that keeps what it learns. Threads may share one store, and processes
/// one file: each sees the others' lessons at its next move.
#[derive(Debug)]
pub struct Store {
    engine: RwLock<Engine>,
    /// Absent when the knowledge came from a file that is never written.
    file: Option<Connections>,
}

/// Two connections, so that a write that waits for the disk or for another process holds up no move.
/// Locks are taken in this order: writer, reader, engine.
#[derive(Debug)]
struct Connections {
    writer: Mutex<Database>,
    reader: Mutex<Followed>,
}

/// A database, and how much of its log the engine has learned.
#[derive(Debug)]
struct Followed {
    database: Database,
    cursor: Cursor,
}

impl Store {
    /// Opens a store that exists.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, StoreError> {
        Self::follow(Database::open(path.as_ref())?)
    }

    /// Opens a store, first making one on the built-in pack if there is none.
    pub fn open_or_builtin(path: impl AsRef<Path>) -> Result<Self, StoreError> {
        Self::follow(Database::open_or_builtin(path.as_ref())?)
    }

    /// Makes a store that holds this knowledge. Fails if there is one already.
    pub fn create(path: impl AsRef<Path>, knowledge: Knowledge) -> Result<Self, StoreError> {
        let database = Database::create(path.as_ref(), &Archive::of(knowledge.flattened()))?;
        Self::follow(database.ok_or_else(|| StoreError::at(path.as_ref(), Fault::Exists))?)
    }

    /// Knowledge with nowhere to keep lessons.
    pub(crate) fn unkept(knowledge: Knowledge) -> Self {
        Self { engine: RwLock::new(Engine::new(knowledge)), file: None }
    }

    pub(crate) fn follow(database: Database) -> Result<Self, StoreError> {
        let (knowledge, cursor) = database.read(log::replay)?;
        let writer = Mutex::new(database.reopen()?);
        let file = Connections { writer, reader: Mutex::new(Followed { database, cursor }) };
        Ok(Self { engine: RwLock::new(Engine::new(knowledge)), file: Some(file) })
    }

    /// Runs `read` on the engine, with every lesson so far. Lessons wait until it returns, so it
    /// must not call this store.
    pub fn with_engine<T>(&self, read: impl FnOnce(&Engine) -> T) -> Result<T, StoreError> {
        self.catch_up()?;
        Ok(read(&self.engine()))
    }

    /// Learns from a finished game. When this returns, the lesson is on the disk.
    pub fn learn(&self, lesson: &Lesson) -> Result<(), StoreError> {
        self.teach(None, lesson, false).map(drop)
    }

    /// Answers one JSON request with one line of JSON, as `guesswork api` does.
    pub fn respond(&self, request: &str) -> String {
        api::handle(&self.desk(false), None, request.as_bytes()).json
    }

    /// The store as something that answers requests, holding lessons for review if asked to.
    pub(crate) fn desk(&self, review: bool) -> impl Backend + '_ {
        Desk { store: self, review }
    }

    pub(crate) fn keeps_lessons(&self) -> bool {
        self.file.is_some()
    }

    /// Whether the base is the built-in pack, which a file's never is.
    pub(crate) fn is_builtin(&self) -> Result<bool, StoreError> {
        Ok(self.keeps_lessons() && self.with_database(Database::is_builtin)?)
    }

    /// Takes a lesson, once for each `game`, and applies it or holds it for `review`.
    pub(crate) fn teach(
        &self,
        game: Option<&str>,
        lesson: &Lesson,
        review: bool,
    ) -> Result<Learned, StoreError> {
        if self.file.is_none() {
            return Ok(Learned::new(&self.engine(), lesson, Fate::NotKept).map_err(Fault::from)?);
        }
        let change = Change::Lesson(lesson.clone());
        self.write(|sql| {
            if let Some(earlier) = game.map(|game| log::find_game(sql, game)).transpose()?.flatten()
            {
                let reply = earlier
                    .reply
                    .filter(|_| earlier.change == change)
                    .ok_or(Fault::GameConflict)?;
                return Ok(serde_json::from_value(reply)?);
            }
            let (fate, status) = if review {
                (Fate::Pending, Status::Pending)
            } else {
                (Fate::Applied, Status::Applied)
            };
            let learned = Learned::new(&self.engine(), lesson, fate)?;
            if review && log::count(sql, Status::Pending)? >= limits::PENDING_LESSONS {
                return Err(Fault::QueueFull);
            }
            log::append(sql, status, &change, game, Some(&serde_json::to_value(&learned)?))?;
            Ok(learned)
        })
    }

    /// Makes an edit and logs it, and gives its id in the log.
    pub(crate) fn edit(&self, edit: Edit) -> Result<i64, StoreError> {
        self.write(|sql| {
            let edit = self.engine().knowledge().pin_edit(edit)?;
            log::append(sql, Status::Applied, &Change::Edit(edit), None, None)
        })
    }

    /// Passes one verdict on all of these records, or on none. The next move sees the result.
    pub(crate) fn judge(&self, ids: &[i64], verdict: Verdict) -> Result<(), StoreError> {
        lock(&self.file()?.writer).judge(ids, verdict)
    }

    /// Runs `read` on the database, to look at its log. It must not call this store.
    pub(crate) fn with_database<T>(
        &self,
        read: impl FnOnce(&Database) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        read(&lock(&self.file()?.reader).database)
    }

    /// Runs `work` with the engine up to date and every other writer shut out, then learns what it wrote.
    fn write<T>(
        &self,
        work: impl FnOnce(&rusqlite::Connection) -> Result<T, Fault>,
    ) -> Result<T, StoreError> {
        let done = lock(&self.file()?.writer).write(|sql| {
            self.catch_up().map_err(|error| error.fault)?;
            work(sql)
        })?;
        // The change is safe on the disk whatever happens here, and the next move tries again.
        let _ = self.catch_up();
        Ok(done)
    }

    /// Has the engine learn whatever has been committed since it last looked.
    fn catch_up(&self) -> Result<(), StoreError> {
        let Some(file) = &self.file else { return Ok(()) };
        let Followed { database, cursor } = &mut *lock(&file.reader);
        let engine = || self.engine.write().unwrap_or_else(PoisonError::into_inner);
        database.read(|sql| {
            if log::generation(sql)? != cursor.generation {
                schema::version(sql)?;
                let (knowledge, fresh) = log::replay(sql)?;
                let reloaded = Engine::new(knowledge);
                (*engine(), *cursor) = (reloaded, fresh);
            }
            log::follow(sql, cursor, |change| engine().replay(change))
        })
    }

    fn engine(&self) -> RwLockReadGuard<'_, Engine> {
        self.engine.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn file(&self) -> Result<&Connections, Fault> {
        self.file.as_ref().ok_or(Fault::NoFile)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Desk<'a> {
    store: &'a Store,
    review: bool,
}

impl Backend for Desk<'_> {
    fn read<T>(&self, read: impl FnOnce(&Engine) -> T) -> Result<T, ApiError> {
        Ok(self.store.with_engine(read)?)
    }

    fn keep(&self, game: Option<&str>, lesson: &Lesson) -> Result<Learned, ApiError> {
        Ok(self.store.teach(game, lesson, self.review)?)
    }
}
