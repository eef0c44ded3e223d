//! Videos, read back through ffprobe and ffmpeg. `.ci/run` installs those, and runs the tests that are ignored here.

use std::fs;
use std::process::Command;

use beepcade::internals::console::Appearance;
use beepcade::internals::video::{Palette, Viewport};
use serde_json::Value;
use tempfile::TempDir;

use crate::support::{PROGRAM, data, load};

const TAPE: &str = "reference/snake-classic-wall.tape";
const SAMPLES_PER_FRAME: usize = 800;

/// The folder is also the one for temporary files.
fn export(folder: &TempDir, arguments: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command.arg("export").arg(data(TAPE)).args(arguments.split(' ')).current_dir(folder);
    command.env("BEEPCADE_HOME", folder.path()).env("TMPDIR", folder.path());
    command
}

fn output(folder: &TempDir, line: &str) -> Vec<u8> {
    let mut words = line.split(' ');
    let output = Command::new(words.next().unwrap()).args(words).current_dir(folder).output().unwrap();
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

/// The samples at which a beep starts after silence.
fn beeps(folder: &TempDir, file: &str) -> Vec<usize> {
    // It is placed by its timestamps, as a player does.
    let bytes =
        output(folder, &format!("ffmpeg -i {file} -af aresample=async=1:min_hard_comp=0.001:first_pts=0 -f s16le -"));
    let samples = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
    let loud: Vec<usize> = samples.enumerate().filter(|(_, sample)| sample.abs() > 1500).map(|(at, _)| at).collect();
    let after_silence = loud.windows(2).filter(|pair| pair[1] - pair[0] > SAMPLES_PER_FRAME).map(|pair| pair[1]);
    loud.first().copied().into_iter().chain(after_silence).collect()
}

#[test]
#[ignore = "it needs ffmpeg"]
fn a_video_has_the_tapes_length_sharp_pixels_and_its_beeps_on_their_frames() {
    let tape = load(&data(TAPE));
    for (file, screen, viewport) in [("out.mp4", "desk", Viewport::DESK), ("out.webm", "handheld", Viewport::HANDHELD)]
    {
        let folder = TempDir::new().unwrap();
        for name in [file, "out.wav"] {
            assert!(export(&folder, &format!("{name} --from 21 --screen {screen}")).status().unwrap().success());
        }
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);

        let probe = output(&folder, &format!("ffprobe -of json -show_format -show_streams -count_frames {file}"));
        let probe: Value = serde_json::from_slice(&probe).unwrap();
        let (pictures, seconds) = (&probe["streams"][0], probe["format"]["duration"].as_str().unwrap());
        assert!((seconds.parse::<f64>().unwrap() - 3.0).abs() < 1.0 / 60.0, "{file} lasts {seconds} s");
        assert_eq!([&pictures["nb_read_frames"], &pictures["r_frame_rate"]], ["180", "60/1"]);
        assert_eq!([&pictures["width"], &pictures["height"]], [2 * viewport.width, 2 * viewport.height]);

        let (heard, meant) = (beeps(&folder, file), beeps(&folder, "out.wav"));
        assert_eq!((heard.len(), meant[0] / SAMPLES_PER_FRAME), (meant.len(), 131 - 21));
        let is_on_time = |(heard, meant): (&usize, &usize)| heard.abs_diff(*meant) < SAMPLES_PER_FRAME / 2;
        assert!(heard.iter().zip(&meant).all(is_on_time), "{file}: {heard:?}, not {meant:?}");

        for frame in [130, 131, 200] {
            let select = format!("select=eq(n\\,{}),scale=flags=neighbor+full_chroma_int+accurate_rnd", frame - 21);
            let shown =
                output(&folder, &format!("ffmpeg -i {file} -vf {select} -frames:v 1 -pix_fmt rgb24 -f rawvideo -"));
            let (drawn, table) =
                (tape.picture(frame, viewport, &Appearance::default()).enlarged(2), Palette::Colour.table());
            let drawn = drawn.rows().flatten().flat_map(|&index| table[usize::from(index)]);
            let wrong = drawn.zip(&shown).filter(|&(drawn, &shown)| drawn.abs_diff(shown) > 48).count();
            assert!(
                wrong < 100 && shown.len() as i32 == 12 * viewport.width * viewport.height,
                "{file}, {frame}: {wrong}"
            );
        }
    }
}

#[test]
fn without_ffmpeg_the_message_says_so_and_a_gif_is_still_made() {
    let folder = TempDir::new().unwrap();
    let run = |name| export(&folder, name).env("PATH", folder.path()).output().unwrap();
    let refused = run("out.mp4");
    assert_eq!(refused.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&refused.stderr).contains("a video needs ffmpeg, which is not on the PATH"));
    assert!(run("out.gif").status.success());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
#[cfg(unix)]
fn an_ffmpeg_that_fails_is_quoted_and_leaves_nothing() {
    let (folder, programs) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    // Written by another process, since a program that this one has open for writing cannot be started.
    let script = r"printf '#!/bin/sh\necho Unknown encoder >&2\nexit 1\n' >ffmpeg; chmod +x ffmpeg";
    assert!(Command::new("sh").args(["-c", script]).current_dir(&programs).status().unwrap().success());
    let failed = export(&folder, "out.webm").env("PATH", programs.path()).output().unwrap();
    assert_eq!((failed.status.code(), fs::read_dir(&folder).unwrap().count()), (Some(2), 0));
    assert!(String::from_utf8_lossy(&failed.stderr).contains("ffmpeg has failed: Unknown encoder"));
}

#[test]
#[cfg(unix)]
fn a_missing_folder_for_temporary_files_is_named() {
    let folder = TempDir::new().unwrap();
    let refused = export(&folder, "out.mp4").env("TMPDIR", folder.path().join("gone")).output().unwrap();
    let message = String::from_utf8_lossy(&refused.stderr);
    assert!(message.contains("a video needs temporary files in ") && message.contains("/gone: "), "{message}");
}
