//! `why`: the answers for and against a thing.

use serde::{Deserialize, Serialize};

use super::fields::{Client, Op, check_history};
use crate::Error;
use crate::knowledge::{Comparison, Step};

#[derive(Deserialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema), schemars(rename = "WhyRequest"))]
#[serde(deny_unknown_fields)]
pub(super) struct Request {
    /// The steps so far.
    #[serde(default)]
    history: Vec<Step>,
    /// A known name or alias.
    thing: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(schemars::JsonSchema), schemars(rename = "Reasons"))]
pub(super) struct Reply {
    /// The thing's own name.
    thing: String,
    /// The answers that agree with the usual ones, the weightiest first.
    r#for: Vec<Comparison>,
    /// Those that go against them.
    against: Vec<Comparison>,
    /// Names in the history that are not known.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ignored: Vec<String>,
}

impl Op for Request {
    const NAME: &str = "why";
    const SUMMARY: &str = "The answers for and against a thing";
    const EXAMPLE: &str =
        r#"{"history":[{"question":"Is it alive?","answer":"yes"}],"thing":"owl"}"#;
    type Reply = Reply;

    fn answer(self, client: Client) -> Result<Reply, Error> {
        check_history(&self.history)?;
        let engine = client.keeper.engine()?;
        let thing =
            engine.knowledge().things()[engine.knowledge().thing_at(&self.thing)?].name.clone();
        let reasons = engine.why(&self.history, &thing)?;
        Ok(Reply {
            thing,
            r#for: reasons.agreeing,
            against: reasons.differing,
            ignored: reasons.ignored,
        })
    }
}
