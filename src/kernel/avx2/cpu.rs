//! Asks the CPU what it can do. The `cpufeatures` crate would too, but its cached answer would be
//! the binary's only initialised writable data, and that page adds 4% to a short run.

use core::arch::x86_64::{__cpuid, __cpuid_count, _xgetbv};

/// Whether the CPU has AVX2 and POPCNT, and Linux saves the wide registers.
pub fn has_avx2() -> bool {
    // Bits of CPUID leaf 1, of the register XCR0, and of CPUID leaf 7.
    const POPCNT_OSXSAVE_AVX: u32 = 1 << 23 | 1 << 27 | 1 << 28;
    const XMM_YMM: u64 = 0b110;
    const AVX2: u32 = 1 << 5;

    __cpuid(1).ecx & POPCNT_OSXSAVE_AVX == POPCNT_OSXSAVE_AVX
        // SAFETY: OSXSAVE says that this instruction is there.
        && unsafe { _xgetbv(0) } & XMM_YMM == XMM_YMM
        && __cpuid(0).eax >= 7
        && __cpuid_count(7, 0).ebx & AVX2 != 0
}
