//! The limits on input, in one place. `docs/limits.md` lists them for users.

/// Bytes in a file that is read whole.
pub const FILE_BYTES: u64 = 1 << 30;
/// Characters in a name or a question.
pub const TEXT_CHARS: usize = 1_000;
/// Bytes in a typed line or a request.
pub const LINE_BYTES: usize = 1 << 18;
/// Things in a table.
pub const THINGS: usize = 1_000_000;
/// Questions in a table.
pub const QUESTIONS: usize = 1_000_000;
/// Steps in the history of one game.
pub const HISTORY: usize = 200;
/// The largest number in a game of HiLo.
pub const HILO_NUMBER: u64 = 1_000_000_000_000_000_000;
/// Guesses that one side may be allowed in a round of HiLo.
pub const HILO_TRIES: usize = 1_000_000;
/// Wrong replies that may be allowed in a round of HiLo.
pub const HILO_LIES: usize = 3;
/// Guesses in a tree file, at any depth.
pub const TREE_LEAVES: usize = 1_000_000;
/// Answers in a tree that becomes a table: the sum of its leaves' depths.
pub const TREE_ANSWERS: usize = 50_000_000;
