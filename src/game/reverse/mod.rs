//! Twenty Questions the other way round: the computer thinks of something, and the player asks.
//!
//! ```
//! use guesswork::engine::Engine;
//! use guesswork::game::reverse::{Game, Input, Outcome, Rules, Scene};
//! use guesswork::knowledge::Answer;
//!
//! let sheet = guesswork::formats::sheet::read(b"thing,Does it fly?\nowl,1\ncat,0\n", None)?;
//! let engine = Engine::new(sheet.knowledge);
//! let mut game = Game::new(&engine, "any unique id", Rules::new(7))?;
//! game.play(&engine, Input::Ask("does it fly".into()))?;
//! let Scene::Turn(turn) = game.scene(&engine)? else { unreachable!() };
//! let guess = if turn.facts[0].answer == Answer::Yes { "is it an owl" } else { "is it a cat" };
//! game.play(&engine, Input::Ask(guess.into()))?;
//! assert!(matches!(game.scene(&engine)?, Scene::Ended(end) if end.outcome == Outcome::Found));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod daily;
mod hint;
mod outline;
mod scene;
mod secret;
mod state;
mod step;
#[cfg(test)]
mod tests;

pub use daily::{Daily, Day, Mark, Streak};
pub(crate) use outline::{Derived, Outline};
pub use scene::{Dispute, Ending, Fact, Input, Outcome, Refusal, Remark, Scene, Turn};
pub use state::{Game, Rules};

/// How many questions and guesses a game allows in all.
pub const TURNS: usize = 20;
