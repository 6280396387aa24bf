//! Keeping an engine in step with a store's file, whoever writes it.
//!
//! New lessons are learned in place. Anything else (an edit, a revert, an import, another file at
//! the path) loads the store again, once for however many there are, while moves go on.

use std::mem;
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock, RwLockReadGuard, TryLockError};

use super::log::{self, Cursor, Replayed};
use super::{Database, Fault, StoreError};
use crate::engine::Engine;
use crate::knowledge::Change;

/// Whether to wait while another thread loads the store again, or go on with the engine as it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wait {
    Yes,
    No,
}

/// Locks are taken in the order of the fields.
#[derive(Debug)]
pub(super) struct Follower {
    reloading: Mutex<()>,
    reader: Mutex<Reader>,
    engine: RwLock<Engine>,
}

/// A database, and how much of its log the engine has learned.
#[derive(Debug)]
struct Reader {
    database: Database,
    cursor: Cursor,
    passed_over: Vec<i64>,
    /// Whether the file is known to hold what only loading it again can follow.
    is_stale: bool,
}

impl Follower {
    pub fn new(database: Database) -> Result<Self, StoreError> {
        let (reader, engine) = load(database)?;
        Ok(Self {
            reloading: Mutex::new(()),
            reader: Mutex::new(reader),
            engine: RwLock::new(engine),
        })
    }

    pub fn engine(&self) -> RwLockReadGuard<'_, Engine> {
        self.engine.read().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs `read` on the file that is at the path now.
    pub fn read<T>(
        &self,
        read: impl FnOnce(&Database) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        if lock(&self.reader).database.is_replaced() {
            self.catch_up(Wait::Yes)?;
        }
        read(&lock(&self.reader).database)
    }

    pub fn passed_over(&self) -> Result<Vec<i64>, StoreError> {
        self.catch_up(Wait::Yes).map(|()| lock(&self.reader).passed_over.clone())
    }

    /// Has the engine learn whatever has been committed since it last looked.
    pub fn catch_up(&self, wait: Wait) -> Result<(), StoreError> {
        if self.follow_lessons()? {
            return Ok(());
        }
        let _only_one = match self.reloading.try_lock() {
            Ok(guard) => guard,
            Err(TryLockError::WouldBlock) if wait == Wait::No => return Ok(()),
            Err(TryLockError::WouldBlock) => lock(&self.reloading),
            Err(TryLockError::Poisoned(poisoned)) => poisoned.into_inner(),
        };
        if self.follow_lessons()? {
            return Ok(());
        }
        let path = lock(&self.reader).database.path().to_owned();
        let (reader, engine) = match Database::open(&path) {
            // An import may be under way. Until it ends there is nothing newer to play.
            Err(StoreError { fault: Fault::Missing, .. }) if wait == Wait::No => return Ok(()),
            opened => load(opened?)?,
        };
        let mut held = lock(&self.reader);
        let old_engine = mem::replace(&mut *self.write_engine(), engine);
        let old_reader = mem::replace(&mut *held, reader);
        // Moves go on before the old ones are taken apart.
        drop(held);
        drop((old_engine, old_reader));
        Ok(())
    }

    /// Learns the new lessons, and says whether that was all that had changed.
    fn follow_lessons(&self) -> Result<bool, StoreError> {
        let Reader { database, cursor, is_stale, .. } = &mut *lock(&self.reader);
        *is_stale |= database.is_replaced();
        if *is_stale {
            return Ok(false);
        }
        let mut lessons = Vec::new();
        let after = database.read(|sql| {
            *is_stale = log::generation(sql)? != cursor.generation;
            log::follow(sql, *cursor, |_, change| match change {
                Change::Lesson(lesson) => lessons.push(lesson),
                Change::Edit(_) => *is_stale = true,
            })
        })?;
        if !*is_stale && !lessons.is_empty() {
            self.write_engine().follow(&lessons);
            *cursor = after;
        }
        Ok(!*is_stale)
    }

    fn write_engine(&self) -> std::sync::RwLockWriteGuard<'_, Engine> {
        self.engine.write().unwrap_or_else(PoisonError::into_inner)
    }
}

fn load(database: Database) -> Result<(Reader, Engine), StoreError> {
    let Replayed { knowledge, passed_over, cursor } = database.replay()?;
    Ok((Reader { database, cursor, passed_over, is_stale: false }, Engine::new(knowledge)))
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
