//! The values in columns of categories and lists.

use std::collections::{HashMap, HashSet};

use super::scan::Column;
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
            let marks = separators(column);
            let recurring = if is_list { recurring(column, marks) } else { HashSet::new() };
            let unjoined = |part| {
                let mut sides = joined_items(part);
                if !sides.iter().any(|side| recurring.contains(&side.to_lowercase())) {
                    sides = vec![part];
                }
                sides
            };
            let mut read = |(value, &rows): (&'a String, &usize)| {
                let parts = if is_list { split(value, marks) } else { vec![value.as_str()] };
                let parts = parts.into_iter().flat_map(unjoined);
                let parts = parts.filter(|p| !column.is_unknown(p) && !is_nothing(p));
                let mut held = Vec::new();
                for name in parts.map(text::tidy).filter(|name| !name.is_empty()) {
                    let key = name.trim_end_matches('.').to_lowercase();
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
fn is_nothing(cell: &str) -> bool {
    matches!(&*cell.to_lowercase(), "none" | "nothing" | "-" | "–" | "—")
}

/// The sides of "red or white" or "English and French"; the whole, if it has none.
fn joined_items(part: &str) -> Vec<&str> {
    let words: &[&str] =
        if part.contains('(') { &[] } else { &[" and/or ", " and ", " or ", " & "] };
    words.iter().fold(vec![part], |sides, word| {
        sides.into_iter().flat_map(|side| side.split(word)).map(str::trim).collect()
    })
}

/// In lower case, the sides that turn up in more than one phrase. "Trinidad and Tobago" has none.
fn recurring(column: &Column, separators: &[char]) -> HashSet<String> {
    let parts = column.known().flat_map(|(value, _)| split(value, separators));
    let parts: HashSet<_> = parts.map(str::to_lowercase).collect();
    let mut seen = HashSet::new();
    let sides = parts.iter().flat_map(|part| joined_items(part));
    sides.filter(|side| !seen.insert(*side)).map(str::to_owned).collect()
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
        .map(|part| part.strip_prefix("and ").or(part.strip_prefix("or ")).unwrap_or(part))
        .collect()
}
