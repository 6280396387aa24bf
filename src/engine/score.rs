//! How much each question would tell.

use std::sync::LazyLock;

use super::belief::Slips;
use super::cells::chance;
use super::model::Model;
use super::position::Position;
use super::t;
use crate::knowledge::Knowledge;

/// A question that has been scored in full.
#[derive(Debug)]
pub(super) struct Scored {
    pub question: usize,
    /// The bits that its answer is expected to give.
    pub gain: f32,
    /// The chance of a yes from this player, for each thing of the sample.
    pub yes: Vec<f32>,
}

/// The most telling questions not yet asked, over a sample of things whose weights total 1.
///
/// Every question is ranked by the share of its answer's variance that the thing explains, which
/// needs no logarithm and follows the gain closely. The best are then scored by gain itself.
pub(super) fn shortlist(
    knowledge: &Knowledge,
    model: &Model,
    position: &Position,
    sample: &[(usize, f32)],
    slips: Slips,
) -> Vec<Scored> {
    let moments = model.moments(sample);
    let mut ranked: Vec<(f32, usize)> =
        (knowledge.questions().iter().zip(moments.first).zip(moments.second))
            .map(|((question, mean), square)| {
                let yes = slips.yes(mean).clamp(0.0, 1.0);
                let spread = yes * (1.0 - yes);
                question.ease * (square - mean * mean).max(0.0) / (spread + t!("CHI", 0.25))
            })
            .zip(0..)
            .collect();
    position.answers.iter().for_each(|asked| ranked[asked.0].0 = -1.0);
    ranked.retain(|ranked| ranked.0 >= 0.0);
    let best_first = |a: &(f32, usize), b: &(f32, usize)| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1));
    let n = t!("SHORT", 16.0) as usize;
    if ranked.len() > n {
        ranked.select_nth_unstable_by(n, best_first);
        ranked.truncate(n);
    }
    ranked.sort_unstable_by(best_first);
    ranked.into_iter().map(|(_, question)| score(model, question, sample, slips)).collect()
}

fn score(model: &Model, question: usize, sample: &[(usize, f32)], slips: Slips) -> Scored {
    let yes: Vec<f32> =
        sample.iter().map(|drawn| slips.yes(chance(model.cell(drawn.0, question)))).collect();
    let (mut mean, mut noise) = (0.0, 0.0);
    for (drawn, &yes) in sample.iter().zip(&yes) {
        mean += drawn.1 * yes;
        noise += drawn.1 * entropy(yes);
    }
    Scored { question, gain: (entropy(mean) - noise).max(0.0), yes }
}

/// The bits in an answer that is yes with this chance, read from a table.
pub(super) fn entropy(chance: f32) -> f32 {
    const STEPS: usize = 1024;
    static TABLE: LazyLock<Vec<f32>> = LazyLock::new(|| {
        let bits = |p: f32| if p > 0.0 { -p * libm::log2f(p) } else { 0.0 };
        (0..STEPS + 2).map(|at| at as f32 / STEPS as f32).map(|p| bits(p) + bits(1.0 - p)).collect()
    });
    let at = chance.clamp(0.0, 1.0) * STEPS as f32;
    let (below, past) = (at as usize, at - (at as usize) as f32);
    TABLE[below] + (TABLE[below + 1] - TABLE[below]) * past
}
