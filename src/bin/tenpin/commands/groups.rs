//! The groups of `tenpin stats`: a hash table from a row's labels to its season.

use alloc::vec;
use alloc::vec::Vec;

use tenpin::Tally;

use crate::input::Row;

// The error in stats.rs states these two.
const MOST_GROUPS: usize = 100_000;
const MOST_KEY_BYTES: usize = 64 << 20;

/// At most 38% of the slots are ever used, so a search soon meets a free one.
const SLOT_BITS: u32 = 18;
/// Two bytes that UTF-8 never has: the end of a label, and a label that is no name.
const END: u8 = 0xff;
pub const NO_NAME: u8 = 0xfe;

/// The games of one group.
#[derive(Clone, Copy, Default)]
pub struct Season {
    pub games: u64,
    pub total: u64,
    pub high: u64,
    pub low: u64,
    /// Of the games whose balls are known.
    pub tally: Tally,
    /// Its key's place in [`Groups::keys`].
    start: usize,
    end: usize,
}

impl Season {
    /// A league drops the fraction.
    pub fn average(&self) -> u64 {
        self.total / self.games
    }

    /// By the average and its fraction, and then by which came first.
    fn ranks_above(&self, other: &Season) -> bool {
        let ours = u128::from(self.total) * u128::from(other.games);
        let theirs = u128::from(other.total) * u128::from(self.games);
        ours > theirs || ours == theirs && self.start < other.start
    }
}

pub struct Groups {
    pub seasons: Vec<Season>,
    /// The names of the columns, and then each group's labels, whole and in UTF-8.
    keys: Vec<u8>,
    columns_end: usize,
    column_count: usize,
    /// A place in `seasons` plus one, or 0 where the slot is free.
    slots: Vec<u32>,
}

impl Groups {
    /// `by` has the names of the columns that make a group, with commas between.
    pub fn new(by: &[u8]) -> Groups {
        let (mut keys, mut column_count) = (Vec::new(), 1);
        for &byte in by {
            keys.push(if byte == b',' { END } else { byte });
            column_count += usize::from(byte == b',');
        }
        keys.push(END);
        let (columns_end, slots) = (keys.len(), vec![0; 1 << SLOT_BITS]);
        Groups { seasons: Vec::new(), keys, columns_end, column_count, slots }
    }

    /// The season of the row's labels. A new one begins, if there is room.
    pub fn season_of(&mut self, row: &Row) -> Option<&mut Season> {
        let start = self.keys.len();
        self.push_key(row);
        let (key, end) = (&self.keys[start..], self.keys.len());
        let mut slot = hash(key);
        while let Some(known) = (self.slots[slot] as usize).checked_sub(1) {
            if self.labels(&self.seasons[known]).0 == key {
                self.keys.truncate(start);
                return self.seasons.get_mut(known);
            }
            slot = (slot + 1) % (1 << SLOT_BITS);
        }
        if self.seasons.len() == MOST_GROUPS || end > MOST_KEY_BYTES {
            return None;
        }
        self.seasons.push(Season { low: u64::MAX, start, end, ..Season::default() });
        self.slots[slot] = self.seasons.len() as u32;
        self.seasons.last_mut()
    }

    fn push_key(&mut self, row: &Row) {
        for index in 0..self.column_count {
            match row.label(index) {
                None => self.keys.push(NO_NAME),
                Some(label) => {
                    for character in label.chars() {
                        match u8::try_from(character) {
                            Ok(ascii @ ..0x80) => self.keys.push(ascii),
                            _ => self
                                .keys
                                .extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes()),
                        }
                    }
                }
            }
            self.keys.push(END);
        }
    }

    pub fn columns(&self) -> Labels<'_> {
        Labels(&self.keys[..self.columns_end])
    }

    pub fn labels(&self, season: &Season) -> Labels<'_> {
        Labels(&self.keys[season.start..season.end])
    }

    /// Puts the best average first, after which no row can be added. It is Shell's sort, since
    /// those of `core` cost kilobytes.
    pub fn rank(&mut self) {
        let seasons = self.seasons.as_mut_slice();
        let mut gap = seasons.len();
        while gap > 1 {
            gap = (gap / 3) | 1;
            for mut at in gap..seasons.len() {
                while at >= gap && seasons[at].ranks_above(&seasons[at - gap]) {
                    seasons.swap(at, at - gap);
                    at -= gap;
                }
            }
        }
    }
}

/// Multiplies by 2^64 over the golden ratio, which leaves its best bits at the top.
fn hash(key: &[u8]) -> usize {
    let mut hash = 0u64;
    for &byte in key {
        hash = (hash.rotate_left(5) ^ u64::from(byte)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }
    (hash >> (u64::BITS - SLOT_BITS)) as usize
}

/// The labels of a group, or the names of their columns.
#[derive(Clone, Copy)]
pub struct Labels<'a>(&'a [u8]);

impl<'a> Iterator for Labels<'a> {
    type Item = &'a [u8];

    fn next(&mut self) -> Option<&'a [u8]> {
        let end = self.0.iter().position(|&byte| byte == END)?;
        let label = &self.0[..end];
        self.0 = &self.0[end + 1..];
        Some(label.trim_ascii())
    }
}
