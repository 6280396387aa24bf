//! Lessons kept in memory, and saved as text.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};

use super::log::{Effect, Log};
use super::{EngineRef, Filter, Keeper, Learned, Terms, Verdict};
use crate::engine::Engine;
use crate::formats::archive::Archive;
use crate::formats::pack;
use crate::knowledge::{Change, Edit, Knowledge, Lesson, Record, Status};
use crate::{Error, text};

/// A keeper that needs no file. Threads may share one.
#[derive(Debug)]
pub struct Memory {
    /// Locked before the engine.
    log: Mutex<MemoryLog>,
    engine: RwLock<Engine>,
}

#[derive(Debug)]
struct MemoryLog {
    archive: Archive,
    clock: fn() -> String,
    passed_over: Vec<i64>,
    /// The lessons that have come into force since the engine last looked.
    unlearned: Vec<Lesson>,
    /// Whether the engine has to be made again.
    is_rewritten: bool,
}

impl Memory {
    /// Starts from this knowledge, with no lessons.
    pub fn new(knowledge: Knowledge) -> Self {
        Self::of(Archive::of(knowledge.flattened()))
    }

    /// Starts from the built-in pack, which is left out of what is saved.
    pub fn builtin() -> Self {
        Self::of(Archive { is_builtin: true, ..Archive::of(pack::everyday().knowledge) })
    }

    /// Reads what [`save`](Self::save) or `guesswork export --to json` wrote.
    pub fn restore(saved: &str) -> Result<Self, Error> {
        let archive = Archive::read(saved.trim_start_matches('\u{feff}'));
        let mut archive = archive.map_err(|error| Error::bad_request(error.to_string()))?;
        if archive.is_builtin {
            archive.base = pack::everyday().knowledge;
        }
        Ok(Self::of(archive))
    }

    /// Dates each new record by this clock, which gives UTC as `2026-01-31T12:00:00Z`.
    #[must_use]
    pub fn with_clock(self, clock: fn() -> String) -> Self {
        self.log().clock = clock;
        self
    }

    /// The time by its clock.
    pub(crate) fn now(&self) -> String {
        (self.log().clock)()
    }

    /// Everything that it holds, as JSON that `guesswork import` reads too.
    pub fn save(&self) -> String {
        match &self.log().archive {
            Archive { is_builtin: true, log, .. } => {
                Archive { is_builtin: true, log: log.clone(), ..Archive::default() }.to_text()
            }
            whole => whole.to_text(),
        }
    }

    /// Takes this log in place of its own. One that only adds records is not replayed.
    pub(crate) fn replace_log(&self, records: Vec<Record>) {
        let replaced = self.write(|log, _| {
            match records.strip_prefix(&log.archive.log[..]) {
                Some(added) => added.iter().for_each(|record| log.push(record.clone())),
                None => (log.archive.log, log.is_rewritten) = (records, true),
            }
            Ok(())
        });
        replaced.expect("memory takes any write");
    }

    /// Adds the records in force of another log, but for those that it has, and counts them.
    pub(crate) fn merge(&self, records: Vec<Record>) -> Result<usize, Error> {
        let identity = |record: &Record| match &record.game {
            Some(game) => game.clone(),
            None => text::json(&(&record.time, &record.change)),
        };
        self.write(|log, _| {
            let held = &mut log.archive.log;
            let known: HashSet<_> = held.iter().map(identity).collect();
            let last = held.iter().map(|record| record.id).max().unwrap_or(0);
            let is_new =
                |one: &Record| one.status == Status::Applied && !known.contains(&identity(one));
            let ids = (last..i64::MAX).map(|id| id + 1);
            let before = held.len();
            held.extend(
                records
                    .into_iter()
                    .filter(is_new)
                    .zip(ids)
                    .map(|(record, id)| Record { id, ..record }),
            );
            log.is_rewritten = held.len() > before;
            Ok(held.len() - before)
        })
    }

    pub(crate) fn of(archive: Archive) -> Self {
        let (unlearned, passed_over) = Default::default();
        let mut log =
            MemoryLog { archive, clock: String::new, passed_over, unlearned, is_rewritten: false };
        Self { engine: RwLock::new(log.replay()), log: Mutex::new(log) }
    }

    fn log(&self) -> MutexGuard<'_, MemoryLog> {
        self.log.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs `work` as the only writer, and has the engine learn what it wrote.
    fn write<T>(
        &self,
        work: impl FnOnce(&mut MemoryLog, &Knowledge) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut log = self.log();
        let done = work(&mut log, self.engine()?.knowledge());
        let (lessons, fresh) =
            (std::mem::take(&mut log.unlearned), log.is_rewritten.then(|| log.replay()));
        let mut engine = self.engine.write().unwrap_or_else(PoisonError::into_inner);
        match fresh {
            Some(fresh) => *engine = fresh,
            None => engine.follow(&lessons),
        }
        done
    }
}

impl Keeper for Memory {
    fn engine(&self) -> Result<EngineRef<'_>, Error> {
        Ok(Box::new(self.engine.read().unwrap_or_else(PoisonError::into_inner)))
    }

    fn keeps_lessons(&self) -> bool {
        true
    }

    fn is_builtin(&self) -> bool {
        self.log().archive.is_builtin
    }

    fn teach(&self, lesson: &Lesson, terms: Terms) -> Result<Learned, Error> {
        self.write(|log, knowledge| log.teach(knowledge, lesson, terms))
    }

    fn withdraw(&self, game: &str) -> Result<(), Error> {
        self.write(|log, _| log.withdraw(game))
    }

    fn edit(&self, edit: Edit) -> Result<i64, Error> {
        self.write(|log, knowledge| log.edit(knowledge, edit))
    }

    fn judge(&self, ids: &[i64], verdict: Verdict) -> Result<(), Error> {
        self.write(|log, _| {
            let before = log.archive.log.clone();
            ids.iter().try_for_each(|&id| log.judge(id, verdict)).inspect_err(|_| {
                (log.archive.log, log.unlearned, log.is_rewritten) = (before, Vec::new(), false);
            })
        })
    }

    fn records(&self, filter: Filter, latest: Range<usize>) -> Result<Vec<Record>, Error> {
        self.log().records(filter, latest)
    }

    fn count(&self, filter: Filter) -> Result<usize, Error> {
        self.log().count(filter)
    }

    fn passed_over(&self) -> Result<Vec<i64>, Error> {
        Ok(self.log().passed_over.clone())
    }
}

impl MemoryLog {
    fn replay(&mut self) -> Engine {
        let mut knowledge = self.archive.base.clone();
        (self.passed_over, self.is_rewritten) = (knowledge.replay_log(&self.archive.log), false);
        Engine::new(knowledge)
    }

    fn push(&mut self, record: Record) {
        match &record.change {
            _ if record.status != Status::Applied => {}
            Change::Lesson(lesson) => self.unlearned.push(lesson.clone()),
            Change::Edit(_) => self.is_rewritten = true,
        }
        self.archive.log.push(record);
    }
}

impl Log for MemoryLog {
    type Fault = Error;

    fn records(&self, filter: Filter, latest: Range<usize>) -> Result<Vec<Record>, Error> {
        let taken = self.archive.log.iter().rev().filter(|record| filter.takes(record));
        let mut records: Vec<_> = taken.skip(latest.start).take(latest.len()).cloned().collect();
        records.reverse();
        Ok(records)
    }

    fn count(&self, filter: Filter) -> Result<usize, Error> {
        Ok(self.archive.log.iter().filter(|record| filter.takes(record)).count())
    }

    fn base(&self) -> Result<Knowledge, Error> {
        Ok(self.archive.base.clone())
    }

    fn append(&mut self, record: Record) -> Result<i64, Error> {
        let last = self.archive.log.iter().map(|record| record.id).max().unwrap_or(0);
        let id = last.checked_add(1).ok_or_else(|| Error::bad_request("the log has no id left"))?;
        self.push(Record { id, time: (self.clock)(), ..record });
        Ok(id)
    }

    fn update(&mut self, record: &Record, effect: Effect) -> Result<(), Error> {
        let log = &mut self.archive.log;
        if effect == Effect::Appended {
            log.retain(|old| old.id != record.id);
            self.push(record.clone());
        } else if let Some(old) = log.iter_mut().find(|old| old.id == record.id) {
            old.clone_from(record);
        }
        self.is_rewritten |= effect == Effect::Rewritten;
        Ok(())
    }
}
