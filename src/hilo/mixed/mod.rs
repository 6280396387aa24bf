//! Hiding and guessing at random, so that no choice of the player's does better than another.
//!
//! Both methods lay the numbers, in order, along a ruler whose marks are at the half, the
//! quarters, the eighths and so on, and guess whichever candidate has the coarsest mark. Small
//! ranges draw a layout from a [`Table`]; large ones use an even layout at a random [`Shift`].
//! Numbers here count from 0.

mod layout;
mod shift;
mod table;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use self::shift::Shift;
use self::table::Table;
use super::halve;

/// The largest range that gets a table. A table's cost grows with the range, and a shift's
/// distance from the game's value shrinks with it.
const TABLE_SIZE: u64 = 2_048;

/// One search tree, drawn for one round.
#[derive(Debug, Clone)]
pub(super) enum Tree {
    /// The guess at which each number is found.
    Listed(Vec<u8>),
    Shifted(Shift),
}

impl Tree {
    pub fn draw(size: u64, limit: usize, dice: &mut ChaCha8Rng) -> Self {
        let levels = levels(size, limit);
        if size <= TABLE_SIZE {
            Self::Listed(Table::get(size as usize, levels).draw_tree(dice))
        } else {
            Self::Shifted(Shift::draw(size, levels, dice))
        }
    }

    /// The guess to make, when the tree's earlier guesses have left `first..=last`.
    pub fn guess(&self, first: u64, last: u64) -> u64 {
        match self {
            Self::Listed(depths) => {
                (first..=last).min_by_key(|&number| depths[number as usize]).unwrap_or(first)
            }
            Self::Shifted(shift) => shift.guess(first, last),
        }
    }
}

/// Draws a number to hide.
pub(super) fn hide(size: u64, limit: usize, dice: &mut ChaCha8Rng) -> u64 {
    if size <= TABLE_SIZE {
        Table::get(size as usize, levels(size, limit)).draw_secret(dice)
    } else {
        // Each end is twice as likely as any other number.
        dice.random_range(0..size + 2).clamp(1, size) - 1
    }
}

/// How deep a tree may be: one more than halving needs, if the limit on tries allows it.
fn levels(size: u64, limit: usize) -> usize {
    let needed = halve::tries_needed(size);
    limit.clamp(needed, needed + 1)
}
