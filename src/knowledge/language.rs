//! The language of a table, and what players type in it.

use super::{Knowledge, KnowledgeError, Question, Thing};
use crate::catalogue::{Words, tr};
use crate::text;

impl Thing {
    /// The sentence that guesses it, in a language.
    pub(crate) fn guess_in(&self, words: &Words) -> String {
        text::as_question(&tr!(words, "guess", thing = self.phrase()))
    }
}

impl Knowledge {
    /// The code of the language that its players read: "en" unless set.
    pub fn language(&self) -> &str {
        self.language.as_deref().unwrap_or("en")
    }

    /// Sets the language by a tag such as "es" or "pt-BR". No name or question changes.
    pub fn set_language(&mut self, tag: &str) -> Result<(), KnowledgeError> {
        let code = text::language_code(tag).map_err(KnowledgeError::Invalid)?;
        self.language = Some(code).filter(|code| code != "en");
        Ok(())
    }

    /// The messages in its language.
    pub fn words(&self) -> &'static Words {
        Words::of(self.language())
    }

    pub(crate) fn is_english(&self) -> bool {
        self.language.is_none()
    }

    /// A thing by its name alone. Only in English does a name suggest an article.
    pub(super) fn named_thing(&self, name: &str) -> Thing {
        let thing = Thing::new(name);
        if self.is_english() { thing } else { Thing { article: String::new(), ..thing } }
    }

    /// A thing as a player types it.
    pub(crate) fn typed_thing(&self, phrase: &str) -> Thing {
        if self.is_english() { Thing::typed(phrase) } else { self.named_thing(phrase) }
    }

    /// A question as a player types it, between its language's marks.
    pub(crate) fn typed_question(&self, typed: &str) -> Question {
        let (words, question) = (self.words(), Question::typed(typed.trim_start_matches('¿')));
        match words.code() {
            "en" => Question::typed(typed),
            _ if question.text.is_empty() => question,
            _ => Question::new(tr!(
                words,
                "sheet-ask-yes-no",
                label = question.text.trim_end_matches(['?', ' '])
            )),
        }
    }
}
