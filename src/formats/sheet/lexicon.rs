//! The little English that wording a header needs. The words are in `lists/`.

use std::collections::HashMap;
use std::sync::LazyLock;

const FIRST_WORDS: &str = include_str!("lists/english-0.1.txt");
const MORE_WORDS: &str = include_str!("lists/english.txt");

/// Every word that is known.
pub(super) static ENGLISH: LazyLock<Lexicon> =
    LazyLock::new(|| Lexicon::of(&[FIRST_WORDS, MORE_WORDS]));
/// The words that version 0.1 knew.
pub(super) static FIRST_ENGLISH: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::of(&[FIRST_WORDS]));

/// Lists by name. In each, a word leads to what follows its "=", or else to itself.
pub(super) struct Lexicon(HashMap<&'static str, HashMap<&'static str, &'static str>>);

/// The forms that a word in -s might have without it.
fn stems(word: &str) -> impl Iterator<Item = String> {
    let endings = [("ies", "y"), ("s", ""), ("es", "")];
    endings
        .into_iter()
        .filter_map(move |(end, stem)| Some(word.strip_suffix(end)?.to_owned() + stem))
}

pub(super) fn ends_like(word: &str, ending: &str) -> bool {
    word.len() > ending.len() + 2 && word.ends_with(ending)
}

impl Lexicon {
    fn of(files: &[&'static str]) -> Self {
        let mut lists: HashMap<_, HashMap<_, _>> = HashMap::new();
        for list in files.iter().flat_map(|file| file.split("\n[").skip(1)) {
            let name = list.split(']').next().unwrap_or_default();
            let words = list.lines().skip(1).flat_map(str::split_whitespace);
            let entries = words.map(|word| word.split_once('=').unwrap_or((word, word)));
            lists.entry(name).or_default().extend(entries);
        }
        Self(lists)
    }

    pub fn get(&self, list: &str, word: &str) -> Option<&'static str> {
        self.0[list].get(&*word.to_ascii_lowercase()).copied()
    }

    pub fn has(&self, list: &str, word: &str) -> bool {
        self.get(list, word).is_some()
    }

    fn has_plural(&self, list: &str, word: &str) -> bool {
        stems(word).any(|stem| self.has(list, &stem))
    }

    /// Whether a list has the word, or its singular.
    pub fn has_noun(&self, list: &str, word: &str) -> bool {
        self.has(list, word) || self.has_plural(list, word)
    }

    pub fn has_ending(&self, list: &str, word: &str) -> bool {
        self.0[list].keys().any(|ending| ends_like(word, ending))
    }

    /// Whether the word is in any list of whole words that headers are worded by.
    pub fn knows(&self, word: &str) -> bool {
        let is_apart = |list: &str| {
            list.ends_with("endings") || matches!(list, "pictures" | "no-subjects" | "plurals")
        };
        self.0.keys().any(|list| !is_apart(list) && self.has_noun(list, word))
    }

    pub fn is_preposition(&self, word: &str) -> bool {
        self.has("prepositions", word)
    }

    pub fn is_adjective(&self, word: &str) -> bool {
        let is_like_one = self.has_ending("adjective-endings", word) && !word.ends_with("eed");
        self.has("adjectives", word) || is_like_one && !self.has("kinds", word)
    }

    /// The verb for having this, and whether it takes an article; `None` if it is not a known part.
    pub fn possession(&self, word: &str) -> Option<(&'static str, bool)> {
        let counted = [("have", "parts"), ("wear", "clothes")].into_iter();
        let mut found = counted.filter(|(_, list)| self.has_noun(list, word));
        let counted = found.next().map(|(verb, _)| (verb, !word.ends_with('s')));
        counted.or_else(|| self.has("stuff", word).then_some(("have", false)))
    }

    /// The bare form of a verb in -s: "fly" for "flies".
    pub fn verb(&self, word: &str) -> Option<String> {
        stems(word).find(|stem| self.has("verbs", stem))
    }

    pub fn is_plural(&self, word: &str) -> bool {
        word.len() > 3
            && word.ends_with('s')
            && !self.has("properties", word)
            && !["ss", "us", "is"].iter().any(|end| word.ends_with(end))
    }

    /// Whether "its" can stand before the word.
    pub fn is_property(&self, word: &str) -> bool {
        self.has_noun("properties", word) || self.has_ending("property-endings", word)
    }
}
