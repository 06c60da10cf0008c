//! Validates and scores 32 games, one in each byte of a vector, by the formula in `asm/score.s`.

use core::arch::x86_64::{
    __m256i, _mm_add_epi64, _mm_cvtsi128_si64, _mm_extract_epi64, _mm256_add_epi8 as add,
    _mm256_add_epi16, _mm256_adds_epu8 as saturating_add, _mm256_and_si256 as and,
    _mm256_andnot_si256 as not_and, _mm256_blendv_epi8 as blend,
    _mm256_castsi256_si128 as low_half, _mm256_cmpeq_epi8 as equal, _mm256_cmpgt_epi8 as greater,
    _mm256_cvtepu8_epi16 as widen, _mm256_extracti128_si256 as half, _mm256_max_epi8 as signed_max,
    _mm256_min_epu8 as min, _mm256_movemask_epi8, _mm256_or_si256 as or, _mm256_sad_epu8,
    _mm256_shuffle_epi8, _mm256_sub_epi8 as sub, _mm256_subs_epu8 as saturating_sub,
    _mm256_xor_si256 as xor,
};

use super::columns::Columns;
use super::vector::{join, load, splat, words};
use super::{GAME_LENGTH, GAMES};

pub struct Batch {
    pub scores: [u16; GAMES],
    /// How many rows come before the first that is not a legal game.
    pub legal_games: usize,
    splits: __m256i,
}

impl Batch {
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn splits_in_first(&self, games: usize) -> usize {
        const INDEXES: &[u8; GAMES] = b"\0\x01\x02\x03\x04\x05\x06\x07\x08\t\n\x0b\x0c\r\x0e\x0f\
            \x10\x11\x12\x13\x14\x15\x16\x17\x18\x19\x1a\x1b\x1c\x1d\x1e\x1f";
        let counted = and(self.splits, greater(splat(games as u8), load(INDEXES, 0)));
        let sums = _mm256_sad_epu8(counted, splat(0));
        let sums = _mm_add_epi64(low_half(sums), half::<1>(sums));
        (_mm_cvtsi128_si64(sums) + _mm_extract_epi64::<1>(sums)) as usize
    }
}

/// Adding what a byte has above this to the byte gives each symbol a low nibble of its own.
const HASH_PIVOT: u8 = 0x42;

/// A table by that hash: the misses and digits get their count plus `bias`, and then come the
/// values for `X`, `/` and the space.
const fn values(bias: u8, [strike, spare, blank]: [u8; 3]) -> [u8; 16] {
    by_hash([0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, strike, spare, blank], bias)
}

const fn by_hash(values: [u8; 14], bias: u8) -> [u8; 16] {
    let mut table = [0; 16];
    let mut index = 0;
    while index < values.len() {
        let symbol = b"-F123456789X/ "[index];
        let slot = (symbol + symbol.saturating_sub(HASH_PIVOT)) % 16;
        table[slot as usize] = values[index] + if index < 11 { bias } else { 0 };
        index += 1;
    }
    table
}

// A byte is allowed in a column if its hash leads back to it. A `1` in another's place bars that one.
const FIRST_SYMBOLS: [u8; 16] = by_hash(*b"-F12345678911 ", 0);
const SECOND_SYMBOLS: [u8; 16] = by_hash(*b"-F123456789X/1", 0);
const TENTH_SYMBOLS: [u8; 16] = by_hash(*b"-F123456789X/ ", 0);

// A frame is legal if the sum of these is not negative. Counts make it so from ten on, and the
// 0x80 of a space and that of an `X` cancel only each other.
const FIRST_CHECKS: [u8; 16] = values(0, [0, 0, 0x80]);
const SECOND_CHECKS: [u8; 16] = values(0x80 - 10, [0x80 + (0x80 - 10), 0x80 - 10, 0]);

/// A mark counts ten here, and is then cut down to the pins that stand.
const COUNTS: [u8; 16] = values(0, [10, 10, 10]);

const SPLIT_DIGITS: [u8; 16] = *b"\0\0\0\0\0\0\0\0\0\0\0\x005678";

/// What is known of each game so far.
struct Tally {
    /// Not 0 where a byte is out of place.
    flaws: __m256i,
    splits: __m256i,
}

impl Tally {
    /// The hash of a column whose bytes must be among `symbols`.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn hash(&mut self, column: __m256i, symbols: &[u8; 16]) -> __m256i {
        let hash = add(column, saturating_sub(column, splat(HASH_PIVOT)));
        self.expect(column, look_up(symbols, hash));
        hash
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn expect(&mut self, column: __m256i, expected: __m256i) {
        self.flaws = or(self.flaws, xor(column, expected));
    }

    /// A frame's first column, with the splits `A4`-`A7` as digits and any other high byte as 0.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn unsplit(&mut self, column: __m256i) -> __m256i {
        self.splits = sub(self.splits, greater(splat(0), column));
        // The splits become 0x7c-0x7f, and all else negative, which looks up 0.
        let index = saturating_add(sub(column, splat(0xa4)), splat(0x7c));
        signed_max(column, look_up(&SPLIT_DIGITS, index))
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn look_up(table: &[u8; 16], index: __m256i) -> __m256i {
    _mm256_shuffle_epi8(join(table, table), index)
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn score(columns: &Columns, is_crlf: bool) -> Batch {
    let (zero, ten) = (splat(0), splat(10));
    let mut tally = Tally { flaws: zero, splits: zero };
    let mut illegal = zero;
    // Masks: the frame follows a strike; it follows a spare or two strikes.
    let (mut after_strike, mut first_counts_again) = (zero, zero);

    // Frames 1-9 add 240 at most, which fits a byte.
    let mut early = zero;
    for &[first, second, separator] in &columns.as_chunks().0[..9] {
        let first = tally.unsplit(first);
        let (first, second) =
            (tally.hash(first, &FIRST_SYMBOLS), tally.hash(second, &SECOND_SYMBOLS));
        tally.expect(separator, splat(b' '));
        let first_check = look_up(&FIRST_CHECKS, first);
        illegal = or(illegal, add(first_check, look_up(&SECOND_CHECKS, second)));

        let first = min(first_check, ten);
        let pins = min(add(first, look_up(&COUNTS, second)), ten);
        early = add(add(early, pins), add(and(pins, after_strike), and(first, first_counts_again)));
        let strike = equal(first, ten);
        first_counts_again = not_and(not_and(after_strike, strike), equal(pins, ten));
        after_strike = strike;
    }

    // In the tenth, each ball must leave a pin standing or be the mark that takes them all.
    let (mut standing, mut mark) = (ten, splat(b'X'));
    let mut ball = tally.unsplit(columns[27]);
    let mut sums = [zero; 3];
    let mut sum = zero;
    for (index, so_far) in sums.iter_mut().enumerate() {
        let count = look_up(&COUNTS, tally.hash(ball, &TENTH_SYMBOLS));
        let is_legal = or(greater(standing, count), equal(ball, mark));
        illegal = or(illegal, not_and(is_legal, splat(0x80)));
        let pins = min(count, standing);
        sum = add(sum, pins);
        *so_far = sum;

        let cleared = equal(pins, standing);
        standing = blend(sub(standing, pins), ten, cleared);
        mark = blend(splat(b'/'), splat(b'X'), cleared);
        if index == 1 {
            // Without a fill ball, no pins stand and the mark is a space.
            let is_open = greater(ten, sum);
            (standing, mark) = (not_and(is_open, standing), blend(mark, splat(b' '), is_open));
        }
        ball = columns[28 + index];
    }
    let last = add(sum, add(and(sums[1], after_strike), and(sums[0], first_counts_again)));

    tally.expect(columns[GAME_LENGTH], splat(if is_crlf { b'\r' } else { b'\n' }));
    tally.expect(columns[GAME_LENGTH + usize::from(is_crlf)], splat(b'\n'));
    let legal = _mm256_movemask_epi8(not_and(illegal, equal(tally.flaws, zero)));
    let scores = words([
        _mm256_add_epi16(widen(low_half(early)), widen(low_half(last))),
        _mm256_add_epi16(widen(half::<1>(early)), widen(half::<1>(last))),
    ]);
    Batch { scores, legal_games: legal.trailing_ones() as usize, splits: tally.splits }
}
