//! Stands in for `src/linux`: standard input is a slice of bytes, and the outputs are kept.

#[path = "../src/linux/stack.rs"]
mod stack;

use std::cell::RefCell;

pub use stack::InitialStack;
pub use syscalls::Errno;

/// What the three standard files are.
#[derive(Clone, Copy)]
pub enum Kind {
    Saved,
    /// With the most that one read gives.
    Pipe(usize),
    /// With its columns.
    Terminal(u16),
}

pub struct Files {
    pub kind: Kind,
    /// By descriptor: the input, and what was written.
    pub bytes: [Vec<u8>; 3],
    pub bytes_read: usize,
}

thread_local! {
    pub static FILES: RefCell<Files> =
        RefCell::new(Files { kind: Kind::Saved, bytes: Default::default(), bytes_read: 0 });
}

#[derive(PartialEq, Eq)]
pub struct File(usize);

pub static STDIN: File = File(0);
pub static STDOUT: File = File(1);
pub static STDERR: File = File(2);

pub fn exists(_path: &[u8]) -> bool {
    false
}

impl File {
    pub fn open(_path: &[u8]) -> Result<File, Errno> {
        Err(Errno::ENOENT)
    }

    pub fn has_input_within(&self, _milliseconds: u32) -> bool {
        true
    }

    pub fn read(&self, buffer: &mut [u8]) -> Result<usize, Errno> {
        FILES.with_borrow_mut(|files| {
            let unread = &files.bytes[self.0][files.bytes_read..];
            let most = if let Kind::Pipe(most) = files.kind { most } else { usize::MAX };
            let length = unread.len().min(buffer.len()).min(most);
            buffer[..length].copy_from_slice(&unread[..length]);
            files.bytes_read += length;
            Ok(length)
        })
    }

    pub fn write_all(&self, bytes: &[u8]) -> Result<(), Errno> {
        FILES.with_borrow_mut(|files| files.bytes[self.0].extend(bytes));
        Ok(())
    }

    pub fn terminal_columns(&self) -> Option<u16> {
        match FILES.with_borrow(|files| files.kind) {
            Kind::Terminal(columns) => Some(columns),
            _ => None,
        }
    }

    pub fn terminal_rows(&self) -> Option<u16> {
        self.terminal_columns().map(|columns| columns % 32)
    }

    pub fn is_regular(&self) -> bool {
        FILES.with_borrow(|files| matches!(files.kind, Kind::Saved))
    }

    pub fn is_same_as(&self, other: &File) -> bool {
        self == other
    }
}

pub fn random_seed() -> Result<u64, Errno> {
    unreachable!("nothing is simulated")
}

pub fn catch_interrupts() {}

pub fn is_interrupted() -> bool {
    false
}

#[allow(dead_code, reason = "no file is ever opened")]
pub enum SaveError {
    Busy,
    NotRegular,
    Changed,
    System(Errno),
}

/// None can be opened, so `play --save` writes nothing to the real disk.
pub enum LockedFile {}

impl LockedFile {
    pub fn open(_path: &[u8]) -> Result<LockedFile, SaveError> {
        Err(SaveError::System(Errno::ENOENT))
    }

    pub fn file(&self) -> &File {
        match *self {}
    }

    pub fn check_replaceable(&self) -> Result<(), SaveError> {
        match *self {}
    }

    pub fn replace(&mut self, _parts: &[&[u8]]) -> Result<(), SaveError> {
        match *self {}
    }
}
