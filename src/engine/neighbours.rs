//! What the things most like a thing would answer.

use multiversion::multiversion;

use super::cells::{Code, transpose};
use super::select::keep_first;
use crate::knowledge::Evidence;

/// How many neighbours are heard. The nth nearest counts 1 / (n + 1).
const NEIGHBOURS: usize = 32;
/// What a neighbour's estimated cell counts beside a known one.
const HEARSAY: f32 = 0.2;
/// What the base rate counts, on the same scale; it decides only where neighbours know nothing.
const RATE_WEIGHT: f32 = 0.07;
/// About how many cells are compared to find one thing's neighbours.
const COMPARISONS: usize = 1 << 18;
/// The code of a plain yes.
const YES: f32 = 240.0;

/// The things that can serve as neighbours: a fair sample, ordered so that any start of it is fair too.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Anchors {
    things: Vec<usize>,
    rows: Vec<Vec<Code>>,
    /// The same cells, a question after another.
    columns: Vec<Code>,
}

impl Anchors {
    /// Which of the things are to be anchors of a table this wide: each a golden-ratio stride on from the last.
    pub fn choose(things: &[usize], width: usize) -> Vec<usize> {
        const MOST: usize = 4096;
        const MOST_CELLS: usize = 1 << 22;
        let mut keyed: Vec<_> = things
            .iter()
            .zip(0u32..)
            .map(|(&thing, n)| (n.wrapping_mul(0x9e37_79b9), thing))
            .collect();
        keyed.sort_unstable();
        keyed
            .into_iter()
            .take((MOST_CELLS / width.max(1)).clamp(1, MOST))
            .map(|keyed| keyed.1)
            .collect()
    }

    pub fn new(things: Vec<usize>, rows: Vec<Vec<Code>>) -> Self {
        Self {
            columns: transpose(&rows, rows.first().map_or(0, Vec::len), rows.len()),
            things,
            rows,
        }
    }

    /// The neighbours' chance of a yes, for each question that has a base rate.
    pub fn opinion(&self, thing: usize, cells: &[Evidence], rates: &[f32]) -> Vec<f32> {
        let mut sums: Vec<f32> = rates.iter().map(|rate| rate * RATE_WEIGHT * YES).collect();
        let mut totals = vec![RATE_WEIGHT; sums.len()];
        for (rank, anchor) in self.nearest(thing, cells).into_iter().enumerate() {
            add_opinion(&mut sums, &mut totals, &self.rows[anchor], 1.0 / (rank as f32 + 2.0));
        }
        sums.iter().zip(totals).map(|(sum, total)| (sum / (YES * total)).min(1.0)).collect()
    }

    /// The anchors most like a thing on its known cells, nearest first. A thing with many known
    /// cells is compared with fewer anchors, so that each takes about the same time.
    fn nearest(&self, thing: usize, cells: &[Evidence]) -> Vec<usize> {
        let width = self.rows.first().map_or(0, Vec::len);
        let cells = &cells[..cells.partition_point(|cell| cell.question < width)];
        let Some(affordable) = COMPARISONS.checked_div(cells.len()) else { return Vec::new() };
        let distances =
            distances(self, cells, self.things.len().min(affordable.max(2 * NEIGHBOURS)));
        let others = distances.into_iter().enumerate().filter(|&(at, _)| self.things[at] != thing);
        let mut ranked: Vec<u64> =
            others.map(|(at, distance)| u64::from(distance) << 32 | at as u64).collect();
        // In a small table, only the nearest third is near at all.
        let count = NEIGHBOURS.min(ranked.len().div_ceil(3));
        keep_first(&mut ranked, count, u64::cmp);
        ranked.into_iter().map(|key| key as u32 as usize).collect()
    }
}

/// The squared distance to each of the first `count` anchors.
#[multiversion(targets = "simd")]
fn distances(anchors: &Anchors, cells: &[Evidence], count: usize) -> Vec<u32> {
    let mut distances = vec![0u32; count];
    // Each term is below 256, so 256 of them fit the narrow sums, which vectorise twice as wide.
    for cells in cells.chunks(256) {
        let mut sums = vec![0u16; count];
        for cell in cells {
            let ours = Code::known(cell.share()).0;
            for (sum, theirs) in
                sums.iter_mut().zip(&anchors.columns[cell.question * anchors.things.len()..])
            {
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
