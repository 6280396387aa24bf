//! Rows that share a name: specimens of one thing, or things to be told apart.

use std::collections::{HashMap, HashSet};

use super::cell;
use super::error::some_of;
use super::kind::ColumnKind;
use super::reading::ColumnReading;
use super::report::Report;
use super::table::{Column, RawTable};
use crate::text;

/// Each row's name, made distinct by a qualifier or failing that a number.
pub(super) struct DistinctNames<'a> {
    pub names: Vec<String>,
    qualifier: Option<&'a Column>,
    qualified: Vec<String>,
    numbered: Vec<String>,
    /// How many rows repeat a name, and the most rows that have one name.
    repeats: usize,
    most_uses: usize,
}

impl<'a> DistinctNames<'a> {
    pub fn of(written: &[String], table: &'a RawTable, readings: &[ColumnReading]) -> Self {
        let mut uses: HashMap<&str, usize> = HashMap::new();
        written.iter().for_each(|name| *uses.entry(name).or_default() += 1);
        let repeated: Vec<_> = (0..written.len()).filter(|&row| uses[&*written[row]] > 1).collect();
        let mut distinct = Self {
            names: written.to_vec(),
            qualifier: None,
            qualified: Vec::new(),
            numbered: Vec::new(),
            repeats: written.len() - uses.len(),
            most_uses: uses.values().copied().max().unwrap_or(0),
        };
        if !repeated.is_empty() {
            distinct.qualifier = qualifier(written, &repeated, table, readings);
            let single = uses.into_iter().filter(|&(_, uses)| uses == 1);
            distinct.rename(&repeated, single.map(|(name, _)| name.to_owned()).collect());
        }
        distinct
    }

    fn rename(&mut self, rows: &[usize], mut taken: HashSet<String>) {
        let mut numbers = HashMap::new();
        for &row in rows {
            let name = &mut self.names[row];
            let value = self.qualifier.map(|column| column.cell(row));
            let value = value.filter(|v| self.qualifier.is_some_and(|column| !column.is_blank(v)));
            let base =
                value.map_or(name.clone(), |value| format!("{name} ({})", text::tidy(value)));
            name.clone_from(&base);
            while !taken.insert(name.clone()) {
                let number = numbers.entry(base.clone()).and_modify(|n| *n += 1).or_insert(2);
                *name = format!("{base} ({number})");
            }
            if *name != base {
                self.numbered.push(name.clone());
            } else if value.is_some() {
                self.qualified.push(base);
            }
        }
    }

    /// Whether so many rows repeat a name that they may be specimens.
    pub fn are_often_repeated(&self) -> bool {
        self.repeats * 3 >= self.names.len()
    }

    /// Whether they are likelier to be specimens than forms, which a column would tell apart.
    pub fn are_specimens(&self) -> bool {
        let are_most = self.repeats * 2 >= self.names.len() && self.most_uses > 2;
        self.are_often_repeated() && (self.numbered.len() > 1 || are_most)
    }

    pub fn report(&self, report: &mut Report) {
        if let Some(column) = self.qualifier {
            let (header, names) = (text::excerpt(&column.header), some_of(&self.qualified));
            report.say(format!("Told rows with the same name apart by {header}: {names}"));
        }
        if !self.numbered.is_empty() {
            report.say(format!("Numbered rows with the same name: {}", some_of(&self.numbered)));
        }
    }
}

/// The column of short text that tells the most of these rows apart, if any tells some.
fn qualifier<'a>(
    written: &[String],
    rows: &[usize],
    table: &'a RawTable,
    readings: &[ColumnReading],
) -> Option<&'a Column> {
    let names = rows.iter().map(|&row| &written[row]).collect::<HashSet<_>>().len();
    let is_fit = |value: &str| value.len() <= 60 && !cell::is_link(value);
    let candidates = table.columns.iter().zip(readings).filter(|(column, reading)| {
        (matches!(reading.kind, ColumnKind::Category | ColumnKind::List | ColumnKind::Skip)
            || matches!(reading.kind, ColumnKind::Description | ColumnKind::Picture)
            || !reading.kind.is_asked()
                && ColumnKind::illustrating(&column.title) == Some(reading.kind))
            && rows.iter().all(|&row| is_fit(column.cell(row)))
            && column.fraction(|value| value.contains(char::is_alphabetic)) > 0.5
    });
    let distinct = |column: &Column| {
        rows.iter().map(|&row| (&written[row], column.codes[row])).collect::<HashSet<_>>().len()
    };
    let scored = candidates.map(|(column, _)| (distinct(column), column));
    scored.rev().filter(|scored| scored.0 > names).max_by_key(|scored| scored.0).map(|s| s.1)
}
