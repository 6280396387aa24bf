//! How people answer: the chance of each answer, given a cell and the kind of player.
//!
//! The engine does not know who it is playing. It weighs a few kinds of player along with the
//! things, and the answers favour the kind that fits them.

use std::array::from_fn;
use std::sync::LazyLock;

use super::cells::Code;
use crate::knowledge::Answer;

pub(super) const KINDS: usize = 4;
/// The kind who has opinions of their own, and so is matched against the softened cells.
pub(super) const STRANGER: usize = KINDS - 1;

/// A number for each kind of player.
pub(super) type ByKind = [f32; KINDS];

struct Kind {
    /// How common it is taken to be, relative to the others.
    share: f32,
    /// The chance of a yes where the truth is no.
    false_yes: f32,
    /// The chance of a no where the truth is yes.
    false_no: f32,
    /// How often a middling cell gets the middling answer nearest to it, not a plain yes or no.
    nuance: f32,
}

/// Careful, careless, very careless, and the stranger. People deny a true thing two to three times
/// as often as they grant a false one; the other numbers were fitted as `docs/engine.md` describes.
const PLAYERS: [Kind; KINDS] = [
    Kind { share: 0.2, false_yes: 0.005, false_no: 0.005, nuance: 0.3 },
    Kind { share: 0.25, false_yes: 0.055, false_no: 0.055, nuance: 0.3 },
    Kind { share: 0.2, false_yes: 0.09, false_no: 0.135, nuance: 0.2 },
    Kind { share: 0.45, false_yes: 0.025, false_no: 0.0625, nuance: 0.0 },
];
/// How often anyone says "don't know", and how often "probably" or "probably not", whatever the cell.
const SHRUG: f32 = 0.06;
const HEDGE: f32 = 0.1;
/// How much of the time a stranger grades their answer, once they have been seen to.
const GRADED: f32 = 0.7;

pub(super) fn shares() -> ByKind {
    PLAYERS.map(|kind| kind.share)
}

/// What is expected of a cell: the chance of each answer, and last the bits of noise in it.
pub(super) type Forecast = [ByKind; 6];
pub(super) const NOISE: usize = 5;

/// The forecast for every code, by `Position::is_graded`.
pub(super) static FORECASTS: LazyLock<[[Forecast; 256]; 2]> = LazyLock::new(|| {
    [false, true].map(|is_graded| {
        from_fn(|code| {
            let mut chances = PLAYERS.map(|kind| kind.chances(Code(code as u8)));
            if is_graded && !Code(code as u8).is_estimate() {
                let graded = graded(Code(code as u8).chance());
                chances[STRANGER] =
                    from_fn(|at| GRADED * graded[at] + (1.0 - GRADED) * chances[STRANGER][at]);
            }
            from_fn(|answer| {
                chances
                    .map(|chances| chances.get(answer).copied().unwrap_or_else(|| entropy(chances)))
            })
        })
    })
});

/// The chance of each of `Answer::ALL` from someone who feels a cell's share roughly, and gives the
/// answer nearest to that feeling. This is an ordered logit.
fn graded(share: f32) -> [f32; 5] {
    const BLUR: f32 = 0.13;
    // Plain cells are felt as beyond doubt, so the scale runs a little past both ends.
    let felt = 0.5 + 1.3 * (share - 0.5);
    let above = |bound: f32| 1.0 / (1.0 + libm::expf((bound - felt) / BLUR));
    let bounds = [0.0, above(0.85), above(0.66), above(0.34), above(0.15), 1.0];
    from_fn(|answer| bounds[answer + 1] - bounds[answer])
}

/// For every code, the factor that one answer gives each kind of player.
pub(super) type Likelihood = [ByKind; 256];

/// The same chances, laid out for following one answer through many cells.
#[derive(Clone)]
pub(super) struct Likelihoods {
    pub everyone: Likelihood,
    /// These two share the kinds between them, and give the others a factor of 1.
    pub stranger: Likelihood,
    pub others: Likelihood,
}

impl Likelihoods {
    /// The same, for a question whose cells players' habits have shifted.
    pub fn shifted(&self, by: [f32; 2]) -> Self {
        let shift =
            |table: &Likelihood| from_fn(|code| table[usize::from(Code(code as u8).shifted(by).0)]);
        Self {
            everyone: shift(&self.everyone),
            stranger: shift(&self.stranger),
            others: shift(&self.others),
        }
    }
}

/// For every answer, by `Position::is_graded`.
pub(super) static LIKELIHOODS: LazyLock<[[Likelihoods; 5]; 2]> = LazyLock::new(|| {
    FORECASTS.each_ref().map(|forecasts| {
        from_fn(|answer| {
            let only = |counts: fn(usize) -> bool| {
                from_fn(|code| {
                    from_fn(|kind| if counts(kind) { forecasts[code][answer][kind] } else { 1.0 })
                })
            };
            Likelihoods {
                everyone: only(|_| true),
                stranger: only(|kind| kind == STRANGER),
                others: only(|kind| kind != STRANGER),
            }
        })
    })
});

impl Kind {
    /// The chance of each of `Answer::ALL`.
    fn chances(&self, cell: Code) -> [f32; 5] {
        let share = cell.chance();
        let yes = self.false_yes + (1.0 - self.false_yes - self.false_no) * share;
        let nearness = |level: f32| (1.0 - 4.0 * (share - level).abs()).max(0.0);
        // An estimate near a half says that the engine is unsure, not that people are.
        let nuance = if cell.is_estimate() { 0.0 } else { self.nuance };
        Answer::ALL.map(|answer| {
            let level = answer.share().unwrap_or(0.5);
            let (kept, flipped) = if level > 0.5 {
                (self.false_no, self.false_yes)
            } else {
                (self.false_yes, self.false_no)
            };
            let nuanced = if level == 0.5 {
                nearness(level)
            } else {
                (1.0 - kept) * nearness(level) + flipped * nearness(1.0 - level)
            };
            let (plain, habit) = match answer {
                Answer::Yes => (yes, 0.0),
                Answer::Probably => (0.0, HEDGE * (0.1 + 0.8 * yes)),
                Answer::Unknown => (0.0, SHRUG),
                Answer::ProbablyNot => (0.0, HEDGE * (0.9 - 0.8 * yes)),
                Answer::No => (1.0 - yes, 0.0),
            };
            habit + (1.0 - SHRUG - HEDGE) * (nuance * nuanced + (1.0 - nuance) * plain)
        })
    }
}

/// The bits in an outcome with these chances. `libm` gives the same bits on every platform.
pub(super) fn entropy(chances: impl IntoIterator<Item = f32>) -> f32 {
    chances
        .into_iter()
        .filter(|&chance| chance > 0.0)
        .map(|chance| -chance * libm::log2f(chance))
        .sum()
}
