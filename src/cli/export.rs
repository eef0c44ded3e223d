//! `beepcade export`.

use std::io::Write;
use std::path::PathBuf;

use super::flags::{Screen, language};
use super::input::Input;
use super::output::Overwrite;
use super::{frame_on, name_failed_check};
use crate::cli::tool::{Failure, complain, progress_bar};
use crate::console::{Cancel, Cartridge, Format};
use crate::export::{Clip, Style, VIDEO_SCALE, write_png};
use crate::host::{Disk, ffmpeg};
use crate::store::{Loaded, MAX_SCALE, Settings};
use crate::tape::{self, Gestures};
use crate::text::{Language, moment, quoted};

const MEDIA: [Format; 5] = [
    Format { name: "png", extensions: &["png"] },
    Format { name: "gif", extensions: &["gif"] },
    Format { name: "wav", extensions: &["wav"] },
    Format { name: "mp4", extensions: &["mp4"] },
    Format { name: "webm", extensions: &["webm"] },
];

#[derive(clap::Args)]
pub struct Export {
    #[command(flatten)]
    input: Input,
    /// The file to make, or - for standard output
    out: PathBuf,
    /// png, gif, wav, mp4, webm or a format of the game's community [default: by OUT's extension]
    #[arg(long, value_name = "F")]
    format: Option<String>,
    /// The frame to show, or to stop after [default: the last]
    #[arg(long, value_name = "N|TIME", value_parser = moment, conflicts_with = "to")]
    frame: Option<u32>,
    /// The first frame of a GIF, WAV or video, by its number or its time, such as 0:10
    #[arg(long, value_name = "N|TIME", value_parser = moment)]
    from: Option<u32>,
    /// The last frame of a GIF, WAV or video
    #[arg(long, value_name = "N|TIME", value_parser = moment)]
    to: Option<u32>,
    /// Enlarge a PNG, GIF or video [default: 1, and 2 for a video]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=i64::from(MAX_SCALE)))]
    scale: Option<u8>,
    /// The screen of a PNG, GIF or video
    #[arg(long, value_enum, default_value_t)]
    screen: Screen,
    /// The language of a PNG, GIF or video
    #[arg(long, value_parser = language(), ignore_case = true, default_value = "en")]
    language: Language,
    /// Cut every pause in a GIF, WAV or video down to a second
    #[arg(long)]
    skip_idle: bool,
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Export {
    pub fn run(&self, cartridges: &'static [Cartridge], out: &mut dyn Write) -> Result<(), Failure> {
        let tape = self.input.open(cartridges, Gestures::Kept)?;
        let format = self.format(tape.header.cartridge)?;
        let on_tape = |flag, asked| frame_on(&self.input.path, &tape, flag, asked);
        let last = if self.to.is_some() { on_tape("--to", self.to)? } else { on_tape("--frame", self.frame)? };
        let first = on_tape("--from", Some(self.from.unwrap_or(0)))?;
        if first > last {
            return Err(Failure::Bad(format!("--from {first} comes after the last frame to export, {last}")));
        }
        let failed_check = tape::verify(&tape, last, |_, _| {}).failed;
        let scale = self.scale.unwrap_or(if matches!(format, "mp4" | "webm") { VIDEO_SCALE } else { 1 });
        match format {
            _ if let Some(write) = ffmpeg::clip_writer(format) => {
                let (settings, bar) = (settings(), progress_bar(u64::from(last - first) + 1));
                let (appearance, palette) = (settings.appearance(), settings.palette);
                let style = Style {
                    skip_idle: self.skip_idle,
                    appearance,
                    palette,
                    scale,
                    is_handheld: self.screen == Screen::Handheld,
                    language: self.language,
                };
                let progress = &mut |done: u32| bar.set_position(done.into());
                let mut clip = Clip { tape: &tape, frames: first..=last, style, cancel: &Cancel::default(), progress };
                self.overwrite.write(&self.out, out, |file| write(&mut clip, file))?;
            }
            _ if self.from.is_some() => {
                return Err(Failure::Bad(format!("--from is for gif, wav, mp4 and webm, not for {format}")));
            }
            "png" => {
                let settings = settings();
                let screen =
                    self.language.during(|| tape.picture(last, self.screen.viewport(), &settings.appearance()));
                self.overwrite.write(&self.out, out, |file| write_png(&screen, settings.palette, scale, file))?;
            }
            _ => {
                let (export, start) = (tape.header.cartridge.export, tape.header.start().position());
                let script = tape.script_with_gestures(last);
                // Playing the script needs the room.
                drop(tape);
                let bytes =
                    export(start, &script, format).map_err(|error| Failure::in_file(&self.input.path, error))?;
                self.overwrite.write(&self.out, out, |file| file.write_all(&bytes))?;
            }
        }
        name_failed_check(&self.input.path, failed_check)
    }

    fn format(&self, cartridge: &Cartridge) -> Result<&'static str, Failure> {
        let formats = || MEDIA.iter().chain(cartridge.formats);
        let asked = self.format.clone().or_else(|| Some(self.out.extension()?.to_string_lossy().into_owned()));
        let asked = asked.unwrap_or_default().to_ascii_lowercase();
        let found = formats().find(|format| format.name == asked || format.extensions.contains(&asked.as_str()));
        found.map(|format| format.name).ok_or_else(|| {
            let names = formats().map(|format| format.name).collect::<Vec<_>>().join(", ");
            let problem = match asked.as_str() {
                "" => "the name has no extension".to_owned(),
                asked => format!("there is no format {}", quoted(asked)),
            };
            let game = cartridge.manifest.name;
            Failure::in_file(&self.out, format!("{problem}; --format for {game} is one of {names}"))
        })
    }
}

/// An export looks as the window does.
fn settings() -> Settings {
    let Loaded { settings, problems, place } = Settings::load(&Disk::find());
    for problem in &problems {
        complain(format!("warning: {place}: {problem}"));
    }
    settings
}
