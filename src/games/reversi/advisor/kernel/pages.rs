//! Memory for the search's tables. They are read all over, and in small pages most reads would first wait for an address.
#![allow(unsafe_code)]

/// So many items from `fill`, in large pages where the system grants them.
pub fn in_large_pages<T>(length: usize, fill: impl FnMut() -> T) -> Box<[T]> {
    let mut items = Vec::with_capacity(length);
    #[cfg(target_os = "linux")]
    {
        const LARGE_PAGE: usize = 2 << 20;
        let room = items.spare_capacity_mut().as_mut_ptr_range();
        let (start, end) = (room.start.addr().next_multiple_of(LARGE_PAGE), room.end.addr() / LARGE_PAGE * LARGE_PAGE);
        if start < end {
            // SAFETY: the range lies within the vector's own room, and this advice changes none of its bytes.
            unsafe { libc::madvise(room.start.with_addr(start).cast(), end - start, libc::MADV_HUGEPAGE) };
        }
    }
    items.resize_with(length, fill);
    items.into_boxed_slice()
}
