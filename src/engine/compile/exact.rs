//! The best tree for a small set, by branch and bound over its subsets.
//!
//! The search is run with ever more questions tried at each node, until it has tried all that
//! could help or its effort is spent. The last run that finished gives the tree.

use std::collections::{BTreeMap, HashMap};

use super::Piece;
use super::cost::{self, Mass, TOLERANCE};
use super::problem::{Gaps, Problem};

/// A subset of the set, a bit for each class.
type Bits = u64;

/// The largest set that can be searched.
pub(super) const MOST: usize = Bits::BITS as usize;
/// The splits that the searches of one table may look at, shared out by the size of their sets.
pub(super) const EFFORT: usize = 6_000_000;

pub(super) struct Solved {
    /// The nodes in preorder, with their depths.
    pub pieces: Vec<(Piece, usize)>,
    pub cost: f64,
    pub copies: usize,
    /// How many splits were looked at after the first run.
    pub effort: usize,
    pub is_exact: bool,
}

/// How a question parts a subset.
#[derive(Clone, Copy)]
struct Split {
    question: usize,
    /// The classes at each of `cost::level`'s levels.
    levels: [Bits; 5],
}

impl Split {
    fn leaning(&self, within: Bits) -> [Bits; 2] {
        let [no, rather_no, _, rather_yes, yes] = self.levels;
        [(yes | rather_yes) & within, (no | rather_no) & within]
    }

    /// The yes side and the no side.
    fn sides(&self, within: Bits, gaps: Gaps) -> [Bits; 2] {
        let [yes, no] = self.leaning(within);
        [if gaps == Gaps::BothSides { within & !no } else { yes }, within & !yes]
    }
}

fn members(mut bits: Bits) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// `None` if the tree would put classes on both sides of a question more than `room` times.
pub(super) fn solve(problem: &Problem, gaps: Gaps, set: &[usize], room: usize) -> Option<Solved> {
    let all = (0..set.len()).fold(0, |all, bit| all | 1 << bit);
    let splits = splits(problem, gaps, set, all);
    let mut search = Search::new(problem, gaps, set, &splits);
    // The first run follows one question a node, and so needs this much at most to fit the room.
    search.effort = (set.len() + room) * (splits.len() + 1);
    let (mut cost, mut is_exact) = search.best(all, &splits)?;
    let mut choices = search.known.clone();
    let share = EFFORT * set.len() / problem.len().max(1);
    search.effort = share;
    while !is_exact {
        search.width *= 2;
        search.known.retain(|_, known| known.is_exact);
        let Some(wider) = search.best(all, &splits) else { break };
        if wider.0 < cost - TOLERANCE {
            (cost, choices) = (wider.0, search.known.clone());
        }
        is_exact = wider.1;
    }

    let effort = share - search.effort;
    let mut solved = Solved { pieces: Vec::new(), cost, effort, copies: 0, is_exact };
    let mut waiting = vec![(all, 0)];
    while let Some((bits, depth)) = waiting.pop() {
        let Some(Known { choice: Some((question, [yes, no])), .. }) = choices.get(&bits) else {
            solved.pieces.push((Piece::Leaf(members(bits).map(|bit| set[bit]).collect()), depth));
            continue;
        };
        solved.copies += (yes & no).count_ones() as usize;
        if solved.copies > room {
            return None;
        }
        solved.pieces.push((Piece::Ask(*question), depth));
        waiting.extend([(*no, depth + 1), (*yes, depth + 1)]);
    }
    Some(solved)
}

/// Every question that tells some of the set apart.
fn splits(problem: &Problem, gaps: Gaps, set: &[usize], all: Bits) -> Vec<Split> {
    let cells: usize = set.iter().map(|&class| problem.rows[class].len()).sum();
    let is_dense = cells >= problem.prices.len();
    let mut dense = vec![[0; 5]; if is_dense { problem.prices.len() } else { 0 }];
    let mut sparse = BTreeMap::new();
    for (bit, &class) in set.iter().enumerate() {
        problem.rows[class].known().for_each(|(question, share)| {
            let levels =
                dense.get_mut(question).unwrap_or_else(|| sparse.entry(question).or_default());
            levels[cost::level(share, gaps)] |= 1 << bit;
        });
    }
    let splits = dense.into_iter().enumerate().chain(sparse);
    let splits = splits.map(|(question, levels)| Split { question, levels });
    splits.filter(|split| !split.leaning(all).contains(&0)).collect()
}

/// The best that has been found for a subset.
#[derive(Clone, Copy)]
struct Known {
    cost: f64,
    /// The first question and its sides; `None` for a leaf.
    choice: Option<(usize, [Bits; 2])>,
    is_exact: bool,
}

struct Search<'a> {
    prices: &'a [f64],
    gaps: Gaps,
    weights: Vec<f64>,
    /// For each class, those that some question tells it from.
    distinct: Vec<Bits>,
    /// How many questions are tried at a node.
    width: usize,
    effort: usize,
    known: HashMap<Bits, Known>,
}

impl<'a> Search<'a> {
    fn new(problem: &'a Problem, gaps: Gaps, set: &[usize], splits: &[Split]) -> Self {
        let mut distinct = vec![0; set.len()];
        for [yes, no] in splits.iter().map(|split| split.leaning(Bits::MAX)) {
            members(yes).for_each(|bit| distinct[bit] |= no);
            members(no).for_each(|bit| distinct[bit] |= yes);
        }
        let weights = set.iter().map(|&class| problem.weights[class]).collect();
        let known = HashMap::new();
        Self { prices: &problem.prices, gaps, weights, distinct, width: 1, effort: 0, known }
    }

    /// The least cost found for a subset, and whether none is less; `None` if the effort ran out.
    fn best(&mut self, bits: Bits, splits: &[Split]) -> Option<(f64, bool)> {
        if bits.count_ones() < 2 {
            return Some((0.0, true));
        }
        if let Some(known) = self.known.get(&bits) {
            return Some((known.cost, known.is_exact));
        }
        self.effort = self.effort.checked_sub(splits.len())?;
        let weight = self.weight(bits);
        let splits = self.ranked(bits, splits);
        let cheapest = splits.iter().map(|s| self.prices[s.question]).fold(2.0, f64::min);
        let floor = cheapest * self.bound(bits);

        let mut best = Known { cost: 0.0, choice: None, is_exact: true };
        let mut tried = 0;
        for split in &splits {
            let limit = if best.choice.is_some() { best.cost - TOLERANCE } else { f64::INFINITY };
            if floor >= limit {
                break;
            }
            let unknown = self.weight(split.levels.iter().fold(bits, |left, level| left & !level));
            let asking = self.prices[split.question] * weight + self.gaps.risk() * unknown;
            let sides = split.sides(bits, self.gaps);
            let [yes_floor, no_floor] = sides.map(|side| cheapest * self.bound(side));
            if asking + yes_floor + no_floor >= limit {
                continue;
            }
            if tried == self.width {
                best.is_exact = false;
                break;
            }
            tried += 1;
            let yes = self.best(sides[0], &splits)?;
            best.is_exact &= yes.1;
            if asking + yes.0 + no_floor < limit {
                let no = self.best(sides[1], &splits)?;
                best.is_exact &= no.1;
                if asking + yes.0 + no.0 < limit {
                    (best.cost, best.choice) =
                        (asking + yes.0 + no.0, Some((split.question, sides)));
                }
            }
        }
        best.is_exact |= best.cost < floor + TOLERANCE;
        self.known.insert(bits, best);
        Some((best.cost, best.is_exact))
    }

    /// The splits that part a subset, likeliest first. Of those that part it alike, the easiest.
    fn ranked(&self, bits: Bits, splits: &[Split]) -> Vec<Split> {
        let mass = Mass::of(members(bits).map(|bit| self.weights[bit]));
        let useful = splits.iter().filter(|split| !split.leaning(bits).contains(&0));
        let rank = |split: &'_ Split| {
            let tally = split.levels.map(|level| self.weight(level & bits));
            mass.rank(&tally, self.prices[split.question], self.gaps)
        };
        let mut ranked: Vec<_> = useful
            .filter_map(|split| {
                let [yes, no] = split.leaning(bits);
                // With gaps on the no side alone, swapping yes and no makes another split.
                let is_mirrored = no < yes && (self.gaps == Gaps::BothSides || yes | no == bits);
                Some((if is_mirrored { [no, yes] } else { [yes, no] }, rank(split)?, split))
            })
            .collect();
        ranked.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        ranked.dedup_by_key(|entry| entry.0);
        ranked.sort_by(|a, b| a.1.total_cmp(&b.1).then(a.2.question.cmp(&b.2.question)));
        ranked.into_iter().map(|entry| *entry.2).collect()
    }

    fn weight(&self, bits: Bits) -> f64 {
        members(bits).map(|bit| self.weights[bit]).sum()
    }

    /// No tree for the subset costs less, at a price of 1: classes that are all told from each
    /// other need a leaf each.
    fn bound(&self, bits: Bits) -> f64 {
        let (mut weights, mut count, mut open) = ([0.0; MOST], 0, bits);
        while let Some(bit) = members(open).next() {
            weights[count] = self.weights[bit];
            count += 1;
            open &= self.distinct[bit];
        }
        cost::huffman(&mut weights[..count])
    }
}
