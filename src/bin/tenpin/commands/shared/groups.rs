//! Sorts rows into groups by their labels. Names that differ only in how they were typed are one
//! bowler, who keeps the first spelling.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::hash::BuildHasher;

use chrono::Datelike;
use hashbrown::{DefaultHashBuilder, HashMap, HashTable};

use crate::diagnostic::{Diagnostic, Result};
use crate::input::{Date, Label, Row};
use crate::names::NameKey;
use crate::text::decode;

const MOST_GROUPS: usize = 100_000;
const MOST_LABEL_BYTES: usize = 64 << 20;
/// The cache of recent spellings is emptied when it holds this many.
const MOST_RECENT: usize = 14_000;
/// At this many groups, room is made for all that there may be.
const MANY_GROUPS: usize = 14_000;

pub struct Group<T> {
    /// Each is `None` where a game has no name, or no date.
    pub labels: Vec<Option<String>>,
    /// If one of the labels is a date, its index and the day that it stands for.
    pub date: Option<(usize, Date)>,
    pub value: T,
}

pub struct Groups<T> {
    all: Vec<Group<T>>,
    /// Whether the labels leave out the bowler's name.
    pub may_mix_bowlers: bool,
    /// Places in `all`, by the hash of their labels.
    by_labels: HashTable<usize>,
    hasher: DefaultHashBuilder,
    first_spellings: HashMap<NameKey, Box<str>>,
    label_bytes: usize,
    /// Most rows repeat the very bytes of an earlier one, and so need no decoding and no folding of
    /// their name. Remembering those makes a sheet of scores four times as fast.
    recent: HashMap<Vec<u8>, usize>,
    /// The same, where the name is the only label. It needs no key to be built, which saves a sixth.
    recent_names: HashMap<Box<[u8]>, usize>,
    /// The current row's key in `recent`. It is kept only to reuse its memory.
    spelling: Vec<u8>,
}

impl<T: Default> Groups<T> {
    pub fn new() -> Groups<T> {
        Groups {
            all: Vec::new(),
            may_mix_bowlers: false,
            by_labels: HashTable::new(),
            hasher: DefaultHashBuilder::default(),
            recent: HashMap::new(),
            recent_names: HashMap::new(),
            first_spellings: HashMap::new(),
            label_bytes: 0,
            spelling: Vec::new(),
        }
    }

    /// The value of the row's group, which is new if no earlier row had these labels.
    #[inline]
    pub fn of(&mut self, row: &Row) -> Result<&mut T> {
        if let Some(&index) = row.sole_name().and_then(|name| self.recent_names.get(name)) {
            return Ok(&mut self.all[index].value);
        }
        self.spelling.clear();
        row.labels().for_each(|label| spell(label, &mut self.spelling));
        let index = match self.recent.get(&self.spelling) {
            Some(&index) => index,
            None => self.add_spelling(row)?,
        };
        Ok(&mut self.all[index].value)
    }

    fn add_spelling(&mut self, row: &Row) -> Result<usize> {
        let labels: Vec<Option<String>> = row.labels().map(|label| self.text_of(label)).collect();
        let hash = self.hasher.hash_one(&labels);
        let index = match self.by_labels.find(hash, |&index| self.all[index].labels == labels) {
            Some(&index) => index,
            None => self.add_group(row, labels, hash)?,
        };
        if self.recent.len() + self.recent_names.len() == MOST_RECENT {
            self.recent.clear();
            self.recent_names.clear();
        }
        match row.sole_name() {
            Some(name) => self.recent_names.insert(name.into(), index),
            None => self.recent.insert(self.spelling.clone(), index),
        };
        Ok(index)
    }

    fn add_group(&mut self, row: &Row, labels: Vec<Option<String>>, hash: u64) -> Result<usize> {
        let index = self.all.len();
        self.label_bytes += self.spelling.len();
        if index == MOST_GROUPS || self.label_bytes > MOST_LABEL_BYTES {
            let room = MOST_LABEL_BYTES >> 20;
            let message =
                format!("too many groups: there may be {MOST_GROUPS}, with {room} MiB of names");
            return Err(Diagnostic::failure("too_many_groups", message));
        }
        // Growing by doubling would leave each old block unused, and take twice the memory.
        if index == MANY_GROUPS {
            self.all.reserve_exact(MOST_GROUPS - MANY_GROUPS);
        }
        let date = row.labels().position(|label| matches!(label, Label::Date(_))).zip(row.date);
        self.all.push(Group { labels, date, value: T::default() });
        self.by_labels.insert_unique(hash, index, |&it| self.hasher.hash_one(&self.all[it].labels));
        self.may_mix_bowlers |= !row.labels().any(|label| matches!(label, Label::Bowler(_)));
        Ok(index)
    }

    /// The groups in the order in which they first came. All else is freed.
    pub fn into_all(self) -> Vec<Group<T>> {
        self.all
    }

    fn text_of(&mut self, label: Label) -> Option<String> {
        match label {
            Label::Bowler(name) => name.map(|name| {
                let first = self.first_spellings.entry(NameKey::new(name));
                first.or_insert_with(|| decode(name).trim().into()).to_string()
            }),
            Label::Text(text) | Label::Date(text) => Some(decode(text).into()),
            Label::Month(day) => day.map(|day| format!("{}-{:02}", day.year(), day.month())),
            Label::Year(year) => year.map(|year| year.to_string()),
        }
    }
}

/// Appends `label` to a key. Text follows its length, and all else is a negative number, so two
/// different rows of labels never make the same key.
#[inline]
fn spell(label: Label, spelling: &mut Vec<u8>) {
    let number = match label {
        Label::Bowler(Some(text)) | Label::Text(text) | Label::Date(text) => {
            spelling.extend((text.len() as i32).to_le_bytes());
            return spelling.extend_from_slice(text);
        }
        Label::Month(Some(day)) => -day.num_days_from_ce(),
        Label::Year(Some(year)) => -year,
        Label::Bowler(None) | Label::Month(None) | Label::Year(None) => -1,
    };
    spelling.extend(number.to_le_bytes());
}
