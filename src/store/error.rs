//! What can go wrong with a store.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::api::{ApiError, Code};
use crate::knowledge::KnowledgeError;
use crate::limits;

/// Why a store could not be opened, read or changed.
#[derive(Debug)]
pub struct StoreError {
    path: Option<PathBuf>,
    pub(crate) fault: Fault,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("there is no store here")]
    Missing,
    #[error("there is a store here already")]
    Exists,
    #[error("this is not a Guesswork store, and was left as it is")]
    NotAStore,
    #[error("this store is from a newer Guesswork (format {0}; this one reads {known}), and was left as it is", known = super::schema::VERSION)]
    Newer(i64),
    #[error("the store is damaged: {0}")]
    Damaged(String),
    #[error("{0}")]
    Failed(String),
    #[error("this knowledge comes from a file, which is never changed")]
    NoFile,
    #[error(transparent)]
    Refused(#[from] KnowledgeError),
    #[error("this game's id came before, with a different lesson")]
    GameConflict,
    #[error("{} lessons are waiting for review already", limits::PENDING_LESSONS)]
    QueueFull,
    /// A verdict that does not fit its record; this says why.
    #[error("{0}")]
    Misjudged(String),
}

impl StoreError {
    /// Names the file, where the fault lies with the file rather than with what was asked of it.
    pub(super) fn at(path: &Path, fault: Fault) -> Self {
        let is_request = matches!(
            fault,
            Fault::Refused(_) | Fault::GameConflict | Fault::QueueFull | Fault::Misjudged(_)
        );
        Self { path: (!is_request).then(|| path.to_owned()), fault }
    }

    /// Why the knowledge refused a lesson, if that is what happened.
    pub fn refusal(&self) -> Option<&KnowledgeError> {
        if let Fault::Refused(refusal) = &self.fault { Some(refusal) } else { None }
    }
}

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.path {
            Some(path) => write!(f, "{}: {}", path.display(), self.fault),
            None => self.fault.fmt(f),
        }
    }
}

impl std::error::Error for StoreError {}

impl From<Fault> for StoreError {
    fn from(fault: Fault) -> Self {
        Self { path: None, fault }
    }
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::ErrorCode as Sql;
        let failed = |words: &str| Self::Failed(format!("{words} ({error})"));
        match error.sqlite_error_code() {
            Some(Sql::NotADatabase) => Self::NotAStore,
            Some(Sql::DatabaseCorrupt) | None => Self::Damaged(error.to_string()),
            Some(Sql::DiskFull | Sql::SystemIoFailure) => {
                failed("the disk is full or failing; nothing was changed")
            }
            Some(Sql::ReadOnly | Sql::CannotOpen | Sql::PermissionDenied) => {
                failed("the store or its folder cannot be written; nothing was changed")
            }
            Some(Sql::DatabaseBusy | Sql::DatabaseLocked) => {
                failed("another program is holding the store; nothing was changed")
            }
            Some(_) => Self::Failed(error.to_string()),
        }
    }
}

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

/// Clients are not told the file's path.
impl From<StoreError> for ApiError {
    fn from(error: StoreError) -> Self {
        let code = match error.fault {
            Fault::Refused(refusal) => return refusal.into(),
            Fault::GameConflict => Code::GameConflict,
            Fault::QueueFull => Code::QueueFull,
            Fault::NoFile | Fault::Misjudged(_) => Code::BadRequest,
            _ => Code::StoreFailed,
        };
        Self::new(code, error.fault.to_string())
    }
}
