//! A random search tree for a range of any size, with no table.
//!
//! The numbers take equal stretches of the ruler, leaving 2^-t of it spare, and all slide along
//! by a random part of what is spare. Every number is then as likely as any other to hold a mark
//! of level `t` or finer, the end numbers too. The spare length costs about 2^(1-t) guesses and
//! the few coarser marks, which stay put, about 2^t / size; so 2^t is near the root of the size.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::hilo::halve;

/// The ruler's length: so fine that rounding is lost even among 10^18 numbers.
const RULER: u128 = 1 << 100;

/// Number `n` holds the marks above `start + n * width`, up to and including the next one's.
#[derive(Debug, Clone)]
pub(in crate::hilo) struct Shift {
    start: u128,
    width: u128,
}

impl Shift {
    pub fn draw(size: u64, levels: usize, dice: &mut ChaCha8Rng) -> Self {
        let (spare, width) = spare_and_width(size, levels);
        Self { start: dice.random_range(0..spare), width }
    }

    /// The number of `first..=last` that holds the coarsest mark.
    pub fn guess(&self, first: u64, last: u64) -> u64 {
        let [from, to] = [first, last + 1].map(|n| self.start + u128::from(n) * self.width);
        let fine_bits = (from ^ to).ilog2();
        let mark = to >> fine_bits << fine_bits;
        ((mark - self.start - 1) / self.width) as u64
    }
}

/// The spare length shrinks, if need be, until every number is sure of a mark within `levels`.
fn spare_and_width(size: u64, levels: usize) -> (u128, u128) {
    let width = |spare| (RULER - spare) / u128::from(size);
    let mut spare = RULER >> (halve::tries_needed(size) / 2);
    while width(spare) < RULER >> levels {
        spare /= 2;
    }
    (spare, width(spare))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn guesses(shift: &Shift, size: u64, number: u64) -> usize {
        let (mut first, mut last, mut turn) = (0, size - 1, 1);
        loop {
            match shift.guess(first, last) {
                guess if guess < number => first = guess + 1,
                guess if guess > number => last = guess - 1,
                _ => return turn,
            }
            turn += 1;
        }
    }

    /// No strategy can cost less for every number than halving costs on average.
    #[test]
    fn no_number_costs_much_more_than_halving_does_on_average() {
        // A prime, so that the shifts do not fall in step with the marks.
        const SHIFTS: u128 = 2_003;
        for size in [2_049, 4_095, 4_096, 8_191, 10_000] {
            let (spare, width) = spare_and_width(size, halve::tries_needed(size) + 1);
            let floor = halve::total_tries(size) as f64 / size as f64;
            for number in (0..8).chain((8..size).step_by(211)).chain(size - 8..size) {
                let shifts = (0..SHIFTS).map(|i| Shift { start: spare / SHIFTS * i, width });
                let total: usize = shifts.map(|shift| guesses(&shift, size, number)).sum();
                let excess = total as f64 / SHIFTS as f64 - floor;
                assert!(excess < 4.0 / (size as f64).sqrt(), "{number} of {size}: {excess}");
            }
        }
    }

    #[test]
    fn a_range_with_no_guess_to_spare_keeps_to_the_limit() {
        for size in [4_000, 4_094, 4_095] {
            let (spare, width) = spare_and_width(size, 12);
            for start in [0, spare / 3, spare - 1] {
                assert!((0..size).all(|n| guesses(&Shift { start, width }, size, n) <= 12));
            }
        }
    }
}
