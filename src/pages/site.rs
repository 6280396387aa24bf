//! What the pages are made from.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::lessons::Keeper;
use crate::words::Words;
use crate::{Error, text};

/// What only the program that shows the pages can do.
pub(crate) trait Host {
    /// A number that nobody could guess.
    fn random(&self) -> Result<u64, Error>;

    /// A text as one that is safe in an address, and that a visitor can neither read nor change.
    fn seal(&self, purpose: &str, text: &str) -> Result<String, Error>;

    /// The text that was sealed for this purpose.
    fn unseal(&self, purpose: &str, sealed: &str) -> Option<String>;
}

#[derive(Clone, Copy)]
pub(crate) struct Site<'a> {
    pub keeper: &'a dyn Keeper,
    pub host: &'a dyn Host,
    pub words: &'a Words,
    /// The classic game's starting tree, as the page keeps it.
    pub first_tree: &'a str,
}

impl Site<'_> {
    pub(super) fn seal(&self, purpose: &str, value: &impl Serialize) -> Result<String, Error> {
        self.host.seal(purpose, &text::json(value))
    }

    pub(super) fn unseal<T: DeserializeOwned>(&self, purpose: &str, sealed: &str) -> Option<T> {
        serde_json::from_str(&self.host.unseal(purpose, sealed)?).ok()
    }
}
