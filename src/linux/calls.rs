//! One thin function for each system call. The numbers and layouts are x86-64 Linux's.

use syscalls::{Errno, Sysno, syscall};

/// The number of an open file.
pub type RawFd = u32;

pub const PATH_MAX: usize = 4096;
pub const POLLIN: i16 = 1;
pub const POLLOUT: i16 = 4;

pub fn read(file: RawFd, buffer: &mut [u8]) -> Result<usize, Errno> {
    // SAFETY: Linux writes at most `buffer.len()` bytes.
    unsafe { syscall!(Sysno::read, file, buffer.as_mut_ptr(), buffer.len()) }
}

pub fn write(file: RawFd, bytes: &[u8]) -> Result<usize, Errno> {
    // SAFETY: Linux reads at most `bytes.len()` bytes.
    unsafe { syscall!(Sysno::write, file, bytes.as_ptr(), bytes.len()) }
}

/// The path ends at a NUL. With none, it is too long.
pub fn open_to_read(path: &[u8; PATH_MAX]) -> Result<RawFd, Errno> {
    const O_RDONLY_NOCTTY: usize = 0o400;
    // SAFETY: Linux reads at most `PATH_MAX` bytes.
    unsafe { syscall!(Sysno::open, path.as_ptr(), O_RDONLY_NOCTTY) }.map(|number| number as RawFd)
}

/// Fails unless something has this path, which is as for [`open_to_read`].
pub fn access(path: &[u8; PATH_MAX]) -> Result<usize, Errno> {
    const F_OK: usize = 0;
    // SAFETY: Linux reads at most `PATH_MAX` bytes.
    unsafe { syscall!(Sysno::access, path.as_ptr(), F_OK) }
}

pub fn close(file: RawFd) {
    // SAFETY: it touches no memory. Closing a file that was only read loses nothing if it fails.
    let _ = unsafe { syscall!(Sysno::close, file) };
}

/// Waits until `file` is ready for `events`, and gives 0 if the time is up first.
pub fn poll(file: RawFd, events: i16, milliseconds: Option<u32>) -> Result<usize, Errno> {
    #[repr(C)]
    struct PollFd {
        file: u32,
        events: i16,
        returned: i16,
    }
    let timeout = milliseconds.map_or(-1, i64::from);
    let mut request = PollFd { file, events, returned: 0 };
    // SAFETY: there is one `struct pollfd` at that address.
    unsafe { syscall!(Sysno::poll, &raw mut request, 1, timeout) }
}

/// The columns of a terminal. It fails on anything else.
pub fn terminal_columns(file: RawFd) -> Result<u16, Errno> {
    const TIOCGWINSZ: usize = 0x5413;
    let mut size = [0u16; 4];
    // SAFETY: `struct winsize` is four 16-bit numbers: rows, columns and two more.
    unsafe { syscall!(Sysno::ioctl, file, TIOCGWINSZ, &raw mut size) }?;
    Ok(size[1])
}

#[derive(PartialEq)]
pub struct Metadata {
    device: u64,
    inode: u64,
    pub is_regular: bool,
}

pub fn metadata(file: RawFd) -> Result<Metadata, Errno> {
    const S_IFMT: u64 = 0o170_000;
    const S_IFREG: u64 = 0o100_000;
    let mut words = [0u64; 18];
    // SAFETY: `struct stat` has 144 bytes.
    unsafe { syscall!(Sysno::fstat, file, &raw mut words) }?;
    let [device, inode, _links, mode, ..] = words;
    Ok(Metadata { device, inode, is_regular: mode & S_IFMT == S_IFREG })
}

/// New pages of zeros.
pub fn map(size: usize) -> Result<*mut u8, Errno> {
    const READ_WRITE: usize = 3;
    const PRIVATE_ANONYMOUS: usize = 0x22;
    // SAFETY: with no address given, Linux takes pages that are not in use.
    unsafe { syscall!(Sysno::mmap, 0, size, READ_WRITE, PRIVATE_ANONYMOUS, -1isize, 0) }
        .map(|address| address as *mut u8)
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
