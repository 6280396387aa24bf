//! One pass over the rows. Plain question columns go straight into `Row`s, a byte a cell; any
//! other column is held as its distinct values and a code for each row.

use std::collections::{HashMap, HashSet};

use csv::ByteRecord;

use super::cell;
use super::columns_file::ColumnsFile;
use super::error::{SheetError, some_of};
use super::grid::Grid;
use super::header::Header;
use super::kind::ColumnKind;
use super::table::{Column, RawTable, has_full_header};
use crate::knowledge::{Row, Share};
use crate::{limits, text};

pub(super) fn scan(grid: &Grid, file: &ColumnsFile) -> Result<RawTable, SheetError> {
    if grid.header.titles.len() > limits::QUESTIONS {
        return Err(SheetError::new(format!("there are {} columns or more", limits::QUESTIONS)));
    }
    let mut columns = headed_columns(&grid.header);
    file.check_headers(&columns)?;
    for column in &mut columns {
        let kind = file.section(&column.header).and_then(|section| section.kind);
        column.is_plain =
            cell::is_question(&column.title) && kind.is_none_or(|k| k == ColumnKind::YesNo);
    }
    // The first column holds the names if no other can, even if they look like shares.
    if columns.iter().all(|column| column.is_plain) {
        columns[0].is_plain = false;
    }
    // A column that only looked plain is found in the first pass, and held in a second.
    loop {
        let mut pass = RowReader::new(grid, columns.clone());
        grid.for_each_row(|start, record| pass.visit(start, record))?;
        if !pass.spoiled.contains(&true) {
            return pass.finish();
        }
        columns.iter_mut().zip(pass.spoiled).for_each(|(c, spoiled)| c.is_plain &= !spoiled);
    }
}

fn headed_columns(Header { titles, questions, first_row, .. }: &Header) -> Vec<Column> {
    let (mut taken, mut repeats) = (HashSet::new(), HashMap::new());
    let column = |(position, title): (usize, &String)| {
        let base =
            if title.is_empty() { format!("column {}", position + 1) } else { title.clone() };
        let mut header = base.clone();
        while !taken.insert(header.clone()) {
            let repeat = repeats.entry(base.clone()).and_modify(|n| *n += 1).or_insert(2);
            header = format!("{base} ({repeat})");
        }
        match questions.get(position).filter(|question| cell::is_question(question)) {
            Some(question) => Column::new(question.clone(), header, Some(title.clone())),
            None => Column::new(title.clone(), header, first_row.get(position).cloned()),
        }
    };
    titles.iter().enumerate().map(column).collect()
}

struct RowReader<'a> {
    grid: &'a Grid<'a>,
    table: RawTable,
    is_plain: Vec<bool>,
    /// The columns that are not plain, each with the codes of its values.
    held: Vec<(usize, HashMap<String, u32>)>,
    /// Which plain columns have shown a cell that is not a share.
    spoiled: Vec<bool>,
    /// Whether rows of notes and totals are expected. In a sheet of questions every row counts.
    is_free_form: bool,
    cells: Vec<Option<Share>>,
    left_out: Vec<String>,
    /// The rows that were kept although they have only one cell.
    bare: Vec<String>,
    /// Where the rows with too few cells start.
    short: Vec<usize>,
}

impl<'a> RowReader<'a> {
    fn new(grid: &'a Grid, columns: Vec<Column>) -> Self {
        let is_plain: Vec<_> = columns.iter().map(|column| column.is_plain).collect();
        let held = (0..columns.len()).filter(|&c| !is_plain[c]).map(|c| (c, HashMap::new()));
        let is_described = |c: &Column| ColumnKind::describing(&c.title).is_some();
        Self {
            grid,
            held: held.collect(),
            spoiled: vec![false; columns.len()],
            is_free_form: !columns.iter().any(|column| cell::is_question(&column.title))
                && !columns.iter().skip(1).all(is_described)
                && !has_full_header(&columns),
            is_plain,
            table: RawTable { columns, rows: Vec::new(), starts: Vec::new(), notes: Vec::new() },
            cells: Vec::new(),
            left_out: Vec::new(),
            bare: Vec::new(),
            short: Vec::new(),
        }
    }

    fn visit(&mut self, start: usize, record: &ByteRecord) -> Result<(), SheetError> {
        if !self.is_thing(record) {
            return Ok(());
        }
        self.check_size(record).map_err(|reason| SheetError::at(self.grid.place(start), reason))?;
        if record.len() < self.is_plain.len() && self.grid.row_word == "line" {
            self.short.push(start);
        }
        for (column, (field, &is_plain)) in record.iter().zip(&self.is_plain).enumerate() {
            if is_plain {
                self.cells.push(cell::quick_share(field).unwrap_or_else(|| {
                    let field = trimmed(field);
                    let share = cell::share(field);
                    self.spoiled[column] |= share.is_none() && !cell::is_unknown(field);
                    share
                }));
            }
        }
        for (column, seen) in &mut self.held {
            self.table.columns[*column].push(record.get(*column).map_or("", trimmed), seen);
        }
        self.table.rows.push(Row::from_cells(self.cells.drain(..)));
        self.table.starts.push(start);
        Ok(())
    }

    /// Whether the record is more than a blank, a code fence, the header again, a remark or totals.
    fn is_thing(&mut self, record: &ByteRecord) -> bool {
        let mut filled = record.iter().map(trimmed).filter(|field| !field.is_empty());
        let Some(first) = filled.next() else { return false };
        if first == "```" && record.len() == 1 {
            return false;
        }
        let titles = &self.grid.header.titles;
        if titles.len() > 1 && record.iter().map(trimmed).eq(titles.iter().map(String::as_str)) {
            return false;
        }
        let is_alone = filled.next().is_none();
        let is_labelled = first.split_once(':').is_some_and(|(label, _)| {
            matches!(label.to_lowercase().trim_end_matches('s'), "source" | "note" | "key" | "nb")
        });
        let is_remark = is_alone && (is_labelled || first.split(' ').count() > 3)
            || record.len() == 1 && titles.len() > 2;
        if self.is_free_form && (is_remark || cell::is_total(first)) {
            self.left_out.push(first.to_owned());
            return false;
        }
        if is_alone && titles.len() > 1 {
            self.bare.push(first.to_owned());
        }
        true
    }

    fn check_size(&self, record: &ByteRecord) -> Result<(), String> {
        let (width, rows) = (self.is_plain.len(), self.table.rows.len() + 1);
        if record.len() > width && record.iter().skip(width).any(|f| !trimmed(f).is_empty()) {
            let advice = match self.grid.separator {
                b'\t' => String::new(),
                separator => format!("; put a cell that holds \"{}\" in quotes", separator as char),
            };
            Err(format!("there are {} cells, but the header has {width}{advice}", record.len()))
        } else if rows > limits::THINGS {
            Err(format!("there are more than {} rows", limits::THINGS))
        } else if rows.saturating_mul(self.held.len()) > limits::SHEET_CELLS {
            Err(format!("there are more than {} cells to interpret", limits::SHEET_CELLS))
        } else {
            Ok(())
        }
    }

    fn finish(mut self) -> Result<RawTable, SheetError> {
        let Some(&last) = self.table.starts.last() else {
            return Err(SheetError::no_table("there are no rows below the header"));
        };
        if self.short == [last] && self.grid.ends_abruptly() {
            let reason = "the file ends in the middle of a row; it seems to be cut off";
            return Err(SheetError::at(self.grid.place(last), reason));
        }
        if let Some(&first) = self.short.first() {
            let (rows, first) = (text::count(self.short.len(), "row"), self.grid.place(first));
            self.table
                .notes
                .push(format!("Took the missing ends of {rows} as blank, from {first}"));
        }
        if !self.left_out.is_empty() {
            let rows = some_of(&self.left_out);
            self.table.notes.push(format!("Left out as remarks or totals: {rows}"));
        }
        if !self.bare.is_empty() {
            let rows = some_of(&self.bare);
            self.table.notes.push(format!("Kept as things, though they have only a name: {rows}"));
        }
        Ok(self.table)
    }
}

/// The grid is text and is parted only at ASCII, so every field is text.
fn trimmed(field: &[u8]) -> &str {
    std::str::from_utf8(field).unwrap_or_default().trim()
}
