//! The known questions, by every way in which they are put.

use std::cmp::Ordering;
use std::collections::HashMap;

use super::gist::{Frame, Gist, Reading, readings};
use super::lists::Language;
use super::spelling::{self, Vocabulary};
use crate::knowledge::Question;

/// A known question, as some text asks it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Found {
    pub question: usize,
    /// Whether the text asks for the opposite quality: "small" for "big".
    pub is_reversed: bool,
    /// Whether the text has a "not" that the question lacks, or lacks one that it has.
    pub is_denied: bool,
    /// Whether the wording that was matched asks "is it a …".
    pub has_article: bool,
}

#[derive(Debug)]
pub(super) struct Wording {
    /// What its gist asks.
    pub found: Found,
    pub words: Vec<String>,
    /// Whether it is the question's own text.
    is_own: bool,
}

#[derive(Debug, Default)]
pub(super) struct Wordings {
    pub all: Vec<Wording>,
    /// By their letters alone.
    exact: HashMap<String, Found>,
    gists: HashMap<Gist, Vec<usize>>,
    /// The questions that ask "Is it bigger than …?".
    pub sizes: Vec<usize>,
}

impl Wordings {
    pub fn new(language: &Language, questions: &[Question], vocabulary: &mut Vocabulary) -> Self {
        let mut wordings = Self::default();
        let mut add = |question, text: &String, is_reversed| {
            let words = spelling::words(text);
            vocabulary.add(&words);
            wordings.add(language, words, question, is_reversed)
        };
        let mut sizes = Vec::new();
        // A question's own text goes first, so that no other's phrasing can take it.
        for (at, question) in questions.iter().enumerate() {
            sizes.extend(add(at, &question.text, false).then_some(at));
        }
        for (at, question) in questions.iter().enumerate() {
            question
                .aliases
                .iter()
                .chain(&question.phrasings)
                .for_each(|it| _ = add(at, it, false));
            question.opposites.iter().for_each(|text| _ = add(at, text, true));
        }
        Self { sizes, ..wordings }
    }

    /// Adds a wording, and says whether it asks "is it bigger than …".
    fn add(
        &mut self,
        language: &Language,
        words: Vec<String>,
        question: usize,
        is_reversed: bool,
    ) -> bool {
        let reading = readings(language, &words).into_iter().next();
        let has_article = reading.as_ref().is_some_and(|reading| reading.has_article);
        let mut found = Found { question, is_reversed, is_denied: false, has_article };
        self.exact.entry(letters(&words)).or_insert(found);
        let mut is_size = false;
        if let Some(reading) = reading {
            found = found.read_as(&reading);
            is_size = is_bigger_than(&reading.gist) && !found.is_reversed && !found.is_denied;
            self.gists.entry(reading.gist).or_default().push(self.all.len());
        }
        self.all.push(Wording { found, words, is_own: self.all.len() == question });
        is_size
    }

    /// The question that is put in just these words, however they are spaced.
    pub fn exactly(&self, words: &[String]) -> Option<Found> {
        self.exact.get(&letters(words)).copied()
    }

    /// The question with the gist of a reading. Of several, it is the one whose words are nearest
    /// to those typed, and none if two questions' own texts are as near.
    pub fn with_gist(&self, reading: &Reading, typed: &[String]) -> Option<Found> {
        let nearness = |wording: &Wording| {
            let shared = wording.words.iter().filter(|word| typed.contains(word)).count();
            shared as f32 / (wording.words.len() + typed.len() - shared.min(typed.len())) as f32
        };
        let rank = |a: &&Wording, b: &&Wording| {
            let fits = |one: &Wording| one.found.has_article == reading.has_article;
            let by_words = fits(a).cmp(&fits(b)).then(nearness(a).total_cmp(&nearness(b)));
            by_words.then(a.is_own.cmp(&b.is_own))
        };
        let same = || self.gists.get(&reading.gist).into_iter().flatten().map(|&at| &self.all[at]);
        let best = same().max_by(rank)?;
        let is_rival = |one: &Wording| {
            one.is_own && !one.found.asks_as(best.found) && rank(&one, &best) == Ordering::Equal
        };
        let has_article = same().any(|one| one.found.has_article && one.found.asks_as(best.found));
        (!same().any(is_rival)).then(|| Found { has_article, ..best.found.read_as(reading) })
    }
}

impl Found {
    fn read_as(self, reading: &Reading) -> Self {
        let is_reversed = self.is_reversed != reading.is_reversed;
        Self { is_reversed, is_denied: self.is_denied != reading.is_denied, ..self }
    }

    fn asks_as(self, other: Self) -> bool {
        self.question == other.question
            && (self.is_reversed != self.is_denied) == (other.is_reversed != other.is_denied)
    }
}

pub(super) fn is_bigger_than(gist: &Gist) -> bool {
    gist.frame == Frame::Is
        && ["bigger", "than"].iter().all(|word| gist.words.iter().any(|own| own == word))
}

/// The words run together, but for numbers, which would become others.
fn letters(words: &[String]) -> String {
    let spaced = |word: &String| word.ends_with(|c: char| c.is_ascii_digit()).then_some(" ");
    words.iter().flat_map(|word| [word.as_str()].into_iter().chain(spaced(word))).collect()
}
