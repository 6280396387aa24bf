//! Choosing between asking and guessing, and what to ask.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::belief::Belief;
use super::cells::chance;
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
}

impl Outlook {
    pub fn new(knowledge: &Knowledge, model: &Model, position: &Position) -> Self {
        let belief = Belief::new(model, position);
        let sample = belief.sample(t!("SAMPLE", 1024.0) as usize);
        let questions = shortlist(knowledge, model, position, &sample, belief.slips);
        Self { leaders: belief.leaders(16), sample, questions }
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
        let bar = match guesses {
            1 => t!("G1", 0.9),
            2 => t!("G2", 0.5),
            _ => t!("G3", 0.35),
        };
        let spare = turns - guesses;
        if spare > 0 && top.1 >= bar {
            return guess;
        }
        let end = t!("END", 2.0) as usize;
        let w: Vec<f32> = self.sample.iter().map(|s| s.1).collect();
        let mut values: Vec<f32> = self.questions.iter().map(|q| q.gain).collect();
        if spare <= end {
            // exact-ish endgame
            let mut order: Vec<usize> = (0..w.len()).collect();
            order.sort_by(|a, b| w[*b].total_cmp(&w[*a]));
            order.truncate(t!("ETOP", 32.0) as usize);
            let mut qi: Vec<usize> = (0..self.questions.len()).collect();
            qi.sort_by(|a, b| values[*b].total_cmp(&values[*a]));
            let w: Vec<f32> = order.iter().map(|&i| w[i]).collect();
            let ys: Vec<Vec<f32>> =
                self.questions.iter().map(|q| order.iter().map(|&i| q.yes[i]).collect()).collect();
            fn topk(w: &[f32], k: usize) -> f32 {
                let mut b = [0.0f32; 3];
                for &x in w {
                    if x > b[2] {
                        b[2] = x;
                        if b[2] > b[1] {
                            b.swap(1, 2);
                            if b[1] > b[0] {
                                b.swap(0, 1)
                            }
                        }
                    }
                }
                b[..k.min(3)].iter().sum()
            }
            fn ask(w: &[f32], ys: &[Vec<f32>], q: usize, used: u64, turns: usize, g: usize) -> f32 {
                let y: Vec<f32> = w.iter().zip(&ys[q]).map(|(w, y)| w * y).collect();
                let n: Vec<f32> = w.iter().zip(&ys[q]).map(|(w, y)| w * (1.0 - y)).collect();
                val(&y, ys, used | 1 << q, turns - 1, g) + val(&n, ys, used | 1 << q, turns - 1, g)
            }
            fn val(w: &[f32], ys: &[Vec<f32>], used: u64, turns: usize, g: usize) -> f32 {
                let mut v = topk(w, g.min(turns));
                if turns > g {
                    for q in 0..ys.len() {
                        if used >> q & 1 == 0 {
                            v = v.max(ask(w, ys, q, used, turns, g));
                        }
                    }
                }
                v
            }
            for q in 0..ys.len() {
                values[q] = ask(&w, &ys, q, 0, turns, guesses) + t!("EGAIN", 0.05) * values[q];
            }
            if spare == 0 {
                let best =
                    (0..ys.len()).map(|q| ask(&w, &ys, q, 0, turns, guesses)).fold(0.0, f32::max);
                let mut rest = w.clone();
                rest[0] = 0.0;
                let after = if guesses > 2 && t!("E2", 0.0) >= 0.0 {
                    (0..ys.len())
                        .map(|q| ask(&rest, &ys, q, 0, turns - 1, guesses - 1))
                        .fold(0.0, f32::max)
                        + w[0]
                } else {
                    0.0
                };
                if best <= topk(&w, guesses).max(after) + t!("EMARGIN", 0.01) {
                    return guess;
                }
            }
        } else if t!("LAM", 0.0) > 0.0 {
            let theta = t!("THETA", 0.3) * libm::exp2f(-t!("RHO", 0.4) * spare as f32);
            let v = |b: f32, m: f32| b * b / (b + theta * m);
            let now: f32 = w.iter().map(|&b| v(b, 1.0)).sum();
            for (q, value) in self.questions.iter().zip(&mut values) {
                let m: f32 = w.iter().zip(&q.yes).map(|(w, y)| w * y).sum();
                let after: f32 = w
                    .iter()
                    .zip(&q.yes)
                    .map(|(w, y)| v(w * y, m) + v(w * (1.0 - y), 1.0 - m))
                    .sum();
                *value += t!("LAM", 0.0) * (after - now);
            }
        }
        let mut order: Vec<usize> = (0..values.len()).collect();
        order.sort_by(|a, b| values[*b].total_cmp(&values[*a]));
        if t!("SETTLE", 0.0) > 0.0 {
            let settled = |q: &Scored| {
                position.answers.iter().any(|&(asked, answer)| {
                    let Some(lean) = answer.lean() else { return false };
                    let (mut agree, mut yes) = (0.0, 0.0);
                    for (s, y) in self.sample.iter().zip(&q.yes) {
                        if (chance(model.cell(s.0, asked)) > 0.5) == lean {
                            agree += s.1;
                            if *y > 0.5 {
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
                order.iter().take_while(|&&q| values[q] >= values[pick] * t!("VARY", 0.97)).count();
            let mut rng = ChaCha8Rng::seed_from_u64(seed);
            rng.set_stream(position.turns_used as u64);
            pick = order[rng.random_range(0..n as u32) as usize];
        }
        Move::Ask(&knowledge.questions()[self.questions[pick].question])
    }
}
