//! Conversions between arrays and vectors, so that the other files need no pointers.
//!
//! The release build optimises for size, which makes a call of each slice by a range and of each
//! `copy_from_slice`, even of a fixed length. So the kernel's loops use the functions here, whose
//! inlining is forced. Their checks of bounds then fold away, and a big file takes a quarter of
//! the instructions.

use core::arch::x86_64::{__m128i, __m256i, _mm256_set_m128i, _mm256_set1_epi8};
use core::mem::transmute;

// SAFETY: the sizes are equal, and any bits make a vector.
pub const ZERO: __m256i = unsafe { transmute([0u8; 32]) };

/// The `N` bytes from `at`.
#[inline(always)]
pub fn chunk<const N: usize>(bytes: &[u8], at: usize) -> &[u8; N] {
    bytes.split_at_checked(at).and_then(|(_, rest)| rest.first_chunk()).expect("they are in bounds")
}

#[inline(always)]
pub fn chunk_mut<const N: usize>(bytes: &mut [u8], at: usize) -> &mut [u8; N] {
    let rest = bytes.split_at_mut_checked(at);
    rest.and_then(|(_, rest)| rest.first_chunk_mut()).expect("they are in bounds")
}

/// The 32 bytes from `at`.
#[inline(always)]
pub fn load(bytes: &[u8], at: usize) -> __m256i {
    // SAFETY: the sizes are equal, and any bits make a vector.
    unsafe { transmute::<[u8; 32], __m256i>(*chunk(bytes, at)) }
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
