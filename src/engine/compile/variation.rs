//! What a table's characters add to its cells: the questions on which a thing's specimens differ,
//! and what one answer says of another.

use crate::knowledge::{Form, Knowledge, Measure, Row, Share, States};

/// What a question asks of its character, which is named by its position.
#[derive(Clone, Copy)]
enum Topic<'a> {
    YesNo,
    State { character: usize, of: &'a States, state: usize },
    Step { character: usize, of: &'a Measure, step: f64 },
}

/// The questions on the way to a node, each with its answer.
pub(super) type Path = [(usize, bool)];

pub(super) struct Variation<'a> {
    knowledge: &'a Knowledge,
    /// For each question, if any belongs to a character.
    topics: Vec<Option<Topic<'a>>>,
}

impl<'a> Variation<'a> {
    pub fn of(knowledge: &'a Knowledge) -> Self {
        let characters = &knowledge.guide().characters;
        let count = if characters.is_empty() { 0 } else { knowledge.questions().len() };
        let mut topics = vec![None; count];
        let mut note = |text: &str, topic| {
            // Of two questions that the owner has merged, the one that stayed has the cells.
            if let Some(at) = knowledge.find_question(text)
                && (topics[at].is_none() || knowledge.questions()[at].text == text)
            {
                topics[at] = Some(topic);
            }
        };
        for (character, form) in characters.iter().map(|it| &it.form).enumerate() {
            match form {
                Form::YesNo(text) => note(text, Topic::YesNo),
                Form::States(of) => {
                    for (state, asked) in of.states.iter().map(|it| &it.question).enumerate() {
                        asked.iter().for_each(|it| note(it, Topic::State { character, of, state }));
                    }
                }
                Form::Measure(of) => {
                    for (step, text) in &of.steps {
                        note(text, Topic::Step { character, of, step: *step });
                    }
                }
            }
        }
        Self { knowledge, topics }
    }

    /// A thing's answers with an even split wherever its specimens differ, if they do anywhere.
    pub fn row(&self, thing: usize) -> Option<Row> {
        let varies = |&question: &usize| match self.topics[question] {
            None => false,
            Some(Topic::YesNo) => (self.knowledge.given(thing).get(question))
                .is_some_and(|share| share != Share::YES && share != Share::NO),
            Some(Topic::State { of, state, .. }) => {
                of.values.get(thing).is_some_and(|held| held.is_either && held.has(state))
            }
            Some(Topic::Step { of, step, .. }) => {
                of.values.get(thing).is_some_and(|range| range.is_above(step).is_none())
            }
        };
        let mut varied = (0..self.topics.len()).filter(varies).peekable();
        varied.peek()?;
        let answers = self.knowledge.answers(thing);
        Some(Row::from_known(varied.map(|at| (at, Share::HALF)).chain(answers.known())))
    }

    /// The answer that a path leaves no doubt of, whatever the thing.
    pub fn implied(&self, path: &Path, question: usize) -> Option<bool> {
        path.iter().find_map(|&(asked, is_yes)| match (self.topic(asked), self.topic(question)) {
            _ if asked == question => Some(is_yes),
            (
                Some(Topic::State { character, of, .. }),
                Some(Topic::State { character: own, .. }),
            ) => (character == own && is_yes && !of.is_list).then_some(false),
            (
                Some(Topic::Step { character, step, .. }),
                Some(Topic::Step { character: own, step: own_step, .. }),
            ) => (character == own && is_yes == (own_step < step)).then_some(is_yes),
            _ => None,
        })
    }

    /// Whether a thing has to answer yes, since the path has denied its every other state.
    pub fn is_last_state(&self, path: &Path, thing: usize, question: usize) -> bool {
        let Some(Topic::State { character, of, state }) = self.topic(question) else {
            return false;
        };
        let is_denied = |&other: &usize| {
            path.iter().any(|&(asked, is_yes)| {
                matches!(self.topic(asked), Some(Topic::State { character: its, state, .. })
                    if !is_yes && its == character && state == other)
            })
        };
        of.values.get(thing).is_some_and(|held| {
            held.has(state) && held.states.iter().filter(|&&other| other != state).all(is_denied)
        })
    }

    fn topic(&self, question: usize) -> Option<Topic<'a>> {
        self.topics.get(question).copied().flatten()
    }
}
