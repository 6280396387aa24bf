//! What each column holds, judged from its header and its cells, where the columns file is silent.

use std::collections::HashMap;

use super::columns_file::{ColumnsFile, Section};
use super::grid::Grid;
use super::items::Items;
use super::number::{Decimal, Quantity, YEARS};
use super::reading::{HARD, Kind, MEDIUM, Reading};
use super::scan::{Column, Table};
use super::wording::Label;
use super::{SheetError, cell, lexicon, names, steps, units};
use crate::knowledge::Share;
use crate::text;

/// The fraction of a column's known cells that must fit a kind. The rest are reported.
const MOST: f64 = 0.7;

pub(super) fn readings(
    table: &Table,
    file: &ColumnsFile,
    grid: &Grid,
) -> Result<Vec<Reading>, SheetError> {
    let columns = &table.columns;
    let unset = Section::default();
    let sections: Vec<_> =
        columns.iter().map(|c| file.section(&c.header).unwrap_or(&unset)).collect();
    let name = names::name_column(columns, &sections)?;
    let decimal = sheet_decimal(table, grid);
    let is_plain = names::is_plain(columns) && columns.iter().any(|column| column.is_plain);

    let first_reading = |position: usize| match sections[position].kind {
        _ if position == name => Reading::new(Kind::Name),
        Some(Kind::Skip) => Reading::skipped("as the columns file says"),
        Some(kind) => Reading::new(kind),
        None if is_plain && holds_articles(&columns[position]) => Reading::new(Kind::Article),
        None => judge(&columns[position], sections[position].decimal.unwrap_or(decimal.0)),
    };
    let mut readings: Vec<_> = (0..columns.len()).map(first_reading).collect();
    let stems = join_numbered(columns, &sections, &mut readings);

    for (position, reading) in readings.iter_mut().enumerate() {
        let (column, section) = (&columns[position], sections[position]);
        if cell::is_question(&column.title) && reading.kind == Kind::YesNo {
            refuse_odd_answers(column, table, grid)?;
        }
        if reading.kind == Kind::Name {
            reading.article = section.article.unwrap_or_else(|| names::article(column, columns));
        }
        let title = if column.title.is_empty() { &column.header } else { &column.title };
        let label = Label::new(stems[position].unwrap_or(title), reading.kind == Kind::Number);
        word(reading, column, section, &label, decimal);
        let holds_gap = |text: &str| text.contains("{}") || text.contains("{a}");
        let has_gap = reading.ask.as_deref().is_some_and(holds_gap);
        // Braces that a yes-or-no question has from its header are only text.
        let fits = has_gap == reading.kind.has_values() || (has_gap && holds_gap(title));
        if section.ask.is_some() && reading.kind.is_asked() && !fits {
            let needs = if has_gap { "takes no {}" } else { "needs a {} where the value goes" };
            return Err(section.fault(format!("the question for this kind of column {needs}")));
        }
    }
    Ok(readings)
}

/// In the plain form an article may be long, as "a pair of" is. An article number is not one.
fn holds_articles(column: &Column) -> bool {
    Kind::describing(&column.title) == Some(Kind::Article)
        && column.fraction(|value| value.contains(char::is_numeric)) <= 0.5
}

/// The kind of a column that does not hold the names.
fn judge(column: &Column, decimal: Decimal) -> Reading {
    let is_question = cell::is_question(&column.title);
    let words = Label::new(&column.title, false).words;
    let is_number = |value: &str| {
        Quantity::parse(value, decimal).is_some() || Decimal::shown_by(value).is_some()
    };
    if column.is_plain {
        return Reading::new(Kind::YesNo);
    }
    if let Some(kind) = Kind::describing(&column.title).filter(|&kind| match kind {
        Kind::Popularity => column.fraction(|value| !is_number(value)) <= 0.5,
        Kind::Article => column.fraction(|v| v.len() > 8 || v.contains(char::is_numeric)) == 0.0,
        _ => true,
    }) {
        return Reading::new(kind);
    }
    if column.known().next().is_none() {
        return Reading::skipped("it is empty");
    }
    if column.title.is_empty() {
        return Reading::skipped("it has no header");
    }
    if let Some(kind) = answer_kind(column, &words, is_question) {
        return Reading::new(kind);
    }
    let is_serial = matches!(&*words.join(" "), "number" | "no" | "no." | "num" | "row")
        && column.counts.iter().all(|&rows| rows == 1);
    if let Some(reason) = lexicon::unaskable(&words).or(is_serial.then_some("identifiers")) {
        Reading::skipped(reason)
    } else if column.fraction(cell::is_link) > 0.5 {
        Reading::skipped("links and pictures")
    } else if column.fraction(cell::is_date) > 0.5 {
        Reading::skipped("dates")
    } else if column.fraction(is_number) >= MOST {
        Reading::new(Kind::Number)
    } else {
        judge_text(column, &words)
    }
}

/// Whether the column holds answers, and if so whether its blanks mean no.
fn answer_kind(column: &Column, words: &[String], is_question: bool) -> Option<Kind> {
    let opens_with = |list: &[&str]| words.first().is_some_and(|first| list.contains(&&**first));
    let is_open = opens_with(&["how", "what", "which", "where", "who", "when"])
        || words.iter().any(|word| word == "or");
    let asks_yes_or_no = is_question
        && !is_open
        && (opens_with(&["is", "are", "does", "do", "can", "has", "was"])
            || column.fraction(|value| cell::answer(value).is_some()) > 0.5);
    let is_word = |value: &str| {
        let is_certain = |share: Share| [Share::NO, Share::YES].contains(&share);
        cell::share(value).map_or(cell::answer(value).is_some(), is_certain)
    };
    // One "2" among ones and zeros makes a count, and one "M" beside "F" a category.
    let is_rival = |value: &str| {
        !is_word(value) && (value.chars().count() == 1 || value.starts_with(char::is_numeric))
    };
    let holds_words = column.fraction(is_word) >= MOST && column.fraction(is_rival) == 0.0;
    let has_only_ticks = column.fraction(|value| cell::answer(value) == Some(Share::YES)) == 1.0;
    (asks_yes_or_no || holds_words).then_some(if has_only_ticks {
        Kind::Ticks
    } else {
        Kind::YesNo
    })
}

fn judge_text(column: &Column, words: &[String]) -> Reading {
    let items = Items::of(&[(column, true)]);
    let mut lists_holding = vec![0; items.names.len()];
    items.lists().flatten().for_each(|&item| lists_holding[item] += 1);
    let has_shared_item = |list: &Vec<usize>| list.iter().any(|&item| lists_holding[item] > 1);
    let is_list = items.lists().any(|list| list.len() > 1 && has_shared_item(list))
        || items.lists().filter(|list| list.len() > 1).count() * 3 > items.lists().count();
    let items = if is_list { items } else { Items::of(&[(column, false)]) };

    let total: usize = items.counts.iter().sum();
    let fraction = |test: &dyn Fn(&str, usize) -> bool| {
        let passed = items.names.iter().zip(&items.counts).filter(|(name, n)| test(name, **n));
        passed.map(|(_, count)| count).sum::<usize>() as f64 / total.max(1) as f64
    };
    // In a handful of rows, even colours can all differ.
    let is_many = column.known().count() >= 12 || words.last().is_some_and(|word| word == "name");
    if fraction(&|name, _| name.split(' ').count() > 6) > 0.3 {
        Reading::skipped("prose")
    } else if is_list && fraction(&|name, _| name.parse::<f64>().is_ok()) > MOST {
        Reading::skipped("lists of numbers")
    } else if is_many && fraction(&|_, count| count == 1) > 0.75 {
        Reading::skipped("nearly every row has its own value")
    } else {
        Reading::new(if is_list { Kind::List } else { Kind::Category })
    }
}

/// Makes one list of columns such as Type1 and Type2, and gives the label that each then shares.
fn join_numbered<'a>(
    columns: &'a [Column],
    sections: &[&Section],
    readings: &mut [Reading],
) -> Vec<Option<&'a str>> {
    let mut families: HashMap<String, Vec<usize>> = HashMap::new();
    let stem =
        |position: usize| Label::stem(&columns[position].title).unwrap_or(&columns[position].title);
    for (position, reading) in readings.iter().enumerate() {
        let is_set_apart = sections[position].kind == Some(Kind::Category);
        if matches!(reading.kind, Kind::Category | Kind::List) && !is_set_apart {
            families.entry(stem(position).to_lowercase()).or_default().push(position);
        }
    }
    let mut stems = vec![None; columns.len()];
    for family in families.values().filter(|family| family.len() > 1) {
        for &position in family {
            readings[position].kind = Kind::List;
            stems[position] = Some(stem(family[0]));
        }
    }
    stems
}

/// A question's column is taken at its word, so a cell that is no answer is a mistake.
fn refuse_odd_answers(column: &Column, table: &Table, grid: &Grid) -> Result<(), SheetError> {
    let is_odd = |value: &String| !cell::is_unknown(value) && cell::answer(value).is_none();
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

/// The decimal mark that more of these cells show, if either.
fn shown_decimal<'a>(values: impl Iterator<Item = &'a String>) -> Option<Decimal> {
    let shown =
        values.filter(|value| value.contains(['.', ','])).filter_map(|v| Decimal::shown_by(v));
    let lead: isize = shown.map(|mark| if mark == Decimal::Comma { 1 } else { -1 }).sum();
    (lead != 0).then_some(if lead > 0 { Decimal::Comma } else { Decimal::Point })
}

/// The sheet's decimal mark, and whether any cell shows it.
fn sheet_decimal(table: &Table, grid: &Grid) -> (Decimal, bool) {
    let shown = shown_decimal(table.columns.iter().flat_map(|column| &column.values));
    let usual = if grid.separator == b';' { Decimal::Comma } else { Decimal::Point };
    (shown.unwrap_or(usual), shown.is_some())
}

/// Fills in the wording and the ease of a column whose kind is settled.
fn word(
    reading: &mut Reading,
    column: &Column,
    section: &Section,
    label: &Label,
    decimal: (Decimal, bool),
) {
    let ask = match reading.kind {
        Kind::YesNo | Kind::Ticks => label.yes_no(),
        Kind::List => label.list(),
        Kind::Category => {
            let is_kind = |value: &str| lexicon::is_kind(value.rsplit(' ').next().unwrap_or(value));
            let are_kinds = label.is_classifying() && column.fraction(is_kind) == 1.0;
            for (letter, sex) in [("f", "female"), ("m", "male")] {
                if label.is_sex() && column.fraction(|v| v.eq_ignore_ascii_case(letter)) > 0.0 {
                    reading.ask_for.push((letter.to_owned(), format!("Is it {sex}?")));
                }
            }
            let are_letters = column.fraction(|value| value.len() == 1) > 0.5;
            if are_kinds { "Is it {a}?".to_owned() } else { label.category(are_letters) }
        }
        Kind::Number => measure(reading, column, section, label, decimal),
        _ => return,
    };
    if reading.kind.has_values() && label.words.iter().any(|word| lexicon::is_technical(word)) {
        reading.ease = HARD;
    }
    reading.ease = section.ease.unwrap_or(reading.ease);
    reading.ask = Some(section.ask.clone().unwrap_or(ask));
    if section.ask.is_some() || !section.ask_for.is_empty() {
        reading.ask_for = section.ask_for.clone();
    }
}

/// Finds a column's decimal mark, unit and steps, and gives its wording.
fn measure(
    reading: &mut Reading,
    column: &Column,
    section: &Section,
    label: &Label,
    (sheet_decimal, is_shown): (Decimal, bool),
) -> String {
    let own = section.decimal.or_else(|| shown_decimal(column.values.iter()));
    reading.decimal = own.unwrap_or(sheet_decimal);
    let group_mark = if reading.decimal == Decimal::Point { ',' } else { '.' };
    let has_mark =
        |v: &str| v.contains([',', group_mark]) && Quantity::parse(v, reading.decimal).is_some();
    reading.is_decimal_doubtful = own.is_none() && !is_shown && column.fraction(has_mark) > 0.0;

    let stated = section.unit.as_deref().or(Some(&*label.unit).filter(|unit| !unit.is_empty()));
    units::settle(reading, column, label, stated);

    let quantities = reading.quantities(column);
    let are_counts = steps::are_counts(quantities.iter().flatten());
    let are_whole = quantities.iter().flatten().all(|q| q.unit.is_empty() && q.low.fract() == 0.0);
    let rows = column.codes.iter().filter_map(|&code| quantities[code as usize]);
    let chosen = || steps::choose(rows.map(Quantity::middle).collect(), are_counts);
    reading.steps = section.steps.clone().unwrap_or_else(chosen);
    if !are_counts {
        reading.ease = MEDIUM;
    }
    if reading.unit == YEARS {
        return label.year();
    }
    let Some(counted) = label.counted().filter(|_| are_whole) else { return label.number() };
    for (step, ask) in [(0.0, format!("any {counted}")), (1.0, format!("2 or more {counted}"))] {
        if reading.steps.contains(&step) {
            reading.ask_for.push((step.to_string(), format!("Does it have {ask}?")));
        }
    }
    format!("Does it have more than {{}} {counted}?")
}
