//! What the engine expects of each thing, kept in step with the knowledge as it learns.
//!
//! The model is a function of the knowledge alone: one that has followed a thousand lessons is
//! the same as one made afresh after them. A lesson re-estimates only the things that it names.
//! The basis is refitted at checkpoints: fixed lesson counts, further apart on larger tables, which keeps the
//! mean cost of a lesson the same at any size.

use super::cells::{BLOCK, Block, Code, Moments};
use super::estimate::Basis;
use super::players::{Forecast, STRANGER};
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
    /// The same cells drawn towards their neighbours', or none if that would change nothing.
    pub soft_blocks: Vec<Block>,
    /// For each question, its base rate.
    pub rates: Vec<Code>,
    /// For each thing, how often people choose it; 1 is about average.
    pub priors: Vec<f32>,
}

impl Model {
    pub fn new(knowledge: &Knowledge) -> Self {
        let basis = Basis::fit(knowledge);
        let (things, width) = (knowledge.things().len(), knowledge.questions().len());
        let (mut blocks, mut soft_blocks) = (Vec::new(), Vec::new());
        for start in (0..things).step_by(BLOCK) {
            let estimate = |at| basis.estimate(knowledge, start + at);
            let rows =
                spread::map(BLOCK.min(things - start), things * width > spread::LARGE, estimate);
            let (plain, soft): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
            blocks.push(Block::new(basis.is_dense(), width, plain.into_iter()));
            soft_blocks.extend(
                basis.softens().then(|| Block::new(true, width, soft.into_iter().flatten())),
            );
        }
        Self {
            blocks,
            soft_blocks,
            rates: (0..width).map(|question| Code::estimate(basis.rate(question))).collect(),
            priors: (0..things).map(|thing| prior(knowledge, &basis, thing)).collect(),
            basis,
        }
    }

    /// Starts again, letting go of the old cells first.
    pub fn refit(&mut self, knowledge: &Knowledge) {
        *self = Self::default();
        *self = Self::new(knowledge);
    }

    /// Follows one lesson, which changed or added these things, and may have added a question.
    pub fn update(&mut self, knowledge: &Knowledge, changed: &[usize]) {
        if !self.basis.is_current(knowledge) {
            return self.refit(knowledge);
        }
        let width = knowledge.questions().len();
        if width > self.rates.len() {
            self.rates.resize(width, Code::EVEN);
            self.blocks
                .iter_mut()
                .chain(&mut self.soft_blocks)
                .for_each(|block| block.widen(width));
        }
        self.priors.resize(knowledge.things().len(), 0.0);
        for &thing in changed {
            let (plain, soft) = self.basis.estimate(knowledge, thing);
            for (blocks, estimates) in
                [(&mut self.blocks, Some(plain)), (&mut self.soft_blocks, soft)]
            {
                let Some(estimates) = estimates else { continue };
                if thing / BLOCK == blocks.len() {
                    blocks.push(Block::new(self.basis.is_dense(), width, std::iter::empty()));
                }
                blocks[thing / BLOCK].set(thing % BLOCK, estimates);
            }
            self.priors[thing] = prior(knowledge, &self.basis, thing);
        }
    }

    #[cfg(test)]
    pub fn is_dense(&self) -> bool {
        self.basis.is_dense()
    }

    /// A cell as it stands.
    #[inline(always)]
    pub fn cell(&self, thing: usize, question: usize) -> Code {
        self.blocks[thing / BLOCK].get(thing % BLOCK, question, self.rates[question])
    }

    /// What each kind of player is expected to say of a cell.
    #[inline(always)]
    pub fn forecast(&self, forecasts: &[Forecast; 256], thing: usize, question: usize) -> Forecast {
        let mut forecast = forecasts[usize::from(self.cell(thing, question).0)];
        if let Some(block) = self.soft_blocks.get(thing / BLOCK) {
            let soft = &forecasts[usize::from(block.get(thing % BLOCK, question, Code::EVEN).0)];
            forecast
                .iter_mut()
                .zip(soft)
                .for_each(|(plain, soft)| plain[STRANGER] = soft[STRANGER]);
        }
        forecast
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
        let mut moments = Moments::start(self.basis.is_dense(), &self.rates);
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

fn prior(knowledge: &Knowledge, basis: &Basis, thing: usize) -> f32 {
    let given = match knowledge.is_taught(thing) {
        true => NEWCOMER_PRIOR,
        false => (knowledge.things()[thing].popularity / basis.popularity).clamp(1e-6, 1e6),
    };
    given + knowledge.games(thing) as f32 * GAME_PRIOR
}
