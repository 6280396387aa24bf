//! The SQLite file: opening it safely, and reading and writing it in transactions.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, thread};

use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior};

use super::{Fault, Filter, StoreError, Verdict, base, log, schema};
use crate::formats::archive::Archive;
use crate::knowledge::{Knowledge, Record, Status};

/// How long a writer waits for another to finish.
const PATIENCE: Duration = Duration::from_secs(30);

/// A store's file, without an engine.
#[derive(Debug)]
pub(crate) struct Database {
    sql: Connection,
    path: PathBuf,
}

impl Database {
    /// Opens a store that exists.
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        if !path.try_exists().unwrap_or(true) {
            return Err(StoreError::at(path, Fault::Missing));
        }
        let database = Self::connect(path, OpenFlags::empty())?;
        match database.read(schema::version)? {
            0 => Err(StoreError::at(path, Fault::Missing)),
            schema::VERSION => Ok(database),
            _ => database.write(schema::migrate).map(|_| database),
        }
    }

    /// Opens a store, first making one on the built-in pack if there is none.
    pub fn open_or_builtin(path: &Path) -> Result<Self, StoreError> {
        match Self::open(path) {
            Err(StoreError { fault: Fault::Missing, .. }) => {
                let made = Self::create(path, &Archive { is_builtin: true, ..Archive::default() })?;
                made.map_or_else(|| Self::open(path), Ok)
            }
            opened => opened,
        }
    }

    /// Makes a store of an archive, with its folder if need be, unless there is one already.
    /// A failure leaves at most an empty database, which counts as no store.
    pub fn create(path: &Path, archive: &Archive) -> Result<Option<Self>, StoreError> {
        if let Some(folder) = path.parent() {
            let failed = |error| {
                StoreError::at(path, Fault::Failed(format!("its folder cannot be made: {error}")))
            };
            fs::create_dir_all(folder).map_err(failed)?;
        }
        let database = Self::connect(path, OpenFlags::SQLITE_OPEN_CREATE)?;
        if database.read(schema::version)? > 0 {
            return Ok(None);
        }
        database.log_ahead().map_err(|error| StoreError::at(path, error.into()))?;
        let is_new = database.write(|sql| {
            let is_new = schema::migrate(sql)? == 0;
            if is_new {
                base::replace(sql, archive)?;
                log::restore(sql, &archive.log)?;
            }
            Ok(is_new)
        })?;
        Ok(is_new.then_some(database))
    }

    /// A second connection to the same store.
    pub(super) fn reopen(&self) -> Result<Self, StoreError> {
        Self::connect(&self.path, OpenFlags::empty())
    }

    /// Puts an archive's base in place of this store's, and keeps the log.
    pub fn replace_base(&self, archive: &Archive) -> Result<(), StoreError> {
        self.write(|sql| base::replace(sql, archive))
    }

    /// Puts an archive in place of the whole store, if the caller `accepts` losing this log.
    pub fn restore(
        &self,
        archive: &Archive,
        accepts: impl Fn(&[Record]) -> bool,
    ) -> Result<bool, StoreError> {
        self.write(|sql| {
            if !accepts(&log::list(sql, Filter::default())?) {
                return Ok(false);
            }
            log::restore(sql, &archive.log)?;
            base::replace(sql, archive).map(|()| true)
        })
    }

    /// The base with every change that is in force.
    pub fn knowledge(&self) -> Result<Knowledge, StoreError> {
        Ok(self.read(log::replay)?.0)
    }

    /// Everything in the store.
    pub fn archive(&self) -> Result<Archive, StoreError> {
        self.read(|sql| {
            Ok(Archive {
                base: base::read(sql)?,
                is_builtin: base::is_builtin(sql)?,
                log: log::list(sql, Filter::default())?,
            })
        })
    }

    pub fn is_builtin(&self) -> Result<bool, StoreError> {
        self.read(base::is_builtin)
    }

    /// The names of the things in the base.
    pub fn base_names(&self) -> Result<Vec<String>, StoreError> {
        self.read(base::names)
    }

    pub fn records(&self, filter: Filter) -> Result<Vec<Record>, StoreError> {
        self.read(|sql| log::list(sql, filter))
    }

    pub fn record(&self, id: i64) -> Result<Record, StoreError> {
        self.read(|sql| log::find(sql, id))
    }

    /// The record of the lesson that came with this game's id, if one did.
    pub fn game(&self, game: &str) -> Result<Option<Record>, StoreError> {
        self.read(|sql| log::find_game(sql, game))
    }

    pub fn count(&self, status: Status) -> Result<usize, StoreError> {
        self.read(|sql| log::count(sql, status))
    }

    /// Passes one verdict on all of these records, or on none.
    pub fn judge(&self, ids: &[i64], verdict: Verdict) -> Result<(), StoreError> {
        self.write(|sql| ids.iter().try_for_each(|&id| log::judge(sql, id, verdict)))
    }

    /// Runs `work` on the store as it stood at one moment.
    pub(super) fn read<T>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, Fault>,
    ) -> Result<T, StoreError> {
        self.transact(TransactionBehavior::Deferred, work)
    }

    /// Runs `work` as the only writer. All that it wrote reaches the disk, or none of it.
    pub(super) fn write<T>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, Fault>,
    ) -> Result<T, StoreError> {
        self.transact(TransactionBehavior::Immediate, work)
    }

    fn transact<T>(
        &self,
        behavior: TransactionBehavior,
        work: impl FnOnce(&Connection) -> Result<T, Fault>,
    ) -> Result<T, StoreError> {
        let attempt = || {
            let transaction = Transaction::new_unchecked(&self.sql, behavior)?;
            let done = work(&transaction)?;
            transaction.commit()?;
            Ok(done)
        };
        attempt().map_err(|fault| StoreError::at(&self.path, fault))
    }

    fn connect(path: &Path, flags: OpenFlags) -> Result<Self, StoreError> {
        let connect = || {
            if fs::metadata(path).is_ok_and(|found| !found.is_file() || found.len() == 1) {
                // SQLite would take a file of one byte for an empty one, and write over it.
                return Err(Fault::NotAStore);
            }
            // With a folder before it, a name such as ":memory:" or "file:x" is only a name.
            let flags = flags | OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
            let sql = Connection::open_with_flags(Path::new(".").join(path), flags)?;
            sql.busy_timeout(PATIENCE)?;
            // The log file is cut back after a large import, instead of keeping its size for good.
            sql.execute_batch("PRAGMA synchronous = FULL; PRAGMA trusted_schema = OFF; PRAGMA journal_size_limit = 8000000")?;
            Ok(sql)
        };
        Ok(Self {
            sql: connect().map_err(|fault| StoreError::at(path, fault))?,
            path: path.to_owned(),
        })
    }

    /// Turns on write-ahead logging, so that readers never wait for a writer. SQLite does not wait
    /// its turn for this one step, so two processes that make a store at once have to try again.
    fn log_ahead(&self) -> rusqlite::Result<()> {
        let start = Instant::now();
        loop {
            match self.sql.execute_batch("PRAGMA journal_mode = WAL") {
                Err(error)
                    if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy)
                        && start.elapsed() < PATIENCE =>
                {
                    thread::sleep(Duration::from_millis(5));
                }
                done => return done,
            }
        }
    }
}
