//! The header: which row it is, the rows that belong to it, and whether there is one at all.

use super::number::{self, DecimalMark, Quantity};
use super::records::{SEPARATORS, Sampled, filled, sample};
use super::{cell, language};
use crate::text;

#[derive(Default)]
pub(super) struct Header {
    /// All are empty if the sheet has no header.
    pub titles: Vec<String>,
    /// The row below the titles, if it words them as questions.
    pub questions: Vec<String>,
    /// The first row, if that is no header but a thing.
    pub first_row: Vec<String>,
    /// How many records stand above it, and the position of its last one.
    pub above: usize,
    pub last: usize,
}

impl Header {
    /// `is_title` knows the titles that the columns file names.
    pub fn find(records: &[Sampled], is_title: impl Fn(&String) -> bool) -> Option<Self> {
        if let Some(titles) = parted_otherwise(records)
            && !records[1].1.iter().any(is_title)
        {
            return Some(Self { titles, ..Self::default() });
        }
        let mut above = header_position(records)?;
        let joined_at = |upper: usize| joined(&records[upper].1, &records.get(upper + 1)?.1);
        // A heading over many columns leaves its row too bare to be taken for the header.
        if above > 0 && records[above - 1].1[0] == records[above].1[0] {
            above -= usize::from(joined_at(above - 1).is_some());
        }
        let joined = joined_at(above);
        let last = above + usize::from(joined.is_some());
        let titles = written(joined.as_ref().unwrap_or(&records[last].1));
        let mut header = Self { titles, above, last, ..Self::default() };
        let row = |down: usize| records.get(last + down).map_or(&[][..], |record| &record.1);
        if is_questions(row(1)) && !is_questions(row(0)) && !is_questions(row(2)) {
            (header.questions, header.last) = (written(row(1)), last + 1);
            header.questions[0].clear();
        } else if !row(1).is_empty() && is_units(row(1)) {
            header.add_units(row(1));
        }
        Some(header)
    }

    fn add_units(&mut self, units: &[String]) {
        self.last += 1;
        for (title, unit) in self.titles.iter_mut().zip(units) {
            if !unit.is_empty() && !cell::is_question(title) {
                *title = format!("{title} ({})", text::tidy(unit.trim_matches(BRACKETS)));
            }
        }
    }

    /// What stands for the header if the row that was found is a thing.
    pub fn none(self, records: &[Sampled]) -> Self {
        let first_row = written(&records[self.above].1);
        let (titles, above) = (vec![String::new(); first_row.len()], self.above);
        Self { titles, questions: Vec::new(), first_row, above, last: above }
    }

    /// Whether the titles are like the cells below them, and so likelier to be a thing.
    pub fn is_like(&self, rows: &[&[String]]) -> bool {
        let titles = &self.titles;
        let is_answer = |title: &&String| {
            matches!(&*title.to_lowercase(), "0" | "1" | "yes" | "no" | "true" | "false")
        };
        if titles[0].is_empty()
            || language::any_has(|words| &words.name_headers, &titles[0])
            || titles.iter().any(|title| cell::is_question(title))
            || is_series(titles)
        {
            return false;
        }
        let likeness = |(at, title): (usize, &String)| {
            let cells = rows.iter().filter_map(|row| row.get(at)).filter(|c| !cell::is_unknown(c));
            is_one_of(title, &cells.map(String::as_str).collect::<Vec<_>>())
        };
        let verdicts: Vec<_> = titles.iter().enumerate().filter_map(likeness).collect();
        let are_alike = !verdicts.contains(&false) && verdicts.len() * 2 >= titles.len().max(2) - 1;
        are_alike || titles.iter().filter(is_answer).count() * 2 >= titles.len()
    }
}

/// Whether a title is one more of these cells, if they show it.
fn is_one_of(title: &str, cells: &[&str]) -> Option<bool> {
    let most =
        |test: &dyn Fn(&str) -> bool| cells.iter().filter(|c| test(c)).count() * 2 > cells.len();
    let has_unit = |cell: &str| cell.contains(char::is_alphabetic);
    if cell::is_unknown(title) {
        None
    } else if most(&number::is_number) {
        Some(number::is_number(title) && has_unit(title) == most(&has_unit))
    } else if most(&|cell| cell::spelled_answer(cell).is_some()) {
        Some(cell::spelled_answer(title).is_some())
    } else {
        (cells.contains(&title) && cells.iter().any(|cell| *cell != title)).then_some(true)
    }
}

/// Whether the numbers among the titles count the columns, or are years.
fn is_series(titles: &[String]) -> bool {
    let numbers = titles.iter().filter_map(|title| Quantity::parse(title, DecimalMark::Point));
    let numbers: Vec<_> = numbers.map(|number| number.low).collect();
    let gaps: Vec<_> = numbers.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let is_year = |number: &f64| (1800.0..2100.0).contains(number) && number.fract() == 0.0;
    gaps.len() > 1 && gaps.iter().all(|&gap| gap == gaps[0] && gap != 0.0)
        || !gaps.is_empty() && numbers.iter().all(is_year) && numbers.len() + 1 == titles.len()
}

fn written(fields: &[String]) -> Vec<String> {
    fields.iter().map(|field| cell::written(field)).collect()
}

/// Whether most cells after the first are questions. A name beside a single one is a thing.
fn is_questions(fields: &[String]) -> bool {
    let is_question = |field: &&String| cell::is_question(field) && field.contains(' ');
    let questions = fields.iter().skip(1).filter(is_question).count();
    questions * 2 >= fields.len().max(2) && (questions > 1 || fields[0].is_empty())
}

/// The titles of a first line that has another separator than the rows, and as many cells.
fn parted_otherwise(records: &[Sampled]) -> Option<Vec<String>> {
    let [(_, first), (_, second), ..] = records else { return None };
    let line = first.first().filter(|_| first.len() == 1 && second.len() > 4)?;
    let parted = SEPARATORS.into_iter().filter_map(|separator| sample(line, separator).pop());
    parted.map(|(_, titles)| written(&titles)).find(|titles| titles.len() == second.len())
}

/// The titles of a header in two rows, if these are one: "Leaf" above "Shape" and "Colour".
fn joined(upper: &[String], lower: &[String]) -> Option<Vec<String>> {
    let first = upper.iter().position(|title| !title.is_empty())?;
    let pairs = || upper.iter().zip(lower);
    let is_title = |title: &String| {
        title.starts_with(char::is_alphabetic) && cell::spelled_answer(title).is_none()
    };
    let is_header = upper.len() == lower.len()
        && filled(upper) > 1
        && (lower[first].is_empty() || lower[first] == upper[first])
        && pairs().skip(first).any(|(above, below)| above.is_empty() && !below.is_empty())
        && lower.iter().all(|title| title.is_empty() || is_title(title))
        && !is_units(lower);
    let mut heading = "";
    let titles = pairs().map(|(above, below)| {
        if !above.is_empty() {
            heading = above;
        }
        match below {
            _ if below.is_empty() => above.clone(),
            _ if below == heading || cell::is_question(below) => below.clone(),
            _ => format!("{heading} {below}"),
        }
    });
    is_header.then(|| titles.collect())
}

const BRACKETS: [char; 4] = ['(', ')', '[', ']'];

/// Whether a record gives the units of the columns, and not a thing.
fn is_units(fields: &[String]) -> bool {
    let is_unit = |field: &String| {
        field.starts_with(BRACKETS)
            && field.ends_with(BRACKETS)
            && !field.contains(char::is_numeric)
            || number::is_known_unit(field)
    };
    fields[0].is_empty() && fields.iter().all(|field| field.is_empty() || is_unit(field))
}

/// The first record that is not a title or a remark above the table.
fn header_position(records: &[Sampled]) -> Option<usize> {
    let fullest = records.iter().map(|(_, fields)| filled(fields)).max()?;
    let is_header = |(position, (_, fields)): (usize, &Sampled)| {
        let is_remark = fields[0].starts_with('#') && fields[0].len() > 1
            || fields[0].ends_with(':') && filled(fields) == 2;
        let below = records.get(position + 1).map_or(&[][..], |record| &record.1);
        let has_fuller_header_below = filled(below) > filled(fields)
            && (is_remark || below.len() > fields.len())
            && below.iter().all(|f| f.contains(char::is_alphabetic))
            && below.iter().all(|f| cell::spelled_answer(f).is_none());
        fields.iter().skip(1).any(|field| cell::is_question(field))
            || filled(fields) * 2 > fullest && !has_fuller_header_below
    };
    records.iter().enumerate().position(is_header)
}
