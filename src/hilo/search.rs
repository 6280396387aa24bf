//! The computer's half of a round: it guesses, and the player replies.

use std::ops::RangeInclusive;

use super::candidates::Candidates;
use super::guesser::Guesser;
use super::{Clash, Error, Reply, Settings, Step};

/// What the computer does next.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Move {
    /// It guesses this number, and awaits a reply.
    Guess(u64),
    /// It has been told that this number is right.
    Found(u64),
    /// No number fits the replies. The player may take one back.
    Clash(Clash),
    /// It has reached the limit on tries.
    OutOfTries,
}

/// The computer's search for the player's number.
///
/// ```
/// use guesswork::hilo::{Move, Reply, Search, Settings};
///
/// let settings = Settings::new(1..=4)?;
/// let mut search = Search::replay(&settings, 0, &[Reply::Low, Reply::High])?;
/// let Move::Clash(clash) = search.next_move() else { panic!("nothing is between 2 and 3") };
/// search.take_back(clash.steps()[0].turn);
/// assert_eq!(search.next_move(), Move::Guess(2));
/// # Ok::<(), guesswork::hilo::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Search {
    range: RangeInclusive<u64>,
    lies: usize,
    limit: usize,
    guesser: Guesser,
    steps: Vec<Step>,
}

impl Search {
    /// Starts the search of a round. Rounds count from 0.
    pub fn new(settings: &Settings, round: u64) -> Self {
        Self {
            range: settings.range(),
            lies: settings.lies(),
            limit: settings.tries(),
            guesser: Guesser::new(settings, round),
            steps: Vec::new(),
        }
    }

    /// The search of a round as it stands after these replies.
    pub fn replay(settings: &Settings, round: u64, replies: &[Reply]) -> Result<Self, Error> {
        let mut search = Self::new(settings, round);
        replies.iter().try_for_each(|&reply| search.reply(reply))?;
        Ok(search)
    }

    /// What the computer does, given the replies so far.
    pub fn next_move(&self) -> Move {
        let candidates = self.left();
        if let Some(number) = self.found() {
            Move::Found(number)
        } else if candidates.is_empty() {
            Move::Clash(Clash::among(&self.steps, self.range.clone(), self.lies))
        } else if self.tries() >= self.limit {
            Move::OutOfTries
        } else {
            Move::Guess(self.guesser.guess(&candidates, &self.steps))
        }
    }

    /// Answers the guess that [`next_move`](Self::next_move) gives. It fails if there is none.
    pub fn reply(&mut self, reply: Reply) -> Result<(), Error> {
        let Move::Guess(guess) = self.next_move() else { return Err(Error::Over(self.tries())) };
        self.steps.push(Step { turn: self.tries() + 1, guess, reply });
        Ok(())
    }

    /// Takes back the reply of a turn, so that its guess is asked again. The later guesses were
    /// chosen on the strength of that reply, so they go too and are not counted.
    pub fn take_back(&mut self, turn: usize) {
        self.steps.truncate(turn.saturating_sub(1));
    }

    /// The guesses that have been answered.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// How many guesses have been answered: the computer's score, once the search is over.
    pub fn tries(&self) -> usize {
        self.steps.len()
    }

    /// The numbers still possible, in rising order: at most one range unless lies are allowed.
    pub fn candidates(&self) -> Vec<RangeInclusive<u64>> {
        self.left().ranges().collect()
    }

    /// The replies that were wrong. None is known until the number is found.
    pub fn lies(&self) -> Vec<Step> {
        let wrong = |step: &Step| {
            self.found().is_some_and(|number| step.reply != Reply::truthful(step.guess, number))
        };
        self.steps.iter().copied().filter(wrong).collect()
    }

    fn found(&self) -> Option<u64> {
        self.steps.last().filter(|step| step.reply == Reply::Correct).map(|step| step.guess)
    }

    fn left(&self) -> Candidates {
        Candidates::new(self.range.clone(), self.lies).after_all(&self.steps)
    }
}
