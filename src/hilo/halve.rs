//! Binary search: the best play against an honest player who picks at random.

/// The middle of `first..=last`. Of two middles, the one nearer the previous guess, and the
/// lower at first.
pub(super) fn guess(first: u64, last: u64, previous: Option<u64>) -> u64 {
    let upward = previous.is_some_and(|previous| previous > last);
    first + (last - first + u64::from(upward)) / 2
}

/// The guesses that `size` numbers take at worst: floor(log2 size) + 1.
pub(super) fn tries_needed(size: u64) -> usize {
    (u64::BITS - size.leading_zeros()) as usize
}

/// The guesses that it takes to find each of `size` numbers, added up. No method takes fewer.
pub(super) fn total_tries(size: u64) -> u128 {
    let worst = tries_needed(size);
    (u128::from(size) + 1) * worst as u128 + 1 - (1 << worst)
}
