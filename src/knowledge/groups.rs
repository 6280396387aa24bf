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
    /// The same, a question after another.
    columns: Vec<f32>,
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
                .for_each(|at| members[groups.nearest(&things[at])[0]].push(at));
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
        Self {
            columns: (0..rates.len()).flat_map(|at| rows.iter().map(move |row| row[at])).collect(),
            squares: rows.iter().map(|row| row.iter().map(|share| share * share).sum()).collect(),
            rows,
        }
    }

    /// The groups nearest to a thing on its known cells, each with what it counts for.
    pub fn around(&self, thing: &Profile) -> [(&[f32], f32); HEARD.len()] {
        let nearest = self.nearest(thing);
        std::array::from_fn(|rank| (&self.rows[nearest[rank]][..], HEARD[rank]))
    }

    /// With too few groups, the nearest stands in for the rest.
    fn nearest(&self, thing: &Profile) -> [usize; HEARD.len()] {
        let mut best = [(f32::INFINITY, 0); HEARD.len()];
        for (group, distance) in distances(self, thing).into_iter().enumerate() {
            if distance < best[HEARD.len() - 1].0 {
                let rank = best.partition_point(|nearer| nearer.0 <= distance);
                best[rank..].rotate_right(1);
                best[rank] = (distance, group);
            }
        }
        best.map(|(distance, group)| if distance.is_finite() { group } else { best[0].1 })
    }
}

/// The squared distance to each group, less the thing's own squares, which are the same for all.
#[multiversion(targets = "simd")]
fn distances(groups: &Groups, thing: &Profile) -> Vec<f32> {
    let count = groups.rows.len();
    let column = |question: u32| &groups.columns[question as usize * count..][..count];
    let (mut sums, sign) = match thing.are_listed_known {
        true => (vec![0.0; count], 1.0),
        false => (groups.squares.clone(), -1.0),
    };
    for &question in &thing.listed {
        sums.iter_mut()
            .zip(column(question))
            .for_each(|(sum, theirs)| *sum += sign * theirs * theirs);
    }
    // Four questions at each pass over the sums, in the same order as one at a time.
    let (fours, rest) = thing.yeses.as_chunks::<4>();
    for four in fours {
        let [a, b, c, d] = four.map(|(question, ours)| (column(question), 2.0 * ours));
        for ((((sum, w), x), y), z) in sums.iter_mut().zip(a.0).zip(b.0).zip(c.0).zip(d.0) {
            *sum = *sum - a.1 * w - b.1 * x - c.1 * y - d.1 * z;
        }
    }
    for &(question, ours) in rest {
        sums.iter_mut().zip(column(question)).for_each(|(sum, theirs)| *sum -= 2.0 * ours * theirs);
    }
    sums
}
