//! Errors as clients see them: words for people, and a stable code for programs.

use std::fmt;

use serde::Serialize;

use crate::knowledge::KnowledgeError;

/// The kinds of error. Their names are part of the interface.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Code {
    /// The request is not JSON.
    BadJson,
    /// A field is unknown, missing or out of bounds.
    BadRequest,
    /// There is no such request.
    UnknownOp,
    /// No thing has that name.
    UnknownThing,
    /// The request is past a limit.
    TooLarge,
    /// The same game came before, with another lesson or from another player.
    GameConflict,
    /// Too many lessons are waiting for review.
    QueueFull,
    /// The lessons could not be read or written, and nothing was changed.
    StoreFailed,
    /// There is nothing at that address.
    NotFound,
    /// The address does not take that method.
    WrongMethod,
    /// A token is wrong, or is needed and missing.
    Unauthorized,
    /// The request came from another site, or for another host.
    Forbidden,
    /// Too many requests have come from one address.
    RateLimited,
    /// The request took too long to arrive.
    TooSlow,
    /// The server failed.
    Internal,
}

/// Why something that was asked for was not done.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Error {
    /// What is wrong, in words.
    #[serde(rename = "error")]
    pub message: String,
    /// The kind of error.
    pub code: Code,
    /// The file at fault, which is for its owner's eyes and is never sent to a client.
    #[serde(skip)]
    pub(crate) file: Option<String>,
}

impl Error {
    /// An error of this kind.
    pub fn new(code: Code, message: impl Into<String>) -> Self {
        Self { message: message.into(), code, file: None }
    }

    pub(crate) fn bad_request(message: impl Into<String>) -> Self {
        Self::new(Code::BadRequest, message)
    }

    /// A failure that is no fault of the request's.
    pub(crate) fn internal(cause: impl fmt::Display) -> Self {
        Self::new(Code::Internal, format!("the server failed: {cause}"))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.file.iter().try_for_each(|file| write!(f, "{file}: "))?;
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl From<KnowledgeError> for Error {
    fn from(error: KnowledgeError) -> Self {
        let is_unknown = matches!(error, KnowledgeError::UnknownThing(_));
        Self::new(if is_unknown { Code::UnknownThing } else { Code::BadRequest }, error.to_string())
    }
}
