//! Likeness: what a typed name may have meant, and which things resemble one another.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Knowledge, Theme, Thing};
use crate::text;

impl Knowledge {
    /// Up to `most` things whose name or alias differs from `typed` only by case, accents,
    /// article, plural or a slip of the keys, the closest first.
    pub(crate) fn near_matches(&self, typed: &str, most: usize) -> Vec<usize> {
        let key = fold(typed);
        let (forms, length) = (singulars(&key), key.chars().count());
        let slips = match length {
            0..=3 => 0,
            4..=6 => 1,
            _ => 2,
        };
        self.closest(most, |name| {
            if name == key {
                Some(0)
            } else if name.chars().count().abs_diff(length) > 3 {
                None
            } else if singulars(name).iter().any(|form| forms.contains(form)) {
                Some(1)
            } else {
                let distance = forms.iter().map(|form| strsim::osa_distance(name, form)).min()?;
                (distance <= slips).then_some(1 + distance)
            }
        })
    }

    /// Up to `most` things whose name or alias holds `typed`, those that start with it first,
    /// or failing any its near matches.
    pub(crate) fn search(&self, typed: &str, most: usize) -> Vec<usize> {
        let key = fold(typed);
        let found = self.closest(most, |name| {
            name.find(&key).map(|at| usize::from(name != key) + usize::from(at > 0))
        });
        if found.is_empty() { self.near_matches(typed, most) } else { found }
    }

    /// The same search among a theme's things.
    pub(crate) fn search_in(
        &self,
        theme: Option<Theme>,
        typed: &str,
    ) -> impl Iterator<Item = &Thing> + use<'_> {
        let found = self.search(typed, usize::MAX).into_iter().map(|at| &self.things[at]);
        found.filter(move |thing| thing.is_in(theme))
    }

    /// The thing that a typed name can only mean: it differs by case, accents, article or plural.
    pub(crate) fn meant_thing(&self, typed: &str) -> Option<usize> {
        let only = |fits: &dyn Fn(&str) -> bool| {
            let found = self.closest(2, |name| fits(name).then_some(0));
            found.first().copied().filter(|_| found.len() == 1)
        };
        let (key, bare) = (fold(typed), text::split_article(typed).1);
        let forms = singulars(&key);
        (self.find_thing(typed).or_else(|| self.find_thing(bare)))
            .or_else(|| only(&|name| name == key))
            .or_else(|| only(&|name| singulars(name).iter().any(|form| forms.contains(form))))
    }

    /// The other things of this one's name, which players have told from it in brackets.
    pub(crate) fn namesakes(&self, name: &str) -> impl Iterator<Item = usize> {
        let start = format!("{name} (");
        (0..self.things.len()).filter(move |&at| self.things[at].name.starts_with(&start))
    }

    /// The questions that hold every typed word, whatever its case.
    pub(crate) fn search_questions(&self, typed: &str) -> impl Iterator<Item = usize> + use<'_> {
        let words: Vec<_> = typed.to_lowercase().split_whitespace().map(String::from).collect();
        (0..self.questions.len()).filter(move |&at| {
            let text = self.questions[at].text.to_lowercase();
            words.iter().all(|word| text.contains(word.trim_end_matches('?')))
        })
    }

    /// The known question that differs from this one only in case, spacing or punctuation, or else this one.
    pub(crate) fn known_wording(&self, text: String) -> String {
        let key = fold(&text);
        let known = self.questions.iter().find(|question| fold(&question.text) == key);
        known
            .filter(|_| self.find_question(&text).is_none())
            .map_or(text, |question| question.text.clone())
    }

    /// Up to `most` things whose answers are most like this one's, the closest first.
    pub(crate) fn neighbours(&self, thing: usize, most: usize) -> Vec<usize> {
        // A cell that is known for one thing only counts as much as a small disagreement.
        const UNKNOWN_GAP: f32 = 0.3;
        let ours: Vec<_> = self.answers(thing).known().collect();
        let distance = |other: usize| {
            let theirs = self.answers(other);
            let gaps = ours.iter().map(|&(question, share)| {
                theirs.get(question).map_or(UNKNOWN_GAP, |their| their.value() - share.value())
            });
            gaps.map(|gap| gap * gap).sum::<f32>()
        };
        let others = (0..self.things.len()).filter(|&other| other != thing && !ours.is_empty());
        let mut others: Vec<_> = others.map(|other| (distance(other), other)).collect();
        others.sort_by(|a, b| a.0.total_cmp(&b.0));
        others.into_iter().take(most).map(|other| other.1).collect()
    }

    fn closest(&self, most: usize, distance: impl Fn(&str) -> Option<usize>) -> Vec<usize> {
        let mut found: Vec<_> = (self.things.iter().enumerate())
            .filter_map(|(at, thing)| {
                let names = [&thing.name].into_iter().chain(&thing.aliases).enumerate();
                let closest =
                    names.filter_map(|(n, name)| Some((distance(&fold(name))?, n > 0))).min()?;
                Some((closest, at))
            })
            .collect();
        let popularity = |at: usize| self.things[at].popularity;
        found.sort_by(|a, b| a.0.cmp(&b.0).then(popularity(b.1).total_cmp(&popularity(a.1))));
        found.into_iter().take(most).map(|found| found.1).collect()
    }
}

/// A name without its article or "my", case, accents, spaces or punctuation.
fn fold(name: &str) -> String {
    let bare = text::split_article(name.trim()).1;
    let is_possessive =
        |word: &str| ["my", "our", "your"].iter().any(|own| own.eq_ignore_ascii_case(word));
    let bare =
        bare.split_once(' ').filter(|words| is_possessive(words.0)).map_or(bare, |words| words.1);
    let letters = bare.nfkd().filter(|&c| c.is_alphanumeric() && !is_combining_mark(c));
    let folded: String = letters.flat_map(char::to_lowercase).collect();
    if folded.is_empty() { bare.to_owned() } else { folded }
}

/// The word, and every singular that it could be the English plural of.
fn singulars(word: &str) -> Vec<String> {
    const ENDINGS: [(&str, &str); 11] = [
        ("s", ""),
        ("es", ""),
        ("ies", "y"),
        ("ves", "f"),
        ("ves", "fe"),
        ("i", "us"),
        ("mice", "mouse"),
        ("men", "man"),
        ("children", "child"),
        ("eese", "oose"),
        ("eet", "oot"),
    ];
    let stems = ENDINGS
        .iter()
        .filter_map(|(plural, singular)| Some(word.strip_suffix(plural)?.to_owned() + singular));
    [word.to_owned()].into_iter().chain(stems).collect()
}

#[cfg(test)]
mod tests {
    use crate::knowledge::{Knowledge, Thing};

    fn matches(typed: &str) -> Vec<String> {
        let mut knowledge = Knowledge::new();
        for name in ["elephant", "mouse", "cat", "bat", "crème brûlée", "knife", "ice cream"] {
            knowledge.add_thing(Thing::new(name)).unwrap();
        }
        knowledge.add_thing(Thing { aliases: vec!["couch".into()], ..Thing::new("sofa") }).unwrap();
        knowledge
            .near_matches(typed, 5)
            .into_iter()
            .map(|at| knowledge.things()[at].name.clone())
            .collect()
    }

    #[test]
    fn case_article_plural_alias_and_typo_all_match() {
        for (typed, meant) in [
            ("Elephants", "elephant"),
            ("an elephant", "elephant"),
            ("elefant", "elephant"),
            ("elehpant", "elephant"),
            ("mice", "mouse"),
            ("knives", "knife"),
            ("The Couch", "sofa"),
            ("creme brulee", "crème brûlée"),
            ("ice-cream", "ice cream"),
            ("CAT", "cat"),
            ("my cat", "cat"),
        ] {
            assert_eq!(matches(typed), [meant], "{typed}");
        }
    }

    #[test]
    fn another_short_word_is_no_match() {
        assert!(matches("rat").is_empty());
    }
}
