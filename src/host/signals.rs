//! Ctrl+C, SIGTERM and SIGHUP ask the console to put its game away and end, without a question.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

/// A closing terminal or session sends several signals at once. One that comes this late means that the console is stuck.
const PATIENCE: Duration = Duration::from_secs(3);
/// What a shell gives for a program that Ctrl+C has stopped.
pub(super) const INTERRUPTED: i32 = 130;

static FIRST_SIGNAL: OnceLock<Instant> = OnceLock::new();

/// By the numbers that POSIX gives them.
#[derive(Clone, Copy)]
pub enum Signal {
    /// `nohup` has it ignored.
    Hangup = 1,
    /// A script has it ignored in its background.
    Interrupt = 2,
}

pub fn listen() {
    catch(&[Signal::Hangup], || {
        if FIRST_SIGNAL.get_or_init(Instant::now).elapsed() > PATIENCE {
            std::process::exit(INTERRUPTED);
        }
    });
}

pub fn has_come() -> bool {
    FIRST_SIGNAL.get().is_some()
}

/// Has `handler` called for each of the three. Of the `respected`, one that the process was started to ignore stays so,
/// though ctrlc takes either all or none. If this fails, a signal ends the process at once.
#[cfg(unix)]
#[allow(unsafe_code)]
pub fn catch(respected: &[Signal], handler: fn()) {
    // SAFETY: ignoring a signal runs no code.
    let ignore = |signal: Signal| unsafe { libc::signal(signal as libc::c_int, libc::SIG_IGN) };
    let ignored: Vec<Signal> = respected.iter().copied().filter(|&signal| ignore(signal) == libc::SIG_IGN).collect();
    let _ = ctrlc::set_handler(handler);
    for signal in ignored {
        ignore(signal);
    }
}

#[cfg(not(unix))]
pub fn catch(_: &[Signal], handler: fn()) {
    let _ = ctrlc::set_handler(handler);
}
