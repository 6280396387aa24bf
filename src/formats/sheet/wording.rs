//! A column's wording, in any language and as version 0.1 had it.
//!
//! Where the grammar is doubtful, plain beats wrong: "Catsize: yes or no?".

use std::collections::BTreeMap;

use super::cell::spaced;
use super::kind::ColumnKind;
use super::label::Label;
use super::language::Language;
use super::number::{self, YEARS};
use super::table::Column;
use super::{english, grammar};
use crate::text;

/// A value that a question is about.
#[derive(Clone, Copy)]
pub(super) enum Topic<'a> {
    /// The column as a whole, which is one question.
    Column,
    Value(&'a str),
    Step(f64),
}

#[derive(Clone)]
pub(super) struct Wording {
    /// The question, with `{}` for a value or `{a}` for a value and its article.
    pub ask: String,
    /// Whole questions for single values, by the value in lower case.
    pub ask_for: Vec<(String, String)>,
    /// The unit in which steps are said.
    pub unit: String,
    pub style: Style,
}

/// The rules by which a column is worded.
#[derive(Clone, Copy)]
pub(super) enum Style {
    In(&'static Language),
    /// Those of version 0.1: always English, with values as they are written.
    First,
}

/// What is to be worded.
#[derive(Clone, Copy)]
pub(super) struct Subject<'a> {
    pub title: &'a str,
    pub kind: ColumnKind,
    pub column: &'a Column,
    pub unit: &'a str,
    pub steps: &'a [f64],
    /// Whether the cells are whole numbers without a unit.
    pub are_whole: bool,
}

impl Style {
    pub fn label(self, title: &str, kind: ColumnKind) -> Label {
        let has_unit = kind == ColumnKind::Number;
        match self {
            Self::In(_) => Label::new(title, has_unit),
            Self::First => Label::first(title, has_unit),
        }
    }

    fn language(self) -> &'static Language {
        if let Self::In(language) = self { language } else { Language::english() }
    }
}

impl Wording {
    pub fn new(subject: Subject, style: Style) -> Self {
        let label = style.label(subject.title, subject.kind);
        let mut wording =
            Self { ask: String::new(), ask_for: Vec::new(), unit: subject.unit.to_owned(), style };
        let is_english = style.language().is_english() && label.question.is_none();
        let sentence = is_english.then(|| wording.sentence(subject, &label)).flatten();
        wording.ask = sentence.unwrap_or_else(|| plainly(subject, &label, style.language()));
        if is_english && subject.kind == ColumnKind::Category {
            wording.add_exceptions(subject.column, &label);
        }
        wording
    }

    /// The question as an English sentence, if the header can be made one.
    fn sentence(&mut self, subject: Subject, label: &Label) -> Option<String> {
        let is_first = matches!(self.style, Style::First);
        match subject.kind {
            ColumnKind::List if is_first => grammar::list(label),
            ColumnKind::List => english::list(label),
            ColumnKind::Category => {
                let is_kind = |value: &str| {
                    label.lexicon.has("kinds", value.rsplit(' ').next().unwrap_or(value))
                };
                if grammar::is_classifying(label) && subject.column.fraction(is_kind) == 1.0 {
                    return Some("Is it {a}?".to_owned());
                }
                let word = if is_first { grammar::category } else { english::category };
                word(label, subject.column.fraction(|value| value.len() == 1) > 0.5)
            }
            ColumnKind::Number if subject.unit == YEARS => None,
            ColumnKind::Number => match grammar::counted(label).filter(|_| subject.are_whole) {
                Some(counted) => Some(self.count(&counted, subject.steps)),
                None if is_first => grammar::number(label),
                None => english::number(label, subject.steps, !subject.unit.is_empty()),
            },
            _ if is_first => grammar::yes_no(label),
            _ => english::yes_no(label),
        }
    }

    fn count(&mut self, counted: &str, steps: &[f64]) -> String {
        for (step, amount) in [(0.0, "any"), (1.0, "2 or more")] {
            if steps.contains(&step) {
                self.ask_for.push((step.to_string(), format!("Does it have {amount} {counted}?")));
            }
        }
        format!("Does it have more than {{}} {counted}?")
    }

    fn add_exceptions(&mut self, column: &Column, label: &Label) {
        for (letter, sex) in [("f", "female"), ("m", "male")] {
            if grammar::is_sex(label) && column.fraction(|v| v.eq_ignore_ascii_case(letter)) > 0.0 {
                self.ask_for.push((letter.to_owned(), format!("Is it {sex}?")));
            }
        }
        if let Style::In(_) = self.style {
            let values = column.known().map(|(value, _)| value.to_lowercase());
            let exception = |value: String| {
                english::exception(&self.ask, label, &value).map(|ask| (value, ask))
            };
            let fit =
                |value: &String| value.chars().all(|c| c.is_alphabetic() || " _-".contains(c));
            let values = values.filter(fit).map(|value| text::tidy(&value));
            let exceptions: BTreeMap<_, _> = values.filter_map(exception).collect();
            self.ask_for.extend(exceptions);
        }
    }

    /// Whether the two ask the same, units apart.
    pub fn asks_like(&self, other: &Self) -> bool {
        (&self.ask, &self.ask_for) == (&other.ask, &other.ask_for)
    }

    pub fn question(&self, topic: Topic) -> String {
        let (key, said) = match (topic, self.style) {
            (Topic::Column, _) => return self.ask.clone(),
            (Topic::Value(value), Style::First) => (value.to_lowercase(), value.to_owned()),
            (Topic::Value(value), _) => (value.to_lowercase(), spaced(value)),
            (Topic::Step(step), style) => {
                (step.to_string(), number::spell(step, &self.unit, style.language()))
            }
        };
        match self.ask_for.iter().find(|(value, _)| spaced(value) == spaced(&key)) {
            Some((_, ask)) => ask.clone(),
            None if self.ask.contains("{a}") => {
                self.ask.replace("{a}", &grammar::with_article(&said))
            }
            None => self.ask.replace("{}", &said),
        }
    }

    /// Its questions, with `{}` for any value.
    pub fn frames(&self) -> impl Iterator<Item = String> {
        let whole = self.ask_for.iter().map(|(_, ask)| ask.clone());
        whole.chain([self.ask.replace("{a}", "{}")])
    }
}

/// The wording that cannot be wrong: the label or the question, and then what is asked.
fn plainly(subject: Subject, label: &Label, language: &Language) -> String {
    let value = match subject.kind {
        ColumnKind::Number if subject.unit == YEARS => {
            language.frame("sheet-after-year", &[("year", "{}")])
        }
        ColumnKind::Number => language.frame("sheet-more-than", &[("number", "{}")]),
        _ => "{}".to_owned(),
    };
    let (value, plain) = (("value", &*value), ("label", &*label.plain));
    match (&label.question, subject.kind.has_values()) {
        (Some(question), false) => question.clone(),
        (Some(question), true) => {
            language.frame("sheet-ask-after-question", &[("question", question), value])
        }
        (None, false) => language.frame("sheet-ask-yes-no", &[plain]),
        (None, true) => language.frame("sheet-ask-value", &[plain, value]),
    }
}
