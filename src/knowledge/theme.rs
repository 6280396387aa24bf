//! Themes: the things that a game is limited to.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::table::invalid;
use super::{Knowledge, KnowledgeError, Row, Share, Thing};
use crate::text;

/// How many themes the message for an unknown one lists.
const LISTED: usize = 20;

/// Stands for a theme's name, whatever its case. [`Knowledge::theme`] gives one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Theme(u32);

impl Theme {
    fn named(name: &str) -> Self {
        let letters = name.chars().flat_map(char::to_lowercase);
        Self(text::hash(letters.flat_map(|letter| u32::from(letter).to_le_bytes())) as u32)
    }
}

impl Thing {
    /// Whether it belongs to a theme. With none, everything does.
    pub fn is_in(&self, theme: Option<Theme>) -> bool {
        theme.is_none_or(|theme| self.themes.iter().any(|name| Theme::named(name) == theme))
    }
}

impl Knowledge {
    /// The names of the themes that things belong to, in alphabetical order.
    pub fn themes(&self) -> Vec<&str> {
        Vec::from_iter(self.theme_names().collect::<BTreeSet<_>>())
    }

    /// The theme of this name, which some thing has to belong to.
    pub fn theme(&self, name: &str) -> Result<Theme, KnowledgeError> {
        let theme = Theme::named(name.trim());
        if self.theme_name(theme).is_some() {
            return Ok(theme);
        }
        let (name, known) = (text::excerpt(name), self.themes());
        invalid(match &known[..known.len().min(LISTED)] {
            [] => format!("there is no theme \"{name}\": these things have none"),
            known => format!("there is no theme \"{name}\"; there are {}", known.join(", ")),
        })
    }

    /// The theme that a player asks for by name, unless the owner has `fixed` another.
    pub(crate) fn theme_within(
        &self,
        fixed: Option<Theme>,
        name: Option<&str>,
    ) -> Result<Option<Theme>, KnowledgeError> {
        let asked =
            name.filter(|name| !name.is_empty()).map(|name| self.theme(name)).transpose()?;
        match (fixed, asked) {
            (Some(fixed), Some(asked)) if fixed != asked => invalid(format!(
                "every game here keeps to the theme \"{}\"",
                self.theme_name(fixed).unwrap_or_default()
            )),
            _ => Ok(fixed.or(asked)),
        }
    }

    pub(crate) fn theme_name(&self, theme: Theme) -> Option<&str> {
        self.theme_names().find(|name| Theme::named(name) == theme)
    }

    /// For each question, whether it belongs to a theme: whether any share of yes is written for
    /// one of the theme's things. Lessons count only where nothing at all is given, so that no
    /// game can bring a question about drink into a theme for children.
    pub(crate) fn questions_in(&self, theme: Theme) -> Vec<bool> {
        let width = self.questions.len();
        let (mut is_given, mut has_yes, mut is_taught) =
            (vec![false; width], vec![false; width], vec![false; width]);
        for thing in (0..self.things.len()).filter(|&at| self.things[at].is_in(Some(theme))) {
            self.rows[thing].mark(&mut is_given, &mut has_yes);
            for vote in self.votes[thing].answers.iter().filter(|vote| vote.share != Share::NO) {
                is_taught[vote.question as usize] = true;
            }
        }
        (0..width).map(|at| has_yes[at] || (is_taught[at] && !is_given[at])).collect()
    }

    /// A theme's things and questions alone, with what lessons have taught counted as given.
    pub(crate) fn only(&self, theme: Theme) -> Result<Self, KnowledgeError> {
        let things = (0..self.things.len()).filter(|&at| self.things[at].is_in(Some(theme)));
        let mut part = self.part(&things.collect::<Vec<_>>(), &self.questions_in(theme))?;
        let names = part.image_names().into_iter();
        let images = names.filter_map(|name| self.guide.images.get_key_value(name));
        part.guide.images = images.map(|(name, image)| (name.clone(), image.clone())).collect();
        Ok(part)
    }

    /// The same for any things, and the questions that are marked, without images.
    pub(crate) fn part(
        &self,
        things: &[usize],
        questions: &[bool],
    ) -> Result<Self, KnowledgeError> {
        let (language, guide) = (self.language.clone(), self.guide.part(things));
        let mut part = Self { language, guide, ..Self::new() };
        let places = (self.questions.iter().zip(questions))
            .map(|(question, is_in)| {
                is_in.then(|| part.push_question(question.clone())).transpose()
            })
            .collect::<Result<Vec<_>, _>>()?;
        for &at in things {
            let answers = self.answers(at);
            let cells =
                answers.known().filter_map(|(question, share)| Some((places[question]?, share)));
            part.push_thing(self.things[at].clone(), Row::from_known(cells))?;
        }
        Ok(part)
    }

    fn theme_names(&self) -> impl Iterator<Item = &str> {
        self.things.iter().flat_map(|thing| &thing.themes).map(String::as_str)
    }
}
