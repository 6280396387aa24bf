//! Putting a sheet's things, questions and answers together.

use std::collections::{HashMap, HashSet};

use super::ask::{self, ColumnQuestions};
use super::characters::Parts;
use super::columns_file::SheetSettings;
use super::error::SheetError;
use super::grid::Grid;
use super::reading::ColumnReading;
use super::report::Report;
use super::table::{Column, RawTable};
use super::wording::Topic;
use crate::knowledge::{Knowledge, Question, Row, Share, Thing};
use crate::{limits, text};

pub(super) fn knowledge(
    table: &mut RawTable,
    readings: &[ColumnReading],
    things: Vec<(Thing, Vec<usize>)>,
    grid: &Grid,
    settings: &SheetSettings,
    report: &mut Report,
) -> Result<Knowledge, SheetError> {
    let mut plain_rows = std::mem::take(&mut table.rows);
    let mut knowledge = Knowledge::new();
    for (column, reading) in table.columns.iter().zip(readings).filter(|(c, _)| c.is_plain) {
        push(&mut knowledge, ask::question(&[(column, reading)], Topic::Column), column)?;
    }
    let plain = knowledge.questions().len();
    if plain > 0 {
        report.say(format!("{}: asked as written", text::count(plain, "question column")));
    }
    let groups = ask::groups(table, readings, report);
    add_questions(&mut knowledge, &groups)?;
    let width = knowledge.questions().len();
    if (width - plain).saturating_mul(plain_rows.len()) > limits::SHEET_ANSWERS {
        let limit = limits::SHEET_ANSWERS;
        return Err(SheetError::new(format!("its columns make more than {limit} answers")));
    }

    let mut cells = Vec::new();
    let mut answers = |row: usize| {
        let given = std::mem::take(&mut plain_rows[row]);
        if groups.is_empty() {
            return given;
        }
        cells.extend((0..plain).map(|question| given.get(question)));
        groups.iter().for_each(|group| group.answer(row, &mut cells));
        Row::from_cells(cells.drain(..))
    };
    let (things, rows): (Vec<_>, Vec<_>) = things.into_iter().unzip();
    for (thing, rows) in things.into_iter().zip(&rows) {
        let row = match rows[..] {
            [only] => answers(only),
            _ => mean(rows.iter().map(|&row| answers(row)), width),
        };
        let place = || grid.place(table.starts[rows[0]]);
        knowledge.push_thing(thing, row).map_err(|e| SheetError::at(place(), e))?;
    }
    let questions = knowledge.questions();
    let parts = Parts { table, readings, groups: &groups, questions, rows: &rows };
    let guide = parts.guide(settings, report);
    knowledge.set_guide(guide).map_err(|error| SheetError::new(error.to_string()))?;
    Ok(knowledge)
}

/// Adds the questions. One whose text is taken, now or in version 0.1, gets its column's header.
fn add_questions(knowledge: &mut Knowledge, groups: &[ColumnQuestions]) -> Result<(), SheetError> {
    let qualified = |text: &str, column: &Column| {
        format!("{} ({})?", text.trim_end_matches('?'), column.header)
    };
    let mut questions: Vec<_> = groups
        .iter()
        .flat_map(|it| it.questions.iter().map(|q| (q.clone(), it.members[0].0)))
        .collect();
    // Which question has or had each text. Those of the plain columns are none of these.
    let mut holders: HashMap<_, _> =
        knowledge.questions().iter().map(|question| (question.text.clone(), usize::MAX)).collect();
    for (at, (question, column)) in questions.iter_mut().enumerate() {
        if let Some(first) = question.aliases.first_mut() {
            if holders.contains_key(first) {
                *first = qualified(first, column);
            }
            holders.entry(first.clone()).or_insert(at);
        }
    }
    for (at, (mut question, column)) in questions.into_iter().enumerate() {
        if *holders.entry(question.text.clone()).or_insert(at) != at {
            question.text = qualified(&question.text, column);
        }
        question.aliases.retain(|alias| holders.get(alias).is_none_or(|&holder| holder == at));
        push(knowledge, question, column)?;
    }
    Ok(())
}

/// Adds a question, with only those aliases that say something.
fn push(
    knowledge: &mut Knowledge,
    mut question: Question,
    column: &Column,
) -> Result<(), SheetError> {
    let mut seen = HashSet::from([question.text.clone()]);
    question.aliases.retain(|alias| text::fault(alias).is_none() && seen.insert(alias.clone()));
    knowledge.push_question(question).map(drop).map_err(|e| SheetError::at(column.place(), e))
}

/// For each question, the mean of the specimens' known answers.
fn mean(specimens: impl Iterator<Item = Row>, width: usize) -> Row {
    let mut sums = vec![(0.0_f64, 0_u32); width];
    for specimen in specimens {
        for (question, share) in specimen.known() {
            let (sum, count) = &mut sums[question];
            (*sum, *count) = (*sum + f64::from(share.value()), *count + 1);
        }
    }
    let share = |(sum, count)| (count > 0).then(|| Share::new((sum / f64::from(count)) as f32));
    Row::from_cells(sums.into_iter().map(share))
}
