//! The word lists that typed questions are read with.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use super::spelling::{self, singular};
use crate::catalogue::Words;

const ENGLISH: &str = include_str!("english.txt");

type Phrase = Vec<String>;

/// Runs of words, each with what it stands for.
#[derive(Debug, Default)]
pub(super) struct Phrases {
    /// By their first word, the longest first.
    starting: HashMap<String, Vec<(Phrase, Phrase)>>,
}

impl Phrases {
    fn insert(&mut self, phrase: Vec<String>, meaning: Vec<String>) {
        if let Some(first) = phrase.first() {
            let phrases = self.starting.entry(first.clone()).or_default();
            let at = phrases.partition_point(|other| other.0.len() >= phrase.len());
            phrases.insert(at, (phrase, meaning));
        }
    }

    /// The length and the meaning of the longest phrase that the words start with.
    pub fn opening(&self, words: &[String]) -> Option<(usize, &[String])> {
        let phrases = self.starting.get(words.first()?)?;
        let found = phrases.iter().find(|phrase| words.starts_with(&phrase.0))?;
        Some((found.0.len(), &found.1))
    }

    /// The words without a phrase that they end in.
    pub fn before<'a>(&self, words: &'a [String]) -> &'a [String] {
        let ends =
            |&at: &usize| self.opening(&words[at..]).is_some_and(|it| at + it.0 == words.len());
        &words[..(1..words.len()).find(ends).unwrap_or(words.len())]
    }

    /// The words with each phrase replaced by its meaning.
    pub fn replace(&self, mut words: &[String]) -> Vec<String> {
        let mut replaced = Vec::with_capacity(words.len());
        while !words.is_empty() {
            let (length, meaning) = self.opening(words).unwrap_or((1, &words[..1]));
            replaced.extend_from_slice(meaning);
            words = &words[length..];
        }
        replaced
    }
}

/// A section of `english.txt`: each entry, with what stands before the `=` of its line.
fn section(name: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let heading = format!("[{name}]");
    let lines = ENGLISH.lines().skip_while(move |line| *line != heading).skip(1);
    lines.take_while(|line| !line.is_empty()).flat_map(|line| {
        let (meaning, entries) = line.split_once('=').unwrap_or(("", line));
        entries.split('|').map(move |entry| (entry.trim(), meaning.trim()))
    })
}

fn set(name: &str) -> HashSet<&'static str> {
    section(name).map(|entry| entry.0).collect()
}

fn phrases(name: &str, read: impl Fn(&str) -> Vec<String>) -> Phrases {
    let mut phrases = Phrases::default();
    section(name).for_each(|(entry, meaning)| phrases.insert(read(entry), read(meaning)));
    phrases
}

fn singulars(text: &str) -> Vec<String> {
    spelling::words(text).iter().map(|word| singular(word)).collect()
}

/// Words that keep their ending.
pub(super) static WHOLE: LazyLock<HashSet<&str>> = LazyLock::new(|| set("whole"));

/// The lists of `english.txt`, which says what each is for.
#[derive(Debug)]
pub(super) struct English {
    pub same: Phrases,
    pub participles: HashMap<String, String>,
    pub subjects: Phrases,
    pub anything: HashSet<&'static str>,
    pub placing: HashSet<String>,
    pub before_place: HashSet<String>,
    pub places: HashSet<String>,
    pub headings: HashSet<String>,
    pub slight: HashSet<String>,
    pub guessing: Phrases,
    pub before_name: Phrases,
    pub after_name: Phrases,
    pub ordinary: HashSet<&'static str>,
    pub first_letter: HashSet<&'static str>,
    pub last_letter: HashSet<&'static str>,
    pub any_letter: HashSet<&'static str>,
    pub about_letters: HashSet<&'static str>,
}

pub(super) fn english() -> &'static English {
    static LISTS: LazyLock<English> = LazyLock::new(|| English {
        same: phrases("same", singulars),
        participles: section("participles")
            .map(|(form, verb)| (form.into(), singular(verb)))
            .collect(),
        subjects: phrases("subjects", singulars),
        anything: set("anything"),
        placing: section("placing").map(|verb| spelling::root(&singular(verb.0))).collect(),
        before_place: section("before a place").map(|word| singular(word.0)).collect(),
        places: section("places").map(|word| singular(word.0)).collect(),
        headings: section("headings").map(|word| singular(word.0)).collect(),
        slight: section("slight").map(|word| spelling::root(&singular(word.0))).collect(),
        guessing: phrases("guessing", spelling::words),
        before_name: phrases("before a name", spelling::words),
        after_name: phrases("after a name", spelling::words),
        ordinary: set("ordinary"),
        first_letter: set("first letter"),
        last_letter: set("last letter"),
        any_letter: set("any letter"),
        about_letters: set("about letters"),
    });
    &LISTS
}

/// What any language's catalogue says of its questions.
#[derive(Debug)]
pub(super) struct Language {
    pub is_english: bool,
    /// Words and phrases that add nothing to a question.
    pub fillers: Phrases,
    pub articles: HashSet<String>,
    pub denials: HashSet<String>,
    /// Every word of the lists, as it is spelled.
    pub vocabulary: Vec<String>,
}

impl Language {
    pub fn new(words: &Words, is_english: bool) -> Self {
        let lists = ["ask-fillers", "typed-articles", "ask-denials"].map(|id| words.entries(id));
        let english = ENGLISH.lines().filter(|line| is_english && !line.starts_with(['#', '[']));
        let texts = lists.iter().flatten().map(String::as_str).chain(english);
        let set = |list: &[String]| list.iter().flat_map(|entry| singulars(entry)).collect();
        let mut fillers = Phrases::default();
        lists[0].iter().for_each(|entry| fillers.insert(singulars(entry), Vec::new()));
        Self {
            is_english,
            fillers,
            articles: set(&lists[1]),
            denials: set(&lists[2]),
            vocabulary: texts.flat_map(spelling::words).collect(),
        }
    }
}
