//! What the engine expects of each thing, kept in step with the knowledge as it learns.
//!
//! The model is a function of the knowledge alone: one that has followed a thousand lessons is
//! the same as one made afresh after them. A lesson re-estimates only the things that it names.
//! The basis is refitted at checkpoints: fixed lesson counts, further apart on larger tables, which
//! keeps the mean cost of a lesson the same at any size.

use std::sync::OnceLock;

use super::cells::{BLOCK, Block, Code, Moments};
use super::estimate::Basis;
use super::players::{Forecast, STRANGER};
use super::position::Position;
use super::spread;
use crate::knowledge::Knowledge;

/// How much likelier than average a thing is once a player has taught it.
const NEWCOMER_PRIOR: f32 = 4.0;
/// What each game about a thing adds to that.
const GAME_PRIOR: f32 = 0.3;

#[derive(Debug, Default, PartialEq)]
pub(super) struct Model {
    basis: Basis,
    pub blocks: Vec<Block>,
    /// The same cells drawn towards their neighbours'. They are made when first needed, after the
    /// opening question, so that it comes at once.
    soft_blocks: OnceLock<Vec<Block>>,
    /// For each question, its base rate.
    pub rates: Vec<Code>,
    /// For each thing, how often people choose it; 1 is about average.
    pub priors: Vec<f32>,
}

/// The model as one move reads it.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub model: &'a Model,
    /// The softened cells, or none if the stranger is matched against the plain ones.
    pub soft_blocks: &'a [Block],
}

impl View<'_> {
    /// What each kind of player is expected to say of a cell.
    #[inline(always)]
    pub fn forecast(self, forecasts: &[Forecast; 256], thing: usize, question: usize) -> Forecast {
        let mut forecast = forecasts[usize::from(self.model.cell(thing, question).0)];
        if let Some(block) = self.soft_blocks.get(thing / BLOCK) {
            let soft = &forecasts[usize::from(block.get(thing % BLOCK, question, Code::EVEN).0)];
            forecast
                .iter_mut()
                .zip(soft)
                .for_each(|(plain, soft)| plain[STRANGER] = soft[STRANGER]);
        }
        forecast
    }
}

impl Model {
    pub fn new(knowledge: &Knowledge) -> Self {
        let basis = Basis::fit(knowledge);
        let (things, width) = (knowledge.things().len(), knowledge.questions().len());
        Self {
            blocks: blocks(knowledge, &basis, false),
            soft_blocks: OnceLock::new(),
            rates: (0..width).map(|question| Code::estimate(basis.rate(question))).collect(),
            priors: (0..things).map(|thing| prior(knowledge, &basis, thing)).collect(),
            basis,
        }
    }

    /// Starts again, letting go of the old cells first.
    fn refit(&mut self, knowledge: &Knowledge) {
        *self = Self::default();
        *self = Self::new(knowledge);
    }

    /// Follows lessons that changed or added these things, in rising order, and may have added questions.
    pub fn update(&mut self, knowledge: &Knowledge, changed: &[usize]) {
        if !self.basis.is_current(knowledge) {
            return self.refit(knowledge);
        }
        let width = knowledge.questions().len();
        if width > self.rates.len() {
            self.rates.resize(width, Code::EVEN);
            let soft_blocks = self.soft_blocks.get_mut().into_iter().flatten();
            self.blocks.iter_mut().chain(soft_blocks).for_each(|block| block.widen(width));
        }
        self.priors.resize(knowledge.things().len(), 0.0);
        for &thing in changed {
            for (blocks, soft) in
                [(Some(&mut self.blocks), false), (self.soft_blocks.get_mut(), true)]
            {
                let Some(blocks) = blocks else { continue };
                if thing / BLOCK == blocks.len() {
                    blocks.push(Block::new(self.basis.form(), width, Vec::new()));
                }
                blocks[thing / BLOCK]
                    .set(thing % BLOCK, self.basis.estimate(knowledge, thing, soft));
            }
            self.priors[thing] = prior(knowledge, &self.basis, thing);
        }
    }

    pub fn view(&self, knowledge: &Knowledge, position: &Position) -> View<'_> {
        let soft_blocks: &[Block] = match self.basis.softens() && !position.answers.is_empty() {
            true => {
                &spread::remember(&self.soft_blocks, || blocks(knowledge, &self.basis, true))[..]
            }
            false => &[],
        };
        View { model: self, soft_blocks }
    }

    #[cfg(test)]
    pub fn is_dense(&self) -> bool {
        self.basis.form() != super::cells::Form::Sparse
    }

    /// A cell as it stands.
    #[inline(always)]
    pub fn cell(&self, thing: usize, question: usize) -> Code {
        self.blocks[thing / BLOCK].get(thing % BLOCK, question, self.rates[question])
    }

    /// How nearly two questions ask the same, from 0 to 1: their squared correlation over an even
    /// spread of things.
    pub fn likeness(&self, one: usize, other: usize) -> f32 {
        const THINGS: usize = 200;
        let gap = |thing, question: usize| {
            self.cell(thing, question).chance() - self.rates[question].chance()
        };
        let (mut both, mut ones, mut others) = (0.0, 1.0, 1.0);
        for thing in (0..self.priors.len()).step_by(self.priors.len() / THINGS + 1) {
            let (one, other) = (gap(thing, one), gap(thing, other));
            (both, ones, others) = (both + one * other, ones + one * one, others + other * other);
        }
        both * both / (ones * others)
    }

    /// The moments of every question over some things, whose weights total 1.
    pub fn moments(&self, things: &[(usize, f32)]) -> Moments {
        let mut moments = Moments::start(self.basis.form(), &self.rates);
        for &(thing, weight) in things {
            self.blocks[thing / BLOCK].add_moments(
                thing % BLOCK,
                weight,
                &self.rates,
                &mut moments,
            );
        }
        moments
    }
}

fn blocks(knowledge: &Knowledge, basis: &Basis, soft: bool) -> Vec<Block> {
    let (things, width) = (knowledge.things().len(), knowledge.questions().len());
    spread::map(things.div_ceil(BLOCK), things * width > spread::LARGE, |block| {
        let things = block * BLOCK..things.min((block + 1) * BLOCK);
        Block::new(
            basis.form(),
            width,
            things.map(|thing| basis.estimate(knowledge, thing, soft)).collect(),
        )
    })
}

fn prior(knowledge: &Knowledge, basis: &Basis, thing: usize) -> f32 {
    let given = match knowledge.is_taught(thing) {
        true => NEWCOMER_PRIOR,
        false => (knowledge.things()[thing].popularity / basis.popularity).clamp(1e-6, 1e6),
    };
    given + knowledge.games(thing) as f32 * GAME_PRIOR
}
