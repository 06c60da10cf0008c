//! Turns 32 rows into 32 columns.
//!
//! Interleaving the first half of 16 vectors with the second, four times over, transposes 16 × 16
//! bytes in each 128-bit lane. The low lanes take rows 0-15 and the high lanes rows 16-31.

use core::arch::x86_64::*;

use super::Rows;
use super::vector::{join, splat};

/// Column `c` holds byte `c` of each row.
pub type Columns = [__m256i; 32];

#[inline]
#[target_feature(enable = "avx2")]
pub fn transpose(rows: &Rows, stride: usize) -> Columns {
    let stride = stride.min(32);
    let mut halfway = [splat(0); 32];
    for (group, out) in halfway.as_chunks_mut().0.iter_mut().enumerate() {
        let start = group % 4 * stride + group / 4 * 16;
        let row = |index: usize| {
            rows[start + index * stride..].first_chunk().expect("it is in the batch")
        };
        let pair = |index| join(row(index), row(index + 16));
        *out = interleave_twice(pair(0), pair(4), pair(8), pair(12));
    }
    let mut columns = [splat(0); 32];
    for (group, out) in columns.as_chunks_mut().0.iter_mut().enumerate() {
        let vector = |index: usize| halfway[group % 4 + group / 4 * 16 + index];
        *out = interleave_twice(vector(0), vector(4), vector(8), vector(12));
    }
    columns
}

/// Two of the four rounds, for vectors that are four apart.
#[inline]
#[target_feature(enable = "avx2")]
fn interleave_twice(a: __m256i, b: __m256i, c: __m256i, d: __m256i) -> [__m256i; 4] {
    let (low_ac, high_ac) = (_mm256_unpacklo_epi8(a, c), _mm256_unpackhi_epi8(a, c));
    let (low_bd, high_bd) = (_mm256_unpacklo_epi8(b, d), _mm256_unpackhi_epi8(b, d));
    [
        _mm256_unpacklo_epi8(low_ac, low_bd),
        _mm256_unpackhi_epi8(low_ac, low_bd),
        _mm256_unpacklo_epi8(high_ac, high_bd),
        _mm256_unpackhi_epi8(high_ac, high_bd),
    ]
}
