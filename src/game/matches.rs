//! A match of Twenty Questions: rounds in which the player asks and then the computer does. As in
//! HiLo, the side that needs fewer turns a round wins.
//!
//! ```
//! use guesswork::engine::Engine;
//! use guesswork::game::matches::{Input, Match, Scene};
//! use guesswork::game::{reverse, twenty};
//!
//! let sheet = guesswork::formats::sheet::read(b"thing,Does it fly?\nowl,1\ncat,0\n", None)?;
//! let engine = Engine::new(sheet.knowledge);
//! let mut game = Match::new(&engine, "any unique id", 7, None)?;
//! while game.scene(&engine)? != Scene::Results {
//!     let input = match game.scene(&engine)? {
//!         Scene::Yours(reverse::Scene::Turn(_)) => Input::Yours(reverse::Input::GiveUp),
//!         Scene::Mine(twenty::Scene::Turn(_)) => Input::Mine(twenty::Input::Answer(true.into())),
//!         Scene::RoundOver(_) => Input::Finish,
//!         _ => Input::Next,
//!     };
//!     game.play(&engine, input)?;
//! }
//! assert_eq!(game.score().player_tries(), 21);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use serde::{Deserialize, Serialize};

use super::twenty::Learning;
use super::{reverse, twenty};
use crate::engine::Options;
use crate::hilo::Score;
use crate::knowledge::Theme;
use crate::lessons::Keeper;
use crate::{Error, limits, text};

/// The turns that a side is charged when it does not find the thing.
pub const MISS: usize = reverse::TURNS + 1;

/// What the player does.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// Plays the half in which the player asks.
    Yours(reverse::Input),
    /// Plays the half in which the computer asks.
    Mine(twenty::Input),
    /// Leaves a half whose turns are over.
    Next,
    /// Starts another round.
    Again,
    /// Ends the match after a round.
    Finish,
}

/// What the player is shown.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "a scene is made, shown and dropped")]
pub enum Scene {
    /// The player asks.
    Yours(reverse::Scene),
    /// The computer asks.
    Mine(twenty::Scene),
    /// The round is over.
    RoundOver(Round),
    /// The match is over, and its [`score`](Match::score) has the results.
    Results,
}

/// Why an input changed nothing.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// It does not fit the scene.
    #[error("the game is not waiting for that")]
    Unexpected,
    /// The player's half refused it.
    #[error(transparent)]
    Yours(#[from] reverse::Refusal),
    /// The computer's half refused it.
    #[error(transparent)]
    Mine(#[from] twenty::Refusal),
}

/// The turns that each side was charged in a round.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// The player's.
    pub you: usize,
    /// The computer's.
    pub me: usize,
}

/// A match. What it serialises to gives the computer's things away.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Match {
    id: String,
    learning: Learning,
    rounds: Vec<Round>,
    /// The player's half of this round, or once that is left, of the next.
    yours: reverse::Game,
    phase: Phase,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Phase {
    Yours,
    Mine { you: usize, game: Box<twenty::Game> },
    RoundOver(Round),
    Results,
}

/// Where a match stands, for a front end that can already play each half.
pub(crate) enum Stage<'a> {
    Yours(&'a mut reverse::Game),
    Mine(&'a mut twenty::Game),
    RoundOver(Round),
    Results,
}

impl Match {
    /// The first round. The `id` is as in [`twenty::Game::new`], and the seed decides every random
    /// choice, so give people a fresh one.
    pub fn new(
        keeper: &dyn Keeper,
        id: impl Into<String>,
        seed: u64,
        theme: Option<Theme>,
    ) -> Result<Self, Error> {
        let (id, rules) = (id.into(), reverse::Rules::new(seed).with_theme(theme));
        let yours = reverse::Game::new(keeper, &id, rules)?;
        Ok(Self {
            id,
            learning: Learning::default(),
            rounds: Vec::new(),
            yours,
            phase: Phase::Yours,
        })
    }

    /// The same match, with its lessons treated so from this half on.
    #[must_use]
    pub fn with_learning(self, learning: Learning) -> Self {
        let phase = match self.phase {
            Phase::Mine { you, game } => {
                Phase::Mine { you, game: Box::new(game.with_learning(learning)) }
            }
            other => other,
        };
        Self { learning, phase, yours: self.yours.with_learning(learning), ..self }
    }

    /// What the player is shown now.
    pub fn scene(&mut self, keeper: &dyn Keeper) -> Result<Scene, Error> {
        Ok(match self.stage() {
            Stage::Yours(game) => Scene::Yours(game.scene(keeper)?),
            Stage::Mine(game) => Scene::Mine(game.scene(keeper)?),
            Stage::RoundOver(round) => Scene::RoundOver(round),
            Stage::Results => Scene::Results,
        })
    }

    /// Takes an input, or refuses it and changes nothing.
    pub fn play(&mut self, keeper: &dyn Keeper, input: Input) -> Result<(), Refusal> {
        let has_rounds_left = self.has_rounds_left();
        match (&mut self.phase, input) {
            (_, Input::Yours(reverse::Input::Again) | Input::Mine(twenty::Input::Again)) => {
                return Err(Refusal::Unexpected);
            }
            (Phase::Yours, Input::Yours(input)) => self.yours.play(keeper, input)?,
            (Phase::Yours, Input::Next) => {
                let you = self.yours.turns_to_find().unwrap_or(MISS);
                self.yours.play(keeper, reverse::Input::Again)?;
                self.phase = Phase::Mine { you, game: Box::new(self.mine()) };
            }
            (Phase::Mine { game, .. }, Input::Mine(input)) => game.play(keeper, input)?,
            (Phase::Mine { you, game }, Input::Next) if game.is_over() => {
                game.leave(keeper)?;
                let round = Round { you: *you, me: game.turns_to_find().unwrap_or(MISS) };
                self.rounds.push(round);
                self.phase = Phase::RoundOver(round);
            }
            (Phase::RoundOver(_), Input::Again) if has_rounds_left => self.phase = Phase::Yours,
            (Phase::RoundOver(_), Input::Finish) => self.phase = Phase::Results,
            _ => return Err(Refusal::Unexpected),
        }
        Ok(())
    }

    /// The finished rounds.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The score of the finished rounds.
    pub fn score(&self) -> Score {
        let mut score = Score::default();
        self.rounds.iter().for_each(|round| score.add_round(round.you, round.me));
        score
    }

    /// The theme that both sides keep to.
    pub fn theme(&self) -> Option<Theme> {
        self.yours.rules().theme
    }

    /// Whether another round may follow the finished ones.
    pub fn has_rounds_left(&self) -> bool {
        self.rounds.len() < limits::MATCH_ROUNDS
    }

    pub(crate) fn stage(&mut self) -> Stage<'_> {
        match &mut self.phase {
            Phase::Yours => Stage::Yours(&mut self.yours),
            Phase::Mine { game, .. } => Stage::Mine(game),
            Phase::RoundOver(round) => Stage::RoundOver(*round),
            Phase::Results => Stage::Results,
        }
    }

    /// The computer's half of this round. Its seed may be shown, so it holds too little of the
    /// match's to give the next secret away.
    fn mine(&self) -> twenty::Game {
        let seed = text::hash(self.yours.rules().seed.to_le_bytes()) >> 48;
        let options = Options::default().with_seed(seed).with_theme(self.theme());
        let id = format!("{}-round-{}", self.id, self.rounds.len() + 1);
        twenty::Game::new(id, options).with_learning(self.learning)
    }
}
