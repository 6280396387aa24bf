//! The SQLite file: opening it safely, and reading and writing it in transactions.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, thread};

use rusqlite::backup::Backup;
use rusqlite::{Connection, ErrorCode, MAIN_DB, OpenFlags, Transaction, TransactionBehavior};

use super::file::{self, Identity};
use super::log::{self, Replayed};
use super::{Fault, StoreError, base, schema};
use crate::formats::archive::Archive;
use crate::knowledge::Record;
use crate::lessons::log::{EVERY, Log};
use crate::lessons::{Filter, Verdict};

/// How long a writer waits for another to finish.
const PATIENCE: Duration = Duration::from_secs(30);

/// A store's file, without an engine.
#[derive(Debug)]
pub(crate) struct Database {
    sql: Connection,
    path: PathBuf,
    /// The file that was at the path when it was opened.
    identity: Option<Identity>,
    /// Why nothing can be written, if this is a copy in memory of a store that can only be read.
    pub unwritable: Option<String>,
}

impl Database {
    /// Opens a store that exists. One that cannot be written is read once, and left as it is.
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        if !path.exists() {
            return Err(StoreError::at(path, Fault::Missing));
        }
        match Self::open_to_write(path) {
            Err(StoreError { fault: Fault::Unwritable(reason), .. }) => {
                Self::in_memory(path, reason, |copy| copy_from(path, copy))
            }
            opened => opened,
        }
    }

    fn open_to_write(path: &Path) -> Result<Self, StoreError> {
        let database = Self::connect(path, OpenFlags::empty())?;
        match database.read(schema::version)? {
            0 => Err(StoreError::at(path, Fault::Missing)),
            schema::VERSION => Ok(database),
            _ => database.write(schema::migrate).map(|_| database),
        }
    }

    /// Opens a store, first making one on the built-in pack if there is none. If none can be made,
    /// it is the built-in pack alone, and cannot be written.
    pub fn open_or_builtin(path: &Path) -> Result<Self, StoreError> {
        let builtin = Archive { is_builtin: true, ..Archive::default() };
        match Self::open(path) {
            Err(StoreError { fault: Fault::Missing, .. }) => match Self::create(path, &builtin) {
                Err(StoreError { fault: Fault::Unwritable(reason), .. }) => {
                    Self::in_memory(path, reason, |sql| {
                        schema::migrate(sql).and_then(|_| base::replace(sql, &builtin))
                    })
                }
                made => made?.map_or_else(|| Self::open(path), Ok),
            },
            opened => opened,
        }
    }

    /// Stands in for a store that is unwritable for a `reason`, with whatever `fill` puts in it.
    fn in_memory(
        path: &Path,
        reason: String,
        fill: impl FnOnce(&mut Connection) -> Result<(), Fault>,
    ) -> Result<Self, StoreError> {
        let filled = || {
            let mut sql = Connection::open_in_memory()?;
            fill(&mut sql).map(|()| sql)
        };
        let sql = filled().map_err(|fault| StoreError::at(path, fault))?;
        Ok(Self { sql, path: path.to_owned(), identity: None, unwritable: Some(reason) })
    }

    /// Makes a store of an archive, with its folder if need be, unless there is one already.
    /// A failure leaves at most an empty database, which counts as no store.
    pub fn create(path: &Path, archive: &Archive) -> Result<Option<Self>, StoreError> {
        if let Some(folder) = path.parent() {
            let failed = |error| {
                StoreError::at(
                    path,
                    Fault::Unwritable(format!("its folder cannot be made: {error}")),
                )
            };
            fs::create_dir_all(folder).map_err(failed)?;
        }
        file::remove_orphans(path);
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

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether another file has taken this one's place.
    pub(super) fn is_replaced(&self) -> bool {
        self.identity.is_some()
            && file::identity(&self.path).is_some_and(|now| Some(now) != self.identity)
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
            if !accepts(&sql.records(Filter::All, EVERY)?) {
                return Ok(false);
            }
            log::restore(sql, &archive.log)?;
            base::replace(sql, archive).map(|()| true)
        })
    }

    /// The base with every change that is in force.
    pub fn replay(&self) -> Result<Replayed, StoreError> {
        self.read(log::replay)
    }

    /// Everything in the store.
    pub fn archive(&self) -> Result<Archive, StoreError> {
        self.read(|sql| {
            Ok(Archive {
                base: base::read(sql)?,
                is_builtin: base::is_builtin(sql)?,
                log: sql.records(Filter::All, EVERY)?,
            })
        })
    }

    pub fn is_builtin(&self) -> Result<bool, StoreError> {
        self.read(base::is_builtin)
    }

    /// The code of the base's language.
    pub fn language(&self) -> Result<String, StoreError> {
        self.read(base::language)
    }

    /// The names of the things in the base.
    pub fn base_names(&self) -> Result<Vec<String>, StoreError> {
        self.read(base::names)
    }

    pub fn records(&self, filter: Filter, latest: Range<usize>) -> Result<Vec<Record>, StoreError> {
        self.read(|sql| sql.records(filter, latest))
    }

    pub fn record(&self, id: i64) -> Result<Record, StoreError> {
        self.read(|sql| sql.find(id))
    }

    /// Passes one verdict on all of these records, or on none.
    pub fn judge(&self, ids: &[i64], verdict: Verdict) -> Result<(), StoreError> {
        self.write(|mut sql| ids.iter().try_for_each(|&id| sql.judge(id, verdict)))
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
        let check = || match &self.unwritable {
            Some(reason) => Err(Fault::Unwritable(reason.clone())),
            None if file::identity(&self.path) != self.identity => Err(Fault::Gone),
            None => Ok(()),
        };
        let check = || check().map_err(|fault| StoreError::at(&self.path, fault));
        check()?;
        let done = self.transact(TransactionBehavior::Immediate, work)?;
        // SQLite commits to a deleted file without a word.
        check().map(|()| done)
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
            if sql.is_readonly(MAIN_DB)? {
                return Err(Fault::Unwritable(
                    "the store or its folder cannot be written".to_owned(),
                ));
            }
            sql.busy_timeout(PATIENCE)?;
            // The log file is cut back after a large import, instead of keeping its size for good.
            sql.execute_batch("PRAGMA synchronous = FULL; PRAGMA trusted_schema = OFF; PRAGMA journal_size_limit = 8000000")?;
            Ok(sql)
        };
        // Looking first means that a file which is replaced meanwhile is opened again, not missed.
        let before = file::identity(path);
        let sql = connect().map_err(|fault| StoreError::at(path, fault))?;
        let identity = before.or_else(|| file::identity(path));
        Ok(Self { sql, path: path.to_owned(), identity, unwritable: None })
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

/// Copies a store without writing to it or beside it, and brings the copy to the current format.
fn copy_from(path: &Path, copy: &mut Connection) -> Result<(), Fault> {
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY;
    // Recent lessons may be in the `-wal` file, which SQLite passes over for an immutable store.
    let source = match file::beside(path, "-wal").exists() {
        true => Connection::open_with_flags(Path::new(".").join(path), flags)?,
        false => Connection::open_with_flags(
            file::immutable_uri(path),
            flags | OpenFlags::SQLITE_OPEN_URI,
        )?,
    };
    if schema::version(&source)? == 0 {
        return Err(Fault::Missing);
    }
    Backup::new(&source, copy)?.run_to_completion(i32::MAX, Duration::from_millis(5), None)?;
    schema::migrate(copy).map(drop)
}
