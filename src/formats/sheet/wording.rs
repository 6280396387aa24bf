//! Headers into questions. Where the grammar is doubtful, plain beats wrong: "Milk: yes or no?".

use super::{cell, lexicon, number};
use crate::text;

/// A header taken apart: "wingSpan_cm" has the words "wing" and "span", and the unit "cm".
pub(super) struct Label {
    /// In lower case, but for names and abbreviations.
    pub words: Vec<String>,
    pub unit: String,
    /// The header, if it is a question already.
    question: Option<String>,
    /// The words as they open a plain question.
    plain: String,
}

impl Label {
    /// With `has_unit`, the header's end is looked at for a unit.
    pub fn new(title: &str, has_unit: bool) -> Self {
        let question = cell::is_question(title).then(|| title.to_owned());
        let title = &*cell::folded(title);
        let (title, mut unit) = if has_unit { split_unit(title) } else { (title, String::new()) };
        let mut words = split_words(title.trim_end_matches(':'));
        let is_unit = |word: &mut String| word.len() > 1 && number::is_known_unit(word);
        let follows_property = matches!(&words[..], [.., before, _] if before == "in" || lexicon::is_property(&before.to_lowercase()));
        if has_unit && unit.is_empty() && follows_property {
            unit = words.pop_if(is_unit).unwrap_or_default();
            words.pop_if(|word| word == "in" && !unit.is_empty());
        }
        let is_sentence =
            title.contains(' ') && title.split(' ').any(|w| w.starts_with(char::is_lowercase));
        let is_shouted = !title.contains(char::is_lowercase) && title.len() > 3;
        if is_shouted && unit.len() > 1 && number::is_known_unit(&unit) {
            unit = unit.to_lowercase();
        }
        let was_spaced = title.contains(' ') && !is_shouted;
        let written = words.join(" ");
        for (position, word) in words.iter_mut().enumerate() {
            let is_capitalised = word.len() > 1 && !word.chars().skip(1).any(char::is_uppercase);
            if is_shouted || is_capitalised && (position == 0 || !is_sentence) {
                *word = word.to_lowercase();
            }
        }
        let plain = capitalised(&if was_spaced { written } else { words.join(" ") });
        Self { words, unit, question, plain }
    }

    /// The label that columns such as "Type1" and "Type 2" share, if this ends in a small number.
    pub fn stem(title: &str) -> Option<&str> {
        let stem = title.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_numbered = (1..=2).contains(&(title.len() - stem.len()));
        let ranked = title.split_once([' ', '_']).filter(|(rank, _)| {
            matches!(&*rank.to_lowercase(), "primary" | "secondary" | "first" | "second" | "third")
        });
        let numbered = is_numbered.then(|| stem.trim_end_matches([' ', '_', '.', '-', '#']));
        numbered.or(ranked.map(|(_, stem)| stem)).filter(|stem| stem.chars().count() > 2)
    }

    fn text(&self) -> String {
        self.words.join(" ")
    }

    fn last(&self) -> &str {
        self.words.last().map_or("", String::as_str)
    }

    /// Whether the label can follow "its".
    fn is_property(&self) -> bool {
        let is_abbreviation = self.last().len() > 1 && self.last().chars().all(char::is_uppercase);
        let is_clause = self.words.iter().any(|word| {
            lexicon::is_preposition(word) || matches!(&**word, "is" | "has" | "can" | "it" | "its")
        });
        let starts_with_verb = self.words.first().and_then(|word| lexicon::verb(word)).is_some();
        // "Leaves shape", from a header of two rows.
        let is_parts =
            |word: &String| lexicon::is_plural(word) && lexicon::possession(word).is_some();
        let is_doubtful =
            is_clause || starts_with_verb || self.words.iter().rev().skip(1).any(is_parts);
        (lexicon::is_property(self.last()) || is_abbreviation) && !is_doubtful
    }

    /// The wording that cannot be wrong: the label or the question, and then what is asked.
    fn plainly(&self, asked: &str) -> String {
        match &self.question {
            Some(question) => format!("{question} Is it {asked}?"),
            None => format!("{}: {asked}?", self.plain),
        }
    }

    pub fn yes_no(&self) -> String {
        let worded = || sentence(&self.words).map(|sentence| sentence + "?");
        self.question.clone().or_else(worded).unwrap_or_else(|| self.plainly("yes or no"))
    }

    pub fn is_sex(&self) -> bool {
        matches!(&*self.text(), "gender" | "sex")
    }

    /// With `are_letters`, the values mean nothing without the label.
    pub fn category(&self, are_letters: bool) -> String {
        let label = self.text();
        if self.question.is_some() {
            self.plainly("{}")
        } else if !are_letters && (self.is_sex() || matches!(&*label, "colour" | "color")) {
            "Is it {}?".to_owned()
        } else if let Some(opening) = self.opening() {
            format!("{opening} {{}}?")
        } else if self.is_property() && !lexicon::is_plural(self.last()) {
            format!("Is its {label} {{}}?")
        } else if lexicon::possession(self.last()).is_some() && self.words.len() == 1 {
            format!("{} its {label} {{}}?", if lexicon::is_plural(&label) { "Are" } else { "Is" })
        } else {
            self.plainly("{}")
        }
    }

    pub fn list(&self) -> String {
        let label = self.text();
        match self.opening() {
            _ if self.question.is_some() => self.plainly("{}"),
            Some(opening) => format!("{opening} {{}}?"),
            None if !self.is_property() => self.plainly("{}"),
            None if lexicon::is_plural(self.last()) => format!("Do its {label} include {{}}?"),
            None => format!("Does its {label} include {{}}?"),
        }
    }

    /// The start of a question that a value completes: "Is it found in", "Does it eat".
    fn opening(&self) -> Option<String> {
        match &self.words[..] {
            [done, by] if by == "by" && lexicon::is_adjective(done) => {
                Some(format!("Was it {done} by"))
            }
            [verb] if lexicon::verb(verb).is_some_and(|v| lexicon::takes_object(&v)) => {
                sentence(&self.words)
            }
            [_, last] if lexicon::is_preposition(last) => sentence(&self.words),
            _ => None,
        }
    }

    /// What a column of whole numbers counts: "legs" for "legs" or "number of legs".
    pub fn counted(&self) -> Option<String> {
        let words: Vec<_> = self.words.iter().map(String::as_str).collect();
        match words[..] {
            _ if self.question.is_some() => None,
            ["number" | "no." | "no" | "num" | "#", "of", ref rest @ ..]
            | ["num" | "n", ref rest @ ..] => {
                Some(rest.join(" ")).filter(|_| lexicon::is_plural(self.last()))
            }
            [part] if lexicon::is_plural(part) && lexicon::possession(part).is_some() => {
                Some(part.to_owned())
            }
            _ => None,
        }
    }

    pub fn number(&self) -> String {
        if self.question.is_none() && self.is_property() && !lexicon::is_plural(self.last()) {
            format!("Is its {} more than {{}}?", self.text())
        } else {
            self.plainly("more than {}")
        }
    }

    pub fn year(&self) -> String {
        self.plainly("after {}")
    }

    /// Whether the values say what the thing is, as those of "type" do.
    pub fn is_classifying(&self) -> bool {
        matches!(&*self.text(), "type" | "kind" | "class" | "category" | "group")
    }
}

/// The question that a label asks, without its mark, if its grammar is clear.
fn sentence(words: &[String]) -> Option<String> {
    let (first, rest) = words.split_first()?;
    let (all, tail) = (words.join(" "), rest.join(" "));
    let second = rest.first().map_or("", String::as_str);
    let has_article = matches!(second, "a" | "an" | "the");
    match &**first {
        "is" | "has" | "can" | "does" | "was" if second == "it" => Some(capitalised(&all)),
        "is" if has_article => Some(format!("Is it {tail}")),
        "is" => being(rest),
        "has" | "have" if has_article => Some(format!("Does it have {tail}")),
        "has" | "have" => having(rest)
            .or_else(|| lexicon::is_plural(rest.last()?).then(|| format!("Does it have {tail}"))),
        "can" if !rest.is_empty() => Some(format!("Can it {tail}")),
        _ => match lexicon::verb(first) {
            Some(verb) => Some(format!("Does it {verb} {tail}").trim_end().to_owned()),
            None => being(words).or_else(|| having(words)),
        },
    }
}

/// "Is it venomous", "Is it found in Europe", "Is it a wild animal".
fn being(words: &[String]) -> Option<String> {
    let all = words.join(" ");
    match words {
        [only] if lexicon::is_adjective(only) => Some(format!("Is it {all}")),
        [first, second, ..] if lexicon::is_adjective(first) && lexicon::is_preposition(second) => {
            Some(format!("Is it {all}"))
        }
        [before @ .., last] if lexicon::is_kind(last) && are_adjectives(before) => {
            Some(format!("Is it {}", with_article(&all)))
        }
        _ => None,
    }
}

/// "Does it have feathers", "Does it have a long tail", "Does it wear a hat".
fn having(words: &[String]) -> Option<String> {
    let (last, before) = words.split_last().filter(|(_, before)| are_adjectives(before))?;
    let (verb, is_singular) = lexicon::possession(last)?;
    let all = [before, std::slice::from_ref(last)].concat().join(" ");
    Some(format!("Does it {verb} {}", if is_singular { with_article(&all) } else { all }))
}

fn are_adjectives(words: &[String]) -> bool {
    words.iter().all(|word| lexicon::is_adjective(word) || lexicon::ends_like(word, "al"))
}

pub(super) fn with_article(noun: &str) -> String {
    text::with_article(text::article_for(&noun.to_lowercase()), noun)
}

fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    let is_lower = !text.split(' ').next().unwrap_or_default().contains(char::is_uppercase);
    match chars.next() {
        Some(first) if is_lower => first.to_uppercase().chain(chars).collect(),
        _ => text.to_owned(),
    }
}

/// Parts "Length (cm)" or "Length [cm]" into the label and the unit.
fn split_unit(title: &str) -> (&str, String) {
    let parts = title.strip_suffix([')', ']']).and_then(|rest| rest.rsplit_once(['(', '[']));
    let is_unit = |unit: &str| {
        let is_symbol = unit.chars().count() <= 2 || unit.contains(['/', '°', '²', '³']);
        number::is_known_unit(&unit.to_lowercase())
            || is_symbol && !unit.contains(char::is_numeric)
            || unit.contains('²')
    };
    match parts.map(|(label, unit)| (label.trim(), unit.trim().trim_start_matches("in "))) {
        Some((label, unit)) if !label.is_empty() && is_unit(unit) => (label, unit.to_owned()),
        _ => (title, String::new()),
    }
}

/// Parts a header at spaces, underscores, inner dots and the humps of camelCase.
fn split_words(title: &str) -> Vec<String> {
    let chars: Vec<char> = title.chars().collect();
    let mut spaced = String::new();
    for (at, &c) in chars.iter().enumerate() {
        let is_lower = |back: usize| at >= back && chars[at - back].is_lowercase();
        let next = chars.get(at + 1).copied().unwrap_or(' ');
        if c.is_uppercase() && is_lower(1) && is_lower(2) && !title.contains(' ') {
            spaced.push(' ');
        }
        spaced.push(if c == '_' || c == '.' && is_lower(1) && next.is_alphabetic() {
            ' '
        } else {
            c
        });
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}
