//! An allocator that asks Linux for whole pages each time. That suits a few large vectors, and a
//! run that needs none makes no call.

use core::alloc::{GlobalAlloc, Layout};

use super::start::abort;
use super::{Errno, calls};

pub struct Pages;

fn or_abort(pages: Result<*mut u8, Errno>) -> *mut u8 {
    pages.unwrap_or_else(|_| abort(2, "error: out of memory\n"))
}

// SAFETY: each block is a mapping of its own, and no type here is aligned to more than a page.
unsafe impl GlobalAlloc for Pages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        or_abort(calls::map(layout.size()))
    }

    /// New pages are zero, and cost nothing until they are touched.
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        or_abort(calls::map(layout.size()))
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller gives up a block that came from here.
        or_abort(unsafe { calls::remap(block, layout.size(), size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { calls::unmap(block, layout.size()) }
    }
}
