//! From evidence to the chance of a yes: filling unknown cells, and softening disputed ones.
//!
//! An unknown cell takes the opinion of the thing's nearest neighbours. A softened cell is its own
//! evidence with some of that opinion mixed in, more where people dispute the question.

use super::cells::{BLOCK, Code, Estimates};
use super::neighbours::Anchors;
use super::spread;
use crate::knowledge::{Evidence, Knowledge};

/// A table of up to this many cells is small: it is estimated in full however little is known.
const SMALL_CELLS: usize = 1 << 23;
/// A larger one is estimated in full if it has at most this many cells for each known one.
const DENSE_RATIO: usize = 24;
/// Each lesson pays for refitting about this many cells.
const REFIT_CELLS_PER_LESSON: usize = 1 << 11;
/// How many things' worth of the whole table's rate is in each question's. A question is mostly
/// asked where it splits evenly, so a few known cells overstate it.
const RATE_PRIOR: f64 = 5.0;
/// How many answers the neighbours' opinion is worth in a softened cell: this, and this much more
/// for a question on which things do not differ at all, only people.
const OPINION_WEIGHT: f32 = 1.0;
const DISPUTE_WEIGHT: f32 = 4.0;

/// What is known of the table as a whole, as it stood at the last checkpoint.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Basis {
    plan: Plan,
    known_cells: usize,
    is_disputed: bool,
    /// The mean popularity of the things that have answers.
    pub popularity: f32,
    /// For each question, the share of things that it is true of.
    rates: Vec<f32>,
    /// For each question, the share of its variance that is people disagreeing about one thing.
    disputes: Vec<f32>,
    anchors: Anchors,
}

/// All that a basis takes from the table as it is now, rather than as it stood.
#[derive(Debug, Default, PartialEq)]
struct Plan {
    checkpoint: u32,
    is_small: bool,
    is_dense: bool,
}

#[derive(Default, Clone, Copy)]
struct Tally {
    cells: f64,
    shares: f64,
    squares: f64,
}

impl Plan {
    fn new(knowledge: &Knowledge, known_cells: usize) -> Self {
        let (things, questions) = (knowledge.things().len(), knowledge.questions().len());
        let period = (things.saturating_mul(questions) / REFIT_CELLS_PER_LESSON)
            .clamp(1, 1 << 30)
            .next_power_of_two() as u32;
        let room = things.max(BLOCK).saturating_mul(questions);
        Self {
            checkpoint: knowledge.lessons() / period * period,
            is_small: room <= SMALL_CELLS,
            is_dense: room <= SMALL_CELLS.max(known_cells.saturating_mul(DENSE_RATIO)),
        }
    }
}

impl Basis {
    /// Things and questions that had no evidence at the checkpoint leave no trace here, so the
    /// basis is the same whenever it is fitted.
    pub fn fit(knowledge: &Knowledge) -> Self {
        let checkpoint = Plan::new(knowledge, 0).checkpoint;
        let (tallies, known) = tally(knowledge, checkpoint);
        let (width, known_cells) =
            (tallies.len(), tallies.iter().map(|tally| tally.cells as usize).sum());
        let plan = Plan::new(knowledge, known_cells);
        // A very sparse table is a tree, whose questions say nothing of the things off their branch.
        let yeses: f64 = tallies.iter().map(|tally| tally.shares).sum();
        let overall = if plan.is_dense { (yeses + 1.0) / (known_cells as f64 + 2.0) } else { 0.5 };
        let popularity: f64 =
            known.iter().map(|&thing| f64::from(knowledge.things()[thing].popularity)).sum();
        let mut basis = Self {
            plan,
            known_cells,
            is_disputed: tallies.iter().any(|tally| tally.dispute() > 0.0),
            popularity: if known.is_empty() {
                1.0
            } else {
                (popularity / known.len() as f64) as f32
            },
            rates: tallies
                .iter()
                .map(|tally| {
                    ((tally.shares + RATE_PRIOR * overall) / (tally.cells + RATE_PRIOR)) as f32
                })
                .collect(),
            disputes: tallies.iter().map(|tally| tally.dispute()).collect(),
            anchors: Anchors::default(),
        };
        // The first round fills the anchors' gaps from base rates, and later ones from each other.
        let rounds = if known_cells * 10 < known.len().saturating_mul(width).saturating_mul(9) {
            3
        } else {
            1
        };
        for _ in (0..rounds).filter(|_| Plan::new(knowledge, known_cells).is_dense) {
            let things = Anchors::choose(&known, width);
            let row = |at: usize| {
                basis.rows(things[at], &knowledge.evidence(things[at], checkpoint), width, false).0
            };
            let rows = spread::map(things.len(), known_cells > spread::LARGE, row);
            basis.anchors = Anchors::new(things, rows);
        }
        basis
    }

    /// Whether fitting again would give the same basis, if only lessons have come since.
    pub fn is_current(&self, knowledge: &Knowledge) -> bool {
        self.plan == Plan::new(knowledge, self.known_cells)
    }

    /// Whether memory allows an estimate for every cell. If not, unknown cells take the base rate.
    pub fn is_dense(&self) -> bool {
        self.plan.is_dense
    }

    /// Whether a softened copy of the cells is kept as well.
    pub fn softens(&self) -> bool {
        self.is_disputed && self.plan.is_small
    }

    /// The chance of a yes from a thing of which nothing is known.
    pub fn rate(&self, question: usize) -> f32 {
        self.rates.get(question).copied().unwrap_or(0.5)
    }

    /// A thing's cells by all the evidence there is now: as they stand, and softened if they are to be.
    pub fn estimate(&self, knowledge: &Knowledge, thing: usize) -> (Estimates, Option<Estimates>) {
        let cells = knowledge.evidence(thing, knowledge.lessons());
        if !self.is_dense() {
            let known = cells.iter().map(|cell| (cell.question as u32, Code::known(cell.share())));
            return (Estimates::Known(known.collect()), None);
        }
        let (plain, soft) = self.rows(thing, &cells, knowledge.questions().len(), self.softens());
        (Estimates::All(plain), soft.map(Estimates::All))
    }

    fn rows(
        &self,
        thing: usize,
        cells: &[Evidence],
        width: usize,
        softens: bool,
    ) -> (Vec<Code>, Option<Vec<Code>>) {
        let is_full = cells.len() == width;
        let mut opinion = Vec::new();
        if softens || !is_full {
            opinion = self.anchors.opinion(thing, cells, &self.rates);
            opinion.resize(width, 0.5);
        }
        let with_gaps_filled = |known: Vec<Code>| {
            if is_full {
                return known;
            }
            let mut row: Vec<Code> = opinion.iter().map(|&chance| Code::estimate(chance)).collect();
            cells.iter().zip(known).for_each(|(cell, code)| row[cell.question] = code);
            row
        };
        let softened = |cell: &Evidence| {
            let weight =
                OPINION_WEIGHT + DISPUTE_WEIGHT * self.disputes.get(cell.question).unwrap_or(&0.0);
            Code::known((cell.yes + weight * opinion[cell.question]) / (cell.total + weight))
        };
        let plain = with_gaps_filled(cells.iter().map(|cell| Code::known(cell.share())).collect());
        (plain, softens.then(|| with_gaps_filled(cells.iter().map(softened).collect())))
    }
}

/// Each question's tally, up to the last that has any evidence, and the things that have any.
fn tally(knowledge: &Knowledge, lessons: u32) -> (Vec<Tally>, Vec<usize>) {
    let mut tallies = vec![Tally::default(); knowledge.questions().len()];
    let mut known = Vec::new();
    for thing in 0..knowledge.things().len() {
        let cells = knowledge.evidence(thing, lessons);
        for cell in &cells {
            let (tally, share) = (&mut tallies[cell.question], f64::from(cell.share()));
            tally.cells += 1.0;
            tally.shares += share;
            tally.squares += share * share;
        }
        known.extend((!cells.is_empty()).then_some(thing));
    }
    while tallies.pop_if(|tally| tally.cells == 0.0).is_some() {}
    (tallies, known)
}

impl Tally {
    /// Zero where every cell is a plain yes or no.
    fn dispute(self) -> f32 {
        let within = self.shares - self.squares;
        let all = self.shares - self.shares * self.shares / self.cells.max(1.0);
        (within.max(0.0) / (all + 1.0)) as f32
    }
}
