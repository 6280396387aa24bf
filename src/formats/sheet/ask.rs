//! The questions that interpreted columns become, and each row's answers to them.

use std::collections::HashMap;

use super::items::Items;
use super::number::{self, Decimal};
use super::reading::{Kind, Reading, word_for};
use super::scan::{Column, Table};
use super::{cell, some_of, steps};
use crate::knowledge::{Question, Share};
use crate::text;

/// The most questions that one category or list becomes.
const MOST_VALUES: usize = 250;
/// Among more values than this, one that a single thing has would only be a guess in disguise.
const FEW_VALUES: usize = 30;
/// Characters beyond which a value is a remark.
const LONGEST_VALUE: usize = 80;

type Answers<'a> = Box<dyn Fn(usize, &mut Vec<Option<Share>>) + 'a>;

/// The questions of one column, or of several that make one list.
pub(super) struct Group<'a> {
    /// The first of its columns.
    pub column: &'a Column,
    pub questions: Vec<Question>,
    answers: Answers<'a>,
    /// How many of its values have no question.
    unasked: usize,
    pub problems: Vec<String>,
}

impl<'a> Group<'a> {
    fn new(
        column: &'a Column,
        reading: &Reading,
        texts: Vec<String>,
        answers: Answers<'a>,
    ) -> Self {
        let question = |text| Question { ease: reading.ease, ..Question::new(text) };
        Self {
            column,
            questions: texts.into_iter().map(question).collect(),
            answers,
            unasked: 0,
            problems: Vec::new(),
        }
    }

    /// Appends a row's answer to each question.
    pub fn answer(&self, row: usize, cells: &mut Vec<Option<Share>>) {
        (self.answers)(row, cells);
    }

    fn note_unread(&mut self, is_read: impl Iterator<Item = bool>) {
        let values = self.column.values.iter().zip(is_read);
        let unread: Vec<_> =
            values.filter(|(v, is_read)| !is_read && !cell::is_unknown(v)).map(|v| v.0).collect();
        if !unread.is_empty() {
            self.problems.push(format!(
                "{}: took {} as unknown",
                self.column.place(),
                some_of(&unread)
            ));
        }
    }
}

/// The groups in the order of the columns, with a line in the report for each column.
pub(super) fn groups<'a>(
    table: &'a Table,
    readings: &'a [Reading],
    report: &mut Vec<String>,
) -> Vec<Group<'a>> {
    let columns = || table.columns.iter().zip(readings).filter(|(column, _)| !column.is_plain);
    // Lists that are worded alike are one list.
    let mut lists: HashMap<_, Vec<_>> = HashMap::new();
    for (column, reading) in columns().filter(|(_, reading)| reading.kind == Kind::List) {
        lists.entry(&reading.ask).or_default().push((column, true));
    }
    let mut groups = Vec::new();
    for (column, reading) in columns() {
        let mut header = text::excerpt(&column.header);
        let group = match reading.kind {
            Kind::YesNo | Kind::Ticks => yes_no(column, reading),
            Kind::Number => numbers(column, reading),
            Kind::Category => values(&[(column, false)], reading),
            Kind::List => {
                let Some(list) = lists.remove(&reading.ask) else { continue };
                let headers: Vec<_> = list.iter().map(|(c, _)| text::excerpt(&c.header)).collect();
                header = headers.join(" and ");
                values(&list, reading)
            }
            Kind::Skip if !column.title.is_empty() || column.known().next().is_some() => {
                report.push(format!("{header}: left out ({})", reading.reason));
                continue;
            }
            _ => continue,
        };
        let kind = word_for(&Kind::WORDS, reading.kind);
        let made = match &group.questions[..] {
            [] => "left out (it tells no rows apart)".to_owned(),
            [only] => format!("{kind}, \"{}\"", only.text),
            all => {
                format!("{kind}, {} questions such as \"{}\"", all.len(), all[all.len() / 2].text)
            }
        };
        let unasked = match group.unasked {
            0 => String::new(),
            n => format!("; {} not asked about", text::count(n, "rare value")),
        };
        report.push(format!("{header}: {made}{unasked}"));
        groups.push(group);
    }
    groups
}

fn yes_no<'a>(column: &'a Column, reading: &Reading) -> Group<'a> {
    let read = |value: &String| match &**value {
        "" if reading.kind == Kind::Ticks => Some(Share::NO),
        value => cell::answer(value),
    };
    let shares: Vec<_> = column.values.iter().map(read).collect();
    let is_read: Vec<_> = shares.iter().map(Option::is_some).collect();
    let answers =
        move |row: usize, cells: &mut Vec<_>| cells.push(shares[column.codes[row] as usize]);
    let mut group =
        Group::new(column, reading, reading.ask.iter().cloned().collect(), Box::new(answers));
    group.note_unread(is_read.into_iter());
    group
}

fn numbers<'a>(column: &'a Column, reading: &'a Reading) -> Group<'a> {
    let quantities = reading.quantities(column);
    let is_read: Vec<_> = quantities.iter().map(Option::is_some).collect();
    let mut margins = steps::margins(&reading.steps);
    if steps::are_counts(quantities.iter().flatten()) {
        margins.fill(0.0);
    }
    let ask =
        |&step: &f64| reading.question(&step.to_string(), &number::spell(step, &reading.unit));
    let answers = move |row: usize, cells: &mut Vec<_>| {
        let quantity = quantities[column.codes[row] as usize];
        let answer = |(&step, &margin)| Some(steps::more_than(quantity?, step, margin));
        cells.extend(reading.steps.iter().zip(&margins).map(answer));
    };
    let mut group =
        Group::new(column, reading, reading.steps.iter().map(ask).collect(), Box::new(answers));
    group.note_unread(is_read.into_iter());
    if reading.is_decimal_doubtful {
        let (taken, other) =
            if reading.decimal == Decimal::Point { ("point", "comma") } else { ("comma", "point") };
        group.problems.push(format!(
            "{}: the decimal mark is ambiguous and was taken to be a {taken} \
             (if not, set \"decimal = {other}\" in the columns file)",
            column.place()
        ));
    }
    group
}

fn values<'a>(columns: &[(&'a Column, bool)], reading: &Reading) -> Group<'a> {
    let items = Items::of(columns);
    let asked = worth_asking(&items, columns);
    let texts = asked.iter().map(|&item| reading.question(&items.names[item], &items.names[item]));
    let texts = texts.collect();
    let unasked = items.names.len().saturating_sub(asked.len().max(2));

    let codes: Vec<_> = columns.iter().map(|(column, _)| &column.codes).collect();
    let answers = move |row: usize, cells: &mut Vec<_>| {
        let held = codes.iter().zip(&items.held);
        let lists: Vec<_> =
            held.filter_map(|(codes, held)| held[codes[row] as usize].as_ref()).collect();
        let has = |item| lists.iter().any(|list| list.binary_search(item).is_ok());
        let answer =
            |item| (!lists.is_empty()).then(|| if has(item) { Share::YES } else { Share::NO });
        cells.extend(asked.iter().map(answer));
    };
    Group { unasked, ..Group::new(columns[0].0, reading, texts, Box::new(answers)) }
}

/// The items to ask about, in alphabetical order so that the order of the rows does not matter.
fn worth_asking(items: &Items, columns: &[(&Column, bool)]) -> Vec<usize> {
    let is_single = columns.len() == 1;
    let known_rows: usize = columns[0].0.known().map(|(_, rows)| rows).sum();
    let least = if items.names.len() > FEW_VALUES { 2 } else { 1 };
    let mut asked: Vec<usize> = (0..items.names.len())
        .filter(|&item| {
            items.counts[item] >= least && !(is_single && items.counts[item] == known_rows)
        })
        .filter(|&item| items.names[item].chars().count() <= LONGEST_VALUE)
        .collect();
    asked.sort_by_cached_key(|&item| items.names[item].to_lowercase());
    if asked.len() > MOST_VALUES {
        let mut commonest = asked.clone();
        commonest.sort_by_key(|&item| std::cmp::Reverse(items.counts[item]));
        commonest.truncate(MOST_VALUES);
        asked.retain(|item| commonest.contains(item));
    }
    // Of two values that exclude each other, the second would ask the same again.
    if is_single && items.names.len() == 2 && items.lists().all(|list| list.len() == 1) {
        asked.truncate(1);
    }
    asked
}
