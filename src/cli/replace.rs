//! Replacing a file whole: a reader, or a crash, sees the old contents or the new.
//!
//! The new contents go to a hidden file beside the old one, which is then renamed over it. That
//! hidden file has a fixed name and is locked, so it also makes writers take turns, and one that
//! a killed program left behind is cleared away by the next.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use same_file::Handle;

/// How long to wait for another writer.
const PATIENCE: Duration = Duration::from_secs(10);
/// Symbolic links to follow before taking them for a loop.
const MOST_LINKS: usize = 40;

/// The sole right to replace a file. Dropping it leaves the file as it was.
pub(crate) struct Replacement {
    target: PathBuf,
    draft_path: PathBuf,
    draft: File,
    is_committed: bool,
}

impl Replacement {
    /// Waits for other writers of this path. Fails if the file or its folder cannot be written.
    pub fn begin(path: &Path) -> io::Result<Self> {
        let target = follow_links(path)?;
        let old = writable_metadata(&target)?;
        let mut name = OsString::from(".");
        name.push(target.file_name().ok_or(ErrorKind::IsADirectory)?);
        name.push(".saving");
        let draft_path = target.with_file_name(name);
        let draft = claim(&draft_path)?;
        let replacement = Self { target, draft_path, draft, is_committed: false };
        if let Some(old) = old {
            inherit(&replacement.draft, &old);
        }
        Ok(replacement)
    }

    /// Finds out whether there is room for these contents, and changes nothing.
    pub fn rehearse(mut self, contents: &[u8]) -> io::Result<()> {
        self.draft.write_all(contents)
    }

    /// Puts the contents in the file's place. When this returns they are on the disk.
    pub fn commit(self, contents: &[u8]) -> io::Result<()> {
        self.commit_with(|out| out.write_all(contents))
    }

    fn commit_with(
        mut self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        write(&mut self.draft)?;
        self.draft.sync_all()?;
        fs::rename(&self.draft_path, &self.target)?;
        self.is_committed = true;
        // This makes the new name outlast a power cut. Not every system can sync a folder.
        let folder = self.target.parent().filter(|folder| !folder.as_os_str().is_empty());
        File::open(folder.unwrap_or(Path::new("."))).and_then(|folder| folder.sync_all()).ok();
        Ok(())
    }
}

impl Drop for Replacement {
    fn drop(&mut self) {
        if !self.is_committed {
            fs::remove_file(&self.draft_path).ok();
        }
    }
}

/// Replaces a file, or writes to a device or a pipe, such as `/dev/stdout`.
pub(crate) fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    write_with(path, |out| out.write_all(contents))
}

/// The same, for contents that are made as they are written.
pub(crate) fn write_with(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(found) if !found.is_file() => write(&mut File::create(path)?),
        _ => Replacement::begin(path)?.commit_with(write),
    }
}

/// The path that a chain of symbolic links ends at, whether or not a file is there yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(link) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(link);
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

/// A rename would get past a file's own permissions, so they are checked here.
fn writable_metadata(path: &Path) -> io::Result<Option<fs::Metadata>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
        Ok(found) if !found.is_file() => Err(io::Error::other("it is not an ordinary file")),
        Ok(found) => File::options().append(true).open(path).map(|_| Some(found)),
    }
}

/// Creates the file and locks it, once no other writer holds a file of that name.
fn claim(path: &Path) -> io::Result<File> {
    let deadline = Instant::now() + PATIENCE;
    while Instant::now() < deadline {
        match File::create_new(path) {
            Ok(file) if holds(&file, path) => return Ok(file),
            Ok(_) => {}
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                // Some network file systems lock only what is open for writing.
                let found = File::options().append(true).open(path).or_else(|_| File::open(path));
                if let Ok(abandoned) = found
                    && holds(&abandoned, path)
                {
                    fs::remove_file(path)?;
                    continue;
                }
            }
            Err(error) => return Err(error),
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    Err(io::Error::other(format!("another program is holding {}", path.display())))
}

/// Locks the file, and checks that its last holder did not rename or remove it meanwhile.
fn holds(file: &File, path: &Path) -> bool {
    // Where the file system has no locks at all, saving is still atomic.
    if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
        return false;
    }
    let (open, named) = (file.try_clone().and_then(Handle::from_file), Handle::from_path(path));
    matches!((open, named), (Ok(open), Ok(named)) if open == named)
}

/// Gives the new file the old one's owner and permissions, as far as the system allows.
fn inherit(new: &File, old: &fs::Metadata) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        fchown(new, None, Some(old.gid())).and_then(|()| fchown(new, Some(old.uid()), None)).ok();
    }
    new.set_permissions(old.permissions()).ok();
}
