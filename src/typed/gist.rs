//! What a question asks, with the ways of putting it taken off.

use super::lists::{Language, english};
use super::spelling::{ends_in_ed, root, singular};

/// What part the thing plays. "Does it eat?" and "Do you eat it?" differ in nothing else.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Frame {
    Is,
    Has,
    Does,
    /// People do something with it.
    Undergoes,
    /// Something else does: "Do birds eat it?".
    Other,
}

/// Questions with the same gist ask the same.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct Gist {
    pub frame: Frame,
    /// In alphabetical order.
    pub words: Vec<String>,
}

/// One way to read a question.
#[derive(Debug, Clone)]
pub(super) struct Reading {
    pub gist: Gist,
    /// Whether it has a "not".
    pub is_denied: bool,
    /// Whether it says "smaller than" where the gist says "bigger than".
    pub is_reversed: bool,
    /// Whether it asks "is it a …".
    pub has_article: bool,
}

/// The ways to read a question's words, the likeliest first.
pub(super) fn readings(language: &Language, words: &[String]) -> Vec<Reading> {
    let words: Vec<_> = words.iter().map(|word| singular(word)).collect();
    let mut words = language.fillers.replace(&words);
    if language.is_english {
        words = english().same.replace(&words);
        // "Isn't it big?" asks whether it is.
        if matches!(strs(&words)[..], ["is" | "do", "not", "it" | "he" | "she" | "person", _, ..]) {
            words.remove(1);
        }
    }
    let denials = words.extract_if(.., |word| language.denials.contains(word)).count();
    let is_reversed = language.is_english && words.iter().any(|word| word == "than") && {
        let smaller = words.iter_mut().find(|word| *word == "smaller");
        smaller.map(|word| *word = "bigger".to_owned()).is_some()
    };
    let clauses = if language.is_english { clauses(&words) } else { vec![(Frame::Is, &words[..])] };
    let mut readings = Vec::new();
    for (frame, rest) in clauses.into_iter().filter(|_| denials < 2) {
        let has_article = rest.first().is_some_and(|word| language.articles.contains(word));
        let rest = rest.iter().filter(|word| !language.articles.contains(*word)).cloned().collect();
        let gists = if language.is_english { gists(frame, rest) } else { vec![gist(frame, rest)] };
        readings.extend(gists.into_iter().filter(|gist| !gist.words.is_empty()).map(|gist| {
            Reading {
                has_article: has_article && gist.frame == Frame::Is,
                gist,
                is_denied: denials == 1,
                is_reversed,
            }
        }));
    }
    readings
}

fn strs(words: &[String]) -> Vec<&str> {
    words.iter().map(String::as_str).collect()
}

fn gist(frame: Frame, mut words: Vec<String>) -> Gist {
    words.sort_unstable();
    words.dedup();
    Gist { frame, words }
}

/// Takes the opening off an English question, a statement or a fragment: each frame that it may
/// have, with the words that are left.
fn clauses(words: &[String]) -> Vec<(Frame, &[String])> {
    use Frame::{Has, Other, Undergoes};
    let after_subject = |from: usize| {
        let rest = &words[from + english().subjects.opening(words.get(from..)?)?.0..];
        // In "is it a person" the last word is no subject.
        if rest.is_empty() {
            words.get(from + 1..).filter(|_| words[from] == "it")
        } else {
            Some(rest)
        }
    };
    let has_object = words.iter().skip(1).any(|word| word == "it" || word == "its");
    match (&strs(words)[..], after_subject(1)) {
        (["is", "its", ..], _) => vec![(Has, &words[2..])],
        (["is", "there", ..], _) => vec![(Has, &words[2..])],
        (["is", ..], Some(rest)) => described(rest),
        (["is", "person", _, ..], _) => described(&words[2..]),
        (["is", ..], _) => described(&words[1..]),
        (["do", ..], Some(rest)) => acting(rest),
        (["do", "person" | "one", ..] | ["do", "a", "person", ..] | ["person", _, ..], _) => {
            let rest =
                &words[words.iter().position(|w| w == "person" || w == "one").unwrap_or(0) + 1..];
            let own = if has_object { Vec::new() } else { acting(rest) };
            [vec![(Undergoes, rest)], own].concat()
        }
        (["do", ..], _) if has_object => vec![(Other, &words[1..])],
        (["do", ..], _) => acting(&words[1..]),
        (["have", ..], Some([got, rest @ ..])) if got == "have" => vec![(Has, rest)],
        (["have", ..], Some(rest)) => vec![(Has, rest)],
        (["have", ..], _) => vec![(Has, &words[1..])],
        (["its", ..], _) => [described(&words[1..]), vec![(Has, &words[1..])]].concat(),
        _ => match after_subject(0) {
            Some(rest) => acting(rest),
            None if has_object => vec![(Undergoes, words)],
            None => [described(words), vec![(Has, words)], acting(words)].concat(),
        },
    }
}

/// What follows "does it".
fn acting(words: &[String]) -> Vec<(Frame, &[String])> {
    let words = &words[words.iter().take_while(|word| *word == "do").count()..];
    match &strs(words)[..] {
        ["is", ..] => described(&words[1..]),
        ["have", "to", "is", ..] => described(&words[3..]),
        ["have", ..] => vec![(Frame::Has, &words[1..])],
        _ => vec![(Frame::Does, words)],
    }
}

/// What follows "is it", which may be a question of its own: "a thing that you can eat".
fn described(words: &[String]) -> Vec<(Frame, &[String])> {
    let start = usize::from(words.first().is_some_and(|word| word == "a" || word == "an"));
    let Some((_, rest)) = words[start..].split_first().filter(|(first, rest)| {
        // "A person who sings" says more than "a thing that sings".
        english().anything.contains(first.as_str())
            && !rest.is_empty()
            && (*first != "person" || start == 0)
    }) else {
        return vec![(Frame::Is, words)];
    };
    let is_clause = rest[0] == "that";
    let rest = &rest[usize::from(is_clause)..];
    match &strs(rest)[..] {
        ["person" | "to", ..] | ["a", "person", _, ..] => {
            let verb = rest.iter().position(|word| word != "a").unwrap_or(0) + 1;
            vec![(Frame::Undergoes, &rest[verb..])]
        }
        ["is", ..] => vec![(Frame::Is, &rest[1..])],
        ["do", "is", ..] => vec![(Frame::Is, &rest[2..])],
        ["with", ..] => vec![(Frame::Has, &rest[1..])],
        ["have", ..] => vec![(Frame::Has, &rest[1..])],
        _ if is_clause => vec![(Frame::Does, rest)],
        _ => vec![(Frame::Is, rest)],
    }
}

/// The gist of a clause, and then looser ones that mostly get the same answer.
fn gists(mut frame: Frame, mut words: Vec<String>) -> Vec<Gist> {
    use Frame::{Does, Has, Is, Undergoes};
    let lists = english();
    if frame == Has && matches!(strs(&words)[..], [_, .., "in" | "on", "it"]) {
        words.pop();
        words.pop();
    }
    words.retain(|word| !["it", "its", "do", "is", "that"].contains(&word.as_str()));
    // A gist has no order, yet "put food on it" is not "put it on food".
    if let [_, .., last] = &mut words[..]
        && (lists.before_place.contains(last) || last == "from")
    {
        last.push_str(" it");
    }
    if words.len() > 1 && frame == Is {
        words.pop_if(|word| word == "thing");
    }
    let is_heading = |word: &String| lists.headings.contains(word);
    if matches!(frame, Is | Has) && !words.iter().all(is_heading) {
        // "Is its colour red?" says what it is, and "Is its hair colour red?" what it has.
        frame = if words.first().is_some_and(is_heading) { Is } else { frame };
        words.retain(|word| !is_heading(word));
    }
    let Some(first) = words.first_mut() else { return Vec::new() };
    if frame == Is && (lists.participles.contains_key(first) || ends_in_ed(first)) {
        frame = Undergoes;
    }
    let roots = |words: &[String]| -> Vec<String> {
        words.iter().map(|word| root(lists.participles.get(word).unwrap_or(word))).collect()
    };
    let marked = |mark: &str, rest: &[String]| gist(Is, [&[mark.to_owned()], rest].concat());
    let is_place = |rest: &[String]| match rest {
        [] => false,
        [place] => lists.places.contains(place),
        [first, ..] => lists.places.contains(first) || lists.before_place.contains(first),
    };
    let (verbs, rest) = (roots(&words), &words[1..]);
    let is_verb = matches!(frame, Does | Undergoes);
    match (frame, &strs(&verbs)[..]) {
        (_, ["madeof", ..]) => vec![gist(Is, words)],
        (_, ["about", ..] | [.., "about"]) => vec![gist(Is, verbs)],
        (Is | Undergoes, ["for", ..]) => {
            vec![marked("for", &verbs[1..]), marked("about", &verbs[1..])]
        }
        (Undergoes, ["use", "for" | "to", _, ..]) => {
            vec![marked("for", &verbs[2..]), marked("about", &verbs[2..])]
        }
        (Undergoes, ["use", "as", _, ..]) => vec![gist(frame, verbs), gist(Is, rest[1..].to_vec())],
        (Undergoes, ["live", ..]) => vec![gist(frame, verbs)],
        (_, [verb, ..]) if is_verb && lists.placing.contains(*verb) && is_place(rest) => {
            vec![gist(Is, rest.to_vec())]
        }
        (Undergoes, ["use" | "have", ..]) if is_place(rest) => {
            vec![gist(frame, verbs), gist(Is, rest.to_vec())]
        }
        (Does, ["go" | "goe", ..]) if is_place(rest) => {
            let worn = [&["wear".to_owned()], &verbs[1..]].concat();
            vec![gist(frame, verbs), gist(Undergoes, worn), gist(Is, rest.to_vec())]
        }
        (Is, ["live", ..]) if is_place(rest) => vec![gist(Is, rest.to_vec())],
        (Undergoes, [_, .., "with"]) => {
            let purpose = marked("for", &verbs[..verbs.len() - 1]);
            vec![gist(frame, verbs), purpose]
        }
        (Does, ["need" | "take", _, ..]) => {
            let using = gist(Does, [&["use".to_owned()], &verbs[1..]].concat());
            vec![gist(frame, verbs), using]
        }
        (Has, _) => {
            let (made, worn) =
                (marked("madeof", &words), [&["wear".to_owned()], &verbs[..]].concat());
            vec![gist(frame, words), made, gist(Does, worn)]
        }
        (Does, ["wear", _, ..]) => vec![gist(frame, verbs), gist(Has, rest.to_vec())],
        (Is, _) => vec![gist(frame, words)],
        _ => vec![gist(frame, verbs)],
    }
}
