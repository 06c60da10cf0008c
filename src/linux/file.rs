//! Files whose reads and writes outlast signals, short counts and non-blocking pipes.

use syscalls::Errno;

use super::calls::{self, PATH_MAX, RawFd, RawPath};

pub static STDIN: File = File(0);
pub static STDOUT: File = File(1);
pub static STDERR: File = File(2);

/// An open file, which is closed when it is dropped.
#[derive(PartialEq, Eq)]
pub struct File(pub(super) RawFd);

impl Drop for File {
    fn drop(&mut self) {
        calls::close(self.0);
    }
}

impl File {
    /// Opens a file for reading.
    pub fn open(path: &[u8]) -> Result<File, Errno> {
        let path = joined(&[path])?;
        retry_interrupted(|| calls::open_to_read(&path)).map(File)
    }

    /// Waits for at least one byte, and gives 0 only at the end.
    pub fn read(&self, buffer: &mut [u8]) -> Result<usize, Errno> {
        self.when_ready(calls::POLLIN, || calls::read(self.0, buffer))
    }

    /// Whether a read would give something, or the end, within that time.
    pub fn has_input_within(&self, milliseconds: u32) -> bool {
        retry_interrupted(|| calls::poll(self.0, calls::POLLIN, Some(milliseconds))) != Ok(0)
    }

    pub fn write_all(&self, mut bytes: &[u8]) -> Result<(), Errno> {
        while !bytes.is_empty() {
            let written = self.when_ready(calls::POLLOUT, || calls::write(self.0, bytes))?;
            bytes = bytes.get(written..).filter(|_| written > 0).ok_or(Errno::EIO)?;
        }
        Ok(())
    }

    /// The width of a terminal: `None` for any other file, and 0 if the terminal does not know.
    pub fn terminal_columns(&self) -> Option<u16> {
        calls::terminal_size(self.0).ok().map(|size| size.columns)
    }

    /// The height of a terminal: `None` for any other file, and 0 if the terminal does not know.
    pub fn terminal_rows(&self) -> Option<u16> {
        calls::terminal_size(self.0).ok().map(|size| size.rows)
    }

    /// Whether it is saved on a disk, and so is no pipe, terminal or device.
    pub fn is_regular(&self) -> bool {
        calls::fstat(self.0).is_ok_and(|metadata| metadata.is_regular())
    }

    pub fn is_same_as(&self, other: &File) -> bool {
        let (own, other) = (calls::fstat(self.0), calls::fstat(other.0));
        matches!((own, other), (Ok(own), Ok(other)) if own.is_same_file(&other))
    }

    /// Repeats a call for as long as it finds a non-blocking file not ready for `events`.
    fn when_ready(
        &self,
        events: i16,
        mut call: impl FnMut() -> Result<usize, Errno>,
    ) -> Result<usize, Errno> {
        loop {
            match retry_interrupted(&mut call) {
                // Whatever poll says, the next try tells what is wrong.
                Err(Errno::EAGAIN) => _ = calls::poll(self.0, events, None),
                result => return result,
            }
        }
    }
}

/// Whether a file or a folder has this path.
pub fn exists(path: &[u8]) -> bool {
    joined(&[path]).is_ok_and(|path| calls::access(&path).is_ok())
}

/// The `parts` of a path, with the NUL that Linux expects after them.
pub(super) fn joined(parts: &[&[u8]]) -> Result<RawPath, Errno> {
    let mut path = [0; PATH_MAX];
    let mut room = &mut path[..];
    for part in parts {
        room.split_off_mut(..part.len()).ok_or(Errno::ENAMETOOLONG)?.copy_from_slice(part);
    }
    Ok(path)
}

pub(super) fn retry_interrupted<T>(mut call: impl FnMut() -> Result<T, Errno>) -> Result<T, Errno> {
    loop {
        match call() {
            Err(Errno::EINTR) => {}
            result => return result,
        }
    }
}

/// From `getrandom`, or from /dev/urandom where Linux is too old for that, or a sandbox forbids it.
pub fn random_seed() -> Result<u64, Errno> {
    // Linux never gives only a part of so few bytes.
    let mut bytes = [0; 8];
    if retry_interrupted(|| calls::getrandom(&mut bytes)).is_err() {
        File::open(b"/dev/urandom")?.read(&mut bytes)?;
    }
    Ok(u64::from_le_bytes(bytes))
}
