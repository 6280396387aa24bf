//! The textbook engine that this one is measured against: greedy Bayes.
//!
//! It takes one answer in ten to be wrong and an unknown cell to be even odds, asks the question
//! with the most information, and guesses when one thing passes 50%, keeping its last guess for
//! the last turn.

use crate::engine::{Move, Options};
use crate::knowledge::{Knowledge, Row, Share, Step};

const WRONG: f32 = 0.1;

pub(super) struct Textbook<'a> {
    knowledge: &'a Knowledge,
    rows: Vec<std::borrow::Cow<'a, Row>>,
    /// The chance of a yes in the commonest cell: a no in a full table, and unknown in a sparse one.
    usual: f32,
    /// For each question, the things whose chance of a yes is not the usual, with that chance and its entropy.
    unusual: Vec<Vec<(u32, f32, f32)>>,
}

fn yes(cell: Option<Share>) -> f32 {
    WRONG + (1.0 - 2.0 * WRONG) * cell.map_or(0.5, Share::value)
}

fn entropy(yes: f32) -> f32 {
    crate::engine::players::entropy([yes, 1.0 - yes])
}

impl<'a> Textbook<'a> {
    pub fn new(knowledge: &'a Knowledge) -> Self {
        let rows: Vec<_> =
            (0..knowledge.things().len()).map(|thing| knowledge.answers(thing)).collect();
        let width = knowledge.questions().len();
        let is_full = 2 * rows.iter().map(|row| row.len()).sum::<usize>() > rows.len() * width;
        let usual = yes(is_full.then_some(Share::NO));
        let mut unusual = vec![Vec::new(); width];
        for (row, thing) in rows.iter().zip(0..) {
            let mut note = |question: usize, cell| {
                if yes(cell) != usual {
                    unusual[question].push((thing, yes(cell), entropy(yes(cell))));
                }
            };
            match is_full {
                true => (0..width).for_each(|question| note(question, row.get(question))),
                false => row.known().for_each(|(question, share)| note(question, Some(share))),
            }
        }
        Self { knowledge, rows, usual, unusual }
    }

    /// One game: each call has to bring one more step than the last.
    pub fn game(&self, options: &Options) -> impl FnMut(&[Step]) -> Move<'a> {
        let (knowledge, things) = (self.knowledge, self.knowledge.things());
        let mut belief: Vec<f32> = things.iter().map(|thing| thing.popularity).collect();
        let mut unasked: Vec<usize> = (0..knowledge.questions().len()).collect();
        let (mut last, mut guesses) = (0, options.guesses);
        move |history| {
            match history.last() {
                Some(Step::Guess(_, true)) => return Move::Won(&things[last]),
                Some(Step::Guess(..)) => belief[last] = 0.0,
                Some(Step::Question(_, answer)) => {
                    let said = answer.share().unwrap_or(0.5);
                    for (weight, row) in belief.iter_mut().zip(&self.rows) {
                        let yes = yes(row.get(last));
                        *weight *= said * yes + (1.0 - said) * (1.0 - yes);
                    }
                }
                None => {}
            }
            let total: f32 = belief.iter().sum();
            if history.len() >= options.turns || guesses == 0 || total <= 0.0 {
                return Move::GiveUp;
            }
            belief.iter_mut().for_each(|weight| *weight /= total);
            let top = best(belief.iter().copied());
            if (guesses > 1 && belief[top] > 0.5)
                || history.len() + 1 == options.turns
                || unasked.is_empty()
            {
                (last, guesses) = (top, guesses - 1);
                return Move::Guess(&things[last]);
            }
            last =
                unasked.remove(best(unasked.iter().map(|&question| self.gain(question, &belief))));
            Move::Ask(&knowledge.questions()[last])
        }
    }

    fn gain(&self, question: usize, belief: &[f32]) -> f32 {
        let usual_noise = entropy(self.usual);
        let (mut mean, mut noise) = (self.usual, usual_noise);
        for &(thing, yes, bits) in &self.unusual[question] {
            mean += belief[thing as usize] * (yes - self.usual);
            noise += belief[thing as usize] * (bits - usual_noise);
        }
        entropy(mean) - noise
    }
}

/// The position of the first of the highest values.
fn best(values: impl Iterator<Item = f32>) -> usize {
    values.enumerate().fold((0, f32::MIN), |best, next| if next.1 > best.1 { next } else { best }).0
}
