//! Numbers as players type them.

/// Reads a whole number, whose thousands may be parted by commas, spaces or underscores.
pub(crate) fn parse_number(typed: &str) -> Option<u64> {
    let typed = typed.trim();
    let groups: Vec<_> = typed.strip_prefix('+').unwrap_or(typed).split([',', ' ', '_']).collect();
    let (head, rest) = groups.split_first()?;
    let in_threes = (1..=3).contains(&head.len()) && rest.iter().all(|group| group.len() == 3);
    let digits = groups.concat();
    let plain = (rest.is_empty() || in_threes) && digits.bytes().all(|b| b.is_ascii_digit());
    digits.parse().ok().filter(|_| plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_people_write_them() {
        for typed in ["1000", " 1,000 ", "1 000", "1_000", "+1000", "01000"] {
            assert_eq!(parse_number(typed), Some(1000), "{typed}");
        }
        let too_long = "9".repeat(30);
        for typed in ["", "1,0", "12,5", ",100", "1000,000", "1.5", "-5", "++5", "5 6", &too_long] {
            assert_eq!(parse_number(typed), None, "{typed}");
        }
    }
}
