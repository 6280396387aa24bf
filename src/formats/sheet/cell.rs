//! What one cell says: an answer, a name, a list of aliases.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use super::language::{self, Language};
use crate::knowledge::Share;
use crate::text;

/// Whether a spreadsheet would work the text out, once any leading apostrophes are gone.
fn is_formula(text: &str) -> bool {
    text.trim_start_matches('\'').trim_start().starts_with(['=', '+', '-', '@'])
}

/// The text as a spreadsheet must be given it to show it unchanged.
pub(super) fn as_text(text: &str) -> Cow<'_, str> {
    if is_formula(text) { format!("'{text}").into() } else { text.into() }
}

/// The cell as a field of CSV. A line separator stands for a break in it, so that lines count rows.
pub(super) fn as_field(cell: &str) -> Cow<'_, str> {
    if !cell.contains([',', '"', '\n', '\r', '\0']) {
        return cell.into();
    }
    format!("\"{}\"", cell.replace('"', "\"\"").replace(['\n', '\r', '\0'], "\u{2028}")).into()
}

/// A name or a header as written: trimmed, on one line, and with [`as_text`] undone.
pub(super) fn written(cell: &str) -> String {
    let cell = cell.trim();
    let cell = cell.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(cell);
    if cell.contains(text::is_control) { text::tidy(cell) } else { cell.to_owned() }
}

/// The text with spaces for the underscores that a program put between its words.
pub(super) fn spaced(text: &str) -> String {
    let has_words = text.contains('_') && text.contains(char::is_alphabetic);
    if has_words { text::tidy(&text.replace('_', " ")) } else { text.to_owned() }
}

/// The text with accents composed and full-width letters and digits made ordinary.
pub(super) fn folded(text: &str) -> String {
    let narrow = |c: char| match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        _ => c,
    };
    if text.is_ascii() { text.to_owned() } else { text.nfc().map(narrow).collect() }
}

/// Aliases in one cell. A semicolon or a backslash within one follows a backslash.
pub(super) fn join_aliases(aliases: &[String]) -> String {
    let escape = |alias: &String| alias.replace('\\', "\\\\").replace(';', "\\;");
    aliases.iter().map(escape).collect::<Vec<_>>().join("; ")
}

/// Undoes [`join_aliases`].
pub(super) fn split_aliases(cell: &str) -> Vec<String> {
    let (mut aliases, mut alias) = (Vec::new(), String::new());
    let mut chars = cell.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            ';' => aliases.push(std::mem::take(&mut alias)),
            '\\' => alias.push(chars.next_if(|c| matches!(c, ';' | '\\')).unwrap_or(c)),
            _ => alias.push(c),
        }
    }
    aliases.push(alias);
    aliases.iter().map(|alias| alias.trim().to_owned()).filter(|alias| !alias.is_empty()).collect()
}

/// Whether the cell is empty or says that the value is not known.
pub(super) fn is_unknown(cell: &str) -> bool {
    const MARKS: [&str; 9] = ["", "?", "??", "n/a", "#n/a", "n.a.", "nan", "null", "tbd"];
    let is_explained = cell
        .split_once([',', '('])
        .is_some_and(|(start, _)| start.trim_end().eq_ignore_ascii_case("unknown"));
    let is_spreadsheet_error = cell.starts_with('#') && cell.ends_with(['!', '?']);
    cell == "NA"
        || is_explained
        || is_spreadsheet_error
        || MARKS.iter().any(|mark| mark.eq_ignore_ascii_case(cell))
        || Language::english().has(|words| &words.unknown, cell)
}

/// Whether the cell is a code of two letters of one case, such as "EU", or a list of them.
pub(super) fn is_codes(cell: &str, is_letter: fn(&u8) -> bool) -> bool {
    let is_code = |code: &str| code.len() == 2 && code.bytes().all(|b| is_letter(&b));
    cell.split([',', ';', '/', '|']).map(str::trim).all(is_code) && spelled_answer(cell).is_none()
}

/// Whether the cell is a mark that stands for yes where a blank stands for no.
fn is_tick(cell: &str) -> bool {
    matches!(
        cell.trim_end_matches('\u{fe0f}'),
        "x" | "X" | "✓" | "✔" | "✅" | "☑" | "√" | "•" | "●"
    )
}

/// The answer that a word or a mark gives.
pub(super) fn spelled_answer(cell: &str) -> Option<Share> {
    match cell.to_lowercase().trim_end_matches(['\u{fe0f}', '.']) {
        "1" | "+" => Some(Share::YES),
        "0" | "-" | "–" | "—" | "✗" | "✘" | "❌" | "☐" | "×" => Some(Share::NO),
        word => language::answer(word).or(is_tick(cell).then_some(Share::YES)),
    }
}

/// The answer in a cell: a word, a mark or a share. A remark in brackets may follow a word.
pub(super) fn answer(cell: &str) -> Option<Share> {
    let word = cell.split_once(" (").map_or(cell, |(word, _)| word);
    spelled_answer(word).or_else(|| share(cell)).or_else(|| either_answer(word))
}

/// The answer of "yes or no" and "yes/no".
fn either_answer(cell: &str) -> Option<Share> {
    let (one, other) = cell.split_once('/').or_else(|| {
        let (one, rest) = cell.split_once(' ')?;
        let (word, other) = rest.split_once(' ')?;
        language::any_has(|words| &words.or, word).then_some((one, other))
    })?;
    let [one, other] = [one, other].map(|word| language::answer(&word.trim().to_lowercase()));
    (one?.lean()? != other?.lean()?).then_some(Share::HALF)
}

pub(super) fn is_question(header: &str) -> bool {
    header.ends_with(['?', '？', '؟'])
}

/// Whether the cell labels a row of sums.
pub(super) fn is_total(cell: &str) -> bool {
    let label = cell.trim_end_matches(':').to_lowercase();
    matches!(&*label, "total" | "totals" | "grand total" | "sum" | "average")
}

/// A share from 0 to 1, with a decimal point or comma, or a percentage.
pub(super) fn share(cell: &str) -> Option<Share> {
    let (number, whole) = cell.strip_suffix('%').map_or((cell, 1.0), |n| (n.trim_end(), 100.0));
    let value: f32 = number.parse().or_else(|_| number.replace(',', ".").parse()).ok()?;
    (0.0..=whole).contains(&value).then(|| Share::new(value / whole))
}

/// The commonest cells of a plain sheet, read without a general parser. `Some(None)` is a blank.
#[inline]
pub(super) fn quick_share(cell: &[u8]) -> Option<Option<Share>> {
    match *cell {
        // One arm for both digits, since a branch between them could not be predicted.
        [digit @ (b'0' | b'1')] => Some(Some([Share::NO, Share::YES][usize::from(digit & 1)])),
        [] => Some(None),
        [whole @ (b'0' | b'1'), b'.', ref decimals @ ..] if decimals.len() <= 6 => {
            let (mut value, mut scale) = (u32::from(whole & 1), 1);
            for digit in decimals {
                value = value * 10 + char::from(*digit).to_digit(10)?;
                scale *= 10;
            }
            (value <= scale).then(|| Some(Share::new(value as f32 / scale as f32)))
        }
        _ => None,
    }
}

/// Whether the cell is an address on the web, for mail, or of a picture.
pub(super) fn is_link(cell: &str) -> bool {
    let is_picture =
        [".jpg", ".jpeg", ".png", ".gif", ".svg"].iter().any(|end| cell.ends_with(end));
    let is_mail = cell.contains('@') && cell.contains('.') && !cell.contains(' ');
    cell.contains("://") || cell.starts_with("www.") || is_mail || is_picture
}

/// Whether the cell names a file of an image, here or on the web.
pub(super) fn is_image(cell: &str) -> bool {
    let endings = ["jpg", "jpeg", "png", "gif", "svg", "webp"];
    cell.rsplit_once('.').is_some_and(|it| endings.iter().any(|end| it.1.eq_ignore_ascii_case(end)))
}

/// Whether the cell starts with a date, in any order, or is a day of a month.
pub(super) fn is_date(cell: &str) -> bool {
    let words = cell.split([' ', ',', '-', '/', '.']).filter(|w| !matches!(*w, "" | "de" | "of"));
    let words: Vec<_> = words.take(3).map(str::to_lowercase).collect();
    let is_month = |word: &String| {
        word.len() > 2 && language::in_any(|w| &w.months).any(|month| month.starts_with(&**word))
    };
    let numbers = words.iter().filter(|word| word.starts_with(char::is_numeric)).count();
    if numbers > 0 && numbers + 1 == words.len() && words.iter().any(is_month) {
        return true;
    }
    let date = cell.split([' ', 'T']).next().unwrap_or(cell);
    let is_figures = |part: &&str| part.bytes().all(|byte| byte.is_ascii_digit());
    ['-', '/', '.'].into_iter().any(|mark| {
        let parts: Vec<_> = date.split(mark).take(4).collect();
        parts.len() == 3 && parts.iter().all(is_figures) && matches!(parts[1].len(), 1 | 2)
    })
}
