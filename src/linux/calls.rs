//! One thin, safe function for each system call. The numbers and layouts are x86-64 Linux's.

use core::ffi::CStr;

use syscalls::{Errno, Sysno, syscall};
use tenpin::cli::File;

pub const POLLIN: i16 = 1;
pub const POLLOUT: i16 = 4;

pub fn read(file: File, buffer: &mut [u8]) -> Result<usize, Errno> {
    // SAFETY: the kernel writes at most `buffer.len()` bytes.
    unsafe { syscall!(Sysno::read, file.0, buffer.as_mut_ptr(), buffer.len()) }
}

pub fn write(file: File, bytes: &[u8]) -> Result<usize, Errno> {
    // SAFETY: the kernel reads at most `bytes.len()` bytes.
    unsafe { syscall!(Sysno::write, file.0, bytes.as_ptr(), bytes.len()) }
}

pub fn open_to_read(path: &CStr) -> Result<File, Errno> {
    const O_RDONLY_NOCTTY: usize = 0o400;
    // SAFETY: the path ends in NUL.
    unsafe { syscall!(Sysno::open, path.as_ptr(), O_RDONLY_NOCTTY) }
        .map(|number| File(number as u32))
}

pub fn close(file: File) {
    // SAFETY: it touches no memory. Closing a file that was only read loses nothing if it fails.
    let _ = unsafe { syscall!(Sysno::close, file.0) };
}

/// Waits until `file` is ready for `events`.
pub fn poll(file: File, events: i16) -> Result<usize, Errno> {
    #[repr(C)]
    struct PollFd {
        file: u32,
        events: i16,
        returned: i16,
    }
    let mut request = PollFd { file: file.0, events, returned: 0 };
    // SAFETY: there is one `struct pollfd` at that address.
    unsafe { syscall!(Sysno::poll, &raw mut request, 1, -1isize) }
}

/// The columns of a terminal. It fails on anything else.
pub fn terminal_columns(file: File) -> Result<u16, Errno> {
    const TIOCGWINSZ: usize = 0x5413;
    let mut size = [0u16; 4];
    // SAFETY: `struct winsize` is four 16-bit numbers: rows, columns and two more.
    unsafe { syscall!(Sysno::ioctl, file.0, TIOCGWINSZ, &raw mut size) }?;
    Ok(size[1])
}

/// A file's device and inode.
pub fn identity(file: File) -> Result<(u64, u64), Errno> {
    let mut status = [0u64; 18];
    // SAFETY: `struct stat` has 144 bytes, and begins with those two.
    unsafe { syscall!(Sysno::fstat, file.0, &raw mut status) }?;
    Ok((status[0], status[1]))
}

pub fn getrandom(buffer: &mut [u8]) -> Result<usize, Errno> {
    // SAFETY: the kernel writes at most `buffer.len()` bytes.
    unsafe { syscall!(Sysno::getrandom, buffer.as_mut_ptr(), buffer.len(), 0) }
}

pub fn exit(status: u8) -> ! {
    loop {
        // SAFETY: it touches no memory, and does not return.
        let _ = unsafe { syscall!(Sysno::exit_group, status) };
    }
}
