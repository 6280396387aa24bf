//! The multi-access key: any observations, in any order, and the things that fit them.
//!
//! Like a move, an identification is a pure function of the knowledge and what has been said.

mod fit;
mod observe;
#[cfg(test)]
mod tests;
mod worth;

use std::borrow::Cow;

pub(crate) use observe::{Observation, Seen};
pub(crate) use worth::{Aside, Prospect};

use super::Engine;
use super::select::keep_first;
use crate::knowledge::{
    Character, Form, Knowledge, Measure, RETIRED_EASE, Row, Share, States, Theme,
};

/// The characters of a table, and the things that they are to tell apart.
pub(crate) struct Key<'a> {
    pub knowledge: &'a Knowledge,
    pub characters: Vec<KeyCharacter<'a>>,
    /// The positions of the things in the theme.
    things: Vec<usize>,
    /// Every thing's answers, with its lessons.
    rows: Vec<Cow<'a, Row>>,
}

/// A character of the guide, or a question that belongs to none and so is one by itself.
#[derive(Clone, Copy)]
pub(crate) struct KeyCharacter<'a> {
    pub name: &'a str,
    pub label: &'a str,
    pub of_guide: Option<&'a Character>,
    pub kind: Kind<'a>,
    pub ease: f32,
}

#[derive(Clone, Copy)]
pub(crate) enum Kind<'a> {
    /// The position of its question. Its states are yes and no, in that order.
    YesNo(usize),
    States(&'a States),
    Measure(&'a Measure),
}

/// How well one thing fits what was observed.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Match {
    pub thing: usize,
    pub probability: f64,
    /// How many observations are against it.
    pub misses: usize,
}

impl Engine {
    pub(crate) fn key(&self, theme: Option<Theme>) -> Key<'_> {
        Key::new(&self.knowledge, theme, self.questions_in(theme))
    }
}

impl<'a> Key<'a> {
    fn new(knowledge: &'a Knowledge, theme: Option<Theme>, mut is_loose: Vec<bool>) -> Self {
        let mut claim = |text: &String| {
            let question = knowledge.find_question(text)?;
            is_loose.get_mut(question).into_iter().for_each(|is_loose| *is_loose = false);
            Some(question)
        };
        let mut characters = Vec::new();
        for character in &knowledge.guide().characters {
            let kind = match &character.form {
                Form::YesNo(text) => claim(text).map(Kind::YesNo),
                Form::States(of) => {
                    of.states.iter().flat_map(|it| &it.question).for_each(|it| _ = claim(it));
                    Some(Kind::States(of))
                }
                Form::Measure(of) => {
                    of.steps.iter().for_each(|step| _ = claim(&step.1));
                    Some(Kind::Measure(of))
                }
            };
            let (Character { name, label, ease, .. }, of_guide) = (character, Some(character));
            characters.extend(kind.map(|kind| KeyCharacter {
                name,
                label,
                of_guide,
                kind,
                ease: *ease,
            }));
        }
        for (at, question) in knowledge.questions().iter().enumerate() {
            if is_loose.get(at) != Some(&false) && question.ease > RETIRED_EASE {
                let (name, kind, ease) = (&question.text, Kind::YesNo(at), question.ease);
                characters.push(KeyCharacter { name, label: name, of_guide: None, kind, ease });
            }
        }
        let all = 0..knowledge.things().len();
        let things = all.clone().filter(|&at| knowledge.things()[at].is_in(theme)).collect();
        Self { knowledge, characters, things, rows: all.map(|at| knowledge.answers(at)).collect() }
    }

    /// Every thing with its probability, in the table's order.
    pub fn weigh(&self, observed: &[Observation]) -> Vec<Match> {
        let prior = |&thing: &usize| {
            let probability = f64::from(self.knowledge.things()[thing].popularity);
            Match { thing, probability, misses: 0 }
        };
        let mut matches: Vec<_> = self.things.iter().map(prior).collect();
        // Scaling at each step keeps a long product from running down to zero.
        normalise(&mut matches);
        for observation in observed {
            self.apply(observation, &mut matches);
            normalise(&mut matches);
        }
        matches
    }

    /// The share of yes for a thing. A sheet's own word outweighs what games have said since.
    pub fn share(&self, character: &KeyCharacter, question: usize, thing: usize) -> Option<Share> {
        let given = character.of_guide.and_then(|_| self.knowledge.given(thing).get(question));
        given.or_else(|| self.rows[thing].get(question))
    }
}

impl<'a> KeyCharacter<'a> {
    /// The names of its states, of which a measurement has none.
    pub fn states(&self) -> Vec<&'a str> {
        match self.kind {
            Kind::YesNo(_) => vec!["yes", "no"],
            Kind::States(of) => of.states.iter().map(|state| &*state.name).collect(),
            Kind::Measure(_) => Vec::new(),
        }
    }

    /// Whether a specimen may show several states at once, so that each one ticked has to be there.
    pub fn is_list(&self) -> bool {
        matches!(self.kind, Kind::States(of) if of.is_list)
    }
}

/// Keeps the likeliest so many, in that order.
pub(crate) fn keep_likeliest(matches: &mut Vec<Match>, most: usize) {
    keep_first(matches, most, |a, b| {
        b.probability.total_cmp(&a.probability).then((a.misses, a.thing).cmp(&(b.misses, b.thing)))
    });
}

fn normalise(matches: &mut [Match]) {
    let scale = 1.0 / matches.iter().map(|one| one.probability).sum::<f64>();
    matches.iter_mut().for_each(|one| one.probability *= scale);
}
