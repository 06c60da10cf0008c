//! What std would supply: a heap, and a panic that says what went wrong.

use core::alloc::Layout;
use core::fmt::{self, Write};
use core::panic::PanicInfo;

use talc::base::Talc;
use talc::base::binning::Binning;
use talc::cell::TalcSyncCell;
use talc::source::Source;
use talc::{DefaultBinning, TalcCell};

use crate::linux::{self, STDERR};

const ARENA_SIZE: usize = 1 << 20;

/// A short run needs no more than this, and so makes no call for memory. Its pages cost nothing
/// until they are touched.
static mut FIRST_ARENA: [u8; ARENA_SIZE] = [0; _];

#[global_allocator]
// SAFETY: the program has one thread, and no signal handler allocates.
static HEAP: TalcSyncCell<Arenas, DefaultBinning> =
    unsafe { TalcSyncCell::new(TalcCell::new(Arenas { is_first_taken: false })) };

/// Gives the allocator the static arena, and then new pages from Linux.
#[derive(Debug)]
struct Arenas {
    is_first_taken: bool,
}

// SAFETY: `acquire` allocates nothing, so it never enters the allocator a second time.
unsafe impl Source for Arenas {
    fn acquire<B: Binning>(talc: &mut Talc<Self, B>, layout: Layout) -> Result<(), ()> {
        let (start, size) = if core::mem::replace(&mut talc.source.is_first_taken, true) {
            // The extra arena holds the allocator's own records, and later small blocks.
            let size = layout.size() + layout.align() + ARENA_SIZE;
            (linux::map(size).unwrap_or_else(|_| out_of_memory()), size)
        } else {
            ((&raw mut FIRST_ARENA).cast(), ARENA_SIZE)
        };
        // SAFETY: nothing else uses this memory, and it lasts as long as the process.
        unsafe { talc.claim(start, size) }.map(drop).ok_or(())
    }
}

fn out_of_memory() -> ! {
    _ = STDERR.write_all(b"error: out of memory\n");
    linux::exit(2)
}

/// Standard error without a buffer, since a panic may leave the heap unusable.
struct Unbuffered;

impl Write for Unbuffered {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        STDERR.write_all(text.as_bytes()).map_err(|_| fmt::Error)
    }
}

#[panic_handler]
fn panic(info: &PanicInfo) -> ! {
    _ = writeln!(Unbuffered, "error: tenpin stopped on a bug of its own: it {info}");
    linux::exit(101)
}
