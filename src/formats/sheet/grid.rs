//! A sheet as records of text: its separator, its header, and the rows below that.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::Read;

use csv::ByteRecord;

use super::{SheetError, cell, number};
use crate::{limits, text};

/// How many records are looked at to find the separator and the header.
const SAMPLE_RECORDS: usize = 50;
/// The last record that the parser is given. No text holds a zero byte, so if this turns up
/// inside a field, a quote was left open.
const END: &[u8] = b"\n\0";

pub(super) struct Grid<'a> {
    text: Cow<'a, str>,
    pub separator: u8,
    pub titles: Vec<String>,
    /// Where the header, or the row of units below it, starts in the text.
    header: usize,
    /// The worksheet that was read, if this is a workbook.
    pub worksheet: Option<String>,
    /// What was passed over on the way to the header.
    pub notes: Vec<String>,
}

/// A record that is not blank, with its place in the text.
type Sampled = (usize, Vec<String>);

impl<'a> Grid<'a> {
    pub fn new(bytes: &'a [u8], worksheet: Option<&str>) -> Result<Self, SheetError> {
        let mut grid = if bytes.starts_with(b"PK\x03\x04") {
            Self::from_workbook(bytes, worksheet)?
        } else if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
            return Err(SheetError::new(
                "this is an old .xls workbook, or one with a password; save it as xlsx or CSV",
            ));
        } else {
            let text = text::decode(bytes).map_err(SheetError::new)?;
            let is_long = |line: &str| line.len() > limits::SHEET_LINE_BYTES;
            if text
                .split('\n')
                .filter(|line| is_long(line))
                .any(|line| line.split('\r').any(is_long))
            {
                let limit = limits::SHEET_LINE_BYTES;
                return Err(SheetError::new(format!("a line is longer than {limit} bytes")));
            }
            let separator = find_separator(&text);
            Self::of(text, separator)
        };
        grid.find_header()?;
        Ok(grid)
    }

    fn of(text: Cow<'a, str>, separator: u8) -> Self {
        Self { text, separator, titles: Vec::new(), header: 0, worksheet: None, notes: Vec::new() }
    }

    #[cfg(feature = "workbooks")]
    fn from_workbook(bytes: &[u8], wanted: Option<&str>) -> Result<Self, SheetError> {
        let found = super::workbook::read(bytes, wanted)?;
        let mut grid = Self::of(found.csv.into(), b',');
        if !found.others.is_empty() {
            let (name, others) = (text::excerpt(&found.name), super::some_of(&found.others));
            grid.notes.push(format!("Read the worksheet \"{name}\", and not {others}"));
        }
        grid.worksheet = Some(found.name);
        Ok(grid)
    }

    #[cfg(not(feature = "workbooks"))]
    fn from_workbook(_: &[u8], _: Option<&str>) -> Result<Self, SheetError> {
        Err(SheetError::new("this is a workbook, and reading one needs the `workbooks` feature"))
    }

    fn find_header(&mut self) -> Result<(), SheetError> {
        let records = sample(&self.text, self.separator);
        let Some(mut found) = header_position(&records) else {
            return Err(SheetError::new("the sheet is empty"));
        };
        let joined_at = |upper: usize| joined(&records[upper].1, &records.get(upper + 1)?.1);
        // A heading over many columns leaves its row too bare to be taken for the header.
        if found > 0 && records[found - 1].1[0] == records[found].1[0] {
            found -= usize::from(joined_at(found - 1).is_some());
        }
        if found > 0 && !self.text.starts_with("sep=") {
            self.notes.push(format!("Left out {} above the header", text::count(found, "row")));
        }
        let joined = joined_at(found);
        found += usize::from(joined.is_some());
        let (start, titles) = (records[found].0, joined.as_ref().unwrap_or(&records[found].1));
        let is_answer = |title: &&String| {
            matches!(&*title.to_lowercase(), "0" | "1" | "yes" | "no" | "true" | "false")
        };
        if titles.iter().filter(is_answer).count() * 2 >= titles.len() {
            let reason = "this row holds answers; add a row above it that names the columns";
            return Err(SheetError::at(self.place(start), reason));
        }
        self.header = start;
        self.titles = titles.iter().map(|title| cell::written(title)).collect();
        if let Some((start, units)) = records.get(found + 1).filter(|(_, row)| is_units(row)) {
            self.header = *start;
            for (title, unit) in self.titles.iter_mut().zip(units) {
                if !unit.is_empty() && !cell::is_question(title) {
                    *title = format!("{title} ({})", text::tidy(unit.trim_matches(BRACKETS)));
                }
            }
        }
        Ok(())
    }

    /// Calls `visit` with each record below the header, and where it starts in the text.
    pub fn for_each_row(
        &self,
        mut visit: impl FnMut(usize, &ByteRecord) -> Result<(), SheetError>,
    ) -> Result<(), SheetError> {
        let mut reader = parser(self.text.as_bytes()[self.header..].chain(END), self.separator);
        let mut record = ByteRecord::new();
        while reader.read_byte_record(&mut record).map_err(SheetError::new)? {
            let start = self.header + offset(&record);
            match record.as_slice() {
                [0] => break,
                [.., 0] => return Err(SheetError::at(self.place(start), "a quote is not closed")),
                _ if start > self.header => visit(start, &record)?,
                _ => {}
            }
        }
        Ok(())
    }

    /// Whether the text stops in the middle of a line.
    pub fn ends_abruptly(&self) -> bool {
        !self.text.ends_with(['\n', '\r'])
    }

    /// "line 7", or in a workbook "row 7", for the record that starts here.
    pub fn place(&self, start: usize) -> String {
        let bytes = self.text.as_bytes();
        let blank = bytes.iter().skip(start).take_while(|b| matches!(b, b'\r' | b'\n')).count();
        let before = &bytes[..bytes.len().min(start + blank)];
        let ends = |end: u8| before.iter().filter(|&&byte| byte == end).count();
        let unit = if self.worksheet.is_some() { "row" } else { "line" };
        format!("{unit} {}", ends(b'\n').max(ends(b'\r')) + 1)
    }
}

fn parser<R: Read>(input: R, separator: u8) -> csv::Reader<R> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).buffer_capacity(1 << 16);
    builder.from_reader(input)
}

fn offset(record: &ByteRecord) -> usize {
    record.position().map_or(0, |position| position.byte() as usize)
}

/// The first records that are not blank, trimmed.
fn sample(text: &str, separator: u8) -> Vec<Sampled> {
    // Enough for the widest header, and no reason to follow an open quote through a huge file.
    const BYTES: u64 = 1 << 26;
    let records = parser(text.as_bytes().take(BYTES), separator).into_byte_records();
    let trimmed = records.map_while(Result::ok).map(|record| {
        let fields = record.iter().take(limits::QUESTIONS + 1);
        let fields = fields.map(|field| String::from_utf8_lossy(field).trim().to_owned());
        (offset(&record), fields.collect::<Vec<_>>())
    });
    let mut cells = 0;
    let kept = trimmed.filter(|(_, fields)| filled(fields) > 0).take_while(|(_, fields)| {
        let has_room = cells < limits::QUESTIONS;
        cells += fields.len();
        has_room
    });
    kept.take(SAMPLE_RECORDS).collect()
}

fn filled(fields: &[String]) -> usize {
    fields.iter().filter(|field| !field.is_empty()).count()
}

/// The titles of a header in two rows, if these are one: "Leaf" above "Shape" and "Colour".
fn joined(upper: &[String], lower: &[String]) -> Option<Vec<String>> {
    let first = upper.iter().position(|title| !title.is_empty())?;
    let pairs = || upper.iter().zip(lower);
    let is_title = |title: &String| {
        title.starts_with(char::is_alphabetic) && cell::spelled_answer(title).is_none()
    };
    let is_header = upper.len() == lower.len()
        && filled(upper) > 1
        && (lower[first].is_empty() || lower[first] == upper[first])
        && pairs().skip(first).any(|(above, below)| above.is_empty() && !below.is_empty())
        && lower.iter().all(|title| title.is_empty() || is_title(title))
        && !is_units(lower);
    let mut heading = "";
    let titles = pairs().map(|(above, below)| {
        if !above.is_empty() {
            heading = above;
        }
        match below {
            _ if below.is_empty() => above.clone(),
            _ if below == heading || cell::is_question(below) => below.clone(),
            _ => format!("{heading} {below}"),
        }
    });
    is_header.then(|| titles.collect())
}

const BRACKETS: [char; 4] = ['(', ')', '[', ']'];

/// Whether a record gives the units of the columns, and not a thing.
fn is_units(fields: &[String]) -> bool {
    let is_unit = |field: &String| {
        field.starts_with(BRACKETS)
            && field.ends_with(BRACKETS)
            && !field.contains(char::is_numeric)
            || number::is_known_unit(field)
    };
    fields[0].is_empty() && fields.iter().all(|field| field.is_empty() || is_unit(field))
}

/// The separator that Excel's `sep=` line names, or else the one that gives the most even rows.
fn find_separator(text: &str) -> u8 {
    if let [b's', b'e', b'p', b'=', separator, b'\r' | b'\n', ..] = *text.as_bytes() {
        return separator;
    }
    let evenness = |separator: &u8| {
        let mut rows_by_width = BTreeMap::new();
        for (_, fields) in sample(text, *separator).iter().filter(|record| record.1.len() > 1) {
            *rows_by_width.entry(fields.len()).or_insert(0) += 1;
        }
        let parted: usize = rows_by_width.values().sum();
        rows_by_width.into_iter().map(|(width, rows)| (parted + rows, width)).max()
    };
    let best = [b'|', b',', b';', b'\t'].into_iter().map(|s| (evenness(&s), s));
    best.max_by_key(|scored| scored.0).filter(|scored| scored.0.is_some()).map_or(b',', |s| s.1)
}

/// The first record that is not a title or a remark above the table.
fn header_position(records: &[Sampled]) -> Option<usize> {
    let fullest = records.iter().map(|(_, fields)| filled(fields)).max()?;
    let is_header = |(position, (_, fields)): (usize, &Sampled)| {
        let is_remark = fields[0].starts_with('#') && fields[0].len() > 1
            || fields[0].ends_with(':') && filled(fields) == 2;
        let below = records.get(position + 1).map_or(&[][..], |record| &record.1);
        let has_fuller_header_below = filled(below) > filled(fields)
            && (is_remark || below.len() > fields.len())
            && below.iter().all(|f| f.contains(char::is_alphabetic))
            && below.iter().all(|f| cell::spelled_answer(f).is_none());
        fields.iter().skip(1).any(|field| cell::is_question(field))
            || filled(fields) * 2 > fullest && !has_fuller_header_below
    };
    records.iter().enumerate().position(is_header)
}
