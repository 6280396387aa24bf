//! Headers as English questions: `grammar`, and wider rules for the headers that it leaves.

use super::grammar;
use super::label::Label;
use super::lexicon::{self, ENGLISH};

pub(super) fn yes_no(label: &Label) -> Option<String> {
    let (first, rest) = label.words.split_first()?;
    let (all, tail, last) = (label.text(), rest.join(" "), label.last());
    if let Some(past) = past(label).filter(|_| !is_passive(label)) {
        return Some(past + "?");
    }
    if let ([object], Some(verb)) = (rest, ENGLISH.verb(first))
        && ENGLISH.has("verbs-with-object", &verb)
        && ENGLISH.possession(object).is_some()
    {
        return Some(format!("Does it {verb} {}?", noun_phrase(rest)));
    }
    let wider = || match &**first {
        _ if !all.chars().all(|c| c.is_ascii_alphabetic() || c == ' ' || c == '-') => None,
        "is" | "was" if !rest.is_empty() => {
            Some(format!("{} it {}?", if first == "is" { "Is" } else { "Was" }, predicate(rest)))
        }
        "has" | "have" if !rest.is_empty() => Some(format!("Does it have {}?", noun_phrase(rest))),
        "does" if !rest.is_empty() => Some(format!("Does it {tail}?")),
        _ if ENGLISH.is_preposition(first) && !rest.is_empty() => {
            Some(format!("Is it {}?", predicate(&label.words)))
        }
        _ if is_action(label) => Some(format!("Does it {all}?")),
        _ if grammar::is_doubtful(label) => None,
        _ if ENGLISH.has("ingredients", last) => Some(format!("Does it contain {all}?")),
        _ if is_kind(last) || ENGLISH.is_adjective(last) || is_ongoing(&all) => {
            Some(format!("Is it {}?", predicate(&label.words)))
        }
        _ => {
            let is_described = ENGLISH.is_adjective(first).then_some("have");
            let verb = ENGLISH.possession(last).map(|had| had.0).or(is_described)?;
            Some(format!("Does it {verb} {}?", noun_phrase(&label.words)))
        }
    };
    grammar::yes_no(label).or_else(wider)
}

pub(super) fn category(label: &Label, are_letters: bool) -> Option<String> {
    let verb = if ENGLISH.is_plural(label.last()) { "Are" } else { "Is" };
    let of_noun = || is_noun(label).then(|| format!("{verb} its {} {{}}?", label.text()));
    opening(label).or_else(|| grammar::category(label, are_letters)).or_else(of_noun)
}

pub(super) fn list(label: &Label) -> Option<String> {
    let of_noun = || is_noun(label).then(|| grammar::including(label));
    opening(label).or_else(|| grammar::list(label)).or_else(of_noun)
}

pub(super) fn number(label: &Label, steps: &[f64], has_unit: bool) -> Option<String> {
    let text = label.text();
    if is_participle(&text) && steps.iter().all(|step| (1000.0..2200.0).contains(step)) {
        return Some(format!("Was it {text} after {{}}?")).filter(|_| !ENGLISH.has("past", &text));
    }
    let is_plural = ENGLISH.is_plural(label.last()) && !text.ends_with("os");
    let of_noun = || match (is_plural, has_unit) {
        (false, _) => format!("Is its {text} more than {{}}?"),
        (true, false) => format!("Does it have more than {{}} {text}?"),
        (true, true) => format!("Are its {text} more than {{}}?"),
    };
    grammar::number(label).or_else(|| is_noun(label).then(of_noun))
}

/// The question for a value that its column's wording does not suit.
pub(super) fn exception(ask: &str, label: &Label, value: &str) -> Option<String> {
    let words: Vec<_> = value.split([' ', '_']).map(str::to_owned).collect();
    let last = words.last()?;
    let asks_for_kind = ask == "Is it {}?" || is_kind(label.last()) && ask.starts_with("Is its");
    match &words[..] {
        [no, _] if no == "no" && label.words.contains(last) => {
            Some(format!("Does it have no {last}?"))
        }
        _ if asks_for_kind && is_kind(last) && !ENGLISH.is_adjective(last) => {
            Some(ask.replace("{}", &grammar::with_article(&words.join(" "))))
        }
        _ => None,
    }
}

/// A question that a value completes: "Did it live in {}?", or for "is mortal", "Is it {}?".
fn opening(label: &Label) -> Option<String> {
    let is_open = ENGLISH.is_preposition(label.last());
    match &*label.words {
        [is, rest @ ..] if is == "is" && is_open => Some(format!("Is it {} {{}}?", rest.join(" "))),
        [is, _] if is == "is" => Some("Is it {}?".to_owned()),
        _ if !is_open || is_passive(label) => None,
        [done, link] if done == "born" => Some(format!("Was it born {link} {{}}?")),
        _ => past(label).map(|past| past + " {}?"),
    }
}

/// "Did it live in", for "lived in".
fn past(label: &Label) -> Option<String> {
    let (first, rest) = label.words.split_first()?;
    let verb = ENGLISH.get("past", first)?;
    Some(format!("Did it {verb} {}", rest.join(" ")).trim_end().to_owned())
}

/// "Played by" and "served with" tell what is done to the thing.
fn is_passive(label: &Label) -> bool {
    label.words.get(1).is_some_and(|link| link == "by" || link == "with")
}

/// Whether the label starts with a verb's plain form, as "live in water" does.
fn is_action(label: &Label) -> bool {
    let is_noun = |word: &str| ENGLISH.possession(word).is_some() || ENGLISH.is_property(word);
    let is_alone = label.words.len() == 1;
    ENGLISH.has("verbs", &label.words[0]) && !(is_alone && is_noun(label.last()))
}

/// Whether the label can be taken for a noun, to follow "its".
fn is_noun(label: &Label) -> bool {
    let is_word = |word: &String| word.chars().all(|c| c.is_ascii_alphabetic() || c == '-');
    let last = label.last();
    (1..=4).contains(&label.words.len())
        && label.words.iter().all(is_word)
        && last.len() > 2
        && !grammar::is_doubtful(label)
        && !(ENGLISH.is_adjective(last) || is_participle(last) || ENGLISH.has("verbs", last))
}

fn is_kind(word: &str) -> bool {
    ENGLISH.has("kinds", word) || ENGLISH.has_ending("kind-endings", word)
}

fn is_participle(word: &str) -> bool {
    ENGLISH.has("participles", word) || word.ends_with("ed") && ENGLISH.is_adjective(word)
}

fn is_ongoing(text: &str) -> bool {
    !text.contains(' ') && lexicon::ends_like(text, "ing") && ENGLISH.possession(text).is_none()
}

/// What follows "Is it": "a pirate", "mortal", "from an island".
fn predicate(words: &[String]) -> String {
    let all = words.join(" ");
    let is_quality = |word: &str| {
        let has_ending =
            ["al", "ic", "ive", "ish", "ing", "y"].map(|end| lexicon::ends_like(word, end));
        ENGLISH.is_adjective(word) || has_ending.contains(&true) && !is_kind(word)
    };
    match words.iter().position(|word| ENGLISH.is_preposition(word)) {
        Some(at) if words.get(at + 1).is_some_and(|noun| is_kind(noun)) => {
            format!("{} {}", words[..=at].join(" "), noun_phrase(&words[at + 1..]))
        }
        Some(at) if at + 2 == words.len() && ENGLISH.has("definite", &words[at + 1]) => {
            format!("{} the {}", words[..=at].join(" "), words[at + 1])
        }
        Some(_) => all,
        None if words.last().is_some_and(|last| is_quality(last)) => all,
        None => noun_phrase(words),
    }
}

/// The words with the article that they need, if any.
fn noun_phrase(words: &[String]) -> String {
    let (all, last) = (words.join(" "), words.last().map_or("", String::as_str));
    let is_uncounted = ENGLISH.has("stuff", last) || ENGLISH.has("ingredients", last);
    if is_uncounted || ENGLISH.is_plural(last) || is_participle(last) {
        all
    } else {
        grammar::with_article(&all)
    }
}
