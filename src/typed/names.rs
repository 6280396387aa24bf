//! The things and the categories that some words name.

use std::collections::HashMap;

use super::lists::{Language, english};
use super::spelling::{self, Vocabulary, singular};
use crate::knowledge::Thing;

/// What a name may mean.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Named {
    /// The things that it names, the likeliest first.
    pub things: Vec<usize>,
    /// The category that it names, as things list it.
    pub category: Option<String>,
    /// The name, as `key` gives it.
    pub key: String,
}

/// The name in a text such as "is it a dog".
#[derive(Debug)]
pub(super) struct Naming<'a> {
    pub named: &'a Named,
    pub has_article: bool,
    pub is_denied: bool,
}

#[derive(Debug, Default)]
pub(super) struct Names {
    /// By their letters, and by their key. The first tells "glasses" from "glass" and "Cars" from "car".
    exact: HashMap<String, Named>,
    loose: HashMap<String, Named>,
}

/// One form for a name and its plural, however they are spaced.
pub(super) fn key(words: &[String]) -> String {
    singular(&words.concat())
}

/// A name as people say it, without what only tells it from a namesake: "the singer Prince" and
/// "bat (animal)" are "Prince" and "bat".
pub(super) fn spoken(thing: &Thing) -> &str {
    let name = thing.name.split(" (").next().unwrap_or_default();
    let proper = name.split_once(' ').filter(|(label, proper)| {
        thing.article == "the"
            && label.starts_with(char::is_lowercase)
            && proper.starts_with(char::is_uppercase)
    });
    proper.map_or(name, |parts| parts.1)
}

/// "Einstein" names Albert Einstein, since it ends no other name and is no word of a question.
fn surnames(things: &[Thing], questions: &Vocabulary) -> Vec<(String, usize)> {
    let mut bearers: HashMap<String, Option<usize>> = HashMap::new();
    for (at, thing) in things.iter().enumerate() {
        if let Some((_, last)) = thing.name.rsplit_once(' ') {
            let is_proper = thing.article.is_empty() && last.starts_with(char::is_uppercase);
            let bearer = bearers.entry(spelling::words(last).concat());
            bearer.and_modify(|one| *one = None).or_insert(is_proper.then_some(at));
        }
    }
    let borne = bearers.into_iter().filter_map(|(surname, bearer)| Some((surname, bearer?)));
    borne.filter(|(surname, _)| !questions.knows(surname)).collect()
}

impl Names {
    pub fn new(things: &[Thing], vocabulary: &mut Vocabulary) -> Self {
        let mut names = Self::default();
        let surnames = surnames(things, vocabulary);
        let mut add = |name: &str, change: &dyn Fn(&mut Named)| {
            let words = spelling::words(name);
            vocabulary.add(&words);
            let key = key(&words);
            for (map, under) in
                [(&mut names.exact, words.concat()), (&mut names.loose, key.clone())]
            {
                change(
                    map.entry(under)
                        .or_insert_with(|| Named { key: key.clone(), ..Named::default() }),
                );
            }
        };
        for (at, thing) in things.iter().enumerate() {
            add(&thing.name, &|named| named.things.push(at));
        }
        let mut categories = Vec::new();
        for (at, thing) in things.iter().enumerate() {
            let spoken = Some(spoken(thing)).filter(|spoken| *spoken != thing.name);
            for name in thing.aliases.iter().map(String::as_str).chain(spoken) {
                add(name, &|named| named.things.push(at));
            }
            categories.extend(&thing.categories);
        }
        categories.sort_unstable();
        categories.dedup();
        for category in categories {
            add(category, &|named| named.category = Some(category.clone()));
        }
        for (surname, at) in surnames {
            if !names.loose.contains_key(&singular(&surname)) {
                names.exact.insert(surname, Named { things: vec![at], ..Named::default() });
            }
        }
        names
    }

    pub fn get(&self, words: &[String]) -> Option<&Named> {
        let named = self.exact.get(&words.concat()).or_else(|| self.loose.get(&key(words)));
        named.filter(|_| !words.is_empty())
    }

    /// What the words name, once those that may stand round a name are taken off.
    pub fn find(&self, language: &Language, mut words: &[String]) -> Option<Naming<'_>> {
        let (lists, mut has_article, mut is_denied) = (english(), false, false);
        loop {
            let first = words.first()?;
            let opening = match language.is_english {
                true => lists.guessing.opening(words).or_else(|| lists.before_name.opening(words)),
                false => language.fillers.opening(&[singular(first)]),
            };
            let (opening, is_article) =
                (opening.map(|it| it.0), language.articles.contains(&singular(first)));
            // "Is it a bat" is no question about a film called "A Bat", unless there is no bat.
            let shorter = || self.get(&words[1..]).filter(|_| is_article);
            let named = || self.get(words).or_else(|| self.get(lists.after_name.before(words)));
            if let Some(named) = named().filter(|_| shorter().is_none()) {
                return Some(Naming { named, has_article, is_denied });
            }
            let denies = language.denials.contains(first) && !is_denied;
            words = &words[opening.or((is_article || denies).then_some(1))?..];
            (has_article, is_denied) = (has_article || is_article, is_denied || denies);
        }
    }
}
