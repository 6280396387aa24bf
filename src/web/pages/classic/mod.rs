//! The classic game. The round is in the page's address and the visitor's tree in its form, from
//! where the script copies it to the browser's storage.

mod view;

use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::IntoResponse;

use super::frame::marked;
use crate::formats::tree::{self, TreeFormat};
use crate::limits::web::TREE_BYTES;
use crate::text;
use crate::tree::{NodeId, Score, Tree, Turn};
use crate::web::Site;
use crate::web::visit::{Visit, address};
use crate::web::work::Outcome;

/// Enough of a tree to show what one is, and small enough to beat at the first try.
const SAPLING: &str = "\
00Is it alive?,Can you eat it?,Can it fly?
11Can you eat it?,Is it a bicycle?,Is it a pizza?
11Can it fly?,Is it a crocodile?,Is it an owl?
";

/// A visitor's tree, and where the round stands.
struct Board {
    tree: Tree,
    /// The tree as the form holds it.
    kept: String,
    /// Whether this request changed the tree, so that the browser should keep the new one.
    is_changed: bool,
    answers: Vec<bool>,
    /// The score before this round.
    score: Score,
    /// The leaf that was just taught.
    newest: Option<NodeId>,
    note: Option<String>,
}

/// The tree that visitors start from: the owner's, if there is one and a page can hold it.
pub(in crate::web) fn first_tree(own: Option<&Tree>) -> String {
    own.and_then(|tree| keep(tree).ok()).unwrap_or_else(|| SAPLING.to_owned())
}

pub(super) fn show(site: &Site, visit: &Visit) -> Outcome {
    // A tree comes only by a form, so that a link cannot put words on the page.
    let brought = visit.get("tree").filter(|_| !visit.body.is_empty());
    let kept = brought.unwrap_or(&site.first_tree).replace('\r', "");
    let (tree, kept, mut fault) = match read(&kept) {
        Ok(tree) => (tree, kept, None),
        Err(fault) => {
            let fault = format!("the tree that your browser kept cannot be read ({fault})");
            (read(SAPLING).unwrap_or_default(), SAPLING.to_owned(), Some(fault))
        }
    };
    let answers: Vec<_> = visit.text("path").bytes().map(|letter| letter == b'y').collect();
    let wins = |side| u64::from(visit.number::<u32>(side).unwrap_or(0));
    let mut board = Board {
        // Back may lead to a round that was played on another tree.
        answers: if tree.play(&answers).is_ok() { answers } else { Vec::new() },
        score: Score { you: wins("you"), me: wins("me") },
        tree,
        kept,
        is_changed: false,
        newest: None,
        note: None,
    };
    // Only a form that brings the tree may change it: a link cannot.
    let done = match visit.get("do").filter(|_| fault.is_none() && !visit.body.is_empty()) {
        Some("teach") => board.teach(visit.text("name"), visit.text("question")),
        Some("load") => load(visit.bytes("file")).and_then(|tree| board.replace(tree)),
        Some("first") => read(&site.first_tree).and_then(|tree| board.replace(tree)),
        Some("bare") => board.replace(Tree::default()),
        Some("download") => match download(&board.tree, visit.text("format")) {
            Ok(file) => return Ok(file.into_response()),
            Err(fault) => Err(fault),
        },
        _ => Ok(()),
    };
    fault = fault.or(done.err());
    Ok(marked(view::show(&board, visit, fault.as_deref()), fault.is_some()))
}

impl Board {
    fn teach(&mut self, name: &str, question: &str) -> Result<(), String> {
        let mut tree = self.tree.clone();
        let leaf = tree.learn(&self.answers, name, question).map_err(|error| error.to_string())?;
        self.kept = keep(&tree)?;
        self.note = self.tree.already_known(&self.answers, name);
        self.score.you += 1;
        // The wrong guess has become the new question, whose yes leads to the new leaf.
        self.answers.pop();
        self.answers.push(true);
        (self.tree, self.newest, self.is_changed) = (tree, Some(leaf), true);
        Ok(())
    }

    fn replace(&mut self, tree: Tree) -> Result<(), String> {
        self.kept = keep(&tree)?;
        self.note = Some(format!("Your tree now knows {}.", text::count(tree.leaves(), "thing")));
        (self.tree, self.answers, self.is_changed) = (tree, Vec::new(), true);
        Ok(())
    }

    fn turn(&self) -> Turn {
        self.tree.play(&self.answers).unwrap_or(Turn::Lost)
    }

    /// The score, with this round if it is over.
    fn score_now(&self) -> Score {
        let (turn, Score { you, me }) = (self.turn(), self.score);
        Score { you: you + u64::from(turn == Turn::Lost), me: me + u64::from(turn == Turn::Won) }
    }
}

fn round_address(answers: &[bool], score: Score) -> String {
    let path = answers.iter().map(|&yes| if yes { 'y' } else { 'n' }).collect();
    let wins = |wins: u64| if wins == 0 { String::new() } else { wins.to_string() };
    address("/classic", &[("path", path), ("you", wins(score.you)), ("me", wins(score.me))])
}

fn too_large() -> String {
    format!("the page holds a tree of at most {TREE_BYTES} bytes; qgame plays larger ones")
}

fn read(text: &str) -> Result<Tree, String> {
    if text.len() > TREE_BYTES {
        return Err(too_large());
    }
    tree::read(text).map(|file| file.tree).map_err(|error| error.to_string())
}

fn keep(tree: &Tree) -> Result<String, String> {
    let text = tree::write(tree, TreeFormat::Qgame).map_err(|error| error.to_string())?;
    if text.len() > TREE_BYTES { Err(too_large()) } else { Ok(text) }
}

fn load(file: Option<&[u8]>) -> Result<Tree, String> {
    let text = text::decode(file.ok_or("choose a file to load first")?);
    // An empty file is a tree of one guess, but nobody means to trade their own for it.
    let tree = text.map_err(|error| error.to_string()).and_then(|text| match text.trim() {
        "" => Err("it is empty".to_owned()),
        _ => read(&text),
    });
    tree.map_err(|fault| format!("that file was not loaded, and your tree is as it was: {fault}"))
}

fn download(tree: &Tree, name: &str) -> Result<impl IntoResponse + use<>, String> {
    let format = TreeFormat::ALL.iter().copied().find(|format| format.name() == name);
    let format = format.unwrap_or_default();
    let text = tree::write(tree, format).map_err(|error| error.to_string())?;
    let disposition = match format {
        TreeFormat::Json => "attachment; filename=\"tree.json\"",
        _ => "attachment; filename=\"tree.txt\"",
    };
    Ok(([(CONTENT_TYPE, "text/plain; charset=utf-8"), (CONTENT_DISPOSITION, disposition)], text))
}
