//! Replies that cannot all be true.

use std::ops::RangeInclusive;

use super::Step;
use super::candidates::Candidates;

/// Replies that no number fits. It displays as a message for the player.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Clash {
    steps: Vec<Step>,
    pub(crate) range: RangeInclusive<u64>,
    pub(crate) lies: usize,
}

impl Clash {
    /// Narrows steps that no number fits down to those that are needed to show it.
    pub(super) fn among(steps: &[Step], range: RangeInclusive<u64>, lies: usize) -> Self {
        let all = Candidates::new(range.clone(), lies);
        let mut needed = steps.to_vec();
        for step in steps {
            if all.after_all(needed.iter().filter(|&other| other != step)).is_empty() {
                needed.retain(|other| other != step);
            }
        }
        Self { steps: needed, range, lies }
    }

    /// The replies that clash, in the order given; without any one of them the rest would fit.
    /// When no lies are allowed they are two, or one that points past an end of the range.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }
}
