//! The player's half of a round: the computer hides a number, and the player guesses.

use std::ops::RangeInclusive;

use super::{Error, Remark, Reply, Settings, Step};

/// The player's hunt for the computer's number. The computer never lies.
///
/// ```
/// use guesswork::hilo::{Hunt, Reply, Settings};
///
/// let mut hunt = Hunt::new(&Settings::default().with_secrets(vec![283])?, 0);
/// assert_eq!(hunt.guess(345)?, Reply::High);
/// assert!(hunt.guess(1100).is_err());
/// assert_eq!(hunt.guess(283)?, Reply::Correct);
/// assert_eq!(hunt.tries(), 2);
/// # Ok::<(), guesswork::hilo::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Hunt {
    settings: Settings,
    limit: usize,
    secret: u64,
    steps: Vec<Step>,
}

impl Hunt {
    /// Hides the number of a round. Rounds count from 0.
    pub fn new(settings: &Settings, round: u64) -> Self {
        Self {
            settings: settings.clone(),
            limit: settings.tries(),
            secret: settings.secret(round),
            steps: Vec::new(),
        }
    }

    /// The hunt of a round as it stands after these guesses.
    pub fn replay(settings: &Settings, round: u64, guesses: &[u64]) -> Result<Self, Error> {
        let mut hunt = Self::new(settings, round);
        guesses.iter().try_for_each(|&guess| hunt.guess(guess).map(drop))?;
        Ok(hunt)
    }

    /// Answers a guess. One outside the range, or after the end, is refused and not counted.
    pub fn guess(&mut self, guess: u64) -> Result<Reply, Error> {
        if self.is_over() {
            return Err(Error::Over(self.tries()));
        }
        self.settings.check(guess)?;
        let reply = Reply::truthful(guess, self.secret);
        self.steps.push(Step { turn: self.tries() + 1, guess, reply });
        Ok(reply)
    }

    /// Whether the number has been guessed.
    pub fn is_found(&self) -> bool {
        self.steps.last().is_some_and(|step| step.reply == Reply::Correct)
    }

    /// Whether the number has been guessed or the tries have run out.
    pub fn is_over(&self) -> bool {
        self.is_found() || self.tries() >= self.limit
    }

    /// The computer's number.
    pub fn secret(&self) -> u64 {
        self.secret
    }

    /// The guesses that were counted, with their replies.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// How many guesses were counted: the player's score, once the hunt is over.
    pub fn tries(&self) -> usize {
        self.steps.len()
    }

    /// The numbers that the replies leave possible.
    pub fn candidates(&self) -> RangeInclusive<u64> {
        self.steps.iter().fold(self.settings.range(), narrow)
    }

    /// The coach's remarks: one for each guess that wasted information.
    pub fn remarks(&self) -> Vec<Remark> {
        let mut possible = self.settings.range();
        let mut remarks = Vec::new();
        for step in &self.steps {
            remarks.extend(Remark::on(*step, possible.clone()));
            possible = narrow(possible, step);
        }
        remarks
    }
}

/// What a true reply leaves of the possible numbers.
fn narrow(possible: RangeInclusive<u64>, step: &Step) -> RangeInclusive<u64> {
    let (first, last) = possible.into_inner();
    match step.reply {
        Reply::High => first..=last.min(step.guess - 1),
        Reply::Correct => step.guess..=step.guess,
        Reply::Low => first.max(step.guess + 1)..=last,
    }
}
