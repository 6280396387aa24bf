//! The values in columns of categories and lists.

use std::collections::HashMap;

use super::cell;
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
    pub fn of(columns: &[(&Column, bool)]) -> Self {
        let mut items = Self::default();
        let mut positions = HashMap::new();
        for &(column, is_list) in columns {
            let marks = separators(column);
            let mut read = |(value, &rows): (&String, &usize)| {
                let parts = if is_list { split(value, marks) } else { vec![value.as_str()] };
                let parts = parts.into_iter().filter(|p| !cell::is_unknown(p) && !is_nothing(p));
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
            let held = values.map(|v| (!cell::is_unknown(v.0)).then(|| read(v))).collect();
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
    parts.map(bare).map(|part| part.strip_prefix("and ").unwrap_or(part)).collect()
}
