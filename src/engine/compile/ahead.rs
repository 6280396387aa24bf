//! Choosing the question for a large set: each of the few that look best is followed greedily to
//! the leaves, and the one whose tree costs least is taken.

use super::cost::{self, Mass, TOLERANCE, Tally};
use super::problem::{self, Gaps, Problem};
use super::{Piece, exact};
use crate::engine::select::keep_first;

/// The most questions that are followed for one set.
const WIDEST: usize = 16;
/// The cells that looking ahead may read, over the whole tree. Work is counted rather than timed,
/// so that a table gives the same tree on every machine.
const EFFORT: usize = 250_000_000;
/// The most things that a question is judged on, and how many once the effort is spent.
const SAMPLES: [usize; 2] = [4096, 128];

pub(super) struct Chooser<'a> {
    problem: &'a Problem<'a>,
    gaps: Gaps,
    width: usize,
    cells_read: usize,
    /// The effort that exact searches for a perfect tree have taken.
    searched: usize,
    /// All zero between uses.
    tallies: Vec<Tally>,
}

impl<'a> Chooser<'a> {
    pub fn new(problem: &'a Problem, gaps: Gaps) -> Self {
        // Following one question at every level reads the table about levels² / 2 times.
        let levels = problem.len().max(2).ilog2() as usize;
        let width = (2 * EFFORT / (problem.cells * levels * levels).max(1)).clamp(1, WIDEST);
        Self {
            problem,
            gaps,
            width,
            cells_read: 0,
            searched: 0,
            tallies: vec![[0.0; 5]; problem.prices.len()],
        }
    }

    /// The question to ask of a set; `None` if none tells any of it apart.
    pub fn choose(&mut self, set: &[usize]) -> Option<usize> {
        let ranked = self.ranked(set, self.width);
        let &(first_rank, first) = ranked.first()?;
        // A question that looks half a question worse for every thing is not worth following.
        let cutoff = first_rank + self.problem.weight(set) / 2.0;
        let rivals: Vec<_> = ranked.iter().take_while(|r| r.0 < cutoff).map(|r| r.1).collect();
        let mut best = (f64::INFINITY, first);
        for &question in rivals.iter().filter(|_| rivals.len() > 1) {
            if self.floor(set, question) < best.0 - TOLERANCE {
                match self.follow(set, question) {
                    Some(cost) if cost < best.0 - TOLERANCE => best = (cost, question),
                    None if question == first => break,
                    _ => {}
                }
            }
        }
        Some(best.1)
    }

    /// A tree for the set that meets the Huffman bound, if backtracking soon finds one. Few splits
    /// keep the bound in reach, so this is quick to fail.
    pub fn perfect(&mut self, set: &[usize]) -> Option<Vec<(Piece, usize)>> {
        if self.width == 1 || self.cells_read > EFFORT || self.searched > exact::EFFORT {
            return None;
        }
        let limit = self.bound(set) + TOLERANCE;
        if set.len() <= exact::MOST {
            let solved = exact::solve(self.problem, self.gaps, set, 0)?;
            self.searched += solved.effort;
            return (solved.cost < limit).then_some(solved.pieces);
        }
        self.ranked(set, WIDEST).into_iter().find_map(|(_, question)| {
            let [yes, no] = self.problem.split(set, question, self.gaps);
            if yes.len() + no.len() > set.len() || self.floor(set, question) > limit {
                return None;
            }
            let below = self.perfect(&yes)?.into_iter().chain(self.perfect(&no)?);
            let below = below.map(|(piece, depth)| (piece, depth + 1));
            Some([(Piece::Ask(question), 0)].into_iter().chain(below).collect())
        })
    }

    /// The least that a tree with this first question could cost, twins aside.
    fn floor(&self, set: &[usize], question: usize) -> f64 {
        let [yes, no] = self.problem.split(set, question, self.gaps);
        self.asking(set, question) + self.bound(&yes) + self.bound(&no)
    }

    fn bound(&self, set: &[usize]) -> f64 {
        cost::huffman(&mut set.iter().map(|&class| self.problem.weights[class]).collect::<Vec<_>>())
    }

    fn asking(&self, set: &[usize], question: usize) -> f64 {
        self.problem.prices[question] * self.problem.weight(set)
            + self.gaps.risk() * self.problem.unknown(set, question)
    }

    /// The cost of asking this first and then always what looks best; `None` if the tree or the
    /// work grows too large.
    fn follow(&mut self, set: &[usize], first: usize) -> Option<f64> {
        let (mut total, mut room) = (0.0, problem::room_for_copies(set.len()));
        let mut waiting = vec![(set.to_vec(), first)];
        while let Some((set, question)) = waiting.pop() {
            if self.cells_read > EFFORT {
                return None;
            }
            total += self.asking(&set, question);
            let sides = self.problem.split(&set, question, self.gaps);
            room = room.checked_sub(sides[0].len() + sides[1].len() - set.len())?;
            for side in sides.into_iter().filter(|side| side.len() > 1) {
                waiting.extend(self.ranked(&side, 1).pop().map(|(_, next)| (side, next)));
            }
        }
        Some(total)
    }

    /// The best few questions for a set, best first, with their ranks.
    fn ranked(&mut self, set: &[usize], most: usize) -> Vec<(f64, usize)> {
        let sample = SAMPLES[usize::from(self.cells_read > 4 * EFFORT)];
        let mut ranked = self.rank_all(set, set.len().div_ceil(sample));
        if ranked.is_empty() && set.len() > sample {
            ranked = self.rank_all(set, 1);
        }
        let order = |a: &(f64, usize), b: &(f64, usize)| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1));
        keep_first(&mut ranked, most, order);
        ranked
    }

    /// Ranks the questions on every `stride`th thing, in a time that follows the known cells.
    fn rank_all(&mut self, set: &[usize], stride: usize) -> Vec<(f64, usize)> {
        let Problem { rows, weights, prices, .. } = self.problem;
        let sample = set.iter().copied().step_by(stride);
        let cells: usize = sample.clone().map(|class| rows[class].len()).sum();
        self.cells_read += cells;
        for class in sample.clone() {
            let (tallies, weight) = (&mut self.tallies[..], weights[class]);
            rows[class]
                .known()
                .for_each(|(q, share)| tallies[q][cost::level(share, self.gaps)] += weight);
        }
        let mass = Mass::of(sample.clone().map(|class| weights[class]));
        let rank = |question: usize| {
            let tally = std::mem::take(&mut self.tallies[question]);
            Some((mass.rank(&tally, prices[question], self.gaps)? * stride as f64, question))
        };
        if cells < prices.len() {
            sample
                .flat_map(|class| rows[class].known())
                .map(|cell| cell.0)
                .filter_map(rank)
                .collect()
        } else {
            (0..prices.len()).filter_map(rank).collect()
        }
    }
}
