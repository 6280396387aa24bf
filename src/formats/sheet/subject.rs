//! What a sheet's things are, from the English header of their names: "bird" and "birds".

use super::label::Label;
use super::lexicon::ENGLISH;
use super::table::Column;

/// The word for one thing and the word for several, unless the header does not say.
pub(super) fn of(names: &Column) -> Option<[String; 2]> {
    let mut words = Label::new(&names.title, false).words;
    words.pop_if(|last| last == "name" || last == "names");
    let is_noun = |word: &String| {
        word.chars().all(|c| c.is_ascii_lowercase() || c == 'é')
            && word.len() > 2
            && !ENGLISH.has_noun("no-subjects", word)
    };
    let is_fit = names.language().is_english() && words.len() <= 2 && words.iter().all(is_noun);
    let last = words.pop().filter(|_| is_fit)?;
    let forms = match ENGLISH.get("plurals", &last) {
        Some(plural) => [last, plural.to_owned()],
        None if ENGLISH.is_plural(&last) => [singular(&last)?, last],
        None => [last.clone(), plural(&last)],
    };
    Some(forms.map(|last| [&words[..], &[last]].concat().join(" ")))
}

fn plural(word: &str) -> String {
    match word.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u'])) {
        Some(stem) => format!("{stem}ies"),
        None if ["s", "x", "ch", "sh"].iter().any(|end| word.ends_with(end)) => format!("{word}es"),
        None => format!("{word}s"),
    }
}

/// The word without its "s", unless that might be wrong: "cities" but "movies".
fn singular(word: &str) -> Option<String> {
    let is_doubtful =
        ["ies", "ses", "xes", "hes", "ves", "oes"].iter().any(|it| word.ends_with(it));
    word.strip_suffix('s').filter(|_| !is_doubtful).map(str::to_owned)
}
