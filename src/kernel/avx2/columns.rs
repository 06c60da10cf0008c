//! Turns 32 rows into 32 columns.
//!
//! ```text
//! for each row r, for each column c:
//!     columns[c][r] = rows[r * stride + c]
//! ```
//!
//! # Optimisations
//!
//! - **Interleaving.** One round weaves each vector in the first half of a list with its partner in
//!   the second half, byte by byte. Two rounds transpose 4 × 4 bytes, and four rounds 16 × 16:
//!
//!   ```text
//!   a0 a1 a2 a3        a0 c0 a1 c1        a0 b0 c0 d0
//!   b0 b1 b2 b3   ─►   a2 c2 a3 c3   ─►   a1 b1 c1 d1
//!   c0 c1 c2 c3        b0 d0 b1 d1        a2 b2 c2 d2
//!   d0 d1 d2 d3        b2 d2 b3 d3        a3 b3 c3 d3
//!   ```
//!
//! - **Two squares at once.** AVX2 interleaves the two 16-byte halves of a vector separately. So
//!   rows 0-15 are loaded into low halves and rows 16-31 into high ones, and no byte has to cross.
//!   That is done for columns 0-15, and again for columns 16-31.
//! - **Two rounds at a time.** Sixteen vectors would leave no register to work in. But two rounds
//!   mix vectors only in groups of four, so each group stays in registers for both.

use core::arch::x86_64::*;

use super::batch::Rows;
use super::vector::{chunk, join};

/// Column `c` holds byte `c` of each row.
pub type Columns = [__m256i; 32];

#[target_feature(enable = "avx2")]
pub fn transpose(rows: &Rows, stride: usize, columns: &mut Columns) {
    // Rounds 1 and 2 mix rows that are four apart.
    for (half, columns) in columns.as_chunks_mut::<16>().0.iter_mut().enumerate() {
        for first in 0..4 {
            let at = |row: usize| (first + row) * stride + 16 * half;
            [columns[first], columns[first + 4], columns[first + 8], columns[first + 12]] =
                interleave_twice([
                    join(chunk(rows, at(0)), chunk(rows, at(16))),
                    join(chunk(rows, at(4)), chunk(rows, at(20))),
                    join(chunk(rows, at(8)), chunk(rows, at(24))),
                    join(chunk(rows, at(12)), chunk(rows, at(28))),
                ]);
        }
    }
    // Rounds 3 and 4 mix what those stored side by side.
    for four in columns.as_chunks_mut().0 {
        *four = interleave_twice(*four);
    }
}

/// Two rounds on four vectors, as in the picture above.
#[target_feature(enable = "avx2")]
fn interleave_twice([a, b, c, d]: [__m256i; 4]) -> [__m256i; 4] {
    let (low_ac, high_ac) = (_mm256_unpacklo_epi8(a, c), _mm256_unpackhi_epi8(a, c));
    let (low_bd, high_bd) = (_mm256_unpacklo_epi8(b, d), _mm256_unpackhi_epi8(b, d));
    [
        _mm256_unpacklo_epi8(low_ac, low_bd),
        _mm256_unpackhi_epi8(low_ac, low_bd),
        _mm256_unpacklo_epi8(high_ac, high_bd),
        _mm256_unpackhi_epi8(high_ac, high_bd),
    ]
}
