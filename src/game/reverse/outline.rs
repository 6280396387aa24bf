//! The least that a game can be set up again from.

use serde::Serialize;

use super::step::{Step, Topic, turned};
use super::{Game, Remark};
use crate::engine::Engine;
use crate::knowledge::{self, Answer};
use crate::typed::Meaning;

/// A game without its rules, its last remark and its disputes.
#[derive(Debug, Serialize)]
pub(crate) struct Outline {
    pub secret: String,
    /// The turns that asked a known question or guessed a thing.
    pub steps: Vec<knowledge::Step>,
    /// The other turns, in order.
    pub derived: Vec<Derived>,
    pub hints: usize,
    pub has_given_up: bool,
}

/// A turn whose answer was worked out, as from a size or a name.
#[derive(Debug, Serialize)]
pub(crate) struct Derived {
    /// Its place among all the turns.
    pub at: usize,
    pub typed: String,
    /// The answer to the text as it was typed.
    pub answer: Answer,
}

impl Game {
    pub(crate) fn outline(&self) -> Outline {
        let (mut steps, mut derived) = (Vec::new(), Vec::new());
        for (at, Step(topic, answer)) in self.history.iter().cloned().enumerate() {
            match topic {
                Topic::Cell(text) => steps.push(knowledge::Step::Question(text, answer)),
                Topic::Guess(name) => {
                    steps.push(knowledge::Step::Guess(name, answer == Answer::Yes));
                }
                Topic::Derived { typed, is_opposite, .. } => {
                    derived.push(Derived { at, typed, answer: turned(answer, is_opposite) });
                }
            }
        }
        let (secret, hints, has_given_up) = (self.secret.clone(), self.hints, self.has_given_up);
        Outline { secret, steps, derived, hints, has_given_up }
    }

    /// The answer to the last question as it was typed, which an ending does not show.
    pub(crate) fn last_answer(&self) -> Option<Answer> {
        match self.remark {
            Some(Remark::Answered { answer, .. }) if !self.has_given_up => Some(answer),
            _ => None,
        }
    }

    /// The game of an outline under these rules, unless a text in it is no longer understood.
    pub(crate) fn outlined(mut self, engine: &Engine, outline: Outline) -> Option<Self> {
        let (theme, secret) = (self.rules().theme, engine.knowledge().find_thing(&outline.secret)?);
        let step = |step| match step {
            knowledge::Step::Question(text, answer) => Step(Topic::Cell(text), answer),
            knowledge::Step::Guess(name, is_right) => Step(Topic::Guess(name), is_right.into()),
        };
        self.history = outline.steps.into_iter().map(step).collect();
        for Derived { at, typed, answer } in outline.derived {
            let Meaning::Sure(query) = engine.understand(&typed, theme) else { return None };
            let (Step(topic, _), is_opposite) = Step::new(engine, theme, secret, &typed, &query);
            let at = Some(at).filter(|&at| at <= self.history.len())?;
            self.history.insert(at, Step(topic, turned(answer, is_opposite)));
        }
        self.remark = self.history.last().map(|last| Remark::Answered {
            turn: self.history.len(),
            answer: last.1,
            opposite: None,
            is_repeat: false,
        });
        (self.secret, self.hints) = (outline.secret, outline.hints);
        self.has_given_up = outline.has_given_up;
        Some(self)
    }
}
