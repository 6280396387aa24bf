//! One line of a `qgame` file: two digits, then a question, its no side and its yes side.

use std::borrow::Cow;
use std::ops::Range;

use super::is_blank;
use crate::tree::clean;
use crate::{limits, text};

pub(super) struct Line {
    pub question: String,
    /// The no side, then the yes side: whether each is a guess, and its text.
    pub sides: [(bool, String); 2],
}

/// The two digits as "is a guess", and the rest of the line.
pub(super) fn digits(line: &str) -> Option<([bool; 2], &str)> {
    let is_padding = |c| c == ',' || is_blank(c);
    let mut rest = line;
    let mut digit = || {
        let (digit, after) = rest.trim_start_matches(is_padding).split_at_checked(1)?;
        rest = after.trim_start_matches(is_padding);
        matches!(digit, "0" | "1").then_some(digit == "1")
    };
    Some(([digit()?, digit()?], rest))
}

pub(super) fn parse(line: &str) -> Result<Line, String> {
    if line.len() > limits::LINE_BYTES {
        return Err(format!("the line is longer than {} bytes", limits::LINE_BYTES));
    }
    let no_digits = || {
        let line = text::excerpt(line);
        format!("expected two digits, each 0 (a question) or 1 (a guess), but found \"{line}\"")
    };
    let ([no_is_guess, yes_is_guess], texts) = match digits(line) {
        Some((kinds, rest)) => (kinds, fields(rest)?),
        // A spreadsheet takes the digits for part of the first field, and quotes them with it.
        None if line.starts_with('"') => {
            let [first, no, yes] = fields(line)?;
            let (kinds, question) = digits(&first).ok_or_else(no_digits)?;
            (kinds, [question.to_owned().into(), no, yes])
        }
        None => return Err(no_digits()),
    };
    let [question, no, yes] = texts.map(|text| clean(&text));
    Ok(Line { question, sides: [(no_is_guess, no), (yes_is_guess, yes)] })
}

/// What stands between two commas that are not in quotes.
struct Piece<'a> {
    span: Range<usize>,
    text: Cow<'a, str>,
    is_quoted: bool,
}

fn fields(line: &str) -> Result<[Cow<'_, str>; 3], String> {
    let mut pieces = pieces(line)?;
    while pieces.len() > 3 && pieces.last().is_some_and(|piece| piece.text.is_empty()) {
        pieces.pop();
    }
    if pieces.len() < 3 {
        let found = text::count(pieces.len(), "text");
        let hint = if line.contains([';', '\t']) {
            " (semicolons and tabs do not part texts)"
        } else {
            ""
        };
        return Err(format!(
            "expected a question and its two sides, parted by commas, but found only {found}{hint}"
        ));
    }
    let only_two = |is_cut: &dyn Fn(&Piece, &Piece) -> bool| -> Option<[usize; 2]> {
        let cuts = (1..pieces.len()).filter(|&at| is_cut(&pieces[at - 1], &pieces[at]));
        cuts.collect::<Vec<_>>().try_into().ok()
    };
    let [first, second] = only_two(&|_, _| true)
        .or_else(|| only_two(&|before, _| before.text.ends_with('?')))
        .or_else(|| only_two(&|a, b| a.text.ends_with('?') || a.is_quoted || b.is_quoted))
        .ok_or(
            "the commas do not part the line into three texts: put a text with a comma in quotes",
        )?;
    Ok([0..first, first..second, second..pieces.len()].map(|field| match &pieces[field.clone()] {
        [piece] => piece.text.clone(),
        _ => line[pieces[field.start].span.start..pieces[field.end - 1].span.end].trim().into(),
    }))
}

fn pieces(line: &str) -> Result<Vec<Piece<'_>>, String> {
    let mut pieces = Vec::new();
    let mut start = 0;
    while let Some(rest) = line.get(start..) {
        let quoted = match rest.trim_start() {
            rest if rest.starts_with('"') => Some(unquote(rest).ok_or("a quote is never closed")?),
            _ => None,
        };
        // Quotes that cover only the start of a text, as in `"Big" or small?`, are part of it.
        let quoted = quoted.filter(|(_, after)| after.is_empty() || after.starts_with(','));
        let is_quoted = quoted.is_some();
        let (text, after) = match quoted {
            Some((text, after)) => (text.trim().to_owned().into(), after),
            None => {
                let (text, after) = rest.split_at(rest.find(',').unwrap_or(rest.len()));
                (text.trim().into(), after)
            }
        };
        let end = line.len() - after.len();
        pieces.push(Piece { span: start..end, text, is_quoted });
        start = end + 1;
    }
    Ok(pieces)
}

/// The text inside the quotes that open this one, and what follows them.
pub(super) fn unquote(quoted: &str) -> Option<(String, &str)> {
    let mut text = String::new();
    let mut rest = quoted.strip_prefix('"')?;
    loop {
        let (inside, after) = rest.split_once('"')?;
        text += inside;
        let Some(more) = after.strip_prefix('"') else { return Some((text, after.trim_start())) };
        text.push('"');
        rest = more;
    }
}

pub(super) fn quote(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

/// The text, in quotes if it has a comma or starts with a quote.
pub(super) fn field(text: &str) -> Cow<'_, str> {
    if text.contains(',') || text.starts_with('"') { quote(text).into() } else { text.into() }
}
