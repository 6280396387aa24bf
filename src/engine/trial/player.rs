//! A simulated player.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::knowledge::{Answer, Knowledge, Question, Theme};

/// Gives the answer nearest to each cell of a table, except when they slip or shrug.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Player<'a> {
    pub table: &'a Knowledge,
    /// The chance of saying the opposite.
    pub wrong: f64,
    /// The chance of saying "don't know".
    pub unsure: f64,
    pub seed: u64,
}

impl<'a> Player<'a> {
    /// A player who never slips or shrugs.
    pub fn truthful(table: &'a Knowledge) -> Self {
        Self { table, wrong: 0.0, unsure: 0.0, seed: 0 }
    }

    /// Where one of the player's things stands in the engine's knowledge.
    pub fn thing(&self, thing: usize, knowledge: &Knowledge) -> Option<usize> {
        knowledge.find_thing(&self.table.things()[thing].name)
    }

    /// The player's things: all of them, or those that the engine has in a theme.
    pub fn things(&self, knowledge: &Knowledge, theme: Option<Theme>) -> Vec<usize> {
        let is_in = |&thing: &usize| {
            theme.is_none()
                || self
                    .thing(thing, knowledge)
                    .is_some_and(|at| knowledge.things()[at].is_in(theme))
        };
        (0..self.table.things().len()).filter(is_in).collect()
    }

    /// The player with a thing in mind. Their slips depend on the question and not on when it is
    /// asked, so that two engines meet the same ones.
    pub fn answerer(&self, thing: usize) -> impl Fn(&Question) -> Answer {
        let row = self.table.answers(thing);
        move |question| {
            let mut names = [&question.text].into_iter().chain(&question.aliases);
            let Some(question) = names.find_map(|text| self.table.find_question(text)) else {
                return Answer::Unknown;
            };
            let mut dice = ChaCha8Rng::seed_from_u64(self.seed);
            dice.set_stream((thing as u64) << 32 | question as u64);
            let (shrugs, slips) = (dice.random_bool(self.unsure), dice.random_bool(self.wrong));
            let share = row.get(question).filter(|_| !shrugs).map(|share| share.value());
            share.map_or(Answer::Unknown, |share| {
                Answer::nearest(if slips { 1.0 - share } else { share })
            })
        }
    }
}
