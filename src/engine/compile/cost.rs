//! What a tree costs: the sum over its questions of their price times the weight that meets them.

use super::problem::Gaps;
use crate::knowledge::Share;

/// Costs that differ by less than this are equal but for rounding.
pub(super) const TOLERANCE: f64 = 1e-7;
/// What an answer that people dispute adds to a question's rank. It only settles ties.
const DOUBT: f64 = 1e-6;

/// A cell's level: 0 no, 1 leaning to no, 2 evenly split, 3 leaning to yes, 4 yes. With gaps on
/// the no side, an even split leans to no.
#[inline]
pub(super) fn level(share: Share, gaps: Gaps) -> usize {
    let half = Share::new(0.5);
    let is_split = share == half && gaps == Gaps::BothSides;
    let passed = [share > Share::NO, share > half || is_split, share > half, share == Share::YES];
    passed.into_iter().map(usize::from).sum()
}

/// The weight of a set's things at each level, for one question.
pub(super) type Tally = [f64; 5];

/// The sums over a set that ranking its questions needs.
pub(super) struct Mass {
    pub weight: f64,
    /// The weighted mean of the weights' logarithms.
    mean_log: f64,
}

impl Mass {
    pub fn of(weights: impl Iterator<Item = f64>) -> Self {
        let (weight, logs) =
            weights.fold((0.0, 0.0), |(sum, logs), w| (sum + w, logs + w * w.log2()));
        Self { weight, mean_log: logs / weight }
    }

    /// A guess at the cost of starting with a question, if its sides could then be split ideally.
    /// `None` if the question tells none of the set apart.
    pub fn rank(&self, tally: &Tally, price: f64, gaps: Gaps) -> Option<f64> {
        let (no, yes) = (tally[0] + tally[1], tally[3] + tally[4]);
        if no == 0.0 || yes == 0.0 {
            return None;
        }
        let gap = (self.weight - yes - no).max(0.0);
        let bits = |weight: f64| weight * (weight.log2() - self.mean_log);
        let below = match gaps {
            Gaps::BothSides => bits(yes + gap) + bits(no + gap),
            Gaps::NoSide => bits(yes) + bits(no + gap) + gaps.risk() * gap,
        };
        Some(price * self.weight + below + DOUBT * (tally[1] + 4.0 * tally[2] + tally[3]))
    }
}

/// The cost of the best tree over these weights, if any split could be had at a price of 1.
pub(super) fn huffman(weights: &mut [f64]) -> f64 {
    weights.sort_unstable_by(f64::total_cmp);
    // Merged weights rise, so they queue up in the part of the slice that has been used.
    let (mut next_leaf, mut next_merged, mut cost) = (0, 0, 0.0);
    for merged in 0..weights.len().saturating_sub(1) {
        let mut lightest = || {
            let is_leaf_lighter = next_leaf < weights.len()
                && (next_merged == merged || weights[next_leaf] <= weights[next_merged]);
            let next = if is_leaf_lighter { &mut next_leaf } else { &mut next_merged };
            *next += 1;
            weights[*next - 1]
        };
        weights[merged] = lightest() + lightest();
        cost += weights[merged];
    }
    cost
}
