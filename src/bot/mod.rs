//! What the Python and JavaScript packages share: games that save to a short string, review of
//! strangers' text, and saved lessons. `docs/bots.md` describes the result.
//!
//! A package passes JSON to [`Bot::call`] and gives the reply types. It holds no rule of its own.

mod calls;
mod digits;
mod failure;
mod game_string;
mod log;
mod reverse;
mod review;
mod source;
#[cfg(test)]
mod tests;
mod twenty;
mod view;

use crate::api;
pub(crate) use log::save;
use review::Reviewed;
pub use source::{Settings, Source};

/// An engine with its lessons, as a package holds one. Threads may share it.
pub struct Bot {
    keeper: Reviewed,
    /// What its source's reader had to say.
    notes: Vec<String>,
}

impl Bot {
    /// Answers a JSON request of `docs/api.md`. A lesson is reviewed as a game's is.
    pub fn request(&self, request: &str) -> String {
        api::respond_with(&self.keeper, request)
    }

    /// Answers one of the calls in `calls.rs` with JSON, which for a failure has `error` and `code`.
    pub fn call(&self, call: &str) -> String {
        calls::answer(self, call).unwrap_or_else(|failure| crate::text::json(&failure))
    }
}

/// An error of opening a bot, as [`Bot::call`] would give it.
pub fn failure(error: crate::Error) -> String {
    crate::text::json(&failure::Failure::from(error))
}
