//! Numbers as people write them: "1,200", "3,5", "12–14 cm", "about £5".

/// The mark between a number's whole part and its decimals.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Decimal {
    Point,
    Comma,
}

impl Decimal {
    pub const WORDS: [(&str, Self); 2] = [("point", Self::Point), ("comma", Self::Comma)];

    /// The mark that a cell must use, if it is a number under one and not under the other.
    pub fn shown_by(cell: &str) -> Option<Self> {
        match [Self::Point, Self::Comma].map(|mark| Quantity::parse(cell, mark).is_some()) {
            [true, false] => Some(Self::Point),
            [false, true] => Some(Self::Comma),
            _ => None,
        }
    }
}

/// A number or a range, and its unit.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Quantity<'a> {
    pub low: f64,
    pub high: f64,
    pub unit: &'a str,
}

pub(super) const CURRENCIES: [char; 5] = ['$', '£', '€', '¥', '₹'];
const HEDGES: [&str; 13] =
    ["~", "≈", "<", ">", "≤", "≥", "about", "approx.", "around", "ca.", "c.", "up to", "over"];

/// Units that convert into each other: spellings, and the size in the first of the family.
const FAMILIES: [&[(&str, f64)]; 4] = [
    &[
        ("m metre meter", 1.0),
        ("mm millimetre millimeter", 0.001),
        ("cm centimetre centimeter", 0.01),
        ("km kilometre kilometer", 1000.0),
        ("in inch inches \"", 0.0254),
        ("ft foot feet", 0.3048),
        ("mi mile", 1609.344),
    ],
    &[
        ("g gram", 1.0),
        ("mg milligram", 0.001),
        ("kg kilo kilogram", 1000.0),
        ("t tonne", 1e6),
        ("oz ounce", 28.349_523_125),
        ("lb pound", 453.592_37),
    ],
    &[("l litre liter", 1.0), ("ml millilitre milliliter", 0.001), ("cl", 0.01)],
    &[
        ("s sec second", 1.0),
        ("min minute", 60.0),
        ("h hr hour", 3600.0),
        ("day", 86_400.0),
        ("week", 604_800.0),
        ("month", 2_629_800.0),
        ("yr year", 31_557_600.0),
    ],
];

/// A unit's family and size.
fn measure(unit: &str) -> Option<(usize, f64)> {
    let unit = unit.trim_end_matches('.').to_lowercase();
    let is_unit = |spelling: &str| unit == spelling || unit.strip_suffix('s') == Some(spelling);
    FAMILIES.iter().enumerate().find_map(|(family, units)| {
        let found = units.iter().find(|(spellings, _)| spellings.split(' ').any(is_unit));
        found.filter(|_| unit != "ms").map(|&(_, size)| (family, size))
    })
}

pub(super) fn is_known_unit(word: &str) -> bool {
    measure(word).is_some() || matches!(word, "%" | "mph" | "kph" | "kcal" | "usd" | "eur" | "gbp")
}

impl<'a> Quantity<'a> {
    pub fn parse(cell: &'a str, decimal: Decimal) -> Option<Self> {
        let unhedged = HEDGES.iter().find_map(|hedge| cell.strip_prefix(hedge));
        let (low, low_unit, rest) = amount(unhedged.unwrap_or(cell), decimal)?;
        let low = Self { low, high: low, unit: low_unit };
        if rest.is_empty() {
            return Some(low);
        }
        let rest = ["-", "–", "—", "to ", ".."].iter().find_map(|dash| rest.strip_prefix(dash))?;
        let (high, unit, rest) = amount(rest, decimal)?;
        let unit = if unit.is_empty() { low_unit } else { unit };
        let low = low.in_unit(unit)?.low;
        (rest.is_empty() && low <= high).then_some(Self { low, high, unit })
    }

    /// The same quantity in another unit. One without a unit is taken to be in it already.
    pub fn in_unit(self, unit: &'a str) -> Option<Self> {
        let singular = |unit: &str| unit.trim_end_matches('s').to_lowercase();
        if self.unit.is_empty() || self.unit == unit {
            return Some(Self { unit, ..self });
        }
        let factor = match (measure(self.unit), measure(unit)) {
            (Some(from), Some(to)) if from.0 == to.0 => from.1 / to.1,
            (None, None) if singular(self.unit) == singular(unit) => 1.0,
            _ => return None,
        };
        Some(Self { low: rounded(self.low * factor), high: rounded(self.high * factor), unit })
    }

    pub fn middle(self) -> f64 {
        self.low / 2.0 + self.high / 2.0
    }
}

/// The number without the noise that binary arithmetic leaves in its last digits.
pub(super) fn rounded(number: f64) -> f64 {
    format!("{number:.11e}").parse().unwrap_or(number) + 0.0
}

/// A number with its unit, before or after it, and the text that follows.
fn amount(text: &str, decimal: Decimal) -> Option<(f64, &str, &str)> {
    let text = text.trim_start();
    let signless = text.strip_prefix(['-', '−']);
    let text = signless.unwrap_or(text.strip_prefix('+').unwrap_or(text));
    let (currency, text) = text.split_at(text.len() - text.trim_start_matches(CURRENCIES).len());
    let text = text.trim_start();
    let (digits, rest) = text.split_at(digits_length(text));
    let number = parse_digits(digits, decimal)? * if signless.is_some() { -1.0 } else { 1.0 };

    let rest = rest.trim_start_matches('+').trim_start();
    let is_unit = |c: char| c.is_alphabetic() || "%°/²³\"".contains(c) || CURRENCIES.contains(&c);
    let length =
        if rest.starts_with("to ") { 0 } else { rest.find(|c| !is_unit(c)).unwrap_or(rest.len()) };
    let (unit, rest) = rest.split_at(length);
    let rest = if rest == "." { "" } else { rest.trim_start() };
    Some((number, if currency.is_empty() { unit } else { currency }, rest))
        .filter(|_| currency.is_empty() || unit.is_empty())
}

const GROUP_MARKS: [char; 5] = [' ', '\u{a0}', '\u{202f}', '\'', '’'];

/// The length of the digits at the start of a text, with the marks and exponent among them.
fn digits_length(text: &str) -> usize {
    let ends = text.char_indices().find(|&(at, c)| {
        let after = &text[at + c.len_utf8()..];
        let is_digit_next = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
        let is_inside = match c {
            '0'..='9' => true,
            '.' | ',' => is_digit_next(after),
            'e' | 'E' => at > 0 && is_digit_next(after.strip_prefix(['+', '-']).unwrap_or(after)),
            '+' | '-' => text[..at].ends_with(['e', 'E']),
            _ => GROUP_MARKS.contains(&c) && is_digit_next(after),
        };
        !is_inside
    });
    ends.map_or(text.len(), |(at, _)| at)
}

fn parse_digits(digits: &str, decimal: Decimal) -> Option<f64> {
    let (mark, other) = if decimal == Decimal::Point { ('.', ',') } else { (',', '.') };
    let (whole, fraction) = digits.split_once(mark).unwrap_or((digits, ""));
    let groups: Vec<_> = whole.split(|c| c == other || GROUP_MARKS.contains(&c)).collect();
    let is_grouped_well = match &groups[..] {
        [first, middle @ .., last] => {
            let is_first_fit = (1..=3).contains(&first.len()) && !first.starts_with('0');
            is_first_fit && last.len() == 3 && middle.iter().all(|g| matches!(g.len(), 2 | 3))
        }
        _ => true,
    };
    let point = if fraction.is_empty() { "" } else { "." };
    let number: f64 = format!("{}{point}{fraction}", groups.concat()).parse().ok()?;
    // Far beyond any measurement, and small enough that sums and conversions stay finite.
    (is_grouped_well && number < 1e100).then_some(number)
}

/// A number with its unit, as a question says it: "30 cm", "£5", "20,000".
pub(super) fn spell(number: f64, unit: &str) -> String {
    let size = number.abs();
    let mut digits = if size >= 1e15 || (size < 1e-6 && size > 0.0) {
        format!("{size:e}")
    } else {
        size.to_string()
    };
    // Four digits are left alone, since they may be a year.
    if (1e4..1e15).contains(&size) {
        let whole = digits.find('.').unwrap_or(digits.len());
        (1..whole).rev().skip(2).step_by(3).for_each(|at| digits.insert(at, ','));
    }
    let sign = if number < 0.0 { "-" } else { "" };
    match unit {
        _ if unit.starts_with(CURRENCIES) => format!("{sign}{unit}{digits}"),
        "" | "%" | "°" | "\"" => format!("{sign}{digits}{unit}"),
        _ => format!("{sign}{digits} {unit}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_people_write_them() {
        for (cell, decimal, low, high, unit) in [
            ("12–14 cm", Decimal::Point, 12.0, 14.0, "cm"),
            ("90 cm to 1.2 m", Decimal::Point, 0.9, 1.2, "m"),
            ("-5 - -2", Decimal::Point, -5.0, -2.0, ""),
            ("about £1,200.50", Decimal::Point, 1200.5, 1200.5, "£"),
            ("1.200,5 €", Decimal::Comma, 1200.5, 1200.5, "€"),
            ("1 200", Decimal::Comma, 1200.0, 1200.0, ""),
            ("1.5E-3", Decimal::Point, 0.0015, 0.0015, ""),
            ("40+", Decimal::Point, 40.0, 40.0, ""),
        ] {
            assert_eq!(
                Quantity::parse(cell, decimal),
                Some(Quantity { low, high, unit }),
                "{cell}"
            );
        }
        for cell in ["", "cm", "2020-03-04", "1,5", "2, 8", "1s2", "1e999", "0,125"] {
            assert_eq!(Quantity::parse(cell, Decimal::Point), None, "{cell}");
        }
    }

    #[test]
    fn numbers_are_spelled_for_a_question() {
        assert_eq!(spell(1_250_000.5, "km"), "1,250,000.5 km");
        assert_eq!(spell(1990.0, ""), "1990");
        assert_eq!(spell(-5.0, "£"), "-£5");
    }
}
