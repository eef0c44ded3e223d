//! A lock is a file of its own, since Windows cannot replace a tape that is held open. The file goes with the lock.

use std::fs::File;
use std::io;
use std::path::Path;

use crate::store::Lock;

/// `None` if another has it.
#[cfg(unix)]
pub fn try_lock(path: &Path) -> io::Result<Option<Lock>> {
    use std::fs::{self, TryLockError};
    use std::os::unix::fs::MetadataExt;

    struct LockFile(std::path::PathBuf, File);

    impl Drop for LockFile {
        fn drop(&mut self) {
            let _ = fs::remove_file(&self.0);
            // Closing is not enough: a child process that another thread is just starting shares the lock for a moment.
            let _ = self.1.unlock();
        }
    }

    let file = File::create(path)?;
    let inode = file.metadata()?.ino();
    // Its last holder may have removed it since it was opened, and a third console may have made another.
    let is_ours = !matches!(file.try_lock(), Err(TryLockError::WouldBlock))
        && fs::metadata(path).is_ok_and(|named| named.ino() == inode);
    Ok(is_ours.then(|| Box::new(LockFile(path.to_owned(), file)) as Lock))
}

/// `None` if another has it.
#[cfg(windows)]
pub fn try_lock(path: &Path) -> io::Result<Option<Lock>> {
    use std::os::windows::fs::OpenOptionsExt;

    use windows_sys::Win32::Foundation::ERROR_SHARING_VIOLATION;
    use windows_sys::Win32::Storage::FileSystem::FILE_FLAG_DELETE_ON_CLOSE;

    let mut options = File::options();
    options.write(true).create(true).share_mode(0).custom_flags(FILE_FLAG_DELETE_ON_CLOSE);
    // Access is denied for a moment while the last holder's file is being deleted.
    super::patiently(|| match options.open(path) {
        Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION as i32) => Ok(None),
        opened => Ok(Some(Box::new(opened?) as Lock)),
    })
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU32, Ordering::SeqCst};

    use super::*;

    #[test]
    fn a_lock_that_changes_hands_never_has_two_holders() {
        let folder = tempfile::tempdir().unwrap();
        let (path, holders) = (folder.path().join("lock"), AtomicU32::new(0));
        let contend = || {
            for _lock in std::iter::repeat_with(|| try_lock(&path).unwrap()).flatten().take(200) {
                assert_eq!(holders.fetch_add(1, SeqCst), 0);
                std::thread::sleep(std::time::Duration::from_micros(100));
                holders.fetch_sub(1, SeqCst);
            }
        };
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(contend);
            }
        });
        assert!(!path.exists());
    }
}
