//! How people answer: the chance of each answer, given a cell and the kind of player.
//!
//! The engine does not know who it is playing. It weighs a few kinds of player along with the
//! things, and the answers favour the kind that fits them.

use std::array::from_fn;
use std::sync::LazyLock;

use super::cells::Code;
use super::t;
use crate::knowledge::Answer;

pub(super) const KINDS: usize = 4;
/// The kind who has opinions of their own, and so is matched against the softened cells.
pub(super) const STRANGER: usize = KINDS - 1;

/// A number for each kind of player.
pub(super) type ByKind = [f32; KINDS];

struct Kind {
    /// How common it is taken to be.
    share: f32,
    /// The chance of a yes where the truth is no.
    false_yes: f32,
    /// The chance of a no where the truth is yes.
    false_no: f32,
    /// How often a middling cell gets the middling answer nearest to it, not a plain yes or no.
    nuance: f32,
}

fn kinds() -> [Kind; KINDS] {
    let k = |share, e: f32, a: f32, nuance| Kind { share, false_yes: e, false_no: e * a, nuance };
    [
        k(t!("W0", 0.25), t!("E0", 0.005), 1.0, t!("N0", 0.85)),
        k(t!("W1", 0.3), t!("E1", 0.05), 1.0, t!("N1", 0.85)),
        k(t!("W2", 0.2), t!("E2", 0.09), t!("A2", 1.0), t!("N2", 0.3)),
        k(t!("W3", 0.25), t!("E3", 0.03), t!("A3", 2.0), t!("N3", 0.0)),
    ]
}

pub(super) fn shares() -> ByKind {
    kinds().map(|kind| kind.share)
}

/// What is expected of a cell: the chance of each answer, and last the bits of noise in it.
pub(super) type Forecast = [ByKind; 6];
pub(super) const NOISE: usize = 5;

/// The forecast for every code.
pub(super) static FORECASTS: LazyLock<[Forecast; 256]> = LazyLock::new(|| {
    from_fn(|code| {
        let chances = kinds().map(|kind| kind.chances(Code(code as u8)));
        from_fn(|answer| {
            chances.map(|chances| chances.get(answer).copied().unwrap_or_else(|| entropy(chances)))
        })
    })
});

/// The same chances, laid out for following one answer through many cells.
pub(super) static LIKELIHOODS: LazyLock<[[ByKind; 256]; 5]> =
    LazyLock::new(|| from_fn(|answer| from_fn(|code| FORECASTS[code][answer])));

impl Kind {
    /// The chance of each of `Answer::ALL`.
    fn chances(&self, cell: Code) -> [f32; 5] {
        let (shrug, hedge) = (t!("SHRUG", 0.06), t!("HEDGE", 0.04));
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
            let h = t!("HP", 0.1);
            let (plain, habit) = match answer {
                Answer::Yes => (yes, 0.0),
                Answer::Probably => (0.0, hedge * (h + (1.0 - 2.0 * h) * yes)),
                Answer::Unknown => (0.0, shrug),
                Answer::ProbablyNot => (0.0, hedge * (1.0 - h - (1.0 - 2.0 * h) * yes)),
                Answer::No => (1.0 - yes, 0.0),
            };
            habit + (1.0 - shrug - hedge) * (nuance * nuanced + (1.0 - nuance) * plain)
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
