//! The leaves of a tree.

use crate::text;

/// What the game guesses when it has no question left.
///
/// Some files hold the whole sentence and others only the name. A guess keeps the text that it
/// was given and derives the other form. Two guesses are equal if they are asked alike.
///
/// ```
/// use guesswork::tree::Guess;
///
/// assert_eq!(Guess::named("owl").sentence(), "Is it an owl?");
/// assert_eq!(Guess::asking("Is it the Moon?").name(), "Moon");
/// ```
#[derive(Debug, Clone)]
pub struct Guess {
    text: String,
    is_sentence: bool,
    /// Whether an article that opens the name is part of it, as in "The Hobbit".
    is_title: bool,
    twins: Vec<Guess>,
}

impl Guess {
    /// A guess of a thing by name, with its article or without: "owl", "the Moon".
    pub fn named(name: &str) -> Self {
        Self {
            text: super::shape::clean(name),
            is_sentence: false,
            is_title: false,
            twins: Vec::new(),
        }
    }

    /// A guess that is a whole sentence: "Is it an owl?".
    pub fn asking(sentence: &str) -> Self {
        Self { is_sentence: true, ..Self::named(sentence) }
    }

    /// A guess of a thing whose article, which may be empty, is known apart from its name.
    pub(crate) fn of(article: &str, name: &str) -> Self {
        let sentence = text::as_question(&format!("Is it {}", text::with_article(article, name)));
        Self { is_title: article.is_empty(), ..Self::asking(&sentence) }
    }

    /// The same guess, standing also for things that no question tells from it.
    pub(crate) fn with_twins(self, twins: Vec<Guess>) -> Self {
        Self { twins, ..self }
    }

    /// The other things at this leaf. Only a tree that was built from a table has any.
    pub(crate) fn twins(&self) -> &[Guess] {
        &self.twins
    }

    /// This guess without its twins.
    pub(super) fn alone(&self) -> Self {
        Self { text: self.text.clone(), twins: Vec::new(), ..*self }
    }

    /// This guess and then its twins.
    pub(crate) fn with_its_twins(&self) -> impl Iterator<Item = &Guess> {
        std::iter::once(self).chain(&self.twins)
    }

    /// The guess as the game asks it, ending in a question mark.
    pub fn sentence(&self) -> String {
        if self.is_sentence || inside_sentence(&self.text).is_some() {
            text::as_question(&self.text)
        } else {
            format!("Is it {}?", self.phrase())
        }
    }

    /// The name with its article, if it takes one: "an owl".
    pub fn phrase(&self) -> String {
        let (article, name) = self.article_and_name();
        text::with_article(article, name)
    }

    /// The name alone: "owl".
    pub fn name(&self) -> &str {
        self.article_and_name().1
    }

    /// The article, which may be empty, and the name.
    pub(crate) fn article_and_name(&self) -> (&'static str, &str) {
        match text::split_article(self.noun()) {
            _ if self.is_title => ("", self.noun()),
            ("", name) if !self.is_sentence && name == self.text => (text::article_for(name), name),
            parted => parted,
        }
    }

    /// The text as it was given, and whether it was given as a sentence.
    pub(crate) fn given(&self) -> (&str, bool) {
        (&self.text, self.is_sentence)
    }

    /// The given text without the sentence around it.
    fn noun(&self) -> &str {
        match inside_sentence(&self.text) {
            Some(noun) => noun,
            None if self.is_sentence => without_mark(&self.text),
            None => &self.text,
        }
    }
}

impl PartialEq for Guess {
    fn eq(&self, other: &Self) -> bool {
        self.sentence() == other.sentence() && self.twins == other.twins
    }
}

impl Eq for Guess {}

/// What stands in "Is it …?".
fn inside_sentence(sentence: &str) -> Option<&str> {
    let (start, rest) = sentence.split_at_checked("Is it ".len())?;
    start.eq_ignore_ascii_case("Is it ").then(|| without_mark(rest.trim_start()))
}

fn without_mark(text: &str) -> &str {
    text.strip_suffix('?').map(str::trim_end).filter(|rest| !rest.is_empty()).unwrap_or(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_gets_one_right_article() {
        for (name, sentence) in [
            ("elephant", "Is it an elephant?"),
            ("unicorn", "Is it a unicorn?"),
            ("An owl", "Is it an owl?"),
            ("the Moon", "Is it the Moon?"),
            ("Pikachu", "Is it Pikachu?"),
            ("Is it a dog", "Is it a dog?"),
        ] {
            assert_eq!(Guess::named(name).sentence(), sentence);
        }
    }

    #[test]
    fn a_sentence_gives_up_its_name() {
        for (sentence, phrase, name) in [
            ("Is it a gila monster", "a gila monster", "gila monster"),
            ("is it water?", "water", "water"),
            ("GuessF", "GuessF", "GuessF"),
            ("?", "?", "?"),
        ] {
            let guess = Guess::asking(sentence);
            assert_eq!((&*guess.phrase(), guess.name()), (phrase, name));
        }
    }
}
