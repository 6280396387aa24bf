//! What players read: one catalogue of messages, and the sentences that scenes make of them.
//!
//! The catalogue is `en.ftl`, in [Fluent](https://projectfluent.org).
//!
//! ```
//! use guesswork::game::Score;
//! use guesswork::words::Words;
//!
//! assert_eq!(Words::english().score(Score { you: 1, me: 2 }), "Score: You 1, Me 2");
//! ```

mod catalogue;
mod classic;
mod hilo;
mod twenty;

pub use catalogue::Words;
pub(crate) use catalogue::tr;
pub(crate) use hilo::Wording;
