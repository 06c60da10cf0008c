//! Linux without libc, in three layers: the initial stack, the bare system calls, and here the
//! [`System`] that retries them.

mod calls;
mod stack;

use core::ffi::CStr;

use syscalls::Errno;
use tenpin::cli::{Fault, File, System};

pub use calls::exit;
pub use stack::InitialStack;

pub struct Linux {
    stack: InitialStack,
}

impl Linux {
    pub fn new(stack: InitialStack) -> Linux {
        Linux { stack }
    }
}

/// Ends with the status of a Rust program that panicked.
#[cfg(not(test))]
pub fn abort(message: &[u8]) -> ! {
    let _ = calls::write(File::ERRORS, message);
    exit(101)
}

/// Repeats a call that a signal interrupted, or that found a non-blocking `file` not ready.
fn patiently<T>(
    file: File,
    events: i16,
    mut call: impl FnMut() -> Result<T, Errno>,
) -> Result<T, Fault> {
    loop {
        match call() {
            Err(Errno::EINTR) => {}
            // Whatever poll says, the next try tells what is wrong.
            Err(Errno::EAGAIN) => _ = calls::poll(file, events),
            result => return result.map_err(fault),
        }
    }
}

fn fault(errno: Errno) -> Fault {
    Fault(errno.into_raw() as u16)
}

impl System for Linux {
    fn argument(&self, index: usize) -> Option<&[u8]> {
        self.stack.argument(index)
    }

    fn variable(&self, name: &str) -> Option<&[u8]> {
        self.stack.variable(name)
    }

    fn open(&self, path: &[u8]) -> Result<File, Fault> {
        const PATH_MAX: usize = 4096;
        let mut copy = [0; PATH_MAX];
        let room = copy[..PATH_MAX - 1].get_mut(..path.len());
        room.ok_or(fault(Errno::ENAMETOOLONG))?.copy_from_slice(path);
        // SAFETY: the last byte is still NUL.
        let path = unsafe { CStr::from_ptr(copy.as_ptr().cast()) };
        loop {
            match calls::open_to_read(path) {
                Err(Errno::EINTR) => {}
                result => return result.map_err(fault),
            }
        }
    }

    fn close(&self, file: File) {
        calls::close(file);
    }

    fn read(&self, file: File, buffer: &mut [u8]) -> Result<usize, Fault> {
        patiently(file, calls::POLLIN, || calls::read(file, buffer))
    }

    fn write_all(&self, file: File, mut bytes: &[u8]) -> Result<(), Fault> {
        while !bytes.is_empty() {
            let written = patiently(file, calls::POLLOUT, || calls::write(file, bytes))?;
            bytes = bytes.get(written..).filter(|_| written > 0).ok_or(fault(Errno::EIO))?;
        }
        Ok(())
    }

    fn terminal_columns(&self, file: File) -> Option<u16> {
        calls::terminal_columns(file).ok()
    }

    fn same_file(&self, one: File, other: File) -> bool {
        let identity = calls::identity(one);
        identity.is_ok() && identity == calls::identity(other)
    }

    fn random_seed(&self) -> Result<u64, Fault> {
        let mut bytes = [0; 8];
        // So few bytes come whole, and getrandom never reports EAGAIN here.
        patiently(File::INPUT, 0, || calls::getrandom(&mut bytes))?;
        Ok(u64::from_le_bytes(bytes))
    }
}
