//! What a maker has changed in how a sheet is read, in the terms of its columns file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::text;

/// Settings by their key, for each column by its header.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Corrections(BTreeMap<String, BTreeMap<String, String>>);

/// One section of a columns file.
pub(super) struct Column<'a> {
    pub header: &'a str,
    pub kind: &'a str,
    /// Whether the things' pages show it, although it makes no question.
    pub is_shown: bool,
    /// Each setting that words a question, with its value.
    pub wordings: Vec<(&'a str, &'a str)>,
}

impl Corrections {
    /// Words a question anew, or with no words as the sheet's reader would.
    pub fn reword(&mut self, header: &str, key: &str, wording: &str) {
        let settings = self.0.entry(header.to_owned()).or_default();
        match text::tidy(wording) {
            wording if wording.is_empty() => settings.remove(key),
            wording => settings.insert(key.to_owned(), wording),
        };
    }

    /// Leaves a column out, or brings it back.
    pub fn toggle(&mut self, header: &str) {
        let settings = self.0.entry(header.to_owned()).or_default();
        if settings.remove("kind").is_none() {
            settings.insert("kind".to_owned(), "skip".to_owned());
        }
    }

    pub fn drops(&self, header: &str) -> bool {
        self.0.get(header).is_some_and(|settings| settings.contains_key("kind"))
    }

    pub fn columns_file(&self) -> String {
        let mut file = String::new();
        for (header, settings) in &self.0 {
            file += &format!("[{header}]\n");
            file.extend(settings.iter().map(|(key, value)| format!("{key} = {value}\n")));
        }
        file
    }
}

/// The sections of a columns file as `sheet::columns` writes it.
pub(super) fn columns(file: &str) -> Vec<Column<'_>> {
    let mut columns = Vec::new();
    for line in file.lines() {
        if let Some(header) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            columns.push(Column { header, kind: "", is_shown: false, wordings: Vec::new() });
        } else if let Some((column, (key, value))) = columns.last_mut().zip(line.split_once(" = "))
        {
            match key.split(' ').next() {
                Some("kind") => column.kind = value,
                Some("show") => column.is_shown = true,
                Some("ask") => column.wordings.push((key, value)),
                _ => {}
            }
        }
    }
    columns
}
