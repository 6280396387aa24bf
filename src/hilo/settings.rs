//! What is agreed before a match.

use std::ops::RangeInclusive;
use std::str::FromStr;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Error, halve, liar, mixed};
use crate::limits;

/// The assignment's limit on tries.
const USUAL_TRIES: usize = 20;

/// How the computer hides its number and looks for the player's.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Strategy {
    /// Hide any number with equal chance, and guess the middle of what is left.
    #[default]
    Halve,
    /// Hide and guess at random, in such a way that no choice of the player's exploits it.
    /// When lies are allowed it governs only the hiding.
    Mixed,
}

impl Strategy {
    /// Its name, as `parse` reads it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Halve => "halve",
            Self::Mixed => "mixed",
        }
    }
}

impl FromStr for Strategy {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let named = |strategy: &Self| name.eq_ignore_ascii_case(strategy.name());
        [Self::Halve, Self::Mixed].into_iter().find(named).ok_or(Error::UnknownStrategy)
    }
}

/// What a round's random numbers are for. Each purpose has its own, so neither betrays the other.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Hiding,
    Guessing,
}

/// The terms of a match. The default is the classic game: 1 to 1000, in 20 tries.
///
/// ```
/// use guesswork::hilo::Settings;
///
/// assert_eq!(Settings::new(1..=100)?.tries(), 20);
/// assert_eq!(Settings::new(1..=1_000_000_000)?.tries(), 30);
/// # Ok::<(), guesswork::hilo::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Settings {
    min: u64,
    max: u64,
    tries: Option<usize>,
    lies: usize,
    strategy: Strategy,
    seed: u64,
    secrets: Vec<u64>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            min: 1,
            max: 1000,
            tries: None,
            lies: 0,
            strategy: Strategy::Halve,
            seed: 0,
            secrets: Vec::new(),
        }
    }
}

impl Settings {
    /// A match over the given numbers, of which the largest is at most 10<sup>18</sup>.
    pub fn new(range: RangeInclusive<u64>) -> Result<Self, Error> {
        let (min, max) = range.into_inner();
        if max > limits::HILO_NUMBER {
            Err(Error::RangeTooLarge)
        } else if min > max {
            Err(Error::EmptyRange(min, max))
        } else {
            Ok(Self { min, max, ..Self::default() })
        }
    }

    /// Fixes the limit on tries for both sides, even below what the computer needs.
    pub fn with_tries(self, tries: usize) -> Result<Self, Error> {
        if !(1..=limits::HILO_TRIES).contains(&tries) {
            return Err(Error::Tries);
        }
        Ok(Self { tries: Some(tries), ..self })
    }

    /// Lets up to three of the player's replies of high or low be wrong in each round. A right
    /// guess must still be called correct, and no other may be.
    pub fn with_lies(self, lies: usize) -> Result<Self, Error> {
        if lies > limits::HILO_LIES { Err(Error::Lies) } else { Ok(Self { lies, ..self }) }
    }

    /// Sets how the computer plays.
    pub fn with_strategy(self, strategy: Strategy) -> Self {
        Self { strategy, ..self }
    }

    /// Sets the seed of every random choice. It is 0 until set, so give people a fresh one.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Fixes the computer's numbers, round by round, starting over when they run out.
    pub fn with_secrets(self, secrets: Vec<u64>) -> Result<Self, Error> {
        secrets.iter().try_for_each(|&secret| self.check(secret))?;
        Ok(Self { secrets, ..self })
    }

    /// The numbers that either side may choose.
    pub fn range(&self) -> RangeInclusive<u64> {
        self.min..=self.max
    }

    /// The limit on tries. Unless it was fixed it is 20, or what the computer needs if more.
    pub fn tries(&self) -> usize {
        self.tries.unwrap_or_else(|| self.tries_needed().max(USUAL_TRIES))
    }

    /// How many of the player's replies may be wrong in a round.
    pub fn lies(&self) -> usize {
        self.lies
    }

    /// How the computer plays.
    pub fn strategy(&self) -> Strategy {
        self.strategy
    }

    /// The seed of every random choice.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The least limit on tries under which the computer is sure to find any number.
    pub fn tries_needed(&self) -> usize {
        match self.lies {
            0 => halve::tries_needed(self.size()),
            lies => liar::Plan::get(self.size(), lies).tries,
        }
    }

    pub(super) fn size(&self) -> u64 {
        self.max - self.min + 1
    }

    pub(super) fn check(&self, number: u64) -> Result<(), Error> {
        let Self { min, max, .. } = *self;
        self.range().contains(&number).then_some(()).ok_or(Error::OutOfRange { number, min, max })
    }

    /// The number that the computer hides in a round.
    pub(super) fn secret(&self, round: u64) -> u64 {
        if let Some(index) = round.checked_rem(self.secrets.len() as u64) {
            return self.secrets[index as usize];
        }
        let mut dice = self.dice(round, Purpose::Hiding);
        match self.strategy {
            Strategy::Halve => dice.random_range(self.range()),
            Strategy::Mixed => self.min + mixed::hide(self.size(), self.tries(), &mut dice),
        }
    }

    pub(super) fn dice(&self, round: u64, purpose: Purpose) -> ChaCha8Rng {
        let mut dice = ChaCha8Rng::seed_from_u64(self.seed);
        dice.set_stream(round << 1 | purpose as u64);
        dice
    }
}
