//! Things and questions: the rows and columns of a table.

use serde::{Deserialize, Serialize};

use crate::text;

/// Something that a player may think of.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Thing {
    /// The name, without an article.
    pub name: String,
    /// What stands before the name in a guess: "a", "an", "the", or nothing.
    pub article: String,
    /// Other names for it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub aliases: Vec<String>,
    /// How often people choose it, relative to other things. Above zero; 1 unless set.
    pub popularity: f32,
    /// A few words that say what it is, or nothing.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub description: String,
    /// An emoji, or nothing.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub picture: String,
    /// The names of the themes that it belongs to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub themes: Vec<String>,
    /// What it is a kind of, by every name: a poodle is a dog.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub categories: Vec<String>,
}

impl Thing {
    /// A thing with the article that its name suggests.
    pub fn new(name: impl Into<String>) -> Self {
        let name = name.into();
        let article = text::article_for(&name).to_owned();
        let (aliases, description, picture, themes, categories) = Default::default();
        Self { name, article, aliases, popularity: 1.0, description, picture, themes, categories }
    }

    /// A thing as a player types it: "an owl" is named "owl", and "the Moon" keeps its "the".
    pub(crate) fn typed(phrase: &str) -> Self {
        match text::split_article(phrase) {
            ("", name) => Self::new(name),
            (article, name) => Self { article: article.to_owned(), ..Self::new(name) },
        }
    }

    /// The name with its article: "an owl".
    pub fn phrase(&self) -> String {
        text::with_article(&self.article, &self.name)
    }

    /// The sentence that guesses it: "Is it an owl?".
    pub fn guess(&self) -> String {
        text::as_question(&format!("Is it {}", self.phrase()))
    }
}

/// A question that is answered yes or no.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Question {
    /// The question as it is asked.
    pub text: String,
    /// Earlier wordings, which still name it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub aliases: Vec<String>,
    /// How easy it is to answer, above 0 and up to 1. Games and keys prefer easy questions.
    pub ease: f32,
    /// Lists of questions, by their text. One of each must seem true before this one makes sense.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub asked_if: Vec<Vec<String>>,
    /// Questions of which none may seem true.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub asked_unless: Vec<String>,
    /// Whether people are so sure of their answer that a guess against it looks foolish.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_firm: bool,
    /// Whether its answers only follow from other questions'. Players may ask it, and the engine does not.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_derived: bool,
    /// Other words in which players ask it. Unlike aliases, they do not name it in a history.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub phrasings: Vec<String>,
    /// Words in which players ask its opposite.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub opposites: Vec<String>,
}

impl Question {
    /// An easy question.
    pub fn new(text: impl Into<String>) -> Self {
        let (aliases, asked_if, asked_unless, phrasings, opposites) = Default::default();
        let text = text.into();
        Self {
            text,
            aliases,
            ease: 1.0,
            asked_if,
            asked_unless,
            is_firm: false,
            is_derived: false,
            phrasings,
            opposites,
        }
    }

    /// A question as a player types it, given a capital letter and a question mark.
    pub(crate) fn typed(typed: &str) -> Self {
        let mut text = text::typed_question(typed);
        if let Some(first) = text.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        Self::new(text)
    }
}
