//! Questions about the letters of a name.

use super::lists::english;
use super::spelling;
use crate::catalogue::{Words, tr};

const VOWELS: &str = "aeiou";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Place {
    First,
    Last,
    Any,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Wanted {
    Letter(char),
    Vowel,
    Consonant,
}

/// "Does it start with B?"
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Letters {
    place: Place,
    wanted: Wanted,
}

impl Letters {
    /// Reads the words, if they ask this and nothing else.
    pub fn read(words: &[String]) -> Option<Self> {
        let lists = english();
        let places = [
            (Place::First, &lists.first_letter),
            (Place::Last, &lists.last_letter),
            (Place::Any, &lists.any_letter),
        ];
        let has = |list: &&std::collections::HashSet<&str>| {
            words.iter().any(|word| list.contains(word.as_str()))
        };
        let mut named = places.iter().filter(|place| has(&place.1)).map(|place| place.0);
        let place = named.next().filter(|_| named.next() != Some(Place::Last))?;
        let is_listed = |word: &str| {
            lists.about_letters.contains(word) || places.iter().any(|place| place.1.contains(word))
        };
        let others: Vec<_> = words.iter().filter(|word| !is_listed(word)).collect();
        // "A" and "s" are words too, and are the letter only where there is no other.
        let last_single = || words.iter().rfind(|word| word.len() == 1);
        let wanted = match others[..] {
            [word] => word,
            [] => last_single()?,
            _ => return None,
        };
        let wanted = match (wanted.as_str(), wanted.parse::<char>()) {
            ("vowel", _) => Wanted::Vowel,
            ("consonant", _) => Wanted::Consonant,
            (_, Ok(letter)) if letter.is_alphabetic() => Wanted::Letter(letter),
            _ => return None,
        };
        // "Does it have a name?" holds no letter but its article.
        let is_article = others.is_empty()
            && place == Place::Any
            && !words
                .windows(2)
                .any(|pair| ["letter", "an"].contains(&&*pair[0]) && pair[1].len() == 1);
        let ends_in_letter = words.last().is_some_and(|word| word.len() == 1);
        let is_plain = !others.is_empty()
            || ends_in_letter
            || words.iter().any(|word| word == "letter" || word == "an");
        (!is_article && is_plain).then_some(Self { place, wanted })
    }

    pub fn holds_for(self, name: &str) -> bool {
        let letters = spelling::words(name).concat();
        let is_wanted = |letter: char| match self.wanted {
            Wanted::Letter(wanted) => letter == wanted,
            Wanted::Vowel => VOWELS.contains(letter),
            Wanted::Consonant => letter.is_alphabetic() && !VOWELS.contains(letter),
        };
        match self.place {
            Place::First => letters.starts_with(is_wanted),
            Place::Last => letters.ends_with(is_wanted),
            Place::Any => letters.contains(is_wanted),
        }
    }

    pub fn text(self) -> String {
        let words = Words::english();
        let letter = match self.wanted {
            Wanted::Letter(letter) => letter.to_uppercase().collect(),
            Wanted::Vowel => tr!(words, "ask-vowel"),
            Wanted::Consonant => tr!(words, "ask-consonant"),
        };
        match self.place {
            Place::First => tr!(words, "ask-first-letter", letter = letter),
            Place::Last => tr!(words, "ask-last-letter", letter = letter),
            Place::Any => tr!(words, "ask-any-letter", letter = letter),
        }
    }
}
