//! The search tree that best answers given odds on each number.
//!
//! A tree of `levels` levels is a choice of rising marks on a ruler of 2^levels - 1 marks, one
//! for each number, so the best tree is a shortest path through numbers and marks. The odds are
//! never far from even, so each number need only be tried near its even place, which makes the
//! work linear in the range where Knuth's optimal search tree is quadratic.

/// Finds trees for one range, reusing its memory.
pub(super) struct Layout {
    /// Each mark's level: 1 for the half, 2 for the quarters, and so on.
    marks: Vec<f64>,
    band: usize,
    /// For each number, the fewest marks that may be left empty before it.
    gaps: Vec<usize>,
    /// A row of zeros, then for each number a row of the least cost of it and all before it,
    /// with up to `gaps[number] + column` marks left empty.
    costs: Vec<f64>,
}

impl Layout {
    /// Each number will be tried on `band` marks.
    pub fn new(size: usize, levels: usize, band: usize) -> Self {
        let level = |mark: usize| (levels - mark.trailing_zeros() as usize) as f64;
        let marks: Vec<_> = (1..1 << levels).map(level).collect();
        let choices = marks.len() - size + 1;
        let band = band.min(choices);
        let even_gap = |number: usize| (2 * number + 1) * choices / (2 * size);
        let gap = |number| even_gap(number).saturating_sub(band / 2).min(choices - band);
        let gaps = (0..size).map(gap).collect();
        Self { marks, band, gaps, costs: vec![0.0; (size + 1) * band] }
    }

    /// The guess at which the best tree for these odds finds each number.
    pub fn best_tree(&mut self, odds: &[f64]) -> Vec<u8> {
        self.fill_costs(odds);
        let mut depths = vec![0; odds.len()];
        set_depths(&self.cheapest_marks(), &mut depths, 1);
        depths
    }

    fn fill_costs(&mut self, odds: &[f64]) {
        let band = self.band;
        for (number, (&odds, &gap)) in odds.iter().zip(&self.gaps).enumerate() {
            let slide = gap - self.gaps[number.saturating_sub(1)];
            let (before, row) = self.costs[number * band..][..2 * band].split_at_mut(band);
            let marks = &self.marks[number + gap..][..band];
            let mut least = f64::INFINITY;
            for column in 0..band {
                let cost = before[(column + slide).min(band - 1)] + odds * marks[column];
                if cost < least {
                    least = cost;
                }
                row[column] = least;
            }
        }
    }

    /// The level of each number's mark, read back from the costs.
    fn cheapest_marks(&self) -> Vec<u8> {
        let mut levels = vec![0; self.gaps.len()];
        let mut empty = self.marks.len();
        for (number, &gap) in self.gaps.iter().enumerate().rev() {
            let row = &self.costs[(number + 1) * self.band..][..self.band];
            let least = row[(empty - gap).min(self.band - 1)];
            empty = gap + row.partition_point(|&cost| cost > least);
            levels[number] = self.marks[number + empty] as u8;
        }
        levels
    }
}

/// Turns levels into depths, which are smaller where a coarser mark was left empty.
fn set_depths(levels: &[u8], depths: &mut [u8], depth: u8) {
    if let Some(root) = (0..levels.len()).min_by_key(|&number| levels[number]) {
        depths[root] = depth;
        set_depths(&levels[..root], &mut depths[..root], depth + 1);
        set_depths(&levels[root + 1..], &mut depths[root + 1..], depth + 1);
    }
}
