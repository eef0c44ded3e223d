//! What minifb cannot do on Windows: see every click, follow a drag out of the window, leave Alt to the system, tell
//! the input method's keys, fill the screen, resize, and stay open when asked to close.
#![allow(unsafe_code)]

use std::cell::{Cell, OnceCell};
use std::ptr::null_mut;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, POINT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::{GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    ReleaseCapture, SetCapture, TME_LEAVE, TRACKMOUSEEVENT, TrackMouseEvent, VK_PROCESSKEY,
};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::{self as ui, MINMAXINFO, WINDOWPLACEMENT};

use super::keys::Reports;
use crate::console::Button;
use crate::host::window::Seen;
use crate::video::Point;

/// The bits of a mouse message's `wparam` for the left, right and middle buttons.
const ANY_BUTTON: WPARAM = 0x1 | 0x2 | 0x10;
/// The bit of a key message's `lparam` that is set while Alt is down.
const WITH_ALT: LPARAM = 1 << 29;
/// windows-sys has it among the common controls, a large feature.
const WM_MOUSELEAVE: u32 = 0x2a3;

// Windows calls the hook on the thread that made the window.
thread_local! {
    static REPORTS: OnceCell<Reports> = const { OnceCell::new() };
    static LEAST: Cell<Point> = const { Cell::new(Point::new(0, 0)) };
    static POINTER: Cell<Option<Point>> = const { Cell::new(None) };
    /// What a fine wheel or a touchpad has turned short of a notch.
    static TURNED: Cell<i32> = const { Cell::new(0) };
}

pub fn display_size() -> Option<Point> {
    // SAFETY: it takes no pointer.
    let [width, height] = [ui::SM_CXSCREEN, ui::SM_CYSCREEN].map(|side| unsafe { ui::GetSystemMetrics(side) });
    (width > 0).then(|| Point::new(width, height))
}

pub struct Native {
    window: HWND,
    /// In full screen, the style and the place to go back to.
    windowed: Option<(i32, WINDOWPLACEMENT)>,
}

impl Native {
    pub fn attach(window: &mut minifb::Window, least: Point, reports: Reports) -> Self {
        LEAST.set(least);
        // minifb hears of no change of size until its first update.
        window.update();
        let pointer = window.get_unscaled_mouse_pos(minifb::MouseMode::Pass);
        POINTER.set(pointer.map(|(x, y)| Point::new(x as i32, y as i32)));
        REPORTS.with(|place| _ = place.set(reports));
        let window = window.get_window_handle();
        // SAFETY: the window is open and this thread's, and the hook uses nothing that ends before the thread does.
        unsafe { SetWindowSubclass(window, Some(hook), 0, 0) };
        Self { window, windowed: None }
    }

    pub fn update(&mut self, window: &mut minifb::Window) {
        window.update();
    }

    pub fn resize(&self, size: Point) {
        let (POINT { x, y }, flags) = (with_frame(size), ui::SWP_NOMOVE | ui::SWP_NOZORDER);
        // SAFETY: the window is open.
        unsafe { ui::SetWindowPos(self.window, null_mut(), 0, 0, x, y, flags) };
    }

    /// Windows takes a window that has no frame and covers its monitor for a full screen, and hides the taskbar.
    pub fn set_fullscreen(&mut self, on: bool) {
        let window = self.window;
        let mut place = WINDOWPLACEMENT { length: size_of::<WINDOWPLACEMENT>() as u32, ..WINDOWPLACEMENT::default() };
        let mut monitor = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..MONITORINFO::default() };
        // SAFETY: the window is open, and each structure states its own size.
        unsafe {
            if let Some((style, place)) = self.windowed.take_if(|_| !on) {
                ui::SetWindowLongW(window, ui::GWL_STYLE, style);
                ui::SetWindowPlacement(window, &place);
                let flags = ui::SWP_FRAMECHANGED | ui::SWP_NOMOVE | ui::SWP_NOSIZE | ui::SWP_NOZORDER;
                ui::SetWindowPos(window, null_mut(), 0, 0, 0, 0, flags);
            } else if on
                && ui::GetWindowPlacement(window, &mut place) != 0
                && GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &mut monitor) != 0
            {
                let (style, RECT { left, top, right, bottom }) =
                    (ui::GetWindowLongW(window, ui::GWL_STYLE), monitor.rcMonitor);
                self.windowed = Some((style, place));
                ui::SetWindowLongW(window, ui::GWL_STYLE, style & !(ui::WS_OVERLAPPEDWINDOW as i32));
                ui::SetWindowPos(window, ui::HWND_TOP, left, top, right - left, bottom - top, ui::SWP_FRAMECHANGED);
            }
        }
    }
}

/// The outer size of a window with this much room inside.
fn with_frame(size: Point) -> POINT {
    let mut area = RECT { left: 0, top: 0, right: size.x, bottom: size.y };
    // SAFETY: it only changes the rectangle.
    unsafe { ui::AdjustWindowRect(&mut area, ui::WS_OVERLAPPEDWINDOW, 0) };
    POINT { x: area.right - area.left, y: area.bottom - area.top }
}

/// Stands in front of minifb's window procedure, which keeps only the latest state of the mouse.
unsafe extern "system" fn hook(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    let seen = if message == ui::WM_CLOSE { Some(Seen::CloseRequest) } else { pointer_event(message, wparam, lparam) };
    // SAFETY: the arguments are those that Windows gave, and with `WM_GETMINMAXINFO` `lparam` points to a `MINMAXINFO`.
    unsafe {
        match seen {
            // Without the capture, a button that comes up outside the window would stay down.
            Some(Seen::Button { is_down: true, .. }) => _ = SetCapture(window),
            Some(Seen::Button { .. }) if wparam & ANY_BUTTON == 0 => _ = ReleaseCapture(),
            Some(Seen::Motion(_)) if message == ui::WM_MOUSEMOVE => {
                let size = size_of::<TRACKMOUSEEVENT>() as u32;
                TrackMouseEvent(&mut TRACKMOUSEEVENT {
                    cbSize: size,
                    dwFlags: TME_LEAVE,
                    hwndTrack: window,
                    dwHoverTime: 0,
                });
            }
            _ => {}
        }
        if let Some(reports) = REPORTS.with(|reports| reports.get().cloned()) {
            if let Some(seen) = seen {
                reports.add(seen);
            } else if message == ui::WM_KEYDOWN && wparam == WPARAM::from(VK_PROCESSKEY) {
                reports.add_composing();
            }
        }
        match message {
            ui::WM_GETMINMAXINFO => {
                (*(lparam as *mut MINMAXINFO)).ptMinTrackSize = with_frame(LEAST.get());
                0
            }
            // minifb would destroy the window, and the console may have a question first.
            ui::WM_CLOSE => 0,
            // minifb would swallow Alt+F4, and report Alt with a letter as the letter.
            ui::WM_SYSKEYDOWN | ui::WM_SYSCHAR if lparam & WITH_ALT != 0 => {
                ui::DefWindowProcW(window, message, wparam, lparam)
            }
            _ => DefSubclassProc(window, message, wparam, lparam),
        }
    }
}

fn pointer_event(message: u32, wparam: WPARAM, lparam: LPARAM) -> Option<Seen> {
    let at = Point::new((lparam as i16).into(), ((lparam >> 16) as i16).into());
    let button = |button, is_down| Some(Seen::Button { button, is_down, at });
    match message {
        ui::WM_LBUTTONDOWN | ui::WM_LBUTTONUP => button(Button::Left, message == ui::WM_LBUTTONDOWN),
        ui::WM_MBUTTONDOWN | ui::WM_MBUTTONUP => button(Button::Middle, message == ui::WM_MBUTTONDOWN),
        ui::WM_RBUTTONDOWN | ui::WM_RBUTTONUP => button(Button::Right, message == ui::WM_RBUTTONDOWN),
        // Windows also sends this when a window appears under a pointer that lies still.
        ui::WM_MOUSEMOVE => (POINTER.replace(Some(at)) != Some(at)).then_some(Seen::Motion(at)),
        WM_MOUSELEAVE => POINTER.take().map(|_| Seen::Motion(Point::new(-1, -1))),
        ui::WM_MOUSEWHEEL => {
            let (turned, notch) = (TURNED.get() - i32::from((wparam >> 16) as i16), ui::WHEEL_DELTA as i32);
            TURNED.set(turned % notch);
            (turned / notch != 0).then_some(Seen::Wheel(turned / notch))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fine_wheel_adds_up_to_notches() {
        let turn = |up: i16| match pointer_event(ui::WM_MOUSEWHEEL, usize::from(up as u16) << 16, 0) {
            Some(Seen::Wheel(notches)) => notches,
            _ => 0,
        };
        assert_eq!([50, 50, 50, -30, -240].map(turn), [0, 0, -1, 0, 2]);
    }

    #[test]
    fn a_release_above_and_left_of_the_window_is_at_a_negative_point() {
        let seen = pointer_event(ui::WM_LBUTTONUP, 0, 0xfffe_fffd);
        assert!(matches!(seen, Some(Seen::Button { is_down: false, at: Point { x: -3, y: -2 }, .. })));
    }
}
