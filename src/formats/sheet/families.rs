//! Columns that belong together: "Type1" and "Type2" are one list, "Min size" and "Max size" one range.

use std::collections::HashMap;

use super::cell;
use super::columns_file::ColumnSettings;
use super::error::SheetError;
use super::kind::ColumnKind;
use super::label::{self, split_words};
use super::language::List;
use super::lexicon::ENGLISH;
use super::reading::ColumnReading;
use super::table::Column;

pub(super) fn join_lists(
    columns: &[Column],
    sections: &[&ColumnSettings],
    readings: &mut [ColumnReading],
) {
    let stem = |position: usize| {
        let title = &columns[position].title;
        let is_ordinal = |word: &str| ENGLISH.has("ordinals", word);
        let stem = label::stem(title).map(str::to_owned).or_else(|| without(title, is_ordinal));
        stem.unwrap_or_else(|| columns[position].caption().to_owned())
    };
    let mut families: HashMap<String, Vec<usize>> = HashMap::new();
    for (position, reading) in readings.iter().enumerate() {
        let is_set_apart = sections[position].kind == Some(ColumnKind::Category);
        if matches!(reading.kind, ColumnKind::Category | ColumnKind::List) && !is_set_apart {
            families.entry(key(&stem(position))).or_default().push(position);
        }
    }
    for family in families.values().filter(|family| family.len() > 1) {
        for &position in family {
            readings[position].kind = ColumnKind::List;
            readings[position].shared_title = Some(stem(family[0]));
        }
    }
}

/// Pairs the columns of numbers that the columns file leaves open, and those that it calls ends.
pub(super) fn join_ranges(
    columns: &[Column],
    sections: &[Option<&ColumnSettings>],
    readings: &mut [ColumnReading],
) -> Result<(), SheetError> {
    let stem = |position: usize, list: List| {
        let column = &columns[position];
        without(&column.title, |word| column.language().has(list, word))
    };
    let numbers = (0..columns.len()).filter(|&at| readings[at].kind == ColumnKind::Number);
    let starts: HashMap<_, _> =
        numbers.filter_map(|at| Some((key(&stem(at, |words| &words.least)?), at))).collect();
    for end in 0..columns.len() {
        let is_stated = readings[end].kind == ColumnKind::RangeEnd;
        if !is_stated && (readings[end].kind != ColumnKind::Number || sections[end].is_some()) {
            continue;
        }
        let is_free = |&start: &usize| {
            let reading = &readings[start];
            start != end && reading.kind == ColumnKind::Number && reading.range_end.is_none()
        };
        let named =
            stem(end, |words| &words.most).and_then(|stem| starts.get(&key(&stem)).copied());
        let named =
            named.filter(|start| is_free(start) && (is_stated || sections[*start].is_none()));
        let start = named.or(end.checked_sub(1).filter(|before| is_stated && is_free(before)));
        match (start, sections[end]) {
            (Some(start), _) if readings[end].range_end.is_none() => {
                readings[end].kind = ColumnKind::RangeEnd;
                readings[start].range_end = Some(end);
                readings[start].shared_title = stem(start, |words| &words.least);
            }
            (_, Some(section)) => {
                return Err(section.fault("a range-end must follow a column of numbers"));
            }
            _ => {}
        }
    }
    Ok(())
}

fn key(stem: &str) -> String {
    split_words(stem).join(" ").to_lowercase()
}

/// The title without its first word of a sort, if it has one and others too.
fn without(title: &str, is_of_sort: impl Fn(&str) -> bool) -> Option<String> {
    let mut words = split_words(&cell::folded(title));
    let at = words.iter().position(|word| is_of_sort(word.trim_matches(['(', ')', '.', ','])))?;
    words.remove(at);
    Some(words.join(" ")).filter(|rest| !rest.is_empty() && !rest.ends_with('?'))
}
