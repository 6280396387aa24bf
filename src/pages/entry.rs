//! Things or questions, as the pages that list and edit either one see them.

use super::request::address;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Entry {
    Thing,
    Question,
}

impl Entry {
    /// The one that a form's `kind` names.
    pub fn named(noun: &str) -> Self {
        if noun == Self::Thing.noun() { Self::Thing } else { Self::Question }
    }

    pub fn noun(self) -> &'static str {
        self.either("thing", "question")
    }

    /// The address of the list of them.
    pub fn list(self) -> &'static str {
        self.either("/things", "/questions")
    }

    /// The path of the page of one of them.
    pub fn path(self) -> &'static str {
        self.either("/thing", "/question")
    }

    pub fn address(self, name: &str) -> String {
        address(self.path(), &[("name", name)])
    }

    pub fn either<T>(self, thing: T, question: T) -> T {
        if self == Self::Thing { thing } else { question }
    }
}
