//! What has been observed, as an address holds it: by names, so that a link outlives an import.

use serde::{Deserialize, Serialize};

use crate::engine::key::{Key, Observation, Seen};
use crate::knowledge::KnowledgeError;
use crate::pages::request::{self, Request};
use crate::words::{Words, tr};
use crate::{Error, limits, text};

pub(super) struct Sighting {
    /// In the order in which they were first made.
    pub observed: Vec<Observation>,
    /// Why some were passed over.
    pub faults: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Written {
    Value(f64),
    States(Vec<String>),
}

impl Sighting {
    /// Reads `seen`, and then the `state` fields of the one `character` that a form changes.
    pub fn read(words: &Words, key: &Key, request: &Request) -> Result<Self, Error> {
        let written: Option<Vec<(String, Written)>> = match request.text("seen") {
            "" => Some(Vec::new()),
            json => serde_json::from_str(json).ok(),
        };
        let mut written = written
            .filter(|written| written.len() <= limits::OBSERVATIONS)
            .ok_or_else(|| Error::bad_request(tr!(words, "damaged-address")))?;
        if let Some(name) = request.get("character") {
            let states = request.all("state").filter(|state| !state.trim().is_empty());
            written.push((name.to_owned(), Written::States(states.map(str::to_owned).collect())));
        }
        let mut sighting = Self { observed: Vec::new(), faults: Vec::new() };
        for (name, seen) in written {
            if let Err(fault) = sighting.set(key, &name, seen) {
                sighting.faults.push(fault.to_string());
            }
        }
        Ok(sighting)
    }

    fn set(&mut self, key: &Key, name: &str, seen: Written) -> Result<(), KnowledgeError> {
        let character = key.find(name)?;
        let new = match seen {
            Written::Value(value) => Some(key.observe_value(character, value)?),
            Written::States(states) => key.observe_states(character, &states)?,
        };
        match (self.observed.iter().position(|old| old.character == character), new) {
            (Some(at), Some(new)) => self.observed[at] = new,
            (Some(at), None) => _ = self.observed.remove(at),
            (None, new) => self.observed.extend(new),
        }
        Ok(())
    }

    pub fn of(&self, character: usize) -> Option<&Observation> {
        self.observed.iter().find(|observation| observation.character == character)
    }
}

/// The field `seen`.
pub(super) fn field(key: &Key, observed: &[Observation]) -> String {
    let write = |Observation { character, seen }: &Observation| {
        let character = &key.characters[*character];
        let names = character.states();
        let seen = match seen {
            Seen::Value(value) => Written::Value(*value),
            Seen::States(states) => {
                Written::States(states.iter().map(|&at| names[at].into()).collect())
            }
        };
        (character.name, seen)
    };
    if observed.is_empty() {
        String::new()
    } else {
        text::json(&Vec::from_iter(observed.iter().map(write)))
    }
}

pub(super) fn address(
    key: &Key,
    observed: &[Observation],
    path: &str,
    more: &[(&str, &str)],
) -> String {
    request::address(path, &[more, &[("seen", &field(key, observed))]].concat())
}
