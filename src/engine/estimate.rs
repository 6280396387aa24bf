//! From evidence to the chance of a yes: filling unknown cells, and softening disputed ones.
//!
//! An unknown cell takes the opinion of the thing's nearest neighbours. A softened cell is its own
//! evidence with some of that opinion mixed in, more where people dispute the question.

use super::cells::{BLOCK, Code, Estimates, Form};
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
    form: Form,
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
        let form = match room {
            ..=SMALL_CELLS => Form::Small,
            _ if room <= known_cells.saturating_mul(DENSE_RATIO) => Form::Large,
            _ => Form::Sparse,
        };
        Self { checkpoint: knowledge.lessons() / period * period, form }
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
        let is_dense = plan.form != Form::Sparse;
        let overall = if is_dense { (yeses + 1.0) / (known_cells as f64 + 2.0) } else { 0.5 };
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
        for _ in (0..rounds).filter(|_| is_dense) {
            let things = Anchors::choose(&known, width);
            let row = |at: usize| {
                basis.row(things[at], &knowledge.evidence(things[at], checkpoint), width, false)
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

    pub fn form(&self) -> Form {
        self.plan.form
    }

    /// Whether a softened copy of the cells is kept as well.
    pub fn softens(&self) -> bool {
        self.is_disputed && self.form() == Form::Small
    }

    /// The chance of a yes from a thing of which nothing is known.
    pub fn rate(&self, question: usize) -> f32 {
        self.rates.get(question).copied().unwrap_or(0.5)
    }

    /// A thing's cells by all the evidence there is now, as they stand or softened.
    pub fn estimate(&self, knowledge: &Knowledge, thing: usize, soft: bool) -> Estimates {
        let cells = knowledge.evidence(thing, knowledge.lessons());
        match self.form() {
            Form::Sparse => Estimates::Known(
                cells
                    .iter()
                    .map(|cell| (cell.question as u32, Code::known(cell.share())))
                    .collect(),
            ),
            _ => Estimates::All(self.row(thing, &cells, knowledge.questions().len(), soft)),
        }
    }

    fn row(&self, thing: usize, cells: &[Evidence], width: usize, soft: bool) -> Vec<Code> {
        if cells.len() == width && !soft {
            return cells.iter().map(|cell| Code::known(cell.share())).collect();
        }
        let mut opinion = self.anchors.opinion(thing, cells, &self.rates);
        opinion.resize(width, 0.5);
        let mut row: Vec<Code> = opinion.iter().map(|&chance| Code::estimate(chance)).collect();
        for cell in cells {
            let dispute = self.disputes.get(cell.question).unwrap_or(&0.0);
            let weight = if soft { OPINION_WEIGHT + DISPUTE_WEIGHT * dispute } else { 0.0 };
            row[cell.question] =
                Code::known((cell.yes + weight * opinion[cell.question]) / (cell.total + weight));
        }
        row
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
