//! Dates in words.

use jiff::civil::Date;

use super::Text;

pub fn short_month(date: Date) -> Text {
    text!("console-short-month", month = date.month())
}

pub fn short_month_and_year(date: Date) -> Text {
    text!("console-month-and-year", month = short_month(date), year = date.year().to_string())
}

pub fn month_and_year(date: Date) -> Text {
    let month = text!("console-month", month = date.month());
    text!("console-month-and-year", month, year = date.year().to_string())
}

pub fn day_and_month(date: Date) -> Text {
    text!("console-day-and-month", day = date.day(), month = short_month(date))
}

/// From Monday, which is 0.
pub fn short_weekday(weekday: usize) -> Text {
    text!("console-short-weekday", weekday)
}

pub fn weekday_and_day(date: Date) -> Text {
    let weekday = text!("console-weekday", weekday = date.weekday().to_monday_zero_offset());
    text!("console-weekday-and-day", weekday, day = day_and_month(date))
}
