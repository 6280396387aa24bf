//! Text as people write it: encodings, stray characters and English articles.

mod article;
mod decode;

use std::borrow::Cow;

pub(crate) use article::{article_for, split_article, with_article};
pub(crate) use decode::{
    Encoding, decode, decode_as, decode_cut, decode_line, decode_more, encoding, utf16,
};

use crate::limits;

/// Whether a character could drive a terminal or reorder the text around it.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

/// One trimmed line: each run of white space or control characters becomes a single space.
pub(crate) fn tidy(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || is_control(c));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The text without what takes no ink at its ends, and with single plain spaces within.
pub(crate) fn trim_invisible(text: &str) -> String {
    // Unicode's default-ignorable characters, and the blank Braille pattern.
    let is_invisible = |c: char| {
        matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}'..='\u{1160}' | '\u{17b4}'..='\u{17b5}'
            | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2065}' | '\u{206a}'..='\u{206f}'
            | '\u{2800}' | '\u{3164}' | '\u{ffa0}' | '\u{1d173}'..='\u{1d17a}')
    };
    // These belong to the character before them, and so may end a word but not start one.
    let is_selector = |c: char| matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e0fff}');
    let words = text.split_whitespace().map(|word| {
        word.trim_start_matches(|c| is_invisible(c) || is_selector(c))
            .trim_end_matches(is_invisible)
    });
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// FNV-1a, which is the same in every release and on every machine.
pub(crate) fn hash(bytes: impl IntoIterator<Item = u8>) -> u64 {
    let round = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, round)
}

/// The text with every control character but the line feed replaced, fit for a terminal.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    let unfit = |c: char| c != '\n' && is_control(c);
    if text.contains(unfit) { text.replace(unfit, "\u{fffd}").into() } else { text.into() }
}

/// A value as one line of JSON, with every control character escaped, which JSON alone does not ask.
pub(crate) fn json(value: &impl serde::Serialize) -> String {
    let json = serde_json::to_string(value).expect("only values with string keys are written");
    if !json.contains(is_control) {
        return json;
    }
    let escape =
        |c: char| if is_control(c) { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() };
    json.chars().map(escape).collect()
}

/// The text ending in a question mark, which is added if it has none in any script.
pub(crate) fn as_question(text: &str) -> String {
    if text.ends_with(['?', '？', '؟']) { text.to_owned() } else { format!("{text}?") }
}

/// A question as a player types it, tidied and ending in a question mark, or else empty.
pub(crate) fn typed_question(typed: &str) -> String {
    let typed = tidy(typed);
    let typed = without_stop(&typed);
    if typed.trim_matches(['?', ' ']).is_empty() { String::new() } else { as_question(typed) }
}

/// The text without a full stop at its end, unless that closes an abbreviation: "the U.S.".
pub(crate) fn without_stop(typed: &str) -> &str {
    let bare = typed.trim_end_matches(['.', '。', '…', ' ']);
    let last = bare.rsplit(' ').next().unwrap_or(bare);
    let is_initial = |part: &str| part.len() <= 2 && part.starts_with(char::is_alphabetic);
    let is_abbreviation = last.contains('.') && last.split('.').all(is_initial)
        || matches!(last, "etc" | "Jr" | "Sr" | "Inc");
    if is_abbreviation { typed } else { bare }
}

/// The start of a text, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const CHARS: usize = 60;
    let start = text.chars().take(CHARS).map(|c| if is_control(c) { '\u{fffd}' } else { c });
    start.chain(text.chars().nth(CHARS).map(|_| '…')).collect()
}

/// A message of the library's, with a capital and a full stop.
pub(crate) fn sentence(message: &str) -> String {
    capital(message) + if message.ends_with(['.', '!', '?']) { "" } else { "." }
}

pub(crate) fn capital(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "1 thing", "2 things".
pub(crate) fn count(n: usize, noun: &str) -> String {
    format!("{n} {noun}{}", if n == 1 { "" } else { "s" })
}

/// A chance as a percentage: never 0% or 100%, since no answer settles anything for good.
pub(crate) fn percent(chance: f32) -> String {
    match chance {
        ..0.01 => "<1%".to_owned(),
        _ => format!("{:.0}%", (100.0 * chance).min(99.0)),
    }
}

/// The language in a tag such as "pt-BR".
pub(crate) fn language_code(tag: &str) -> Result<String, String> {
    let code = tag.split(['-', '_']).next().unwrap_or(tag).to_lowercase();
    let is_code = matches!(code.len(), 2 | 3) && code.bytes().all(|b| b.is_ascii_lowercase());
    is_code.then_some(code).ok_or_else(|| {
        format!("\"{}\" is not a language's code such as en, es or de", excerpt(tag))
    })
}

/// Why a text cannot be a name or a question, if it cannot, worded to follow "the name".
pub(crate) fn fault(text: &str) -> Option<String> {
    if text.trim().is_empty() {
        Some("is empty".to_owned())
    } else if text.chars().nth(limits::TEXT_CHARS).is_some() {
        Some(format!("is longer than {} characters", limits::TEXT_CHARS))
    } else if text.contains(is_control) {
        Some("holds a control character".to_owned())
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_removed_or_shown() {
        assert_eq!(tidy(" snowy\t\u{1b} owl\r\n"), "snowy owl");
        assert_eq!(printable("a\u{1b}[2J\u{9b}\u{202e}b\n"), "a\u{fffd}[2J\u{fffd}\u{fffd}b\n");
    }

    #[test]
    fn a_question_mark_is_added_once() {
        assert_eq!(as_question("Does it fly"), "Does it fly?");
        assert_eq!(as_question("飛びますか？"), "飛びますか？");
    }
}
