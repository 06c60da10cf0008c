//! Validates and scores 32 games, one in each byte of a vector. For each game:
//!
//! ```text
//! for each frame:
//!     check that its symbols are allowed in their columns, and allowed together
//!     first = the pins of its first ball
//!     pins  = the pins of its first two balls, or ten for a strike in frames 1-9
//!     score += pins
//!     score += pins    if the frame follows a strike
//!     score += first   if it follows a spare or two strikes
//! score += the third ball of the tenth frame
//! check the line end
//! ```
//!
//! A bonus is thus counted with the frame that throws it, and nothing needs to look ahead.
//!
//! # Optimisations
//!
//! - **Masks for branches.** A comparison gives a mask, with `FF` in the games for which it holds
//!   and 0 in the rest. `and(pins, mask)` is then "pins, if".
//! - **Shuffles as tables.** One instruction looks 32 bytes up in a table of 16, by their low four
//!   bits. A hash gives each symbol four bits of its own: see [`slot`].
//! - **Checking by the way back.** Many bytes share a slot. A byte is allowed in a column only if
//!   that column's table of symbols holds that very byte in its slot.
//! - **One sum for a frame's rules.** Two look-ups and an addition tell whether two symbols make a
//!   frame: see [`FIRST_CHECKS`].
//! - **Deferred flaws.** An illegal game is played to the end like the others, and dropped then.
//! - **Sums in bytes.** Frames 1-9 add 240 at most, and the tenth 60. Only the sum of those two
//!   needs 16 bits.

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

use super::batch::{GAME_LENGTH, GAMES};
use super::columns::Columns;
use super::vector::{join, load, splat, words};
use crate::rules::FRAMES;

/// What 32 rows came to.
pub struct Batch {
    pub scores: [u16; GAMES],
    /// How many rows come before the first that is not a legal game.
    pub legal_games: usize,
    /// How many splits each row has.
    splits: __m256i,
}

impl Batch {
    /// The splits in the first `games` rows.
    #[target_feature(enable = "avx2")]
    pub fn splits_in_first(&self, games: usize) -> usize {
        const ROW_NUMBERS: [u8; GAMES] = [
            0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23,
            24, 25, 26, 27, 28, 29, 30, 31,
        ];
        let is_counted = greater(splat(games as u8), load(&ROW_NUMBERS, 0));
        // Summing each eight bytes' distances from 0 leaves four sums to add.
        let four_sums = _mm256_sad_epu8(and(self.splits, is_counted), splat(0));
        let two_sums = _mm_add_epi64(low_half(four_sums), half::<1>(four_sums));
        (_mm_cvtsi128_si64(two_sums) + _mm_extract_epi64::<1>(two_sums)) as usize
    }
}

/// A value for each [`slot`].
type SlotTable = [u8; 16];

const HASH_PIVOT: u8 = b'B';

/// A symbol's place in a [`SlotTable`]. Its own low four bits would nearly do, but `F` shares them with
/// `6`, and `X` with `8`. Adding a letter's distance from [`HASH_PIVOT`] moves both to free slots:
///
/// ```text
/// symbol   space   1 ... 9    F    -    X    /
/// slot       0     1 ... 9   10   13   14   15
/// ```
const fn slot(symbol: u8) -> usize {
    let hash = symbol + symbol.saturating_sub(HASH_PIVOT);
    (hash & 0x0f) as usize
}

/// Each of `symbols` in its own slot. The other slots hold a `1`, which belongs elsewhere and so
/// matches no byte that comes to them. A 0 would let NUL pass for a space.
const fn allowing(symbols: &[u8]) -> SlotTable {
    let mut table = [b'1'; 16];
    let mut index = 0;
    while index < symbols.len() {
        table[slot(symbols[index])] = symbols[index];
        index += 1;
    }
    table
}

const FIRST_SYMBOLS: SlotTable = allowing(b"-F123456789 ");
const SECOND_SYMBOLS: SlotTable = allowing(b"-F123456789X/");
const TENTH_SYMBOLS: SlotTable = allowing(b"-F123456789X/ ");

/// A digit gets `base` plus its pins, each of `marks` its own value, and any other symbol `base`.
const fn pins_plus(base: u8, marks: &[(u8, u8)]) -> SlotTable {
    let mut table = [base; 16];
    let mut pins = 1;
    while pins <= 9 {
        table[slot(b'0' + pins)] = base + pins;
        pins += 1;
    }
    let mut index = 0;
    while index < marks.len() {
        let (symbol, value) = marks[index];
        table[slot(symbol)] = value;
        index += 1;
    }
    table
}

const TOP_BIT: u8 = 0x80;
/// Adding ten or more pins to this sets the top bit.
const TEN_SHORT: u8 = TOP_BIT - 10;

/// Two symbols make one of frames 1-9 if their checks add up to a byte without its top bit. The top
/// bits of a space and an `X` cancel only each other. For digits or misses `a` and `b`, in hex:
///
/// ```text
///                    b: 76 + b             /: 76            X: F6
///     a: a           legal if a + b < 10   legal            illegal
///     space: 80      illegal               illegal          legal (176 wraps to 76)
/// ```
const FIRST_CHECKS: SlotTable = pins_plus(0, &[(b' ', TOP_BIT)]);
const SECOND_CHECKS: SlotTable = pins_plus(TEN_SHORT, &[(b'X', TEN_SHORT + TOP_BIT)]);

/// A mark counts ten here, and is then cut down to the pins that stand.
const COUNTS: SlotTable = pins_plus(0, &[(b'X', 10), (b'/', 10), (b' ', 10)]);

/// What squeezing leaves of `⑤`. The other three splits follow it.
const SQUEEZED_5: u8 = 0xa4;
/// The digits of the splits, in the last four slots.
const SPLIT_DIGITS: SlotTable = *b"\0\0\0\0\0\0\0\0\0\0\0\x005678";

/// For each byte of `indexes`, the entry that its low four bits name, or 0 if its top bit is set.
#[target_feature(enable = "avx2")]
fn look_up(table: &SlotTable, indexes: __m256i) -> __m256i {
    _mm256_shuffle_epi8(join(table, table), indexes)
}

/// What is known of each game so far. Apart from the score, that is all that passes between frames.
struct Games {
    /// Not 0 where a byte is out of place.
    misplaced: __m256i,
    /// Has the top bit where a ball breaks a rule.
    illegal: __m256i,
    splits: __m256i,
    /// A mask: the next frame follows a strike.
    after_strike: __m256i,
    /// A mask: the next frame follows a spare or two strikes.
    first_counts_again: __m256i,
}

impl Games {
    /// Plays one of frames 1-9, and gives the points that it adds.
    #[target_feature(enable = "avx2")]
    fn early_frame(&mut self, [first, second, separator]: [__m256i; 3]) -> __m256i {
        let first = self.unsplit(first);
        let first_slots = self.slots(first, &FIRST_SYMBOLS);
        let second_slots = self.slots(second, &SECOND_SYMBOLS);
        self.expect(separator, splat(b' '));
        let first_check = look_up(&FIRST_CHECKS, first_slots);
        let second_check = look_up(&SECOND_CHECKS, second_slots);
        self.illegal = or(self.illegal, add(first_check, second_check));

        // The first check is the ball's pins already, but for the space that stands for a strike.
        let ten = splat(10);
        let first_pins = min(first_check, ten);
        let pins = min(add(first_pins, look_up(&COUNTS, second_slots)), ten);
        let points = add(pins, self.bonus(first_pins, pins));

        // A frame that takes all ten pins is a spare, a second strike or a lone strike.
        let is_strike = equal(first_pins, ten);
        let is_lone_strike = not_and(self.after_strike, is_strike);
        self.first_counts_again = not_and(is_lone_strike, equal(pins, ten));
        self.after_strike = is_strike;
        points
    }

    /// Plays the tenth frame, and gives the points that it adds. Each ball must leave a pin
    /// standing, or be the mark that takes them all.
    #[target_feature(enable = "avx2")]
    fn last_frame(&mut self, [first, second, third]: [__m256i; 3]) -> __m256i {
        let ten = splat(10);
        let (mut standing, mut mark) = (ten, splat(b'X'));
        let balls = [self.unsplit(first), second, third];
        let (mut sum, mut sum_after) = (splat(0), [splat(0); 3]);
        for (index, ball) in balls.into_iter().enumerate() {
            let count = look_up(&COUNTS, self.slots(ball, &TENTH_SYMBOLS));
            let is_legal = or(greater(standing, count), equal(ball, mark));
            self.illegal = or(self.illegal, not_and(is_legal, splat(TOP_BIT)));
            let pins = min(count, standing);
            sum = add(sum, pins);
            sum_after[index] = sum;

            let cleared = equal(pins, standing);
            standing = blend(sub(standing, pins), ten, cleared);
            mark = blend(splat(b'/'), splat(b'X'), cleared);
            if index == 1 {
                // Without a fill ball, no pins stand and the mark is a space.
                let is_open = greater(ten, sum);
                standing = not_and(is_open, standing);
                mark = blend(mark, splat(b' '), is_open);
            }
        }
        add(sum, self.bonus(sum_after[0], sum_after[1]))
    }

    /// What earlier frames gain from a frame's first ball, and from its first two together.
    #[target_feature(enable = "avx2")]
    fn bonus(&self, first_pins: __m256i, pins: __m256i) -> __m256i {
        add(and(pins, self.after_strike), and(first_pins, self.first_counts_again))
    }

    /// Counts the splits in a frame's first column, and turns them into digits. Any other byte
    /// above ASCII becomes 0.
    #[target_feature(enable = "avx2")]
    fn unsplit(&mut self, column: __m256i) -> __m256i {
        // A byte above ASCII is negative, and a mask is -1 where it holds.
        let is_split = greater(splat(0), column);
        self.splits = sub(self.splits, is_split);
        // The four splits become 0-3, and then 7C-7F. Any other byte gets the top bit.
        let indexes = saturating_add(sub(column, splat(SQUEEZED_5)), splat(TOP_BIT - 4));
        // ASCII wins over the 0 that it looks up, and a negative byte loses to anything.
        signed_max(column, look_up(&SPLIT_DIGITS, indexes))
    }

    /// The [`slot`] of each byte, in its low four bits. The bytes must be among `symbols`.
    #[target_feature(enable = "avx2")]
    fn slots(&mut self, column: __m256i, symbols: &SlotTable) -> __m256i {
        let slots = add(column, saturating_sub(column, splat(HASH_PIVOT)));
        self.expect(column, look_up(symbols, slots));
        slots
    }

    #[target_feature(enable = "avx2")]
    fn expect(&mut self, column: __m256i, expected: __m256i) {
        self.misplaced = or(self.misplaced, xor(column, expected));
    }
}

#[target_feature(enable = "avx2")]
pub fn score(columns: &Columns, is_crlf: bool) -> Batch {
    let zero = splat(0);
    let mut games = Games {
        misplaced: zero,
        illegal: zero,
        splits: zero,
        after_strike: zero,
        first_counts_again: zero,
    };
    let (frames, _) = columns.as_chunks();
    let mut early = zero;
    for &frame in &frames[..FRAMES - 1] {
        early = add(early, games.early_frame(frame));
    }
    let last = games.last_frame(frames[FRAMES - 1]);

    // With LF, both of these look at the same column.
    games.expect(columns[GAME_LENGTH], splat(if is_crlf { b'\r' } else { b'\n' }));
    games.expect(columns[GAME_LENGTH + usize::from(is_crlf)], splat(b'\n'));

    // One bit for each game, taken from the top bit of its byte.
    let legal = _mm256_movemask_epi8(not_and(games.illegal, equal(games.misplaced, zero)));
    let scores = words([
        _mm256_add_epi16(widen(low_half(early)), widen(low_half(last))),
        _mm256_add_epi16(widen(half::<1>(early)), widen(half::<1>(last))),
    ]);
    Batch { scores, legal_games: legal.trailing_ones() as usize, splits: games.splits }
}
