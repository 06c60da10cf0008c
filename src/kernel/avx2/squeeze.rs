//! Shrinks each split to one byte. In UTF-8 a split is `E2 91 z`, where `z` is `A4` to `A7`.
//!
//! ```text
//! while input remains:
//!     if it begins with E2 91 z, and z is above ASCII:   take three bytes, and write z
//!     else if it begins with any other byte above ASCII: take it, and write 0
//!     else:                                              take a byte, and write it
//! ```
//!
//! The zero keeps a stray `z` from passing for a split. Scoring checks that `z` is one of the four.
//!
//! # Optimisations
//!
//! - **Dropping words.** AVX2 cannot drop chosen bytes, but it can shuffle 16 of them by a pattern
//!   from a table. For every choice of 16 bytes, that table would take 1 MiB; for every choice of
//!   eight 16-bit words, it takes 4 KiB. And a split can always lose one aligned word. The `E2`,
//!   and what follows it in its word, is replaced from two places on, and the next word is dropped:
//!
//!   ```text
//!   at an even offset:   E2 91 | z  b   ─►   z  b
//!   at an odd offset:    a  E2 | 91 z   ─►   a  z
//!   ```
//!
//!   So `b` is copied even if it is above ASCII. That is safe: such a byte is legal only in a
//!   frame's first column, and `z` and `b` cannot both be in one.
//! - **The carry.** The input is taken in blocks of 64 bytes. If a split starts in a block's last
//!   word, the word to drop is the next block's first. One bit carries that over.
//! - **Overlapping stores.** Each quarter of a block is stored as all 16 bytes, with its kept words
//!   first. The next quarter is stored right after those, over the rest.
//! - **Working one block ahead.** Packing needs to know which words to keep, and that comes at the
//!   end of a long chain of instructions. So each turn begins one block and packs the one before,
//!   and the CPU can do both at once. That saves 3-4% of the time.
//! - **A padded tail.** The last bytes are copied to a buffer of zeros, so that the same loop can
//!   take them without reading past the input.

use core::arch::x86_64::*;

use super::batch::{BATCH_BYTES, BLOCK, Rows};
use super::vector::{ZERO, chunk_mut, half_bytes, join, load, splat};

/// What every split begins with, and loses.
pub const SPLIT_PREFIX: [u8; 2] = [0xe2, 0x91];

/// How far a split can reach beyond the block in which it starts.
const LOOK_AHEAD: usize = 2;

/// The input's last bytes, and then zeros. Two blocks hold those bytes and at least one zero, and
/// beginning a third gets the second packed.
type Tail = [u8; 3 * BLOCK + LOOK_AHEAD];

pub struct Squeezer<'a> {
    unread: &'a [u8],
    /// What to read once `unread` is too short for a turn. It repeats what is then left there.
    tail: &'a [u8],
    /// The block that the next turn packs.
    begun: LoadedBlock,
}

impl<'a> Squeezer<'a> {
    pub fn new(input: &'a [u8], tail: &'a mut Tail) -> Squeezer<'a> {
        let whole_blocks = input.len().saturating_sub(LOOK_AHEAD) / BLOCK;
        let last = &input[whole_blocks * BLOCK..];
        tail[..last.len()].copy_from_slice(last);
        Squeezer { unread: input, tail, begun: LoadedBlock::EMPTY }
    }

    /// Adds to the `filled` bytes of `rows` until they hold a batch or a zero, and gives the total.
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

    #[target_feature(enable = "avx2,popcnt")]
    fn fill_from_unread(&mut self, rows: &mut Rows, mut filled: usize) -> usize {
        let (mut unread, mut begun) = (self.unread, self.begun);
        while filled < BATCH_BYTES
            && let Some(bytes) = unread.first_chunk()
            && let Some((_, later)) = unread.split_first_chunk::<BLOCK>()
        {
            let next = LoadedBlock::new(bytes, begun.carry);
            filled += SHUFFLES.pack(&begun, chunk_mut(rows, filled));
            (begun, unread) = (next, later);
        }
        (self.unread, self.begun) = (unread, begun);
        filled
    }
}

/// For each set of words to keep, of eight, the shuffle that packs them. Aligned, none lies across
/// two cache lines, which saves 2-3% of the time.
#[repr(align(16))]
struct Shuffles([[u8; 16]; 256]);

static SHUFFLES: Shuffles = Shuffles::new();

impl Shuffles {
    const fn new() -> Shuffles {
        let (mut shuffles, mut keep) = ([[0; 16]; 256], 0);
        while keep < shuffles.len() {
            // Each byte is written to the next free place, but only one of a kept word claims it.
            let (mut length, mut byte) = (0, 0);
            while byte < 16 {
                let word = byte / 2;
                shuffles[keep][length] = byte;
                length += (keep >> word) & 1;
                byte += 1;
            }
            keep += 1;
        }
        Shuffles(shuffles)
    }

    /// Writes the block's kept words to the start of `out`, and returns their length in bytes.
    #[target_feature(enable = "avx2,popcnt")]
    fn pack(
        &self,
        &LoadedBlock { front, back, keep, .. }: &LoadedBlock,
        out: &mut [u8; BLOCK],
    ) -> usize {
        let shuffle = |quarter: u32| &self.0[usize::from((keep >> (8 * quarter)) as u8)];
        let front = _mm256_shuffle_epi8(front, join(shuffle(0), shuffle(1)));
        let back = _mm256_shuffle_epi8(back, join(shuffle(2), shuffle(3)));
        let length = |words: u32| 2 * (keep & words).count_ones() as usize;
        *chunk_mut(out, 0) = half_bytes(_mm256_castsi256_si128(front));
        *chunk_mut(out, length(0xff)) = half_bytes(_mm256_extracti128_si256::<1>(front));
        *chunk_mut(out, length(0xffff)) = half_bytes(_mm256_castsi256_si128(back));
        *chunk_mut(out, length(0xff_ffff)) = half_bytes(_mm256_extracti128_si256::<1>(back));
        length(0xffff_ffff)
    }
}

/// A block with its splits pulled forward, ready to pack.
#[derive(Clone, Copy)]
struct LoadedBlock {
    front: __m256i,
    back: __m256i,
    /// One bit for each word, from the lowest up: 1 to keep it.
    keep: u32,
    /// 1 if the next block's first word is to go.
    carry: u32,
}

impl LoadedBlock {
    const EMPTY: LoadedBlock = LoadedBlock { front: ZERO, back: ZERO, keep: 0, carry: 0 };

    #[target_feature(enable = "avx2")]
    fn new(bytes: &[u8; BLOCK + LOOK_AHEAD], carry: u32) -> LoadedBlock {
        let (front, front_starts) =
            pull_splits_forward(load(bytes, 0), load(bytes, 1), load(bytes, 2));
        let (back, back_starts) =
            pull_splits_forward(load(bytes, 32), load(bytes, 33), load(bytes, 34));
        let starts = word_signs(front_starts, back_starts);
        // The word after each start is dropped.
        LoadedBlock { front, back, keep: !(starts << 1 | carry), carry: starts >> 31 }
    }
}

/// One bit for each word of `front` and then of `back`: 1 if it is negative.
#[target_feature(enable = "avx2")]
fn word_signs(front: __m256i, back: __m256i) -> u32 {
    // AVX2 gathers the signs of bytes only, so each word is narrowed to a byte of the same sign.
    // That takes eight from each vector in turn, so the middle two eights must change places.
    let narrowed = _mm256_packs_epi16(front, back);
    let in_order = _mm256_permute4x64_epi64::<0b11_01_10_00>(narrowed);
    _mm256_movemask_epi8(in_order) as u32
}

/// From 32 bytes and the same run one and two bytes on: the rewritten bytes, and words that are
/// negative where a split starts.
#[target_feature(enable = "avx2")]
fn pull_splits_forward(bytes: __m256i, next: __m256i, third: __m256i) -> (__m256i, __m256i) {
    let has_prefix = _mm256_and_si256(
        _mm256_cmpeq_epi8(bytes, splat(SPLIT_PREFIX[0])),
        _mm256_cmpeq_epi8(next, splat(SPLIT_PREFIX[1])),
    );
    // From here only a byte's sign counts. This is `z` in the place of each `E2`, so it is negative
    // just where `z` is above ASCII.
    let starts = _mm256_and_si256(has_prefix, third);
    // A start in a word's low byte pulls the high byte too. Multiplying by 0x0101 adds the low byte
    // to the high one, which is then 0, since two splits cannot start side by side.
    let pulled = _mm256_mullo_epi16(starts, _mm256_set1_epi16(0x0101));
    // Bytes above ASCII are negative, so they become 0.
    let ascii = _mm256_max_epi8(bytes, splat(0));
    (_mm256_blendv_epi8(ascii, third, pulled), pulled)
}
