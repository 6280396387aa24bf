//! Looking through the things and the questions that the engine knows.

mod lists;
pub(super) mod questions;
pub(super) mod things;
