//! Writing the columns file.

use super::columns_file::{
    HEADER_WORDS, REPEATS_WORDS, SEVERAL_WORDS, SheetSettings, THINGS_WORDS,
};
use super::error::some_of;
use super::kind::{ArticleRule, ColumnKind, EASE_WORDS, word_for};
use super::number::DecimalMark;
use super::reading::ColumnReading;
use super::table::Column;
use crate::text;

const PREAMBLE: &str = "\
# How Guesswork reads the sheet. Edit what you like; what you delete is worked out again.
#
#   kind   name, yes-no, ticks (a blank is no), category, list, number, or skip
#   ask    the question: {} stands for a value, and {a} for a value with its \"a\" or \"an\"
#   ease   easy, medium or hard: games and keys prefer what is easy to observe
#   steps  the numbers to ask about, parted by spaces
#   order  the states in their order, parted by commas, for cells such as \"yellow to red\"
#   help   a line under the character on the key's page; picture STATE = FILE shows a state
#
# For the whole sheet: language = es, header = no, things = columns, repeats = specimens,
# title = Garden birds, credit = your name, subject = bird, birds";

/// The file that says exactly how the columns are read.
pub(super) fn write(
    sheet: &SheetSettings,
    columns: &[Column],
    readings: &[ColumnReading],
) -> String {
    let mut lines = vec![PREAMBLE.to_owned()];
    let subject = sheet.subject.as_ref().map(|words| words.join(", "));
    let whole_sheet = [
        ("worksheet", sheet.worksheet.as_deref()),
        ("encoding", sheet.encoding.map(text::Encoding::name)),
        ("language", sheet.language.as_deref()),
        ("header", sheet.has_header.map(|has| word_for(&HEADER_WORDS, has))),
        ("things", sheet.is_turned.map(|is| word_for(&THINGS_WORDS, is))),
        ("repeats", sheet.has_specimens.map(|has| word_for(&REPEATS_WORDS, has))),
        ("title", sheet.title.as_deref()),
        ("credit", sheet.credit.as_deref()),
        ("subject", subject.as_deref()),
    ];
    lines.extend(
        whole_sheet.iter().filter_map(|&(key, value)| Some(format!("\n{key} = {}", value?))),
    );
    for (column, reading) in columns.iter().zip(readings) {
        if column.title.is_empty() && column.known().next().is_none() {
            continue;
        }
        lines.push(format!("\n[{}]", column.header));
        let values: Vec<_> = column.known().map(|(value, _)| text::tidy(value)).collect();
        if reading.kind == ColumnKind::Skip {
            lines.push(format!("# Left out: {}", reading.reason));
        } else if reading.kind.has_values() {
            lines.push(format!("# Holds {}", some_of(&values)));
        }
        let settings = settings(column, reading);
        lines.extend(settings.iter().map(|(key, value)| format!("{key} = {value}")));
    }
    lines.join("\n") + "\n"
}

fn settings(column: &Column, reading: &ColumnReading) -> Vec<(String, String)> {
    let mut settings = Vec::new();
    let mut set = |key: &str, value: &str| settings.push((key.to_owned(), value.to_owned()));
    set("kind", word_for(&ColumnKind::WORDS, reading.kind));
    if reading.kind == ColumnKind::Name {
        set("article", word_for(&ArticleRule::WORDS, reading.article));
    }
    if let Some(wording) = &reading.wording {
        set("ask", &wording.ask);
        wording.ask_for.iter().for_each(|(value, ask)| set(&format!("ask {value}"), ask));
    }
    if reading.kind == ColumnKind::Number {
        if !reading.scale.unit.is_empty() {
            set("unit", &reading.scale.unit);
        }
        if reading.scale.is_decimal_doubtful || reading.scale.decimal == DecimalMark::Comma {
            set("decimal", word_for(&DecimalMark::WORDS, reading.scale.decimal));
        }
        set("steps", &reading.steps.iter().map(f64::to_string).collect::<Vec<_>>().join(" "));
    }
    match word_for(&EASE_WORDS, reading.ease) {
        _ if !reading.kind.is_asked() => {}
        "" => set("ease", &reading.ease.to_string()),
        word => set("ease", word),
    }
    if !column.order.is_empty() {
        set("order", &column.order.join(", "));
    }
    column.is_either.inspect(|&is_either| set("several", word_for(&SEVERAL_WORDS, is_either)));
    if reading.is_shown {
        set("show", "yes");
    }
    reading.presentation.label.iter().for_each(|label| set("label", label));
    reading.presentation.help.iter().for_each(|help| set("help", help));
    for (state, picture) in &reading.presentation.pictures {
        set(format!("picture {state}").trim_end(), picture);
    }
    settings
}
