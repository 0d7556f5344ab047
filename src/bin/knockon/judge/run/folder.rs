//! The temporary folders in which programs are built and run.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use tempfile::TempDir;

use crate::terminal::language::tr;
use crate::terminal::messages;

/// What a file takes on a disk even if it is empty, in bytes.
const BLOCK: u64 = 4096;

/// It is removed when it is dropped.
pub struct Folder(TempDir);

impl Folder {
    pub(super) fn new_in(root: &Path) -> io::Result<Self> {
        tempfile::tempdir_in(root).map(Self).map_err(no_room)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Adds a file, whose name may have folders in it.
    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        let path = self.path().join(name);
        // One that is there already may be shared with another folder.
        let _ = fs::remove_file(&path);
        let folder = fs::create_dir_all(path.parent().unwrap_or(self.path()));
        folder.and_then(|()| fs::write(path, text)).map_err(no_room)
    }

    /// A new folder with the same files. What is added or removed there does not show here.
    pub fn copy(&self) -> io::Result<Self> {
        let copy = Self::new_in(self.path().parent().unwrap_or(self.path()))?;
        link_all(self.path(), copy.path()).map_err(no_room)?;
        Ok(copy)
    }

    /// Each of its files, with its length in bytes.
    pub(super) fn files(&self) -> Vec<(PathBuf, u64)> {
        let (mut files, mut folders) = (Vec::new(), vec![self.path().to_owned()]);
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
                match entry.metadata() {
                    Ok(it) if it.is_dir() => folders.push(entry.path()),
                    Ok(it) => files.push((entry.path(), it.len())),
                    Err(_) => {}
                }
            }
        }
        files
    }

    /// A confined linker cannot do this, since it may change no file's mode. If it fails, so will the
    /// first run, which says why.
    pub(super) fn make_executable(&self, _name: &Path) {
        #[cfg(unix)]
        let _ = fs::set_permissions(
            self.path().join(_name),
            std::os::unix::fs::PermissionsExt::from_mode(0o755),
        );
    }
}

fn link_all(from: &Path, to: &Path) -> io::Result<()> {
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if entry.file_type()?.is_dir() {
            fs::create_dir(&to)?;
            link_all(&from, &to)?;
        } else if entry.file_type()?.is_file() && fs::hard_link(&from, &to).is_err() {
            fs::copy(from, to)?;
        }
    }
    Ok(())
}

/// About how many bytes these files take on a disk.
pub fn size(files: &[(PathBuf, u64)]) -> u64 {
    files.iter().map(|(_, length)| length.saturating_add(BLOCK)).fold(0, u64::saturating_add)
}

/// Cuts files back to the lengths that they had. A copy of a folder shares its files with the
/// original, so what a run adds to them would outlive it.
pub fn cut_back(files: &[(PathBuf, u64)]) {
    for (path, length) in files {
        if path.symlink_metadata().is_ok_and(|it| it.is_file() && it.len() > *length) {
            let _ = File::options().write(true).open(path).and_then(|file| file.set_len(*length));
        }
    }
}

/// The error for a temporary file that could not be written.
pub fn no_room(error: io::Error) -> io::Error {
    let folder = messages::name(&env::temp_dir());
    io::Error::other(tr!("program.no-temporary-file", folder, error = messages::reason(&error)))
}
