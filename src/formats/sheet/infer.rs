//! What each column holds, judged from its header and its cells, where the columns file is silent.

use super::cell;
use super::columns_file::ColumnSettings;
use super::error::SheetError;
use super::grid::Grid;
use super::items::{Cell, Items};
use super::kind::ColumnKind;
use super::label::Label;
use super::lexicon::ENGLISH;
use super::number::{DecimalMark, Quantity, is_number};
use super::reading::ColumnReading;
use super::report::Report;
use super::table::{Column, MOST, RawTable, has_full_header};
use crate::knowledge::Share;
use crate::text;

/// Why a column is skipped, where it may still be worth showing.
pub(super) const PROSE: &str = "prose";
pub(super) const LINKS: &str = "links and pictures";
pub(super) const OWN_VALUES: &str = "nearly every row has its own value";

/// The kind of each column, given which holds the names.
pub(super) fn kinds(
    table: &RawTable,
    sections: &[&ColumnSettings],
    name: usize,
    grid: &Grid,
    report: &mut Report,
) -> Vec<ColumnReading> {
    let is_plain = table.is_plain() && table.columns.iter().any(|column| column.is_plain);
    let read = |(position, column): (usize, &Column)| match sections[position].kind {
        _ if position == name => ColumnReading::new(ColumnKind::Name),
        Some(ColumnKind::Skip) => ColumnReading::skipped("as the columns file says"),
        Some(kind) => ColumnReading::new(kind),
        None if is_plain && holds_articles(column) => ColumnReading::new(ColumnKind::Article),
        None => match judge(column, grid.has_header()) {
            popularity if popularity.kind == ColumnKind::Popularity => {
                ColumnReading::new(popularity_kind(column, table, report))
            }
            asked if asked.kind.is_asked() && !has_full_header(&table.columns) => asked,
            reading => ColumnKind::illustrating(&column.title).map_or(reading, ColumnReading::new),
        },
    };
    table.columns.iter().enumerate().map(read).collect()
}

/// Whole numbers from 1 that hardly repeat are ranks, except in the plain form.
fn popularity_kind(column: &Column, table: &RawTable, report: &mut Report) -> ColumnKind {
    let numbers = column.known().filter_map(|(value, rows)| {
        Some((Quantity::parse(value.trim_start_matches('#'), DecimalMark::Point)?.low, rows))
    });
    let (numbers, rows): (Vec<_>, Vec<_>) = numbers.unzip();
    let may_be_ranks = numbers.len() > 2
        && numbers.len() * 10 >= rows.iter().sum::<usize>() * 8
        && numbers.iter().all(|number| *number >= 1.0 && number.fract() == 0.0);
    if !may_be_ranks || table.is_export() && !numbers.contains(&1.0) {
        return ColumnKind::Popularity;
    }
    let (kind, meaning, other) = if numbers.contains(&1.0) && !table.is_export() {
        (ColumnKind::Rank, "a rank, with 1 the likeliest", "popularity")
    } else {
        (ColumnKind::Popularity, "a count, with the largest the likeliest", "rank")
    };
    let setting = format!("\"kind = {other}\" under [{}]", column.header);
    report.judge(format!("Took {} for {meaning}", column.place()), &setting);
    kind
}

/// In the plain form an article may be long, as "a pair of" is. An article number is not one.
fn holds_articles(column: &Column) -> bool {
    ColumnKind::describing(&column.title) == Some(ColumnKind::Article)
        && column.fraction(|value| value.contains(char::is_numeric)) <= 0.5
}

/// The kind of a column that does not hold the names.
fn judge(column: &Column, has_header: bool) -> ColumnReading {
    let is_question = cell::is_question(&column.title);
    let words = Label::new(&column.title, false).words;
    if column.is_plain {
        return ColumnReading::new(ColumnKind::YesNo);
    }
    if let Some(kind) = ColumnKind::describing(&column.title).filter(|&kind| match kind {
        ColumnKind::Popularity => {
            column.fraction(|value| !is_number(value.trim_start_matches('#'))) <= 0.5
        }
        ColumnKind::Article => {
            column.fraction(|v| v.len() > 8 || v.contains(char::is_numeric)) == 0.0
        }
        _ => true,
    }) {
        return ColumnReading::new(kind);
    }
    if column.known().next().is_none() {
        return ColumnReading::skipped("it is empty");
    }
    if column.title.is_empty() && has_header {
        return ColumnReading::skipped("it has no header");
    }
    if let Some(kind) = answer_kind(column, &words, is_question) {
        return ColumnReading::new(kind);
    }
    if let Some(reason) = unaskable(&words).or_else(|| bookkeeping(column, &words)) {
        ColumnReading::skipped(reason)
    } else if column.fraction(cell::is_link) > 0.5 {
        ColumnReading::skipped(LINKS)
    } else if column.fraction(cell::is_date) > 0.5 {
        ColumnReading::skipped("dates")
    } else if column.fraction(is_number) >= MOST {
        ColumnReading::new(ColumnKind::Number)
    } else {
        judge_text(column, &words)
    }
}

/// Why a column with these words in its header is no use as a question, if it is not.
pub(super) fn unaskable(words: &[String]) -> Option<&'static str> {
    let (first, last) = (words.first()?, words.last()?);
    if ENGLISH.has("identifiers", last) && (words.len() == 1 || last != "index" && last != "key") {
        Some("identifiers")
    } else if ENGLISH.has("media", last) || matches!(&**first, "image" | "img" | "photo") {
        Some(LINKS)
    } else {
        ENGLISH.has("prose", last).then_some(PROSE)
    }
}

/// The same for numbers that say where a row is kept or was found, and nothing of the thing.
fn bookkeeping(column: &Column, words: &[String]) -> Option<&'static str> {
    let words: Vec<_> = words.iter().map(|word| word.trim_end_matches('.')).collect();
    let (are_numbers, are_unique) =
        (column.fraction(is_number) >= MOST, column.counts.iter().all(|&rows| rows == 1));
    let is_identifier = match words[..] {
        ["number" | "no" | "num" | "row"] | ["unnamed:", _] => are_unique,
        [_, .., "no"] => are_numbers,
        [.., serial, "number" | "num"] => ENGLISH.has("serials", serial),
        [word] if column.language().has(|words| &words.identifier_headers, word) => true,
        ["id", _, ..] => are_numbers && are_unique,
        _ => false,
    };
    let is_place = words.iter().any(|word| ENGLISH.has("coordinates", word))
        || words == ["long"] && column.fraction(|value| value.starts_with('-')) > 0.0;
    is_identifier.then_some("identifiers").or((is_place && are_numbers).then_some("coordinates"))
}

/// Whether the column holds answers, and if so whether its blanks mean no.
fn answer_kind(column: &Column, words: &[String], is_question: bool) -> Option<ColumnKind> {
    let opens_with = |list: &[&str]| words.first().is_some_and(|first| list.contains(&&**first));
    let is_open = opens_with(&["how", "what", "which", "where", "who", "when"])
        || words.iter().any(|word| word == "or");
    let asks_yes_or_no = is_question
        && !is_open
        && (opens_with(&["is", "are", "does", "do", "can", "has", "was"])
            || column.fraction(|value| cell::answer(value).is_some()) > 0.5);
    let is_word = |value: &str| {
        // A share is rounded, so 0.0003 has to be told from 0 by its figures.
        let is_certain = |share: Share| {
            share == Share::YES && value.contains('1')
                || !value.contains(|c| ('1'..='9').contains(&c))
        };
        cell::share(value).map_or(cell::answer(value).is_some(), is_certain)
    };
    // One "2" among ones and zeros makes a count, and one "M" beside "F" a category.
    let is_rival = |value: &str| {
        !is_word(value) && (value.chars().count() == 1 || value.starts_with(char::is_numeric))
    };
    let holds_words = column.fraction(is_word) >= MOST && column.fraction(is_rival) == 0.0;
    let has_only_ticks = column.fraction(|value| cell::answer(value) == Some(Share::YES)) == 1.0;
    (asks_yes_or_no || holds_words).then_some(if has_only_ticks {
        ColumnKind::Ticks
    } else {
        ColumnKind::YesNo
    })
}

fn judge_text(column: &Column, words: &[String]) -> ColumnReading {
    let items = Items::of(&[(column, true)]);
    let mut lists_holding = vec![0; items.names.len()];
    items.lists().flatten().for_each(|&item| lists_holding[item] += 1);
    let has_shared_item = |list: &Vec<usize>| list.iter().any(|&item| lists_holding[item] > 1);
    // Items are parted at "and" only where they are known to be items.
    let is_joined = |(value, cell): (&String, &Option<Cell>)| {
        let is_words = || value.chars().all(|c| c.is_alphabetic() || c == ' ' || c == '&');
        cell.as_ref().is_some_and(|cell| cell.is_either || cell.items.len() > 1 && is_words())
    };
    let is_list = column.values.iter().zip(&items.held[0]).any(is_joined)
        || items.lists().any(|list| list.len() > 1 && has_shared_item(list))
        || items.lists().filter(|list| list.len() > 1).count() * 3 > items.lists().count();
    let items = if is_list { items } else { Items::of(&[(column, false)]) };

    let total: usize = items.counts.iter().sum();
    let fraction = |test: &dyn Fn(&str, usize) -> bool| {
        let passed = items.names.iter().zip(&items.counts).filter(|(name, n)| test(name, **n));
        passed.map(|(_, count)| count).sum::<usize>() as f64 / total.max(1) as f64
    };
    // In a handful of rows, even colours can all differ.
    let is_many =
        column.known().count() >= 12 || words.last().is_some_and(|word| word.ends_with("name"));
    if fraction(&|name, _| name.split(' ').count() > 6) > 0.3 {
        ColumnReading::skipped(PROSE)
    } else if is_list && fraction(&|name, _| name.parse::<f64>().is_ok()) > MOST {
        ColumnReading::skipped("lists of numbers")
    } else if is_many && fraction(&|_, count| count == 1) > 0.75 {
        ColumnReading::skipped(OWN_VALUES)
    } else {
        ColumnReading::new(if is_list { ColumnKind::List } else { ColumnKind::Category })
    }
}

/// A question's column is taken at its word, so a cell that is no answer is a mistake.
pub(super) fn refuse_odd_answers(
    column: &Column,
    table: &RawTable,
    grid: &Grid,
) -> Result<(), SheetError> {
    let is_odd = |value: &String| !column.is_unknown(value) && cell::answer(value).is_none();
    let Some(odd) = column.values.iter().position(is_odd) else { return Ok(()) };
    let row = column.codes.iter().position(|&code| code as usize == odd).unwrap_or(0);
    Err(SheetError::at(
        format_args!("{}, {}", grid.place(table.starts[row]), column.place()),
        format_args!(
            "\"{}\" is not yes, no, a share from 0 to 1, or empty",
            text::excerpt(&column.values[odd])
        ),
    ))
}
