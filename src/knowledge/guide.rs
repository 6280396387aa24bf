//! What makes a table a field guide: its characters, notes, images and title.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::character::{ByThing, Character, Codes, Form, Held};
use super::picture::{Image, Picture};
use super::table::invalid;
use super::{Knowledge, KnowledgeError, Share};
use crate::text;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Guide {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// Who made the key, and whose its pictures are.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub credit: Option<String>,
    /// What one of the things is, and what several are: "bird" and "birds".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subject: Option<[String; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub characters: Vec<Character>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Note>,
    /// The files that pictures name, by that name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub images: BTreeMap<String, Image>,
}

/// A column that is shown, and never asked about.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Note {
    pub label: String,
    pub texts: ByThing<String>,
}

impl Guide {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn remove_thing(&mut self, thing: usize) {
        for codes in self.columns().map(Codes::codes).filter(|codes| thing < codes.len()) {
            codes.remove(thing);
        }
    }

    /// Gives a thing another's values, where it has none of its own.
    pub(super) fn lend(&mut self, from: usize, into: usize) {
        for codes in self.columns().map(Codes::codes) {
            codes.resize(codes.len().max(from.max(into) + 1), 0);
            if codes[into] == 0 {
                codes[into] = codes[from];
            }
        }
    }

    /// The guide to some of the things, in this order, without images.
    pub(super) fn part(&self, things: &[usize]) -> Self {
        let mut part = Self {
            title: self.title.clone(),
            credit: self.credit.clone(),
            subject: self.subject.clone(),
            characters: self.characters.clone(),
            notes: self.notes.clone(),
            images: BTreeMap::new(),
        };
        for codes in part.columns().map(Codes::codes) {
            *codes = things.iter().map(|&thing| codes.get(thing).copied().unwrap_or(0)).collect();
        }
        // The notes of the things that are left out must not be handed out with the others.
        for note in &mut part.notes {
            let texts = (0..things.len()).map(|thing| note.texts.get(thing).cloned());
            note.texts = ByThing::new(texts, String::clone);
        }
        part
    }

    fn columns(&mut self) -> impl Iterator<Item = &mut dyn Codes> {
        let values = self.characters.iter_mut().filter_map(|it| -> Option<&mut dyn Codes> {
            match &mut it.form {
                Form::YesNo(_) => None,
                Form::States(states) => Some(&mut states.values),
                Form::Measure(measure) => Some(&mut measure.values),
            }
        });
        values.chain(self.notes.iter_mut().map(|note| &mut note.texts as &mut dyn Codes))
    }

    /// What is wrong with a guide that was read from a file, if anything is.
    fn fault(&mut self, things: usize) -> Option<String> {
        let fits = |column: &mut dyn Codes| {
            let count = column.count();
            column.codes().len() <= things && column.codes().iter().all(|&c| c as usize <= count)
        };
        if !self.columns().all(fits) {
            return Some("a value belongs to no thing, or is missing".to_owned());
        }
        let headings = self.title.iter().chain(&self.credit).chain(self.subject.iter().flatten());
        if let Some(fault) = headings.filter_map(|heading| text::fault(heading)).next() {
            return Some(format!("the title, the credit or the subject {fault}"));
        }
        if let Some(name) = self.images.iter().find(|image| !image.1.is_sound()).map(|it| it.0) {
            return Some(format!("the image \"{}\" is damaged", text::excerpt(name)));
        }
        let unsound = self.characters.iter().find(|character| !is_sound(character))?;
        Some(format!("the character \"{}\" is damaged", text::excerpt(&unsound.name)))
    }
}

fn is_sound(character: &Character) -> bool {
    let are_values_sound = match &character.form {
        Form::YesNo(_) => true,
        Form::States(it) => it.values.distinct().iter().all(|Held { states, .. }| {
            states.is_sorted_by(|a, b| a < b) && states.last().is_some_and(|&s| s < it.states.len())
        }),
        Form::Measure(it) => {
            it.whole.0 <= it.whole.1
                && it.steps.is_sorted_by(|a, b| a.0 < b.0)
                && it.values.distinct().iter().all(|range| range.0 <= range.1)
        }
    };
    are_values_sound && character.ease > 0.0 && character.ease <= 1.0
}

impl Knowledge {
    pub(crate) fn guide(&self) -> &Guide {
        &self.guide
    }

    /// Gives the things that are there their guide, unless it is damaged.
    pub(crate) fn set_guide(&mut self, mut guide: Guide) -> Result<(), KnowledgeError> {
        if let Some(fault) = guide.fault(self.things.len()) {
            return invalid(format!("in the guide, {fault}"));
        }
        self.guide = guide;
        Ok(())
    }

    /// The names of the files that the pictures of things and of states stand for.
    pub(crate) fn image_names(&self) -> BTreeSet<&str> {
        let of_states = self.guide.characters.iter().flat_map(|it| &it.pictures).map(|it| &it.1);
        let pictures = self.things.iter().map(|thing| &thing.picture).chain(of_states);
        pictures.map(String::as_str).filter(|it| matches!(Picture::of(it), Picture::File)).collect()
    }

    pub(crate) fn add_image(&mut self, name: String, image: Image) {
        self.guide.images.insert(name, image);
    }

    /// Keeps a thing's characters in step with a cell that the owner has settled.
    pub(super) fn amend_characters(&mut self, thing: usize, question: usize, share: Option<Share>) {
        let is_it = |text: &str| self.question_names.find(text) == Some(question);
        let lean = share.and_then(Share::lean);
        for character in &mut self.guide.characters {
            match &mut character.form {
                Form::YesNo(_) => {}
                Form::States(it) => {
                    let asked =
                        it.states.iter().position(|s| s.question.as_deref().is_some_and(is_it));
                    let Some(state) = asked else { continue };
                    let mut held = it.values.get(thing).cloned().unwrap_or_default();
                    let is_kept = |&other: &usize| match lean {
                        Some(true) => it.is_list && !it.states[other].is_none,
                        _ => true,
                    };
                    held.states.retain(|other| *other != state && is_kept(other));
                    // "Perhaps" says nothing of a thing whose other states are not known.
                    if lean.unwrap_or(share.is_some() && !held.states.is_empty()) {
                        held.states.insert(held.states.partition_point(|&s| s < state), state);
                    }
                    held.is_either = held.states.len() > 1
                        && (held.is_either || lean.is_none() && share.is_some());
                    it.values.set(thing, Some(held).filter(|held| !held.states.is_empty()));
                }
                Form::Measure(it) => {
                    let Some(step) = it.steps.iter().find(|step| is_it(&step.1)) else { continue };
                    if it.values.get(thing).is_some_and(|range| range.is_above(step.0) != lean) {
                        it.values.set(thing, None);
                    }
                }
            }
        }
    }
}
