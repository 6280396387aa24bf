//! Classic Twenty Questions: rounds on a tree that learns from each one that it loses.
//!
//! ```
//! use guesswork::game::classic::{Game, Input, Scene};
//! use guesswork::tree::Tree;
//!
//! let mut game = Game::new(Tree::default());
//! game.play(Input::Answer(false))?;
//! game.play(Input::Name("owl".into()))?;
//! game.play(Input::Question("Does it fly?".into()))?;
//! game.play(Input::Again)?;
//! assert_eq!(game.scene(), Scene::Question("Does it fly?".into()));
//! assert_eq!(game.score().you, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use serde::{Deserialize, Serialize};

use super::Score;
use crate::knowledge::Knowledge;
use crate::tree::{self, Known, Node, Round, Tree, TreeError, Turn};

/// A tree, and wherever its lessons go. A [`Tree`] alone keeps them in memory.
pub trait TreeKeeper {
    /// Why a lesson could not be kept.
    type Error;

    /// The tree. It may change only in [`teach`](Self::teach) and [`catch_up`](Self::catch_up).
    fn tree(&self) -> &Tree;

    /// Keeps a lesson, as [`Tree::learn`] takes it.
    fn teach(&mut self, answers: &[bool], name: &str, question: &str) -> Result<(), Self::Error>;

    /// Refuses a question that could not be kept, and says why.
    fn check_question(&self, _question: &str) -> Result<(), String> {
        Ok(())
    }

    /// Takes in what others have taught, before a new round.
    fn catch_up(&mut self) {}
}

impl TreeKeeper for Tree {
    type Error = TreeError;

    fn tree(&self) -> &Tree {
        self
    }

    fn teach(&mut self, answers: &[bool], name: &str, question: &str) -> Result<(), TreeError> {
        self.learn(answers, name, question).map(drop)
    }
}

/// All of a game but its tree.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct State {
    /// The round's answers, where `true` is yes.
    pub answers: Vec<bool>,
    /// The score before this round.
    pub score: Score,
    lesson: Lesson,
}

/// How far the lesson of a lost round has got.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Lesson {
    #[default]
    None,
    Named(String),
    Taught(String),
}

/// What the player does.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// Answers a question or a guess.
    Answer(bool),
    /// Takes back the last answer, or the name.
    Undo,
    /// Says what the thing was.
    Name(String),
    /// Gives a question that is true of the thing and false of the wrong guess.
    Question(String),
    /// Starts the next round, once this one is won or lost.
    Again,
}

/// What the player is shown.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scene {
    /// A question.
    Question(String),
    /// A guess, as a sentence.
    Guess(String),
    /// The guess was right.
    Won,
    /// The guess was wrong, and the game asks what the thing was.
    Lost {
        /// What was guessed, with its article.
        guess: String,
    },
    /// The game asks for a question that tells the thing from its guess.
    Named {
        /// The name as the player typed it.
        name: String,
        /// The thing of that name that the tree holds already.
        known: Option<Known>,
    },
    /// The tree has learned this thing, given with its article.
    Taught(String),
}

/// Why an input changed nothing.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal<E> {
    /// It does not fit the scene.
    #[error("the game is not waiting for that")]
    Unexpected,
    /// The name or the question will not do, and the player may try again.
    #[error("{0}")]
    Text(String),
    /// The lesson could not be kept.
    #[error("{0}")]
    NotKept(E),
}

/// Rounds on one tree.
#[derive(Debug, Clone)]
pub struct Game<K> {
    keeper: K,
    state: State,
    round: Round,
}

impl State {
    /// A round that has had these answers, after rounds that left this score.
    pub fn new(answers: Vec<bool>, score: Score) -> Self {
        Self { answers, score, lesson: Lesson::None }
    }
}

impl<K: TreeKeeper> Game<K> {
    /// The first round.
    pub fn new(keeper: K) -> Self {
        Self::resume(keeper, State::default())
    }

    /// Goes on from a state. A round that does not fit the tree starts again.
    pub fn resume(keeper: K, state: State) -> Self {
        let answers =
            if matches!(state.lesson, Lesson::Taught(_)) { &[][..] } else { &state.answers };
        match Round::after(keeper.tree(), answers) {
            Ok(round) => Self { keeper, state, round },
            Err(_) => Self::resume(keeper, State::new(Vec::new(), state.score)),
        }
    }

    /// What is needed to [`resume`](Self::resume).
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The tree's keeper.
    pub fn keeper(&self) -> &K {
        &self.keeper
    }

    /// Ends the game, and gives the keeper back.
    pub fn into_keeper(self) -> K {
        self.keeper
    }

    /// What the player is shown now.
    pub fn scene(&self) -> Scene {
        let tree = self.keeper.tree();
        match &self.state.lesson {
            Lesson::Taught(thing) => Scene::Taught(thing.clone()),
            Lesson::Named(name) => Scene::Named {
                name: name.clone(),
                known: tree.already_known(&self.state.answers, name),
            },
            Lesson::None => match (self.round.turn(tree), tree.node(self.round.at)) {
                (Turn::Question(text), _) => Scene::Question(text),
                (Turn::Guess(sentence), _) => Scene::Guess(sentence),
                (Turn::Lost, Node::Guess(guess)) => Scene::Lost { guess: guess.phrase() },
                _ => Scene::Won,
            },
        }
    }

    /// The score, with this round once its guess is answered.
    pub fn score(&self) -> Score {
        self.has_won().map_or(self.state.score, |has_won| self.state.score.after(has_won))
    }

    /// Takes an input, or refuses it and changes nothing.
    pub fn play(&mut self, input: Input) -> Result<(), Refusal<K::Error>> {
        let unfit = |fault: TreeError| Refusal::Text(fault.to_string());
        let (has_won, score) = (self.has_won(), self.score());
        let Self { keeper, state, round } = self;
        match (input, &state.lesson) {
            (Input::Answer(yes), Lesson::None) if has_won.is_none() => {
                round.answer(keeper.tree(), yes).map_err(unfit)?;
                state.answers.push(yes);
            }
            (Input::Undo, Lesson::None) if !state.answers.is_empty() => {
                state.answers.pop();
                *round = Round::after(keeper.tree(), &state.answers).map_err(unfit)?;
            }
            (Input::Undo, Lesson::Named(_)) => state.lesson = Lesson::None,
            (Input::Name(name), Lesson::None) if has_won == Some(false) => {
                tree::read_name(&name).map_err(unfit)?;
                state.lesson = Lesson::Named(name);
            }
            (Input::Question(typed), Lesson::Named(name)) => {
                let thing = tree::read_name(name).map_err(unfit)?.phrase();
                let question = tree::read_question(&typed).map_err(unfit)?;
                keeper.check_question(&question).map_err(Refusal::Text)?;
                keeper.teach(&state.answers, name, &question).map_err(Refusal::NotKept)?;
                (state.lesson, *round) = (Lesson::Taught(thing), Round::new(keeper.tree()));
            }
            (Input::Again, _) if has_won.is_some() => {
                keeper.catch_up();
                (*state, *round) = (State::new(Vec::new(), score), Round::new(keeper.tree()));
            }
            _ => return Err(Refusal::Unexpected),
        }
        Ok(())
    }

    /// Whether the computer's guess was right, once it is answered.
    fn has_won(&self) -> Option<bool> {
        match (&self.state.lesson, self.round.turn(self.keeper.tree())) {
            (Lesson::Named(_) | Lesson::Taught(_), _) | (_, Turn::Lost) => Some(false),
            (_, Turn::Won) => Some(true),
            _ => None,
        }
    }
}

/// A name without the capital that a phone's keyboard gives it, if the knowledge shows that it is
/// no proper name.
pub(crate) fn uncapitalised(typed: &str, knowledge: &Knowledge) -> String {
    let (typed, mut letters) = (typed.trim(), typed.trim().chars());
    let lower: String =
        letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect();
    let is_common = knowledge.find_thing(typed).is_none() && knowledge.find_thing(&lower).is_some();
    if is_common { lower } else { typed.to_owned() }
}
