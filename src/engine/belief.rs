//! The probability of every thing, given the answers so far.
//!
//! How careful this player is, is weighed along with what they are thinking of: each thing is
//! scored for each of a few kinds of player, and the answers favour the kind that fits them.
//! Only plain arithmetic is used, in a fixed order, so every processor gets the same bits.

use multiversion::multiversion;

use super::cells::{BLOCK, Block};
use super::model::Model;
use super::position::Position;
use super::{spread, t};
use crate::knowledge::Answer;

/// How often a player's answer goes against a cell that is a plain yes or no.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Slips {
    /// The chance of a yes where the truth is no.
    pub false_yes: f32,
    /// The chance of a no where the truth is yes.
    pub false_no: f32,
}

const KINDS: usize = 3;

/// The kinds of player, and how common each is taken to be.
pub(super) fn players() -> [(Slips, f32); KINDS] {
    let a = t!("ASYM", 1.0);
    let s = |e: f32| Slips { false_yes: e, false_no: e * a };
    [
        (s(t!("E0", 0.005)), t!("W0", 0.3)),
        (s(t!("E1", 0.04)), t!("W1", 0.45)),
        (s(t!("E2", 0.11)), t!("W2", 0.25)),
    ]
}

/// Weights are rescaled after this many answers, and kept above the floor, so none underflows.
const ANSWERS_PER_RESCALE: usize = 6;
const FLOOR: f32 = 1e-18;
/// Things that are summed, or passed over, together.
const LANES: usize = 32;
/// A table of this many blocks is worth waking another core for.
const PARALLEL_BLOCKS: usize = 48;

impl Slips {
    /// The chance of a yes, where a faultless player's is `chance`.
    pub fn yes(self, chance: f32) -> f32 {
        self.false_yes + (1.0 - self.false_yes - self.false_no) * chance
    }

    /// The likelihood of an answer. "Probably" counts as part yes and part no.
    pub fn likelihood(self, answer: Answer, chance: f32) -> f32 {
        let yes = match answer {
            Answer::Yes => 1.0,
            Answer::Probably => t!("PROB", 0.8),
            Answer::Unknown => 0.5,
            Answer::ProbablyNot => 1.0 - t!("PROB", 0.8),
            Answer::No => 0.0,
        };
        yes * self.yes(chance) + (1.0 - yes) * (1.0 - self.yes(chance))
    }
}

/// One block's part of the belief.
struct Part {
    weights: Box<[f32; BLOCK]>,
    /// The sum of each run of `LANES` weights.
    sums: [f32; BLOCK / LANES],
    by_kind: [f32; KINDS],
    /// What turns the weights into probabilities; until all parts are in, its logarithm is kept.
    scale: f32,
    log_scale: f64,
}

pub(super) struct Belief {
    parts: Vec<Part>,
    /// This player's slips, as far as the answers show.
    pub slips: Slips,
}

impl Belief {
    pub fn new(model: &Model, position: &Position) -> Self {
        let answers: Vec<_> =
            position.answers.iter().copied().filter(|asked| asked.1 != Answer::Unknown).collect();
        let mut parts =
            spread::map(model.blocks.len(), model.blocks.len() >= PARALLEL_BLOCKS, |at| {
                let block = &model.blocks[at];
                let mut priors = [0.0; BLOCK];
                priors[..block.len()].copy_from_slice(&model.priors[at * BLOCK..][..block.len()]);
                position
                    .rejected
                    .iter()
                    .filter(|&thing| thing / BLOCK == at)
                    .for_each(|thing| priors[thing % BLOCK] = 0.0);
                weigh(block, &priors, &answers, &model.rates)
            });
        let highest = parts.iter().map(|part| part.log_scale).fold(f64::MIN, f64::max);
        let mut by_kind = [0.0; KINDS];
        for part in &mut parts {
            part.scale = libm::exp(part.log_scale - highest) as f32;
            by_kind
                .iter_mut()
                .zip(part.by_kind)
                .for_each(|(sum, weight)| *sum += weight * part.scale);
        }
        let total = by_kind.iter().sum::<f32>().max(f32::MIN_POSITIVE);
        parts.iter_mut().for_each(|part| part.scale /= total);
        let mean = |of: fn(Slips) -> f32| {
            players().iter().zip(by_kind).map(|(kind, weight)| of(kind.0) * weight / total).sum()
        };
        Self {
            parts,
            slips: Slips {
                false_yes: mean(|slips| slips.false_yes),
                false_no: mean(|slips| slips.false_no),
            },
        }
    }

    pub fn probability(&self, thing: usize) -> f32 {
        let part = &self.parts[thing / BLOCK];
        part.weights[thing % BLOCK] * part.scale
    }

    /// The `most` likeliest things with their probabilities, best first, and earlier among equals.
    pub fn leaders(&self, most: usize) -> Vec<(usize, f32)> {
        let mut leaders: Vec<(usize, f32)> = Vec::with_capacity(most + 1);
        let mut bar = 0.0;
        for (start, sum) in self.runs() {
            if sum <= bar {
                continue;
            }
            for thing in start..start + LANES {
                let probability = self.probability(thing);
                if probability > bar {
                    leaders.insert(
                        leaders.partition_point(|leader| leader.1 >= probability),
                        (thing, probability),
                    );
                    leaders.truncate(most);
                    bar = leaders.get(most - 1).map_or(0.0, |last| last.1);
                }
            }
        }
        leaders
    }

    /// At most about `size` things that stand for the whole belief, with weights that total 1.
    /// Things likelier than 1 in `size` are there as they are; the rest are drawn at even steps
    /// through their probability.
    pub fn sample(&self, size: usize) -> Vec<(usize, f32)> {
        let step = 1.0 / size as f32;
        let mut sample = Vec::with_capacity(size + 1);
        let mut owed = step / 2.0;
        for (start, sum) in self.runs() {
            if owed + sum < step {
                owed += sum;
                continue;
            }
            for thing in start..start + LANES {
                let probability = self.probability(thing);
                if probability >= step {
                    sample.push((thing, probability));
                } else if owed + probability >= step {
                    sample.push((thing, step));
                    owed += probability - step;
                } else {
                    owed += probability;
                }
            }
        }
        let total: f32 = sample.iter().map(|drawn| drawn.1).sum();
        sample.iter_mut().for_each(|drawn| drawn.1 /= total);
        sample
    }

    /// The first thing and the probability of each run of `LANES` things.
    fn runs(&self) -> impl Iterator<Item = (usize, f32)> + '_ {
        let sums = self.parts.iter().flat_map(|part| part.sums.iter().map(|sum| sum * part.scale));
        sums.enumerate().map(|(run, sum)| (run * LANES, sum))
    }
}

#[multiversion(targets = "simd")]
fn weigh(block: &Block, priors: &[f32; BLOCK], answers: &[(usize, Answer)], rates: &[u8]) -> Part {
    let used = block.len().next_multiple_of(LANES);
    let mut weights = [[0.0f32; BLOCK]; KINDS];
    for (weights, (_, share)) in weights.iter_mut().zip(players()) {
        weights.iter_mut().zip(&priors[..used]).for_each(|(weight, prior)| *weight = prior * share);
    }
    let (mut scratch, mut log_scale) = ([0; BLOCK], 0.0);
    for answers in answers.chunks(ANSWERS_PER_RESCALE) {
        for &(question, answer) in answers {
            let column = block.column(question, rates[question], &mut scratch);
            for (weights, (slips, _)) in weights.iter_mut().zip(players()) {
                let base = slips.likelihood(answer, 0.0);
                let slope = (slips.likelihood(answer, 1.0) - base) / 255.0;
                weights
                    .iter_mut()
                    .zip(column)
                    .for_each(|(weight, &code)| *weight *= base + slope * f32::from(code));
            }
        }
        // The bits of positive numbers sort as the numbers do, and a maximum of integers vectorises.
        let top = weights
            .iter()
            .map(|weights| weights[..used].iter().map(|weight| weight.to_bits()).fold(0, u32::max));
        let top = f32::from_bits(top.fold(0, u32::max)).max(f32::MIN_POSITIVE);
        let factor = 1.0 / top;
        for weight in weights.iter_mut().map(|weights| &mut weights[..used]) {
            weight.iter_mut().for_each(|weight| {
                *weight = if *weight > 0.0 { (*weight * factor).max(FLOOR) } else { 0.0 }
            });
        }
        log_scale += libm::log(f64::from(top));
    }
    let mut part = Part {
        weights: Box::new([0.0; BLOCK]),
        sums: [0.0; BLOCK / LANES],
        by_kind: [0.0; KINDS],
        scale: 0.0,
        log_scale,
    };
    for (weights, by_kind) in weights.iter().zip(&mut part.by_kind) {
        let mut lanes = [0.0; LANES];
        for (run, totals) in weights[..used]
            .as_chunks::<LANES>()
            .0
            .iter()
            .zip(part.weights.as_chunks_mut::<LANES>().0)
        {
            for lane in 0..LANES {
                lanes[lane] += run[lane];
                totals[lane] += run[lane];
            }
        }
        *by_kind = sum(lanes);
    }
    part.sums
        .iter_mut()
        .zip(part.weights[..used].as_chunks().0)
        .for_each(|(total, &run)| *total = sum(run));
    if part.by_kind == [0.0; KINDS] {
        part.log_scale = f64::MIN;
    }
    part
}

/// Sums by halves, an order that vector instructions of any width can follow.
#[inline(always)]
fn sum(mut lanes: [f32; LANES]) -> f32 {
    for half in [16, 8, 4, 2, 1] {
        for lane in 0..half {
            lanes[lane] += lanes[lane + half];
        }
    }
    lanes[0]
}
