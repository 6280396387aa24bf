//! Which method chooses the computer's guesses.

use std::sync::Arc;

use super::candidates::Candidates;
use super::settings::Purpose;
use super::{Settings, Step, Strategy, halve, liar, mixed};

#[derive(Debug, Clone)]
pub(super) enum Guesser {
    Halve,
    Mixed { tree: mixed::Tree, min: u64 },
    Liar(Arc<liar::Plan>),
}

impl Guesser {
    /// When lies are allowed they decide the method, for no guess is left over to spend on chance.
    pub fn new(settings: &Settings, round: u64) -> Self {
        match (settings.lies(), settings.strategy()) {
            (0, Strategy::Halve) => Self::Halve,
            (0, Strategy::Mixed) => {
                let mut dice = settings.dice(round, Purpose::Guessing);
                let tree = mixed::Tree::draw(settings.size(), settings.tries(), &mut dice);
                Self::Mixed { tree, min: *settings.range().start() }
            }
            (lies, _) => Self::Liar(liar::Plan::get(settings.size(), lies)),
        }
    }

    /// One of the candidates that the steps have left, of which there must be some.
    pub fn guess(&self, candidates: &Candidates, steps: &[Step]) -> u64 {
        let (first, last) = (candidates.nth(0), candidates.nth(candidates.len() - 1));
        match self {
            Self::Halve => halve::guess(first, last, steps.last().map(|step| step.guess)),
            Self::Mixed { tree, min } => min + tree.guess(first - min, last - min),
            Self::Liar(plan) => plan.guess(candidates, steps.len()),
        }
    }
}
