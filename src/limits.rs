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
/// Observations in one identification.
pub const OBSERVATIONS: usize = 1_000;
/// Characters in a game string.
pub const GAME_STRING: usize = 2_000;
/// Things in the reply to one request.
pub const LISTED_THINGS: usize = 10_000;
/// The largest number in a game of HiLo.
pub const HILO_NUMBER: u64 = 1_000_000_000_000_000_000;
/// Guesses that one side may be allowed in a round of HiLo.
pub const HILO_TRIES: usize = 1_000_000;
/// Wrong replies that may be allowed in a round of HiLo.
pub const HILO_LIES: usize = 3;
/// Rounds in a match of Twenty Questions.
pub const MATCH_ROUNDS: usize = 100;
/// Guesses in a tree file, at any depth.
pub const TREE_LEAVES: usize = 1_000_000;
/// Answers in a tree that becomes a table: the sum of its leaves' depths.
pub const TREE_ANSWERS: usize = 50_000_000;
/// Bytes in one line of a CSV file.
pub const SHEET_LINE_BYTES: usize = 1 << 25;
/// Cells of a sheet that need interpreting. Plain question columns do not count.
pub const SHEET_CELLS: usize = 100_000_000;
/// Answers that a sheet's interpreted columns become: its rows times their questions.
pub const SHEET_ANSWERS: usize = 500_000_000;
/// Bytes that a workbook unpacks to.
#[cfg(feature = "workbooks")]
pub const WORKBOOK_BYTES: usize = 1 << 29;
/// How many times its own size a workbook unpacks to, once past a 32nd of [`WORKBOOK_BYTES`].
#[cfg(feature = "workbooks")]
pub const WORKBOOK_INFLATION: usize = 300;
/// Cells from the first of a worksheet to its last filled row and column.
#[cfg(feature = "workbooks")]
pub const WORKBOOK_CELLS: usize = 20_000_000;
/// Columns of a worksheet up to its last filled one. Spreadsheet programs stop below this, and a few
/// bytes could otherwise repeat a cell across millions.
#[cfg(feature = "workbooks")]
pub const WORKBOOK_COLUMNS: usize = 20_000;
/// Bytes in the file of one image.
pub const IMAGE_BYTES: u64 = 1 << 26;
/// The same for an SVG, which is not scaled down.
pub const SVG_BYTES: u64 = 1 << 20;
/// Pixels in one image.
pub const IMAGE_PIXELS: u64 = 120_000_000;
/// Bytes in all of a sheet's images, once they are scaled down and written as Base64.
pub const IMAGES_BYTES: usize = 1 << 27;
/// Things times questions in a pack, whose every cell has an answer.
pub const PACK_CELLS: usize = 200_000_000;
/// Problems that are listed for a pack.
pub const PACK_PROBLEMS: usize = 10_000;
/// Kinds that take one another in, in a pack.
pub const PACK_NESTING: usize = 50;
/// Lessons that may wait for review at once.
pub const PENDING_LESSONS: usize = 1_000;
/// Bytes in all the files of a pack.
pub const PACK_BYTES: u64 = 1 << 25;

/// The server's own limits. A request's body holds at most [`LINE_BYTES`], unless it has a tree.
#[cfg(feature = "pages")]
pub mod web {
    /// Bytes in a request's line and headers.
    pub const HEAD_BYTES: usize = 1 << 15;
    /// Bytes in a visitor's tree, as a file and as the page keeps it.
    pub const TREE_BYTES: usize = 1 << 20;
    /// Bytes in a sheet that the server makes a game of.
    pub const SHEET_BYTES: usize = TREE_BYTES;
    /// The same, from a visitor whose lessons wait for review.
    pub const STRANGER_SHEET_BYTES: usize = 1 << 17;
    /// Bytes in a sheet or in saved lessons that an exported game reads.
    pub const UPLOAD_BYTES: usize = 1 << 24;
    /// Things times questions in a game that is made on a page.
    pub const MADE_CELLS: usize = 5_000_000;
    /// Things in a printed key that is made on a page.
    pub const KEYED_THINGS: usize = 500;
    /// Fields that are read of a query or a form.
    pub const FIELDS: usize = 128;
    /// Rounds in a match of HiLo.
    pub const HILO_ROUNDS: usize = 100;
    /// Open connections, which stay under the 1,024 files that a process is usually allowed.
    pub const CONNECTIONS: usize = 900;
    /// Open connections from one address, unless it is this machine's loopback.
    pub const CONNECTIONS_EACH: usize = 300;
    /// Addresses whose rate of requests is remembered.
    pub const ADDRESSES: usize = 50_000;
    /// The fewest characters in a token that the owner chooses.
    pub const TOKEN_CHARS: usize = 16;
}
