//! What the player could have done better.

use std::ops::RangeInclusive;

use super::{Reply, Step, halve};

/// A loss that rounds to 0.00 guesses is not worth a remark.
const LEAST_LOSS: f64 = 0.005;

/// A guess that wasted information. It displays as a message for the player.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Remark {
    /// The guess and its reply.
    pub step: Step,
    /// The numbers that were possible before it. The guess may lie outside them.
    pub possible: RangeInclusive<u64>,
    /// The middle of those numbers.
    pub best: u64,
    /// The guesses lost on average, over those numbers, with the best play afterwards. A guess
    /// that was already ruled out loses 1.
    pub loss: f64,
}

impl Remark {
    /// The remark on a step, unless it found the number or was as good as the middle.
    pub(super) fn on(step: Step, possible: RangeInclusive<u64>) -> Option<Self> {
        let (first, last) = (*possible.start(), *possible.end());
        let size = last - first + 1;
        let loss = if possible.contains(&step.guess) {
            let after = [step.guess - first, last - step.guess].map(halve::total_tries);
            (u128::from(size) + after[0] + after[1] - halve::total_tries(size)) as f64 / size as f64
        } else {
            1.0
        };
        let best = halve::guess(first, last, None);
        let wasteful = loss >= LEAST_LOSS && step.reply != Reply::Correct;
        wasteful.then_some(Self { step, possible, best, loss })
    }
}
