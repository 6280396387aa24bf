//! Choosing between asking and guessing, and what to ask.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::belief::Belief;
use super::players::{ByKind, FORECASTS};
use super::score::mix;
use super::model::Model;
use super::position::Position;
use super::score::{Scored, shortlist};
use super::{Candidate, Move, Options, Turn, t};
use crate::knowledge::Knowledge;

/// What the engine makes of a position, whatever the rules of the game.
#[derive(Debug)]
pub(super) struct Outlook {
    leaders: Vec<(usize, f32)>,
    sample: Vec<(usize, f32)>,
    questions: Vec<Scored>,
    kinds: ByKind,
}

impl Outlook {
    pub fn new(knowledge: &Knowledge, model: &Model, position: &Position) -> Self {
        let belief = Belief::new(model, position);
        let sample = belief.sample(t!("SAMPLE", 1024.0) as usize);
        let questions = shortlist(knowledge, model, position, &sample, belief.kinds);
        Self { leaders: belief.leaders(t!("LEAD", 24.0) as usize), sample, questions, kinds: belief.kinds }
    }

    pub fn choose<'a>(
        &self,
        knowledge: &'a Knowledge,
        model: &Model,
        position: &Position,
        options: &Options,
    ) -> Turn<'a> {
        let things = knowledge.things();
        let action = self.action(knowledge, model, position, options);
        Turn {
            action,
            candidates: self
                .leaders
                .iter()
                .take(5)
                .map(|l| Candidate { thing: &things[l.0], probability: l.1 })
                .collect(),
            twins: vec![],
            ignored: position.ignored.clone(),
        }
    }

    fn action<'a>(
        &self,
        knowledge: &'a Knowledge,
        model: &Model,
        position: &Position,
        options: &Options,
    ) -> Move<'a> {
        if let Some(w) = position.won {
            return Move::Won(&knowledge.things()[w]);
        }
        let turns = options.turns.saturating_sub(position.turns_used);
        let guesses = options.guesses.saturating_sub(position.guesses_used).min(turns);
        if guesses == 0 || self.leaders.is_empty() {
            return Move::GiveUp;
        }
        let top = self.leaders[0];
        let guess = Move::Guess(&knowledge.things()[top.0]);
        if turns == 1 {
            return guess;
        }
        let best_gain = self.questions.iter().map(|q| q.gain).fold(0.0, f32::max);
        if best_gain < t!("MINGAIN", 0.01) {
            return guess;
        }
        let spare = turns - guesses;
        let bar = match guesses { 1 => t!("G1", 0.85), 2 => t!("G2", 0.5), _ => t!("G3", 0.4) };
        let bar = bar * if guesses > 1 { libm::powf(best_gain / 0.5, t!("GA", 0.0)) * (1.0 + t!("GS", 0.0) * (5.0 - (spare as f32).min(10.0)) / 5.0) } else { 1.0 };
        if top.1 >= bar.min(0.95) { return guess; }
        let mut values: Vec<f32> = self.questions.iter().map(|q| q.gain * knowledge.questions()[q.question].ease).collect();
        let outcomes = |q: &Scored| -> [Vec<f32>; 5] {
            let f: Vec<_> = self.leaders.iter().map(|l| (l.1, model.forecast(&FORECASTS, l.0, q.question))).collect();
            std::array::from_fn(|a| f.iter().map(|(w, f)| w * mix(f[a], self.kinds)).collect())
        };
        fn topk(mut w: Vec<f32>, k: usize) -> f32 { w.sort_by(|a, b| b.total_cmp(a)); w.iter().take(k).sum() }
        if spare <= t!("END", 1.0) as usize {
            let g = guesses.min(turns - 1);
            let wins: Vec<f32> = self.questions.iter().map(|q| outcomes(q).into_iter().map(|w| topk(w, g)).sum()).collect();
            let now: f32 = self.leaders.iter().take(guesses).map(|l| l.1).sum();
            if spare == 0 && wins.iter().copied().fold(0.0, f32::max) <= now + t!("EMARGIN", 0.01) { return guess; }
            for (v, w) in values.iter_mut().zip(wins) { *v = w - now + t!("EGAIN", 0.1) * *v; }
        } else if t!("LAM", 4.0) > 0.0 {
            let theta = t!("THETA", 0.3) * libm::exp2f(-t!("RHO", 0.3) * spare as f32);
            let v = |b: f32, m: f32| b * b / (b + theta * m);
            let now: f32 = self.leaders.iter().map(|l| v(l.1, 1.0)).sum();
            for (q, value) in self.questions.iter().zip(&mut values) {
                let after: f32 = outcomes(q).iter().zip(q.answers).map(|(w, m)| w.iter().map(|&b| v(b, m)).sum::<f32>()).sum();
                *value += t!("LAM", 4.0) * (after - now);
            }
        }
        let mut order: Vec<usize> = (0..values.len()).collect();
        order.sort_by(|a, b| values[*b].total_cmp(&values[*a]));
        if t!("SETTLE", 0.0) > 0.0 {
            let settled = |q: &Scored| {
                position.answers.iter().any(|&(asked, answer)| {
                    let Some(lean) = answer.lean() else { return false };
                    let (mut agree, mut yes) = (0.0, 0.0);
                    for (s, y) in self.sample.iter().map(|s| (s, model.cell(s.0, q.question).chance())) {
                        if (model.cell(s.0, asked).chance() > 0.5) == lean {
                            agree += s.1;
                            if y > 0.5 {
                                yes += s.1
                            }
                        }
                    }
                    agree > 1.0 - t!("SETTLE", 0.0) && f32::min(yes, agree - yes) < 0.01 * agree
                })
            };
            if let Some(at) = order.iter().position(|&q| !settled(&self.questions[q])) {
                order.drain(..at);
            }
        }
        let mut pick = order[0];
        if let Some(seed) = options.seed {
            let n =
                order.iter().take_while(|&&q| values[q] >= values[pick] - values[pick].abs() * t!("VARY", 0.02)).count();
            let mut rng = ChaCha8Rng::seed_from_u64(seed);
            rng.set_stream(position.turns_used as u64);
            pick = order[rng.random_range(0..n as u32) as usize];
        }
        Move::Ask(&knowledge.questions()[self.questions[pick].question])
    }
}
