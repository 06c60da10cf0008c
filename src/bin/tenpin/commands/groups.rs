//! A hash table from a row's labels to its group's number. Labels are kept whole.

use alloc::vec;
use alloc::vec::Vec;

use tenpin::Name;

pub const MOST_GROUPS: usize = 100_000;
pub const MOST_MEBIBYTES: usize = 64;

/// At most 38% are ever used, so a search soon meets a free one.
const SLOT_BITS: u32 = 18;
/// Two bytes that UTF-8 never has: the end of a label, and a label that is no name.
const END: u8 = 0xff;
const NO_NAME: u8 = 0xfe;

pub struct Groups {
    /// Each group's labels in UTF-8, one group after another.
    keys: Vec<u8>,
    /// Where each group's key begins, and then where the last ends.
    starts: Vec<u32>,
    /// A group's number plus one, or 0 where the slot is free.
    slots: Vec<u32>,
}

impl Groups {
    pub fn new() -> Groups {
        Groups { keys: Vec::new(), starts: vec![0], slots: vec![0; 1 << SLOT_BITS] }
    }

    /// The number of the group with these labels. A new group gets the next, if there is room.
    pub fn number<'a>(&mut self, labels: impl Iterator<Item = Option<Name<'a>>>) -> Option<usize> {
        let (start, count) = (self.keys.len(), self.starts.len() - 1);
        for label in labels {
            match label {
                Some(label) => label.chars().for_each(|character| {
                    self.keys.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes());
                }),
                None => self.keys.push(NO_NAME),
            }
            self.keys.push(END);
        }

        let mut slot = hash(&self.keys[start..]);
        while let Some(known) = (self.slots[slot] as usize).checked_sub(1) {
            if self.key(known) == &self.keys[start..] {
                self.keys.truncate(start);
                return Some(known);
            }
            slot = (slot + 1) % self.slots.len();
        }
        if count == MOST_GROUPS || self.keys.len() > MOST_MEBIBYTES << 20 {
            return None;
        }
        self.starts.push(self.keys.len() as u32);
        self.slots[slot] = count as u32 + 1;
        Some(count)
    }

    fn key(&self, number: usize) -> &[u8] {
        &self.keys[self.starts[number] as usize..self.starts[number + 1] as usize]
    }

    pub fn labels(&self, number: usize) -> impl Iterator<Item = Option<Name<'_>>> {
        let key = self.key(number);
        key[..key.len() - 1]
            .split(|&byte| byte == END)
            .map(|label| (label != [NO_NAME]).then(|| Name::new(label)))
    }
}

/// Multiplies by 2^64 over the golden ratio, which leaves its best bits at the top.
fn hash(key: &[u8]) -> usize {
    let mix = |hash: u64, &byte: &u8| {
        (hash.rotate_left(5) ^ u64::from(byte)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    };
    (key.iter().fold(0, mix) >> (u64::BITS - SLOT_BITS)) as usize
}
