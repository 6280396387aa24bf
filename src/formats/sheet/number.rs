//! Numbers as people write them: "1,200", "3,5", "12–14 cm", "about £5", "1.4bn", "44 BC".

use super::language::Language;
use super::lexicon::ENGLISH;
use crate::knowledge::Range;

/// The mark between a number's whole part and its decimals.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum DecimalMark {
    #[default]
    Point,
    Comma,
}

impl DecimalMark {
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
const FAMILIES: [&[(&str, f64)]; 5] = [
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
    &[("byte", 1.0), ("kb", 1e3), ("mb", 1e6), ("gb", 1e9), ("tb", 1e12)],
];

/// The unit of years that name their era. Those before it are negative.
pub(super) const YEARS: &str = "AD";
const ERAS: [(&str, f64); 6] =
    [("BCE", -1.0), ("BC", -1.0), ("B.C.", -1.0), ("AD", 1.0), ("A.D.", 1.0), ("CE", 1.0)];
const SCALES: [(&str, f64); 3] = [("trillion", 1e12), ("billion", 1e9), ("million", 1e6)];

/// What a word after a number multiplies it by. Most single letters are units, unless `is_count`.
fn scale(word: &str, is_count: bool) -> Option<f64> {
    match word.to_lowercase().trim_end_matches('s') {
        "k" if is_count || word == "k" => Some(1e3),
        "m" if is_count => Some(1e6),
        "b" if is_count => Some(1e9),
        "thousand" => Some(1e3),
        "mn" => Some(1e6),
        "bn" => Some(1e9),
        word => SCALES.iter().find(|scale| scale.0 == word).map(|scale| scale.1),
    }
}

/// A unit's family and size.
fn measure(unit: &str) -> Option<(usize, f64)> {
    let unit = unit.trim_end_matches('.').to_lowercase();
    let is_unit = |spelling: &str| unit == spelling || unit.strip_suffix('s') == Some(spelling);
    FAMILIES.iter().enumerate().find_map(|(family, units)| {
        let found = units.iter().find(|(spellings, _)| spellings.split(' ').any(is_unit));
        found.filter(|_| unit != "ms").map(|&(_, size)| (family, size))
    })
}

/// Whether the cell is a number or a range, with either decimal mark.
pub(super) fn is_number(cell: &str) -> bool {
    DecimalMark::WORDS.iter().any(|&(_, mark)| Quantity::parse(cell, mark).is_some())
}

pub(super) fn is_known_unit(word: &str) -> bool {
    measure(word).is_some() || matches!(word, "%" | "mph" | "kph" | "kcal" | "usd" | "eur" | "gbp")
}

impl<'a> Quantity<'a> {
    pub fn parse(cell: &'a str, decimal: DecimalMark) -> Option<Self> {
        let unhedged = HEDGES.iter().find_map(|hedge| cell.strip_prefix(hedge));
        let (number, low_scale, low_unit, rest) = amount(unhedged.unwrap_or(cell), decimal)?;
        let low = Self { low: number, high: number, unit: low_unit }.times(low_scale);
        if rest.is_empty() {
            return Some(low);
        }
        let rest =
            ["-", "–", "—", "to ", "or ", ".."].iter().find_map(|dash| rest.strip_prefix(dash))?;
        let (high, scale, unit, rest) = amount(rest, decimal)?;
        let of_money = self::scale(unit, true).filter(|_| low_unit.starts_with(CURRENCIES));
        let (scale, unit) = of_money.map_or((scale, unit), |scale| (scale, ""));
        // In "1–2 million" and "428–348 BC", the last word is meant for both ends.
        let is_open = low_scale == 1.0 && low_unit.trim_matches(CURRENCIES).is_empty();
        let is_shared = is_open && number * scale <= high * scale;
        let low = if is_shared { low.times(scale) } else { low };
        let high = Self { low: high, high, unit }.times(scale).high;
        let unit = if unit.is_empty() { low_unit } else { unit };
        let low = low.in_unit(unit)?.low;
        (rest.is_empty() && low <= high).then_some(Self { low, high, unit })
    }

    fn times(self, factor: f64) -> Self {
        let times = |number| if factor == 1.0 { number } else { rounded(number * factor) };
        Self { low: times(self.low), high: times(self.high), ..self }
    }

    /// The same quantity where a letter can only be a scale: "50 m" as 50 million.
    pub fn as_count(self) -> Self {
        scale(self.unit, true).map_or(self, |factor| Self { unit: "", ..self.times(factor) })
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

    /// What a specimen may measure, given the cell: "up to 40" starts at 0, and "40+" has no end.
    pub fn range(self, cell: &str) -> Range {
        let opens_with = |hedges: [&str; 3]| hedges.iter().any(|hedge| cell.starts_with(hedge));
        let has_plus = cell.split(' ').any(|word| word.len() > 1 && word.ends_with('+'));
        if opens_with(["<", "≤", "up to"]) {
            Range(self.low.min(0.0), self.high)
        } else if opens_with([">", "≥", "over"]) || has_plus {
            Range(self.low, Range::OPEN)
        } else {
            Range(self.low, self.high)
        }
    }

    pub fn middle(self) -> f64 {
        self.low / 2.0 + self.high / 2.0
    }
}

/// The number without the noise that binary arithmetic leaves in its last digits.
pub(super) fn rounded(number: f64) -> f64 {
    format!("{number:.11e}").parse().unwrap_or(number) + 0.0
}

/// A number, what multiplies it, its unit (before or after it), and the text that follows.
fn amount(text: &str, decimal: DecimalMark) -> Option<(f64, f64, &str, &str)> {
    let text = text.trim_start();
    let year = text.strip_prefix("AD ");
    let text = year.unwrap_or(text);
    let signless = text.strip_prefix(['-', '−']);
    let text = signless.unwrap_or(text.strip_prefix('+').unwrap_or(text));
    let (currency, text) = text.split_at(text.len() - text.trim_start_matches(CURRENCIES).len());
    let text = text.trim_start();
    let (digits, rest) = text.split_at(digits_length(text));
    let number = parse_digits(digits, decimal)? * if signless.is_some() { -1.0 } else { 1.0 };

    let rest = rest.trim_start_matches('+').trim_start();
    let era = ERAS.iter().find_map(|&(era, sign)| Some((sign, rest.strip_prefix(era)?)));
    let era = era.filter(|(_, rest)| !rest.starts_with(char::is_alphabetic));
    if let Some((sign, rest)) = era.or(year.map(|_| (1.0, rest))) {
        return Some((number, sign, YEARS, rest.trim_start()));
    }
    let (word, after) = split_word(rest);
    let scale = scale(word, !currency.is_empty() || ENGLISH.has("multitudes", after));
    let (unit, rest) = if scale.is_some() { split_word(after) } else { (word, after) };
    let unit = if ENGLISH.has("multitudes", unit) { "" } else { unit };
    Some((number, scale.unwrap_or(1.0), if currency.is_empty() { unit } else { currency }, rest))
        .filter(|_| currency.is_empty() || unit.is_empty())
}

/// The word or sign that opens a text, unless it is the "to" or the "or" of a range, and what follows.
fn split_word(text: &str) -> (&str, &str) {
    let is_unit = |c: char| c.is_alphabetic() || "%°/²³\"".contains(c) || CURRENCIES.contains(&c);
    let is_between = text.starts_with("to ") || text.starts_with("or ");
    let length = if is_between { 0 } else { text.find(|c| !is_unit(c)).unwrap_or(text.len()) };
    let (word, rest) = text.split_at(length);
    (word, if rest == "." { "" } else { rest.trim_start() })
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

fn parse_digits(digits: &str, decimal: DecimalMark) -> Option<f64> {
    let (mark, other) = if decimal == DecimalMark::Point { ('.', ',') } else { (',', '.') };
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
pub(super) fn spell(number: f64, unit: &str, language: &Language) -> String {
    let (size, is_english) = (number.abs(), language.is_english());
    let is_round =
        |scale: f64| (scale..1e3 * scale).contains(&size) && size % (scale / 100.0) == 0.0;
    let scale = SCALES.iter().find(|scale| is_english && is_round(scale.1));
    let mut digits = if let Some((word, scale)) = scale {
        format!("{} {word}", size / scale)
    } else if size >= 1e15 || (size < 1e-6 && size > 0.0) {
        format!("{size:e}")
    } else {
        size.to_string()
    };
    // Four digits are left alone, since they may be a year.
    if scale.is_none() && (1e4..1e15).contains(&size) {
        let whole = digits.find('.').unwrap_or(digits.len());
        (1..whole).rev().skip(2).step_by(3).for_each(|at| digits.insert(at, ','));
    }
    if !is_english {
        digits = digits.replace(',', " ").replace('.', &language.frame("sheet-decimal-mark", &[]));
    }
    let before_era = |year: &str| language.frame("sheet-year-before-era", &[("year", year)]);
    let sign = if number < 0.0 { "-" } else { "" };
    match unit {
        YEARS if number == 0.0 => before_era("1"),
        YEARS if number < 0.0 => before_era(&digits),
        YEARS if number < 1000.0 && is_english => format!("AD {digits}"),
        YEARS => digits,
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
            ("12–14 cm", DecimalMark::Point, 12.0, 14.0, "cm"),
            ("90 cm to 1.2 m", DecimalMark::Point, 0.9, 1.2, "m"),
            ("-5 - -2", DecimalMark::Point, -5.0, -2.0, ""),
            ("about £1,200.50", DecimalMark::Point, 1200.5, 1200.5, "£"),
            ("1.200,5 €", DecimalMark::Comma, 1200.5, 1200.5, "€"),
            ("1 200", DecimalMark::Comma, 1200.0, 1200.0, ""),
            ("1.5E-3", DecimalMark::Point, 0.0015, 0.0015, ""),
            ("58 million km", DecimalMark::Point, 58e6, 58e6, "km"),
            ("1.4bn", DecimalMark::Point, 1.4e9, 1.4e9, ""),
            ("50 m people", DecimalMark::Point, 5e7, 5e7, ""),
            ("$1-2M", DecimalMark::Point, 1e6, 2e6, "$"),
            ("900 to 2k", DecimalMark::Point, 900.0, 2000.0, ""),
            ("300 K", DecimalMark::Point, 300.0, 300.0, "K"),
            ("428–348 BC", DecimalMark::Point, -428.0, -348.0, "AD"),
            ("63 BC – AD 14", DecimalMark::Point, -63.0, 14.0, "AD"),
            ("40+", DecimalMark::Point, 40.0, 40.0, ""),
        ] {
            assert_eq!(
                Quantity::parse(cell, decimal),
                Some(Quantity { low, high, unit }),
                "{cell}"
            );
        }
        for cell in ["", "cm", "2020-03-04", "1,5", "2, 8", "1s2", "1e999", "0,125"] {
            assert_eq!(Quantity::parse(cell, DecimalMark::Point), None, "{cell}");
        }
    }

    #[test]
    fn numbers_are_spelled_for_a_question() {
        assert_eq!(spell(1_250_000.5, "km", Language::of("de")), "1 250 000,5 km");
        assert_eq!(spell(2e6, "", Language::of("pl")), "2 000 000");
        let spell = |number, unit| spell(number, unit, Language::english());
        assert_eq!(spell(1_250_000.5, "km"), "1,250,000.5 km");
        assert_eq!(spell(1.5e9, "km"), "1.5 billion km");
        assert_eq!(spell(-200.0, YEARS), "200 BC");
        assert_eq!(spell(1990.0, ""), "1990");
        assert_eq!(spell(-5.0, "£"), "-£5");
    }
}
