//! The values in columns of categories and lists.

use std::collections::{HashMap, HashSet};

use super::cell;
use super::table::Column;
use crate::text;

/// The distinct values of some columns, whatever their case.
#[derive(Default)]
pub(super) struct Items {
    /// Each item as it was first written, or in lower case if it ever was.
    pub names: Vec<String>,
    /// How many cells hold each item.
    pub counts: Vec<usize>,
    /// For each column, the items in each of its values; `None` if the value is unknown.
    pub held: Vec<Vec<Option<Vec<usize>>>>,
}

impl Items {
    /// Each column comes with whether its cells are lists.
    pub fn of<'a>(columns: &[(&'a Column, bool)]) -> Self {
        let mut items = Self::default();
        let mut positions = HashMap::new();
        for &(column, is_list) in columns {
            let splitter = is_list.then(|| Splitter::of(column));
            let mut read = |(value, &rows): (&'a String, &usize)| {
                let parts = splitter.as_ref().map_or(vec![&**value], |it| it.items(value));
                let parts = parts.into_iter().map(without_stray_quote);
                let parts = parts.filter(|p| !column.is_unknown(p) && !is_nothing(p, column));
                let mut held = Vec::new();
                for name in parts.map(text::tidy).filter(|name| !name.is_empty()) {
                    let key = cell::spaced(name.trim_end_matches('.')).to_lowercase();
                    let item = *positions.entry(key.clone()).or_insert(items.names.len());
                    if item == items.names.len() {
                        items.names.push(name);
                        items.counts.push(0);
                    } else if name == key {
                        items.names[item] = name;
                    }
                    held.push(item);
                }
                held.sort_unstable();
                held.dedup();
                held.iter().for_each(|&item| items.counts[item] += rows);
                held
            };
            let values = column.values.iter().zip(&column.counts);
            let held = values.map(|v| (!column.is_unknown(v.0)).then(|| read(v))).collect();
            items.held.push(held);
        }
        items
    }

    /// The items of each known value of the first column.
    pub fn lists(&self) -> impl Iterator<Item = &Vec<usize>> {
        self.held.iter().take(1).flatten().flatten()
    }
}

/// Whether the cell says that the thing has none of the values.
fn is_nothing(cell: &str, column: &Column) -> bool {
    matches!(cell, "-" | "–" | "—") || column.language().has(|words| &words.none, cell)
}

/// Half a pair of quotes is a slip in typing the file, unless it stands for inches.
fn without_stray_quote(item: &str) -> &str {
    let is_stray = item.matches('"').count() == 1 && !item.contains(char::is_numeric);
    if is_stray { item.trim_matches('"') } else { item }
}

/// Parts the cells of one column, by what its other cells show to be items.
struct Splitter<'a> {
    column: &'a Column,
    separators: &'static [char],
    /// "and" and "or", with their spaces.
    joiners: Vec<String>,
    /// In lower case, what stands between separators.
    phrases: HashSet<String>,
    /// The sides that turn up in more than one phrase. "Trinidad and Tobago" has none.
    recurring: HashSet<String>,
}

impl<'a> Splitter<'a> {
    fn of(column: &'a Column) -> Self {
        let separators = separators(column);
        let joiners = column.language().list(|words| &words.and).map(|word| format!(" {word} "));
        let phrases = column.known().flat_map(|(value, _)| split(value, separators));
        let phrases = phrases.map(str::to_lowercase).collect();
        let mut splitter = Self {
            column,
            separators,
            joiners: joiners.collect(),
            phrases,
            recurring: HashSet::new(),
        };
        let mut seen = HashSet::new();
        let sides = splitter.phrases.iter().flat_map(|phrase| splitter.sides(phrase));
        splitter.recurring = sides.filter(|side| !seen.insert(*side)).map(str::to_owned).collect();
        splitter
    }

    fn items<'c>(&self, cell: &'c str) -> Vec<&'c str> {
        split(cell, self.separators).into_iter().flat_map(|phrase| self.unjoined(phrase)).collect()
    }

    /// The items of "B/F", "red or white" or "red green and white", if they are known as items.
    fn unjoined<'c>(&self, phrase: &'c str) -> Vec<&'c str> {
        let is_phrase = |text: &str| self.phrases.contains(&text.to_lowercase());
        if !self.column.is_unknown(phrase)
            && phrase.split('/').any(|code| is_phrase(code.trim()))
            && phrase.contains('/')
        {
            return phrase.split('/').map(str::trim).collect();
        }
        let is_item = |word: &str| {
            is_phrase(word) || self.column.language().has(|words| &words.colours, word)
        };
        let is_run = |side: &str| side.split(' ').all(is_item);
        let is_recurring = |side: &str| self.recurring.contains(&side.to_lowercase());
        let sides = self.sides(phrase);
        if sides.len() == 1 || !sides.iter().any(|side| is_recurring(side) || is_run(side)) {
            return vec![phrase];
        }
        let words = |side: &'c str| {
            if is_run(side) && !is_recurring(side) { side.split(' ').collect() } else { vec![side] }
        };
        sides.into_iter().flat_map(words).collect()
    }

    /// The sides of "red or white" or "English and French"; the whole, if it has none.
    fn sides<'c>(&self, phrase: &'c str) -> Vec<&'c str> {
        let joiners = if phrase.contains('(') { &[] } else { &self.joiners[..] };
        joiners.iter().fold(vec![phrase], |sides, word| {
            sides.into_iter().flat_map(|side| side.split(&**word)).map(str::trim).collect()
        })
    }
}

/// Commas part a list only in a column that uses nothing stronger.
fn separators(column: &Column) -> &'static [char] {
    let uses = |marks: &[char]| column.fraction(|value| value.contains(marks));
    let strong = &[';', '|', '\n', '\u{2028}'];
    if uses(strong) > uses(&[',']) / 2.0 { strong } else { &[',', '/', ';', '|', '\n', '\u{2028}'] }
}

/// The items of "red, green, and blue (pale, dark)" or of "['red', 'green']".
fn split<'a>(cell: &'a str, separators: &[char]) -> Vec<&'a str> {
    let bracketed = cell.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let cell = bracketed.unwrap_or(cell);
    // A slash stays inside "N/A" and "km/h".
    let has_slashes = cell.split('/').all(|part| part.trim().len() > 2);
    let mut depth = 0_usize;
    let parts = cell.split(|c| {
        depth = (depth + usize::from(c == '(')).saturating_sub(usize::from(c == ')'));
        depth == 0 && separators.contains(&c) && (c != '/' || has_slashes)
    });
    let quotes: &[char] = if bracketed.is_some() { &['\'', '"'] } else { &[] };
    let bare = |part: &'a str| part.trim().trim_matches(quotes);
    parts
        .map(bare)
        .map(|part| {
            ["and ", "or ", "with "].iter().find_map(|it| part.strip_prefix(it)).unwrap_or(part)
        })
        .collect()
}
