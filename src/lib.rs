//! Guessing games that find what a person is thinking of in few questions, forgive wrong
//! answers, and learn.

mod limits;
mod text;

pub mod hilo;

pub mod tree;

pub mod knowledge;

pub mod engine;

pub mod formats;

pub mod api;

#[cfg(feature = "store")]
pub mod store;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
