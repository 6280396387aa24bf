//! The questions that interpreted columns become, and each row's answers to them.

use std::collections::HashMap;

use super::items::{Cell, Items};
use super::kind::{ColumnKind, word_for};
use super::number::DecimalMark;
use super::reading::ColumnReading;
use super::report::Report;
use super::table::{Column, RawTable};
use super::wording::Topic;
use super::{cell, steps};
use crate::knowledge::{Question, Range, Share};
use crate::text;

/// The most questions that one category or list becomes.
const MOST_VALUES: usize = 250;
/// Among more values than this, one that a single thing has would only be a guess in disguise.
const FEW_VALUES: usize = 30;
/// Characters beyond which a value is a remark.
const LONGEST_VALUE: usize = 80;

/// A column and how it is read.
pub(super) type Member<'a> = (&'a Column, &'a ColumnReading);

/// The questions of one column, or of several that make one list or one range.
pub(super) struct ColumnQuestions<'a> {
    pub members: Vec<Member<'a>>,
    /// The first alias of each is what version 0.1 asked, even if that is its text.
    pub questions: Vec<Question>,
    pub content: Content,
    /// How many of its values have no question.
    unasked: usize,
    problems: Vec<String>,
}

/// What the cells say.
pub(super) enum Content {
    /// The answer of each distinct cell.
    Answers(Vec<Option<Share>>),
    /// The items, and those that have a question.
    Values { items: Items, asked: Vec<usize> },
    /// Each row's range, and how far from each step is a near miss.
    Numbers { ranges: Vec<Option<Range>>, margins: Vec<f64>, is_count: bool },
}

impl<'a> ColumnQuestions<'a> {
    fn new(members: &[Member<'a>], questions: Vec<Question>, content: Content) -> Self {
        Self { members: members.to_vec(), questions, content, unasked: 0, problems: Vec::new() }
    }

    /// Appends a row's answer to each question.
    pub fn answer(&self, row: usize, cells: &mut Vec<Option<Share>>) {
        let (column, reading) = self.members[0];
        match &self.content {
            Content::Answers(shares) => cells.push(shares[column.codes[row] as usize]),
            Content::Values { items, asked } => {
                let cell = items.in_row(&self.members, row);
                cells.extend(asked.iter().map(|&item| Some(cell.as_ref()?.share(item))));
            }
            Content::Numbers { ranges, margins, .. } => {
                let answer = |(&step, &margin)| Some(steps::more_than(ranges[row]?, step, margin));
                cells.extend(reading.steps.iter().zip(margins).map(answer));
            }
        }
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
    // Lists that are worded alike are one list, unless they are worded as categories.
    let ask = |(column, reading): Member<'a>| {
        let wording = reading.wording.as_ref().map(|wording| &wording.ask);
        (wording, reading.is_either.then_some(&column.header))
    };
    let mut lists: HashMap<_, Vec<_>> = HashMap::new();
    for member in columns().filter(|(_, reading)| reading.kind == ColumnKind::List) {
        lists.entry(ask(member)).or_default().push(member);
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
                let Some(list) = lists.remove(&ask((column, reading))) else { continue };
                members = list;
                values(&members)
            }
            ColumnKind::Skip if !column.title.is_empty() || column.known().next().is_some() => {
                let (header, reason) = (text::excerpt(&column.header), reading.reason);
                let shown = if reading.is_shown { ", but shown on each thing's page" } else { "" };
                report.say(format!("{header}: left out ({reason}){shown}"));
                continue;
            }
            _ => continue,
        };
        let headers: Vec<_> = members.iter().map(|(c, _)| text::excerpt(&c.header)).collect();
        report.say(format!("{}: {}", headers.join(" and "), group.summary(reading.kind)));
        if let Content::Values { items: Items { unordered: Some(span), .. }, .. } = &group.content {
            let (span, place) = (text::excerpt(span), column.place());
            let setting = format!("\"order = first, second, third\" under [{}]", column.header);
            report
                .judge(format!("Took \"{span}\" in {place} for those two states alone"), &setting);
        }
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
    let members = [(column, reading)];
    let questions = vec![question(&members, Topic::Column)];
    ColumnQuestions {
        problems,
        ..ColumnQuestions::new(&members, questions, Content::Answers(shares))
    }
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
    let is_count = steps::are_counts(ends.iter().flat_map(|(_, read)| read).flatten());
    if is_count {
        margins.fill(0.0);
    }
    let ranges = reading.scale.ranges(members.iter().map(|member| member.0));
    let questions =
        reading.steps.iter().map(|&step| question(members, Topic::Step(step))).collect();
    let content = Content::Numbers { ranges, margins, is_count };
    ColumnQuestions { problems, ..ColumnQuestions::new(members, questions, content) }
}

fn values<'a>(members: &[Member<'a>]) -> ColumnQuestions<'a> {
    let columns: Vec<_> = members.iter().map(|&(c, it)| (c, it.kind == ColumnKind::List)).collect();
    let items = Items::of(&columns);
    let asked = worth_asking(&items, &columns);
    let questions = asked.iter().map(|&item| question(members, Topic::Value(&items.names[item])));
    let questions = questions.collect();
    let unasked = items.names.len().saturating_sub(asked.len().max(2));
    let content = Content::Values { items, asked };
    ColumnQuestions { unasked, ..ColumnQuestions::new(members, questions, content) }
}

/// The items to ask about, in alphabetical order so that the order of the rows does not matter.
fn worth_asking(items: &Items, columns: &[(&Column, bool)]) -> Vec<usize> {
    let is_single = columns.len() == 1;
    let known_rows: usize = columns[0].0.known().map(|(_, rows)| rows).sum();
    let least = if items.names.len() > FEW_VALUES { 2 } else { 1 };
    let is_everywhere = |item: usize| {
        let is_sure = |cell: &Cell| cell.share(item) == Share::YES;
        is_single && items.counts[item] == known_rows && items.cells().all(is_sure)
    };
    let mut asked: Vec<usize> = (0..items.names.len())
        .filter(|&item| items.counts[item] >= least && !is_everywhere(item))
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
        && items.cells().all(|cell| cell.items.len() == 1 && !cell.is_either)
    {
        asked.truncate(1);
    }
    asked
}
