//! Who is winning the match.

use std::cmp::Ordering;
use std::fmt;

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

    /// Who has won, by the exact averages.
    pub(crate) fn verdict(&self) -> &'static str {
        match self.computer.cmp(&self.player) {
            Ordering::Less => "I win!",
            Ordering::Equal => "It is a draw!",
            Ordering::Greater => "You win!",
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "RESULTS\nNumber of rounds played : {}", self.rounds)?;
        if self.rounds > 0 {
            for (side, tries) in [("me", self.computer), ("you", self.player)] {
                let average = self.average(tries);
                write!(f, "\nAverage number of guesses/round for {side} : {average}")?;
            }
            write!(f, "\n{}", self.verdict())?;
        }
        Ok(())
    }
}
