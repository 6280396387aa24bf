//! What every keeper of lessons does.

use std::ops::{Deref, Range};

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::engine::Engine;
use crate::knowledge::{Comparison, Edit, Knowledge, KnowledgeError, Lesson, Record, Status};

/// An engine that is being read. Lessons wait for it, so drop it before calling its keeper again.
pub type EngineRef<'a> = Box<dyn Deref<Target = Engine> + 'a>;

/// An engine, and the log of what it has been taught. Only [`engine`](Self::engine) is required;
/// the other methods, as provided, keep nothing.
pub trait Keeper {
    /// The engine, with every lesson so far.
    fn engine(&self) -> Result<EngineRef<'_>, Error>;

    /// Whether lessons and edits are kept.
    fn keeps_lessons(&self) -> bool {
        false
    }

    /// Whether the knowledge under the lessons is the built-in pack.
    fn is_builtin(&self) -> bool {
        false
    }

    /// Takes a lesson, or refuses it and changes nothing.
    fn teach(&self, lesson: &Lesson, _terms: Terms) -> Result<Learned, Error> {
        Ok(Learned::unkept(self.engine()?.knowledge(), lesson)?)
    }

    /// Takes back the lesson of a game, if it has one, so that the game may teach another.
    fn withdraw(&self, _game: &str) -> Result<(), Error> {
        Ok(())
    }

    /// Makes an edit, and gives its id in the log.
    fn edit(&self, _edit: Edit) -> Result<i64, Error> {
        Err(unchangeable())
    }

    /// Passes one verdict on all of these records, or on none.
    fn judge(&self, _ids: &[i64], _verdict: Verdict) -> Result<(), Error> {
        Err(unchangeable())
    }

    /// Records in the order in which they take effect. `latest` counts back from the last, so
    /// `0..50` is the last fifty.
    fn records(&self, _filter: Filter, _latest: Range<usize>) -> Result<Vec<Record>, Error> {
        Ok(Vec::new())
    }

    /// How many records there are.
    fn count(&self, _filter: Filter) -> Result<usize, Error> {
        Ok(0)
    }

    /// The ids of the records in force that no longer fit the knowledge, and so change nothing.
    fn passed_over(&self) -> Result<Vec<i64>, Error> {
        Ok(Vec::new())
    }
}

impl Keeper for Engine {
    fn engine(&self) -> Result<EngineRef<'_>, Error> {
        Ok(Box::new(self))
    }
}

fn unchangeable() -> Error {
    Error::bad_request("this knowledge comes from a file, which is never changed")
}

/// How a lesson is to be taken. By default it applies at once, and is never replaced.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Terms<'a> {
    /// An id for the game, which then teaches only once however often its lesson is sent.
    pub game: Option<&'a str>,
    /// Whether the lesson takes the place of another that its game sent before.
    pub replace: bool,
    /// Whether it waits for the owner's review.
    pub review: bool,
    /// Who sends it, where players must not replace each other's lessons. Without one, the sender
    /// is trusted, and may replace any.
    pub sender: Option<&'a str>,
}

/// The reply to a lesson.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Learned {
    /// The thing's own name, where the lesson gave an alias.
    pub learned: String,
    /// Whether the thing was not known before.
    pub new: bool,
    /// What became of the lesson: applied, pending or not kept.
    pub status: Status,
    /// The answers that go against the usual ones.
    pub surprises: Vec<Comparison>,
}

impl Learned {
    /// Describes an accepted lesson against what was known before it.
    pub(super) fn new(knowledge: &Knowledge, lesson: &Lesson, status: Status) -> Self {
        let known = knowledge.find_thing(&lesson.thing);
        Self {
            learned: knowledge.subject(lesson).name,
            new: known.is_none(),
            status,
            surprises: known.map_or_else(Vec::new, |at| knowledge.surprises(&lesson.history, at)),
        }
    }

    /// Checks and describes a lesson that will not be kept.
    pub(crate) fn unkept(knowledge: &Knowledge, lesson: &Lesson) -> Result<Self, KnowledgeError> {
        Ok(Self::new(knowledge, &knowledge.accept(lesson)?, Status::NotKept))
    }

    /// The reply that a record was given.
    pub(crate) fn of(record: &Record) -> Option<Self> {
        Self::deserialize(record.reply.as_ref()?).ok()
    }
}

/// Which records are meant.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Filter<'a> {
    /// Every one.
    All,
    /// Those that wait for review.
    Pending,
    /// All the others.
    Settled,
    /// The one with this id.
    Id(i64),
    /// The lesson of this game.
    Game(&'a str),
}

impl Filter<'_> {
    /// Whether a record is one of those meant.
    pub fn takes(self, record: &Record) -> bool {
        match self {
            Self::All => true,
            Self::Pending => record.status == Status::Pending,
            Self::Settled => record.status != Status::Pending,
            Self::Id(id) => record.id == id,
            Self::Game(game) => record.game.as_deref() == Some(game),
        }
    }
}

/// The owner's word on a record.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Puts a waiting, rejected or reverted record in force.
    Approve,
    /// Turns a waiting record away.
    Reject,
    /// Takes a record out of force, as if it had never been.
    Revert,
}

impl Verdict {
    /// The verdicts that a record of this status can be given.
    pub fn open_to(status: Status) -> &'static [Self] {
        match status {
            Status::Pending => &[Self::Approve, Self::Reject],
            Status::Applied => &[Self::Revert],
            Status::Rejected | Status::Reverted => &[Self::Approve],
            Status::Withdrawn | Status::NotKept => &[],
        }
    }

    /// The status that it gives.
    pub fn outcome(self) -> Status {
        match self {
            Self::Approve => Status::Applied,
            Self::Reject => Status::Rejected,
            Self::Revert => Status::Reverted,
        }
    }

    /// `approve`, `reject` or `revert`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Approve => "approve",
            Self::Reject => "reject",
            Self::Revert => "revert",
        }
    }
}
