//! Good questions for the player to ask.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::secret::well_known;
use crate::engine::Engine;
use crate::knowledge::{Answer, Knowledge, Question, Share, Theme};
use crate::typed::Meaning;

/// How many things a question is tried on.
const SAMPLE: usize = 400;
/// What the other things weigh together, beside the well-known ones that still fit. The secret is
/// none of them, but the player cannot know that.
const OTHERS_WEIGHT: f32 = 0.25;
/// A yes is easier for a person to build on than a no.
const YES_BONUS: f32 = 1.5;
/// A question that splits the things less than this is no help.
const WORTH_ASKING: f32 = 0.02;
const OPENINGS: usize = 3;
/// Two openings must get different answers for this share of things.
const LEAST_DIFFERENCE: f32 = 0.2;
/// How many of the best questions are looked through.
const SHORTLIST: usize = 30;

/// The questions of a game, tried on the things that still fit.
pub(super) struct Survey<'a> {
    engine: &'a Engine,
    theme: Option<Theme>,
    /// Things, with weights that add up to 1.
    sample: Vec<(usize, f32)>,
    /// For each question, the weight of the things that lean to no, and to yes.
    sides: Vec<[f32; 2]>,
}

impl<'a> Survey<'a> {
    pub fn new(engine: &'a Engine, theme: Option<Theme>, fitting: &[usize]) -> Self {
        let knowledge = engine.knowledge();
        let sample = sample(knowledge, theme, fitting);
        let mut sides = vec![[0.0; 2]; knowledge.questions().len()];
        for &(thing, weight) in &sample {
            for (question, share) in knowledge.answers(thing).known() {
                if let Some(is_yes) = share.lean() {
                    sides[question][usize::from(is_yes)] += weight;
                }
            }
        }
        Self { engine, theme, sample, sides }
    }

    /// A few good and different first questions, which say nothing of the secret.
    pub fn openings(&self) -> Vec<String> {
        let mut chosen: Vec<usize> = Vec::new();
        for question in self.best(|question| Some(self.split(question))) {
            if chosen.len() < OPENINGS && chosen.iter().all(|&one| self.differ(one, question)) {
                chosen.push(question);
            }
        }
        chosen.into_iter().map(|at| self.question(at).text.clone()).collect()
    }

    /// The best question that has not been `asked`, and that will get an answer. Once nothing
    /// splits the things, it is one that is true of the secret, to help the player picture it.
    pub fn hint(&self, secret: usize, asked: &HashSet<usize>) -> Option<String> {
        let knowledge = self.engine.knowledge();
        let cells = knowledge.answers(secret);
        let lean = |at| cells.get(at).and_then(Share::lean).filter(|_| !asked.contains(&at));
        let is_answered = |text: &&String| match self.engine.understand(text, self.theme) {
            Meaning::Sure(query) => query.answer(knowledge, secret) != Answer::Unknown,
            Meaning::Unsure(_) => false,
        };
        let first = |best: Vec<usize>| {
            best.into_iter().map(|at| &self.question(at).text).find(is_answered).cloned()
        };
        let splitting =
            self.best(|at| Some(self.split(at) * if lean(at)? { YES_BONUS } else { 1.0 }));
        first(splitting).or_else(|| {
            let all = Survey::new(self.engine, self.theme, &well_known(knowledge, self.theme));
            first(self.best(|at| lean(at)?.then(|| all.sides[at][0])))
        })
    }

    /// The questions that make sense now, by their worth and their ease.
    fn best(&self, worth: impl Fn(usize) -> Option<f32>) -> Vec<usize> {
        let may_ask = self.engine.questions_in(self.theme);
        let rate = |at| Some((worth(at).filter(|&worth| worth >= WORTH_ASKING)?, at));
        let mut rated: Vec<_> =
            (0..self.sides.len()).filter(|&at| may_ask[at]).filter_map(rate).collect();
        rated.iter_mut().for_each(|(worth, at)| *worth *= self.question(*at).ease);
        rated.sort_by(|a, b| b.0.total_cmp(&a.0));
        let sensible = rated.into_iter().map(|rated| rated.1).filter(|&at| self.makes_sense(at));
        sensible.take(SHORTLIST).collect()
    }

    /// 1 for a question that halves the things, and 0 for one that parts none.
    fn split(&self, question: usize) -> f32 {
        let [noes, yeses] = self.sides[question];
        4.0 * noes * yeses
    }

    /// Whether what its wording takes for granted is true of most of the things.
    fn makes_sense(&self, question: usize) -> bool {
        let Question { asked_if, asked_unless, .. } = self.question(question);
        let holds = |text: &String| {
            self.engine.knowledge().find_question(text).is_some_and(|at| self.sides[at][1] > 0.5)
        };
        asked_if.iter().all(|any| any.iter().any(holds)) && !asked_unless.iter().any(holds)
    }

    /// Whether two questions are neither much the same nor much the opposite.
    fn differ(&self, one: usize, other: usize) -> bool {
        let is_yes = |thing, question| {
            self.engine.knowledge().given(thing).get(question).and_then(Share::lean) == Some(true)
        };
        let apart = self.sample.iter().filter(|(at, _)| is_yes(*at, one) != is_yes(*at, other));
        (LEAST_DIFFERENCE..=1.0 - LEAST_DIFFERENCE).contains(&apart.map(|one| one.1).sum())
    }

    fn question(&self, at: usize) -> &'a Question {
        &self.engine.knowledge().questions()[at]
    }
}

/// The well-known things that fit, evenly thinned, and the most popular of the others.
fn sample(knowledge: &Knowledge, theme: Option<Theme>, fitting: &[usize]) -> Vec<(usize, f32)> {
    let well_known = well_known(knowledge, theme);
    let (likely, mut others): (Vec<usize>, Vec<usize>) =
        fitting.iter().partition(|at| well_known.binary_search(at).is_ok());
    let likely = Vec::from_iter(likely.iter().copied().step_by(likely.len() / SAMPLE + 1));
    // Positive numbers sort as their bits do.
    others.sort_by_key(|&at| Reverse(knowledge.things()[at].popularity.to_bits()));
    others.truncate(SAMPLE - likely.len());
    let others_weight = if others.is_empty() { 0.0 } else { OTHERS_WEIGHT };
    let spread = |things: Vec<usize>, weight: f32| {
        let each = weight / (1.0 + others_weight) / things.len() as f32;
        things.into_iter().map(move |at| (at, each))
    };
    spread(likely, 1.0).chain(spread(others, others_weight)).collect()
}
