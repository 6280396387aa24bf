//! What can go wrong with a store.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::knowledge::KnowledgeError;
use crate::{Code, Error};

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
    #[error("{0}; nothing was changed")]
    Unwritable(String),
    #[error("the store's file has been deleted or moved, so nothing can be kept until it is back")]
    Gone,
    #[error(transparent)]
    Refused(#[from] KnowledgeError),
    /// The rules of the log forbid what was asked.
    #[error(transparent)]
    Denied(#[from] Error),
}

impl StoreError {
    /// Names the file, where the fault lies with the file rather than with what was asked of it.
    pub(super) fn at(path: &Path, fault: Fault) -> Self {
        let is_request = matches!(fault, Fault::Refused(_) | Fault::Denied(_));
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
                Self::Unwritable(format!("the store or its folder cannot be written ({error})"))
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

impl From<StoreError> for Error {
    fn from(StoreError { path, fault }: StoreError) -> Self {
        match fault {
            Fault::Refused(refusal) => refusal.into(),
            Fault::Denied(error) => error,
            _ => Self {
                file: path.map(|path| path.display().to_string()),
                ..Self::new(Code::StoreFailed, fault.to_string())
            },
        }
    }
}
