//! A sheet's cells by column, before they mean anything.

use std::collections::HashMap;

use super::cell;
use super::error::some_of;
use super::kind::ColumnKind;
use super::language::Language;
use super::lexicon::ENGLISH;
use crate::knowledge::Row;
use crate::text;

/// The fraction of a column's known cells that must fit a kind. The rest are reported.
pub(super) const MOST: f64 = 0.7;

/// How an export starts if it has descriptions, pictures or themes. Only then are none of these
/// asked about, since an owner's own column of themes is a list like any other.
pub(super) const FULL_HEADER: [&str; 7] =
    ["name", "aliases", "article", "popularity", "description", "picture", "themes"];

pub(super) fn has_full_header(columns: &[Column]) -> bool {
    columns.iter().map(|column| &*column.title).take(FULL_HEADER.len()).eq(FULL_HEADER)
}

pub(super) struct RawTable {
    pub columns: Vec<Column>,
    /// Each row's answers in the plain columns.
    pub rows: Vec<Row>,
    /// Where each row starts in the grid.
    pub starts: Vec<usize>,
    /// What was odd about the rows.
    pub notes: Vec<String>,
}

impl RawTable {
    /// Whether this is the plain form: a name, and then only questions and descriptions.
    pub fn is_plain(&self) -> bool {
        let is_plain = |c: &Column| c.is_plain || ColumnKind::describing(&c.title).is_some();
        let rest = if has_full_header(&self.columns) { FULL_HEADER.len() } else { 1 };
        !self.columns[0].is_plain && self.columns.iter().skip(rest).all(is_plain)
    }

    /// Whether an export could have written this, in which case names are exactly as they stand.
    pub fn is_export(&self) -> bool {
        self.is_plain() && self.columns[0].title == "name"
    }
}

#[derive(Clone, Default)]
pub(super) struct Column {
    /// The header as written, or the question below it. Empty if there is none.
    pub title: String,
    /// What the first row has here, if that is not the title. Version 0.1 took it to be.
    pub first_cell: Option<String>,
    /// The title made unique and never empty, by which reports and the columns file name it.
    pub header: String,
    /// Whether the header is a question and every cell a share. Nothing below is held if so.
    pub is_plain: bool,
    /// "NA" or "na", if the cells are such codes of two letters, among which it is one more.
    code: Option<&'static str>,
    language: Option<&'static Language>,
    /// Its states in their order, if the columns file gives that.
    pub order: Vec<String>,
    /// Whether a cell's several values are alternatives, if the columns file says.
    pub is_either: Option<bool>,
    /// The distinct cells, trimmed, folded and put in the usual notation.
    pub values: Vec<String>,
    /// The cells that this changed, as they were, by their codes.
    unfolded: HashMap<u32, String>,
    /// Whether each value says something.
    are_known: Vec<bool>,
    /// How many rows have each value.
    pub counts: Vec<usize>,
    /// Each row's value.
    pub codes: Vec<u32>,
}

impl Column {
    /// A row's cell as it was written.
    pub fn cell(&self, row: usize) -> &str {
        let code = self.codes[row];
        self.unfolded.get(&code).unwrap_or(&self.values[code as usize])
    }

    /// Whether a value, or an item of one, says nothing in this column.
    pub fn is_unknown(&self, value: &str) -> bool {
        let is_unknown = self.is_blank(value)
            || value == "na"
            || self.language().has(|words| &words.unknown, value)
            || value.len() < 16 && ENGLISH.has("vague", value) && cell::answer(value).is_none();
        is_unknown && self.code != Some(value)
    }

    /// Whether it is empty, or one of the marks that programs and English have for that.
    pub fn is_blank(&self, value: &str) -> bool {
        cell::is_unknown(value) && self.code != Some(value)
    }

    pub fn new(title: String, header: String, first_cell: Option<String>) -> Self {
        Self { title, header, first_cell, ..Self::default() }
    }

    pub fn language(&self) -> &'static Language {
        self.language.unwrap_or_else(Language::english)
    }

    /// Settles what the cells are words of, once all are there.
    pub fn settle(&mut self, language: &'static Language) {
        self.language = Some(language);
        let are = |case| self.fraction(|value| cell::is_codes(value, case)) > 0.5;
        let capitals = are(u8::is_ascii_uppercase).then_some("NA");
        self.code = capitals.or(are(u8::is_ascii_lowercase).then_some("na"));
        self.are_known = self.values.iter().map(|value| !self.is_unknown(value)).collect();
    }

    /// Replaces the values for which there is another notation.
    pub fn rewrite(&mut self, notation: impl Fn(&str) -> Option<String>) {
        for (code, value) in (0..).zip(&mut self.values) {
            if let Some(new) = notation(value) {
                self.unfolded.entry(code).or_insert(std::mem::replace(value, new));
            }
        }
    }

    /// What its questions are worded from.
    pub fn caption(&self) -> &str {
        if self.title.is_empty() { &self.header } else { &self.title }
    }

    /// The values that say something, each with the number of its rows.
    pub fn known(&self) -> impl Iterator<Item = (&str, usize)> {
        let all = self.values.iter().map(String::as_str).zip(self.counts.iter().copied());
        all.zip(&self.are_known).filter(|(_, is_known)| **is_known).map(|(known, _)| known)
    }

    /// The fraction of the known cells that pass a test; 0 if none is known.
    pub fn fraction(&self, test: impl Fn(&str) -> bool) -> f64 {
        let (passed, all) = self.known().fold((0, 0), |(passed, all), (value, rows)| {
            (passed + if test(value) { rows } else { 0 }, all + rows)
        });
        passed as f64 / all.max(1) as f64
    }

    /// A warning of the values that say something and were not read, if there are any.
    pub fn unread(&self, is_read: impl Iterator<Item = bool>) -> Option<String> {
        let values = self.values.iter().zip(is_read);
        let unread = values.filter(|(value, is_read)| !is_read && !self.is_unknown(value));
        let unread: Vec<_> = unread.map(|(value, _)| value).collect();
        (!unread.is_empty())
            .then(|| format!("{}: took {} as unknown", self.place(), some_of(&unread)))
    }

    pub fn place(&self) -> String {
        format!("column \"{}\"", text::excerpt(&self.header))
    }

    pub fn push(&mut self, value: &str, seen: &mut HashMap<String, u32>) {
        let code = seen.get(value).copied().unwrap_or_else(|| {
            let code = self.values.len() as u32;
            seen.insert(value.to_owned(), code);
            let folded = cell::folded(value).replace('\u{a0}', " ");
            if folded != value {
                self.unfolded.insert(code, value.to_owned());
            }
            self.are_known.push(!self.is_unknown(&folded));
            self.values.push(folded);
            self.counts.push(0);
            code
        });
        self.counts[code as usize] += 1;
        self.codes.push(code);
    }
}
