//! Groups of things that answer alike, for what "things like it" would say on a large table.
//!
//! This is k-means, started from an even spread of the things. A table's cells are mostly noes, so
//! only a thing's other cells cost any work. The arithmetic runs in a fixed order.

use multiversion::multiversion;

/// How many groups there are at the most, and how many things at the least for each.
const GROUPS: usize = 192;
const SMALLEST: usize = 8;
/// A share below this counts as a no when things are compared.
const FAINT: f32 = 0.2;
/// What the nearest groups count for, the nearest first.
const HEARD: [f32; 4] = [0.4, 0.27, 0.19, 0.14];

/// Distances are summed for this many groups at a time, which the processor's registers hold.
const BATCH: usize = 48;

/// A thing's cells, as they are compared.
#[derive(Debug, Default)]
pub(crate) struct Profile {
    /// The questions with some share of yes.
    yeses: Vec<(u32, f32)>,
    /// The unknown questions, or the known ones if they are fewer.
    listed: Vec<u32>,
    are_listed_known: bool,
}

impl Profile {
    /// From a share for every question, and a weight that is zero where the cell is unknown.
    pub fn new(shares: &[f32], weights: &[f32]) -> Self {
        let unknown = weights.iter().filter(|&&weight| weight == 0.0).count();
        let are_listed_known = 2 * unknown > weights.len();
        let listed = (0..).zip(weights).filter(|cell| (*cell.1 != 0.0) == are_listed_known);
        Self {
            yeses: pick(shares.iter().copied(), |share| share >= FAINT),
            listed: if unknown == 0 { Vec::new() } else { listed.map(|cell| cell.0).collect() },
            are_listed_known,
        }
    }

    /// From the shares of yes of a thing whose other cells are all noes.
    pub fn of_yeses(yeses: Vec<(u32, f32)>) -> Self {
        Self { yeses, ..Self::default() }
    }
}

/// The values that are wanted, with their positions. Few are, and no processor could foresee
/// which, so each is written down and only the count depends on it.
pub(super) fn pick<T: Copy + Default>(
    values: impl ExactSizeIterator<Item = T>,
    is_wanted: impl Fn(T) -> bool,
) -> Vec<(u32, T)> {
    let (mut picked, mut count) = (vec![(0, T::default()); values.len()], 0);
    for (at, value) in (0..).zip(values) {
        picked[count] = (at, value);
        count += usize::from(is_wanted(value));
    }
    picked[..count].to_vec()
}

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Groups {
    /// Each group's mean share for every question.
    rows: Vec<Vec<f32>>,
    /// The same for each batch of groups, a question after another.
    columns: Vec<Vec<[f32; BATCH]>>,
    /// Each row's sum of squares.
    squares: Vec<f32>,
}

impl Groups {
    /// Groups some things. `add` adds one's shares to a row of sums, and its weights to another.
    /// Where a group knows nothing, it takes the question's rate.
    pub fn new(
        things: &[Profile],
        rates: &[f32],
        add: impl Fn(usize, &mut [f32], &mut [f32]),
    ) -> Self {
        let count = GROUPS.min(things.len().div_ceil(SMALLEST));
        let starts: Vec<_> =
            (0..count).map(|group| vec![(2 * group + 1) * things.len() / (2 * count)]).collect();
        let mut groups = Self::of(&starts, rates, &add);
        // The first round need only move each group from one thing to the middle of its kind.
        for step in [3, 1] {
            let mut members = vec![Vec::new(); groups.rows.len()];
            (0..things.len())
                .step_by(step)
                .for_each(|at| members[nearest::<1>(&groups, &things[at])[0]].push(at));
            members.retain(|members| !members.is_empty());
            groups = Self::of(&members, rates, &add);
        }
        groups
    }

    fn of(
        members: &[Vec<usize>],
        rates: &[f32],
        add: &impl Fn(usize, &mut [f32], &mut [f32]),
    ) -> Self {
        const RATE_WEIGHT: f32 = 0.01;
        let mean = |members: &Vec<usize>| {
            let mut sums: Vec<_> = rates.iter().map(|rate| rate * RATE_WEIGHT).collect();
            let mut weights = vec![RATE_WEIGHT; rates.len()];
            members.iter().for_each(|&thing| add(thing, &mut sums, &mut weights));
            sums.iter().zip(weights).map(|(sum, weight)| sum / weight).collect()
        };
        let rows: Vec<Vec<f32>> = members.iter().map(mean).collect();
        let columns = |rows: &[Vec<f32>]| {
            let mut columns = vec![[0.0; BATCH]; rates.len()];
            for (at, row) in rows.iter().enumerate() {
                columns.iter_mut().zip(row).for_each(|(column, &share)| column[at] = share);
            }
            columns
        };
        Self {
            columns: rows.chunks(BATCH).map(columns).collect(),
            squares: rows.iter().map(|row| row.iter().map(|share| share * share).sum()).collect(),
            rows,
        }
    }

    /// The groups nearest to a thing on its known cells, each with what it counts for.
    pub fn around(&self, thing: &Profile) -> [(&[f32], f32); HEARD.len()] {
        let nearest: [_; HEARD.len()] = nearest(self, thing);
        std::array::from_fn(|rank| (&self.rows[nearest[rank]][..], HEARD[rank]))
    }
}

/// The groups nearest to a thing. With too few, the nearest stands in for the rest.
#[multiversion(targets = "simd")]
fn nearest<const COUNT: usize>(groups: &Groups, thing: &Profile) -> [usize; COUNT] {
    // Each group's distance, as a number that sorts as it does.
    let mut ranks = [i32::MAX; GROUPS];
    let batches = groups.columns.iter().zip(groups.squares.chunks(BATCH));
    for ((columns, squares), ranks) in batches.zip(ranks.chunks_mut(BATCH)) {
        let distances = distances(columns, squares, thing);
        for (rank, distance) in ranks.iter_mut().zip(&distances[..squares.len()]) {
            let bits = distance.to_bits().cast_signed();
            *rank = bits ^ ((bits >> 31) & i32::MAX);
        }
    }
    let mut found = [0; COUNT];
    for place in 0..COUNT {
        let least = ranks.iter().fold(i32::MAX, |least, &rank| least.min(rank));
        let group = ranks.iter().position(|&rank| rank == least).filter(|_| least != i32::MAX);
        found[place] = group.unwrap_or(found[0]);
        ranks[found[place]] = i32::MAX;
    }
    found
}

/// The squared distance to each group of a batch, less the thing's own squares, which are the same
/// for all.
#[inline(always)]
fn distances(columns: &[[f32; BATCH]], squares: &[f32], thing: &Profile) -> [f32; BATCH] {
    let (mut sums, sign) = ([0.0; BATCH], if thing.are_listed_known { 1.0 } else { -1.0 });
    if !thing.are_listed_known {
        sums[..squares.len()].copy_from_slice(squares);
    }
    for &question in &thing.listed {
        for (sum, theirs) in sums.iter_mut().zip(&columns[question as usize]) {
            *sum += sign * theirs * theirs;
        }
    }
    for &(question, ours) in &thing.yeses {
        for (sum, theirs) in sums.iter_mut().zip(&columns[question as usize]) {
            *sum -= 2.0 * ours * theirs;
        }
    }
    sums
}
