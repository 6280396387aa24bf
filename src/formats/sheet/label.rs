//! A header taken apart into words and a unit.

use super::lexicon::{ENGLISH, FIRST_ENGLISH, Lexicon};
use super::{cell, number};

/// "wingSpan_cm" has the words "wing" and "span", and the unit "cm".
pub(super) struct Label {
    /// In lower case, but for names and abbreviations.
    pub words: Vec<String>,
    pub unit: String,
    /// The header, if it is a question already.
    pub question: Option<String>,
    /// The words as they open a plain question.
    pub plain: String,
    /// The words by which it is understood.
    pub lexicon: &'static Lexicon,
}

impl Label {
    /// With `has_unit`, the header's end is looked at for a unit.
    pub fn new(title: &str, has_unit: bool) -> Self {
        if cell::is_question(title) {
            return Self::parse(title, has_unit, &ENGLISH);
        }
        let title = unnumbered(title);
        let (title, unit) =
            split_any_unit(title).filter(|_| has_unit).unwrap_or((title, String::new()));
        let mut label = Self::parse(title, has_unit && unit.is_empty(), &ENGLISH);
        label.words = label.words.iter().flat_map(|word| spelled_out(word)).collect();
        label.unit += &unit;
        label
    }

    /// The header as version 0.1 took it apart.
    pub fn first(title: &str, has_unit: bool) -> Self {
        Self::parse(title, has_unit, &FIRST_ENGLISH)
    }

    fn parse(title: &str, has_unit: bool, lexicon: &'static Lexicon) -> Self {
        let question = cell::is_question(title).then(|| title.to_owned());
        let title = &*cell::folded(title);
        let (title, mut unit) = if has_unit { split_unit(title) } else { (title, String::new()) };
        let mut words = split_words(title.trim_end_matches(':'));
        let is_unit = |word: &mut String| word.len() > 1 && number::is_known_unit(word);
        let follows_property = matches!(&words[..], [.., before, _] if before == "in" || lexicon.is_property(&before.to_lowercase()));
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
        Self { words, unit, question, plain, lexicon }
    }

    pub fn text(&self) -> String {
        self.words.join(" ")
    }

    pub fn last(&self) -> &str {
        self.words.last().map_or("", String::as_str)
    }

    /// Whether any word is in this list of the lexicon.
    pub fn has_word(&self, list: &str) -> bool {
        self.words.iter().any(|word| self.lexicon.has(list, word))
    }
}

/// The label that columns such as "Type1" and "Type 2" share, if this ends in a small number.
pub(super) fn stem(title: &str) -> Option<&str> {
    let stem = title.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_numbered = (1..=2).contains(&(title.len() - stem.len()));
    let ranked = title.split_once([' ', '_']).filter(|(rank, _)| {
        matches!(&*rank.to_lowercase(), "primary" | "secondary" | "first" | "second" | "third")
    });
    let numbered = is_numbered.then(|| stem.trim_end_matches([' ', '_', '.', '-', '#']));
    numbered.or(ranked.map(|(_, stem)| stem)).filter(|stem| stem.chars().count() > 2)
}

/// The header without the "2." or "Q2)" that gives its place.
fn unnumbered(title: &str) -> &str {
    let is_place = |mark: &str| {
        let figures = mark.trim_start_matches(['Q', 'q']);
        (1..=3).contains(&figures.len()) && figures.bytes().all(|byte| byte.is_ascii_digit())
    };
    let parted = title.split_once(['.', ')', ':']).or(title.split_once(" - "));
    let parted = parted.filter(|(mark, _)| is_place(mark));
    let rest = parted.map(|(_, rest)| rest.trim_start_matches([' ', '_']));
    rest.filter(|rest| rest.starts_with(char::is_alphabetic)).unwrap_or(title)
}

/// "avg" as "average", "Water" as "water", and "bodyweight" as two words.
fn spelled_out(word: &str) -> Vec<String> {
    let long = |word: &str| ENGLISH.get("spellings", word).unwrap_or(word).to_owned();
    if ENGLISH.has("stuff", word) {
        return vec![word.to_lowercase()];
    }
    let is_glued = |(start, end): &(&str, &str)| {
        let end = long(end);
        end.len() > 3 && ENGLISH.is_property(&end) && ENGLISH.knows(&end) && ENGLISH.knows(start)
    };
    let mut cuts = (3..word.len().min(12)).filter_map(|at| word.split_at_checked(at));
    match cuts.find(is_glued).filter(|_| !ENGLISH.knows(word)) {
        Some((start, end)) => vec![long(start), long(end)],
        None => vec![long(word)],
    }
}

/// Parts "length_m", "body_fat_kg" or "Mass (10^21kg)" into the label and the unit.
fn split_any_unit(title: &str) -> Option<(&str, String)> {
    if let Some((label, unit)) = title.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')) {
        if unit.starts_with(char::is_alphabetic)
            && unit.contains(['/', '^', '2', '3'])
            && unit.len() < 9
            && !unit.contains(' ')
        {
            return Some((label.trim_end(), unit.to_owned()));
        }
        let power = unit.trim_start_matches(['x', '×', ' ']).strip_prefix("10^")?;
        let (power, unit) = power.split_at(power.find(char::is_alphabetic).unwrap_or(power.len()));
        let unit = format!("× 10^{} {unit}", power.trim());
        return Some((label.trim_end(), unit.trim_end().to_owned()));
    }
    let (label, unit) = title.rsplit_once(['_', ' ', '.'])?;
    let is_unit = number::is_known_unit(unit) && !unit.contains(char::is_uppercase);
    let words = Label::parse(label, false, &ENGLISH);
    // "Birth year" and "lived in" end in words that are units elsewhere.
    let is_symbol = matches!(unit, "g" | "m" | "l" | "%" | "kcal" | "mph" | "kph")
        || unit.trim_end_matches('s').len() == 2 && unit != "in";
    let is_whole =
        words.words.last().is_some_and(|last| !ENGLISH.is_preposition(last) && last != "per");
    (is_unit && is_symbol && is_whole).then(|| (label, unit.to_owned()))
}

pub(super) fn capitalised(text: &str) -> String {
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
pub(super) fn split_words(title: &str) -> Vec<String> {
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
