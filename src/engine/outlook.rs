//! What the engine makes of a position, whatever limits the game has.

use super::belief::Belief;
use super::model::Model;
use super::players::ByKind;
use super::position::Position;
use super::score::{Scored, shortlist};
use super::t;
use crate::knowledge::Knowledge;

/// How many of the likeliest things are followed one by one.
const LEADERS: usize = 24;
/// The most twins that are named.
const TWINS: usize = 1_000;
/// Only twins are left once they hold this much of the probability.
const ONLY_TWINS: f32 = 0.8;
/// An answer is in doubt once the things that go against it hold this much of the probability.
const DOUBT: f32 = 0.2;

#[derive(Debug)]
pub(super) struct Outlook {
    /// The likeliest things with their probabilities, best first.
    pub leaders: Vec<(usize, f32)>,
    /// The leader and the things that nothing tells from it, if little else is left.
    pub twins: Vec<usize>,
    /// The most telling questions.
    pub questions: Vec<Scored>,
    pub kinds: ByKind,
    sample: Vec<(usize, f32)>,
}

impl Outlook {
    pub fn new(knowledge: &Knowledge, model: &Model, position: &Position) -> Self {
        let belief = Belief::new(model, position);
        let sample = belief.sample(t!("SAMPLE", 1024.0) as usize);
        let questions = shortlist(knowledge, model, position, &sample, belief.kinds);
        let leaders = belief.leaders(LEADERS);
        let twins = twins(knowledge, model, &belief, &leaders, &questions);
        Self { leaders, twins, questions, kinds: belief.kinds, sample }
    }

    /// Whether asking would only check an earlier answer that there is no reason to doubt: the
    /// things that fit that answer are nearly all that is left, and they all answer this alike.
    pub fn is_settled(&self, question: usize, model: &Model, position: &Position) -> bool {
        let leans = |thing, question| model.cell(thing, question).chance() > 0.5;
        let sample: Vec<_> = self
            .sample
            .iter()
            .map(|&(thing, weight)| (thing, weight, leans(thing, question)))
            .collect();
        let yes: f32 = sample.iter().filter(|drawn| drawn.2).map(|drawn| drawn.1).sum();
        // The things on the smaller side are those that would have to go against the earlier answer.
        let doubt = t!("SETTLE", DOUBT);
        let (side, minority) = (yes < 0.5, yes.min(1.0 - yes));
        minority > 0.0
            && minority < doubt
            && position.answers.iter().any(|&(earlier, answer)| {
                let Some(said) = answer.lean() else { return false };
                let (mut against, mut exceptions) = (0.0, 0.0);
                for &(thing, weight, leans_yes) in &sample {
                    let cell = model.cell(thing, earlier).chance();
                    if (cell - f32::from(said)).abs() > 0.5 {
                        against += weight;
                    } else if leans_yes == side {
                        exceptions += weight;
                    }
                }
                against < doubt && exceptions < t!("EXC", 0.03) * minority
            })
    }
}

fn twins(
    knowledge: &Knowledge,
    model: &Model,
    belief: &Belief,
    leaders: &[(usize, f32)],
    questions: &[Scored],
) -> Vec<usize> {
    let Some(&(top, _)) = leaders.first() else { return Vec::new() };
    let is_twin = |&(thing, _): &(usize, f32)| {
        // Estimates can part two things where the known cells do not.
        let gap = |scored: &Scored| {
            (model.cell(thing, scored.question).chance()
                - model.cell(top, scored.question).chance())
            .abs()
        };
        thing == top
            || (questions.iter().all(|scored| gap(scored) < 0.3)
                && !knowledge.tells_apart(top, thing))
    };
    let mut twins: Vec<_> = leaders.iter().copied().filter(is_twin).collect();
    if twins.len() == LEADERS {
        twins = belief.leaders(TWINS).into_iter().filter(is_twin).collect();
    }
    let are_all_that_is_left =
        twins.len() > 1 && twins.iter().map(|twin| twin.1).sum::<f32>() >= ONLY_TWINS;
    twins.into_iter().map(|twin| twin.0).filter(|_| are_all_that_is_left).collect()
}
