//! Cells that wrap their value in more: "(2-)10-30", "[80-90]", "Late Jurassic 155-148 million years".

use std::collections::HashSet;

use super::kind::ColumnKind;
use super::number::is_number;
use super::table::{Column, MOST};

/// Rewrites a column's cells as the numbers or the categories that they wrap, if most do.
pub(super) fn unwrap(column: &mut Column, kind: Option<ColumnKind>) {
    if column.fraction(|value| value.contains(|c: char| c.is_ascii_digit())) < MOST {
        return;
    }
    let may_be_numbers = !matches!(kind, Some(ColumnKind::Category | ColumnKind::List));
    if column.fraction(|value| is_number(value) || unbracketed(value).is_some()) >= MOST {
        if may_be_numbers {
            column.rewrite(|value| value.contains(['(', '[']).then(|| unbracketed(value))?);
        }
        return;
    }
    if column.fraction(|value| Phrase::of(value).is_some()) < MOST {
        return;
    }
    let phrases: Vec<_> = column.known().filter_map(|(value, _)| Phrase::of(value)).collect();
    let leads = phrases.iter().map(|phrase| phrase.lead).collect::<HashSet<_>>().len();
    let tails = phrases.iter().map(|phrase| (phrase.quantity.rsplit(' ').next(), phrase.tail));
    let tails = tails.collect::<HashSet<_>>().len();
    if leads > 1 && leads * 3 <= phrases.len() * 2 && kind != Some(ColumnKind::Number) {
        column.rewrite(|value| Phrase::of(value).map(|phrase| phrase.lead.to_owned()));
    } else if may_be_numbers && tails * 3 <= phrases.len().max(3) {
        column.rewrite(|value| Phrase::of(value).map(|phrase| phrase.quantity));
    }
}

/// The quantity in square brackets, before a remark, or with a flora's extremes at their widest.
fn unbracketed(cell: &str) -> Option<String> {
    let inner = cell.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(cell);
    let is_dash = |c| matches!(c, '-' | '–' | '—');
    let bare = inner.replace(['(', ')'], "");
    let ends: Vec<_> = bare.split(is_dash).map(str::trim).collect();
    let has_extremes = inner
        .split(['(', ')'])
        .skip(1)
        .step_by(2)
        .any(|inside| inside.starts_with(is_dash) || inside.ends_with(is_dash));
    let plain = match ends[..] {
        [first, .., last] if has_extremes => format!("{first}-{last}"),
        _ => inner.split_once(" (").map_or(inner, |(start, _)| start).to_owned(),
    };
    is_number(&plain).then_some(plain)
}

/// A quantity with a unit, and words before or after it.
struct Phrase<'a> {
    lead: &'a str,
    quantity: String,
    tail: &'a str,
}

impl<'a> Phrase<'a> {
    fn of(cell: &'a str) -> Option<Self> {
        const LONGEST: usize = 80;
        let start = cell.find(|c: char| c.is_ascii_digit()).filter(|_| cell.len() <= LONGEST)?;
        let (lead, rest) = cell.split_at(start);
        let ends = rest.match_indices([' ', ')']).map(|(at, _)| at).chain([rest.len()]);
        let (quantity, end) = ends.rev().find_map(|end| Some((rising(&rest[..end])?, end)))?;
        let is_apart = lead.is_empty() || lead.ends_with([' ', '(']);
        let has_unit = quantity.contains(' ') && quantity.ends_with(char::is_alphabetic);
        let (lead, tail) = (lead.trim_end_matches([' ', '(', ',', ':']), &rest[end..]);
        let is_whole = !tail.contains(char::is_numeric) && !tail.contains([',', ';']);
        (is_apart && has_unit && is_whole).then_some(Self { lead, quantity, tail })
    }
}

/// The text if it is a quantity, with its ends exchanged if it runs down as "198-190 million" does.
fn rising(text: &str) -> Option<String> {
    let exchanged = || {
        let (range, unit) = text.split_once(' ')?;
        range.split_once(['-', '–']).map(|(high, low)| format!("{low}-{high} {unit}"))
    };
    [text.to_owned()].into_iter().chain(exchanged()).find(|text| is_number(text))
}
