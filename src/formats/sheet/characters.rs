//! The guide that a sheet makes: a character for each column that is asked about, and notes.

use super::ask::{ColumnQuestions, Content, Member};
use super::columns_file::SheetSettings;
use super::items::Items;
use super::kind::ColumnKind;
use super::label::Label;
use super::reading::{ColumnReading, Presentation};
use super::report::Report;
use super::table::RawTable;
use super::{cell, spans, subject};
use crate::knowledge::{
    ByThing, Character, Form, Guide, Held, Measure, Note, Question, Range, State, States,
};
use crate::text;

/// What a guide is made from.
pub(super) struct Parts<'a> {
    pub table: &'a RawTable,
    pub readings: &'a [ColumnReading],
    pub groups: &'a [ColumnQuestions<'a>],
    /// Those of the plain columns, and then those of each group.
    pub questions: &'a [Question],
    /// Each thing's rows.
    pub rows: &'a [Vec<usize>],
}

impl Parts<'_> {
    pub fn guide(&self, settings: &SheetSettings, report: &mut Report) -> Guide {
        let columns = || self.table.columns.iter().zip(self.readings);
        let mut texts = self.questions.iter().map(|question| &question.text);
        let mut characters = Vec::new();
        // A plain column is a character as it stands, unless the columns file says more of it.
        for (member, text) in columns().filter(|member| member.0.is_plain).zip(texts.by_ref()) {
            if member.1.presentation != Presentation::default() {
                characters.push(character(&[member], Form::YesNo(text.clone()), report));
            }
        }
        for group in self.groups {
            let texts = texts.by_ref().take(group.questions.len()).cloned().collect();
            characters.push(character(&group.members, self.form(group, texts), report));
        }
        let names = columns().find(|member| member.1.kind == ColumnKind::Name);
        Guide {
            title: settings.title.clone(),
            credit: settings.credit.clone(),
            subject: settings.subject.clone().or_else(|| subject::of(names?.0)),
            characters,
            notes: columns().filter(|member| member.1.is_shown).map(|it| self.note(it)).collect(),
            ..Guide::default()
        }
    }

    fn form(&self, group: &ColumnQuestions, mut texts: Vec<String>) -> Form {
        let reading = group.members[0].1;
        match &group.content {
            Content::Answers(_) => Form::YesNo(texts.remove(0)),
            Content::Values { items, asked } => {
                Form::States(self.states(&group.members, items, asked.iter().copied().zip(texts)))
            }
            Content::Numbers { ranges, is_count, .. } => {
                let of_thing = |rows: &Vec<usize>| {
                    rows.iter().filter_map(|&row| ranges[row]).reduce(Range::joined)
                };
                let bits = |range: &Range| [range.0, range.1].map(f64::to_bits);
                let values = ByThing::new(self.rows.iter().map(of_thing), bits);
                let closed = |&it: &Range| if it.is_open() { Range(it.0, it.0) } else { it };
                let whole = values.distinct().iter().map(closed).reduce(Range::joined);
                Form::Measure(Measure {
                    unit: reading.scale.unit.clone(),
                    is_count: *is_count,
                    whole: whole.unwrap_or(Range(0.0, 0.0)),
                    steps: reading.steps.iter().copied().zip(texts).collect(),
                    values,
                })
            }
        }
    }

    fn states(
        &self,
        members: &[Member],
        items: &Items,
        questions: impl Iterator<Item = (usize, String)>,
    ) -> States {
        let order = spans::in_order(members[0].0, &items.names);
        let mut places = vec![0; order.len()];
        order.iter().enumerate().for_each(|(place, &item)| places[item] = place);
        let state =
            |name: &str, is_none| State { name: cell::spaced(name), question: None, is_none };
        let mut states: Vec<_> =
            order.iter().map(|&item| state(&items.names[item], false)).collect();
        questions.for_each(|(item, text)| states[places[item]].question = Some(text));

        let (none, mut is_list) = (states.len(), false);
        let mut of_row = |row: usize| {
            let cell = items.in_row(members, row)?;
            is_list |= cell.is_several;
            let mut states: Vec<_> = cell.items.iter().map(|&item| places[item]).collect();
            states.extend((cell.may_be_none || states.is_empty()).then_some(none));
            states.sort_unstable();
            Some(Held { states, is_either: cell.is_either })
        };
        let of_thing =
            |rows: &Vec<usize>| rows.iter().filter_map(|&row| of_row(row)).reduce(either);
        let values = ByThing::new(self.rows.iter().map(of_thing), Held::clone);
        if values.distinct().iter().any(|held| held.has(none)) {
            let word = members[0].0.language().words.none.first();
            states.push(state(word.map_or("–", String::as_str), true));
        }
        States { states, is_list, values }
    }

    fn note(&self, (column, reading): Member) -> Note {
        let text = |rows: &Vec<usize>| {
            let cells = rows.iter().map(|&row| column.cell(row));
            cells.filter(|cell| !column.is_blank(cell)).map(cell::written).find(|it| !it.is_empty())
        };
        let texts = ByThing::new(self.rows.iter().map(text), String::clone);
        Note { label: label((column, reading)), texts }
    }
}

/// The states of a thing whose specimens show these two.
fn either(mut one: Held, other: Held) -> Held {
    one.is_either |= one != other;
    one.states.extend(other.states);
    one.states.sort_unstable();
    one.states.dedup();
    one
}

fn label((column, reading): Member) -> String {
    let title = reading.shared_title.as_deref().unwrap_or(column.caption());
    reading.presentation.label.clone().unwrap_or_else(|| {
        let label = Label::new(title, reading.kind == ColumnKind::Number);
        let label = label.question.unwrap_or(label.plain);
        if label.is_empty() { column.header.clone() } else { label }
    })
}

fn character(members: &[Member], form: Form, report: &mut Report) -> Character {
    let (column, reading) = members[0];
    let pictures = reading.presentation.pictures.clone();
    let is_state = |name: &str| match &form {
        Form::YesNo(_) => matches!(name, "yes" | "no"),
        Form::States(it) => it.states.iter().any(|state| state.name.to_lowercase() == name),
        Form::Measure(_) => false,
    };
    for (stray, _) in pictures.iter().filter(|it| !it.0.is_empty() && !is_state(&it.0)) {
        let (place, stray) = (column.place(), text::excerpt(stray));
        report
            .problems
            .push(format!("{place}: there is a picture for \"{stray}\", and no such state"));
    }
    Character {
        name: column.header.clone(),
        aliases: members[1..].iter().map(|member| member.0.header.clone()).collect(),
        label: label(members[0]),
        help: reading.presentation.help.clone().unwrap_or_default(),
        pictures,
        ease: reading.ease,
        form,
    }
}
