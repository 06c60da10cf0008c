//! The arguments and the environment, where Linux left them.
//!
//! ```text
//! %rsp ─► argc
//!         argv[0] … argv[argc - 1]    pointers to strings that end in NUL
//!         NULL
//!         envp[0] …                   likewise, as NAME=value
//!         NULL
//! ```

use core::ffi::{CStr, c_char};

/// `_start` passes this to a program's `tenpin_start`.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct InitialStack(*const usize);

impl InitialStack {
    /// # Safety
    /// `pointer` is the stack pointer at the process's entry, and nothing changes what is above it.
    pub unsafe fn new(pointer: *const usize) -> InitialStack {
        InitialStack(pointer)
    }

    /// The number of arguments, with the program's name. Before Linux 5.18 it may be 0.
    fn argc(self) -> usize {
        // SAFETY: the first word is argc.
        unsafe { *self.0 }
    }

    /// The string that word `index` of the stack points to, or `None` at a NULL.
    ///
    /// # Safety
    /// That word is in argv or envp, or is the NULL after one of them.
    unsafe fn string(self, index: usize) -> Option<&'static [u8]> {
        // SAFETY: the caller keeps `index` inside the two arrays.
        let pointer = unsafe { *self.0.add(index).cast::<*const c_char>() };
        // SAFETY: Linux ended the string with NUL, and it lasts as long as the process.
        (!pointer.is_null()).then(|| unsafe { CStr::from_ptr(pointer) }.to_bytes())
    }

    /// The program's name is argument 0.
    pub fn argument(self, index: usize) -> Option<&'static [u8]> {
        // SAFETY: the index is at most argc, where argv has its NULL.
        unsafe { self.string(1 + index.min(self.argc())) }
    }

    /// The arguments after the program's name.
    pub fn arguments(self) -> impl Iterator<Item = &'static [u8]> {
        (1..).map_while(move |index| self.argument(index))
    }

    pub fn variable(self, name: &str) -> Option<&'static [u8]> {
        let mut index = self.argc() + 2;
        loop {
            // SAFETY: this starts at envp[0] and returns at the first NULL.
            let entry = unsafe { self.string(index) }?;
            if let Some([b'=', value @ ..]) = entry.strip_prefix(name.as_bytes()) {
                return Some(value);
            }
            index += 1;
        }
    }
}
