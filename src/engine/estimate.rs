//! From evidence to the chance of a yes: filling unknown cells, and softening disputed ones.
//!
//! An unknown cell takes the opinion of the things most like this one. A softened cell is its own
//! evidence with some of that opinion mixed in, more where people dispute the question.

use multiversion::multiversion;

use super::cells::{BLOCK, Code, Estimates, Layout, codes};
use super::neighbours::Neighbours;
use super::tally::Tally;
use crate::knowledge::{Evidence, Knowledge};

/// A table of up to this many cells is small: it is estimated in full however little is known.
const SMALL_CELLS: usize = 1 << 23;
/// A larger one is estimated in full if it has at most this many cells for each known one.
const DENSE_RATIO: usize = 24;
/// Up to this many cells, rows have four bits for each, and beyond it two.
const FINE_CELLS: usize = 1 << 24;
/// The last questions are not estimated while they are known for fewer than one thing in so many.
const THIN: f32 = 64.0;
/// Each lesson pays for refitting about this many cells.
const REFIT_CELLS_PER_LESSON: usize = 1 << 11;
/// How many things' worth of the whole table's rate is in each question's. A question is mostly
/// asked where it splits evenly, so a few known cells overstate it.
const RATE_PRIOR: f64 = 5.0;
/// How many answers the neighbours' opinion is worth in a softened cell: this, and this much more
/// for a question on which things do not differ at all, only people.
const OPINION_WEIGHT: f32 = 1.0;
const DISPUTE_WEIGHT: f32 = 4.0;
/// Groups are further from a thing than its nearest neighbours are, and count for this much of that.
const GROUP_WEIGHT: f32 = 0.3;

/// What is known of the table as a whole, as it stood at the last checkpoint.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Basis {
    checkpoint: u32,
    pub layout: Layout,
    /// How many things have answers, and their mean popularity.
    pub things: usize,
    pub popularity: f32,
    /// For each question, the share of things that it is true of.
    rates: Vec<f32>,
    /// For each full question, what the neighbours' opinion weighs in a softened cell. There are
    /// none if every cell is a plain yes or no.
    softening: Vec<f32>,
    /// Absent where no cell needs them.
    neighbours: Option<Neighbours>,
}

/// The last count of lessons at which the basis is fitted.
fn checkpoint(knowledge: &Knowledge) -> u32 {
    let cells = knowledge.things().len().saturating_mul(knowledge.questions().len());
    let period = (cells / REFIT_CELLS_PER_LESSON).clamp(1, 1 << 30).next_power_of_two() as u32;
    knowledge.lessons() / period * period
}

impl Basis {
    /// Things and questions that had no evidence at the checkpoint leave no trace here, so the
    /// basis is the same whenever it is fitted.
    pub fn fit(knowledge: &Knowledge) -> Self {
        let checkpoint = checkpoint(knowledge);
        let tally = Tally::of(knowledge, checkpoint);
        let (things, known_cells) = (tally.things.len(), tally.total(&tally.cells));
        let width = tally
            .cells
            .iter()
            .rposition(|&cells| cells * THIN >= things as f32)
            .map_or(0, |last| last + 1);
        let room = things.max(BLOCK).saturating_mul(width);
        // A very sparse table is a tree, whose questions say nothing of the things off their branch.
        let is_dense = room <= SMALL_CELLS.max((known_cells as usize).saturating_mul(DENSE_RATIO));
        let layout = Layout {
            width: if is_dense { width } else { 0 },
            bits: if room <= FINE_CELLS { 4 } else { 2 },
        };
        let overall =
            if is_dense { (tally.total(&tally.shares) + 1.0) / (known_cells + 2.0) } else { 0.5 };
        let rate = |(&shares, &cells)| {
            ((f64::from(shares) + RATE_PRIOR * overall) / (f64::from(cells) + RATE_PRIOR)) as f32
        };
        let rates: Vec<f32> = tally.shares.iter().zip(&tally.cells).map(rate).collect();
        let popularity: f64 =
            tally.things.iter().map(|&at| f64::from(knowledge.things()[at].popularity)).sum();
        let has_gaps = known_cells * 10.0 < 9.0 * things as f64 * layout.width as f64;
        let neighbours = (layout.width > 0).then(|| {
            let evidence = |thing| knowledge.evidence(thing, checkpoint, layout.width);
            Neighbours::fit(&tally.things, &rates[..layout.width], has_gaps, evidence)
        });
        let trust =
            if matches!(neighbours, Some(Neighbours::Groups(_))) { GROUP_WEIGHT } else { 1.0 };
        let disputes = || (0..layout.width).map(|question| tally.dispute(question));
        let softening = match disputes().any(|dispute| dispute > 0.0) {
            true => disputes()
                .map(|dispute| trust * (OPINION_WEIGHT + DISPUTE_WEIGHT * dispute))
                .collect(),
            false => Vec::new(),
        };
        Self {
            checkpoint,
            layout,
            things,
            popularity: if things == 0 { 1.0 } else { (popularity / things as f64) as f32 },
            rates,
            softening,
            neighbours,
        }
    }

    /// Whether fitting again would give the same basis, if only lessons have come since.
    pub fn is_current(&self, knowledge: &Knowledge) -> bool {
        self.checkpoint == checkpoint(knowledge)
    }

    /// The chance of a yes from a thing of which nothing is known.
    pub fn rate(&self, question: usize) -> f32 {
        self.rates.get(question).copied().unwrap_or(0.5)
    }

    /// A thing's cells by all the evidence there is now.
    pub fn estimate(&self, knowledge: &Knowledge, thing: usize) -> Estimates {
        let evidence = knowledge.evidence(thing, knowledge.lessons(), self.layout.width);
        let is_needed = !self.softening.is_empty() || evidence.weights.contains(&0.0);
        let opinion = (self.neighbours.as_ref().filter(|_| is_needed)).map(|neighbours| {
            neighbours.opinion(thing, &evidence, &self.rates[..self.layout.width])
        });
        let opinion = opinion.as_ref().unwrap_or(&evidence.shares);
        Estimates {
            full: codes(&evidence, opinion),
            soft: softened(&evidence, opinion, &self.softening),
            rest: evidence
                .rest
                .iter()
                .map(|cell| (cell.question as u32, Code::known(cell.share)))
                .collect(),
        }
    }
}

#[multiversion(targets = "simd")]
fn softened(evidence: &Evidence, opinion: &[f32], softening: &[f32]) -> Vec<Code> {
    let mut codes = vec![Code::EVEN; softening.len()];
    let cells = evidence.shares.iter().zip(&evidence.weights).zip(opinion.iter().zip(softening));
    for (code, ((&share, &ours), (&opinion, &theirs))) in codes.iter_mut().zip(cells) {
        *code = Code::weighed((share * ours + opinion * theirs) / (ours + theirs), ours);
    }
    codes
}
