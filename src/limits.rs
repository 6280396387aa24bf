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
