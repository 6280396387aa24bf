//! The columns that make no question and are worth showing: prose, pictures and links.

use super::cell;
use super::columns_file::ColumnSettings;
use super::infer::{LINKS, OWN_VALUES, PROSE};
use super::kind::ColumnKind;
use super::label::Label;
use super::lexicon::ENGLISH;
use super::reading::ColumnReading;
use super::table::Column;
use crate::knowledge::Picture;
use crate::limits;

/// Takes the best of the skipped columns for the descriptions and the pictures, if there are none
/// yet, and shows the like of them as notes.
pub(super) fn keep(
    columns: &[Column],
    sections: &[&ColumnSettings],
    readings: &mut [ColumnReading],
) {
    let last_word = |column: &Column| Label::new(&column.title, false).last().to_owned();
    let as_description = |column: &Column, reason| {
        let is_headed = ENGLISH.has("prose", &last_word(column));
        (reason == PROSE).then(|| (is_headed, column.fraction(|cell| cell.len() > 40) > 0.5))
    };
    let as_picture = |column: &Column, reason| {
        let is_headed = ENGLISH.has("pictures", &last_word(column));
        let are = |kind| column.fraction(|cell| Picture::of(cell) == kind) > 0.5;
        let is_fit = column.fraction(cell::is_image) > 0.5
            || is_headed && [Picture::File, Picture::Emoji, Picture::Link].into_iter().any(are);
        ([LINKS, OWN_VALUES].contains(&reason) && is_fit).then(|| (!are(Picture::Link), is_headed))
    };
    promote(columns, readings, ColumnKind::Description, as_description);
    promote(columns, readings, ColumnKind::Picture, as_picture);

    for ((column, reading), section) in columns.iter().zip(readings).zip(sections) {
        // Addresses and numbers may be a person's own, and an export is handed to anyone.
        let is_private = |cell: &str| cell.contains('@') || cell.contains(char::is_numeric);
        let is_worth_showing = match reading.kind {
            ColumnKind::Skip if reading.reason == LINKS => {
                column.fraction(|cell| Picture::of(cell) == Picture::Link) > 0.5
            }
            ColumnKind::Skip if reading.reason == OWN_VALUES => column.fraction(is_private) < 0.5,
            ColumnKind::Skip => reading.reason == PROSE,
            // A description is cut short at the limit, and a note is not.
            ColumnKind::Description => {
                column.fraction(|cell| cell.chars().nth(limits::TEXT_CHARS).is_some()) > 0.0
            }
            _ => false,
        };
        reading.is_shown = !column.is_plain
            && !reading.kind.is_asked()
            && section.is_shown.unwrap_or(is_worth_showing);
    }
}

/// Gives a kind to the first of the skipped columns that rank highest for it, unless one has it.
fn promote(
    columns: &[Column],
    readings: &mut [ColumnReading],
    kind: ColumnKind,
    rank: impl Fn(&Column, &'static str) -> Option<(bool, bool)>,
) {
    let ranked = (0..columns.len()).filter(|&at| readings[at].kind == ColumnKind::Skip);
    let ranked = ranked.filter_map(|at| Some((rank(&columns[at], readings[at].reason)?, at)));
    let best = ranked.rev().max_by_key(|ranked| ranked.0);
    if let Some((_, at)) = best.filter(|_| readings.iter().all(|reading| reading.kind != kind)) {
        readings[at] = ColumnReading::new(kind);
    }
}
