//! From a line of JSON to its request, and from the reply to a line.

use serde::Serialize;
use serde_json::{Map, Value};

use super::fields::{Client, Op};
use super::{ask, hilo, learn, next, things, why};
use crate::{Code, Error, limits, text};

/// One kind of request.
pub(crate) struct Route {
    pub name: &'static str,
    answer: fn(Client, Fields, Option<&Value>) -> Result<String, Error>,
    #[cfg(feature = "web")]
    pub(super) describe: fn(&mut super::schema::Schemas) -> super::schema::Description,
}

type Fields = Map<String, Value>;

macro_rules! routes {
    ($($op:ty),*) => {
        [$(Route {
            name: <$op>::NAME,
            answer: answer::<$op>,
            #[cfg(feature = "web")]
            describe: super::schema::Schemas::describe::<$op>,
        }),*]
    };
}

/// The requests there are.
pub(crate) const OPS: &[Route] = &routes![
    next::Request,
    learn::Request,
    why::Request,
    hilo::Request,
    things::Request,
    ask::Request
];

/// A reply, ready to send.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Reply {
    /// One line of JSON.
    pub json: String,
    /// What kind of error it reports, if it does.
    pub error: Option<Code>,
}

impl Reply {
    pub fn refusal(error: &Error, id: Option<&Value>) -> Self {
        Self { json: echo(id, error), error: Some(error.code) }
    }
}

/// Answers a request, whose `op` is given or else stands in its body.
pub(crate) fn handle(client: Client, op: Option<&str>, body: &[u8]) -> Reply {
    let mut fields = match parse(body) {
        Ok(fields) => fields,
        Err(error) => return Reply::refusal(&error, None),
    };
    let id = fields.remove("id").filter(|id| !id.is_null());
    let op = op.map(Value::from).or_else(|| fields.remove("op"));
    let json = match OPS.iter().find(|route| op.as_ref().is_some_and(|op| op == route.name)) {
        Some(route) => (route.answer)(client, fields, id.as_ref()),
        None => {
            let names: Vec<_> = OPS.iter().map(|route| route.name).collect();
            Err(Error::new(Code::UnknownOp, format!("\"op\" must be one of {}", names.join(", "))))
        }
    };
    json.map_or_else(
        |error| Reply::refusal(&error, id.as_ref()),
        |json| Reply { json, error: None },
    )
}

/// The error for a request that is past the limit on its size.
pub(crate) fn too_long() -> Error {
    Error::new(Code::TooLarge, format!("a request holds at most {} bytes", limits::LINE_BYTES))
}

fn parse(body: &[u8]) -> Result<Fields, Error> {
    if body.len() > limits::LINE_BYTES {
        return Err(too_long());
    }
    match serde_json::from_slice(body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body)) {
        Ok(Value::Object(fields)) => Ok(fields),
        Ok(_) => Err(Error::bad_request("a request is a JSON object")),
        Err(error) => Err(Error::new(Code::BadJson, format!("this is not JSON: {error}"))),
    }
}

/// Reads a request's fields, naming the one at fault, and answers it.
fn answer<T: Op>(client: Client, fields: Fields, id: Option<&Value>) -> Result<String, Error> {
    let request: T = serde_path_to_error::deserialize(Value::Object(fields))
        .map_err(|error| Error::bad_request(error.to_string()))?;
    Ok(echo(id, &request.answer(client)?))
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
