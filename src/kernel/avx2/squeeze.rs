//! Shrinks each `E2 91 z` to `z`, the last byte of a circled digit.
//!
//! Those two bytes always cost exactly one aligned 16-bit word. The word that holds the `E2` takes
//! its bytes from two places on, and the word after it is dropped:
//!
//! ```text
//! E2 91 | z  b   ─►   z b            a  E2 | 91 z   ─►   a z
//! ```
//!
//! Any other byte above ASCII becomes 0, so a stray `z` cannot pass for a split. Only `b` is
//! spared that, and no legal row has such a byte right after another.

use core::arch::x86_64::*;

use super::vector::{ZERO, half_bytes, join, load, splat};
use super::{BATCH_BYTES, Rows};

/// The bytes that are squeezed in one turn. It looks at two more.
pub const BLOCK: usize = 64;

/// The input's last bytes, and then enough zeros to end the last row with one.
type Tail = [u8; 3 * BLOCK + 2];

pub struct Squeezer<'a> {
    shuffles: &'a Shuffles,
    unread: &'a [u8],
    /// What to read after that.
    tail: &'a [u8],
    /// A block's mask is slow to come, so each is begun one turn before it is packed.
    begun: Block,
}

impl<'a> Squeezer<'a> {
    #[inline(always)]
    pub fn new(shuffles: &'a Shuffles, input: &'a [u8], tail: &'a mut Tail) -> Squeezer<'a> {
        let last = &input[input.len().saturating_sub(2) / BLOCK * BLOCK..];
        tail[..last.len()].copy_from_slice(last);
        Squeezer { shuffles, unread: input, tail, begun: Block::EMPTY }
    }

    /// Adds to the `filled` bytes of `rows` until they hold a batch or a zero, and gives the total.
    #[inline]
    #[target_feature(enable = "avx2,popcnt")]
    pub fn fill(&mut self, rows: &mut Rows, mut filled: usize) -> usize {
        loop {
            filled = self.fill_from_unread(rows, filled);
            if filled >= BATCH_BYTES || self.tail.is_empty() {
                return filled;
            }
            self.unread = core::mem::take(&mut self.tail);
        }
    }

    /// Out of line, so that it has all the registers to itself.
    #[inline(never)]
    #[target_feature(enable = "avx2,popcnt")]
    fn fill_from_unread(&mut self, rows: &mut Rows, mut filled: usize) -> usize {
        let (mut unread, mut begun) = (self.unread, self.begun);
        while filled < BATCH_BYTES
            && let Some(bytes) = unread.first_chunk()
        {
            let next = Block::new(bytes, begun.carry);
            let room = rows[filled..].first_chunk_mut().expect("there is room for a leftover");
            filled += self.shuffles.pack(&begun, room);
            (begun, unread) = (next, &unread[BLOCK..]);
        }
        (self.unread, self.begun) = (unread, begun);
        filled
    }
}

/// For each set of words to keep, of eight, the shuffle that packs them.
#[derive(Clone, Debug)]
#[repr(align(16))]
pub struct Shuffles([[u8; 16]; 256]);

impl Shuffles {
    /// Computing the table takes microseconds, and keeps 4 KiB out of the binary.
    pub fn new() -> Shuffles {
        let mut shuffles = [[0; 16]; 256];
        for (keep, shuffle) in shuffles.iter_mut().enumerate() {
            let mut length = 0;
            for byte in 0..16 {
                shuffle[length % 16] = byte;
                length += keep >> (byte / 2) & 1;
            }
        }
        Shuffles(shuffles)
    }

    /// Returns the length of what it wrote.
    #[inline]
    #[target_feature(enable = "avx2,popcnt")]
    fn pack(&self, &Block { front, back, keep, .. }: &Block, out: &mut [u8; BLOCK]) -> usize {
        let shuffle = |quarter: u32| &self.0[usize::from((keep >> (8 * quarter)) as u8)];
        let front = _mm256_shuffle_epi8(front, join(shuffle(0), shuffle(1)));
        let back = _mm256_shuffle_epi8(back, join(shuffle(2), shuffle(3)));
        let mut store = |words: u32, half| {
            let at = 2 * words.count_ones() as usize;
            out[at..at + 16].copy_from_slice(&half_bytes(half));
        };
        store(0, _mm256_castsi256_si128(front));
        store(keep & 0xff, _mm256_extracti128_si256::<1>(front));
        store(keep & 0xffff, _mm256_castsi256_si128(back));
        store(keep & 0xff_ffff, _mm256_extracti128_si256::<1>(back));
        2 * keep.count_ones() as usize
    }
}

/// A block with its splits pulled forward, ready to pack.
#[derive(Clone, Copy)]
struct Block {
    front: __m256i,
    back: __m256i,
    /// One bit for each word.
    keep: u32,
    /// 1 if the next block's first word is to go.
    carry: u32,
}

impl Block {
    const EMPTY: Block = Block { front: ZERO, back: ZERO, keep: 0, carry: 0 };

    #[inline]
    #[target_feature(enable = "avx2")]
    fn new(bytes: &[u8; BLOCK + 2], carry: u32) -> Block {
        let (front, front_starts) =
            pull_splits_forward(load(bytes, 0), load(bytes, 1), load(bytes, 2));
        let (back, back_starts) =
            pull_splits_forward(load(bytes, 32), load(bytes, 33), load(bytes, 34));
        let starts = _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi16(
            front_starts,
            back_starts,
        ));
        let starts = _mm256_movemask_epi8(starts) as u32;
        Block { front, back, keep: !(starts << 1 | carry), carry: starts >> 31 }
    }
}

/// From 32 bytes and the same run one and two bytes on: the rewritten bytes, and words that are
/// negative where a split starts.
#[inline]
#[target_feature(enable = "avx2")]
fn pull_splits_forward(bytes: __m256i, next: __m256i, third: __m256i) -> (__m256i, __m256i) {
    let has_prefix = _mm256_and_si256(
        _mm256_cmpeq_epi8(bytes, splat(0xe2)),
        _mm256_cmpeq_epi8(next, splat(0x91)),
    );
    // Only sign bits count from here, so `z` must be above ASCII. The product copies a word's low
    // byte to its high one; one of the two is always 0.
    let pulled = _mm256_mullo_epi16(_mm256_and_si256(has_prefix, third), _mm256_set1_epi16(0x0101));
    let ascii = _mm256_max_epi8(bytes, splat(0));
    (_mm256_blendv_epi8(ascii, third, pulled), pulled)
}
