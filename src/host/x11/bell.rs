//! Lets another thread cut short the frame's sleep, which otherwise only the X server can.

use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::sync::LazyLock;

use rustix::event::{EventfdFlags, PollFd, PollFlags, Timespec, eventfd, poll};

/// Without it, what the other thread has to say waits until the frame is due.
static BELL: LazyLock<Option<OwnedFd>> =
    LazyLock::new(|| eventfd(0, EventfdFlags::CLOEXEC | EventfdFlags::NONBLOCK).ok());

/// Ends the sleep, or the next one if there is none now.
pub fn wake() {
    if let Some(bell) = &*BELL {
        let _ = rustix::io::write(bell, &1_u64.to_ne_bytes());
    }
}

/// Sleeps until the connection has something to read, [`wake`] is called or the time is up.
pub fn sleep(connection: BorrowedFd, timeout: Timespec) {
    let bell = BELL.as_ref().map(AsFd::as_fd);
    let mut watched = [connection, bell.unwrap_or(connection)].map(|fd| PollFd::from_borrowed_fd(fd, PollFlags::IN));
    // A signal only cuts the sleep short.
    let _ = poll(&mut watched, Some(&timeout));
    if let Some(bell) = bell.filter(|_| !watched[1].revents().is_empty()) {
        let _ = rustix::io::read(bell, &mut [0; 8]);
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, Instant};

    use super::*;

    #[test]
    fn waking_ends_one_sleep_only() {
        let (silent, _writer) = std::io::pipe().unwrap();
        let is_cut_short = |longest: Duration| {
            let start = Instant::now();
            sleep(silent.as_fd(), longest.try_into().unwrap());
            start.elapsed() < longest
        };
        std::thread::spawn(wake);
        assert!(is_cut_short(Duration::from_secs(20)));
        assert!(!is_cut_short(Duration::from_millis(20)));
    }
}
