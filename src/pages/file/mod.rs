//! The whole game as one document: the module, the knowledge, and a script that joins them.

mod base85;
mod document;

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};

pub(crate) use document::{Wrapping, document};

use super::classic::first_tree;
use crate::formats::snapshot;
use crate::knowledge::Knowledge;
use crate::tree::Tree;
use crate::{Error, engine, text};

/// The most things that the classic game's first tree is built from.
const TREE_THINGS: usize = 1_000;

/// What an exported game is, beside its knowledge.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct About {
    /// Its own title, if it has one.
    pub title: Option<String>,
    pub is_builtin: bool,
    /// The code of the knowledge's language.
    language: String,
    /// The classic game's starting tree, as the page keeps it.
    pub first_tree: String,
}

/// What one exported game holds, and another does not.
pub(crate) struct Bundle {
    pub about: About,
    pub knowledge: Knowledge,
}

impl Bundle {
    /// The games of a table. The classic one starts from `tree`, or from one built of the table.
    pub fn new(knowledge: Knowledge, tree: Option<Tree>, title: Option<String>) -> Self {
        let knowledge = knowledge.flattened();
        let is_small = knowledge.things().len() <= TREE_THINGS;
        let built = || is_small.then(|| engine::compile(&knowledge).ok()).flatten();
        let first_tree =
            first_tree(knowledge.words(), tree.or_else(|| Some(built()?.tree)).as_ref());
        let language = knowledge.language().to_owned();
        Self { about: About { title, is_builtin: false, language, first_tree }, knowledge }
    }

    /// Reads a bundle that has been decompressed.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        snapshot::first_line(bytes)
            .and_then(|(about, rest): (About, _)| {
                let mut knowledge = snapshot::read(rest)?;
                knowledge.set_language(&about.language).ok()?;
                Some(Self { about, knowledge })
            })
            .ok_or_else(|| Error::bad_request("this game's knowledge is damaged"))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = (text::json(&self.about) + "\n").into_bytes();
        snapshot::write(&self.knowledge, &mut bytes);
        bytes
    }

    fn compressed(&self) -> Vec<u8> {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        let written = encoder.write_all(&self.to_bytes());
        written.and_then(|()| encoder.finish()).expect("memory takes any write")
    }
}

/// "Garden birds", for a file named `garden-birds` before its ending.
pub(crate) fn title_of(stem: &str) -> Option<String> {
    let title = text::tidy(&stem.replace(['-', '_'], " "));
    (!title.is_empty()).then(|| text::capital(&title))
}
