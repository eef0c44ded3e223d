//! What Linux says of a process: `self`, or its number.

use std::fmt::Display;

/// A line of its status, such as `VmRSS`, in MiB.
pub fn mebibytes(process: impl Display, name: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().nth(1)?.parse().ok());
    line.unwrap_or(f64::NAN) / 1024.0
}

/// The processor time of all its threads so far.
pub fn busy_seconds(process: impl Display) -> f64 {
    let threads = std::fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    let busy = |thread: std::fs::DirEntry| {
        std::fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').next()?.parse::<f64>().ok()
    };
    threads.filter_map(busy).sum::<f64>() / 1e9
}
