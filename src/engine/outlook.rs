//! What the engine makes of a position, whatever limits the game has.

use super::belief::Belief;
use super::model::{Model, View};
use super::players::ByKind;
use super::position::Position;
use super::score::{Scored, shortlist};
use crate::knowledge::{Answer, Knowledge};

/// How many of the likeliest things are followed one by one.
const LEADERS: usize = 24;
/// The most twins that are named.
const TWINS: usize = 1_000;
/// Only twins are left once they hold this much of the probability.
const ONLY_TWINS: f32 = 0.8;
/// And no other thing has this share of the leader's.
const RIVAL: f32 = 0.25;
/// An answer is in doubt once the things that go against it hold this much of the probability.
const DOUBT: f32 = 0.3;
/// Things that hold less probability than this are too few to keep a question open.
const EXCEPTIONS: f32 = 0.02;
/// Questions are scored on a sample of about this many things.
const SAMPLE: usize = 1024;
/// In a table of more things than this, each thing drawn is a trip to main memory, so half as many are.
const CACHED_THINGS: usize = 4096;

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
    pub fn new(knowledge: &Knowledge, view: View, position: &Position) -> Self {
        let (model, belief) = (view.model, Belief::new(view, position));
        let sample =
            belief.sample(if model.priors.len() > CACHED_THINGS { SAMPLE / 2 } else { SAMPLE });
        let mut questions = shortlist(knowledge, view, position, &sample, belief.kinds);
        // A player who cannot say whether it is bigger than a cat cannot say it of a car either.
        for &(shrugged, _) in position.answers.iter().filter(|asked| asked.1 == Answer::Unknown) {
            questions
                .iter_mut()
                .for_each(|scored| scored.ease *= 1.0 - model.likeness(shrugged, scored.question));
        }
        let leaders = belief.leaders(LEADERS);
        let twins = twins(knowledge, model, &belief, &leaders, &questions);
        Self { leaders, twins, questions, kinds: belief.kinds, sample }
    }

    /// Whether asking would only check an earlier answer that there is no reason to doubt: the
    /// things that fit that answer are nearly all that is left, and they all answer this alike.
    pub fn is_settled(&self, question: usize, model: &Model, position: &Position) -> bool {
        let cells: Vec<f32> =
            self.sample.iter().map(|drawn| model.cell(drawn.0, question).chance()).collect();
        let yes: f32 = self.sample.iter().zip(&cells).map(|(drawn, cell)| drawn.1 * cell).sum();
        let is_odd = |cell: f32| if yes < 0.5 { cell >= 0.5 } else { cell <= 0.5 };
        let odd: Vec<_> = self
            .sample
            .iter()
            .zip(&cells)
            .filter(|pair| is_odd(*pair.1))
            .map(|pair| *pair.0)
            .collect();
        let weight = |things: &[(usize, f32)], keep: &dyn Fn(usize) -> bool| -> f32 {
            things.iter().filter(|drawn| keep(drawn.0)).map(|drawn| drawn.1).sum()
        };
        weight(&odd, &|_| true) < DOUBT
            && position.answers.iter().any(|&(earlier, answer)| {
                let Some(said) = answer.lean() else { return false };
                let fits =
                    |thing| (model.cell(thing, earlier).chance() - f32::from(said)).abs() <= 0.5;
                weight(&odd, &fits) < EXCEPTIONS
                    && weight(&self.sample, &|thing| !fits(thing)) < DOUBT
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
    let Some(&(top, probability)) = leaders.first() else { return Vec::new() };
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
    // Many twins can outweigh a rival that fits the answers as well as any one of them.
    let has_rival =
        leaders.iter().any(|leader| leader.1 >= RIVAL * probability && !twins.contains(leader));
    let are_all_that_is_left =
        twins.len() > 1 && !has_rival && twins.iter().map(|twin| twin.1).sum::<f32>() >= ONLY_TWINS;
    twins.into_iter().map(|twin| twin.0).filter(|_| are_all_that_is_left).collect()
}
