//! How players answer a question in general, beside what was given for it.

use super::Share;

/// How many things' worth of agreement a question starts with, on each side.
const TRUST: f32 = 20.0;
/// The engine allows for this much disagreement already, as players' slips.
const USUAL: f32 = 0.05;

/// Sums over the first answer that was heard about each thing with a given cell. Only the first
/// counts, so that many games about one thing teach nothing about the others.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Habit {
    noes: Side,
    yeses: Side,
}

/// A least-squares slope of the gap between heard and given, against how far the cell is on this side.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
struct Side {
    gaps: f32,
    weights: f32,
}

impl Habit {
    pub(super) fn hear(&mut self, given: Share, heard: Share) {
        let gap = heard.value() - given.value();
        for (side, weight) in
            [(&mut self.noes, 1.0 - given.value()), (&mut self.yeses, given.value())]
        {
            side.gaps += weight * gap;
            side.weights += weight * weight;
        }
    }

    /// What to add to a cell that is a plain no, and to one that is a plain yes.
    pub fn shifts(self) -> [f32; 2] {
        [self.noes, self.yeses].map(|side| {
            let slope = side.gaps / (side.weights + TRUST);
            (slope - slope.clamp(-USUAL, USUAL)).clamp(-0.5, 0.5)
        })
    }
}
