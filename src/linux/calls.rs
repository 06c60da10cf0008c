//! One thin function for each system call. The numbers and layouts are x86-64 Linux's.

use syscalls::{Errno, Sysno, syscall};

/// The number of an open file.
pub type RawFd = u32;

/// A path that ends at its first NUL. If it has none, Linux refuses it as too long.
pub type RawPath = [u8; PATH_MAX];

pub const PATH_MAX: usize = 4096;
/// It stands for the working folder, where a call takes a folder.
pub const AT_FDCWD: RawFd = -100i32 as RawFd;
pub const O_RDONLY: u32 = 0;
pub const O_RDWR: u32 = 0o2;
pub const O_CREAT: u32 = 0o100;
pub const O_EXCL: u32 = 0o200;
pub const O_NOCTTY: u32 = 0o400;
pub const O_NONBLOCK: u32 = 0o4000;
pub const O_DIRECTORY: u32 = 0o200_000;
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

pub fn open_to_read(path: &RawPath) -> Result<RawFd, Errno> {
    // SAFETY: Linux reads at most `PATH_MAX` bytes.
    unsafe { syscall!(Sysno::open, path.as_ptr(), O_RDONLY | O_NOCTTY) }.map(|file| file as RawFd)
}

/// The `mode` is for a file that it creates.
pub fn openat(folder: RawFd, path: &RawPath, flags: u32, mode: u32) -> Result<RawFd, Errno> {
    // SAFETY: Linux reads at most `PATH_MAX` bytes.
    unsafe { syscall!(Sysno::openat, folder, path.as_ptr(), flags, mode) }.map(|file| file as RawFd)
}

/// Fails unless something has this path.
pub fn access(path: &RawPath) -> Result<usize, Errno> {
    const F_OK: usize = 0;
    // SAFETY: Linux reads at most `PATH_MAX` bytes.
    unsafe { syscall!(Sysno::access, path.as_ptr(), F_OK) }
}

/// Gives the length of a symbolic link's `target`. For any other file it fails with `EINVAL`.
pub fn readlinkat(folder: RawFd, path: &RawPath, target: &mut [u8]) -> Result<usize, Errno> {
    // SAFETY: Linux reads at most `PATH_MAX` bytes, and writes at most `target.len()`.
    unsafe { syscall!(Sysno::readlinkat, folder, path.as_ptr(), target.as_mut_ptr(), target.len()) }
}

pub fn renameat(folder: RawFd, from: &RawPath, to: &RawPath) -> Result<(), Errno> {
    // SAFETY: Linux reads at most `PATH_MAX` bytes of each.
    unsafe { syscall!(Sysno::renameat, folder, from.as_ptr(), folder, to.as_ptr()) }.map(drop)
}

pub fn unlinkat(folder: RawFd, path: &RawPath) -> Result<(), Errno> {
    // SAFETY: Linux reads at most `PATH_MAX` bytes.
    unsafe { syscall!(Sysno::unlinkat, folder, path.as_ptr(), 0) }.map(drop)
}

/// Opens `file` again, under the first free number from `lowest` on.
pub fn duplicate(file: RawFd, lowest: RawFd) -> Result<RawFd, Errno> {
    const F_DUPFD: usize = 0;
    // SAFETY: it touches no memory.
    unsafe { syscall!(Sysno::fcntl, file, F_DUPFD, lowest) }.map(|copy| copy as RawFd)
}

/// Locks `file` until it is closed. It fails with `EAGAIN` if another process has the lock.
pub fn try_lock(file: RawFd) -> Result<(), Errno> {
    const LOCK_EX_NB: usize = 6;
    // SAFETY: it touches no memory.
    unsafe { syscall!(Sysno::flock, file, LOCK_EX_NB) }.map(drop)
}

pub fn fchmod(file: RawFd, permissions: u32) -> Result<(), Errno> {
    // SAFETY: it touches no memory.
    unsafe { syscall!(Sysno::fchmod, file, permissions) }.map(drop)
}

/// An owner or a group that is `None` stays as it is.
pub fn fchown(file: RawFd, owner: Option<u32>, group: Option<u32>) -> Result<(), Errno> {
    let [owner, group] = [owner, group].map(|id| id.unwrap_or(u32::MAX));
    // SAFETY: it touches no memory.
    unsafe { syscall!(Sysno::fchown, file, owner, group) }.map(drop)
}

pub fn fsync(file: RawFd) -> Result<(), Errno> {
    // SAFETY: it touches no memory.
    unsafe { syscall!(Sysno::fsync, file) }.map(drop)
}

pub fn close(file: RawFd) {
    // SAFETY: it touches no memory. A failure loses nothing, since what is saved is synced first.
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

/// `struct winsize`. A terminal that does not know its size has 0 of each.
#[derive(Default)]
#[repr(C)]
pub struct TerminalSize {
    pub rows: u16,
    pub columns: u16,
    pixels: [u16; 2],
}

/// It fails on anything but a terminal.
pub fn terminal_size(file: RawFd) -> Result<TerminalSize, Errno> {
    const TIOCGWINSZ: usize = 0x5413;
    let mut size = TerminalSize::default();
    // SAFETY: Linux writes one `struct winsize`.
    unsafe { syscall!(Sysno::ioctl, file, TIOCGWINSZ, &raw mut size) }?;
    Ok(size)
}

/// `struct stat`.
#[derive(Default)]
#[repr(C)]
pub struct Metadata {
    device: u64,
    inode: u64,
    links: u64,
    mode: u32,
    pub owner: u32,
    pub group: u32,
    special_device: u64,
    size: u64,
    blocks: [u64; 2],
    accessed: [u64; 2],
    modified: [u64; 2],
    changed: [u64; 2],
    unused: [u64; 3],
}

const _: () = assert!(size_of::<Metadata>() == 144);

impl Metadata {
    pub fn is_regular(&self) -> bool {
        const S_IFMT: u32 = 0o170_000;
        const S_IFREG: u32 = 0o100_000;
        self.mode & S_IFMT == S_IFREG
    }

    pub fn permissions(&self) -> u32 {
        self.mode & 0o777
    }

    pub fn is_same_file(&self, other: &Metadata) -> bool {
        (self.device, self.inode) == (other.device, other.inode)
    }

    /// Whether both are of one file, which was not written to in between.
    pub fn is_same_version(&self, other: &Metadata) -> bool {
        self.is_same_file(other) && (self.size, self.modified) == (other.size, other.modified)
    }
}

pub fn fstat(file: RawFd) -> Result<Metadata, Errno> {
    let mut metadata = Metadata::default();
    // SAFETY: Linux writes one `struct stat`.
    unsafe { syscall!(Sysno::fstat, file, &raw mut metadata) }?;
    Ok(metadata)
}

pub fn fstatat(folder: RawFd, path: &RawPath) -> Result<Metadata, Errno> {
    let mut metadata = Metadata::default();
    // SAFETY: Linux reads at most `PATH_MAX` bytes, and writes one `struct stat`.
    unsafe { syscall!(Sysno::newfstatat, folder, path.as_ptr(), &raw mut metadata, 0) }?;
    Ok(metadata)
}

/// The number of a signal.
pub type Signal = u8;

/// Linux's `struct sigaction`, which is not libc's. All zeros are the default action.
#[derive(Default)]
#[repr(C)]
struct SignalAction {
    handler: usize,
    flags: u64,
    restorer: usize,
    mask: u64,
}

const MASK_SIZE: usize = size_of::<u64>();

pub fn is_ignored(signal: Signal) -> bool {
    const SIG_IGN: usize = 1;
    let mut action = SignalAction::default();
    // SAFETY: Linux writes one `struct sigaction`.
    let _ = unsafe { syscall!(Sysno::rt_sigaction, signal, 0, &raw mut action, MASK_SIZE) };
    action.handler == SIG_IGN
}

/// `None` is the signal's default action. A call that a handler interrupts starts again.
///
/// # Safety
/// The handler may run between any two instructions, so it must not allocate, and may share only
/// atomics with the rest of the program.
pub unsafe fn set_handler(signal: Signal, handler: Option<extern "sysv64" fn(Signal)>) {
    const SA_RESTORER_RESTART: u64 = 0x1400_0000;
    let action = SignalAction {
        handler: handler.map_or(0, |handler| handler as usize),
        flags: SA_RESTORER_RESTART,
        restorer: return_from_handler as *const () as usize,
        mask: 0,
    };
    // SAFETY: Linux reads one `struct sigaction`, and the caller answers for the handler.
    let _ = unsafe { syscall!(Sysno::rt_sigaction, signal, &raw const action, 0, MASK_SIZE) };
}

/// In: `%rsp` as a handler's `ret` leaves it, at the registers that Linux saved. Never returns.
// SAFETY: only Linux names this address, and the call needs nothing but that stack.
#[unsafe(naked)]
extern "sysv64" fn return_from_handler() -> ! {
    core::arch::naked_asm!(
        "mov ${}, %eax",
        "syscall",
        const Sysno::rt_sigreturn as u32,
        options(att_syntax)
    )
}

/// Sends `signal` to this process.
pub fn raise(signal: Signal) {
    // SAFETY: neither call touches memory.
    let _ = unsafe { syscall!(Sysno::getpid).and_then(|id| syscall!(Sysno::kill, id, signal)) };
}

/// Asks for SIGALRM after that time.
pub fn alarm(seconds: u32) {
    // SAFETY: it touches no memory.
    let _ = unsafe { syscall!(Sysno::alarm, seconds) };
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
