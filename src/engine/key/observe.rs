//! Observations, from the names that a page or a request gives them by.

use super::{Key, KeyCharacter, Kind};
use crate::knowledge::KnowledgeError;
use crate::text;

/// How many names a message lists.
const LISTED: usize = 20;

/// What was seen of one character, which is named by its position in the key.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Observation {
    pub character: usize,
    pub seen: Seen,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Seen {
    /// Positions, rising. Of a list all were seen, and of any other character one.
    States(Vec<usize>),
    Value(f64),
}

impl Key<'_> {
    /// The character with this header, or failing that this label or question, in any case.
    pub fn find(&self, name: &str) -> Result<usize, KnowledgeError> {
        let question = self.knowledge.find_question(name);
        let is_named = |it: &KeyCharacter| {
            it.name == name || it.of_guide.is_some_and(|it| it.aliases.iter().any(|a| a == name))
        };
        let is_meant = |it: &KeyCharacter| {
            matches!(it.kind, Kind::YesNo(own) if Some(own) == question)
                || [it.name, it.label].iter().any(|own| is_same(own, name))
        };
        let characters = || self.characters.iter();
        let found = characters().position(is_named).or_else(|| characters().position(is_meant));
        found.ok_or_else(|| {
            let (name, known) = (text::excerpt(name), listed(characters().map(|it| it.name)));
            KnowledgeError::Invalid(format!("there is no character \"{name}\"; there are {known}"))
        })
    }

    /// An observation of some states, or `None` if there are none. A number may come as one too.
    pub fn observe_states(
        &self,
        character: usize,
        names: &[impl AsRef<str>],
    ) -> Result<Option<Observation>, KnowledgeError> {
        let of = &self.characters[character];
        if let (Kind::Measure(_), [name]) = (of.kind, names)
            && let Ok(value) = name.as_ref().trim().parse()
        {
            return self.observe_value(character, value).map(Some);
        }
        let (known, words) = (of.states(), self.knowledge.words());
        let find = |name: &str| {
            let found = match of.kind {
                Kind::YesNo(_) => [("sheet-yes", "1"), ("sheet-no", "0")]
                    .iter()
                    .position(|&(id, digit)| name == digit || words.means(id, name)),
                _ => known.iter().position(|state| is_same(state, name)),
            };
            let (character, name) = (text::excerpt(of.name), text::excerpt(name));
            found.ok_or_else(|| {
                KnowledgeError::Invalid(match of.kind {
                    Kind::Measure(_) => format!("\"{character}\" takes one number as its value"),
                    _ => {
                        let known = listed(known.iter().copied());
                        format!("\"{character}\" has no state \"{name}\"; it has {known}")
                    }
                })
            })
        };
        let mut states = names.iter().map(|it| find(it.as_ref())).collect::<Result<Vec<_>, _>>()?;
        states.sort_unstable();
        states.dedup();
        Ok((!states.is_empty()).then_some(Observation { character, seen: Seen::States(states) }))
    }

    /// An observation of a measurement, in the character's unit.
    pub fn observe_value(
        &self,
        character: usize,
        value: f64,
    ) -> Result<Observation, KnowledgeError> {
        let of = &self.characters[character];
        let fault = match of.kind {
            Kind::Measure(_) if value.is_finite() => {
                return Ok(Observation { character, seen: Seen::Value(value) });
            }
            Kind::Measure(_) => "takes a finite number".to_owned(),
            _ => format!("is no measurement; its states are {}", listed(of.states().into_iter())),
        };
        Err(KnowledgeError::Invalid(format!("\"{}\" {fault}", text::excerpt(of.name))))
    }
}

fn is_same(one: &str, other: &str) -> bool {
    let letters = |text| {
        let spaced = str::trim(text).chars().map(|c| if c == '_' { ' ' } else { c });
        spaced.flat_map(char::to_lowercase)
    };
    letters(one).eq(letters(other))
}

fn listed<'a>(names: impl ExactSizeIterator<Item = &'a str>) -> String {
    let more = names.len().saturating_sub(LISTED);
    let first: Vec<_> = names.take(LISTED).map(|it| format!("\"{}\"", text::excerpt(it))).collect();
    match more {
        _ if first.is_empty() => "none".to_owned(),
        0 => first.join(", "),
        more => format!("{} and {more} more", first.join(", ")),
    }
}
