//! What the command line needs from an operating system.

/// A file descriptor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct File(pub u32);

impl File {
    pub const INPUT: File = File(0);
    pub const OUTPUT: File = File(1);
    pub const ERRORS: File = File(2);
}

/// A failed system call, as its Linux error number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fault(pub u16);

impl Fault {
    pub(super) const BROKEN_PIPE: Fault = Fault(32);

    /// Words for the faults that users meet. Words for all of them would cost 7.7 KB.
    pub(super) fn words(self) -> &'static str {
        match self.0 {
            1 | 13 => "permission denied",
            2 | 20 => "no such file or directory",
            5 => "input/output error",
            9 => "it is closed",
            21 => "it is a directory",
            27 => "the file is too large",
            28 | 122 => "no space left on the device",
            36 => "the name is too long",
            40 => "too many symbolic links",
            _ => "the system refused",
        }
    }
}

pub trait System {
    /// The program's name is argument 0.
    fn argument(&self, index: usize) -> Option<&[u8]>;
    fn variable(&self, name: &str) -> Option<&[u8]>;
    fn open(&self, path: &[u8]) -> Result<File, Fault>;
    fn close(&self, file: File);
    /// Waits for at least one byte, and gives 0 only at the end.
    fn read(&self, file: File, buffer: &mut [u8]) -> Result<usize, Fault>;
    fn write_all(&self, file: File, bytes: &[u8]) -> Result<(), Fault>;
    /// `None` if it is not a terminal, and 0 if the terminal does not know.
    fn terminal_columns(&self, file: File) -> Option<u16>;
    fn same_file(&self, one: File, other: File) -> bool;
    fn random_seed(&self) -> Result<u64, Fault>;
}
