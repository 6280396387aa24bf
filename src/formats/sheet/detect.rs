//! Which language a sheet is in, judged by its yeses and noes or else by its headers.

use super::label::split_words;
use super::language::{Language, UNDETERMINED};
use super::lexicon::ENGLISH;
use super::table::Column;
use crate::knowledge::Share;

/// How many columns, and how many values of each, are looked at.
const SAMPLE: usize = 100;

pub(super) fn language(columns: &[Column]) -> &'static Language {
    let columns = &columns[..columns.len().min(SAMPLE)];
    let by_answers = best(|language| columns.iter().map(|c| answers_in(language, c)).sum());
    by_answers.unwrap_or_else(|| by_headers(columns))
}

/// The language that scores most, if any scores. The first of equals wins, which is English.
fn best(score: impl Fn(&Language) -> usize) -> Option<&'static Language> {
    let scored = Language::all().iter().rev().map(|language| (score(language), language));
    scored.max_by_key(|scored| scored.0).filter(|scored| scored.0 > 0).map(|scored| scored.1)
}

/// How many cells are the language's answers, if most are and its yes is among them.
fn answers_in(language: &Language, column: &Column) -> usize {
    if column.values.len() > SAMPLE {
        return 0;
    }
    let answer = |value: &str| language.answers.get(&value.to_lowercase()).copied();
    // Programs write "true" in every language.
    let is_yes = |value: &str| {
        answer(value) == Some(Share::YES) && value.len() > 1 && !value.eq_ignore_ascii_case("true")
    };
    let is_shown = column.fraction(is_yes) > 0.0 && column.fraction(|v| answer(v).is_some()) > 0.5;
    column.known().filter(|(value, _)| is_shown && answer(value).is_some()).map(|v| v.1).sum()
}

fn by_headers(columns: &[Column]) -> &'static Language {
    let titles = columns.iter().map(|column| column.title.trim_matches(['?', '¿']).to_lowercase());
    // "Name" heads a column in many languages, and exports have it beside any questions.
    let titles: Vec<_> = titles
        .filter(|title| !matches!(&**title, "name" | "aliases" | "article" | "popularity"))
        .collect();
    let words: Vec<_> = titles.iter().flat_map(|title| split_words(title)).collect();
    let values = || columns.iter().flat_map(|column| column.values.iter().take(SAMPLE));
    let is_english = |word: &str| word.len() > 1 && ENGLISH.knows(word);
    let score = |language: &Language| {
        let lists = &language.words;
        let is_own = |word: &&String| match language.is_english() {
            true => is_english(word),
            false => lists.header_words.contains(word) || lists.name_headers.contains(word),
        };
        let has_none = values().any(|value| lists.none.contains(&value.to_lowercase()));
        let own = words.iter().filter(is_own).count();
        own + usize::from(has_none && own > 0)
    };
    let has_english_cells = || {
        values().flat_map(|value| value.split(' ')).any(|word| word.len() > 3 && is_english(word))
    };
    let is_foreign = words
        .iter()
        .any(|word| word.contains(|c: char| c.is_alphabetic() && !c.is_ascii() && c != 'µ'))
        || words.iter().filter(|word| word.len() > 3).count() > 2
            && columns.iter().all(|column| !column.title.eq_ignore_ascii_case("name"));
    match best(score) {
        // One word, such as "nome", may be another language's too.
        Some(language) if language.is_english() || score(language) > 1 => language,
        None if !is_foreign || has_english_cells() => Language::english(),
        _ => Language::of(UNDETERMINED),
    }
}
