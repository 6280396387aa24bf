//! HiLo, the number game. In each round the player guesses the computer's number (a [`Hunt`]),
//! then the computer guesses the player's (a [`Search`]), and a [`Score`] keeps count.
//!
//! Everything follows from the [`Settings`], the round's number and what the player has typed,
//! in the same way on every machine, so a server need keep nothing between moves.
//!
//! ```
//! use guesswork::hilo::{Move, Reply, Search, Settings};
//!
//! let mut search = Search::new(&Settings::default(), 0);
//! while let Move::Guess(guess) = search.next_move() {
//!     search.reply(Reply::truthful(guess, 594))?;
//! }
//! assert_eq!(search.next_move(), Move::Found(594));
//! assert_eq!(search.tries(), 5);
//! # Ok::<(), guesswork::hilo::Error>(())
//! ```

mod cache;
mod candidates;
mod clash;
mod coach;
mod guesser;
mod halve;
mod hunt;
mod liar;
mod mixed;
mod number;
mod reply;
mod score;
mod search;
mod settings;
#[cfg(test)]
mod tests;

pub use clash::Clash;
pub use coach::Remark;
pub use hunt::Hunt;
pub(crate) use number::parse_number;
pub use reply::{Reply, Step};
pub use score::Score;
pub use search::{Move, Search};
pub use settings::{Settings, Strategy};

use crate::limits;

/// Why a setting, a guess or a reply was refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The range holds no number.
    #[error("there is no number from {0} to {1}")]
    EmptyRange(u64, u64),
    /// The range goes past 10<sup>18</sup>.
    #[error("the largest number can be at most {} (10^18)", limits::HILO_NUMBER)]
    RangeTooLarge,
    /// The limit on tries is zero, or absurdly high.
    #[error("the limit on tries must be from 1 to {}", limits::HILO_TRIES)]
    Tries,
    /// More lies were asked for than the computer can allow.
    #[error("the number of lies must be from 0 to {}", limits::HILO_LIES)]
    Lies,
    /// No strategy has the name given.
    #[error("the strategy must be halve or mixed")]
    UnknownStrategy,
    /// A guess or a secret is outside the range.
    #[error("{number} is not between {min} and {max}")]
    OutOfRange {
        /// The number that was refused.
        number: u64,
        /// The smallest number allowed.
        min: u64,
        /// The largest number allowed.
        max: u64,
    },
    /// A guess or a reply came when none was awaited. It holds the count of those that were.
    #[error("the guessing had already ended, at guess {0}")]
    Over(usize),
}
