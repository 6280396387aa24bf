//! What the system, and not SQLite, knows of a store's file.

use std::fs;
use std::path::{Path, PathBuf};

/// Tells a file from another that later takes its name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Identity {
    device: u64,
    inode: u64,
}

/// The file that is at a path now, if any. It is not opened, since closing it would drop the locks
/// that SQLite holds on it.
pub(super) fn identity(path: &Path) -> Option<Identity> {
    let found = fs::metadata(path).ok()?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        Some(Identity { device: found.dev(), inode: found.ino() })
    }
    // Elsewhere a file that SQLite has open cannot be deleted.
    #[cfg(not(unix))]
    found.is_file().then_some(Identity { device: 0, inode: 0 })
}

/// A file that SQLite keeps beside a store: `-wal` or `-shm`.
pub(super) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Removes what a deleted store has left beside it. A program that still has that store open
/// would otherwise share these files with the new one.
pub(super) fn remove_orphans(path: &Path) {
    for orphan in ["-wal", "-shm"].map(|suffix| beside(path, suffix)) {
        // In this order, the files of a store that another program is just making are never taken.
        if orphan.exists() && !path.exists() {
            let _ = fs::remove_file(orphan);
        }
    }
}

/// The address by which SQLite reads a file without writing anything beside it.
pub(super) fn immutable_uri(path: &Path) -> String {
    let bytes = path.as_os_str().as_encoded_bytes().iter();
    let escaped: String = bytes.map(|byte| format!("%{byte:02x}")).collect();
    format!("file:{escaped}?immutable=1")
}
