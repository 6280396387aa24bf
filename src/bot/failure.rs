//! Why a call changed nothing: an error of the requests, or one that only a game can have.

use serde::Serialize;

use crate::Error;
use crate::game::twenty::Refusal;
use crate::knowledge::KnowledgeError;
use crate::words::Words;

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub(super) enum Failure {
    Request(Error),
    Game { error: String, code: GameCode },
}

/// Their names are part of the packages' interface.
#[derive(Debug, Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum GameCode {
    /// A game string is damaged, or from other knowledge.
    UnknownGame,
    /// The game is not waiting for that.
    WrongMove,
    /// What the player typed will not do.
    BadText,
}

impl Failure {
    pub fn game(code: GameCode, error: impl Into<String>) -> Self {
        Self::Game { error: error.into(), code }
    }

    pub fn wrong_move(error: &str) -> Self {
        Self::game(GameCode::WrongMove, error)
    }

    /// A refusal, in words that its player may be shown.
    pub fn refused(words: &Words, refusal: Refusal) -> Self {
        let code = match refusal {
            Refusal::Failed(error) => return error.into(),
            Refusal::Unexpected | Refusal::NothingToUndo => GameCode::WrongMove,
            Refusal::Empty(_) | Refusal::Slip(_) | Refusal::Unfit(_) => GameCode::BadText,
        };
        Self::game(code, words.refusal(&refusal))
    }
}

impl From<Error> for Failure {
    /// Whoever calls owns the store, and so is told its path.
    fn from(error: Error) -> Self {
        Self::Request(Error::new(error.code, error.to_string()))
    }
}

impl From<KnowledgeError> for Failure {
    fn from(error: KnowledgeError) -> Self {
        Self::Request(error.into())
    }
}
