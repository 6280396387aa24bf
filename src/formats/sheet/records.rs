//! Text as records: the parser, the separator, and the first records to judge a sheet by.

use std::collections::BTreeMap;
use std::io::Read;

use csv::ByteRecord;

use crate::limits;

/// How many records are looked at to find the separator and the header.
const SAMPLE_RECORDS: usize = 50;
pub(super) const SEPARATORS: [u8; 4] = [b'|', b',', b';', b'\t'];

/// A record that is not blank, with its place in the text.
pub(super) type Sampled = (usize, Vec<String>);

pub(super) fn parser<R: Read>(input: R, separator: u8) -> csv::Reader<R> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).buffer_capacity(1 << 16);
    builder.from_reader(input)
}

pub(super) fn offset(record: &ByteRecord) -> usize {
    record.position().map_or(0, |position| position.byte() as usize)
}

/// The first records that are not blank, trimmed.
pub(super) fn sample(text: &str, separator: u8) -> Vec<Sampled> {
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

pub(super) fn filled(fields: &[String]) -> usize {
    fields.iter().filter(|field| !field.is_empty()).count()
}

/// The separator that Excel's `sep=` line names, or else the one that gives the most even rows.
pub(super) fn find_separator(text: &str) -> u8 {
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
    let best = SEPARATORS.into_iter().map(|s| (evenness(&s), s));
    best.max_by_key(|scored| scored.0).filter(|scored| scored.0.is_some()).map_or(b',', |s| s.1)
}
