//! Guessing games that find what a person is thinking of in few questions, forgive wrong
//! answers, and learn. Nothing here needs a network or a language model.
//!
//! # Guess what a player is thinking of
//!
//! The [`engine`] is a pure function from knowledge and a history to a move. The knowledge is a
//! spreadsheet, as here, or the built-in pack of [`formats::pack::everyday`].
//!
//! ```
//! use guesswork::engine::{Engine, Move, Options};
//! use guesswork::knowledge::Step;
//!
//! let sheet = "name,Flies,Swims\nowl,yes,no\nduck,yes,yes\ncod,no,yes\ncat,no,no\n";
//! let engine = Engine::new(guesswork::formats::sheet::read(sheet.as_bytes(), None)?.knowledge);
//!
//! let mut history = Vec::new();
//! let found = loop {
//!     history.push(match engine.next(&history, &Options::default()).action {
//!         // This player thinks of a duck, which does both.
//!         Move::Ask(question) => Step::Question(question.text.clone(), true.into()),
//!         Move::Guess(thing) => Step::Guess(thing.name.clone(), thing.name == "duck"),
//!         Move::Won(thing) => break Some(&*thing.name),
//!         Move::GiveUp => break None,
//!     });
//! };
//! assert_eq!(found, Some("duck"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Learn from a lost game
//!
//! A lesson is the history and what the thing was. A [`lessons::Keeper`] also logs lessons, so that
//! they can be saved, reviewed and reverted, and [`game`] has whole games, teaching included.
//!
//! ```
//! use guesswork::engine::Engine;
//! use guesswork::knowledge::{Answer, Lesson, Step};
//!
//! let sheet = "name,Does it fly?\nowl,yes\ncat,no\n";
//! let mut engine = Engine::new(guesswork::formats::sheet::read(sheet.as_bytes(), None)?.knowledge);
//!
//! engine.learn(&Lesson::new("bat", vec![Step::Question("Does it fly?".into(), Answer::Yes)]))?;
//! assert_eq!(engine.knowledge().share("bat", "Does it fly?")?, Some(1.0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Answer a player's own questions
//!
//! Every request of the server and the packages is one call of [`api::respond`]. This one is
//! [`typed`] underneath.
//!
//! ```
//! use guesswork::engine::Engine;
//!
//! let sheet = "name,Does it have wings?\nowl,yes\ncat,no\n";
//! let engine = Engine::new(guesswork::formats::sheet::read(sheet.as_bytes(), None)?.knowledge);
//!
//! let reply = guesswork::api::respond(&engine, r#"{"op":"ask","thing":"owl","text":"any wings?"}"#);
//! assert_eq!(reply, r#"{"question":"Does it have wings?","answer":"yes"}"#);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The two classic games are [`hilo`] and [`tree`].
//!
//! # Features
//!
//! With `default-features = false` the crate has every game, the built-in pack and the readers of
//! text files, does no I/O, and builds for WebAssembly.
//!
//! | Feature | Adds |
//! |---|---|
//! | `workbooks` | Reading xlsx and ods sheets |
//! | `parallel` | Using every core on large tables |
//! | `store` | `store::Store`, which keeps knowledge and lessons in SQLite |
//! | `pages` | The pages, and the game in one file |
//! | `web` | The server of the pages and the requests |
//! | `cli` | The programs `guesswork`, `hilo` and `qgame`, and all of the above. It is the default |

// Many private helpers serve only the front ends. The full build finds what is truly unused.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod catalogue;
mod error;
mod limits;
mod text;

pub mod hilo;

pub mod tree;

pub mod knowledge;

pub mod typed;

pub mod engine;

pub mod formats;

pub mod lessons;

pub mod game;

pub mod words;

pub mod api;

#[doc(hidden)]
pub mod bot;

#[cfg(feature = "pages")]
mod pages;

#[cfg(feature = "pages")]
#[doc(hidden)]
pub mod standalone;

#[cfg(feature = "store")]
pub mod store;

#[cfg(feature = "web")]
mod web;

#[cfg(feature = "cli")]
#[doc(hidden)]
#[allow(rustdoc::bare_urls, reason = "its doc comments are the text of --help")]
pub mod cli;

pub use error::{Code, Error};

/// What the targets in `fuzz/` need beyond the public API.
#[cfg(fuzzing)]
#[doc(hidden)]
pub mod fuzzing {
    use crate::formats::archive::Archive;
    use crate::knowledge::Knowledge;

    /// A file's text, as every reader is given it.
    pub fn decode(bytes: &[u8]) -> Option<String> {
        crate::text::decode(bytes).ok().map(Into::into)
    }

    /// An archive's knowledge with its log replayed, and the archive written again.
    pub fn read_archive(text: &str) -> Option<(Knowledge, String)> {
        let archive = Archive::read(text).ok()?;
        let written = archive.to_text();
        Some((archive.into_knowledge(), written))
    }
}
