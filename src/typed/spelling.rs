//! Words: their plain forms, and slips of the keys.

use std::collections::{BTreeSet, HashSet};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::lists::WHOLE;

/// A word of this many letters may have a wrong one, and one of this many two slips.
const LONG: usize = 6;
const VERY_LONG: usize = 9;

/// A text's words, without capitals, accents or punctuation. A number keeps its point and its
/// sign, a sign of comparison is a word, and a slash is "or".
pub(super) fn words(text: &str) -> Vec<String> {
    let letters: Vec<char> =
        text.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect();
    let is_digit = |at: usize| letters.get(at).is_some_and(char::is_ascii_digit);
    let mut spaced = String::with_capacity(text.len());
    for (at, &letter) in letters.iter().enumerate() {
        let follows_word = at > 0 && letters[at - 1].is_alphanumeric();
        match letter {
            '.' | ',' if at > 0 && is_digit(at - 1) && is_digit(at + 1) => spaced.push('.'),
            '-' if !follows_word && is_digit(at + 1) => spaced.push('-'),
            '/' if !(at > 0 && is_digit(at - 1)) => spaced.push_str(" or "),
            '<' | '>' | '≤' | '≥' if at + 1 < letters.len() => {
                spaced.extend([' ', letter, ' '])
            }
            _ => spaced.push(if letter.is_alphanumeric() { letter } else { ' ' }),
        }
    }
    spaced.split_whitespace().map(String::from).collect()
}

/// One form for a word and its plural, which need not be a word.
pub(super) fn singular(word: &str) -> String {
    if word.len() < 4 || WHOLE.contains(word) {
        return word.to_owned();
    }
    let is_plural = !["ss", "us", "is"].iter().any(|end| word.ends_with(end));
    let word = word.strip_suffix('s').filter(|_| is_plural).unwrap_or(word);
    match word.strip_suffix('e').filter(|_| word.len() > 3) {
        Some(rest) if rest.ends_with('i') => format!("{}y", &rest[..rest.len() - 1]),
        Some(rest) if ["s", "x", "z", "ch", "sh", "to"].iter().any(|end| rest.ends_with(end)) => {
            rest.to_owned()
        }
        _ => word.to_owned(),
    }
}

/// One form for a singular and its forms in -ing and -ed. A short word keeps its silent e, so that
/// a cape is not a cap.
pub(super) fn root(word: &str) -> String {
    let stem = |end| word.strip_suffix(end).filter(|stem| stem.bytes().any(is_vowel));
    let stem = stem("ing").or_else(|| stem("ed")).filter(|_| !WHOLE.contains(word));
    let Some(stem) = stem.filter(|stem| stem.is_ascii()) else {
        let bare = word.strip_suffix('e').filter(|bare| bare.len() > 2 && !is_short(bare));
        return bare.unwrap_or(word).to_owned();
    };
    match stem.as_bytes() {
        [_, _, .., a, b] if a == b && !b"lsfzeo".contains(b) => stem[..stem.len() - 1].to_owned(),
        [.., b'i'] if word.ends_with("ed") => format!("{}y", &stem[..stem.len() - 1]),
        [_, _] | [_, _, _, ..] if stem == "us" || is_short(stem) => format!("{stem}e"),
        _ => stem.to_owned(),
    }
}

/// Whether the word is a participle in -ed.
pub(super) fn ends_in_ed(word: &str) -> bool {
    word.strip_suffix("ed").is_some_and(|stem| stem.bytes().any(is_vowel)) && !WHOLE.contains(word)
}

fn is_vowel(letter: u8) -> bool {
    b"aeiouy".contains(&letter)
}

/// Whether it has one vowel, between consonants: "bak", "rid".
fn is_short(stem: &str) -> bool {
    matches!(stem.as_bytes(), [start @ .., vowel, last]
        if is_vowel(*vowel) && !is_vowel(*last) && !b"wxsz".contains(last)
            && !start.is_empty() && !start.iter().copied().any(is_vowel))
}

/// The words that some question or name holds.
#[derive(Debug, Default)]
pub(super) struct Vocabulary {
    spelled: BTreeSet<String>,
    roots: HashSet<String>,
}

impl Vocabulary {
    pub fn add(&mut self, words: &[String]) {
        for word in words {
            if !self.spelled.contains(word) {
                self.roots.insert(root(&singular(word)));
                self.spelled.insert(word.clone());
            }
        }
    }

    /// The words that start so, in alphabetical order.
    pub fn starting<'a>(&'a self, start: &'a str) -> impl Iterator<Item = &'a String> {
        let later = self.spelled.range(start.to_owned()..);
        later.take_while(move |word| word.starts_with(start))
    }

    pub fn knows(&self, word: &str) -> bool {
        self.spelled.contains(word) || self.roots.contains(&root(&singular(word)))
    }

    /// What the words may have been before a slip or two: each with its unknown words corrected,
    /// or with two words joined. A known word is never changed for another.
    pub fn corrections(&self, words: &[String]) -> Vec<Vec<String>> {
        const MOST_UNKNOWN: usize = 2;
        const MOST_EACH: usize = 4;
        let mut found = Vec::new();
        for (at, pair) in words.windows(2).enumerate() {
            if self.spelled.contains(&pair.concat()) && pair.iter().all(|word| word.len() > 1) {
                found.push([&words[..at], &[pair.concat()], &words[at + 2..]].concat());
            }
        }
        let unknown: Vec<_> = (0..words.len()).filter(|&at| !self.knows(&words[at])).collect();
        if (1..=MOST_UNKNOWN).contains(&unknown.len()) {
            let mut corrected = vec![words.to_vec()];
            for &at in unknown.iter().rev() {
                let meant: Vec<_> = self.meant(&words[at]).take(MOST_EACH).collect();
                let with =
                    |words: &[String], meant| [&words[..at], meant, &words[at + 1..]].concat();
                corrected = (corrected.iter())
                    .flat_map(|words| meant.iter().map(|meant| with(words, meant)))
                    .collect();
            }
            found.extend(corrected);
        }
        found
    }

    /// The known word, or two, that an unknown one may be a slip for.
    fn meant<'a>(&'a self, typed: &'a str) -> impl Iterator<Item = Vec<String>> {
        let first = &typed[..typed.chars().next().map_or(0, char::len_utf8)];
        let near = self.starting(first).filter(move |word| is_slip(typed, word));
        let halves = typed.char_indices().skip(1).map(|(at, _)| typed.split_at(at));
        let halves = halves.filter(|(one, other)| {
            other.len() > 1 && self.spelled.contains(*one) && self.spelled.contains(*other)
        });
        let is_word = typed.chars().all(char::is_alphabetic);
        (near.map(|word| vec![word.clone()]))
            .chain(halves.map(|(one, other)| vec![one.to_owned(), other.to_owned()]))
            .filter(move |_| is_word)
    }
}

/// Whether a word that is not known is likelier a slip than a word of its own. A short word with
/// one letter changed is mostly another word, so there only a dropped, doubled or swapped one counts.
fn is_slip(typed: &str, word: &str) -> bool {
    let (length, wanted) = (typed.chars().count(), word.chars().count());
    if length.abs_diff(wanted) > 2 || wanted < 4 {
        return false;
    }
    let letters = |word: &str| word.chars().collect::<BTreeSet<_>>();
    match strsim::osa_distance(typed, word) {
        1 if length >= LONG && length != wanted => true,
        1 if length >= LONG && typed.chars().zip(word.chars()).all(|(a, b)| is_near(a, b)) => true,
        1 => letters(typed) == letters(word) || (length < wanted && length >= 4),
        2 if length == wanted && length >= LONG && letters(typed) == letters(word) => true,
        2 => length.max(wanted) >= VERY_LONG && typed.chars().take(2).eq(word.chars().take(2)),
        _ => false,
    }
}

/// Whether one letter is easily typed for another: by its sound, or from the next key.
fn is_near(one: char, other: char) -> bool {
    const ROWS: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
    let key = |letter| ROWS.iter().zip(0_usize..).find_map(|(row, y)| Some((row.find(letter)?, y)));
    let sound_alike =
        ["aeiouy", "csz", "ck"].iter().any(|set| set.contains(one) && set.contains(other));
    let keys = key(one).zip(key(other));
    one == other || sound_alike || keys.is_some_and(|(a, b)| a.1 == b.1 && a.0.abs_diff(b.0) == 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain(word: &str) -> String {
        root(&singular(word))
    }

    #[test]
    fn the_forms_of_a_word_have_one_root() {
        for forms in [
            "fly flies flying",
            "bake bakes baked baking",
            "cut cuts cutting",
            "use uses used using",
            "box boxes",
            "horse horses",
            "close closes closed closing",
            "carry carries carried",
            "roll rolls rolled",
            "measure measured measuring",
            "tomato tomatoes",
            "see sees seeing",
        ] {
            let roots: BTreeSet<_> = forms.split(' ').map(plain).collect();
            assert_eq!(roots.len(), 1, "{forms}: {roots:?}");
        }
    }

    #[test]
    fn other_words_stay_apart() {
        for (one, other) in
            [("cap", "cape"), ("glass", "glasses"), ("win", "wing"), ("see", "seed")]
        {
            assert_ne!(plain(one), plain(other));
        }
    }

    #[test]
    fn numbers_keep_their_sign_and_their_point() {
        assert_eq!(words("Is it > -1.5, or 2-3?"), ["is", "it", ">", "-1.5", "or", "2", "3"]);
    }
}
