//! One thin function for each system call. The numbers and layouts are x86-64 Linux's.

use syscalls::{Errno, Sysno, syscall};

use super::File;

pub const PATH_MAX: usize = 4096;
pub const POLLIN: i16 = 1;
pub const POLLOUT: i16 = 4;

pub fn read(file: File, buffer: &mut [u8]) -> Result<usize, Errno> {
    // SAFETY: Linux writes at most `buffer.len()` bytes.
    unsafe { syscall!(Sysno::read, file.0, buffer.as_mut_ptr(), buffer.len()) }
}

pub fn write(file: File, bytes: &[u8]) -> Result<usize, Errno> {
    // SAFETY: Linux reads at most `bytes.len()` bytes.
    unsafe { syscall!(Sysno::write, file.0, bytes.as_ptr(), bytes.len()) }
}

/// The path ends at a NUL. With none, it is too long.
pub fn open_to_read(path: &[u8; PATH_MAX]) -> Result<File, Errno> {
    const O_RDONLY_NOCTTY: usize = 0o400;
    // SAFETY: Linux reads at most `PATH_MAX` bytes.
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

#[derive(PartialEq)]
pub struct Status {
    device: u64,
    inode: u64,
    pub is_regular: bool,
}

pub fn status(file: File) -> Result<Status, Errno> {
    const S_IFMT: u64 = 0o170_000;
    const S_IFREG: u64 = 0o100_000;
    let mut words = [0u64; 18];
    // SAFETY: `struct stat` has 144 bytes.
    unsafe { syscall!(Sysno::fstat, file.0, &raw mut words) }?;
    let [device, inode, _links, mode, ..] = words;
    Ok(Status { device, inode, is_regular: mode & S_IFMT == S_IFREG })
}

/// New pages of zeros.
pub fn map(size: usize) -> Result<*mut u8, Errno> {
    const READ_WRITE: usize = 3;
    const PRIVATE_ANONYMOUS: usize = 0x22;
    // SAFETY: with no address given, Linux takes pages that are not in use.
    unsafe { syscall!(Sysno::mmap, 0, size, READ_WRITE, PRIVATE_ANONYMOUS, -1isize, 0) }
        .map(|address| address as *mut u8)
}

/// # Safety
/// `pages` and `size` are those of a [`map`], and only the result is used afterwards.
pub unsafe fn remap(pages: *mut u8, size: usize, new_size: usize) -> Result<*mut u8, Errno> {
    const MREMAP_MAYMOVE: usize = 1;
    // SAFETY: the caller gives up the old address.
    unsafe { syscall!(Sysno::mremap, pages, size, new_size, MREMAP_MAYMOVE) }
        .map(|address| address as *mut u8)
}

/// # Safety
/// `pages` and `size` are those of a [`map`], and are not used afterwards.
pub unsafe fn unmap(pages: *mut u8, size: usize) {
    // SAFETY: the caller gives up the pages.
    let _ = unsafe { syscall!(Sysno::munmap, pages, size) };
}

pub fn getrandom(buffer: &mut [u8]) -> Result<usize, Errno> {
    // SAFETY: Linux writes at most `buffer.len()` bytes.
    unsafe { syscall!(Sysno::getrandom, buffer.as_mut_ptr(), buffer.len(), 0) }
}

pub fn exit(status: u8) -> ! {
    loop {
        // SAFETY: it touches no memory, and does not return.
        let _ = unsafe { syscall!(Sysno::exit_group, status) };
    }
}
