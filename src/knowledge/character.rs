//! Characters: a sheet's columns as an observer meets them, with their states or their unit.

use std::collections::HashMap;
use std::hash::Hash;

use serde::{Deserialize, Serialize};

/// Something that can be observed of a thing. Questions are named by their text, which outlives
/// edits as an alias.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Character {
    /// The header of its column, as written.
    pub name: String,
    /// The headers of the other columns of its list or its range, which name it too.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub aliases: Vec<String>,
    /// What a page calls it.
    pub label: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub help: String,
    /// Pictures by their state in lower case. That of the whole character has an empty one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pictures: Vec<(String, String)>,
    pub ease: f32,
    pub form: Form,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Form {
    /// The text of its question, whose cells are its values.
    YesNo(String),
    States(States),
    Measure(Measure),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct States {
    pub states: Vec<State>,
    /// Whether one specimen may show several at once.
    pub is_list: bool,
    pub values: ByThing<Held>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct State {
    pub name: String,
    /// The question that asks for it, if one does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub question: Option<String>,
    /// Whether it stands for having none of the others.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_none: bool,
}

/// The states of one thing.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Held {
    /// Their positions, rising.
    pub states: Vec<usize>,
    /// Whether a specimen may show only one of them, and not all.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_either: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Measure {
    pub unit: String,
    /// Whether its numbers are small counts, which nobody misses by a little.
    pub is_count: bool,
    /// From its least value to its greatest.
    pub whole: Range,
    /// The numbers that are asked about, rising, each with its question.
    pub steps: Vec<(f64, String)>,
    pub values: ByThing<Range>,
}

/// The least and the most that a specimen measures.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Range(pub f64, pub f64);

/// A value for each thing that has one. Things with equal values share it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ByThing<T> {
    distinct: Vec<T>,
    /// For each thing, 0 or its value's position from 1. Things that came later have none.
    codes: Vec<u32>,
}

impl Character {
    /// The picture of a state, or with an empty name of the whole character.
    pub fn picture(&self, state: &str) -> Option<&str> {
        let state = state.to_lowercase();
        self.pictures.iter().find(|picture| picture.0 == state).map(|picture| &*picture.1)
    }
}

impl Held {
    pub fn has(&self, state: usize) -> bool {
        self.states.binary_search(&state).is_ok()
    }
}

impl Range {
    /// The upper end of "40 or more".
    pub const OPEN: f64 = 1e200;

    pub fn is_open(self) -> bool {
        self.1 > Self::OPEN / 2.0
    }

    /// The least range that holds both.
    pub fn joined(self, other: Self) -> Self {
        Self(self.0.min(other.0), self.1.max(other.1))
    }

    /// Whether every specimen is more than the step, or none is.
    pub fn is_above(self, step: f64) -> Option<bool> {
        (self.0 > step || self.1 <= step).then_some(self.0 > step)
    }
}

impl<T> ByThing<T> {
    /// From each thing's value in turn. Those with the same `key` are one.
    pub fn new<K: Hash + Eq>(
        values: impl IntoIterator<Item = Option<T>>,
        key: impl Fn(&T) -> K,
    ) -> Self {
        let (mut distinct, mut known) = (Vec::new(), HashMap::new());
        let mut code = |value: T| {
            *known.entry(key(&value)).or_insert_with(|| {
                distinct.push(value);
                distinct.len() as u32
            })
        };
        let codes = values.into_iter().map(|value| value.map_or(0, &mut code)).collect();
        Self { distinct, codes }
    }

    pub fn distinct(&self) -> &[T] {
        &self.distinct
    }

    /// The position of a thing's value among the distinct ones.
    #[inline]
    pub fn position(&self, thing: usize) -> Option<usize> {
        (*self.codes.get(thing)? as usize).checked_sub(1)
    }

    #[inline]
    pub fn get(&self, thing: usize) -> Option<&T> {
        self.distinct.get(self.position(thing)?)
    }

    pub(super) fn set(&mut self, thing: usize, value: Option<T>) {
        self.codes.resize(self.codes.len().max(thing + 1), 0);
        self.codes[thing] = value.map_or(0, |value| {
            self.distinct.push(value);
            self.distinct.len() as u32
        });
    }
}

/// What every [`ByThing`] does as things come and go, whatever its values are.
pub(super) trait Codes {
    fn codes(&mut self) -> &mut Vec<u32>;

    /// How many distinct values there are.
    fn count(&self) -> usize;
}

impl<T> Codes for ByThing<T> {
    fn codes(&mut self) -> &mut Vec<u32> {
        &mut self.codes
    }

    fn count(&self) -> usize {
        self.distinct.len()
    }
}
