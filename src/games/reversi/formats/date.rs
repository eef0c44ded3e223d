//! A date as a tape or a stranger's file spells it, in the forms that PGN and SGF demand.

use jiff::civil::Date;

use crate::text::whole_number;

/// Forms that end in the year. Some texts fit two, as `01/02/2024` does.
const FORMS: [&str; 8] =
    ["%d %B %Y", "%d %b %Y", "%B %d, %Y", "%b %d, %Y", "%d.%m.%Y", "%m.%d.%Y", "%d/%m/%Y", "%m/%d/%Y"];

/// `2024.05.18`, with question marks for what is not known.
pub fn for_pgn(text: &str) -> String {
    let mut parts = known_parts(text);
    for unknown in &["????", "??", "??"][parts.len()..] {
        parts.push((*unknown).to_owned());
    }
    parts.join(".")
}

/// `2024-05-18`, or as much of its start as is known.
pub fn for_sgf(text: &str) -> String {
    known_parts(text).join("-")
}

/// The year, the month and the day, as far as they are beyond doubt. A time and its offset change nothing.
fn known_parts(text: &str) -> Vec<String> {
    let text = text.trim();
    let date = of_unix_seconds(text).or_else(|| of_one_meaning(text));
    let text = date.map_or_else(|| text.to_owned(), |date| date.to_string());
    let is_gap = |letter: char| !letter.is_ascii_digit();
    let Some((place, year)) = text.split(is_gap).enumerate().find(|(_, digits)| digits.len() == 4) else {
        return Vec::new();
    };
    let mut parts = vec![year.to_owned()];
    // With the year last, as in 01/02/2024, either number may be the month.
    if place == 0 {
        // A time follows a blank, and in SGF further dates follow a comma.
        let first_date = text.split([' ', ',']).next().unwrap_or_default();
        let mut numbers = first_date.split(is_gap).skip(1);
        let mut next = |most| numbers.next().and_then(whole_number).filter(|number| (1..=most).contains(number));
        if let Some(month) = next(12) {
            parts.push(format!("{month:02}"));
            let exists = |day: &u32| format!("{year}-{month:02}-{day:02}").parse::<Date>().is_ok();
            parts.extend(next(31).filter(exists).map(|day| format!("{day:02}")));
        }
    }
    parts
}

fn of_one_meaning(text: &str) -> Option<Date> {
    // A year of two digits does not tell its century.
    let mut dates = FORMS.iter().filter_map(|form| Date::strptime(form, text).ok()).filter(|date| date.year() >= 1000);
    dates.next().filter(|first| dates.all(|other| other == *first))
}

/// As GGF's older archives give a date.
fn of_unix_seconds(text: &str) -> Option<Date> {
    let seconds = whole_number(text).filter(|_| (9..=10).contains(&text.len()))?;
    Some(jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::from_second(seconds.into()).ok()?).date())
}
