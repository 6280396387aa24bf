//! The games, each from its first prompt to its lesson and its score.
//!
//! A game is a state that serialises. It takes an input and shows a scene, which is typed data;
//! [`words`](crate::words) has the wording. Nothing here does I/O, reads a clock or draws a random
//! number, so a front end only shows scenes and collects inputs.

pub mod classic;
pub mod hilo;
pub mod matches;
pub mod reverse;
mod score;
pub mod twenty;

pub use score::Score;
