//! Files whose reads and writes outlast signals, short counts and non-blocking pipes.

use super::Errno;
use super::calls::{self, PATH_MAX};

/// A file descriptor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct File(pub(super) u32);

impl File {
    pub const INPUT: File = File(0);
    pub const OUTPUT: File = File(1);
    pub const ERRORS: File = File(2);

    pub fn open(path: &[u8]) -> Result<File, Errno> {
        let mut padded = [0; PATH_MAX];
        padded.get_mut(..path.len()).ok_or(Errno::ENAMETOOLONG)?.copy_from_slice(path);
        retry_interrupted(|| calls::open_to_read(&padded))
    }

    pub fn close(self) {
        calls::close(self);
    }

    /// Waits for at least one byte, and gives 0 only at the end.
    pub fn read(self, buffer: &mut [u8]) -> Result<usize, Errno> {
        self.when_ready(calls::POLLIN, || calls::read(self, buffer))
    }

    pub fn write_all(self, mut bytes: &[u8]) -> Result<(), Errno> {
        while !bytes.is_empty() {
            let written = self.when_ready(calls::POLLOUT, || calls::write(self, bytes))?;
            bytes = bytes.get(written..).filter(|_| written > 0).ok_or(Errno::EIO)?;
        }
        Ok(())
    }

    /// `None` if it is not a terminal, and 0 if the terminal does not know.
    pub fn terminal_columns(self) -> Option<u16> {
        calls::terminal_columns(self).ok()
    }

    /// Whether it is saved on a disk, and so is no pipe, terminal or device.
    pub fn is_regular(self) -> bool {
        calls::status(self).is_ok_and(|status| status.is_regular)
    }

    pub fn is_same_as(self, other: File) -> bool {
        let status = calls::status(self);
        status.is_ok() && status == calls::status(other)
    }

    /// Repeats a call for as long as it finds a non-blocking file not ready for `events`.
    fn when_ready(
        self,
        events: i16,
        mut call: impl FnMut() -> Result<usize, Errno>,
    ) -> Result<usize, Errno> {
        loop {
            match retry_interrupted(&mut call) {
                // Whatever poll says, the next try tells what is wrong.
                Err(Errno::EAGAIN) => _ = calls::poll(self, events),
                result => return result,
            }
        }
    }
}

fn retry_interrupted<T>(mut call: impl FnMut() -> Result<T, Errno>) -> Result<T, Errno> {
    loop {
        match call() {
            Err(Errno::EINTR) => {}
            result => return result,
        }
    }
}

/// From `getrandom`, or from /dev/urandom where Linux is too old for that, or a sandbox forbids it.
pub fn random_seed() -> Result<u64, Errno> {
    // So few bytes come whole.
    let mut bytes = [0; 8];
    if retry_interrupted(|| calls::getrandom(&mut bytes)).is_err() {
        let device = File::open(b"/dev/urandom")?;
        let read = device.read(&mut bytes);
        device.close();
        read?;
    }
    Ok(u64::from_le_bytes(bytes))
}
