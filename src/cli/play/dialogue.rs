//! Each scene of a game as prompts, and what is typed as its inputs.

use std::ops::ControlFlow::{self, Break, Continue};

use super::show;
use crate::cli::console::{Console, say};
use crate::game::twenty::{Confirmation, Game, Input, Loss, Prompt, Refusal, Scene, Turn, Twins};
use crate::knowledge::Answer;
use crate::lessons::Keeper;
use crate::words::{Words, tr};

pub(super) struct Dialogue<'a> {
    pub game: &'a mut Game,
    pub keeper: &'a dyn Keeper,
    pub words: &'a Words,
    pub console: &'a mut Console,
    /// Whether this is half of a round, and so one game, which the match scores.
    pub is_in_match: bool,
}

/// What a player may type at any prompt.
#[derive(PartialEq)]
enum Command {
    Back,
    Quit,
}

type Typed<T> = anyhow::Result<ControlFlow<Command, T>>;

/// What was typed, unless it is a command, which is returned.
macro_rules! typed {
    ($asked:expr) => {
        match $asked? {
            Continue(value) => value,
            Break(command) => return Ok(Break(command)),
        }
    };
}

impl Dialogue<'_> {
    /// Plays games until the player stops or the input ends. True means that a match goes on.
    pub fn run(&mut self) -> anyhow::Result<bool> {
        loop {
            let scene = self.game.scene(self.keeper)?;
            match self.show(&scene) {
                Ok(Continue(())) if self.is_in_match && matches!(scene, Scene::Ended(_)) => {
                    return Ok(true);
                }
                Ok(Continue(())) => {}
                Ok(Break(Command::Back)) => match self.game.play(self.keeper, Input::Undo) {
                    Err(Refusal::Failed(error)) => say(error.to_string())?,
                    Err(refusal) => say(self.words.refusal(&refusal))?,
                    Ok(()) => {}
                },
                leaving => {
                    self.game.leave(self.keeper)?;
                    if let (Scene::Distinguish(_), Scene::Ended(ending)) =
                        (scene, self.game.scene(self.keeper)?)
                    {
                        show::lesson(self.words, &ending)?;
                    }
                    return leaving.map(|_| false);
                }
            }
        }
    }

    /// Shows a scene, and asks until the game takes an input.
    fn show(&mut self, scene: &Scene) -> Typed<()> {
        match scene {
            Scene::Turn(turn) => self.turn(turn),
            Scene::Lost(loss) => self.lost(loss),
            Scene::Confirm(confirmation) => self.which(confirmation),
            Scene::Distinguish(twins) => self.distinguish(twins),
            Scene::Ended(ending) => {
                show::ending(self.words, ending)?;
                if self.is_in_match {
                    return Ok(Continue(()));
                }
                say(format!("\n{}", self.words.score(ending.score)))?;
                let again = typed!(self.confirm(tr!(self.words, "ask-again")));
                if again { self.play(Input::Again) } else { Ok(Break(Command::Quit)) }
            }
        }
    }

    fn turn(&mut self, turn: &Turn) -> Typed<()> {
        let words = self.words;
        show::status(words, turn)?;
        let (prompt, legend) = match &turn.prompt {
            Prompt::Question(question) => {
                (tr!(words, "keys-question", prompt = &question.text), "legend")
            }
            Prompt::Guess(thing) => (
                tr!(words, "keys-yes-or-no", prompt = words.guess(thing, turn.is_echo)),
                "legend-guess",
            ),
        };
        loop {
            let typed = self.console.ask(&prompt)?;
            let answer = Answer::typed(words, &typed);
            match answer.map(|answer| self.game.play(self.keeper, Input::Answer(answer))) {
                Some(Ok(())) => return Ok(Continue(())),
                Some(Err(Refusal::Failed(error))) => return Err(error.into()),
                _ if words.means("typed-why", &typed) => {
                    show::why(words, self.game, self.keeper, turn)?
                }
                _ if words.means("typed-help", &typed) => say(tr!(words, "help"))?,
                _ => match command(words, &typed) {
                    Some(command) => return Ok(Break(command)),
                    None => self.console.reject(&typed, tr!(words, legend))?,
                },
            }
        }
    }

    fn lost(&mut self, loss: &Loss) -> Typed<()> {
        let words = self.words;
        if loss.typed.is_none() {
            let sorry =
                if loss.has_played_on { String::new() } else { tr!(words, "could-not-get-it") };
            say(format!("\n{} {sorry}", words.loss_in(loss, self.is_in_match)).trim_end())?;
            if loss.can_play_on && typed!(self.confirm(tr!(words, "keep-trying"))) {
                return self.play(Input::PlayOn);
            }
        }
        loop {
            let name = typed!(self.text(tr!(words, "what-was-it")));
            if self.offer(
                &name,
                if name.is_empty() { Input::Skip } else { Input::Name(name.clone()) },
            )? {
                return Ok(Continue(()));
            }
        }
    }

    fn which(&mut self, asked: &Confirmation) -> Typed<()> {
        let words = self.words;
        if let Some(thing) = asked.known.first().filter(|_| !asked.surprises.is_empty()) {
            show::comparisons(
                words,
                tr!(words, "misfit", thing = thing.phrase()),
                &asked.surprises,
            )?;
        }
        for thing in &asked.known {
            if typed!(self.confirm(tr!(words, "do-you-mean", thing = words.described(thing)))) {
                return self.play(Input::Choose(thing.name.clone()));
            }
        }
        let which =
            if asked.is_taken { typed!(self.text(tr!(words, "which-one"))) } else { String::new() };
        self.offer(&which, Input::Another(which.clone())).map(|_| Continue(()))
    }

    fn distinguish(&mut self, Twins { thing, twin }: &Twins) -> Typed<()> {
        let (words, thing) = (self.words, thing.phrase());
        say(tr!(words, "twin", thing = &thing, twin = twin.phrase()))?;
        loop {
            let question = typed!(self.text(tr!(words, "twin-question")));
            if question.is_empty() {
                return self.play(Input::Skip);
            }
            // A question that will not do is refused before its answer is asked for.
            let input = |is_yes| Input::Distinguish { question: question.clone(), is_yes };
            match self.game.clone().advance(self.keeper, input(true)) {
                Err(refusal) => self.console.reject(&question, words.refusal(&refusal))?,
                Ok(()) => {
                    let is_yes = typed!(self.confirm(tr!(words, "twin-answer", thing = &thing)));
                    return self.play(input(is_yes));
                }
            }
        }
    }

    fn play(&mut self, input: Input) -> Typed<()> {
        Ok(Continue(self.game.play(self.keeper, input)?))
    }

    /// Plays what was typed, and says whether the game took it.
    fn offer(&mut self, typed: &str, input: Input) -> anyhow::Result<bool> {
        match self.game.play(self.keeper, input) {
            Ok(()) => Ok(true),
            Err(Refusal::Failed(error)) => Err(error.into()),
            Err(refusal) => {
                Ok(self.console.reject(typed, self.words.refusal(&refusal)).map(|()| false)?)
            }
        }
    }

    fn confirm(&mut self, question: String) -> Typed<bool> {
        let words = self.words;
        Ok(self.console.ask_until(&tr!(words, "keys-yes-or-no", prompt = question), |typed| {
            let read = Answer::yes_or_no_in(words, typed)
                .map(Continue)
                .or(command(words, typed).map(Break));
            read.ok_or_else(|| tr!(words, "legend-yes-or-no"))
        })?)
    }

    /// Asks for a name or a question. A single letter may be a name, and so is no command here.
    fn text(&mut self, prompt: String) -> Typed<String> {
        let typed = self.console.ask(&tr!(self.words, "keys-text", prompt = prompt))?;
        Ok(command(self.words, &typed).filter(|_| typed.len() > 1).map_or(Continue(typed), Break))
    }
}

fn command(words: &Words, typed: &str) -> Option<Command> {
    let commands = [("typed-back", Command::Back), ("typed-quit", Command::Quit)];
    commands.into_iter().find(|(id, _)| words.means(id, typed)).map(|found| found.1)
}
