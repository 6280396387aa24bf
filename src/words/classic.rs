//! The classic game's sentences.

use crate::catalogue::{Words, tr};
use crate::text;
use crate::tree::{Guess, Known};

impl Words {
    /// A tree's guess. Its files hold "Is it …?" in any language, which is reworded here.
    pub fn tree_guess(&self, sentence: &str) -> String {
        match sentence.starts_with("Is it ") && self.code() != "en" {
            true => {
                text::as_question(&tr!(self, "guess", thing = Guess::asking(sentence).phrase()))
            }
            false => sentence.to_owned(),
        }
    }

    /// Why the tree did not find a thing that it holds.
    pub fn already_known(&self, Known { thing, fork }: &Known) -> String {
        let Some((question, is_yes)) = fork else {
            return tr!(self, "classic-just-guessed", thing = thing);
        };
        let answer = self.answer((*is_yes).into());
        tr!(self, "classic-already-known", thing = thing, answer = answer, question = question)
    }
}
