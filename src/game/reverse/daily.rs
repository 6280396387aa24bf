//! The daily puzzle: its date, its result, and a player's streak.

use std::fmt;
use std::str::FromStr;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use crate::{Error, text};

/// A date, which reads and displays as `2026-01-31`. The front end knows which is today's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(NaiveDate);

impl Day {
    /// Today, where this machine is.
    #[cfg(feature = "web")]
    pub(crate) fn today() -> Self {
        Self(chrono::Local::now().date_naive())
    }

    /// One more for each day.
    pub(super) fn number(self) -> u64 {
        self.0.num_days_from_ce().unsigned_abs().into()
    }

    fn is_day_before(self, other: Self) -> bool {
        self.0.succ_opt() == Some(other.0)
    }
}

impl FromStr for Day {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self, Error> {
        let read = || match typed.split('-').collect::<Vec<_>>()[..] {
            [year, month, day] if year.len() == 4 => {
                NaiveDate::from_ymd_opt(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
            }
            _ => None,
        };
        read().map(Self).ok_or_else(|| {
            let typed = text::excerpt(typed);
            Error::bad_request(format!("\"{typed}\" is not a date such as 2026-01-31"))
        })
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl TryFrom<String> for Day {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

/// What a turn was. Not even its answer is here, since first questions are easy to guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mark {
    /// A question.
    Question,
    /// A wrong guess.
    Wrong,
    /// The right guess.
    Right,
}

/// How a daily puzzle went. It gives nothing away.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Daily {
    /// The puzzle's date.
    pub day: Day,
    /// One for each turn.
    pub marks: Vec<Mark>,
    /// How many hints were given.
    pub hints: usize,
}

impl Daily {
    /// Whether the thing was found.
    pub fn is_found(&self) -> bool {
        self.marks.last() == Some(&Mark::Right)
    }
}

/// A player's run of solved puzzles, which the front end keeps on the device.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streak {
    last: Option<Daily>,
    length: u32,
    best: u32,
}

impl Streak {
    /// Counts a result, if it is the first of its day. One of yesterday's counts too, since a game
    /// may run past midnight.
    pub fn record(&mut self, daily: &Daily, today: Day) {
        let is_timely = daily.day == today || daily.day.is_day_before(today);
        // A result from the future is from a clock that was wrong, and must not block the present.
        let is_first =
            |last: &Daily| last.day < daily.day || last.day.number() > today.number() + 1;
        if is_timely && self.last.as_ref().is_none_or(is_first) {
            self.length =
                if daily.is_found() { self.length(daily.day).saturating_add(1) } else { 0 };
            (self.best, self.last) = (self.best.max(self.length), Some(daily.clone()));
        }
    }

    /// The days in a row that were solved, up to today or yesterday.
    pub fn length(&self, today: Day) -> u32 {
        let is_alive = |last: &Daily| last.day.number().abs_diff(today.number()) <= 1;
        if self.last.as_ref().is_some_and(is_alive) { self.length } else { 0 }
    }

    /// The longest that it has been.
    pub fn best(&self) -> u32 {
        self.best
    }

    /// The result that counted for a day, if that is the last day played.
    pub fn result(&self, day: Day) -> Option<&Daily> {
        self.last.as_ref().filter(|last| last.day == day)
    }
}
