//! Stands in for the crate `libudev-sys`, through which gilrs finds gamepads on Linux. That one links to libudev, so it
//! needs a development package to build and the library to start. This one loads the library when it is first used.
//! Without it `udev_new` gives null, which gilrs reports as an error.
#![cfg(unix)]
#![expect(non_camel_case_types, reason = "the names are libudev's")]

use std::ffi::{CStr, c_char, c_int, c_void};
use std::ptr::{NonNull, null, null_mut};
use std::sync::LazyLock;

pub type udev = c_void;
pub type udev_device = c_void;
pub type udev_enumerate = c_void;
pub type udev_list_entry = c_void;
pub type udev_monitor = c_void;

/// `None` unless the library is there with every function.
static FUNCTIONS: LazyLock<Option<Functions>> = LazyLock::new(Functions::load);

fn open_library() -> Option<NonNull<c_void>> {
    // SAFETY: the name ends in NUL, and libudev may be loaded on any thread. It is never closed.
    NonNull::new(unsafe { libc::dlopen(c"libudev.so.1".as_ptr(), libc::RTLD_NOW | libc::RTLD_LOCAL) })
}

fn find(library: NonNull<c_void>, name_with_nul: &str) -> Option<NonNull<c_void>> {
    let name = CStr::from_bytes_with_nul(name_with_nul.as_bytes()).ok()?;
    // SAFETY: the library is open, and the name ends in NUL.
    NonNull::new(unsafe { libc::dlsym(library.as_ptr(), name.as_ptr()) })
}

/// Each line is a function's signature, and then what it gives if there is no library.
macro_rules! functions {
    ($($name:ident($($argument:ident: $kind:ty),*) -> $result:ty = $failure:expr;)*) => {
        struct Functions {
            $($name: unsafe extern "C" fn($($kind),*) -> $result,)*
        }

        impl Functions {
            fn load() -> Option<Self> {
                let library = open_library()?;
                Some(Self {$($name: {
                    let address = find(library, concat!(stringify!($name), "\0"))?;
                    // SAFETY: the signature is the one in libudev.h, which is fixed for the library's version 1.
                    unsafe { std::mem::transmute::<NonNull<c_void>, unsafe extern "C" fn($($kind),*) -> $result>(address) }
                },)*})
            }
        }

        $(
            /// # Safety
            /// The arguments must be what libudev's function of this name asks for.
            pub unsafe fn $name($($argument: $kind),*) -> $result {
                match &*FUNCTIONS {
                    // SAFETY: the caller vouches for the arguments.
                    Some(functions) => unsafe { (functions.$name)($($argument),*) },
                    None => $failure,
                }
            }
        )*
    };
}

functions! {
    udev_new() -> *mut udev = null_mut();
    udev_ref(context: *mut udev) -> *mut udev = null_mut();
    udev_unref(context: *mut udev) -> *mut udev = null_mut();

    udev_enumerate_new(context: *mut udev) -> *mut udev_enumerate = null_mut();
    udev_enumerate_unref(search: *mut udev_enumerate) -> *mut udev_enumerate = null_mut();
    udev_enumerate_add_match_property(search: *mut udev_enumerate, key: *const c_char, value: *const c_char)
        -> c_int = -1;
    udev_enumerate_add_match_subsystem(search: *mut udev_enumerate, subsystem: *const c_char) -> c_int = -1;
    udev_enumerate_scan_devices(search: *mut udev_enumerate) -> c_int = -1;
    udev_enumerate_get_list_entry(search: *mut udev_enumerate) -> *mut udev_list_entry = null_mut();

    udev_list_entry_get_name(entry: *mut udev_list_entry) -> *const c_char = null();
    udev_list_entry_get_value(entry: *mut udev_list_entry) -> *const c_char = null();
    udev_list_entry_get_next(entry: *mut udev_list_entry) -> *mut udev_list_entry = null_mut();

    udev_device_new_from_syspath(context: *mut udev, path: *const c_char) -> *mut udev_device = null_mut();
    udev_device_ref(device: *mut udev_device) -> *mut udev_device = null_mut();
    udev_device_unref(device: *mut udev_device) -> *mut udev_device = null_mut();
    udev_device_get_action(device: *mut udev_device) -> *const c_char = null();
    udev_device_get_devnode(device: *mut udev_device) -> *const c_char = null();
    udev_device_get_syspath(device: *mut udev_device) -> *const c_char = null();
    udev_device_get_properties_list_entry(device: *mut udev_device) -> *mut udev_list_entry = null_mut();
    udev_device_get_property_value(device: *mut udev_device, key: *const c_char) -> *const c_char = null();

    udev_monitor_new_from_netlink(context: *mut udev, name: *const c_char) -> *mut udev_monitor = null_mut();
    udev_monitor_unref(monitor: *mut udev_monitor) -> *mut udev_monitor = null_mut();
    udev_monitor_filter_add_match_subsystem_devtype(
        monitor: *mut udev_monitor, subsystem: *const c_char, kind: *const c_char
    ) -> c_int = -1;
    udev_monitor_enable_receiving(monitor: *mut udev_monitor) -> c_int = -1;
    udev_monitor_get_fd(monitor: *mut udev_monitor) -> c_int = -1;
    udev_monitor_receive_device(monitor: *mut udev_monitor) -> *mut udev_device = null_mut();
}
