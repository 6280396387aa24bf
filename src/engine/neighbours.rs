//! What the things most like a thing would answer.
//!
//! On a small table a thing is compared with every other. On a large one it is compared with
//! groups of them, which takes the same time at any size.

use multiversion::multiversion;

use super::cells::{Code, codes, transpose};
use super::select::keep_first;
use super::spread;
use crate::knowledge::{Evidence, Groups, Profile};

/// How many neighbours are heard. The nth nearest counts 1 / (n + 1).
const NEIGHBOURS: usize = 32;
/// What a neighbour's estimated cell counts beside a known one.
const HEARSAY: f32 = 0.2;
/// What the base rate counts, on the same scale; it decides only where neighbours know nothing.
const RATE_WEIGHT: f32 = 0.07;
/// A table of up to this many cells and things is small.
const SMALL_CELLS: usize = 1 << 18;
const SMALL_THINGS: usize = 4096;
/// A large table's groups are made from at most this many of its things, and of its cells.
const GROUPED_THINGS: usize = 2048;
const GROUPED_CELLS: usize = 1 << 21;
/// The code of a plain yes.
const YES: f32 = 240.0;

#[derive(Debug, PartialEq)]
pub(super) enum Neighbours {
    Things(Anchors),
    Groups(Groups),
}

/// The things that can serve as neighbours.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Anchors {
    things: Vec<usize>,
    rows: Vec<Vec<Code>>,
    /// The same cells, a question after another.
    columns: Vec<Code>,
}

impl Neighbours {
    /// From the things that have any evidence, and the base rate of each full question.
    pub fn fit(
        things: &[usize],
        rates: &[f32],
        has_gaps: bool,
        evidence: impl Fn(usize) -> Evidence + Sync + Send,
    ) -> Self {
        let cells = things.len().saturating_mul(rates.len());
        if cells > SMALL_CELLS || things.len() > SMALL_THINGS {
            let step = things.len().div_ceil(GROUPED_THINGS).max(cells.div_ceil(GROUPED_CELLS));
            let sample: Vec<_> =
                things.iter().step_by(step).map(|&thing| evidence(thing)).collect();
            let profiles: Vec<_> =
                sample.iter().map(|one| Profile::new(&one.shares, &one.weights)).collect();
            return Self::Groups(Groups::new(&profiles, rates, |at, sums, weights| {
                sums.iter_mut().zip(&sample[at].shares).for_each(|(sum, share)| *sum += share);
                weights
                    .iter_mut()
                    .zip(&sample[at].weights)
                    .for_each(|(sum, weight)| *sum += weight.min(1.0));
            }));
        }
        // The first round fills the anchors' gaps from base rates, and later ones from each other.
        let mut anchors = Anchors::default();
        for _ in 0..if has_gaps { 3 } else { 1 } {
            let rows = spread::map(things.len(), cells > spread::LARGE, |at| {
                let evidence = evidence(things[at]);
                codes(&evidence, &anchors.opinion(things[at], &evidence, rates))
            });
            anchors = Anchors {
                columns: transpose(&rows, rates.len(), rows.len()),
                things: things.to_vec(),
                rows,
            };
        }
        Self::Things(anchors)
    }

    /// The neighbours' chance of a yes, for each full question.
    pub fn opinion(&self, thing: usize, evidence: &Evidence, rates: &[f32]) -> Vec<f32> {
        match self {
            Self::Things(anchors) => anchors.opinion(thing, evidence, rates),
            Self::Groups(_) if evidence.weights.iter().all(|&weight| weight == 0.0) => {
                rates.to_vec()
            }
            Self::Groups(groups) => {
                blend(groups.around(&Profile::new(&evidence.shares, &evidence.weights)))
            }
        }
    }
}

#[multiversion(targets = "simd")]
fn blend(groups: [(&[f32], f32); 4]) -> Vec<f32> {
    let mut opinion = vec![0.0; groups[0].0.len()];
    for (shares, weight) in groups {
        opinion.iter_mut().zip(shares).for_each(|(sum, share)| *sum += weight * share);
    }
    opinion
}

impl Anchors {
    fn opinion(&self, thing: usize, evidence: &Evidence, rates: &[f32]) -> Vec<f32> {
        let mut sums: Vec<f32> = rates.iter().map(|rate| rate * RATE_WEIGHT * YES).collect();
        let mut totals = vec![RATE_WEIGHT; sums.len()];
        for (rank, anchor) in self.nearest(thing, evidence).into_iter().enumerate() {
            add_opinion(&mut sums, &mut totals, &self.rows[anchor], 1.0 / (rank as f32 + 2.0));
        }
        sums.iter().zip(totals).map(|(sum, total)| (sum / (YES * total)).min(1.0)).collect()
    }

    /// The anchors most like a thing on its known cells, nearest first.
    fn nearest(&self, thing: usize, evidence: &Evidence) -> Vec<usize> {
        let known =
            (0..evidence.weights.len()).filter(|&question| evidence.weights[question] > 0.0);
        let cells: Vec<_> =
            known.map(|question| (question, Code::known(evidence.shares[question]))).collect();
        if cells.is_empty() {
            return Vec::new();
        }
        let others = distances(self, &cells)
            .into_iter()
            .enumerate()
            .filter(|&(at, _)| self.things[at] != thing);
        // Among equals a golden-ratio stride decides, so that no part of the table is favoured.
        let mut ranked: Vec<_> = others
            .map(|(at, distance)| (distance, (at as u32).wrapping_mul(0x9e37_79b9), at))
            .collect();
        // In a small table, only the nearest third is near at all.
        let count = NEIGHBOURS.min(ranked.len().div_ceil(3));
        keep_first(&mut ranked, count, Ord::cmp);
        ranked.into_iter().map(|ranked| ranked.2).collect()
    }
}

/// The squared distance to each anchor.
#[multiversion(targets = "simd")]
fn distances(anchors: &Anchors, cells: &[(usize, Code)]) -> Vec<u32> {
    let count = anchors.things.len();
    let mut distances = vec![0u32; count];
    // Each term is below 256, so 256 of them fit the narrow sums, which vectorise twice as wide.
    for cells in cells.chunks(256) {
        let mut sums = vec![0u16; count];
        for &(question, Code(ours)) in cells {
            for (sum, theirs) in sums.iter_mut().zip(&anchors.columns[question * count..]) {
                let gap = u16::from(theirs.0.abs_diff(ours));
                *sum = sum.wrapping_add(gap.wrapping_mul(gap) >> 8);
            }
        }
        distances.iter_mut().zip(sums).for_each(|(distance, sum)| *distance += u32::from(sum));
    }
    distances
}

#[multiversion(targets = "simd")]
fn add_opinion(sums: &mut [f32], totals: &mut [f32], codes: &[Code], weight: f32) {
    for ((sum, total), code) in sums.iter_mut().zip(totals).zip(codes) {
        let weight = if code.is_estimate() { weight * HEARSAY } else { weight };
        *sum += weight * f32::from(code.0);
        *total += weight;
    }
}
