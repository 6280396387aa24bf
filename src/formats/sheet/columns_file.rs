//! The columns file: a section for each column, which overrides how it is read.

use std::collections::{HashMap, HashSet};
use std::fmt::Display;

use super::error::SheetError;
use super::kind::{ArticleRule, ColumnKind, EASE_WORDS};
use super::number::DecimalMark;
use super::reading::Presentation;
use super::table::Column;
use crate::text;

pub(super) const HEADER_WORDS: [(&str, bool); 2] = [("yes", true), ("no", false)];
pub(super) const THINGS_WORDS: [(&str, bool); 2] = [("rows", false), ("columns", true)];
pub(super) const REPEATS_WORDS: [(&str, bool); 2] = [("things", false), ("specimens", true)];
pub(super) const SEVERAL_WORDS: [(&str, bool); 2] = [("together", false), ("either", true)];

#[derive(Default)]
pub(super) struct ColumnsFile {
    pub settings: SheetSettings,
    sections: HashMap<String, ColumnSettings>,
}

/// What the file sets for the whole sheet.
#[derive(Clone, Default)]
pub(super) struct SheetSettings {
    pub worksheet: Option<String>,
    pub encoding: Option<&'static text::Encoding>,
    pub language: Option<String>,
    pub has_header: Option<bool>,
    /// Whether the things are in columns.
    pub is_turned: Option<bool>,
    /// Whether rows with one name are specimens of one thing.
    pub has_specimens: Option<bool>,
    pub title: Option<String>,
    pub credit: Option<String>,
    /// What one of the things is, and what several are.
    pub subject: Option<[String; 2]>,
}

/// What the file sets for one column.
#[derive(Default)]
pub(super) struct ColumnSettings {
    line: usize,
    pub kind: Option<ColumnKind>,
    pub ask: Option<String>,
    pub ask_for: Vec<(String, String)>,
    pub ease: Option<f32>,
    pub unit: Option<String>,
    pub decimal: Option<DecimalMark>,
    pub steps: Option<Vec<f64>>,
    pub article: Option<ArticleRule>,
    pub order: Vec<String>,
    pub is_either: Option<bool>,
    pub is_shown: Option<bool>,
    pub presentation: Presentation,
}

fn fault(line: usize, reason: impl Display) -> SheetError {
    SheetError::at(format_args!("line {line} of the columns file"), reason)
}

impl ColumnsFile {
    pub fn parse(source: &str) -> Result<Self, SheetError> {
        let mut file = Self::default();
        let mut current: Option<&mut ColumnSettings> = None;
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
            if file.settings.set(&key, &value).map_err(|why| fault(number, why))? {
                continue;
            }
            let section = current.as_mut().ok_or_else(|| {
                let all = "worksheet, encoding, language, header, things, repeats, title, credit and subject";
                fault(number, format!("a [column's header] must come before any setting but {all}"))
            })?;
            section.set(&key, value).map_err(|why| fault(number, why))?;
        }
        Ok(file)
    }

    pub fn section(&self, header: &str) -> Option<&ColumnSettings> {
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

impl SheetSettings {
    /// Whether the key is one of these settings.
    fn set(&mut self, key: &str, value: &str) -> Result<bool, String> {
        match key {
            "worksheet" => self.worksheet = Some(value.to_owned()),
            "encoding" => self.encoding = Some(text::encoding(value)?),
            "language" => self.language = Some(text::language_code(value)?),
            "header" => self.has_header = Some(choose(&HEADER_WORDS, value)?),
            "things" => self.is_turned = Some(choose(&THINGS_WORDS, value)?),
            "repeats" => self.has_specimens = Some(choose(&REPEATS_WORDS, value)?),
            "title" => self.title = Some(checked(key, value)?),
            "credit" => self.credit = Some(checked(key, value)?),
            "subject" => {
                let (one, several) = value.split_once(',').ok_or(
                    "the subject is the word for one thing and the word for several: bird, birds",
                )?;
                self.subject = Some([checked(key, one.trim())?, checked(key, several.trim())?]);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}

impl ColumnSettings {
    pub fn fault(&self, reason: impl Display) -> SheetError {
        fault(self.line, reason)
    }

    fn set(&mut self, key: &str, value: String) -> Result<(), String> {
        let question = || match text::fault(&value) {
            Some(fault) => Err(format!("the question {fault}")),
            None => Ok(text::as_question(&value)),
        };
        match key {
            "kind" => self.kind = Some(choose(&ColumnKind::WORDS, &value)?),
            "article" => self.article = Some(choose(&ArticleRule::WORDS, &value)?),
            "decimal" => self.decimal = Some(choose(&DecimalMark::WORDS, &value)?),
            "ask" => self.ask = Some(question()?),
            "unit" => self.unit = Some(value),
            "steps" => self.steps = Some(parse_steps(&value)?),
            "order" => {
                let states = value.split(',').map(|state| checked("state", state.trim()));
                self.order = states.collect::<Result<_, _>>()?;
            }
            "several" => self.is_either = Some(choose(&SEVERAL_WORDS, &value)?),
            "show" => self.is_shown = Some(choose(&HEADER_WORDS, &value)?),
            "label" => self.presentation.label = Some(checked(key, &value)?),
            "help" => self.presentation.help = Some(checked(key, &value)?),
            "ease" => {
                let number = value.parse().ok().filter(|&ease| 0.0 < ease && ease <= 1.0);
                self.ease = Some(number.map_or_else(|| choose(&EASE_WORDS, &value), Ok)?);
            }
            _ => match key.split_once(' ').unwrap_or((key, "")) {
                ("ask", item) => self.ask_for.push((item.to_owned(), question()?)),
                ("picture", state) => {
                    self.presentation
                        .pictures
                        .push((state.to_owned(), checked("picture", &value)?));
                }
                _ => {
                    let (key, all) = (text::excerpt(key), "kind, ask, ease, unit, steps, decimal");
                    let more = "article, order, several, label, help, picture, show";
                    return Err(format!("\"{key}\" is not one of {all}, {more}"));
                }
            },
        }
        Ok(())
    }
}

fn checked(what: &str, value: &str) -> Result<String, String> {
    text::fault(value).map_or(Ok(value.to_owned()), |fault| Err(format!("the {what} {fault}")))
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
