//! A visitor's tree, which travels in the page's form.

use crate::formats::tree::{self, TreeFormat};
use crate::game::classic::TreeKeeper;
use crate::limits::web::TREE_BYTES;
use crate::pages::response::Response;
use crate::text;
use crate::tree::{NodeId, Tree};
use crate::words::{Words, tr};

/// Enough of a tree to show what one is, and small enough to beat at the first try.
fn starter(words: &Words) -> String {
    let [alive, edible, flying] =
        ["classic-alive", "classic-edible", "classic-flying"].map(|id| tr!(words, id));
    let [bicycle, pizza, crocodile, owl] =
        ["classic-bicycle", "classic-pizza", "classic-crocodile", "classic-owl"]
            .map(|id| as_guess(&tr!(words, id)));
    format!(
        "00{alive},{edible},{flying}\n11{edible},{bicycle},{pizza}\n11{flying},{crocodile},{owl}\n"
    )
}

/// A tree of one guess.
pub(super) fn bare(words: &Words) -> Result<Tree, String> {
    read(words, &as_guess(&tr!(words, "classic-crocodile")))
}

/// A name as the sentence that trees hold, to which no article is added.
pub(super) fn as_guess(name: &str) -> String {
    text::as_question(&format!("Is it {name}"))
}

/// How a request changed the tree, which tells the script whether to store it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Change {
    /// It learned, and this is its new leaf.
    Grown(NodeId),
    /// The visitor asked for another.
    Replaced,
}

pub(super) struct FormTree<'a> {
    words: &'a Words,
    tree: Tree,
    /// The tree as the form holds it.
    pub text: String,
    pub change: Option<Change>,
}

/// The tree that visitors start from: the owner's, if there is one and a page can hold it.
pub(crate) fn first_tree(words: &Words, own: Option<&Tree>) -> String {
    own.and_then(|tree| write(words, tree).ok()).unwrap_or_else(|| starter(words))
}

impl<'a> FormTree<'a> {
    pub fn read(words: &'a Words, text: &str) -> Result<Self, String> {
        Ok(Self { words, tree: read(words, text)?, text: text.replace('\r', ""), change: None })
    }

    pub fn starter(words: &'a Words) -> Self {
        let text = starter(words);
        Self { words, tree: read(words, &text).unwrap_or_default(), text, change: None }
    }

    pub fn replace(&mut self, tree: Tree) -> Result<(), String> {
        self.text = write(self.words, &tree)?;
        (self.tree, self.change) = (tree, Some(Change::Replaced));
        Ok(())
    }

    pub fn load(&mut self, file: Option<&[u8]>) -> Result<(), String> {
        let words = self.words;
        let text = text::decode(file.ok_or_else(|| tr!(words, "classic-no-file"))?);
        // An empty file is a tree of one guess, but nobody means to trade their own for it.
        let tree = text.map_err(|error| error.to_string()).and_then(|text| match text.trim() {
            "" => Err(tr!(words, "classic-empty-file")),
            _ => read(words, &text),
        });
        self.replace(tree.map_err(|fault| tr!(words, "classic-not-loaded", fault = fault))?)
    }

    pub fn download(&self, format: &str) -> Result<Response, String> {
        let format =
            TreeFormat::ALL.iter().copied().find(|one| one.name() == format).unwrap_or_default();
        let text = tree::write(&self.tree, format).map_err(|error| error.to_string())?;
        Ok(Response::Download {
            name: if format == TreeFormat::Json { "tree.json" } else { "tree.txt" }.to_owned(),
            text,
        })
    }
}

impl TreeKeeper for FormTree<'_> {
    type Error = String;

    fn tree(&self) -> &Tree {
        &self.tree
    }

    fn teach(&mut self, answers: &[bool], name: &str, question: &str) -> Result<(), String> {
        let mut tree = self.tree.clone();
        let leaf = tree.learn(answers, name, question).map_err(|error| error.to_string())?;
        self.replace(tree).map(|()| self.change = Some(Change::Grown(leaf)))
    }
}

pub(super) fn too_large(words: &Words) -> String {
    tr!(words, "classic-too-large", bytes = TREE_BYTES)
}

pub(super) fn read(words: &Words, text: &str) -> Result<Tree, String> {
    let text = text.replace("\r\n", "\n");
    if text.len() > TREE_BYTES {
        return Err(too_large(words));
    }
    tree::read(&text).map(|file| file.tree).map_err(|error| error.to_string())
}

fn write(words: &Words, tree: &Tree) -> Result<String, String> {
    let text = tree::write(tree, TreeFormat::Qgame).map_err(|error| error.to_string())?;
    if text.len() > TREE_BYTES { Err(too_large(words)) } else { Ok(text) }
}
