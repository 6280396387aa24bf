//! The JSON requests, shared by standard input and HTTP. `docs/api.md` describes them.
//!
//! ```
//! use guesswork::engine::Engine;
//!
//! let sheet = "thing,Does it fly?\nowl,1\ncat,0\n";
//! let engine = Engine::new(guesswork::formats::sheet::read(sheet.as_bytes(), None)?.knowledge);
//! let request = r#"{"op":"next","history":[{"question":"Does it fly?","answer":"yes"}]}"#;
//! assert!(guesswork::api::respond(&engine, request).starts_with(r#"{"guess":"owl""#));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod hilo;
mod learn;
mod next;
#[cfg(test)]
mod tests;
mod why;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

pub(crate) use error::{ApiError, Code};
pub(crate) use learn::{Fate, Learned, rehearse};

use crate::engine::Engine;
use crate::knowledge::{Lesson, Step};
use crate::{limits, text};

/// The requests there are, by the name that `op` gives.
pub(crate) const OPS: [&str; 4] = ["next", "learn", "why", "hilo"];

/// What answers requests: an engine, and perhaps somewhere to keep lessons.
pub(crate) trait Backend {
    /// Runs `read` on the engine, with every lesson so far.
    fn read<T>(&self, read: impl FnOnce(&Engine) -> T) -> Result<T, ApiError>;

    /// Takes a lesson. The same `game` is taken only once.
    fn keep(&self, game: Option<&str>, lesson: &Lesson) -> Result<Learned, ApiError>;
}

impl Backend for Engine {
    fn read<T>(&self, read: impl FnOnce(&Engine) -> T) -> Result<T, ApiError> {
        Ok(read(self))
    }

    fn keep(&self, _game: Option<&str>, lesson: &Lesson) -> Result<Learned, ApiError> {
        Ok(Learned::new(self, lesson, Fate::NotKept)?)
    }
}

/// A reply, ready to send.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Reply {
    /// One line of JSON.
    pub json: String,
    /// What kind of error it reports, if it does.
    pub error: Option<Code>,
}

/// Answers one request with one line of JSON. An engine alone has nowhere to keep lessons, so
/// `learn` replies `not_kept`; a store has a `respond` that keeps them.
pub fn respond(engine: &Engine, request: &str) -> String {
    handle(engine, None, request.as_bytes()).json
}

/// Answers a request, whose `op` is given or else stands in its body.
pub(crate) fn handle(backend: &impl Backend, op: Option<&str>, body: &[u8]) -> Reply {
    let mut fields = match parse(body) {
        Ok(fields) => fields,
        Err(error) => return error.reply(None),
    };
    let id = fields.remove("id").filter(|id| !id.is_null());
    let id = id.as_ref();
    let op = op.map(Value::from).or_else(|| fields.remove("op"));
    let json = match op.as_ref().and_then(Value::as_str) {
        Some("next") => request(fields).and_then(|request| next::answer(backend, &request, id)),
        Some("learn") => request(fields).and_then(|request| learn::answer(backend, request, id)),
        Some("hilo") => request(fields).and_then(|request| hilo::answer(&request, id)),
        Some("why") => request(fields).and_then(|request| why::answer(backend, &request, id)),
        _ => {
            Err(ApiError::new(Code::UnknownOp, format!("\"op\" must be one of {}", OPS.join(", "))))
        }
    };
    json.map_or_else(|error| error.reply(id), |json| Reply { json, error: None })
}

/// The error for a request that is past the limit on its size.
pub(crate) fn too_long() -> ApiError {
    ApiError::new(Code::TooLarge, format!("a request holds at most {} bytes", limits::LINE_BYTES))
}

fn parse(body: &[u8]) -> Result<Map<String, Value>, ApiError> {
    if body.len() > limits::LINE_BYTES {
        return Err(too_long());
    }
    match serde_json::from_slice(body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body)) {
        Ok(Value::Object(fields)) => Ok(fields),
        Ok(_) => Err(ApiError::new(Code::BadRequest, "a request is a JSON object")),
        Err(error) => Err(ApiError::new(Code::BadJson, format!("this is not JSON: {error}"))),
    }
}

/// Reads a request's fields, naming the one at fault.
fn request<T: DeserializeOwned>(fields: Map<String, Value>) -> Result<T, ApiError> {
    serde_path_to_error::deserialize(Value::Object(fields))
        .map_err(|error| ApiError::new(Code::BadRequest, error.to_string()))
}

/// A reply's JSON, with the request's `id` if it had one.
fn echo(id: Option<&Value>, reply: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Echo<'a, T> {
        #[serde(skip_serializing_if = "Option::is_none")]
        id: Option<&'a Value>,
        #[serde(flatten)]
        reply: &'a T,
    }
    text::json(&Echo { id, reply })
}

fn check_history(history: &[Step]) -> Result<(), ApiError> {
    if history.len() > limits::HISTORY {
        return Err(ApiError::new(
            Code::TooLarge,
            format!("a history holds at most {} steps", limits::HISTORY),
        ));
    }
    Ok(())
}
