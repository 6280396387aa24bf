//! The columns file: a section for each column, which overrides how it is read.

use std::collections::{HashMap, HashSet};
use std::fmt::Display;

use super::number::Decimal;
use super::reading::{Article, EASE_WORDS, Kind, Reading, word_for};
use super::scan::Column;
use super::{SheetError, some_of};
use crate::text;

const PREAMBLE: &str = "\
# How Guesswork reads the sheet. Edit what you like; what you delete is worked out again.
#
#   kind   name, yes-no, ticks (a blank is no), category, list, number, or skip
#   ask    the question: {} stands for a value, and {a} for a value with its \"a\" or \"an\"
#   ease   easy, medium or hard: games and keys prefer what is easy to observe
#   steps  the numbers to ask about, parted by spaces";

#[derive(Default)]
pub(super) struct ColumnsFile {
    pub worksheet: Option<String>,
    sections: HashMap<String, Section>,
}

/// What the file sets for one column.
#[derive(Default)]
pub(super) struct Section {
    line: usize,
    pub kind: Option<Kind>,
    pub ask: Option<String>,
    pub ask_for: Vec<(String, String)>,
    pub ease: Option<f32>,
    pub unit: Option<String>,
    pub decimal: Option<Decimal>,
    pub steps: Option<Vec<f64>>,
    pub article: Option<Article>,
}

fn fault(line: usize, reason: impl Display) -> SheetError {
    SheetError::at(format_args!("line {line} of the columns file"), reason)
}

impl ColumnsFile {
    pub fn parse(source: &str) -> Result<Self, SheetError> {
        let mut file = Self::default();
        let mut current: Option<&mut Section> = None;
        let source = source.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        for (number, line) in (1..).zip(source.split(['\n', '\r']).map(str::trim)) {
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            if let Some(header) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
                let section = file.sections.entry(header.trim().to_owned()).or_default();
                if section.line > 0 {
                    return Err(fault(
                        number,
                        format!("line {} has this column too", section.line),
                    ));
                }
                section.line = number;
                current = Some(section);
                continue;
            }
            let Some((key, value)) = line.split_once(" = ").or(line.split_once('=')) else {
                return Err(fault(number, "expected [a column's header], or setting = value"));
            };
            let key = text::tidy(key).to_lowercase();
            // A question keeps its spacing, as a header does: stores know it by its exact text.
            let is_exact = key == "ask" && !value.contains(text::is_control);
            let value = if is_exact { value.trim().to_owned() } else { text::tidy(value) };
            match &mut current {
                Some(section) => section.set(&key, value).map_err(|why| fault(number, why))?,
                None if key == "worksheet" => file.worksheet = Some(value),
                None => return Err(fault(number, "a [column's header] must come before this")),
            }
        }
        Ok(file)
    }

    pub fn section(&self, header: &str) -> Option<&Section> {
        self.sections.get(header)
    }

    /// Refuses a section for a column that is not there, since its settings would be lost.
    pub fn check_headers(&self, columns: &[Column]) -> Result<(), SheetError> {
        let headers: HashSet<_> = columns.iter().map(|column| &column.header).collect();
        let strays = self.sections.iter().filter(|(header, _)| !headers.contains(header));
        strays.min_by_key(|(_, section)| section.line).map_or(Ok(()), |(header, section)| {
            let header = text::excerpt(header);
            Err(section.fault(format!("the sheet has no column \"{header}\"; rename or delete it")))
        })
    }
}

impl Section {
    pub fn fault(&self, reason: impl Display) -> SheetError {
        fault(self.line, reason)
    }

    fn set(&mut self, key: &str, value: String) -> Result<(), String> {
        let question = || match text::fault(&value) {
            Some(fault) => Err(format!("the question {fault}")),
            None => Ok(text::as_question(&value)),
        };
        match key {
            "kind" => self.kind = Some(choose(&Kind::WORDS, &value)?),
            "article" => self.article = Some(choose(&Article::WORDS, &value)?),
            "decimal" => self.decimal = Some(choose(&Decimal::WORDS, &value)?),
            "ask" => self.ask = Some(question()?),
            "unit" => self.unit = Some(value),
            "steps" => self.steps = Some(parse_steps(&value)?),
            "ease" => {
                let number = value.parse().ok().filter(|&ease| 0.0 < ease && ease <= 1.0);
                self.ease = Some(number.map_or_else(|| choose(&EASE_WORDS, &value), Ok)?);
            }
            _ => match key.strip_prefix("ask ") {
                Some(item) => self.ask_for.push((item.to_owned(), question()?)),
                None => {
                    let (key, all) = (text::excerpt(key), "kind, ask, ease, unit, steps, decimal");
                    return Err(format!("\"{key}\" is not one of {all}, article"));
                }
            },
        }
        Ok(())
    }
}

fn choose<T: Copy>(words: &[(&str, T)], value: &str) -> Result<T, String> {
    let found = words.iter().find(|word| word.0.eq_ignore_ascii_case(value));
    found.map(|word| word.1).ok_or_else(|| {
        let all: Vec<_> = words.iter().map(|word| word.0).collect();
        format!("\"{}\" is not one of {}", text::excerpt(value), all.join(", "))
    })
}

fn parse_steps(value: &str) -> Result<Vec<f64>, String> {
    let parse = |word: &str| {
        let step = word.trim_end_matches([',', ';']).parse().ok().filter(|n: &f64| n.is_finite());
        step.ok_or_else(|| format!("\"{}\" is not a number such as 2.5", text::excerpt(word)))
    };
    let mut steps = value.split_whitespace().map(parse).collect::<Result<Vec<_>, _>>()?;
    steps.sort_by(f64::total_cmp);
    steps.dedup();
    Ok(steps)
}

/// The file that says exactly how the columns are read.
pub(super) fn write(worksheet: Option<&str>, columns: &[Column], readings: &[Reading]) -> String {
    let mut lines = vec![PREAMBLE.to_owned()];
    lines.extend(worksheet.map(|name| format!("\nworksheet = {}", text::tidy(name))));
    for (column, reading) in columns.iter().zip(readings) {
        if column.title.is_empty() && column.known().next().is_none() {
            continue;
        }
        lines.push(format!("\n[{}]", column.header));
        let values: Vec<_> = column.known().map(|(value, _)| text::tidy(value)).collect();
        if reading.kind == Kind::Skip {
            lines.push(format!("# Left out: {}", reading.reason));
        } else if reading.kind.has_values() {
            lines.push(format!("# Holds {}", some_of(&values)));
        }
        lines.extend(settings(reading).iter().map(|(key, value)| format!("{key} = {value}")));
    }
    lines.join("\n") + "\n"
}

fn settings(reading: &Reading) -> Vec<(String, String)> {
    let mut settings = Vec::new();
    let mut set = |key: &str, value: &str| settings.push((key.to_owned(), value.to_owned()));
    set("kind", word_for(&Kind::WORDS, reading.kind));
    if reading.kind == Kind::Name {
        set("article", word_for(&Article::WORDS, reading.article));
    }
    if let Some(ask) = &reading.ask {
        set("ask", ask);
    }
    for (value, ask) in &reading.ask_for {
        set(&format!("ask {value}"), ask);
    }
    if reading.kind == Kind::Number {
        if !reading.unit.is_empty() {
            set("unit", &reading.unit);
        }
        if reading.is_decimal_doubtful || reading.decimal == Decimal::Comma {
            set("decimal", word_for(&Decimal::WORDS, reading.decimal));
        }
        set("steps", &reading.steps.iter().map(f64::to_string).collect::<Vec<_>>().join(" "));
    }
    match word_for(&EASE_WORDS, reading.ease) {
        _ if !reading.kind.is_asked() => {}
        "" => set("ease", &reading.ease.to_string()),
        word => set("ease", word),
    }
    settings
}
