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

mod ask;
mod fields;
mod hilo;
mod identify;
mod learn;
mod next;
#[cfg(feature = "web")]
pub(crate) mod openapi;
mod route;
#[cfg(feature = "web")]
mod schema;
#[cfg(test)]
mod tests;
mod things;
mod why;

pub(crate) use fields::{Client, Whole};
pub(crate) use route::{OPS, Reply, handle, too_long};

use crate::engine::Engine;
use crate::lessons::Keeper;

/// Answers one request with one line of JSON. An engine alone has nowhere to keep lessons, so
/// `learn` replies `not_kept`.
pub fn respond(engine: &Engine, request: &str) -> String {
    respond_with(engine, request)
}

/// The same, from a keeper, which takes the lessons.
pub fn respond_with(keeper: &dyn Keeper, request: &str) -> String {
    handle(Client::trusted(keeper), None, request.as_bytes()).json
}
