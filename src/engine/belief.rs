//! The probability of every thing, and of every kind of player, given the answers so far.
//!
//! Only plain arithmetic is used, in a fixed order, so every processor gets the same bits.

use std::array::from_fn;
use std::borrow::Cow;

use multiversion::multiversion;

use super::cells::{BLOCK, Code};
use super::model::View;
use super::players::{self, ByKind, KINDS, LIKELIHOODS, Likelihood, Likelihoods};
use super::position::Position;
use super::spread;

/// How many columns are multiplied in at one pass over the weights.
const PASS: usize = 4;
/// Weights are rescaled after this many columns, and kept above the floor, so none underflows.
const COLUMNS_PER_RESCALE: usize = 2 * PASS;
const FLOOR: f32 = 1e-16;
/// Things that are summed, or passed over, together.
const LANES: usize = 32;
/// A table of this many blocks is worth waking another core for.
const PARALLEL_BLOCKS: usize = 48;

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
    /// The probability of each kind of player.
    pub kinds: ByKind,
}

impl Belief {
    pub fn new(view: View, position: &Position) -> Self {
        let blocks = view.model.blocks.len();
        let heard = position.answers.iter().map(|&(question, answer)| {
            let usual = &LIKELIHOODS[usize::from(position.is_graded())][answer as usize];
            view.model.shifts[question]
                .map_or(Cow::Borrowed(usual), |by| Cow::Owned(usual.shifted(by)))
        });
        let heard: Vec<_> = heard.collect();
        let mut parts = spread::map(blocks, blocks >= PARALLEL_BLOCKS, |block| {
            weigh(view, block, position, &heard)
        });
        let highest = parts.iter().map(|part| part.log_scale).fold(f64::MIN, f64::max);
        let mut kinds = [0.0; KINDS];
        for part in &mut parts {
            part.scale = libm::exp(part.log_scale - highest) as f32;
            kinds = from_fn(|kind| kinds[kind] + part.by_kind[kind] * part.scale);
        }
        let total = kinds.iter().sum::<f32>().max(f32::MIN_POSITIVE);
        parts.iter_mut().for_each(|part| part.scale /= total);
        Self { parts, kinds: kinds.map(|weight| weight / total) }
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

/// Each thing's four weights, one for each kind of player, are multiplied as one vector.
#[multiversion(targets = "simd")]
fn weigh(view: View, at: usize, position: &Position, heard: &[Cow<Likelihoods>]) -> Part {
    let model = view.model;
    let (block, shares) = (&model.blocks[at], players::shares());
    let priors = &view.priors()[at * BLOCK..][..block.len()];
    let mut weights: Vec<ByKind> =
        priors.iter().map(|prior| shares.map(|share| prior * share)).collect();
    let rejected =
        || position.rejected.iter().filter(|&thing| thing / BLOCK == at).map(|thing| thing % BLOCK);
    rejected().for_each(|thing| weights[thing] = [0.0; KINDS]);

    let mut columns: Vec<(Cow<[Code]>, &Likelihood)> =
        Vec::with_capacity(2 * position.answers.len());
    for (&(question, _), likelihoods) in position.answers.iter().zip(heard) {
        let plain = block.column(question, model.rates[question]);
        match block.soft_column(question) {
            None => columns.push((plain, &likelihoods.everyone)),
            Some(soft) => {
                columns.extend([(plain, &likelihoods.others), (soft.into(), &likelihoods.stranger)])
            }
        }
    }
    let mut log_scale = 0.0;
    for (round, columns) in columns.chunks(COLUMNS_PER_RESCALE).enumerate() {
        if round > 0 {
            log_scale += libm::log(f64::from(rescale(weights.as_flattened_mut())));
        }
        let (passes, rest) = columns.as_chunks::<PASS>();
        passes.iter().for_each(|columns| multiply(&mut weights, columns));
        rest.iter().for_each(|column| multiply(&mut weights, std::array::from_ref(column)));
    }

    weights.resize(block.len().next_multiple_of(LANES), [0.0; KINDS]);
    let mut totals = Box::new([0.0; BLOCK]);
    totals.iter_mut().zip(&weights).for_each(|(total, [a, b, c, d])| *total = (a + b) + (c + d));
    let mut sums = [0.0; BLOCK / LANES];
    sums.iter_mut()
        .zip(totals[..weights.len()].as_chunks().0)
        .for_each(|(total, &run)| *total = sum(run));
    let mut lanes = [0.0; LANES];
    for run in weights.as_flattened().as_chunks::<LANES>().0 {
        lanes.iter_mut().zip(run).for_each(|(lane, weight)| *lane += weight);
    }
    let by_kind: ByKind = from_fn(|kind| lanes[kind..].iter().step_by(KINDS).sum());
    let log_scale = if by_kind == [0.0; KINDS] { f64::MIN } else { log_scale };
    Part { weights: totals, sums, by_kind, scale: 0.0, log_scale }
}

#[inline(always)]
fn multiply<const N: usize>(weights: &mut [ByKind], columns: &[(Cow<[Code]>, &Likelihood); N]) {
    let columns: [(&[Code], &Likelihood); N] =
        from_fn(|n| (&columns[n].0[..weights.len()], columns[n].1));
    for (thing, weight) in weights.iter_mut().enumerate() {
        *weight = columns.iter().fold(*weight, |weight, (codes, likelihood)| {
            let factors = likelihood[usize::from(codes[thing].0)];
            from_fn(|kind| weight[kind] * factors[kind])
        });
    }
}

/// Divides the weights by the greatest, and gives that.
#[inline(always)]
fn rescale(weights: &mut [f32]) -> f32 {
    // The bits of positive numbers sort as the numbers do, and a maximum of integers vectorises.
    let top = f32::from_bits(
        weights.iter().map(|weight| weight.to_bits()).fold(f32::MIN_POSITIVE.to_bits(), u32::max),
    );
    let factor = 1.0 / top;
    // A weight of nothing is a thing that was rejected or is outside the theme, and stays so.
    weights.iter_mut().for_each(|weight| {
        *weight = if *weight > 0.0 { (*weight * factor).max(FLOOR) } else { 0.0 }
    });
    top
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
