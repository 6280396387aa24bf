//! A question as the two statements of a couplet: "It can fly" and "It cannot fly".
//!
//! Plain beats wrong: where the grammar is in doubt, the question is repeated with its answer.

use crate::catalogue::{Words, tr};

const HELPERS: [&str; 11] =
    ["did", "is", "are", "was", "has", "can", "could", "will", "would", "do", "does"];
const SUBJECTS: [&str; 7] = ["it", "he", "she", "they", "you", "people", "there"];
/// Words that read differently, or not at all, in a statement or under a "not".
const DOUBTFUL: [&str; 8] =
    ["ever", "any", "anything", "anywhere", "not", "no", "never", "sometimes"];
/// Words that may stand where the verb is expected, apart from those that end in "ly".
const ADVERBS: [&str; 14] = [
    "also", "always", "almost", "even", "first", "just", "kind", "now", "often", "seldom", "sort",
    "still", "both", "either",
];
/// What ends the subject in "Is its wing span more than 30 cm?".
const COMPARISONS: [&str; 6] =
    [" more than ", " less than ", " at least ", " at most ", " over ", " under "];
/// Nouns that end the subject in "Is its flower colour pale blue?".
const PROPERTIES: [&str; 8] =
    ["arrangement", "color", "colour", "margin", "pattern", "shape", "texture", "type"];

/// The lead for yes and the lead for no.
pub(super) fn leads(words: &Words, question: &str) -> [String; 2] {
    let repeated = || ["label-yes", "label-no"].map(|id| format!("{question} {}", tr!(words, id)));
    statements(question).unwrap_or_else(repeated)
}

fn statements(question: &str) -> Option<[String; 2]> {
    let body = question.strip_suffix('?').filter(|body| !body.contains('?'))?.trim_end();
    if let Some(topic) = body.strip_suffix(": yes or no") {
        return Some([format!("{topic}: yes"), format!("{topic}: no")]);
    }
    let is_doubtful = |word: &str| DOUBTFUL.contains(&word) || word.ends_with("n't");
    let (helper, rest) = body.split_once(' ').filter(|_| !body.split(' ').any(is_doubtful))?;
    let helper = HELPERS.into_iter().find(|known| known.eq_ignore_ascii_case(helper))?;
    let (subject, rest) = split_subject(helper, rest.trim_start())?;
    let subject = subject[..1].to_uppercase() + &subject[1..];
    let (verb, object) = rest.split_at(rest.find(' ').unwrap_or(rest.len()));
    // A second verb would need its ending too: "Does it live in water and lay eggs?"
    let has_one_verb = !object.contains(',') && !object.split(' ').any(|w| w == "and" || w == "or");
    let yes = match (helper, after_it(verb)) {
        ("do", _) => format!("{subject} {rest}"),
        ("does", Some(verb)) if has_one_verb => format!("{subject} {verb}{object}"),
        _ => format!("{subject} {helper} {rest}"),
    };
    Some([yes, format!("{subject} {helper}{}not {rest}", if helper == "can" { "" } else { " " })])
}

/// The form that a verb takes after "it", unless the word may not be a plain verb.
fn after_it(verb: &str) -> Option<String> {
    let ends = |endings: &[&str]| endings.iter().any(|ending| verb.ends_with(ending));
    let is_adverb = ADVERBS.contains(&verb) || (ends(&["ly"]) && verb != "fly");
    let is_word = verb.bytes().all(|b| b.is_ascii_lowercase());
    match verb {
        "have" => Some("has".to_owned()),
        _ if is_adverb || !is_word => None,
        _ if ends(&["ss", "sh", "ch", "x", "z", "go", "do"]) => Some(format!("{verb}es")),
        _ if ends(&["s"]) => None,
        _ if ends(&["ay", "ey", "oy", "uy"]) => Some(format!("{verb}s")),
        _ => Some(verb.strip_suffix('y').map_or(format!("{verb}s"), |stem| format!("{stem}ies"))),
    }
}

fn split_subject<'a>(helper: &str, words: &'a str) -> Option<(&'a str, &'a str)> {
    let (first, rest) = words.split_once(' ')?;
    if SUBJECTS.contains(&first) {
        return Some((first, rest.trim_start()));
    }
    if first != "its" || !["is", "are", "do", "does"].contains(&helper) {
        return None;
    }
    if helper.starts_with("do") {
        return words.find(" include ").map(|at| (&words[..at], &words[at + 1..]));
    }
    let comparison = COMPARISONS.iter().filter_map(|mark| words.find(mark)).min();
    let after_property = || {
        let (start, _) = words.rsplit_once(' ')?;
        let ends = start.split(' ').scan(0, |end, word| {
            *end += word.len() + 1;
            Some((*end - 1, word))
        });
        ends.filter(|(_, word)| PROPERTIES.contains(word)).last().map(|(end, _)| end)
    };
    let at = comparison
        .or_else(after_property)
        .or_else(|| words.rfind(' ').filter(|_| words.split(' ').count() == 3))?;
    Some((&words[..at], &words[at + 1..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lead_is_a_statement_where_the_grammar_is_sure() {
        for (question, yes, no) in [
            ("Is it alive?", "It is alive", "It is not alive"),
            ("can it fly?", "It can fly", "It cannot fly"),
            ("Does it have fur?", "It has fur", "It does not have fur"),
            ("Does it live in water?", "It lives in water", "It does not live in water"),
            ("Does it carry pollen?", "It carries pollen", "It does not carry pollen"),
            ("Does it hiss?", "It hisses", "It does not hiss"),
            ("Does it often dig?", "It does often dig", "It does not often dig"),
            ("Does it swim or dive?", "It does swim or dive", "It does not swim or dive"),
            ("Do people sit on it?", "People sit on it", "People do not sit on it"),
            ("Is its beak red?", "Its beak is red", "Its beak is not red"),
            (
                "Is its wing span over 3 m?",
                "Its wing span is over 3 m",
                "Its wing span is not over 3 m",
            ),
            (
                "Do its foods include nuts?",
                "Its foods include nuts",
                "Its foods do not include nuts",
            ),
            (
                "Is its leaf shape very thin?",
                "Its leaf shape is very thin",
                "Its leaf shape is not very thin",
            ),
            ("Milk: yes or no?", "Milk: yes", "Milk: no"),
            ("Is its beak dark red?", "Is its beak dark red? Yes", "Is its beak dark red? No"),
            ("Has it ever flown?", "Has it ever flown? Yes", "Has it ever flown? No"),
            ("飛ぶ？", "飛ぶ？ Yes", "飛ぶ？ No"),
        ] {
            assert_eq!(leads(Words::english(), question), [yes, no]);
        }
    }
}
