//! Errors as clients see them: words for people, and a stable code for programs.

use serde::Serialize;
use serde_json::Value;

use super::Reply;
use crate::knowledge::KnowledgeError;

/// The kinds of error. Their names are part of the interface.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(not(feature = "web"), allow(dead_code))]
pub(crate) enum Code {
    BadJson,
    BadRequest,
    UnknownOp,
    UnknownThing,
    TooLarge,
    /// The same `game` came before, with another lesson.
    GameConflict,
    /// Too many lessons are waiting for review.
    QueueFull,
    StoreFailed,
    // The rest come only over HTTP.
    NotFound,
    WrongMethod,
    /// A token is wrong, or is needed and missing.
    Unauthorized,
    /// The request came from another site, or for another host.
    Forbidden,
    RateLimited,
    TooSlow,
    Internal,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{error}")]
pub(crate) struct ApiError {
    pub error: String,
    pub code: Code,
}

impl ApiError {
    pub fn new(code: Code, error: impl Into<String>) -> Self {
        Self { error: error.into(), code }
    }

    pub fn reply(&self, id: Option<&Value>) -> Reply {
        Reply { json: super::echo(id, self), error: Some(self.code) }
    }
}

impl From<KnowledgeError> for ApiError {
    fn from(error: KnowledgeError) -> Self {
        let code = if matches!(error, KnowledgeError::UnknownThing(_)) {
            Code::UnknownThing
        } else {
            Code::BadRequest
        };
        Self::new(code, error.to_string())
    }
}
