//! Twenty Questions as a bot plays it: each move is one call, and teaching needs no dialogue.

mod state;
mod view;

use serde::Deserialize;
use serde_json::Value;

use super::calls::Reply;
use super::failure::{Failure, GameCode};
use super::game_string::{self, IDS};
use crate::api::Whole;
use crate::engine::Options;
use crate::game::twenty::{Game, Input, Outcome, Refusal, Scene};
use crate::knowledge::{Answer, Thing};
use crate::lessons::Keeper;
use crate::words::Words;
use crate::{Error, limits, text};
use state::Limits;
pub(super) use state::State;
use view::View;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Start {
    /// From the package's source of randomness.
    random: u64,
    theme: Option<String>,
    seed: Option<Whole>,
    turns: Option<usize>,
    guesses: Option<usize>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Move {
    Answer(Value),
    Back,
    PlayOn,
    Teach(String),
    Distinguish { question: String, answer: Value },
}

pub(super) fn start(keeper: &dyn Keeper, start: Start) -> Result<Reply<View>, Failure> {
    let limit = |name, given: Option<usize>, usual| match given.unwrap_or(usual) {
        limit @ 1..=limits::HISTORY => Ok(limit),
        _ => Err(Error::bad_request(format!("{name}: must be from 1 to {}", limits::HISTORY))),
    };
    let usual = Options::default();
    let agreed = Limits {
        turns: limit("turns", start.turns, usual.turns)?,
        guesses: limit("guesses", start.guesses, usual.guesses)?,
    };
    let state = State {
        id: start.random % IDS,
        seed: start.seed.map(|seed| seed.0),
        theme: super::view::theme_name(keeper, start.theme.as_deref())?,
        agreed,
        limits: agreed,
        history: Vec::new(),
        shown: None,
    };
    Play::new(keeper, state.unshown(keeper)?)?.reply(state)
}

pub(super) fn save(keeper: &dyn Keeper, state: &State) -> Result<String, Failure> {
    game_string::write(keeper.engine()?.knowledge(), state)
}

pub(super) fn resume(keeper: &dyn Keeper, string: &str) -> Result<Reply<View>, Failure> {
    let state: State = game_string::read(keeper.engine()?.knowledge(), string)?;
    let mut play = Play::new(keeper, state.game(keeper)?)?;
    let scene = play.game.scene(keeper)?;
    Ok(Reply::new(&state, View::of(&play, &scene, &state)?))
}

pub(super) fn play(keeper: &dyn Keeper, state: State, made: Move) -> Result<Reply<View>, Failure> {
    let mut play = Play::new(keeper, state.game(keeper)?)?;
    match made {
        Move::Answer(_) if state.shown.is_none() => {
            return Err(Failure::wrong_move("this game is over"));
        }
        Move::Answer(answer) => play.answer(&answer)?,
        Move::Back => play.back()?,
        _ if state.shown.is_some() => return Err(Failure::wrong_move("this game is not over")),
        Move::PlayOn => play.take(Input::PlayOn)?,
        Move::Teach(name) => play.teach(&name)?,
        Move::Distinguish { question, answer } => play.distinguish(question, &answer)?,
    }
    play.reply(state)
}

/// A game, for the length of one call.
#[derive(Clone)]
struct Play<'a> {
    keeper: &'a dyn Keeper,
    words: &'static Words,
    game: Game,
}

impl<'a> Play<'a> {
    fn new(keeper: &'a dyn Keeper, game: Game) -> Result<Self, Error> {
        Ok(Self { keeper, words: keeper.engine()?.knowledge().words(), game })
    }

    fn reply(mut self, before: State) -> Result<Reply<View>, Failure> {
        let scene = self.scene()?;
        let state = before.following(&self.game);
        Ok(Reply::new(&state, View::of(&self, &scene, &state)?))
    }

    fn scene(&mut self) -> Result<Scene, Error> {
        self.game.scene(self.keeper)
    }

    fn take(&mut self, input: Input) -> Result<(), Failure> {
        self.game.play(self.keeper, input).map_err(|refusal| Failure::refused(self.words, refusal))
    }

    /// Takes an input, but neither keeps a lesson nor takes one back.
    fn try_out(&mut self, input: Input) -> Result<Scene, Failure> {
        let taken = self.game.advance(self.keeper, input);
        taken.map_err(|refusal| Failure::refused(self.words, refusal))?;
        Ok(self.scene()?)
    }

    fn answer(&mut self, given: &Value) -> Result<(), Failure> {
        let answer = read_answer(self.words, given)?;
        match self.game.play(self.keeper, Input::Answer(answer)) {
            Err(Refusal::Unexpected) => Err(Failure::wrong_move("a guess takes yes or no")),
            played => played.map_err(|refusal| Failure::refused(self.words, refusal)),
        }
    }

    /// Takes the last answer back, and with it any lesson.
    fn back(&mut self) -> Result<(), Failure> {
        let steps = self.game.history().len();
        while self.game.history().len() == steps {
            self.take(Input::Undo)?;
        }
        Ok(())
    }

    /// Returns to the asking of the thing's name, and gives the thing that was named before.
    fn reopen(&mut self) -> Result<Option<Thing>, Failure> {
        match self.scene()? {
            Scene::Ended(ending) if ending.outcome == Outcome::NotFound => {
                self.try_out(Input::Undo).map(|_| ending.thing)
            }
            Scene::Ended(_) => Err(Failure::wrong_move("the engine found the thing")),
            _ => Ok(None),
        }
    }

    /// Keeps a lesson at once, in place of the game's earlier one. What a dialogue would have
    /// asked is in the view, for a bot that wants to ask it.
    fn teach(&mut self, typed: &str) -> Result<(), Failure> {
        self.reopen()?;
        // A slip is refused as it was typed, before "yes" can be taken for the plural of a name.
        self.clone().try_out(Input::Name(typed.to_owned()))?;
        let meant = {
            let engine = self.keeper.engine()?;
            let knowledge = engine.knowledge();
            let meant = knowledge.meant_thing(&text::tidy(typed));
            meant.map(|at| knowledge.things()[at].name.clone())
        };
        if let Scene::Distinguish(_) = self.try_out(Input::Choose(meant.unwrap_or(typed.into())))? {
            self.try_out(Input::Skip)?;
        }
        self.keep()
    }

    fn distinguish(&mut self, question: String, answer: &Value) -> Result<(), Failure> {
        let is_yes = read_answer(self.words, answer)?.lean();
        let is_yes = is_yes.ok_or_else(|| Failure::game(GameCode::BadText, "answer yes or no"))?;
        if self.ask_about_twin()?.is_none() {
            return Err(Failure::wrong_move("this game has taught nothing that has a twin"));
        }
        self.try_out(Input::Distinguish { question, is_yes })?;
        self.keep()
    }

    /// Returns to the asking of a question that tells the taught thing from its twin, if it has one.
    fn ask_about_twin(&mut self) -> Result<Option<Thing>, Failure> {
        let scene = self.reopen()?.map(|thing| self.try_out(Input::Choose(thing.name)));
        Ok(match scene.transpose()? {
            Some(Scene::Distinguish(twins)) => Some(twins.twin),
            _ => None,
        })
    }

    fn keep(&mut self) -> Result<(), Failure> {
        self.game.keep(self.keeper);
        match self.scene()? {
            Scene::Ended(ending) => ending.fault.map_or(Ok(()), |fault| Err(fault.into())),
            _ => Ok(()),
        }
    }
}

/// An answer by its name in requests, as a truth value, or as a player would type it.
fn read_answer(words: &Words, given: &Value) -> Result<Answer, Failure> {
    let typed = || Answer::typed(words, &text::tidy(given.as_str()?));
    let answer = given.as_bool().map(Answer::from).or_else(|| Answer::deserialize(given).ok());
    answer.or_else(typed).ok_or_else(|| {
        let given = text::excerpt(&given.to_string());
        let reason = format!("{given} is not yes, probably, unknown, probably_not or no");
        Failure::game(GameCode::BadText, reason)
    })
}
