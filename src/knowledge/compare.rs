//! A player's answers beside the usual ones for a thing.

use serde::{Deserialize, Serialize};

use super::{Answer, Knowledge, Step};

/// One of the player's answers beside the usual one for some thing.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Comparison {
    /// The question's text.
    pub question: String,
    /// What the player said.
    pub you: Answer,
    /// What most people say.
    pub usual: Answer,
}

impl Comparison {
    pub(crate) fn agrees(&self) -> bool {
        self.you.lean() == self.usual.lean()
    }
}

impl Knowledge {
    /// The questions that a history asked, each once, with its last answer.
    pub(crate) fn asked(&self, history: &[Step]) -> Vec<(usize, Answer)> {
        let mut asked: Vec<(usize, Answer)> = Vec::new();
        for step in history {
            if let Step::Question(text, answer) = step
                && let Some(question) = self.find_question(text)
            {
                asked.retain(|earlier| earlier.0 != question);
                asked.push((question, *answer));
            }
        }
        asked
    }

    /// Compares the answers that lean one way with a thing's cells that do, the weightiest first.
    /// One that agrees weighs by how far the cell is from its question's `rate`.
    pub(crate) fn compare(
        &self,
        history: &[Step],
        thing: usize,
        rate: impl Fn(usize) -> f32,
    ) -> Vec<Comparison> {
        let cells = self.answers(thing);
        let weigh = |(at, you): (usize, Answer)| {
            let share = cells.get(at)?.value();
            let usual = Answer::nearest(share);
            let from = if you.lean()? == usual.lean()? { rate(at) } else { 0.5 };
            let question = self.questions[at].text.clone();
            Some(((share - from).abs(), Comparison { question, you, usual }))
        };
        let mut weighed: Vec<_> = self.asked(history).into_iter().filter_map(weigh).collect();
        weighed.sort_by(|a, b| b.0.total_cmp(&a.0));
        weighed.into_iter().map(|weighed| weighed.1).collect()
    }

    /// The answers that go against a thing's usual ones, the weightiest first.
    pub(crate) fn surprises(&self, history: &[Step], thing: usize) -> Vec<Comparison> {
        self.compare(history, thing, |_| 0.5).into_iter().filter(|pair| !pair.agrees()).collect()
    }

    /// Whether the answers go against a thing so often that the player may mean another of its name.
    pub(crate) fn is_misfit(&self, history: &[Step], thing: usize) -> bool {
        let compared = self.compare(history, thing, |_| 0.5);
        let against = compared.iter().filter(|pair| !pair.agrees()).count();
        against >= 2 || (against == 1 && compared.len() <= 2)
    }
}
