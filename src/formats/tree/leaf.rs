//! The three ways in which formats spell a guess. Each keeps a text that was given its way.

use crate::tree::Guess;

/// "Is it an owl?"
pub(super) fn sentence(guess: &Guess) -> String {
    match guess.given() {
        (sentence, true) => sentence.to_owned(),
        (_, false) => guess.sentence(),
    }
}

/// "an owl"
pub(super) fn phrase(guess: &Guess) -> String {
    match guess.given() {
        (name, false) => name.to_owned(),
        // A name that itself starts with "Is it" is safe only inside its sentence.
        (_, true) if Guess::named(&guess.phrase()).name() != guess.name() => guess.sentence(),
        (_, true) => guess.phrase(),
    }
}

/// "owl", but "the Moon": the article stays where a reader would not supply it.
pub(super) fn bare(guess: &Guess) -> String {
    let (_, is_sentence) = guess.given();
    if is_sentence && Guess::named(guess.name()).sentence() == guess.sentence() {
        guess.name().to_owned()
    } else {
        phrase(guess)
    }
}
