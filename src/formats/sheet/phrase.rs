//! Completes the readings whose kinds are settled: their scales, wordings and ease.

use super::columns_file::ColumnSettings;
use super::error::SheetError;
use super::items::Items;
use super::kind::{ColumnKind, HARD, MEDIUM};
use super::label::{self, Label};
use super::language::Language;
use super::measure::{self, SheetDecimal};
use super::reading::ColumnReading;
use super::steps;
use super::table::Column;
use super::wording::{Style, Subject, Wording};

/// What the columns of a sheet are completed by.
pub(super) struct Phraser<'a> {
    pub columns: &'a [Column],
    pub decimal: SheetDecimal,
    /// The language that the sheet shows, which another may have overruled.
    pub shown: &'static Language,
    pub is_language_stated: bool,
    pub has_units_in_formats: bool,
}

impl Phraser<'_> {
    pub fn complete(
        &self,
        reading: &mut ColumnReading,
        column: &Column,
        section: &ColumnSettings,
    ) -> Result<(), SheetError> {
        let title = reading.shared_title.clone().unwrap_or_else(|| column.caption().to_owned());
        if matches!(reading.kind, ColumnKind::Number | ColumnKind::RangeEnd) {
            self.measure(reading, column, section, &title);
        }
        if reading.kind == ColumnKind::RangeEnd {
            reading.other_wordings = self.first_wordings(reading, column, None);
        }
        if !reading.kind.is_asked() {
            return Ok(());
        }
        if reading.kind.has_values() && Label::new(&title, true).has_word("technical") {
            reading.ease = HARD;
        }
        reading.ease = section.ease.unwrap_or(reading.ease);
        if reading.kind == ColumnKind::List && reading.shared_title.is_none() {
            let items = Items::of(&[(column, true)]);
            reading.is_either =
                items.cells().any(|it| it.is_either) && !items.cells().any(|it| it.is_several);
        }
        self.word(reading, column, section, &title);
        check_gap(reading.kind, section, &title)
    }

    fn measure(
        &self,
        reading: &mut ColumnReading,
        column: &Column,
        section: &ColumnSettings,
        title: &str,
    ) {
        let scale = self.decimal.scale(column, section.decimal);
        // A wording without a unit beside it may spell out one that version 0.1 did not find.
        let label = if section.ask.is_some() { Label::first } else { Label::new }(title, true);
        reading.scale = measure::with_unit(&scale, column, &label, section.unit.as_deref());
        let ends = [column].into_iter().chain(reading.range_end.map(|end| &self.columns[end]));
        reading.steps = section.steps.clone().unwrap_or_else(|| {
            // A range is asked about at the steps of both its columns, since lessons may hold either.
            let mut steps: Vec<_> =
                ends.clone().flat_map(|end| measure::choose_steps(&reading.scale, end)).collect();
            steps.sort_by(f64::total_cmp);
            steps.dedup();
            let ranges: Vec<_> = reading.scale.ranges(ends).into_iter().flatten().collect();
            steps::add_range_ends(&mut steps, &ranges);
            steps
        });
        if !steps::are_counts(reading.scale.quantities(column).iter().flatten()) {
            reading.ease = MEDIUM;
        }
    }

    fn word(
        &self,
        reading: &mut ColumnReading,
        column: &Column,
        section: &ColumnSettings,
        title: &str,
    ) {
        let as_listed = Subject { title, ..subject(reading, column) };
        let kind = if reading.is_either { ColumnKind::Category } else { reading.kind };
        let subject = Subject { kind, ..as_listed };
        let own = Wording::new(subject, Style::In(column.language()));
        let others = [self.shown, Language::english()].into_iter();
        let others = others.filter(|language| language.code != column.language().code);
        let mut worked_out: Vec<_> =
            others.map(|it| Wording::new(subject, Style::In(it))).collect();
        worked_out.extend(self.first_wordings(reading, column, None));
        worked_out.extend(reading.is_either.then(|| Wording::new(as_listed, own.style)));

        // A saved file holds the wording that was worked out, which a new language then replaces.
        let stated = apply(section, own.clone());
        let follows_language = self.is_language_stated && !column.language().is_english();
        let is_worked_out = stated.asks_like(&own)
            || follows_language && worked_out.iter().any(|wording| stated.asks_like(wording));
        let first = self.first_wordings(reading, column, Some(section)).into_iter();
        let mut others: Vec<_> =
            first.map(|it| if is_worked_out { it } else { apply(section, it) }).collect();
        others.extend(worked_out);
        others.push(own.clone());
        reading.other_wordings = others;
        reading.wording = Some(if is_worked_out { own } else { stated });
    }

    /// How version 0.1 may have worded the column, the likeliest first.
    fn first_wordings(
        &self,
        reading: &ColumnReading,
        column: &Column,
        section: Option<&ColumnSettings>,
    ) -> Vec<Wording> {
        let subject = subject(reading, column);
        let (title, word) = (subject.title, |subject| Wording::new(subject, Style::First));
        match reading.kind {
            ColumnKind::Number | ColumnKind::RangeEnd => {
                let unit =
                    |label, stated| measure::with_unit(&reading.scale, column, &label, stated).unit;
                let shared = reading.shared_title.as_deref().unwrap_or(title);
                let worked_out = unit(Label::new(shared, true), None);
                let stated =
                    section.and_then(|it| it.unit.as_deref()).filter(|it| *it != worked_out);
                let unit = unit(Label::first(title, true), stated);
                let units = [&*unit].into_iter().chain(self.has_units_in_formats.then_some(""));
                let kind = ColumnKind::Number;
                units
                    .map(|unit| Wording::new(Subject { kind, unit, ..subject }, Style::First))
                    .collect()
            }
            ColumnKind::List => {
                let stem = label::stem(title).filter(|_| reading.shared_title.is_some());
                let titles = stem.into_iter().chain([title]);
                let mut wordings: Vec<_> =
                    titles.map(|title| word(Subject { title, ..subject })).collect();
                if column.fraction(|value| value.contains([',', ';', '|'])) < 0.5 {
                    wordings.push(word(Subject { kind: ColumnKind::Category, ..subject }));
                }
                wordings
            }
            _ => vec![word(subject)],
        }
    }
}

/// Every wording that a column has or may have had, of whichever kind it was taken to be.
pub(super) fn frames(reading: &ColumnReading, column: &Column) -> Vec<String> {
    let kinds = [ColumnKind::YesNo, ColumnKind::Category, ColumnKind::List, ColumnKind::Number];
    let subject = subject(reading, column);
    let first = kinds.map(|kind| Wording::new(Subject { kind, ..subject }, Style::First));
    first
        .iter()
        .chain(&reading.other_wordings)
        .chain(&reading.wording)
        .flat_map(Wording::frames)
        .collect()
}

/// The column under the title that version 0.1 gave it.
fn subject<'a>(reading: &'a ColumnReading, column: &'a Column) -> Subject<'a> {
    let is_numbers = matches!(reading.kind, ColumnKind::Number | ColumnKind::RangeEnd);
    let quantities = if is_numbers { reading.scale.quantities(column) } else { Vec::new() };
    Subject {
        title: column
            .first_cell
            .as_deref()
            .filter(|cell| !cell.is_empty())
            .unwrap_or(column.caption()),
        kind: reading.kind,
        column,
        unit: &reading.scale.unit,
        steps: &reading.steps,
        are_whole: quantities.iter().flatten().all(|q| q.unit.is_empty() && q.low.fract() == 0.0),
    }
}

/// The wording with what the columns file sets in its place.
fn apply(section: &ColumnSettings, mut wording: Wording) -> Wording {
    if section.ask.is_some() || !section.ask_for.is_empty() {
        wording.ask_for.clone_from(&section.ask_for);
    }
    Wording { ask: section.ask.clone().unwrap_or(wording.ask), ..wording }
}

fn check_gap(kind: ColumnKind, section: &ColumnSettings, title: &str) -> Result<(), SheetError> {
    let holds_gap = |text: &str| text.contains("{}") || text.contains("{a}");
    let Some(has_gap) = section.ask.as_deref().map(holds_gap) else { return Ok(()) };
    // Braces that a yes-or-no question has from its header are only text.
    if has_gap == kind.has_values() || has_gap && holds_gap(title) {
        return Ok(());
    }
    let needs = if has_gap { "takes no {}" } else { "needs a {} where the value goes" };
    Err(section.fault(format!("the question for this kind of column {needs}")))
}
