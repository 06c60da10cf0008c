//! A file that one process has to itself, and only ever replaces whole.
//!
//! ```text
//! create .NAME.saving ─► lock it ─► write ─► sync ─► rename it to NAME ─► sync the folder
//! ```
//!
//! A kill or a failure at any step leaves the old contents or the new. The draft is locked before
//! it takes the name, so whichever file has that name is locked.

use syscalls::Errno;

use super::calls::{
    self, AT_FDCWD, Metadata, O_CREAT, O_DIRECTORY, O_EXCL, O_NOCTTY, O_NONBLOCK, O_RDONLY, O_RDWR,
    PATH_MAX, RawFd, RawPath,
};
use super::file::{File, STDERR, joined, retry_interrupted};

/// Linux itself follows no more symbolic links than this.
const MOST_LINKS: usize = 40;
const NAME_MAX: usize = 255;

pub enum SaveError {
    /// Another process has the lock.
    Busy,
    /// It is a pipe or a device.
    NotRegular,
    /// A program that takes no lock, such as an editor, has written to it.
    Changed,
    System(Errno),
}

impl From<Errno> for SaveError {
    fn from(errno: Errno) -> SaveError {
        SaveError::System(errno)
    }
}

pub struct LockedFile {
    location: Location,
    file: File,
    /// The file as this process last left it.
    version: Metadata,
}

impl LockedFile {
    /// Creates an empty file if there is none.
    pub fn open(path: &[u8]) -> Result<LockedFile, SaveError> {
        let location = Location::find(path)?;
        // Without `O_NONBLOCK`, opening a device could wait.
        let flags = O_RDWR | O_CREAT | O_NOCTTY | O_NONBLOCK;
        let file = open(location.folder.0, &location.path()?, flags, 0o666)?;
        if !calls::fstat(file.0)?.is_regular() {
            return Err(SaveError::NotRegular);
        }
        lock(&file)?;
        // Since it was opened, another process may have replaced it, and let go of this old file.
        let version = calls::fstat(file.0)?;
        if !location.metadata()?.is_same_file(&version) {
            return Err(SaveError::Busy);
        }
        Ok(LockedFile { location, file, version })
    }

    pub fn file(&self) -> &File {
        &self.file
    }

    /// Fails if the folder takes no new file, as each replacement would.
    pub fn check_replaceable(&self) -> Result<(), SaveError> {
        self.location.create_draft()?;
        Ok(self.location.remove_draft()?)
    }

    /// Replaces the contents with the `parts`, and waits for the disk. The permissions are kept.
    pub fn replace(&mut self, parts: &[&[u8]]) -> Result<(), SaveError> {
        let old = match self.location.metadata() {
            Ok(old) if old.is_same_version(&self.version) => old,
            Ok(_) => return Err(SaveError::Changed),
            // Somebody has removed or moved it, so writing it again overwrites nothing.
            Err(Errno::ENOENT) => calls::fstat(self.file.0)?,
            Err(errno) => return Err(errno.into()),
        };
        let draft = self.location.create_draft()?;
        let renamed = fill(&draft, &old, parts).and_then(|version| {
            self.location.rename_draft()?;
            Ok(version)
        });
        self.version = renamed.inspect_err(|_| _ = self.location.remove_draft())?;
        self.file = draft;
        // A new name outlasts a power cut only once its folder is synced, which not all file
        // systems can do.
        match sync(&self.location.folder) {
            Ok(()) | Err(Errno::EINVAL) => Ok(()),
            Err(errno) => Err(errno.into()),
        }
    }
}

/// Makes `draft` ready to take the place of the `old` file.
fn fill(draft: &File, old: &Metadata, parts: &[&[u8]]) -> Result<Metadata, SaveError> {
    lock(draft)?;
    // Only root may give a file away, and some disks have no owners or permissions. The draft
    // then stays private, which is no reason to lose what it holds.
    _ = calls::fchown(draft.0, None, Some(old.group));
    _ = calls::fchmod(draft.0, old.permissions());
    _ = calls::fchown(draft.0, Some(old.owner), None);
    parts.iter().try_for_each(|part| draft.write_all(part))?;
    sync(draft)?;
    Ok(calls::fstat(draft.0)?)
}

/// The folder that truly holds a file, and its name there.
struct Location {
    folder: File,
    /// `tenpin-min` shares this code, and has no heap for a `Vec`.
    name: [u8; NAME_MAX],
    name_length: usize,
}

impl Location {
    /// Follows symbolic links, since a rename would replace the link and leave its file behind.
    fn find(path: &[u8]) -> Result<Location, Errno> {
        let (mut start, mut path, mut target) = (AT_FDCWD, path, [0; PATH_MAX]);
        let mut folder;
        for _ in 0..=MOST_LINKS {
            let name_start = path.iter().rposition(|&byte| byte == b'/').map_or(0, |at| at + 1);
            let (folders, last) = path.split_at(name_start);
            folder = open(start, &joined(&[folders, b"."])?, O_RDONLY | O_DIRECTORY, 0)?;
            if last.is_empty() && !folders.is_empty() {
                return Err(Errno::EISDIR);
            }
            let (mut name, name_length) = ([0; NAME_MAX], last.len());
            name.get_mut(..name_length).ok_or(Errno::ENAMETOOLONG)?.copy_from_slice(last);
            match calls::readlinkat(folder.0, &joined(&[last])?, &mut target) {
                Ok(length) => (start, path) = (folder.0, &target[..length]),
                Err(Errno::EINVAL | Errno::ENOENT) => {
                    return Ok(Location { folder, name, name_length });
                }
                Err(errno) => return Err(errno),
            }
        }
        Err(Errno::ELOOP)
    }

    /// The file's path from its folder.
    fn path(&self) -> Result<RawPath, Errno> {
        joined(&[&self.name[..self.name_length]])
    }

    fn draft_path(&self) -> Result<RawPath, Errno> {
        joined(&[b".", &self.name[..self.name_length], b".saving"])
    }

    fn metadata(&self) -> Result<Metadata, Errno> {
        calls::fstatat(self.folder.0, &self.path()?)
    }

    /// It is always a new file, so nothing is written through a link that has the draft's name.
    fn create_draft(&self) -> Result<File, Errno> {
        // A process that was killed may have left one.
        _ = self.remove_draft();
        open(self.folder.0, &self.draft_path()?, O_RDWR | O_CREAT | O_EXCL, 0o600)
    }

    fn remove_draft(&self) -> Result<(), Errno> {
        calls::unlinkat(self.folder.0, &self.draft_path()?)
    }

    fn rename_draft(&self) -> Result<(), Errno> {
        calls::renameat(self.folder.0, &self.draft_path()?, &self.path()?)
    }
}

/// Opens a file under a number above 2. If a standard stream is closed, Linux would give the file
/// that stream's number, and output for the stream would land in the file.
fn open(folder: RawFd, path: &RawPath, flags: u32, mode: u32) -> Result<File, Errno> {
    let file = File(retry_interrupted(|| calls::openat(folder, path, flags, mode))?);
    if file.0 > STDERR.0 { Ok(file) } else { calls::duplicate(file.0, STDERR.0 + 1).map(File) }
}

fn lock(file: &File) -> Result<(), SaveError> {
    match calls::try_lock(file.0) {
        Err(Errno::EAGAIN) => Err(SaveError::Busy),
        result => Ok(result?),
    }
}

fn sync(file: &File) -> Result<(), Errno> {
    retry_interrupted(|| calls::fsync(file.0))
}
