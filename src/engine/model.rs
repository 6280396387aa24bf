//! What the engine expects of each thing, kept in step with the knowledge as it learns.
//!
//! The model is a function of the knowledge alone: one that has followed a thousand lessons is
//! the same as one made afresh after them. A lesson re-estimates only the things that it names.
//! The basis is refitted at checkpoints: fixed lesson counts, further apart on larger tables, which
//! keeps the mean cost of a lesson the same at any size.

use super::cells::{BLOCK, Block, Code, Moments};
use super::estimate::Basis;
use super::players::{Forecast, STRANGER};
use super::spread;
use crate::knowledge::Knowledge;

/// How much likelier than average a thing is once a player has taught it.
const NEWCOMER_PRIOR: f32 = 4.0;
/// What each game about a thing adds to that.
const GAME_PRIOR: f32 = 0.3;
/// All its games together add at most this share of the whole table, and at most this much, so
/// that no favourite is guessed before anything has been asked.
const PLAYED_SHARE: f32 = 0.125;
const PLAYED_PRIOR: f32 = 30.0;

#[derive(Debug, Default, PartialEq)]
pub(super) struct Model {
    basis: Basis,
    pub blocks: Vec<Block>,
    /// For each question, its base rate.
    pub rates: Vec<Code>,
    /// For each question, what players' habits add to its noes and its yeses, if anything.
    pub shifts: Vec<Option<[f32; 2]>>,
    pub conditions: Vec<Condition>,
    /// For each thing, how often people choose it; 1 is about average.
    pub priors: Vec<f32>,
}

/// A theme, as a move reads it.
#[derive(Debug)]
pub(super) struct Limits {
    /// The model's priors, but zero outside the theme.
    pub priors: Vec<f32>,
    /// For each question, whether it may be asked.
    pub questions: Vec<bool>,
}

/// The model as one game reads it.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub model: &'a Model,
    pub limits: Option<&'a Limits>,
}

impl<'a> View<'a> {
    pub fn priors(self) -> &'a [f32] {
        self.limits.map_or(&self.model.priors, |limits| &limits.priors)
    }

    pub fn may_ask(self, question: usize) -> bool {
        self.limits.is_none_or(|limits| limits.questions[question])
    }
}

/// When a question makes sense: one of each list in `any` must seem true, and none of `none`.
#[derive(Debug, PartialEq)]
pub(super) struct Condition {
    pub question: usize,
    pub any: Vec<Vec<usize>>,
    pub none: Vec<usize>,
}

impl Model {
    pub fn new(knowledge: &Knowledge) -> Self {
        let (basis, things) = (Basis::fit(knowledge), knowledge.things().len());
        let is_large = things * knowledge.questions().len() > spread::LARGE;
        let blocks = spread::map(things.div_ceil(BLOCK), is_large, |block| {
            let things = block * BLOCK..things.min((block + 1) * BLOCK);
            Block::new(basis.layout, things.map(|thing| basis.estimate(knowledge, thing)))
        });
        let priors = (0..things).map(|thing| prior(knowledge, &basis, thing)).collect();
        let mut model = Self { basis, blocks, priors, ..Self::default() };
        model.update_questions(knowledge);
        model
    }

    /// Follows lessons that changed or added these things, in rising order, and may have added questions.
    pub fn update(&mut self, knowledge: &Knowledge, changed: &[usize]) {
        if !self.basis.is_current(knowledge) {
            // The old cells are let go first.
            *self = Self::default();
            return *self = Self::new(knowledge);
        }
        self.update_questions(knowledge);
        self.priors.resize(knowledge.things().len(), 0.0);
        for &thing in changed {
            let estimates = self.basis.estimate(knowledge, thing);
            match self.blocks.get_mut(thing / BLOCK) {
                Some(block) => block.set(thing % BLOCK, estimates),
                None => self.blocks.push(Block::new(self.basis.layout, [estimates].into_iter())),
            }
            self.priors[thing] = prior(knowledge, &self.basis, thing);
        }
    }

    fn update_questions(&mut self, knowledge: &Knowledge) {
        let (questions, width) = (knowledge.questions(), knowledge.questions().len());
        let shifts = (0..width).map(|question| knowledge.habit(question).shifts());
        self.shifts = shifts.map(|shifts| (shifts != [0.0; 2]).then_some(shifts)).collect();
        if width == self.rates.len() {
            return;
        }
        self.rates = (0..width).map(|question| Code::estimate(self.basis.rate(question))).collect();
        let find = |texts: &[String]| {
            texts.iter().filter_map(|text| knowledge.find_question(text)).collect()
        };
        let conditions = questions.iter().enumerate().map(|(question, one)| Condition {
            question,
            any: one
                .asked_if
                .iter()
                .map(|texts| find(texts))
                .filter(|found: &Vec<_>| !found.is_empty())
                .collect(),
            none: find(&one.asked_unless),
        });
        self.conditions =
            conditions.filter(|one| !(one.any.is_empty() && one.none.is_empty())).collect();
    }

    /// What each kind of player is expected to say of a cell.
    #[inline(always)]
    pub fn forecast(&self, forecasts: &[Forecast; 256], thing: usize, question: usize) -> Forecast {
        let expected = |code: Code| {
            &forecasts[usize::from(self.shifts[question].map_or(code, |by| code.shifted(by)).0)]
        };
        let mut forecast = *expected(self.cell(thing, question));
        if let Some(soft) = self.blocks[thing / BLOCK].get_soft(thing % BLOCK, question) {
            forecast
                .iter_mut()
                .zip(expected(soft))
                .for_each(|(plain, soft)| plain[STRANGER] = soft[STRANGER]);
        }
        forecast
    }

    #[cfg(test)]
    pub fn is_dense(&self) -> bool {
        self.basis.layout.width > 0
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
        let mut moments = Moments::start(self.basis.layout, &self.rates);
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
    let most = PLAYED_PRIOR.min(basis.things as f32 * PLAYED_SHARE);
    given + most.min(knowledge.games(thing) as f32 * GAME_PRIOR)
}
