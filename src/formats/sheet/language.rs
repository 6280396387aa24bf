//! The languages of sheets: the frames of their questions, and the words in their cells.
//!
//! Each is the `sheet-` entries of a file in `src/words/`.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::catalogue::{self, Words};
use crate::knowledge::Share;

const WORDLESS: &str = include_str!("lists/wordless.ftl");
const OTHERS: &str = include_str!("lists/other-languages.txt");

/// The code of a language that is not English, and is not known either.
pub(super) const UNDETERMINED: &str = "und";

pub(super) struct Language {
    pub code: &'static str,
    frames: Words,
    pub answers: HashMap<String, Share>,
    pub words: WordLists,
}

/// Words in lower case. `en.ftl` explains each list.
pub(super) struct WordLists {
    pub unknown: Vec<String>,
    pub none: Vec<String>,
    pub and: Vec<String>,
    pub or: Vec<String>,
    pub beside_or: Vec<String>,
    pub to: Vec<String>,
    pub before_to: Vec<String>,
    pub orders: Vec<String>,
    pub colours: Vec<String>,
    pub months: Vec<String>,
    pub least: Vec<String>,
    pub most: Vec<String>,
    pub name_headers: Vec<String>,
    pub trait_headers: Vec<String>,
    pub identifier_headers: Vec<String>,
    pub header_words: Vec<String>,
    pub covers: Vec<String>,
}

/// Picks one of a language's lists.
pub(super) type List = fn(&WordLists) -> &Vec<String>;

/// English first, then the other files, then the languages without one.
static ALL: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let mut all: Vec<_> = catalogue::files().map(|(code, ftl)| Language::load(code, ftl)).collect();
    all.sort_by_key(|language| !language.is_english());
    for line in OTHERS.lines().filter(|line| !line.starts_with('#')) {
        let mut parts = line.split(" | ");
        let mut language = Language::load(parts.next().unwrap_or(UNDETERMINED), WORDLESS);
        for (words, share) in parts.zip([Share::YES, Share::NO]) {
            language.answers.extend(words.split(' ').map(|word| (word.to_owned(), share)));
        }
        all.push(language);
    }
    all.push(Language::load(UNDETERMINED, WORDLESS));
    all
});

/// The answer that a word in lower case gives, in any language.
pub(super) fn answer(word: &str) -> Option<Share> {
    static ANSWERS: LazyLock<HashMap<&str, Share>> = LazyLock::new(|| {
        let answers = ALL.iter().rev().flat_map(|language| &language.answers);
        answers.map(|(word, share)| (word.as_str(), *share)).collect()
    });
    ANSWERS.get(word).copied()
}

/// The words of a list in every language.
pub(super) fn in_any(list: List) -> impl Iterator<Item = &'static String> {
    ALL.iter().flat_map(move |language| list(&language.words))
}

pub(super) fn any_has(list: List, word: &str) -> bool {
    in_any(list).any(|entry| is_same(entry, word))
}

fn is_same(entry: &str, word: &str) -> bool {
    entry.len() == word.len() && word.chars().flat_map(char::to_lowercase).eq(entry.chars())
}

impl Language {
    pub fn all() -> &'static [Self] {
        &ALL
    }

    pub fn english() -> &'static Self {
        &ALL[0]
    }

    /// The language with this code, or else one that adds no word to a question.
    pub fn of(code: &str) -> &'static Self {
        ALL.iter().find(|language| language.code == code).unwrap_or(&ALL[ALL.len() - 1])
    }

    /// Reads a Fluent file. A frame that it lacks is wordless, and a list empty.
    fn load(code: &'static str, ftl: &str) -> Self {
        let frames = Words::read(code, &[WORDLESS, ftl]);
        let list = |id| frames.entries(id);
        let shares = ["sheet-no", "sheet-rarely", "sheet-sometimes", "sheet-usually", "sheet-yes"];
        let answers = shares.into_iter().zip(0_u8..).flat_map(|(id, quarters)| {
            list(id).into_iter().map(move |word| (word, Share::new(f32::from(quarters) / 4.0)))
        });
        let words = WordLists {
            unknown: list("sheet-unknown"),
            none: list("sheet-none"),
            and: list("sheet-and"),
            or: list("sheet-or"),
            beside_or: list("sheet-beside-or"),
            to: list("sheet-to"),
            before_to: list("sheet-before-to"),
            orders: list("sheet-orders"),
            colours: list("sheet-colours"),
            months: list("sheet-months"),
            least: list("sheet-least"),
            most: list("sheet-most"),
            name_headers: list("sheet-name-headers"),
            trait_headers: list("sheet-trait-headers"),
            identifier_headers: list("sheet-identifier-headers"),
            header_words: list("sheet-header-words"),
            covers: list("sheet-covers"),
        };
        Self { code, answers: answers.collect(), words, frames }
    }

    pub fn is_english(&self) -> bool {
        self.code == "en"
    }

    /// A frame with its gaps filled.
    pub fn frame(&self, id: &str, gaps: &[(&str, &str)]) -> String {
        self.frames.message(id, gaps.iter().map(|&(name, text)| (name, text.into())).collect())
    }

    /// The words of a list, with those of English, which turn up in sheets of any language.
    pub fn list(&self, list: List) -> impl Iterator<Item = &String> {
        let english = Some(Self::english()).filter(|_| !self.is_english());
        english.into_iter().chain([self]).flat_map(move |language| list(&language.words))
    }

    pub fn has(&self, list: List, word: &str) -> bool {
        self.list(list).any(|entry| is_same(entry, word))
    }
}
