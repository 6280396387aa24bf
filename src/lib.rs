//! Guessing games that find what a person is thinking of in few questions, forgive wrong
//! answers, and learn.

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
