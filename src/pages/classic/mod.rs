//! The classic game. The round is in the page's address and the visitor's tree in its form, from
//! where the script copies it to the browser's storage.

mod tree;
mod view;

pub(crate) use tree::first_tree;

use super::parts::{counted, read_score};
use super::request::Request;
use super::response::Outcome;
use super::site::Site;
use crate::game::classic::{Game, Input, Scene, State, TreeKeeper, uncapitalised};
use crate::text;
use crate::words::{Words, tr};
use tree::{Change, FormTree};
use view::View;

pub(super) fn show(site: &Site, request: &Request) -> Outcome {
    let words = site.words;
    // A tree comes only by a form, so that a link can neither change one nor put words on the page.
    let form_field = |name| request.get(name).filter(|_| request.is_form);
    let (mut tree, mut fault) =
        match FormTree::read(words, form_field("tree").unwrap_or(site.first_tree)) {
            Ok(tree) => (tree, None),
            Err(fault) => {
                (FormTree::starter(words), Some(tr!(words, "classic-unreadable", fault = fault)))
            }
        };
    let action = form_field("do").filter(|&action| fault.is_none() || action != "teach");
    let done = match action {
        Some("load") => tree.load(request.bytes("file")),
        Some("first") => tree::read(words, site.first_tree).and_then(|first| tree.replace(first)),
        Some("bare") => tree::bare(words).and_then(|bare| tree.replace(bare)),
        Some("download") => match tree.download(request.text("format")) {
            Ok(file) => return Ok(file),
            Err(fault) => Err(fault),
        },
        _ => Ok(()),
    };
    fault = fault.or(done.err());

    let (mut path, mut note) = (request.text("path"), None);
    if tree.change == Some(Change::Replaced) {
        let things = counted(words, "things", tree.tree().leaves());
        (path, note) = ("", Some(tr!(words, "classic-now-knows", things = things)));
    }
    let answers = path.bytes().map(|letter| letter == b'y').collect();
    let mut game = Game::resume(tree, State::new(answers, read_score(request)));
    if action == Some("teach") {
        let engine = site.keeper.engine()?;
        let mut name = uncapitalised(request.text("name"), engine.knowledge());
        if !engine.knowledge().is_english() && name.contains(char::is_alphanumeric) {
            name = tree::as_guess(text::without_stop(&name));
        }
        match teach(words, &mut game, name, request.text("question")) {
            Ok(known) => note = known,
            Err(refusal) => fault = Some(refusal),
        }
    }
    let view = View { words, game: &game, request, note, fault: fault.as_deref() };
    Ok(view.show().asking_again(fault.is_some()))
}

/// Gives both halves of a lesson at once, or neither. Says if the tree knew the thing already.
fn teach(
    words: &Words,
    game: &mut Game<FormTree>,
    name: String,
    question: &str,
) -> Result<Option<String>, String> {
    game.play(Input::Name(name)).map_err(|refusal| refusal.to_string())?;
    let known = if let Scene::Named { known, .. } = game.scene() { known } else { None };
    let taught = game.play(Input::Question(question.to_owned()));
    taught
        .or_else(|refusal| game.play(Input::Undo).and(Err(refusal)))
        .map_err(|refusal| refusal.to_string())?;
    Ok(known.map(|known| words.already_known(&known)))
}
