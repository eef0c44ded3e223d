//! A moment as the console writes it down: the local time, with its offset from UTC.

use std::fmt::{self, Display};
use std::str::FromStr;

use jiff::ZonedDateTime;
use jiff::civil::{Date, DateTime, date};
use jiff::fmt::temporal::Pieces;

/// Milliseconds since 1970 began in UTC.
pub type Millis = i64;

/// Instants are in the order that they happened, whatever the local clocks said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Instant {
    millis: Millis,
    local: DateTime,
    /// In minutes. Older files have none, and are read as UTC.
    offset: Option<i32>,
}

impl Instant {
    fn new(local: DateTime, offset: Option<i32>) -> Self {
        // To the millisecond, so that it equals itself once it has been written and read.
        let local = local.with().subsec_nanosecond(i32::from(local.millisecond()) * 1_000_000).build().unwrap_or(local);
        let as_if_utc = local.duration_since(date(1970, 1, 1).at(0, 0, 0, 0)).as_millis() as Millis;
        Self { millis: as_if_utc - 60_000 * Millis::from(offset.unwrap_or(0)), local, offset }
    }

    pub fn millis(self) -> Millis {
        self.millis
    }

    /// This instant, or just after `earlier` if the clock has gone back since then.
    pub fn after(self, earlier: Option<Millis>) -> Millis {
        earlier.map_or(self.millis, |earlier| self.millis.max(earlier.saturating_add(1)))
    }

    pub fn local(self) -> DateTime {
        self.local
    }

    pub fn date(self) -> Date {
        self.local.date()
    }
}

impl From<ZonedDateTime> for Instant {
    fn from(now: ZonedDateTime) -> Self {
        Self::new(now.datetime(), Some(now.offset().seconds() / 60))
    }
}

impl Display for Instant {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.local.strftime("%Y-%m-%d %H:%M:%S%.3f"))?;
        let Some(offset) = self.offset else { return Ok(()) };
        write!(out, "{}{:02}:{:02}", if offset < 0 { '-' } else { '+' }, offset.abs() / 60, offset.abs() % 60)
    }
}

impl FromStr for Instant {
    type Err = jiff::Error;

    fn from_str(text: &str) -> Result<Self, jiff::Error> {
        let pieces = Pieces::parse(text)?;
        let local = pieces.date().to_datetime(pieces.time().unwrap_or_default());
        Ok(Self::new(local, pieces.to_numeric_offset().map(|offset| offset.seconds() / 60)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_second_half_past_two_of_a_night_comes_after_the_first_quarter_to_three() {
        let texts = ["2026-10-25 02:45:00.000+02:00", "2026-10-25 02:30:00.000+01:00", "2026-10-24 22:15:00.250-03:30"];
        let instants = texts.map(|text| text.parse::<Instant>().unwrap());
        assert_eq!(instants.map(|instant| instant.to_string()), texts);
        assert_eq!(instants.map(|instant| instant.millis() - instants[0].millis()), [0, 2_700_000, 3_600_250]);
    }
}
