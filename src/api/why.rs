//! `why`: the answers for and against a thing.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{ApiError, Backend, check_history, echo};
use crate::engine::Comparison;
use crate::knowledge::Step;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Request {
    #[serde(default)]
    history: Vec<Step>,
    thing: String,
}

#[derive(Serialize)]
struct Reply<'a> {
    thing: &'a str,
    r#for: Vec<Comparison>,
    against: Vec<Comparison>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ignored: Vec<String>,
}

pub(super) fn answer(
    backend: &impl Backend,
    request: &Request,
    id: Option<&Value>,
) -> Result<String, ApiError> {
    check_history(&request.history)?;
    backend.read(|engine| {
        let thing = &engine.knowledge().things()[engine.knowledge().thing_at(&request.thing)?].name;
        let reasons = engine.why(&request.history, thing)?;
        Ok(echo(
            id,
            &Reply {
                thing,
                r#for: reasons.agreeing,
                against: reasons.differing,
                ignored: reasons.ignored,
            },
        ))
    })?
}
