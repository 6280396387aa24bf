//! `learn`: a finished game, and what the player was thinking of.

use serde::{Deserialize, Serialize};

use super::fields::{Client, Op, check_history};
use crate::engine::Engine;
use crate::knowledge::{Comparison, Distinction, Lesson, Step};
use crate::lessons::{Learned, Terms};
use crate::{Error, text};

/// The most near matches that are offered for a name.
const MATCHES: usize = 5;

#[derive(Deserialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema), schemars(rename = "LearnRequest"))]
#[serde(deny_unknown_fields)]
pub(super) struct Request {
    /// A unique id, which makes the lesson safe to send again.
    game: Option<String>,
    /// The game's steps.
    #[serde(default)]
    history: Vec<Step>,
    /// A known name or alias. Any other makes a new thing.
    thing: String,
    /// For a new thing: a, an, the or nothing.
    article: Option<String>,
    distinguish: Option<Distinction>,
    /// The theme that the game was played in, which a new thing joins.
    theme: Option<String>,
    /// Whether the lesson takes the place of the one that its game sent before.
    replace: Option<bool>,
    /// Whether to change nothing, and only say what the lesson would meet.
    dry_run: Option<bool>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema), schemars(rename = "LearnReply"))]
#[serde(untagged)]
pub(super) enum Reply {
    Learned(Learned),
    Rehearsal(Rehearsal),
}

/// What a lesson would meet, for asking the player before it is sent.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema))]
pub(super) struct Rehearsal {
    /// Whether the thing is not known yet.
    new: bool,
    /// Known things with a similar name, the closest first.
    matches: Vec<String>,
    /// A thing that no question would tell from this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    twin: Option<String>,
    /// The answers that go against the usual ones.
    surprises: Vec<Comparison>,
    /// They go so far against the known thing that the player may mean another of its name.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    misfit: bool,
}

impl Op for Request {
    const NAME: &str = "learn";
    const SUMMARY: &str = "Learn from a finished game";
    const EXAMPLE: &str =
        r#"{"history":[{"question":"Is it alive?","answer":"yes"}],"thing":"owl","dry_run":true}"#;
    type Reply = Reply;

    fn answer(self, client: Client) -> Result<Reply, Error> {
        let Self { game, history, thing, article, distinguish, theme, replace, dry_run } = self;
        check_history(&history)?;
        if let Some(fault) = game.as_deref().and_then(text::fault) {
            return Err(Error::bad_request(format!("the game's id {fault}")));
        }
        let replace = replace.unwrap_or(false);
        if replace && game.is_none() {
            return Err(Error::bad_request(
                "replace: give the game whose lesson is to be replaced",
            ));
        }
        let theme = {
            let engine = client.keeper.engine()?;
            let theme = engine.knowledge().theme_within(client.theme, theme.as_deref())?;
            theme.and_then(|theme| engine.knowledge().theme_name(theme)).map(str::to_owned)
        };
        let lesson = Lesson { article, distinguish, theme, ..Lesson::new(thing, history) };
        if dry_run == Some(true) {
            return rehearse(&*client.keeper.engine()?, &lesson).map(Reply::Rehearsal);
        }
        let Client { keeper, is_reviewed: review, sender, .. } = client;
        keeper
            .teach(&lesson, Terms { game: game.as_deref(), replace, review, sender })
            .map(Reply::Learned)
    }
}

fn rehearse(engine: &Engine, lesson: &Lesson) -> Result<Rehearsal, Error> {
    let knowledge = engine.knowledge();
    let lesson = knowledge.accept(lesson)?;
    let known = knowledge.find_thing(&lesson.thing);
    let matches = knowledge.near_matches(&lesson.thing, MATCHES).into_iter();
    Ok(Rehearsal {
        new: known.is_none(),
        matches: matches.map(|thing| knowledge.things()[thing].name.clone()).collect(),
        twin: engine.twin(&lesson).map(|twin| twin.name.clone()),
        surprises: known.map_or_else(Vec::new, |at| knowledge.surprises(&lesson.history, at)),
        misfit: known.is_some_and(|at| knowledge.is_misfit(&lesson.history, at)),
    })
}
