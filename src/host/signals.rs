//! Ctrl+C, SIGTERM and SIGHUP ask the console to put its game away and end, without a question.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

/// A closing terminal or session sends several signals at once. One that comes this late means that the console is stuck.
const PATIENCE: Duration = Duration::from_secs(3);
const INTERRUPTED: i32 = 130;

static FIRST_SIGNAL: OnceLock<Instant> = OnceLock::new();

pub fn listen() {
    // If it fails, a signal ends the process at once, and the tape can still be continued.
    keeping_nohup(|| {
        let _ = ctrlc::set_handler(|| {
            if FIRST_SIGNAL.get_or_init(Instant::now).elapsed() > PATIENCE {
                std::process::exit(INTERRUPTED);
            }
        });
    });
}

pub fn has_come() -> bool {
    FIRST_SIGNAL.get().is_some()
}

/// ctrlc takes SIGHUP even from a process that was started to ignore it.
#[cfg(unix)]
#[allow(unsafe_code)]
fn keeping_nohup(install: impl FnOnce()) {
    // SAFETY: ignoring a signal runs no code.
    let ignore_hangups = || unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    let were_ignored = ignore_hangups() == libc::SIG_IGN;
    install();
    if were_ignored {
        ignore_hangups();
    }
}

#[cfg(not(unix))]
fn keeping_nohup(install: impl FnOnce()) {
    install();
}
