//! Small numbers packed into one large one, which is written in Base64's alphabet for addresses.
//!
//! Each number is a digit with a radix of its own, so one of seven choices costs 2.8 bits, not 3.

const ALPHABET: &[u8; 64] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";

/// Digits with their radices, in the order in which they will be read.
#[derive(Default)]
pub(super) struct Writer(Vec<(u64, u64)>);

impl Writer {
    pub fn digit(&mut self, value: u64, radix: u64) {
        debug_assert!(value < radix);
        self.0.push((value, radix));
    }

    pub fn flag(&mut self, is_set: bool) {
        self.digit(u64::from(is_set), 2);
    }

    /// Any number, as its length in bits and the bits after its first.
    pub fn number(&mut self, value: u64) {
        let width = u64::from(u64::BITS - value.leading_zeros());
        self.digit(width, 65);
        let top = 1 << width.saturating_sub(1);
        self.digit(value % top, top);
    }

    pub fn finish(&self) -> String {
        // The lowest place first.
        let mut places: Vec<u8> = Vec::new();
        for &(value, radix) in self.0.iter().rev() {
            let mut carry = u128::from(value);
            for place in &mut places {
                carry += u128::from(*place) * u128::from(radix);
                (*place, carry) = ((carry % 64) as u8, carry / 64);
            }
            while carry > 0 {
                places.push((carry % 64) as u8);
                carry /= 64;
            }
        }
        places.iter().map(|&place| char::from(ALPHABET[usize::from(place)])).collect()
    }
}

/// What is left to read. Past its end, every digit is zero.
#[derive(Clone)]
pub(super) struct Reader(Vec<u8>);

impl Reader {
    pub fn new(text: &str) -> Option<Self> {
        let place = |byte| ALPHABET.iter().position(|&known| known == byte).map(|at| at as u8);
        text.bytes().map(place).collect::<Option<_>>().map(Self)
    }

    pub fn digit(&mut self, radix: u64) -> u64 {
        let (radix, mut rest) = (u128::from(radix), 0);
        for place in self.0.iter_mut().rev() {
            rest = rest * 64 + u128::from(*place);
            (*place, rest) = ((rest / radix) as u8, rest % radix);
        }
        rest as u64
    }

    pub fn flag(&mut self) -> bool {
        self.digit(2) == 1
    }

    pub fn number(&mut self) -> u64 {
        match self.digit(65) {
            0 => 0,
            width => (1 << (width - 1)) + self.digit(1 << (width - 1)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_and_numbers_come_back_in_order() {
        let numbers = [0, 1, 2, 3, 1_000, u64::MAX / 2, u64::MAX / 2 + 1, u64::MAX, 0];
        let mut writer = Writer::default();
        for (number, radix) in numbers.into_iter().zip(1..) {
            writer.digit(number % radix, radix);
            writer.number(number);
        }
        let mut reader = Reader::new(&writer.finish()).unwrap();
        for (number, radix) in numbers.into_iter().zip(1..) {
            assert_eq!((reader.digit(radix), reader.number()), (number % radix, number));
        }
        assert!(Reader::new("a b").is_none());
    }
}
