//! What the pages are made from.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::owner::Invitation;
use super::request::Request;
use crate::game::reverse::Day;
use crate::knowledge::Theme;
use crate::lessons::{Keeper, Memory};
use crate::words::Words;
use crate::{Error, text};

/// What only the program that shows the pages can do.
pub(crate) trait Host {
    /// A number that nobody could guess.
    fn random(&self) -> Result<u64, Error>;

    /// The date by the host's clock, for a visitor who does not say theirs.
    fn today(&self) -> Result<Day, Error>;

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
    /// The theme that every game keeps to, whatever a request says.
    pub theme: Option<Theme>,
    /// The game's own title, if it has one.
    pub title: Option<&'a str>,
    pub place: Place<'a>,
    /// The WebAssembly module, compressed, for the games that are made here.
    pub module: &'a [u8],
}

/// Where the pages are made.
#[derive(Clone, Copy)]
pub(crate) enum Place<'a> {
    /// On a server, which may have a home link.
    Server(Option<&'a Invitation>),
    /// In the player's browser, which keeps these lessons.
    Browser(&'a Memory),
}

impl Site<'_> {
    /// The theme of a game or a search: the site's own, or else the one that the request names.
    pub(super) fn theme_for(&self, request: &Request) -> Result<Option<Theme>, Error> {
        Ok(self.keeper.engine()?.knowledge().theme_within(self.theme, request.get("theme"))?)
    }

    /// A theme's name, or with none nothing.
    pub(super) fn theme_name(&self, theme: Option<Theme>) -> Result<String, Error> {
        let engine = self.keeper.engine()?;
        Ok(theme.and_then(|theme| engine.knowledge().theme_name(theme)).unwrap_or("").to_owned())
    }

    /// The theme that looking through the knowledge keeps to. The owner sees everything.
    pub(super) fn theme_shown(&self, request: &Request) -> Option<Theme> {
        self.theme.filter(|_| !request.visitor.is_owner)
    }

    pub(super) fn seal(&self, purpose: &str, value: &impl Serialize) -> Result<String, Error> {
        self.host.seal(purpose, &text::json(value))
    }

    pub(super) fn unseal<T: DeserializeOwned>(&self, purpose: &str, sealed: &str) -> Option<T> {
        serde_json::from_str(&self.host.unseal(purpose, sealed)?).ok()
    }
}
