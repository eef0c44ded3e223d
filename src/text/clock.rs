//! Frames as times, and back.

use super::whole_number;

pub const FRAMES_PER_SECOND: u32 = 60;

/// Frames as `m:ss`, or `h:mm:ss` from an hour on.
pub fn clock_time(frames: u32) -> String {
    let seconds = frames / FRAMES_PER_SECOND;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// [`clock_time`] with hundredths of a second.
pub fn fine_time(frames: u32) -> String {
    format!("{}.{:02}", clock_time(frames), frames % FRAMES_PER_SECOND * 100 / FRAMES_PER_SECOND)
}

/// The frame at a time such as `1:06.76` or `45s`: the first one that [`fine_time`] shows as that or later.
pub fn frame_at(time: &str) -> Option<u32> {
    let time = time.strip_suffix(['s', 'S']).or(time.contains([':', '.']).then_some(time))?;
    let (whole, fraction) = time.split_once('.').unwrap_or((time, "0"));
    let parts: Vec<u32> = whole.split(':').map(whole_number).collect::<Option<_>>()?;
    (parts.len() <= 3 && parts[1..].iter().all(|&part| part < 60)).then_some(())?;
    let seconds = parts.into_iter().fold(0_u32, |sum, part| sum.saturating_mul(60).saturating_add(part));
    let thousandths = whole_number(fraction).and_then(|_| whole_number(&format!("{fraction:0<3}")[..3]))?;
    let rate = FRAMES_PER_SECOND;
    Some(seconds.saturating_mul(rate).saturating_add((thousandths * rate).div_ceil(1000)))
}

/// A frame by its number or by its time.
pub fn moment(text: &str) -> Result<u32, &'static str> {
    whole_number(text.trim()).or(frame_at(text.trim())).ok_or("give a frame, such as 600, or a time, such as 0:10")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_moment_is_a_frame_or_a_time() {
        let read = ["600", "0:10", "10s", "1:00:01.5", "2.5", "0:60", "1:2:3:4", "-1", "1:", "0:1.é", "99999999:00"];
        let frames =
            [Some(600), Some(600), Some(600), Some(216_090), Some(150), None, None, None, None, None, Some(u32::MAX)];
        assert_eq!(read.map(|text| moment(text).ok()), frames);
        assert!((3590..3700).all(|frame| moment(&fine_time(frame)) == Ok(frame)));
    }

    #[test]
    fn time_gains_hours_when_it_needs_them() {
        assert_eq!([59, 3660, 219_660].map(clock_time), ["0:00", "1:01", "1:01:01"]);
        assert_eq!(fine_time(3675), "1:01.25");
    }
}
