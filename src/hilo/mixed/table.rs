//! Both sides' strategies for a small range, found by multiplicative weights.
//!
//! The guesser builds the best tree for the hider's odds; the hider moves the odds toward the
//! numbers that this tree finds late; and so on. An even draw from all the trees, and the
//! average of all the odds, both approach the best play. Only exactly rounded arithmetic is
//! used, in a fixed order, so every machine builds the same table.

use std::sync::Arc;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::layout::Layout;
use crate::hilo::cache::Cache;

/// How many trees are built.
const TREES: usize = 512;
/// How far a number's odds move for each guess that it costs above the mean. With this many
/// trees, 0.01 has not settled by the end and 0.05 overshoots.
const RATE: f64 = 0.02;
/// How many marks each number is tried on. Half as many loses 0.03 guesses for 1 to 1024.
const BAND: usize = 128;

static TABLES: Cache<(usize, usize), Table> = Cache::new();

pub(super) struct Table {
    /// For each tree, the guess at which it finds each number. Its mirror image is as likely.
    trees: Vec<Vec<u8>>,
    /// The chance of hiding each number, up to a common factor.
    hiding: Vec<f64>,
}

impl Table {
    pub fn get(size: usize, levels: usize) -> Arc<Self> {
        TABLES.get((size, levels), || Self::new(size, levels))
    }

    fn new(size: usize, levels: usize) -> Self {
        let mut layout = Layout::new(size, levels, BAND);
        let mut doubled_ends = vec![1.0; size];
        (doubled_ends[0], doubled_ends[size - 1]) = (2.0, 2.0);

        let mut odds = doubled_ends.clone();
        let mut average = vec![0.0; size];
        let mut trees = Vec::with_capacity(TREES);
        for _ in 0..TREES {
            let tree = layout.best_tree(&odds);
            let mean = mean_depth(&tree, &odds);
            for (number, &depth) in tree.iter().enumerate() {
                average[number] += odds[number];
                average[size - 1 - number] += odds[number];
                odds[number] *= 1.0 + RATE * (f64::from(depth) - mean);
            }
            trees.push(tree);
        }

        // For most ranges the starting odds are already the best, and their average only nears it.
        let mut judge = Layout::new(size, levels, 4 * BAND);
        let mut worth = |odds: &[f64]| mean_depth(&judge.best_tree(odds), odds);
        let hiding = if worth(&average) > worth(&doubled_ends) { average } else { doubled_ends };
        Self { trees, hiding }
    }

    pub fn draw_tree(&self, dice: &mut ChaCha8Rng) -> Vec<u8> {
        let mut tree = self.trees[dice.random_range(0..TREES as u64) as usize].clone();
        if dice.random() {
            tree.reverse();
        }
        tree
    }

    pub fn draw_secret(&self, dice: &mut ChaCha8Rng) -> u64 {
        let mut to_go = dice.random::<f64>() * self.hiding.iter().sum::<f64>();
        let drawn = self.hiding.iter().position(|chance| {
            to_go -= chance;
            to_go < 0.0
        });
        drawn.unwrap_or(0) as u64
    }
}

fn mean_depth(tree: &[u8], odds: &[f64]) -> f64 {
    let total: f64 = tree.iter().zip(odds).map(|(&depth, odds)| f64::from(depth) * odds).sum();
    total / odds.iter().sum::<f64>()
}

#[cfg(test)]
mod tests {
    use super::super::{TABLE_SIZE, Tree, levels};
    use super::*;

    /// Adds to each number's total the guesses that the tree takes to find it, by playing.
    fn play(tree: &Tree, first: u64, end: u64, turn: u32, totals: &mut [u32]) {
        if first < end {
            let guess = tree.guess(first, end - 1);
            totals[guess as usize] += turn;
            play(tree, first, guess, turn + 1, totals);
            play(tree, guess + 1, end, turn + 1, totals);
        }
    }

    /// The expected guesses for the number that costs the computer most.
    fn dearest_number(table: &Table) -> f64 {
        let mut totals = vec![0; table.hiding.len()];
        for tree in &table.trees {
            play(&Tree::Listed(tree.clone()), 0, tree.len() as u64, 1, &mut totals);
        }
        let with_mirror = totals.iter().zip(totals.iter().rev()).map(|(a, b)| a + b);
        f64::from(with_mirror.max().unwrap()) / (2 * TREES) as f64
    }

    /// The expected guesses of the best possible player against the computer's hiding, by
    /// Knuth's exact method, which shares nothing with `Layout`.
    fn best_player(table: &Table) -> f64 {
        let size = table.hiding.len();
        let mut cost = vec![vec![0.0_f64; size + 1]; size + 1];
        let mut root = vec![vec![0; size + 1]; size + 1];
        for first in (0..size).rev() {
            let mut odds = 0.0;
            for end in first + 1..=size {
                odds += table.hiding[end - 1];
                let (a, b) = (root[first][end - 1].max(first), root[first + 1][end].max(first));
                let below = |root: usize| cost[first][root] + cost[root + 1][end];
                let best = (a.min(b)..=a.max(b)).min_by(|&x, &y| below(x).total_cmp(&below(y)));
                root[first][end] = best.unwrap();
                cost[first][end] = odds + below(best.unwrap());
            }
        }
        cost[0][size] / table.hiding.iter().sum::<f64>()
    }

    /// The game's value lies between these two.
    fn bounds(size: usize) -> (f64, f64) {
        let table = Table::get(size, levels(size as u64, 20));
        (best_player(&table), dearest_number(&table))
    }

    #[test]
    fn no_choice_exploits_1_to_100_or_1_to_1000() {
        let (hiding, guessing) = bounds(100);
        println!("1 to 100: {hiding:.4} to {guessing:.4}");
        assert!((hiding - 296.0 / 51.0).abs() < 1e-9 && guessing < 5.82);
        let (hiding, guessing) = bounds(1000);
        println!("1 to 1000: {hiding:.4} to {guessing:.4}");
        assert!(hiding > 8.988 && guessing < 9.01);
    }

    fn widest_gap(sizes: impl Iterator<Item = usize>) -> f64 {
        sizes.map(bounds).map(|(hiding, guessing)| guessing - hiding).fold(0.0, f64::max)
    }

    #[test]
    fn small_ranges_come_near_their_value() {
        assert!(widest_gap(1..=17) < 0.05);
    }

    #[test]
    #[ignore = "slow: run with --release"]
    fn every_table_comes_near_its_value() {
        let gap = widest_gap(1..=TABLE_SIZE as usize);
        println!("widest gap: {gap:.4}");
        assert!(gap < 0.05);
    }

    #[test]
    fn trees_keep_to_a_tight_limit() {
        for (size, limit) in [(1, 1), (3, 2), (100, 7), (127, 7)] {
            let table = Table::new(size, levels(size as u64, limit));
            assert_eq!(table.trees.iter().flatten().max(), Some(&(limit as u8)));
        }
    }
}
