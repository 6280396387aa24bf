//! The prompts of a game in which the player asks, and what is typed as its inputs.

use super::show;
use crate::cli::console::{Console, say};
use crate::game::reverse::{Ending, Game, Input, Refusal, Scene, Turn};
use crate::knowledge::Answer;
use crate::lessons::Keeper;
use crate::words::{Words, tr};

pub(super) struct Dialogue<'a> {
    pub keeper: &'a dyn Keeper,
    pub words: &'a Words,
    pub console: &'a mut Console,
}

impl Dialogue<'_> {
    /// Plays a game to its ending, unless the player quits.
    pub fn turns(&mut self, game: &mut Game) -> anyhow::Result<Option<Ending>> {
        loop {
            let turn = match game.scene(self.keeper)? {
                Scene::Turn(turn) => turn,
                Scene::Ended(ending) => return Ok(Some(*ending)),
            };
            let speech = self.words.speech(&turn);
            show::speech(self.words, &speech, turn.remark.is_none())?;
            show::status(self.words, &turn)?;
            if !self.turn(game, &turn, &speech.offers)? {
                return Ok(None);
            }
        }
    }

    pub fn play_again(&mut self, game: &mut Game, ending: &Ending) -> anyhow::Result<bool> {
        let words = self.words;
        let prompt = tr!(words, "keys-yes-or-no", prompt = tr!(words, "ask-again"));
        self.after(game, ending, &prompt, |typed| Answer::yes_or_no_in(words, typed))
    }

    /// Asks until `read` says whether to go on. Meanwhile a number disputes that turn's answer.
    pub fn after(
        &mut self,
        game: &mut Game,
        ending: &Ending,
        prompt: &str,
        read: impl Fn(&str) -> Option<bool>,
    ) -> anyhow::Result<bool> {
        let words = self.words;
        if self.keeper.keeps_lessons() && ending.facts.iter().any(|fact| fact.can_dispute) {
            say(tr!(words, "reverse-dispute-how"))?;
        }
        loop {
            let typed = self.console.ask(prompt)?;
            if let Ok(turn) = typed.parse() {
                self.dispute(game, &typed, turn)?;
            } else if words.means("typed-quit", &typed) {
                return Ok(false);
            } else if let Some(goes_on) = read(&typed) {
                return Ok(goes_on);
            } else {
                self.console.reject(&typed, tr!(words, "reverse-yes-or-no"))?;
            }
        }
    }

    /// Asks until the game takes an input, and says whether the player stays.
    fn turn(&mut self, game: &mut Game, turn: &Turn, offers: &[String]) -> anyhow::Result<bool> {
        let words = self.words;
        loop {
            let typed = self.console.ask(&tr!(words, "reverse-prompt"))?;
            let offer = typed.parse().ok().and_then(|n: usize| offers.get(n.checked_sub(1)?));
            let input = match |id| words.means(id, &typed) {
                is if is("typed-quit") => return Ok(false),
                is if is("typed-help") => {
                    say(tr!(words, "reverse-how", count = turn.turns))?;
                    say(tr!(words, "reverse-help"))?;
                    continue;
                }
                is if is("typed-list") => {
                    show::known(words, &turn.facts)?;
                    continue;
                }
                is if is("typed-hint") => Input::Hint,
                is if is("typed-give-up") => Input::GiveUp,
                _ => Input::Ask(offer.unwrap_or(&typed).clone()),
            };
            match game.play(self.keeper, input) {
                Ok(()) => return Ok(true),
                Err(Refusal::Failed(error)) => return Err(error.into()),
                Err(refusal) => self.console.reject(&typed, words.reverse_refusal(&refusal))?,
            }
        }
    }

    fn dispute(&self, game: &mut Game, typed: &str, turn: usize) -> anyhow::Result<()> {
        let words = self.words;
        match game.play(self.keeper, Input::Dispute(turn)) {
            Err(Refusal::Failed(error)) => {
                say(tr!(words, "lesson-failed", reason = error.to_string()))?
            }
            Err(refusal) => self.console.reject(typed, words.reverse_refusal(&refusal))?,
            Ok(()) => {
                if let Scene::Ended(ending) = game.scene(self.keeper)? {
                    show::dispute(words, &ending.facts[turn - 1], &ending.thing)?;
                }
            }
        }
        Ok(())
    }
}
