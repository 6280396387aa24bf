//! The formats by name, and the text that each cannot hold.

use std::fmt;

use super::{after_tag, leaf};
use crate::text;
use crate::tree::Guess;

/// A way to write a tree. "Preorder" is a node, its yes side, its no side.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TreeFormat {
    /// `qgame`: a line for each question, with its no side and its yes side.
    #[default]
    Qgame,
    /// `qa`: preorder; a line `Q:` or `A:`, then a line of text.
    Qa,
    /// `qa-line`: preorder; `Q:question` or `A:name`.
    QaLine,
    /// `hash-q`: preorder; `#Q:question`, or a guess's sentence.
    HashQ,
    /// `hash-qa`: preorder; `#Q question` or `#A sentence`.
    HashQa,
    /// `node-leaf`: preorder; a line `Internal node` or `Leaf`, then a line of text.
    NodeLeaf,
    /// `basic`: the numbered records of the BASIC program ANIMAL.
    Basic,
    /// `tree-json`: nested JSON objects.
    Json,
}

impl TreeFormat {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Qgame,
        Self::Qa,
        Self::QaLine,
        Self::HashQ,
        Self::HashQa,
        Self::NodeLeaf,
        Self::Basic,
        Self::Json,
    ];

    /// The name that `guesswork export --to` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Qgame => "qgame",
            Self::Qa => "qa",
            Self::QaLine => "qa-line",
            Self::HashQ => "hash-q",
            Self::HashQa => "hash-qa",
            Self::NodeLeaf => "node-leaf",
            Self::Basic => "basic",
            Self::Json => "tree-json",
        }
    }

    /// Every format's name, as a message lists them.
    pub(crate) fn names() -> String {
        Self::ALL.iter().map(|format| format.name()).collect::<Vec<_>>().join(", ")
    }

    /// A few words by which to recognise the format.
    #[cfg(feature = "cli")]
    pub(crate) fn summary(self) -> &'static str {
        match self {
            Self::Qgame => "A tree file: 01Question?,No side,Yes side",
            Self::Qa => "A tree file: Q: or A:, then a line of text",
            Self::QaLine => "A tree file: Q:question or A:name",
            Self::HashQ => "A tree file: #Q:question, or a guess",
            Self::HashQa => "A tree file: #Q question or #A guess",
            Self::NodeLeaf => "A tree file: Internal node or Leaf, then a line of text",
            Self::Basic => "A tree file for the BASIC program ANIMAL",
            Self::Json => "A tree file of nested JSON objects",
        }
    }

    /// Refuses a question that this format cannot hold.
    pub(crate) fn check_question(self, question: &str) -> Result<(), WriteError> {
        if self == Self::Basic && question.contains('\\') {
            let what = format!("a question with a backslash: \"{}\"", text::excerpt(question));
            return Err(WriteError::new(self, what));
        }
        Ok(())
    }

    /// Refuses a guess that this format cannot hold.
    pub(super) fn check_guess(self, guess: &Guess) -> Result<(), WriteError> {
        if self == Self::HashQ && after_tag(&leaf::sentence(guess), "#Q:").is_some() {
            let sentence = text::excerpt(&guess.sentence());
            return Err(WriteError::new(
                self,
                format!("a guess that starts with #Q: \"{sentence}\""),
            ));
        }
        Ok(())
    }
}

impl fmt::Display for TreeFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A tree holds something that a format cannot.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("the {format} format cannot hold {what}")]
pub struct WriteError {
    format: TreeFormat,
    what: String,
}

impl WriteError {
    pub(super) fn new(format: TreeFormat, what: String) -> Self {
        Self { format, what }
    }
}
