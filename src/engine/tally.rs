//! Sums over every thing, for each question.

use multiversion::multiversion;

use crate::knowledge::{Evidence, Knowledge};

/// The lists end at the last question that has any evidence.
pub(super) struct Tally {
    /// The things that have any evidence.
    pub things: Vec<usize>,
    /// How many cells are known, and the sum of their shares.
    pub cells: Vec<f32>,
    pub shares: Vec<f32>,
    /// The sum of each cell's own variance, which is people disagreeing about one thing.
    within: Vec<f32>,
}

impl Tally {
    /// The tally after the first `lessons` lessons.
    pub fn of(knowledge: &Knowledge, lessons: u32) -> Self {
        let zeros = || vec![0.0; knowledge.questions().len()];
        let mut tally =
            Self { things: Vec::new(), cells: zeros(), shares: zeros(), within: zeros() };
        let asked = knowledge.questions().iter().take_while(|one| !one.is_derived).count();
        for thing in 0..knowledge.things().len() {
            let evidence =
                knowledge.evidence(thing, lessons, knowledge.given_width(thing).min(asked));
            add(&mut tally, &evidence);
            let is_known =
                !evidence.rest.is_empty() || evidence.weights.iter().any(|&weight| weight > 0.0);
            tally.things.extend(is_known.then_some(thing));
        }
        while tally.cells.pop_if(|cells| *cells == 0.0).is_some() {}
        tally
    }

    /// One of the lists, summed over the questions.
    pub fn total(&self, sums: &[f32]) -> f64 {
        sums[..self.cells.len()].iter().copied().map(f64::from).sum()
    }

    /// The share of a question's variance that is people disagreeing about one thing.
    pub fn dispute(&self, question: usize) -> f32 {
        let shares = self.shares[question];
        let all = shares - shares * shares / self.cells[question].max(1.0);
        self.within[question] / (all.max(0.0) + 1.0)
    }
}

#[multiversion(targets = "simd")]
fn add(tally: &mut Tally, evidence: &Evidence) {
    let Tally { cells, shares, within, .. } = tally;
    for (cells, &weight) in cells.iter_mut().zip(&evidence.weights) {
        *cells += if weight > 0.0 { 1.0 } else { 0.0 };
    }
    for ((shares, within), share) in shares.iter_mut().zip(within.iter_mut()).zip(&evidence.shares)
    {
        *shares += share;
        *within += share * (1.0 - share);
    }
    for cell in &evidence.rest {
        cells[cell.question] += 1.0;
        shares[cell.question] += cell.share;
        within[cell.question] += cell.share * (1.0 - cell.share);
    }
}
