//! The questions that interpreted columns become, and each row's answers to them.

use std::collections::HashMap;

use super::items::Items;
use super::kind::{ColumnKind, word_for};
use super::number::{DecimalMark, Quantity};
use super::reading::ColumnReading;
use super::report::Report;
use super::table::{Column, RawTable};
use super::wording::Topic;
use super::{cell, steps};
use crate::knowledge::{Question, Share};
use crate::text;

/// The most questions that one category or list becomes.
const MOST_VALUES: usize = 250;
/// Among more values than this, one that a single thing has would only be a guess in disguise.
const FEW_VALUES: usize = 30;
/// Characters beyond which a value is a remark.
const LONGEST_VALUE: usize = 80;

type Answers<'a> = Box<dyn Fn(usize, &mut Vec<Option<Share>>) + 'a>;

/// A column and how it is read.
type Member<'a> = (&'a Column, &'a ColumnReading);

/// The questions of one column, or of several that make one list or one range.
pub(super) struct ColumnQuestions<'a> {
    /// The first of its columns.
    pub column: &'a Column,
    /// The first alias of each is what version 0.1 asked, even if that is its text.
    pub questions: Vec<Question>,
    answers: Answers<'a>,
    /// How many of its values have no question.
    unasked: usize,
    problems: Vec<String>,
}

impl<'a> ColumnQuestions<'a> {
    fn new(column: &'a Column, questions: Vec<Question>, answers: Answers<'a>) -> Self {
        Self { column, questions, answers, unasked: 0, problems: Vec::new() }
    }

    /// Appends a row's answer to each question.
    pub fn answer(&self, row: usize, cells: &mut Vec<Option<Share>>) {
        (self.answers)(row, cells);
    }

    fn summary(&self, kind: ColumnKind) -> String {
        let kind = word_for(&ColumnKind::WORDS, kind);
        let made = match &self.questions[..] {
            [] => "left out (it tells no rows apart)".to_owned(),
            [only] => format!("{kind}, \"{}\"", only.text),
            all => {
                format!("{kind}, {} questions such as \"{}\"", all.len(), all[all.len() / 2].text)
            }
        };
        match self.unasked {
            0 => made,
            n => format!("{made}; {} not asked about", text::count(n, "rare value")),
        }
    }
}

/// The question as the first member words it, with every member's other wordings as aliases.
pub(super) fn question(members: &[Member], topic: Topic) -> Question {
    let reading = members[0].1;
    let text = reading.wording.as_ref().map(|wording| wording.question(topic));
    let others = members.iter().flat_map(|(_, reading)| &reading.other_wordings);
    Question {
        aliases: others.map(|wording| wording.question(topic)).collect(),
        ease: reading.ease,
        ..Question::new(text.unwrap_or_default())
    }
}

/// The questions in the order of the columns, with a line in the report for each column.
pub(super) fn groups<'a>(
    table: &'a RawTable,
    readings: &'a [ColumnReading],
    report: &mut Report,
) -> Vec<ColumnQuestions<'a>> {
    let columns = || table.columns.iter().zip(readings).filter(|(column, _)| !column.is_plain);
    let ask = |reading: &'a ColumnReading| reading.wording.as_ref().map(|wording| &wording.ask);
    // Lists that are worded alike are one list.
    let mut lists: HashMap<_, Vec<_>> = HashMap::new();
    for member in columns().filter(|(_, reading)| reading.kind == ColumnKind::List) {
        lists.entry(ask(member.1)).or_default().push(member);
    }
    let mut groups = Vec::new();
    for (column, reading) in columns() {
        let mut members = vec![(column, reading)];
        members.extend(reading.range_end.map(|end| (&table.columns[end], &readings[end])));
        let mut group = match reading.kind {
            ColumnKind::YesNo | ColumnKind::Ticks => yes_no(column, reading),
            ColumnKind::Number => numbers(&members),
            ColumnKind::Category => values(&members),
            ColumnKind::List => {
                let Some(list) = lists.remove(&ask(reading)) else { continue };
                members = list;
                values(&members)
            }
            ColumnKind::Skip if !column.title.is_empty() || column.known().next().is_some() => {
                report.say(format!(
                    "{}: left out ({})",
                    text::excerpt(&column.header),
                    reading.reason
                ));
                continue;
            }
            _ => continue,
        };
        let headers: Vec<_> = members.iter().map(|(c, _)| text::excerpt(&c.header)).collect();
        report.say(format!("{}: {}", headers.join(" and "), group.summary(reading.kind)));
        report.problems.append(&mut group.problems);
        groups.push(group);
    }
    groups
}

fn yes_no<'a>(column: &'a Column, reading: &'a ColumnReading) -> ColumnQuestions<'a> {
    let read = |value: &String| match &**value {
        "" if reading.kind == ColumnKind::Ticks => Some(Share::NO),
        value => cell::answer(value),
    };
    let shares: Vec<_> = column.values.iter().map(read).collect();
    let problems = Vec::from_iter(column.unread(shares.iter().map(Option::is_some)));
    let answers =
        move |row: usize, cells: &mut Vec<_>| cells.push(shares[column.codes[row] as usize]);
    let questions = vec![question(&[(column, reading)], Topic::Column)];
    ColumnQuestions { problems, ..ColumnQuestions::new(column, questions, Box::new(answers)) }
}

/// A column of numbers, and the one that ends its ranges if there is one.
fn numbers<'a>(members: &[Member<'a>]) -> ColumnQuestions<'a> {
    let (column, reading) = members[0];
    let ends: Vec<_> =
        members.iter().map(|&(end, _)| (end, reading.scale.quantities(end))).collect();
    let unread = ends.iter().filter_map(|(end, read)| end.unread(read.iter().map(Option::is_some)));
    let mut problems: Vec<_> = unread.collect();
    if reading.scale.is_decimal_doubtful {
        let is_point = reading.scale.decimal == DecimalMark::Point;
        let (taken, other) = if is_point { ("point", "comma") } else { ("comma", "point") };
        problems.push(format!(
            "{}: the decimal mark is ambiguous and was taken to be a {taken} \
             (if not, set \"decimal = {other}\" in the columns file)",
            column.place()
        ));
    }
    let mut margins = steps::margins(&reading.steps);
    if steps::are_counts(ends.iter().flat_map(|(_, read)| read).flatten()) {
        margins.fill(0.0);
    }
    let answers = move |row: usize, cells: &mut Vec<_>| {
        let known = ends.iter().filter_map(|(end, read)| read[end.codes[row] as usize]);
        let range =
            known.reduce(|a, b| Quantity { low: a.low.min(b.low), high: a.high.max(b.high), ..a });
        let answer = |(&step, &margin)| Some(steps::more_than(range?, step, margin));
        cells.extend(reading.steps.iter().zip(&margins).map(answer));
    };
    let questions =
        reading.steps.iter().map(|&step| question(members, Topic::Step(step))).collect();
    ColumnQuestions { problems, ..ColumnQuestions::new(column, questions, Box::new(answers)) }
}

fn values<'a>(members: &[Member<'a>]) -> ColumnQuestions<'a> {
    let columns: Vec<_> = members.iter().map(|&(c, it)| (c, it.kind == ColumnKind::List)).collect();
    let items = Items::of(&columns);
    let asked = worth_asking(&items, &columns);
    let questions = asked.iter().map(|&item| question(members, Topic::Value(&items.names[item])));
    let questions = questions.collect();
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
    ColumnQuestions { unasked, ..ColumnQuestions::new(columns[0].0, questions, Box::new(answers)) }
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
    // Of two values that exclude each other, the second would ask the same again. Beside a
    // third cell such as "various", which version 0.1 counted, lessons may hold both.
    let column = columns[0].0;
    let has_third = column.values.iter().any(|v| column.is_unknown(v) && !column.is_blank(v));
    if is_single
        && !has_third
        && items.names.len() == 2
        && items.lists().all(|list| list.len() == 1)
    {
        asked.truncate(1);
    }
    asked
}
