//! Headers whose English grammar is clear, as questions.
//!
//! With the words of version 0.1 these rules give that version's wordings, by which its stores
//! name questions. So they stay as they are, and new rules go in `english`.

use super::label::{Label, capitalised};
use super::lexicon::{self, Lexicon};
use crate::text;

pub(super) fn yes_no(label: &Label) -> Option<String> {
    sentence(&label.words, label.lexicon).map(|sentence| sentence + "?")
}

/// With `are_letters`, the values mean nothing without the label.
pub(super) fn category(label: &Label, are_letters: bool) -> Option<String> {
    let (text, is_plural) = (label.text(), label.lexicon.is_plural(label.last()));
    if !are_letters && (is_sex(label) || matches!(&*text, "colour" | "color")) {
        Some("Is it {}?".to_owned())
    } else if let Some(opening) = opening(label) {
        Some(format!("{opening} {{}}?"))
    } else if is_property(label) && !is_plural {
        Some(format!("Is its {text} {{}}?"))
    } else {
        let is_part = label.lexicon.possession(&text).is_some();
        is_part.then(|| format!("{} its {text} {{}}?", if is_plural { "Are" } else { "Is" }))
    }
}

pub(super) fn list(label: &Label) -> Option<String> {
    let opened = opening(label).map(|opening| format!("{opening} {{}}?"));
    opened.or_else(|| is_property(label).then(|| including(label)))
}

pub(super) fn including(label: &Label) -> String {
    let verb = if label.lexicon.is_plural(label.last()) { "Do" } else { "Does" };
    format!("{verb} its {} include {{}}?", label.text())
}

pub(super) fn number(label: &Label) -> Option<String> {
    let is_clear = is_property(label) && !label.lexicon.is_plural(label.last());
    is_clear.then(|| format!("Is its {} more than {{}}?", label.text()))
}

/// What a column of whole numbers counts: "legs" for "legs" or "number of legs".
pub(super) fn counted(label: &Label) -> Option<String> {
    let words: Vec<_> = label.words.iter().map(String::as_str).collect();
    let counted = match words[..] {
        ["number" | "no." | "no" | "num" | "#", "of", ref rest @ ..]
        | ["num" | "n", ref rest @ ..] => rest.join(" "),
        [part] if label.lexicon.possession(part).is_some() => part.to_owned(),
        _ => return None,
    };
    label.lexicon.is_plural(label.last()).then_some(counted)
}

pub(super) fn is_sex(label: &Label) -> bool {
    matches!(&*label.text(), "gender" | "sex")
}

/// Whether the values say what the thing is, as those of "type" do.
pub(super) fn is_classifying(label: &Label) -> bool {
    matches!(&*label.text(), "type" | "kind" | "class" | "category" | "group")
}

/// Whether the label can follow "its".
fn is_property(label: &Label) -> bool {
    let is_abbreviation = label.last().len() > 1 && label.last().chars().all(char::is_uppercase);
    (label.lexicon.is_property(label.last()) || is_abbreviation) && !is_doubtful(label)
}

/// Whether the label may be a clause, or reads as badly as "leaves shape" does.
pub(super) fn is_doubtful(Label { words, lexicon, .. }: &Label) -> bool {
    let is_link = |word: &String| {
        lexicon.is_preposition(word) || matches!(&**word, "is" | "has" | "can" | "it" | "its")
    };
    let is_parts = |word: &String| lexicon.is_plural(word) && lexicon.possession(word).is_some();
    words.iter().any(is_link)
        || words.first().is_some_and(|word| lexicon.verb(word).is_some())
        || words.iter().rev().skip(1).any(is_parts)
}

/// The start of a question that a value completes: "Is it found in", "Does it eat".
fn opening(Label { words, lexicon, .. }: &Label) -> Option<String> {
    match &words[..] {
        [done, by] if by == "by" && lexicon.is_adjective(done) => Some(format!("Was it {done} by")),
        [verb]
            if lexicon.verb(verb).is_some_and(|verb| lexicon.has("verbs-with-object", &verb)) =>
        {
            sentence(words, lexicon)
        }
        [_, last] if lexicon.is_preposition(last) => sentence(words, lexicon),
        _ => None,
    }
}

/// The question that a label asks, without its mark, if its grammar is clear.
fn sentence(words: &[String], lexicon: &Lexicon) -> Option<String> {
    let (first, rest) = words.split_first()?;
    let (all, tail) = (words.join(" "), rest.join(" "));
    let second = rest.first().map_or("", String::as_str);
    let has_article = matches!(second, "a" | "an" | "the");
    match &**first {
        "is" | "has" | "can" | "does" | "was" if second == "it" => Some(capitalised(&all)),
        "is" if has_article => Some(format!("Is it {tail}")),
        "is" => being(rest, lexicon),
        "has" | "have" if has_article => Some(format!("Does it have {tail}")),
        "has" | "have" => having(rest, lexicon)
            .or_else(|| lexicon.is_plural(rest.last()?).then(|| format!("Does it have {tail}"))),
        "can" if !rest.is_empty() => Some(format!("Can it {tail}")),
        _ => match lexicon.verb(first) {
            Some(verb) => Some(format!("Does it {verb} {tail}").trim_end().to_owned()),
            None => being(words, lexicon).or_else(|| having(words, lexicon)),
        },
    }
}

/// "Is it venomous", "Is it found in Europe", "Is it a wild animal".
fn being(words: &[String], lexicon: &Lexicon) -> Option<String> {
    let all = words.join(" ");
    match words {
        [only] if lexicon.is_adjective(only) => Some(format!("Is it {all}")),
        [first, second, ..] if lexicon.is_adjective(first) && lexicon.is_preposition(second) => {
            Some(format!("Is it {all}"))
        }
        [before @ .., last] if lexicon.has("kinds", last) && are_adjectives(before, lexicon) => {
            Some(format!("Is it {}", with_article(&all)))
        }
        _ => None,
    }
}

/// "Does it have feathers", "Does it have a long tail", "Does it wear a hat".
fn having(words: &[String], lexicon: &Lexicon) -> Option<String> {
    let (last, before) =
        words.split_last().filter(|(_, before)| are_adjectives(before, lexicon))?;
    let (verb, is_singular) = lexicon.possession(last)?;
    let all = [before, std::slice::from_ref(last)].concat().join(" ");
    Some(format!("Does it {verb} {}", if is_singular { with_article(&all) } else { all }))
}

fn are_adjectives(words: &[String], lexicon: &Lexicon) -> bool {
    words.iter().all(|word| lexicon.is_adjective(word) || lexicon::ends_like(word, "al"))
}

pub(super) fn with_article(noun: &str) -> String {
    text::with_article(text::article_for(&noun.to_lowercase()), noun)
}
