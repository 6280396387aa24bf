//! The numbers that the replies leave possible.

use std::ops::RangeInclusive;

use super::{Reply, Step};

/// Neighbouring numbers about which the replies say the same.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Run {
    pub first: u64,
    pub len: u64,
    /// How many more wrong replies the player may give, if the number is one of these.
    pub lies_left: usize,
}

/// The possible numbers, as runs in rising order. A guess splits one run at most, so they stay
/// few however large the range.
#[derive(Debug, Clone)]
pub(super) struct Candidates(Vec<Run>);

impl Candidates {
    pub fn new(range: RangeInclusive<u64>, lies: usize) -> Self {
        let (first, last) = range.into_inner();
        Self(vec![Run { first, len: last - first + 1, lies_left: lies }])
    }

    pub fn runs(&self) -> &[Run] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn len(&self) -> u64 {
        self.0.iter().map(|run| run.len).sum()
    }

    /// The candidate of a rank, counting from 0 at the smallest. There must be one.
    pub fn nth(&self, mut rank: u64) -> u64 {
        let mut runs = self.0.as_slice();
        while rank >= runs[0].len {
            rank -= runs[0].len;
            runs = &runs[1..];
        }
        runs[0].first + rank
    }

    pub fn ranges(&self) -> impl Iterator<Item = RangeInclusive<u64>> {
        self.0.iter().map(|run| run.first..=run.first + run.len - 1)
    }

    /// What is left after a reply. A right guess is never denied, so a miss rules the guess out.
    pub fn after(&self, guess: u64, reply: Reply) -> Self {
        let mut runs = Vec::with_capacity(self.0.len() + 1);
        for &Run { first, len, lies_left } in &self.0 {
            let end = first + len;
            let mut keep = |first: u64, end: u64, fitting: Reply| {
                if first < end && (reply == fitting || lies_left > 0) {
                    let lies_left = lies_left - usize::from(reply != fitting);
                    runs.push(Run { first, len: end - first, lies_left });
                }
            };
            if reply == Reply::Correct {
                keep(first.max(guess), end.min(guess + 1), Reply::Correct);
            } else {
                keep(first, end.min(guess), Reply::High);
                keep(first.max(guess + 1), end, Reply::Low);
            }
        }
        Self(runs)
    }

    pub fn after_all<'a>(&self, steps: impl IntoIterator<Item = &'a Step>) -> Self {
        steps.into_iter().fold(self.clone(), |left, step| left.after(step.guess, step.reply))
    }
}
