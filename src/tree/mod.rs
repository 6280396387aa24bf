//! The classic game of Twenty Questions: a binary tree that grows a question with every loss.
//!
//! A round is a pure function of the tree and the answers so far.
//!
//! ```
//! use guesswork::tree::{Tree, Turn};
//!
//! let mut tree = Tree::default();
//! assert_eq!(tree.play(&[])?, Turn::Guess("Is it a crocodile?".into()));
//! assert_eq!(tree.play(&[false])?, Turn::Lost);
//!
//! tree.learn(&[false], "owl", "Does it fly")?;
//! assert_eq!(tree.play(&[])?, Turn::Question("Does it fly?".into()));
//! assert_eq!(tree.play(&[true])?, Turn::Guess("Is it an owl?".into()));
//! assert_eq!(tree.play(&[true, true])?, Turn::Won);
//! # Ok::<(), guesswork::tree::TreeError>(())
//! ```

mod game;
mod guess;
mod shape;
mod walk;

pub use game::{Known, Turn};
pub(crate) use game::{Round, read_name, read_question};
pub use guess::Guess;
pub(crate) use shape::clean;
pub use shape::{Node, NodeId, Part, Tree, TreeError};
pub use walk::Visit;
