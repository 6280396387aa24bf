//! From evidence to the chance of a yes: filling unknown cells, and softening disputed ones.
//!
//! A cell's estimate is its own evidence together with a little borrowed from the thing's nearest
//! neighbours. An unknown cell has only what it borrows.

use multiversion::multiversion;

use super::cells::{Code, Estimates};
use super::{spread, t};
use crate::knowledge::{Evidence, Knowledge};

/// The most things that can serve as neighbours, and the most cells that they may take up.
const ANCHORS: usize = 4096;
const ANCHOR_CELLS: usize = 1 << 22;
/// A table is estimated cell by cell if it is this small, or has this few cells for each known one.
const DENSE_CELLS: usize = 1 << 23;
const DENSE_RATIO: usize = 24;

/// What is known of the table as a whole, as it stood after some number of lessons.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Basis {
    pub lessons: u32,
    /// Whether memory allows an estimate for every cell. If not, unknown cells take the base rate.
    pub is_dense: bool,
    /// The mean popularity of the things that have answers.
    pub popularity: f32,
    /// For each question, the share of things that it is true of.
    rates: Vec<f32>,
    /// For each question, how many answers the neighbours' opinion is worth beside a known cell.
    disputes: Vec<f32>,
    /// Whether a softened copy of the cells is kept: if any are disputed, and the table is small.
    pub softens: bool,
    anchors: Anchors,
}

/// A fair sample of the things, in a scattered order so that any start of it is fair too.
#[derive(Debug, Default, PartialEq)]
struct Anchors {
    things: Vec<usize>,
    rows: Vec<Vec<Code>>,
    columns: Vec<Vec<Code>>,
}

#[derive(Default, Clone, Copy)]
struct Tally {
    cells: f64,
    shares: f64,
    squares: f64,
}

impl Basis {
    /// Things and questions that had no evidence after `lessons` lessons leave no trace here,
    /// so the basis is the same whenever it is fitted.
    pub fn fit(knowledge: &Knowledge, lessons: u32) -> Self {
        let mut tallies = vec![Tally::default(); knowledge.questions().len()];
        let mut known = Vec::new();
        for thing in 0..knowledge.things().len() {
            let cells = knowledge.evidence(thing, lessons);
            for cell in &cells {
                let (tally, share) = (&mut tallies[cell.question], f64::from(cell.share()));
                *tally = Tally {
                    cells: tally.cells + 1.0,
                    shares: tally.shares + share,
                    squares: tally.squares + share * share,
                };
            }
            known.extend((!cells.is_empty()).then_some(thing));
        }
        let width = tallies.iter().rposition(|tally| tally.cells > 0.0).map_or(0, |last| last + 1);
        tallies.truncate(width);
        let cells = tallies.iter().map(|tally| tally.cells as usize).sum::<usize>();
        let area = known.len().max(super::cells::BLOCK) * width;
        let is_dense = area <= DENSE_CELLS.max(DENSE_RATIO * cells);
        let overall = if is_dense {
            (tallies.iter().map(|tally| tally.shares).sum::<f64>() + 1.0) / (cells as f64 + 2.0)
        } else {
            0.5
        };
        let popularity: f64 =
            known.iter().map(|&thing| f64::from(knowledge.things()[thing].popularity)).sum();
        let w = f64::from(t!("RATEW", 2.0));
        let mut basis = Self {
            lessons,
            is_dense,
            popularity: if known.is_empty() {
                1.0
            } else {
                (popularity / known.len() as f64) as f32
            },
            rates: tallies
                .iter()
                .map(|tally| ((tally.shares + w * overall) / (tally.cells + w)) as f32)
                .collect(),
            disputes: tallies.iter().map(|tally| tally.dispute()).collect(),
            softens: area <= DENSE_CELLS && tallies.iter().any(|tally| tally.dispute() > 0.0),
            anchors: Anchors::default(),
        };
        if is_dense && !known.is_empty() {
            let things = scatter(&known, ANCHORS.min(ANCHOR_CELLS / width).max(1));
            // The first round fills the anchors' gaps from base rates, and later ones from each other.
            let rounds =
                if cells * 10 < known.len() * width * 9 { t!("ROUNDS", 2.0) as usize } else { 1 };
            for _ in 0..rounds {
                let estimate = |at: usize| {
                    basis.rows(things[at], &knowledge.evidence(things[at], lessons), width, false).0
                };
                basis.anchors = Anchors::new(
                    things.clone(),
                    spread::map(things.len(), cells > 1 << 16, estimate),
                );
            }
        }
        basis
    }

    /// The chance of a yes from a thing of which nothing is known.
    pub fn rate(&self, question: usize) -> f32 {
        self.rates.get(question).copied().unwrap_or(0.5)
    }

    /// A thing's cells by all the evidence there is now: as they stand, and softened if they are to be.
    pub fn estimate(&self, knowledge: &Knowledge, thing: usize) -> (Estimates, Option<Estimates>) {
        let cells = knowledge.evidence(thing, knowledge.lessons());
        if !self.is_dense {
            let known = cells.iter().map(|cell| (cell.question as u32, Code::known(cell.share())));
            return (Estimates::Known(known.collect()), None);
        }
        let (plain, soft) = self.rows(thing, &cells, knowledge.questions().len(), self.softens);
        (Estimates::All(plain), soft.map(Estimates::All))
    }

    fn rows(
        &self,
        thing: usize,
        cells: &[Evidence],
        width: usize,
        softens: bool,
    ) -> (Vec<Code>, Option<Vec<Code>>) {
        if cells.len() == width && !softens {
            return (cells.iter().map(|cell| Code::known(cell.share())).collect(), None);
        }
        let mut borrowed = self.borrow(thing, cells);
        borrowed.resize(width, 0.5);
        let mut plain: Vec<Code> = borrowed.iter().map(|&chance| Code::estimate(chance)).collect();
        let soft = softens.then(|| {
            let mut soft = plain.clone();
            for cell in cells {
                let weight =
                    self.disputes.get(cell.question).copied().unwrap_or(0.0) + t!("K0", 0.0) + t!("KI", 0.0) * (1.0 - cells.len() as f32 / width as f32);
                soft[cell.question] = Code::known(
                    (cell.yes + weight * borrowed[cell.question]) / (cell.total + weight),
                );
            }
            soft
        });
        cells.iter().for_each(|cell| { let k = if cell.total < 3.0 { t!("K1", 0.0) } else { 0.0 }; plain[cell.question] = Code::known((cell.yes + k * borrowed[cell.question]) / (cell.total + k)) });
        (plain, soft)
    }

    /// The neighbours' opinion on each question, nearer ones counting more, with a dash of base rate.
    fn borrow(&self, thing: usize, cells: &[Evidence]) -> Vec<f32> {
        let rate_weight = t!("RATEMIX", 0.2);
        let mut sums: Vec<f32> = self.rates.iter().map(|rate| rate * rate_weight * 240.0).collect();
        let mut total = rate_weight;
        for (rank, anchor) in self.anchors.nearest(thing, cells).into_iter().enumerate() {
            let weight = 1.0 / (rank as f32 + t!("RANK", 2.0));
            add_scaled(&mut sums, &self.anchors.rows[anchor], weight);
            total += weight;
        }
        sums.iter().map(|sum| sum / (240.0 * total)).collect()
    }
}

impl Tally {
    /// Grows with the part of a question's variance that is people disagreeing about one thing
    /// rather than things differing. It is zero where every cell is a plain yes or no.
    fn dispute(self) -> f32 {
        let within = self.shares - self.squares;
        let all = self.shares - self.shares * self.shares / self.cells.max(1.0);
        if within <= 0.0 { 0.0 } else { t!("DISP", 5.0) * (within / (all + 1.0)) as f32 }
    }
}

impl Anchors {
    fn new(things: Vec<usize>, rows: Vec<Vec<Code>>) -> Self {
        let columns = (0..rows[0].len())
            .map(|question| rows.iter().map(|row| row[question]).collect())
            .collect();
        Self { things, rows, columns }
    }

    /// The anchors most like a thing on its known cells, nearest first. A thing with many known
    /// cells is compared with fewer anchors, so that each takes about the same time.
    fn nearest(&self, thing: usize, cells: &[Evidence]) -> Vec<usize> {
        let cells = &cells[..cells.partition_point(|cell| cell.question < self.columns.len())];
        if cells.is_empty() {
            return Vec::new();
        }
        let count =
            self.things.len().min(((1usize << t!("COMP", 18.0) as u32) / cells.len()).max(64));
        let distances = distances(&self.columns, cells, count);
        let others = distances.into_iter().enumerate().filter(|&(at, _)| self.things[at] != thing);
        let mut ranked: Vec<u64> =
            others.map(|(at, distance)| u64::from(distance) << 32 | at as u64).collect();
        let k = (t!("NB", 32.0) as usize).min(ranked.len().div_ceil(3));
        if ranked.len() > k {
            ranked.select_nth_unstable(k);
            ranked.truncate(k);
        }
        ranked.sort_unstable();
        ranked.into_iter().map(|key| key as u32 as usize).collect()
    }
}

/// Up to `most` of the items, each a golden-ratio stride on from the last.
fn scatter(items: &[usize], most: usize) -> Vec<usize> {
    let mut keyed: Vec<_> =
        items.iter().zip(0u32..).map(|(&item, n)| (n.wrapping_mul(0x9e37_79b9), item)).collect();
    keyed.sort_unstable();
    keyed.into_iter().take(most).map(|keyed| keyed.1).collect()
}

#[multiversion(targets = "simd")]
fn distances(columns: &[Vec<Code>], cells: &[Evidence], count: usize) -> Vec<u32> {
    let mut distances = vec![0u32; count];
    let l2 = t!("L2", 1.0) > 0.5;
    // Each term is below 256, so 256 of them fit the narrow sums, which vectorise twice as wide.
    for cells in cells.chunks(256) {
        let mut sums = vec![0u16; count];
        for cell in cells {
            let ours = Code::known(cell.share()).0;
            for (sum, theirs) in sums.iter_mut().zip(&columns[cell.question]) {
                let gap = u16::from(theirs.0.abs_diff(ours));
                *sum = sum.wrapping_add(if l2 { gap.wrapping_mul(gap) >> 8 } else { gap });
            }
        }
        distances.iter_mut().zip(sums).for_each(|(distance, sum)| *distance += u32::from(sum));
    }
    distances
}

#[multiversion(targets = "simd")]
fn add_scaled(sums: &mut [f32], codes: &[Code], weight: f32) {
    sums.iter_mut().zip(codes).for_each(|(sum, &code)| *sum += weight * f32::from(code.0));
}
