//! The functions of asm/mem.s, which replace libc's in this test as they do in the binary.

use std::hint::black_box;

std::arch::global_asm!(
    ".pushsection .text",
    include_str!("../asm/mem.s"),
    ".popsection",
    options(att_syntax, raw)
);

#[test]
fn memmove_at_every_overlap() {
    let move_bytes = black_box(libc::memmove as unsafe extern "C" fn(*mut _, *const _, _) -> _);
    for length in 0..70 {
        for (from, to) in (0..40).flat_map(|from| (0..40).map(move |to| (from, to))) {
            let mut bytes: Vec<u8> = (0..128).collect();
            let base = bytes.as_mut_ptr();
            // SAFETY: both runs end before byte 110.
            assert!(unsafe {
                move_bytes(base.add(to).cast(), base.add(from).cast(), length)
                    == base.add(to).cast()
            });
            for (at, &byte) in bytes.iter().enumerate() {
                assert_eq!(
                    usize::from(byte),
                    if (to..to + length).contains(&at) { at - to + from } else { at }
                );
            }
        }
    }
}

#[test]
fn memcmp_finds_the_first_difference_wherever_it_is() {
    let compare = black_box(libc::memcmp as unsafe extern "C" fn(*const _, *const _, _) -> i32);
    for (length, at) in (0..40).flat_map(|length| (0..40).map(move |at| (length, at))) {
        let (mut low, mut high) = ([7u8; 41], [7u8; 41]);
        (high[at], low[at + 1]) = (200, 250);
        // SAFETY: both runs have more than `length` bytes.
        let order = unsafe { compare(low.as_ptr().cast(), high.as_ptr().cast(), length) };
        assert_eq!(order.signum(), if at < length { -1 } else { 0 }, "{at} of {length}");
    }
}

#[test]
fn memset_memcmp_and_strlen() {
    for length in 0..70 {
        let (mut bytes, zeros) = ([0u8; 80], [0u8; 80]);
        let (filled, zeros) = (black_box(bytes.as_mut_ptr()), black_box(zeros.as_ptr()));
        // SAFETY: no run passes byte 71, and a NUL follows what is set.
        unsafe {
            libc::memset(filled.cast(), 0xf0, black_box(length));
            assert_eq!(libc::strlen(filled.cast()), length);
            assert_eq!(
                libc::memcmp(filled.add(1).cast(), filled.cast(), length.saturating_sub(1)),
                0
            );
            assert_eq!(libc::memcmp(filled.add(1).cast(), filled.cast(), length) < 0, length > 0);
            assert_eq!(libc::memcmp(filled.cast(), zeros.cast(), length + 1) > 0, length > 0);
        }
    }
}
