//! One cell's value.

use std::cmp::Ordering;
use std::fmt;
use std::sync::LazyLock;

use super::Answer;

/// Nobody wrote a forecast, so from this share on it is too doubtful to give as a no.
const DOUBTFUL_FORECAST: f32 = 0.18;
/// People differ too much on a cell that is nearer than this to an even split.
const DISPUTED: f32 = 0.15;

/// The share of people who say yes, in 240ths: halves, thirds, quarters and fifths are exact.
/// The codes above 240 stand for the few shares that a forecast can have.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Share(pub(super) u8);

/// The shares of forecasts, in 240ths. All lean to no, since nobody thought the cell worth writing.
const FORECASTS: [u8; 14] = [0, 5, 10, 17, 24, 31, 38, 48, 58, 67, 77, 86, 96, 108];
const FIRST_FORECAST: u8 = 241;

/// What each code is worth, in 240ths.
const WORTH: [u8; 256] = {
    let (mut worth, mut code) = ([0; 256], 0);
    while code < 255 {
        worth[code] =
            if code <= 240 { code as u8 } else { FORECASTS[code - FIRST_FORECAST as usize] };
        code += 1;
    }
    worth
};

/// For each plain code, the nearest forecast's.
const NEAREST_FORECAST: [u8; 241] = {
    let (mut nearest, mut code, mut at) = ([0; 241], 0, 0);
    while code <= 240 {
        if at + 1 < FORECASTS.len() && (FORECASTS[at] + FORECASTS[at + 1]) as usize / 2 < code {
            at += 1;
        }
        nearest[code] = FIRST_FORECAST + at as u8;
        code += 1;
    }
    nearest
};

impl Share {
    pub const NO: Self = Self(0);
    pub const YES: Self = Self(240);

    /// The nearest share; values outside 0 to 1 are clamped.
    #[inline]
    pub fn new(share: f32) -> Self {
        Self((share.clamp(0.0, 1.0) * 240.0 + 0.5) as u8)
    }

    /// The nearest share that is marked as a forecast, which nobody wrote and a lesson soon outweighs.
    #[inline]
    pub fn forecast(share: f32) -> Self {
        Self(NEAREST_FORECAST[usize::from(Self::new(share).0)])
    }

    pub fn is_forecast(self) -> bool {
        self.0 >= FIRST_FORECAST
    }

    /// Whether somebody wrote that some people, at least, say yes.
    pub fn is_written_yes(self) -> bool {
        (1..FIRST_FORECAST).contains(&self.0)
    }

    pub fn value(self) -> f32 {
        f32::from(self.worth()) / 240.0
    }

    /// Whether most people say yes or most say no.
    pub fn lean(self) -> Option<bool> {
        (self.worth() != 120).then_some(self.worth() > 120)
    }

    /// What to tell a player who asks; unknown wherever that would be a bluff.
    pub fn answer(self) -> Answer {
        let is_sure = match self.is_forecast() {
            true => self.value() < DOUBTFUL_FORECAST,
            false => (self.value() - 0.5).abs() >= DISPUTED,
        };
        if is_sure { Answer::nearest(self.value()) } else { Answer::Unknown }
    }

    /// The plain share of that answer.
    pub fn rounded(self) -> Self {
        static ROUNDED: LazyLock<[Share; 256]> = LazyLock::new(|| {
            std::array::from_fn(|code| {
                Share::new(Share(code as u8).answer().share().unwrap_or(0.5))
            })
        });
        ROUNDED[usize::from(self.0)]
    }

    /// The share who say no.
    pub fn opposite(self) -> Self {
        Self(Self::YES.0 - self.worth())
    }

    /// A number that sorts as the shares do.
    pub fn rank(self) -> u16 {
        u16::from_be_bytes([self.worth(), self.0])
    }

    pub fn of_rank(rank: u16) -> Self {
        Self(rank.to_be_bytes()[1])
    }

    fn worth(self) -> u8 {
        WORTH[usize::from(self.0)]
    }
}

impl Ord for Share {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Share {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Writes the shortest decimal that reads back as the same value.
impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rounded = |scale: f32| (self.value() * scale).round() / scale;
        let short = Some(rounded(100.0)).filter(|&short| Self::new(short).0 == self.worth());
        write!(f, "{}", short.unwrap_or_else(|| rounded(1000.0)))
    }
}
