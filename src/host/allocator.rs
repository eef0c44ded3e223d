//! Keeps glibc from holding on to the memory of finished searches.

/// Once a large block has been freed, glibc keeps later ones for reuse, in a pool for each thread. The advisors' hash
/// tables then add up to over 100 MiB in a long sitting. A fixed threshold turns that off.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code)]
pub fn return_large_blocks() {
    use std::ffi::c_int;

    const M_TRIM_THRESHOLD: c_int = -1;
    const M_MMAP_THRESHOLD: c_int = -3;
    unsafe extern "C" {
        // SAFETY: this is glibc's signature, and it takes any numbers.
        safe fn mallopt(parameter: c_int, value: c_int) -> c_int;
    }
    // Both lie above the size of a screen, which is allocated and freed all the time.
    mallopt(M_MMAP_THRESHOLD, 384 << 10);
    mallopt(M_TRIM_THRESHOLD, 768 << 10);
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn return_large_blocks() {}
