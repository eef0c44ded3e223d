//! Every reader stays within six times the size of its file, by an exact count of the bytes allocated.

#[path = "support/large_files.rs"]
mod large_files;

use std::alloc::{GlobalAlloc, Layout, System};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const SIZE: usize = 600_000;
/// What a command takes whatever it reads is measured on a file of this size.
const SMALL_SIZE: usize = 1000;

struct Counting;

static IN_USE: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn count(freed: usize, taken: usize) {
    let change = taken.wrapping_sub(freed);
    PEAK.fetch_max(IN_USE.fetch_add(change, Relaxed).wrapping_add(change), Relaxed);
}

#[allow(unsafe_code)]
// SAFETY: every call is passed to the system's allocator as it came.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(0, layout.size());
        // SAFETY: as above.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(layout.size(), 0);
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(layout.size(), size);
        // SAFETY: as above.
        unsafe { System.realloc(block, layout, size) }
    }
}

/// Runs the test again for one command, since that writes to the real standard output.
fn peak(command: &str, folder: &Path, content: &[u8]) -> usize {
    std::fs::write(folder.join("file"), content).unwrap();
    let mut again = Command::new(std::env::current_exe().unwrap());
    again.current_dir(folder).env("BEEPCADE_HOME", folder).env("MEASURED_COMMAND", command);
    assert!(again.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success(), "{command}");
    std::fs::read_to_string(folder.join("peak")).unwrap().parse().unwrap()
}

#[test]
fn no_reader_takes_more_than_six_times_its_file() {
    if let Ok(command) = std::env::var("MEASURED_COMMAND") {
        large_files::run(&command, Path::new("file"));
        return std::fs::write("peak", PEAK.load(Relaxed).to_string()).unwrap();
    }
    let (folder, mut too_large) = (tempfile::tempdir().unwrap(), Vec::new());
    for case in large_files::CASES {
        for command in case.commands {
            let [fixed, whole] =
                [SMALL_SIZE, SIZE.min(case.limit)].map(|size| peak(command, folder.path(), &case.content(size)));
            if whole > fixed + 6 * SIZE {
                too_large.push(format!("{}, {command}: {:.1} times", case.name, (whole - fixed) as f64 / SIZE as f64));
            }
        }
    }
    assert!(too_large.is_empty(), "{too_large:#?}");
}
