//! Finds the cells of a line that has no quotes, eight bytes at a time.

use alloc::vec::Vec;

/// A word with 1 in each byte.
const ONES: u64 = u64::MAX / 0xff;

/// Puts the place at which each cell ends in `ends`, and says whether `line` is free of quotes.
/// If it is not, those places mean nothing.
#[inline(always)]
pub fn find_cell_ends(line: &[u8], delimiter: u8, ends: &mut Vec<usize>) -> bool {
    let (words, rest) = line.as_chunks();
    let last_word = match line.last_chunk() {
        Some(&last) => u64::from_le_bytes(last).unbounded_shr(64 - 8 * rest.len() as u32),
        None => rest.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte)),
    };
    ends.clear();
    let mut start = 0;
    for word in words.iter().map(|&word| u64::from_le_bytes(word)).chain([last_word]) {
        if matches(word, b'"') != 0 {
            return false;
        }
        let mut delimiters = matches(word, delimiter);
        while delimiters != 0 {
            ends.push(start + delimiters.trailing_zeros() as usize / 8);
            delimiters &= delimiters - 1;
        }
        start += 8;
    }
    ends.push(line.len());
    true
}

/// The top bit of each byte of `word` that is `wanted`.
#[inline]
fn matches(word: u64, wanted: u8) -> u64 {
    const LOWS: u64 = ONES * 0x7f;
    // Each wanted byte becomes 0, and then the only kind of byte that has its top bit clear.
    let word = word ^ (ONES * u64::from(wanted));
    !(((word & LOWS) + LOWS) | word | LOWS)
}
