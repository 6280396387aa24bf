//! The things: which column names them, what describes them, and rows that share a name.

use std::collections::{HashMap, HashSet};

use super::columns_file::Section;
use super::grid::Grid;
use super::number::{Decimal, Quantity};
use super::reading::{Article, Kind, Reading};
use super::scan::{Column, Table};
use super::wording::Label;
use super::{SheetError, cell, lexicon, some_of};
use crate::knowledge::Thing;
use crate::text;

/// Whether the sheet is the plain form: a name, and then only questions and descriptions.
pub(super) fn is_plain(columns: &[Column]) -> bool {
    let is_plain = |c: &Column| c.is_plain || Kind::describing(&c.title).is_some();
    !columns[0].is_plain && columns.iter().skip(1).all(is_plain)
}

/// The position of the column that names the things.
pub(super) fn name_column(columns: &[Column], sections: &[&Section]) -> Result<usize, SheetError> {
    let mut chosen = (0..columns.len()).filter(|&c| sections[c].kind == Some(Kind::Name));
    if let Some(first) = chosen.next() {
        let again = |second: usize| Err(sections[second].fault("only one column can be the name"));
        return chosen.next().map_or(Ok(first), again);
    }
    if columns.len() == 1 && !columns[0].title.eq_ignore_ascii_case("name") {
        return Err(SheetError::new(
            "a sheet needs a column of names and more that describe them, \
             parted by commas, semicolons or tabs",
        ));
    }
    if is_plain(columns) && sections[0].kind.is_none() {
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
        _ if words.iter().any(|word| lexicon::is_technical(word)) => 0,
        _ if lexicon::unaskable(&words).is_some() => 0,
        label if label.ends_with(" name") || label == "title" => 2,
        _ => 1,
    };
    let is_wordy = |value: &str| {
        value.contains(char::is_alphabetic)
            && Quantity::parse(value, Decimal::Point).is_none()
            && cell::answer(value).is_none()
            && !cell::is_link(value)
            && value.len() < 100
    };
    let (distinct, rows) = (column.known().count(), column.codes.len());
    let is_named = heading == 3 && distinct > 0;
    let is_varied = distinct * 2 > rows;
    (
        is_named || is_varied,
        is_named || column.fraction(is_wordy) > 0.5,
        heading,
        distinct * 10 >= rows * 8,
    )
}

/// Names in sentence case, such as "Blue tit", have their capitals only for standing in a list.
pub(super) fn article(names: &Column, columns: &[Column]) -> Article {
    let is_sentence_case = |name: &str| {
        let last = name.rsplit_once(' ').map_or("", |(_, last)| last);
        name.starts_with(char::is_uppercase) && last.starts_with(char::is_lowercase)
    };
    let are_common = !is_plain(columns) && names.fraction(is_sentence_case) > 0.2;
    if are_common { Article::A } else { Article::Auto }
}

/// A thing for each row.
pub(super) fn things(
    table: &Table,
    readings: &[Reading],
    grid: &Grid,
    report: &mut Vec<String>,
) -> Result<Vec<Thing>, SheetError> {
    let mut things = vec![Thing::new(""); table.starts.len()];
    let mut described: Vec<_> = table.columns.iter().zip(readings).collect();
    described.sort_by_key(|(_, reading)| reading.kind != Kind::Name);
    for (column, reading) in described {
        let place = |row: usize| format!("{}, {}", grid.place(table.starts[row]), column.place());
        let made = match reading.kind {
            Kind::Name => "the names",
            Kind::Aliases => "other names",
            Kind::Article => "the articles",
            Kind::Popularity => "how often each is chosen",
            _ => continue,
        };
        report.push(format!("{}: {made}", text::excerpt(&column.header)));
        for (row, thing) in things.iter_mut().enumerate() {
            describe(thing, reading, cell::written(column.cell(row)))
                .map_err(|reason| SheetError::at(place(row), reason))?;
        }
    }
    // A thing that nobody has chosen yet must still be found.
    let least = things.iter().map(|t| t.popularity).filter(|&p| p > 0.0).fold(1.0, f32::min);
    for thing in things.iter_mut().filter(|thing| thing.popularity == 0.0) {
        thing.popularity = (least / 2.0).max(f32::MIN_POSITIVE);
    }
    tell_namesakes_apart(&mut things, table, readings, report);
    Ok(things)
}

fn describe(thing: &mut Thing, reading: &Reading, value: String) -> Result<(), String> {
    match reading.kind {
        Kind::Name => {
            if let Some(fault) = text::fault(&value) {
                return Err(format!("the name {fault}"));
            }
            *thing = Thing::new(value);
            thing.article = match reading.article {
                Article::Auto => return Ok(()),
                Article::A => text::article_for(&thing.name.to_lowercase()),
                Article::The if text::split_article(&thing.name).0.is_empty() => "the",
                Article::The | Article::None => "",
            }
            .to_owned();
        }
        Kind::Aliases => {
            thing.aliases = cell::split_aliases(&value);
            if let Some(fault) = thing.aliases.iter().find_map(|alias| text::fault(alias)) {
                return Err(format!("an alias {fault}"));
            }
        }
        Kind::Article => thing.article = value,
        Kind::Popularity if !cell::is_unknown(&value) => {
            let decimal = Decimal::shown_by(&value).unwrap_or(reading.decimal);
            let number = Quantity::parse(&value, decimal).map(|quantity| quantity.middle() as f32);
            thing.popularity = number.filter(|n| n.is_finite() && *n >= 0.0).ok_or_else(|| {
                format!("\"{}\" is not a number of 0 or more", text::excerpt(&value))
            })?;
        }
        _ => {}
    }
    Ok(())
}

/// Adds a qualifier to names that repeat, or failing that a number.
fn tell_namesakes_apart(
    things: &mut [Thing],
    table: &Table,
    readings: &[Reading],
    report: &mut Vec<String>,
) {
    let mut uses: HashMap<&str, usize> = HashMap::new();
    things.iter().for_each(|thing| *uses.entry(&thing.name).or_default() += 1);
    let repeated: Vec<_> = (0..things.len()).filter(|&row| uses[&*things[row].name] > 1).collect();
    if repeated.is_empty() {
        return;
    }
    let mut taken: HashSet<_> =
        uses.into_iter().filter(|&(_, uses)| uses == 1).map(|(name, _)| name.to_owned()).collect();
    let qualifier = qualifier(things, &repeated, table, readings);
    let (mut qualified, mut numbered) = (Vec::new(), Vec::new());
    let mut numbers = HashMap::new();
    for row in repeated {
        let name = &mut things[row].name;
        let value = qualifier
            .map(|column| column.cell(row))
            .filter(|v| qualifier.is_some_and(|column| !column.is_unknown(v)));
        let base = value.map_or(name.clone(), |value| format!("{name} ({})", text::tidy(value)));
        name.clone_from(&base);
        while !taken.insert(name.clone()) {
            let number = numbers.entry(base.clone()).and_modify(|n| *n += 1).or_insert(2);
            *name = format!("{base} ({number})");
        }
        if *name != base {
            numbered.push(name.clone());
        } else if value.is_some() {
            qualified.push(base);
        }
    }
    if let Some(column) = qualifier {
        let (header, names) = (text::excerpt(&column.header), some_of(&qualified));
        report.push(format!("Told rows with the same name apart by {header}: {names}"));
    }
    if !numbered.is_empty() {
        report.push(format!("Numbered rows with the same name: {}", some_of(&numbered)));
    }
}

/// The column of short text that tells the most of these rows apart, if any tells some.
fn qualifier<'a>(
    things: &[Thing],
    rows: &[usize],
    table: &'a Table,
    readings: &[Reading],
) -> Option<&'a Column> {
    let names = rows.iter().map(|&row| &things[row].name).collect::<HashSet<_>>().len();
    let is_fit = |value: &str| value.len() <= 60 && !cell::is_link(value);
    let candidates = table.columns.iter().zip(readings).filter(|(column, reading)| {
        matches!(reading.kind, Kind::Category | Kind::List | Kind::Skip)
            && rows.iter().all(|&row| is_fit(column.cell(row)))
            && column.fraction(|value| value.contains(char::is_alphabetic)) > 0.5
    });
    let distinct = |column: &Column| {
        rows.iter().map(|&row| (&things[row].name, column.codes[row])).collect::<HashSet<_>>().len()
    };
    let scored = candidates.map(|(column, _)| (distinct(column), column));
    scored.rev().filter(|scored| scored.0 > names).max_by_key(|scored| scored.0).map(|s| s.1)
}
