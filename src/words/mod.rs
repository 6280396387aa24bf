//! What players read: one catalogue of messages, and the sentences that scenes make of them.
//!
//! Each language is a file such as `en.ftl`, in [Fluent](https://projectfluent.org).
//!
//! ```
//! use guesswork::game::Score;
//! use guesswork::words::Words;
//!
//! assert_eq!(Words::english().score(Score { you: 1, me: 2 }), "Score: You 1, Me 2");
//! ```

mod classic;
mod hilo;
mod reverse;
mod twenty;

pub use crate::catalogue::Words;
pub(crate) use crate::catalogue::tr;
pub(crate) use hilo::Wording;
pub use reverse::Speech;
