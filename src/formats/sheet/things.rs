//! The things: their names, what describes them, and the rows that each has.

use std::collections::{HashMap, HashSet};

use super::cell;
use super::columns_file::SheetSettings;
use super::error::SheetError;
use super::grid::Grid;
use super::kind::{ArticleRule, ColumnKind};
use super::namesakes::DistinctNames;
use super::number::{DecimalMark, Quantity};
use super::reading::ColumnReading;
use super::report::Report;
use super::table::{Column, RawTable};
use crate::knowledge::Thing;
use crate::{limits, text};

/// Each thing with its rows, of which it has several if they are specimens.
pub(super) fn things(
    table: &RawTable,
    readings: &[ColumnReading],
    grid: &Grid,
    settings: &mut SheetSettings,
    report: &mut Report,
) -> Result<Vec<(Thing, Vec<usize>)>, SheetError> {
    let things = describe_rows(table, readings, grid, report)?;
    let name = table.columns.iter().zip(readings).find(|(_, it)| it.kind == ColumnKind::Name);
    let written = |row| name.map(|(column, _)| cell::written(column.cell(row))).unwrap_or_default();
    let written: Vec<_> = (0..things.len()).map(written).collect();
    let distinct = DistinctNames::of(&written, table, readings);

    let is_judged = settings.has_specimens.is_none() && distinct.are_often_repeated();
    if is_judged && distinct.are_specimens() {
        settings.has_specimens = Some(true);
        report.judge(
            "Took rows with the same name for specimens of one thing",
            "\"repeats = things\"",
        );
    }
    if settings.has_specimens == Some(true) {
        return Ok(gather_specimens(things, distinct.names));
    }
    distinct.report(report);
    if is_judged {
        report
            .judge("Took rows with the same name for different things", "\"repeats = specimens\"");
    }
    let mut taken: HashSet<_> = distinct.names.iter().cloned().collect();
    let is_export = table.is_export();
    let name = |(row, (mut thing, name)): (usize, (Thing, String))| {
        let spaced = cell::spaced(&name);
        thing.name = name;
        if !is_export && spaced != thing.name && taken.insert(spaced.clone()) {
            thing.aliases.push(std::mem::replace(&mut thing.name, spaced));
        }
        (thing, vec![row])
    };
    Ok(things.into_iter().zip(distinct.names).enumerate().map(name).collect())
}

/// One thing for each name. What its rows would be called apart still names it.
fn gather_specimens(specimens: Vec<Thing>, names: Vec<String>) -> Vec<(Thing, Vec<usize>)> {
    let (mut things, mut positions) = (Vec::<(Thing, Vec<usize>)>::new(), HashMap::new());
    let mut aliases = HashSet::new();
    for (row, (mut specimen, name)) in specimens.into_iter().zip(names).enumerate() {
        let others = std::mem::take(&mut specimen.aliases).into_iter().chain([name]);
        let at = *positions.entry(specimen.name.clone()).or_insert(things.len());
        if at == things.len() {
            things.push((specimen.clone(), Vec::new()));
        }
        let (thing, rows) = &mut things[at];
        let is_new =
            |alias: &String| *alias != specimen.name && aliases.insert((at, alias.clone()));
        thing.aliases.extend(others.filter(|alias| text::fault(alias).is_none()).filter(is_new));
        thing.popularity = thing.popularity.max(specimen.popularity);
        rows.push(row);
    }
    things
}

/// A thing for each row.
fn describe_rows(
    table: &RawTable,
    readings: &[ColumnReading],
    grid: &Grid,
    report: &mut Report,
) -> Result<Vec<Thing>, SheetError> {
    let (mut things, is_export) = (vec![Thing::new(""); table.starts.len()], table.is_export());
    let mut described: Vec<_> = table.columns.iter().zip(readings).collect();
    described.sort_by_key(|(_, reading)| reading.kind != ColumnKind::Name);
    for (column, reading) in described {
        let place = |row: usize| format!("{}, {}", grid.place(table.starts[row]), column.place());
        let is_list = matches!(reading.kind, ColumnKind::Category | ColumnKind::List);
        let is_themes =
            is_list && ColumnKind::illustrating(&column.title) == Some(ColumnKind::Themes);
        let reading = if is_themes { &ColumnReading::new(ColumnKind::Themes) } else { reading };
        let made = match reading.kind {
            ColumnKind::Name => "the names",
            ColumnKind::Aliases => "other names",
            ColumnKind::Article => "the articles",
            ColumnKind::Popularity => "how often each is chosen",
            ColumnKind::Rank => "how often each is chosen, as a rank",
            ColumnKind::Description => "the descriptions",
            ColumnKind::Picture => "the pictures",
            ColumnKind::Themes => "the themes",
            _ => continue,
        };
        report.say(format!("{}: {made}", text::excerpt(&column.header)));
        if matches!(reading.kind, ColumnKind::Popularity | ColumnKind::Rank) {
            set_popularity(&mut things, column, reading.kind, report);
            continue;
        }
        for (row, thing) in things.iter_mut().enumerate() {
            describe(thing, reading, cell::written(column.cell(row)), is_export)
                .map_err(|reason| SheetError::at(place(row), reason))?;
        }
    }
    Ok(things)
}

fn describe(
    thing: &mut Thing,
    reading: &ColumnReading,
    value: String,
    is_export: bool,
) -> Result<(), String> {
    match reading.kind {
        ColumnKind::Name => {
            if let Some(fault) = text::fault(&value) {
                return Err(format!("the name {fault}"));
            }
            *thing = Thing::new(if is_export { value } else { cell::spaced(&value) });
            thing.article = match reading.article {
                ArticleRule::Auto => return Ok(()),
                ArticleRule::A => text::article_for(&thing.name.to_lowercase()),
                ArticleRule::The if text::split_article(&thing.name).0.is_empty() => "the",
                ArticleRule::The | ArticleRule::None => "",
            }
            .to_owned();
        }
        ColumnKind::Aliases => {
            thing.aliases = cell::split_aliases(&value);
            if let Some(fault) = thing.aliases.iter().find_map(|alias| text::fault(alias)) {
                return Err(format!("an alias {fault}"));
            }
        }
        ColumnKind::Article => thing.article = value,
        _ if !is_export && cell::is_unknown(&value) => {}
        ColumnKind::Description => {
            thing.description = value.chars().take(limits::TEXT_CHARS).collect()
        }
        ColumnKind::Picture if text::fault(&value).is_none() => thing.picture = value,
        ColumnKind::Themes => {
            let list = if is_export { value } else { value.replace([',', '|'], ";") };
            thing.themes = cell::split_aliases(&list);
            thing.themes.retain(|theme| text::fault(theme).is_none());
        }
        _ => {}
    }
    Ok(())
}

fn set_popularity(things: &mut [Thing], column: &Column, kind: ColumnKind, report: &mut Report) {
    let is_rank = kind == ColumnKind::Rank;
    let read = |value: &String| {
        let value = value.trim_start_matches('#');
        let number = Quantity::parse(value, DecimalMark::shown_by(value).unwrap_or_default())?;
        let number = if is_rank { 1.0 / number.middle() } else { number.middle() } as f32;
        (number.is_finite() && number >= 0.0).then_some(number)
    };
    let numbers: Vec<_> = column.values.iter().map(read).collect();
    report.problems.extend(column.unread(numbers.iter().map(Option::is_some)));
    // A thing that nobody has chosen or ranked yet must still be found.
    let least = numbers.iter().flatten().copied().filter(|&n| n > 0.0).fold(1.0, f32::min);
    let rarest = (least / 2.0).max(f32::MIN_POSITIVE);
    for (thing, &code) in things.iter_mut().zip(&column.codes) {
        let number = numbers[code as usize].unwrap_or(if is_rank { 0.0 } else { 1.0 });
        thing.popularity = if number > 0.0 { number } else { rarest };
    }
}
