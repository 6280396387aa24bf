//! `ask`: a question in a player's own words, answered for a thing.

use serde::{Deserialize, Serialize};

use super::fields::{Client, Op};
use crate::knowledge::{Answer, KnowledgeError};
use crate::typed::{Asked, Meaning};
use crate::{Error, text};

#[derive(Deserialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema), schemars(rename = "AskRequest"))]
#[serde(deny_unknown_fields)]
pub(super) struct Request {
    /// The thing that is asked about, by its name or an alias.
    thing: String,
    /// A question or a guess, as the player typed it.
    text: String,
    /// The theme that suggestions keep to.
    theme: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema), schemars(rename = "Asked"))]
#[serde(untagged)]
pub(super) enum Reply {
    Question {
        /// The question that was answered.
        question: String,
        /// Whether the text asked the opposite of it.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        opposite: bool,
        /// The answer to the text as it was typed.
        answer: Answer,
    },
    Guess {
        /// The thing that the text named.
        guess: String,
        /// Yes or no.
        answer: Answer,
    },
    Unsure {
        /// Known questions that the text may have meant, the nearest first. There may be none.
        suggestions: Vec<String>,
    },
}

impl Op for Request {
    const NAME: &str = "ask";
    const SUMMARY: &str = "Answer a question about a thing, in a player's own words";
    const EXAMPLE: &str = r#"{"thing":"owl","text":"does it have wings"}"#;
    type Reply = Reply;

    fn answer(self, client: Client) -> Result<Reply, Error> {
        let engine = client.keeper.engine()?;
        let knowledge = engine.knowledge();
        let theme = knowledge.theme_within(client.theme, self.theme.as_deref())?;
        let (name, typed) = (text::tidy(&self.thing), text::tidy(&self.text));
        for (what, text) in [("thing", &name), ("text", &typed)] {
            if let Some(fault) = text::fault(text) {
                return Err(Error::bad_request(format!("the {what} {fault}")));
            }
        }
        let thing = knowledge.meant_thing(&name).ok_or(KnowledgeError::UnknownThing(name))?;
        let reply = match engine.understand(&typed, theme) {
            Meaning::Sure(query) => query.reply(knowledge, thing),
            Meaning::Unsure(suggestions) => return Ok(Reply::Unsure { suggestions }),
        };
        let (opposite, answer) = (reply.is_opposite, reply.answer);
        Ok(match reply.asked {
            Asked::Question(question) => Reply::Question { question, opposite, answer },
            Asked::Guess(thing) => Reply::Guess { guess: thing.name, answer },
        })
    }
}
