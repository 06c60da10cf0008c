//! Dates as people and spreadsheets write them, in which day and month may be in either order.

use alloc::format;
use alloc::vec::Vec;

use chrono::{DateTime, Days, Month, NaiveDate, Weekday};

use crate::diagnostic::{Diagnostic, Result};
use crate::text;

#[derive(Clone, Copy, PartialEq)]
pub enum DateOrder {
    DayMonthYear,
    MonthDayYear,
    /// As in `26-01-31`.
    YearMonthDay,
}

/// The two days that a written date may mean. They differ only for one such as `1/5/2026`, in a
/// file that does not show its order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Date {
    pub day_first: NaiveDate,
    pub month_first: NaiveDate,
}

impl Date {
    /// `order` is that of the file, if it is known.
    pub fn parse(text: &[u8], order: Option<DateOrder>) -> Option<Date> {
        let [day_first, month_first] = readings(text)?;
        let (day_first, month_first) = match order {
            Some(DateOrder::DayMonthYear) => (day_first?, day_first?),
            Some(DateOrder::MonthDayYear) => (month_first?, month_first?),
            Some(DateOrder::YearMonthDay) => {
                let day = match short_fields(text) {
                    Some([year, month, date]) => day(2000 + year, month, date)?,
                    None => day_first.filter(|_| day_first == month_first)?,
                };
                (day, day)
            }
            None => (day_first.or(month_first)?, month_first.or(day_first)?),
        };
        Some(Date { day_first, month_first })
    }

    /// As [`Date::parse`], for a cell that must be a date, and so may be a bare number: `20260106`,
    /// a spreadsheet's count of days, or Unix time in seconds or milliseconds.
    pub fn parse_cell(text: &[u8], order: Option<DateOrder>) -> Option<Date> {
        // A spreadsheet's count has the time of day as its fraction.
        let has_time =
            matches!(text.get(5), Some(b'.' | b',')) && text[6..].iter().all(u8::is_ascii_digit);
        let digits = if has_time { &text[..5] } else { text };
        let Some(number) = text::number::<u64>(digits) else { return Date::parse(text, order) };
        let day = match digits.len() {
            5 => NaiveDate::from_ymd_opt(1899, 12, 30)? + Days::new(number),
            8 => day(number as u32 / 10_000, number as u32 / 100 % 100, number as u32 % 100)?,
            10 => DateTime::from_timestamp_secs(number as i64)?.date_naive(),
            13 => DateTime::from_timestamp_millis(number as i64)?.date_naive(),
            _ => return None,
        };
        Some(Date { day_first: day, month_first: day })
    }

    /// A `part` of the date, such as its month. It asks for the order only if that part depends on it.
    pub fn settled<T: PartialEq>(self, part: impl Fn(NaiveDate) -> T) -> Result<T> {
        let answer = part(self.day_first);
        if answer == part(self.month_first) { Ok(answer) } else { Err(ask_for_order()) }
    }
}

pub fn ask_for_order() -> Diagnostic {
    Diagnostic::refusal("ambiguous_date", "the dates may have the day first, or the month")
        .help("give `--dates dmy` if 1/5/2026 is in May, or `--dates mdy` if it is in January")
}

/// The order of a file's `dates`, unless one is `given`, and a note if the year's place is a guess.
pub fn order_of(
    dates: &[&[u8]],
    given: Option<DateOrder>,
) -> (Option<DateOrder>, Option<Diagnostic>) {
    if given.is_some() {
        return (given, None);
    }
    match is_year_first(dates) {
        Some(true) => (Some(DateOrder::YearMonthDay), Some(note_on_year("first", "dmy"))),
        Some(false) => (day_and_month_order(dates), Some(note_on_year("last", "ymd"))),
        None => (day_and_month_order(dates), None),
    }
}

/// The order that some of the dates need, if none needs the other. Dots between the numbers
/// count for the day first, as all who write them put it.
fn day_and_month_order(dates: &[&[u8]]) -> Option<DateOrder> {
    let (mut needs_day_first, mut needs_month_first, mut has_dots) = (false, false, false);
    for text in dates {
        let Some([day_first, month_first]) = readings(text) else { continue };
        needs_day_first |= day_first.is_some() && month_first.is_none();
        needs_month_first |= month_first.is_some() && day_first.is_none();
        has_dots |= day_first != month_first && text.iter().take(3).any(|&byte| byte == b'.');
    }
    match (needs_day_first, needs_month_first) {
        (true, false) => Some(DateOrder::DayMonthYear),
        (false, true) => Some(DateOrder::MonthDayYear),
        (false, false) if has_dots => Some(DateOrder::DayMonthYear),
        _ => None,
    }
}

fn note_on_year(place: &str, other_order: &str) -> Diagnostic {
    Diagnostic::note("short_years", format!("the dates are read with the year {place}"))
        .help(format!("if not, give `--dates {other_order}`"))
}

/// The likelier reading of dates such as `26-01-05`. It is `None` unless their year may be first.
fn is_year_first(dates: &[&[u8]]) -> Option<bool> {
    /// A log may skip some years, but two weeks' days are seldom as close as this.
    const NEAR: u32 = 3;
    // A date such as `2026-01-05` says nothing of the order of the others.
    let shows_order = |text| readings(text).is_some_and(|[one, other]| one != other);
    let dates = dates.iter().filter(|text| shows_order(text) || short_fields(text).is_some());
    let dates: Vec<[u32; 3]> = dates.map(|text| short_fields(text)).collect::<Option<_>>()?;
    let numbers = |place: usize| dates.iter().map(move |fields| fields[place]);
    let spread = |place| Some(numbers(place).max()? - numbers(place).min()?);
    // Years change less than days, and a first number up to 12 is far more often a month.
    let (firsts, lasts) = (spread(0)?, spread(2)?);
    (firsts <= lasts && numbers(0).all(|first| first > 12)).then_some(lasts > firsts + NEAR)
}

/// The numbers of a date whose year has two digits and may stand at either end.
fn short_fields(text: &[u8]) -> Option<[u32; 3]> {
    use Field::Number;
    match fields(text)? {
        [
            Number { value: first, digits: 2 },
            Number { value: month @ ..=12, .. },
            Number { value: last @ ..=31, digits: 2 },
        ] => Some([first, month, last]),
        _ => None,
    }
}

/// One of the three parts of a date.
#[derive(Clone, Copy)]
enum Field {
    Number { value: u32, digits: usize },
    Month(u32),
}

/// The day that `text` means with the day first, and with the month first.
fn readings(text: &[u8]) -> Option<[Option<NaiveDate>; 2]> {
    use Field::{Month, Number};
    let year = |value, digits| match digits {
        2 if value < 70 => Some(2000 + value),
        2 => Some(1900 + value),
        4 => Some(value),
        _ => None,
    };
    Some(match fields(text)? {
        [Number { value: year, digits: 4 }, Number { value: month, .. } | Month(month), last] => {
            let Number { value, .. } = last else { return None };
            [day(year, month, value); 2]
        }
        [Month(month), Number { value: date, .. }, Number { value, digits }]
        | [Number { value: date, .. }, Month(month), Number { value, digits }] => {
            [day(year(value, digits)?, month, date); 2]
        }
        [Number { value: first, .. }, Number { value: second, .. }, Number { value, digits }] => {
            let year = year(value, digits)?;
            [day(year, second, first), day(year, first, second)]
        }
        _ => return None,
    })
}

fn day(year: u32, month: u32, day: u32) -> Option<NaiveDate> {
    NaiveDate::from_ymd_opt(year as i32, month, day).filter(|_| (1900..2200).contains(&year))
}

/// The first three numbers and months in `text`. A time of day is ignored, as is all that follows them.
fn fields(text: &[u8]) -> Option<[Field; 3]> {
    let class = |byte: &u8| (byte.is_ascii_digit(), byte.is_ascii_alphabetic());
    let (mut fields, mut count, mut has_spaces) = ([Field::Month(0); 3], 0, false);
    let mut end = 0;
    for piece in text.chunk_by(|one, next| class(one) == class(next)) {
        let before = &text[..end];
        end += piece.len();
        let is_time = matches!(before, [.., b'0'..=b'9', b':'])
            || matches!(text[end..], [b':', b'0'..=b'9', ..]);
        fields[count] = match piece {
            [b'0'..=b'9', ..] if is_time => continue,
            [b'0'..=b'9', ..] => Field::Number { value: text::number(piece)?, digits: piece.len() },
            [b'A'..=b'Z' | b'a'..=b'z', ..] => match str::from_utf8(piece).ok()? {
                "st" | "nd" | "rd" | "th" | "of" | "AM" | "PM" | "am" | "pm" => continue,
                "Sept" | "sept" => Field::Month(9),
                word if word.parse::<Weekday>().is_ok() => continue,
                word => Field::Month(word.parse::<Month>().ok()?.number_from_month()),
            },
            _ => {
                has_spaces |= count > 0 && !matches!(piece, b"-" | b"/" | b".");
                continue;
            }
        };
        count += 1;
        if count == fields.len() {
            // Balls such as `7/ 9- 81` are three numbers too, but have no year of four digits.
            let is_sure = |field: &Field| !matches!(field, Field::Number { digits: ..4, .. });
            return (!has_spaces || fields.iter().any(is_sure)).then_some(fields);
        }
    }
    None
}
