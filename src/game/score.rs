//! Who is ahead.

use serde::{Deserialize, Serialize};

/// The games that each side has won, as the computer would say it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// The player's.
    pub you: u64,
    /// The computer's.
    pub me: u64,
}

impl Score {
    /// The score after one more game.
    pub(super) fn after(self, has_computer_won: bool) -> Self {
        Self {
            you: self.you.saturating_add(u64::from(!has_computer_won)),
            me: self.me.saturating_add(u64::from(has_computer_won)),
        }
    }
}
