//! Videos, through the `ffmpeg` on the PATH. It has one standard input, so the sound goes first, into a file of its own.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::process::{Command, Stdio};

use super::files::Scratch;
use crate::console::FRAMES_PER_SECOND;
use crate::console::sound::SAMPLE_RATE;
use crate::export::{self, Clip, WriteClip, raw};
use crate::store::{Sink, cause};
use crate::text::{mended, printable, shortened};

/// Left to itself, the scaler blurs, and a player guesses what the colours mean.
const SHARP: &str = "flags=neighbor+full_chroma_inp+accurate_rnd:out_color_matrix=bt709:out_range=tv,format=yuv420p";
const COLOURS: &str = "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv";

/// The writers of videos, and those of every other clip.
pub fn clip_writer(extension: &str) -> Option<WriteClip> {
    match extension {
        "mp4" => Some(write_mp4),
        "webm" => Some(write_webm),
        _ => export::clip_writer(extension),
    }
}

fn write_mp4(clip: &mut Clip, file: &mut dyn Sink) -> io::Result<()> {
    write_video("-c:v h264 -preset veryfast -crf 14 -c:a aac -b:a 128k -movflags +faststart -f mp4", clip, file)
}

fn write_webm(clip: &mut Clip, file: &mut dyn Sink) -> io::Result<()> {
    let pictures = "-c:v vp9 -deadline realtime -cpu-used 6 -row-mt 1 -tune-content screen -crf 16 -b:v 0";
    write_video(&format!("{pictures} -c:a libopus -b:a 96k -f webm"), clip, file)
}

fn write_video(encoding: &str, clip: &mut Clip, file: &mut dyn Sink) -> io::Result<()> {
    let (sound, video) = (scratch()?, scratch()?);
    let Clip { tape, cancel, .. } = *clip;
    // The sound takes no time to speak of, so the progress is that of the pictures.
    let mut unwatched =
        Clip { tape, frames: clip.frames.clone(), style: clip.style.clone(), cancel, progress: &mut drop };
    let samples = format!("-f s16le -ar {SAMPLE_RATE} -ac 1 -i - -f flac");
    feed(ffmpeg().args(samples.split(' ')).arg(sound.path()), |input| raw::write_samples(&mut unwatched, input))?;

    let (viewport, scale) = (clip.style.viewport(), clip.style.scale);
    let pictures =
        format!("-f rawvideo -pix_fmt rgb24 -s {}x{} -r {FRAMES_PER_SECOND} -i -", viewport.width, viewport.height);
    let output = format!("-vf scale=iw*{scale}:ih*{scale}:{SHARP} {COLOURS} {encoding}");
    let mut command = ffmpeg();
    command.args(pictures.split(' ')).args(["-f", "flac", "-i"]).arg(sound.path());
    feed(command.args(output.split(' ')).arg(video.path()), |input| raw::write_pictures(clip, input))?;
    io::copy(&mut File::open(video.path())?, file).map(drop)
}

/// A failure names the folder, or the video's own would be blamed.
fn scratch() -> io::Result<Scratch> {
    Scratch::new().map_err(|error| {
        let folder = printable(&std::env::temp_dir().to_string_lossy());
        io::Error::other(String::from(text!("export-no-scratch", folder, cause = cause(&error))))
    })
}

fn ffmpeg() -> Command {
    let mut command = Command::new("ffmpeg");
    command.args(["-loglevel", "error", "-y"]).stdin(Stdio::piped()).stdout(Stdio::null());
    command
}

/// Runs it on what `write` writes. If that fails, as when it is cancelled, ffmpeg is ended.
fn feed(command: &mut Command, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    // A pipe that nobody reads would fill up.
    let mut complaints = tempfile::tempfile()?;
    let mut child = command.stderr(complaints.try_clone()?).spawn().map_err(|error| match error.kind() {
        ErrorKind::NotFound => io::Error::other(phrase!("export-no-ffmpeg").as_str()),
        _ => failure(&error.to_string()),
    })?;
    let written = child.stdin.take().map_or(Ok(()), |mut input| write(&mut input));
    if written.as_ref().is_err_and(|error| error.kind() != ErrorKind::BrokenPipe) {
        let _ = (child.kill(), child.wait());
        return written;
    }
    let status = child.wait()?;
    if status.success() && written.is_ok() {
        return Ok(());
    }
    let mut words = Vec::new();
    complaints.rewind()?;
    complaints.take(4096).read_to_end(&mut words)?;
    Err(failure(mended(&words).lines().next().unwrap_or(&status.to_string())))
}

fn failure(cause: &str) -> io::Error {
    io::Error::other(String::from(text!("export-ffmpeg-failed", cause = shortened(&printable(cause), 200))))
}
