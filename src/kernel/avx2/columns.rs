//! Turns 32 rows into 32 columns.
//!
//! Interleaving the first half of 16 vectors with the second, four times over, transposes 16 × 16
//! bytes in each 128-bit lane. The low lanes take rows 0-15 and the high lanes rows 16-31.

use core::arch::x86_64::*;

use super::Rows;
use super::vector::{join, sixteen};

/// Column `c` holds byte `c` of each row.
pub type Columns = [__m256i; 32];

#[inline]
#[target_feature(enable = "avx2")]
pub fn transpose(rows: &Rows, stride: usize, columns: &mut Columns) {
    for (half, columns) in columns.as_chunks_mut::<16>().0.iter_mut().enumerate() {
        for first in 0..4 {
            let at = |row: usize| (first + row) * stride + 16 * half;
            [columns[first], columns[first + 4], columns[first + 8], columns[first + 12]] =
                interleave_twice([
                    join(sixteen(rows, at(0)), sixteen(rows, at(16))),
                    join(sixteen(rows, at(4)), sixteen(rows, at(20))),
                    join(sixteen(rows, at(8)), sixteen(rows, at(24))),
                    join(sixteen(rows, at(12)), sixteen(rows, at(28))),
                ]);
        }
    }
    for four in columns.as_chunks_mut().0 {
        *four = interleave_twice(*four);
    }
}

/// Two of the four rounds, for vectors that are four apart.
#[inline]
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
