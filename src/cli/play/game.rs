//! One game's questions and guesses.

use super::{Break, confirm, is_quit, show};
use crate::cli::console::{Console, say};
use crate::engine::{Engine, Move, Options};
use crate::knowledge::{Answer, Step};
use crate::store::Store;

/// How a game ended.
pub(super) enum Ending {
    /// The engine found this thing within its limits.
    Won(String),
    /// It found this thing only after playing on.
    Late(String),
    Lost,
}

/// What a player can type at a question or a guess.
enum Input {
    Answer(Answer),
    Back,
    Why,
    Help,
    Quit,
}

/// The engine's move, held while the player thinks.
enum Prompt {
    Question(String),
    Guess { name: String, sentence: String },
    Over(Option<String>),
}

pub(super) struct Game<'a> {
    store: &'a Store,
    options: Options,
    pub history: Vec<Step>,
}

impl<'a> Game<'a> {
    pub fn new(store: &'a Store, options: Options) -> Self {
        Self { store, options, history: Vec::new() }
    }

    pub fn play(&mut self, console: &mut Console) -> Result<Ending, Break> {
        let agreed = self.options;
        loop {
            match self.store.with_engine(|engine| self.announce(engine))?? {
                Prompt::Question(text) => {
                    let answer = self.listen(console, &format!("{text} {}", show::KEYS), false)?;
                    self.take(answer.map(|answer| Step::Question(text, answer)))?;
                }
                Prompt::Guess { name, sentence } => {
                    let answer = self.listen(console, &format!("{sentence} (y/n)"), true)?;
                    self.take(answer.map(|answer| Step::Guess(name, answer == Answer::Yes)))?;
                }
                Prompt::Over(Some(thing)) => {
                    return Ok(if self.options == agreed {
                        Ending::Won(thing)
                    } else {
                        Ending::Late(thing)
                    });
                }
                Prompt::Over(None) => {
                    say(if self.options == agreed {
                        "\nYou win! I could not get it."
                    } else {
                        "\nI still do not have it."
                    })?;
                    match self
                        .store
                        .with_engine(|engine| engine.play_on(&self.history, &self.options))?
                    {
                        Some(longer) if confirm(console, "May I keep trying?")? => {
                            self.options = longer
                        }
                        _ => return Ok(Ending::Lost),
                    }
                }
            }
        }
    }

    /// Finds the next move and prints what leads up to its prompt.
    fn announce(&self, engine: &Engine) -> std::io::Result<Prompt> {
        let turn = engine.next(&self.history, &self.options);
        if matches!(turn.action, Move::Ask(_) | Move::Guess(_)) {
            show::status(&turn, self.history.len() + 1, self.options.turns)?;
        }
        Ok(match turn.action {
            Move::Ask(question) => Prompt::Question(question.text.clone()),
            Move::Guess(thing) => {
                Prompt::Guess { name: thing.name.clone(), sentence: thing.guess() }
            }
            Move::Won(thing) => {
                show::victory(thing, self.history.len())?;
                Prompt::Over(Some(thing.name.clone()))
            }
            Move::GiveUp => Prompt::Over(None),
        })
    }

    /// Asks until the player answers, or wants to go back.
    fn listen(
        &self,
        console: &mut Console,
        prompt: &str,
        is_guess: bool,
    ) -> Result<Option<Answer>, Break> {
        loop {
            match console.ask_until(prompt, |typed| read(typed, is_guess))? {
                Input::Answer(answer) => return Ok(Some(answer)),
                Input::Back => return Ok(None),
                Input::Why => self
                    .store
                    .with_engine(|engine| show::why(engine, &self.history, &self.options))??,
                Input::Help => say(show::HELP)?,
                Input::Quit => return Err(Break::Quit),
            }
        }
    }

    /// Adds a step, or without one takes the last back.
    fn take(&mut self, step: Option<Step>) -> std::io::Result<()> {
        match step {
            Some(step) => self.history.push(step),
            None if self.history.pop().is_none() => say("There is nothing to take back yet.")?,
            None => {}
        }
        Ok(())
    }
}

fn read(typed: &str, is_guess: bool) -> Result<Input, String> {
    match (typed.to_lowercase().as_str(), Answer::from_words(typed)) {
        (_, Some(answer)) if !is_guess || matches!(answer, Answer::Yes | Answer::No) => {
            Ok(Input::Answer(answer))
        }
        ("b" | "back" | "undo", _) => Ok(Input::Back),
        ("w" | "why" | "why?", _) => Ok(Input::Why),
        ("h" | "help" | "?", _) => Ok(Input::Help),
        _ if is_quit(typed) => Ok(Input::Quit),
        _ if is_guess => {
            Err("A guess takes y or n. You can also type back, why, help or quit.".to_owned())
        }
        _ => Err(show::LEGEND.to_owned()),
    }
}
