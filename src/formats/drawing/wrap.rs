//! Measuring text and breaking it into lines.

use unicode_width::UnicodeWidthChar;

/// A character's width in a fixed-width font.
pub(super) fn columns(c: char) -> usize {
    c.width().unwrap_or(0)
}

/// A character's width in a sans-serif font of 14 pixels. The viewer chooses the font, so this
/// errs on the wide side.
pub(super) fn pixels(c: char) -> usize {
    match c {
        'i' | 'j' | 'l' | '\'' | '|' => 4,
        ' ' | 'f' | 't' | 'r' | 'I' | '.' | ',' | ':' | ';' | '!' | '(' | ')' | '-' | '"' => 5,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 13,
        _ if columns(c) != 1 => 8 * columns(c),
        _ if c.is_uppercase() || !c.is_ascii() => 10,
        _ => 8,
    }
}

pub(super) fn width(text: &str, measure: fn(char) -> usize) -> usize {
    text.chars().map(measure).sum()
}

/// Breaks at spaces, and inside a word only if it is wider than a line. Gives at least one line.
pub(super) fn wrap(text: &str, most: usize, measure: fn(char) -> usize) -> Vec<String> {
    let mut lines = Vec::new();
    let (mut line, mut used) = (String::new(), 0);
    for word in text.split_whitespace() {
        if used > 0 && used + measure(' ') + width(word, measure) > most {
            lines.push(std::mem::take(&mut line));
            used = 0;
        }
        for c in (used > 0).then_some(' ').into_iter().chain(word.chars()) {
            if used + measure(c) > most {
                lines.push(std::mem::take(&mut line));
                used = 0;
            }
            line.push(c);
            used += measure(c);
        }
    }
    lines.push(line);
    lines
}
