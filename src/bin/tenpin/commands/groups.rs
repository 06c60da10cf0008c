//! Sorts rows into groups by their labels. Names that differ only in how they were typed are one
//! bowler, who keeps the first spelling.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use chrono::Datelike;
use hashbrown::HashMap;

use crate::diagnostic::{Diagnostic, Result};
use crate::input::{Date, Label, Row};
use crate::names::NameKey;
use crate::text::decode;

const MOST_GROUPS: usize = 100_000;
const MOST_LABEL_BYTES: usize = 64 << 20;

pub struct Group<T> {
    /// Each is `None` where a game has no name, or no date.
    pub labels: Vec<Option<String>>,
    /// Which of the labels is the row's date, if one is, and what that means.
    pub date: Option<(usize, Date)>,
    pub value: T,
}

pub struct Groups<T> {
    /// In the order in which they first came.
    pub all: Vec<Group<T>>,
    /// Whether the labels leave out the bowler's name.
    pub may_mix_bowlers: bool,
    /// Most rows repeat the very bytes of an earlier one, and so need no folding of their name.
    by_spelling: HashMap<Vec<u8>, usize>,
    by_labels: HashMap<Vec<Option<String>>, usize>,
    first_spellings: HashMap<NameKey, String>,
    label_bytes: usize,
    spelling: Vec<u8>,
}

impl<T: Default> Groups<T> {
    pub fn new() -> Groups<T> {
        Groups {
            all: Vec::new(),
            may_mix_bowlers: false,
            by_spelling: HashMap::new(),
            by_labels: HashMap::new(),
            first_spellings: HashMap::new(),
            label_bytes: 0,
            spelling: Vec::new(),
        }
    }

    /// The value of the row's group, which is new if no earlier row had these labels.
    pub fn of(&mut self, row: &Row) -> Result<&mut T> {
        self.spelling.clear();
        row.labels().for_each(|label| spell(label, &mut self.spelling));
        let index = match self.by_spelling.get(&self.spelling) {
            Some(&index) => index,
            None => self.add_spelling(row)?,
        };
        Ok(&mut self.all[index].value)
    }

    fn add_spelling(&mut self, row: &Row) -> Result<usize> {
        let labels: Vec<Option<String>> = row.labels().map(|label| self.text_of(label)).collect();
        let index = *self.by_labels.entry(labels.clone()).or_insert(self.all.len());
        if index == self.all.len() {
            let date = row.labels().position(|label| matches!(label, Label::Date(_))).zip(row.date);
            self.all.push(Group { labels, date, value: T::default() });
            self.may_mix_bowlers |= !row.labels().any(|label| matches!(label, Label::Bowler(_)));
        }
        self.label_bytes += self.spelling.len();
        if self.all.len() > MOST_GROUPS || self.label_bytes > MOST_LABEL_BYTES {
            let room = MOST_LABEL_BYTES >> 20;
            let message =
                format!("too many groups: there may be {MOST_GROUPS}, with {room} MiB of names");
            return Err(Diagnostic::failure("too_many_groups", message));
        }
        self.by_spelling.insert(self.spelling.clone(), index);
        Ok(index)
    }

    fn text_of(&mut self, label: Label) -> Option<String> {
        match label {
            Label::Bowler(name) => name.map(|name| {
                let first = self.first_spellings.entry(NameKey::new(name));
                first.or_insert_with(|| decode(name).trim().into()).clone()
            }),
            Label::Text(text) | Label::Date(text) => Some(decode(text).into()),
            Label::Month(day) => day.map(|day| format!("{}-{:02}", day.year(), day.month())),
            Label::Year(year) => year.map(|year| year.to_string()),
        }
    }
}

/// Adds bytes that no other label gives.
fn spell(label: Label, spelling: &mut Vec<u8>) {
    let number = match label {
        Label::Bowler(Some(text)) | Label::Text(text) | Label::Date(text) => {
            spelling.extend_from_slice(&(text.len() as i32).to_le_bytes());
            return spelling.extend_from_slice(text);
        }
        Label::Month(Some(day)) => -day.num_days_from_ce(),
        Label::Year(Some(year)) => -year,
        Label::Bowler(None) | Label::Month(None) | Label::Year(None) => -1,
    };
    spelling.extend_from_slice(&number.to_le_bytes());
}
