//! Which column names the things, and which article the names take.

use std::collections::HashSet;

use super::columns_file::ColumnSettings;
use super::error::SheetError;
use super::kind::{ArticleRule, ColumnKind};
use super::label::Label;
use super::lexicon::ENGLISH;
use super::number::{DecimalMark, Quantity};
use super::table::{Column, RawTable};
use super::{cell, infer};

/// The position of the column that names the things.
pub(super) fn name_column(
    table: &RawTable,
    sections: &[&ColumnSettings],
) -> Result<usize, SheetError> {
    let columns = &table.columns;
    let mut chosen = (0..columns.len()).filter(|&c| sections[c].kind == Some(ColumnKind::Name));
    if let Some(first) = chosen.next() {
        let again = |second: usize| Err(sections[second].fault("only one column can be the name"));
        return chosen.next().map_or(Ok(first), again);
    }
    if columns.len() == 1 && !columns[0].title.eq_ignore_ascii_case("name") {
        return Err(SheetError::no_table(
            "a sheet needs a column of names and more that describe them, \
             parted by commas, semicolons or tabs",
        ));
    }
    if table.is_plain() && sections[0].kind.is_none() {
        return Ok(0);
    }
    let open = (0..columns.len()).filter(|&c| sections[c].kind.is_none() && !columns[c].is_plain);
    let best = open.rev().max_by_key(|&position| fitness_as_name(&columns[position]));
    best.ok_or_else(|| SheetError::new("no column holds names; give one \"kind = name\""))
}

/// Higher for a column that is likelier to hold names. The first of equals wins.
fn fitness_as_name(column: &Column) -> (bool, bool, u8, bool) {
    let words = Label::new(&column.title, false).words;
    let heading = match &*words.join(" ").to_lowercase() {
        "name" | "common name" | "english name" | "full name" | "thing" => 3,
        _ if words.iter().any(|word| ENGLISH.has("technical", word)) => 0,
        _ if infer::unaskable(&words).is_some() => 0,
        label if label.ends_with(" name") || label == "title" => 2,
        _ if is_descriptive(column, &words) => 0,
        _ => 1,
    };
    let is_wordy = |value: &str| {
        value.contains(char::is_alphabetic)
            && Quantity::parse(value, DecimalMark::Point).is_none()
            && cell::answer(value).is_none()
            && !cell::is_link(value)
            && value.len() < 100
    };
    let (distinct, rows) = (column.known().count(), column.codes.len());
    let is_headed =
        heading == 3 || column.language().has(|words| &words.name_headers, &column.title);
    let is_named = is_headed && distinct > 0;
    let is_varied = distinct * 2 > rows;
    (
        is_named || is_varied,
        is_named || column.fraction(is_wordy) > 0.5,
        heading,
        distinct * 10 >= rows * 8,
    )
}

/// Whether the header is a quality such as colour, or the cells are adjectives or lists.
fn is_descriptive(column: &Column, words: &[String]) -> bool {
    let mut seen = HashSet::new();
    let lists = column.known().map(|(value, _)| value).filter(|value| value.contains([',', ';']));
    let repeats =
        lists.flat_map(|list| list.split([',', ';'])).filter(|it| !seen.insert(it.trim()));
    let is_quality = |value: &str| {
        value.split([' ', ',', ';', '/']).filter(|word| !word.is_empty()).all(|word| {
            ENGLISH.has("adjectives", word) || column.language().has(|words| &words.colours, word)
        })
    };
    words.last().is_some_and(|last| ENGLISH.has_noun("qualities", last))
        || repeats.count() * 3 > column.known().count()
        || column.fraction(is_quality) > 0.5
}

/// The rule for the names' articles. No English article stands before a name in another language.
pub(super) fn article(
    table: &RawTable,
    names: &Column,
    stated: Option<ArticleRule>,
    is_language_stated: bool,
) -> ArticleRule {
    // Names in sentence case, such as "Blue tit", have their capitals only for standing in a list.
    let is_sentence_case = |name: &str| {
        let last = name.rsplit_once(' ').map_or("", |(_, last)| last);
        name.starts_with(char::is_uppercase) && last.starts_with(char::is_lowercase)
    };
    let is_foreign = !names.language().is_english() && (is_language_stated || !table.is_export());
    match stated {
        None | Some(ArticleRule::Auto) if is_foreign => ArticleRule::None,
        Some(rule) => rule,
        None if table.is_plain() => ArticleRule::Auto,
        None if are_people(table, names) => ArticleRule::None,
        None if names.fraction(is_sentence_case) > 0.2 => ArticleRule::A,
        None => ArticleRule::Auto,
    }
}

fn are_people(table: &RawTable, names: &Column) -> bool {
    let is_personal = |column: &Column| {
        let text = Label::new(&column.title, false).text();
        ENGLISH.has("people", &text.replace(' ', ""))
            || ENGLISH.has("people", text.trim_end_matches(" name"))
    };
    let is_titled = |name: &str| {
        name.split_once([' ', '_', '.']).is_some_and(|(first, _)| ENGLISH.has("titles", first))
    };
    names.fraction(is_titled) > 0.2 || table.columns.iter().any(is_personal)
}
