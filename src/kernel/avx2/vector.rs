//! Conversions between arrays and vectors, so that the other files need no pointers.

use core::arch::x86_64::{__m128i, __m256i, _mm256_set_m128i, _mm256_set1_epi8};
use core::mem::transmute;

// SAFETY: the sizes are equal, and any bits make a vector.
pub const ZERO: __m256i = unsafe { transmute([0u8; 32]) };

/// The 32 bytes from `at`.
pub fn load(bytes: &[u8], at: usize) -> __m256i {
    let bytes: [u8; 32] = *bytes[at..].first_chunk().expect("32 bytes remain");
    // SAFETY: the sizes are equal, and any bits make a vector.
    unsafe { transmute(bytes) }
}

/// The 16 bytes from `at`.
pub fn sixteen(bytes: &[u8], at: usize) -> &[u8; 16] {
    bytes[at..at + 16].try_into().expect("the range has that length")
}

/// A vector from its two halves.
#[target_feature(enable = "avx2")]
pub fn join(low: &[u8; 16], high: &[u8; 16]) -> __m256i {
    // SAFETY: the sizes are equal, and any bits make a vector.
    let [low, high] = unsafe { transmute::<[[u8; 16]; 2], [__m128i; 2]>([*low, *high]) };
    _mm256_set_m128i(high, low)
}

/// The bytes of half a vector.
pub fn half_bytes(half: __m128i) -> [u8; 16] {
    // SAFETY: the sizes are equal, and any bits make bytes.
    unsafe { transmute(half) }
}

/// The 16-bit words of two vectors.
pub fn words(vectors: [__m256i; 2]) -> [u16; 32] {
    // SAFETY: the sizes are equal, and any bits make numbers.
    unsafe { transmute(vectors) }
}

/// 32 copies of `byte`.
#[target_feature(enable = "avx2")]
pub fn splat(byte: u8) -> __m256i {
    _mm256_set1_epi8(byte as i8)
}
