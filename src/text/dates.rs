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

/// The place and the name of each new day, week, month or year among these days, whichever suits the whole.
pub fn periods(days: &[Date]) -> Vec<(usize, Text)> {
    let length = days.first().zip(days.last()).map_or(0, |(first, last)| (*last - *first).get_days());
    type OfDate<T> = fn(Date) -> T;
    let (period, name): (OfDate<Date>, OfDate<Text>) = match length {
        ..=9 => (|day| day, day_and_month),
        10..=70 => {
            (|day| day.saturating_sub(jiff::Span::new().days(day.weekday().to_monday_zero_offset())), day_and_month)
        }
        71..=330 => (Date::first_of_month, short_month),
        331..=1100 => (Date::first_of_month, short_month_and_year),
        _ => (Date::first_of_year, |day| day.year().to_string().into()),
    };
    let is_first = |&place: &usize| {
        place == 0 || (days[place] != days[place - 1] && period(days[place]) != period(days[place - 1]))
    };
    (0..days.len()).filter(is_first).map(|place| (place, name(period(days[place])))).collect()
}
