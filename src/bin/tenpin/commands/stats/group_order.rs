//! The order of `--sort group`: dates by time, numbers by value, and other labels by the alphabet.

use alloc::string::String;
use alloc::vec::Vec;

use chrono::NaiveDate;

use crate::commands::shared::groups::Group;
use crate::diagnostic::Result;
use crate::input::{Date, Input, ask_for_order};
use crate::names::NameKey;

/// In a column of mixed labels, the kinds come in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum LabelValue {
    Day(NaiveDate),
    /// In millionths, since a float has no total order.
    Number(i128),
    Words,
    Missing,
}

/// Labels of equal value, such as two times of one day, go by their spelling.
type LabelKey = (LabelValue, Vec<u8>);

/// A date such as `1/5/2026` has two readings. That is an error only if they order the groups
/// differently.
pub fn sorted<T>(mut groups: Vec<Group<T>>, input: &Input) -> Result<Vec<Group<T>>> {
    groups.sort_by_cached_key(|group| keys(group, input, |date| date.day_first));
    let month_first = groups.iter().map(|group| keys(group, input, |date| date.month_first));
    if month_first.is_sorted() { Ok(groups) } else { Err(ask_for_order()) }
}

fn keys<T>(group: &Group<T>, input: &Input, reading: fn(Date) -> NaiveDate) -> Vec<LabelKey> {
    let key = |(index, label): (usize, &Option<String>)| {
        let label = label.as_deref().unwrap_or_default();
        let date = match group.date {
            Some((date_index, date)) if date_index == index => Some(date),
            _ => Date::parse(label.as_bytes(), input.options.date_order),
        };
        // `Nan` and `Infinity` parse as floats, but are names.
        let number = label.parse::<f64>().ok().filter(|number| number.is_finite());
        let value = match (date, number) {
            (Some(date), _) => LabelValue::Day(reading(date)),
            (_, Some(number)) => LabelValue::Number((number * 1e6) as i128),
            _ if label.is_empty() => LabelValue::Missing,
            _ => LabelValue::Words,
        };
        (value, spelling(label))
    };
    group.labels.iter().enumerate().map(key).collect()
}

/// Bytes that sort without regard to case. Each number has its length before it, so that `Week 9`
/// comes before `Week 10`.
fn spelling(label: &str) -> Vec<u8> {
    let folded = NameKey::new(label.as_bytes());
    let is_same_kind = |one: &u8, next: &u8| one.is_ascii_digit() == next.is_ascii_digit();
    let mut bytes = Vec::new();
    for mut piece in folded.as_str().as_bytes().chunk_by(is_same_kind) {
        if piece[0].is_ascii_digit() {
            piece = &piece[piece.iter().take_while(|&&digit| digit == b'0').count()..];
            bytes.extend([b'0', piece.len().try_into().unwrap_or(u8::MAX)]);
        }
        bytes.extend(piece);
    }
    bytes
}
