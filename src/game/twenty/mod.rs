//! Twenty Questions against the engine: the turns, playing on, teaching, and the score.
//!
//! ```
//! use guesswork::engine::Options;
//! use guesswork::game::twenty::{Game, Input, Prompt, Scene};
//! use guesswork::lessons::Memory;
//!
//! let sheet = guesswork::formats::sheet::read(b"thing,Does it fly?\nowl,1\ncat,0\n", None)?;
//! let keeper = Memory::new(sheet.knowledge);
//! let mut game = Game::new("any unique id", Options::default());
//! let ending = loop {
//!     let input = match game.scene(&keeper)? {
//!         Scene::Turn(turn) => Input::Answer(match turn.prompt {
//!             Prompt::Question(question) => (question.text == "Does it fly?").into(),
//!             Prompt::Guess(thing) => (thing.name == "owl").into(),
//!         }),
//!         Scene::Ended(ending) => break ending,
//!         _ => Input::Skip,
//!     };
//!     game.play(&keeper, input)?;
//! };
//! assert_eq!(ending.score.me, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod scene;
mod state;
mod teach;
#[cfg(test)]
mod tests;

pub use scene::{
    Confirmation, Ending, Input, Likely, Loss, Outcome, Prompt, Refusal, Scene, Text, Turn, Twins,
};
pub use state::{Game, Learning};
