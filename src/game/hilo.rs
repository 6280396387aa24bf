//! A match of HiLo: rounds in which the player guesses and then the computer does.
//!
//! ```
//! use guesswork::game::hilo::{Input, Match, Rules};
//! use guesswork::hilo::Reply;
//!
//! let mut rules = Rules::default();
//! rules.secrets = vec![283];
//! let mut game = Match::new(rules)?;
//! for input in [Input::Guess(283), Input::Ready, Input::Reply(Reply::Correct)] {
//!     game.play(input)?;
//! }
//! assert_eq!(game.score().rounds(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use serde::{Deserialize, Serialize};

use crate::hilo::{Clash, Error, Hunt, Move, Reply, Score, Search, Settings, Strategy};

/// What is agreed before a match. The default is the classic game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rules {
    /// The numbers run from 1 to this.
    pub max: u64,
    /// The limit on each side's guesses in a round, if it is not the usual one.
    pub tries: Option<usize>,
    /// How many of the player's replies may be wrong in a round.
    pub lies: usize,
    /// How the computer plays.
    pub strategy: Strategy,
    /// Decides every random choice, the computer's numbers among them. Give people a fresh one.
    pub seed: u64,
    /// The computer's numbers, round by round, if they are fixed.
    pub secrets: Vec<u64>,
    /// Whether the player is told which guesses wasted information.
    pub has_coach: bool,
    /// The most rounds that may be played, if there is a limit.
    pub rounds: Option<usize>,
}

/// Which of the rules cannot be played by, and why.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{error}")]
#[non_exhaustive]
pub struct BadRule {
    /// `max`, `tries`, `lies` or `secret`.
    pub rule: &'static str,
    /// What is wrong with it.
    pub error: Error,
}

/// What the player does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// Guesses the computer's number.
    Guess(u64),
    /// Has chosen a number for the computer to guess.
    Ready,
    /// Replies to the computer's guess.
    Reply(Reply),
    /// Takes back the last reply.
    Undo,
    /// Takes back the reply of this turn, and those after it.
    TakeBack(usize),
    /// Stands by replies that clash, which ends the round.
    LetStand,
    /// Starts another round.
    Again,
    /// Ends the match after a round.
    Finish,
}

/// What the player is shown. The match's [`hunt`](Match::hunt) and [`search`](Match::search) have the details.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scene {
    /// The player is to guess.
    Hunting,
    /// The player has found the number or run out of tries, and is to choose one.
    HuntOver,
    /// The computer guesses this.
    Guess(u64),
    /// No number fits these replies.
    Clash(Clash),
    /// The round is over.
    RoundOver(Outcome),
    /// The match is over.
    Results,
}

/// How the computer's search ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// It found the number.
    Found,
    /// It ran out of tries.
    OutOfTries,
    /// The player let replies that clash stand.
    Stopped,
}

/// Why an input changed nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// It does not fit the scene.
    #[error("the game is not waiting for that")]
    Unexpected,
    /// The guess is outside the range, and is not counted.
    #[error("the guess is outside the range")]
    OutOfRange,
    /// No reply has been given yet.
    #[error("there is no reply to take back")]
    NothingToUndo,
}

/// A match. What it serialises to gives the computer's numbers away.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(try_from = "Saved", into = "Saved")]
pub struct Match {
    rules: Rules,
    settings: Settings,
    rounds: Vec<Round>,
    phase: Phase,
    hunt: Hunt,
    search: Search,
}

/// The guesses that each side used in a round.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// The player's.
    pub you: usize,
    /// The computer's.
    pub me: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum Phase {
    Hunt,
    Search,
    Stopped,
    Results,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    rules: Rules,
    rounds: Vec<Round>,
    phase: Phase,
    guesses: Vec<u64>,
    replies: Vec<Reply>,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            max: *Settings::default().range().end(),
            tries: None,
            lies: 0,
            strategy: Strategy::default(),
            seed: 0,
            secrets: Vec::new(),
            has_coach: false,
            rounds: None,
        }
    }
}

impl Rules {
    fn settings(&self) -> Result<Settings, BadRule> {
        let blame = |rule| move |error| BadRule { rule, error };
        let mut settings = Settings::new(1..=self.max).map_err(blame("max"))?;
        if let Some(tries) = self.tries {
            settings = settings.with_tries(tries).map_err(blame("tries"))?;
        }
        let settings = settings.with_strategy(self.strategy).with_seed(self.seed);
        let settings = settings.with_lies(self.lies).map_err(blame("lies"))?;
        settings.with_secrets(self.secrets.clone()).map_err(blame("secret"))
    }
}

impl Match {
    /// The first round of a match.
    pub fn new(rules: Rules) -> Result<Self, BadRule> {
        let settings = rules.settings()?;
        let (hunt, search) = (Hunt::new(&settings, 0), Search::new(&settings, 0));
        Ok(Self { rules, settings, rounds: Vec::new(), phase: Phase::Hunt, hunt, search })
    }

    /// What the player is shown now.
    pub fn scene(&self) -> Scene {
        match self.phase {
            Phase::Hunt if self.hunt.is_over() => Scene::HuntOver,
            Phase::Hunt => Scene::Hunting,
            Phase::Search => match self.search.next_move() {
                Move::Guess(guess) => Scene::Guess(guess),
                Move::Clash(clash) => Scene::Clash(clash),
                Move::Found(_) => Scene::RoundOver(Outcome::Found),
                Move::OutOfTries => Scene::RoundOver(Outcome::OutOfTries),
            },
            Phase::Stopped => Scene::RoundOver(Outcome::Stopped),
            Phase::Results => Scene::Results,
        }
    }

    /// Takes an input, or refuses it and changes nothing.
    pub fn play(&mut self, input: Input) -> Result<(), Refusal> {
        match (self.scene(), input) {
            (Scene::Hunting, Input::Guess(guess)) => {
                self.hunt.guess(guess).map_err(|_| Refusal::OutOfRange)?;
            }
            (Scene::HuntOver, Input::Ready) => self.phase = Phase::Search,
            (Scene::Guess(_), Input::Reply(reply)) => {
                self.search.reply(reply).map_err(|_| Refusal::Unexpected)?;
            }
            (Scene::Guess(_), Input::Undo) if self.search.tries() == 0 => {
                return Err(Refusal::NothingToUndo);
            }
            (_, Input::Undo) if self.can_undo() => self.search.take_back(self.search.tries()),
            (_, Input::TakeBack(turn)) if self.can_undo() => self.search.take_back(turn),
            (Scene::Clash(_), Input::LetStand) => self.phase = Phase::Stopped,
            (Scene::RoundOver(_), Input::Again) if self.has_rounds_left() => {
                self.close(Phase::Hunt)
            }
            (Scene::RoundOver(_), Input::Finish) => self.close(Phase::Results),
            _ => return Err(Refusal::Unexpected),
        }
        Ok(())
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The same, worked out: the range and the limit on tries.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The player's half of this round.
    pub fn hunt(&self) -> &Hunt {
        &self.hunt
    }

    /// The computer's half of this round.
    pub fn search(&self) -> &Search {
        &self.search
    }

    /// The rounds before this one.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The score of the finished rounds, this one among them once it is over.
    pub fn score(&self) -> Score {
        let last = matches!(self.scene(), Scene::RoundOver(_)).then(|| self.round());
        let mut score = Score::default();
        self.rounds.iter().chain(&last).for_each(|round| score.add_round(round.you, round.me));
        score
    }

    /// Whether there is a reply that may be taken back.
    pub fn can_undo(&self) -> bool {
        self.phase == Phase::Search && self.search.tries() > 0
    }

    /// Whether another round may follow this one.
    pub fn has_rounds_left(&self) -> bool {
        self.rules.rounds.is_none_or(|most| self.rounds.len() + 1 < most)
    }

    fn round(&self) -> Round {
        Round { you: self.hunt.tries(), me: self.search.tries() }
    }

    fn close(&mut self, phase: Phase) {
        self.rounds.push(self.round());
        let next = self.rounds.len() as u64;
        (self.hunt, self.search) =
            (Hunt::new(&self.settings, next), Search::new(&self.settings, next));
        self.phase = phase;
    }
}

impl TryFrom<Saved> for Match {
    type Error = Error;

    fn try_from(Saved { rules, rounds, phase, guesses, replies }: Saved) -> Result<Self, Error> {
        let (settings, round) = (rules.settings().map_err(|bad| bad.error)?, rounds.len() as u64);
        let hunt = Hunt::replay(&settings, round, &guesses)?;
        let search = Search::replay(&settings, round, &replies)?;
        Ok(Self { rules, settings, rounds, phase, hunt, search })
    }
}

impl From<Match> for Saved {
    fn from(Match { rules, rounds, phase, hunt, search, .. }: Match) -> Self {
        let guesses = hunt.steps().iter().map(|step| step.guess).collect();
        let replies = search.steps().iter().map(|step| step.reply).collect();
        Self { rules, rounds, phase, guesses, replies }
    }
}
