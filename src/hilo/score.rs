//! Who is winning the match.

use std::cmp::Ordering;

/// The guesses that each side has used in the finished rounds. It displays as the RESULTS.
///
/// ```
/// let mut score = guesswork::hilo::Score::default();
/// score.add_round(4, 5);
/// assert!(score.to_string().ends_with("for you : 4.00\nYou win!"));
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Score {
    rounds: u64,
    player: u64,
    computer: u64,
}

impl Score {
    /// Counts a round in which each side used so many tries.
    pub fn add_round(&mut self, player_tries: usize, computer_tries: usize) {
        self.rounds += 1;
        self.player = self.player.saturating_add(player_tries as u64);
        self.computer = self.computer.saturating_add(computer_tries as u64);
    }

    /// How many rounds are finished, which is also the number of the next.
    pub fn rounds(&self) -> u64 {
        self.rounds
    }

    /// The player's tries in all.
    pub fn player_tries(&self) -> u64 {
        self.player
    }

    /// The computer's tries in all.
    pub fn computer_tries(&self) -> u64 {
        self.computer
    }

    /// Tries a round to two decimals, a half rounding up as it does on paper.
    pub(crate) fn average(&self, tries: u64) -> String {
        let rounds = u128::from(self.rounds.max(1));
        let hundredths = (200 * u128::from(tries) + rounds) / (2 * rounds);
        format!("{}.{:02}", hundredths / 100, hundredths % 100)
    }

    /// How the player's average stands to the computer's: less is better.
    pub(crate) fn standing(&self) -> Ordering {
        self.player.cmp(&self.computer)
    }
}
