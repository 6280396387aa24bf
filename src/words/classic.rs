//! The classic game's sentences.

use super::catalogue::{Words, tr};
use crate::tree::Known;

impl Words {
    /// Why the tree did not find a thing that it holds.
    pub fn already_known(&self, Known { thing, fork }: &Known) -> String {
        let Some((question, is_yes)) = fork else {
            return tr!(self, "classic-just-guessed", thing = thing);
        };
        let answer = self.answer((*is_yes).into());
        tr!(self, "classic-already-known", thing = thing, answer = answer, question = question)
    }
}
