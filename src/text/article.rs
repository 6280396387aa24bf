//! English articles: "an owl", "a unicorn", "the Moon", "Pikachu".

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Starts that are written with a vowel and spoken with a consonant, which `in_definite` misses.
const CONSONANT_SOUNDS: [&str; 2] = ["ewe", "ukulele"];

/// The commonest nouns that are not counted, or are only plural. Those that are often counted
/// too, such as "glass" and "iron", are not here.
const UNCOUNTED: &str = "air beef blood bread broccoli butter cheese clothing coal coffee \
    concrete cotton cream dust electricity flour furniture garlic gold grass gravel honey \
    homework hydrogen ice ink jam juice ketchup lava lightning luggage meat milk money mud music \
    oil oxygen pasta petrol pork rain rice salt sand shampoo silver smoke snow soap soup \
    spaghetti spinach steam steel sugar sunshine tea thunder toothpaste water wheat wine wool \
    binoculars clothes glasses goggles headphones jeans pajamas pants pliers pyjamas scissors \
    shorts sunglasses tights tongs trousers tweezers";

/// Whether the name's chief noun takes no "a": "hot water", but not "glass of water".
fn is_uncounted(name: &str) -> bool {
    let is_link = |word: &&str| matches!(*word, "of" | "with" | "for" | "in" | "on");
    let chief = name.split(' ').take_while(|word| !is_link(word)).last().unwrap_or(name);
    UNCOUNTED.split(' ').any(|noun| noun == chief)
}

/// Parts a typed name into its article, in lower case or empty, and the rest.
pub(crate) fn split_article(name: &str) -> (&'static str, &str) {
    let parted = name.split_once(' ').and_then(|(first, rest)| {
        let article = ["a", "an", "the"].into_iter().find(|a| a.eq_ignore_ascii_case(first))?;
        Some((article, rest.trim_start())).filter(|(_, rest)| !rest.is_empty())
    });
    parted.unwrap_or(("", name))
}

/// The article that a name needs: none if it has one, is a proper name, is not counted, or is not
/// in English letters.
pub(crate) fn article_for(name: &str) -> &'static str {
    let first = name.split(' ').next().unwrap_or(name);
    let lower = first.to_lowercase();
    let is_determined = !split_article(name).0.is_empty()
        || (first != name
            && ["my", "your", "our", "his", "her", "their", "some"].contains(&&*lower));
    let mut letters = first.chars();
    let initial = letters.next().unwrap_or(' ');
    // "TV", "X-ray" and "T-shirt" start with a capital without being names.
    let is_proper = initial.is_uppercase() && letters.next().is_none_or(char::is_lowercase);
    let is_latin = initial.is_alphanumeric() && initial < '\u{250}';
    if is_determined || is_proper || !is_latin || is_uncounted(name) {
        ""
    } else if CONSONANT_SOUNDS.iter().any(|start| lower.starts_with(start)) {
        "a"
    } else if in_definite::get_a_or_an(&in_plain_letters(first)).eq_ignore_ascii_case("an") {
        "an"
    } else {
        "a"
    }
}

/// The word without accents or joined vowels, which `in_definite` takes for consonants.
fn in_plain_letters(word: &str) -> String {
    let letters = word.nfd().filter(|&c| !is_combining_mark(c));
    // An accented u is never said as in "unicorn".
    let starts_as_vowel = word.starts_with(['æ', 'œ', 'ø', 'ü', 'ú', 'ù', 'û']);
    if starts_as_vowel { "a".chars().chain(letters.skip(1)).collect() } else { letters.collect() }
}

/// The article, if there is one, and then the name.
pub(crate) fn with_article(article: &str, name: &str) -> String {
    if article.is_empty() { name.to_owned() } else { format!("{article} {name}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn articles_follow_the_sound_and_spare_names() {
        let plain = "an elephant,a unicorn,an hour,a ewe,a ukulele,a TV,an X-ray";
        let accented = "an éclair,an ångström,an œuvre,an über-fan,a façade,a ñandú";
        for phrase in plain.split(',').chain(accented.split(',')) {
            let (article, name) = split_article(phrase);
            assert_eq!(article_for(name), article, "{phrase}");
        }
        for name in ["water", "scissors", "orange juice", "bread with jam"] {
            assert_eq!(article_for(name), "", "{name}");
        }
        for name in ["water buffalo", "glass of water", "pair of scissors"] {
            assert_eq!(article_for(name), "a", "{name}");
        }
        for name in ["an owl", "the Moon", "Mum", "Pikachu", "my dog", "猫"] {
            assert_eq!(article_for(name), "", "{name}");
        }
    }
}
