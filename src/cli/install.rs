//! What makes an installed program at home on a system: completions, a man page, a desktop entry and an icon.

use std::io::Write;
use std::path::PathBuf;

use super::output::{Overwrite, unwritable};
use crate::cli::tool::Failure;
use crate::export::write_png;
use crate::host::files;
use crate::shell;
use crate::video::Palette;

#[derive(clap::Args)]
pub struct Completions {
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(&self, mut command: clap::Command, out: &mut dyn Write) -> Result<(), Failure> {
        // The generator panics if it cannot write.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "beepcade", &mut script);
        Ok(out.write_all(&script)?)
    }
}

/// One page for everything: the overview, then a section for each command.
pub fn man_page(command: clap::Command, out: &mut dyn Write) -> Result<(), Failure> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let overview = clap_mangen::Man::new(command.clone());
    overview.render_title(out)?;
    overview.render_name_section(out)?;
    overview.render_synopsis_section(out)?;
    overview.render_options_section(out)?;
    writeln!(out, ".SH COMMANDS")?;
    for command in
        command.get_subcommands().flat_map(|command| std::iter::once(command).chain(command.get_subcommands()))
    {
        let help = command.clone().render_help().to_string().replace('\\', "\\e").replace('\n', "\n\\&");
        writeln!(out, ".SS {}\n.nf\n\\&{help}\n.fi", command.get_bin_name().unwrap_or_default())?;
    }
    writeln!(out, ".SH ENVIRONMENT\n.TP\n.B BEEPCADE_HOME")?;
    writeln!(out, "One folder for settings and tapes, instead of the usual ones.")?;
    Ok(writeln!(out, ".SH EXIT STATUS\n0 when done, 1 if a tape failed a check, 2 for bad arguments or input.")?)
}

#[derive(clap::Args)]
pub struct Desktop {
    /// Where applications/ and icons/ are [default: ~/.local/share]
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Desktop {
    pub fn run(&self, out: &mut dyn Write) -> Result<(), Failure> {
        let usual = || directories::BaseDirs::new().map(|folders| folders.data_dir().to_owned());
        let homeless = || Failure::Bad("there is no home folder: give DIR".into());
        let folder = self.folder.clone().or_else(usual).ok_or_else(homeless)?;
        let mut icon = Vec::new();
        write_png(shell::icon(), Palette::Colour, 4, &mut icon)?;
        let entry =
            include_str!("../../assets/beepcade.desktop").replace("Exec=beepcade", &format!("Exec={}", program()));
        for (name, bytes) in [
            ("applications/beepcade.desktop", entry.as_bytes()),
            ("icons/hicolor/128x128/apps/beepcade.png", &icon),
            ("mime/packages/beepcade.xml", include_bytes!("../../assets/beepcade.xml")),
        ] {
            let path = folder.join(name);
            files::make_folder(files::folder_of(&path)).map_err(|error| unwritable(&path, &error))?;
            self.overwrite.write(&path, out, |file| file.write_all(bytes))?;
            writeln!(out, "{}", files::shown(&path))?;
        }
        // A desktop that has these caches knows `.tape` only once they are made anew.
        for (program, cache) in [("update-mime-database", "mime"), ("update-desktop-database", "applications")] {
            let _ = std::process::Command::new(program).arg(std::path::absolute(folder.join(cache))?).output();
        }
        Ok(())
    }
}

/// A desktop's search path seldom has cargo's folder, so the entry names this very file if that needs no escapes.
fn program() -> String {
    let path = std::env::current_exe().ok().and_then(|path| path.into_os_string().into_string().ok());
    let is_plain = |path: &String| !path.contains(|letter: char| letter.is_control() || "\"`$\\%".contains(letter));
    path.filter(is_plain).map_or_else(|| "beepcade".to_owned(), |path| format!("\"{path}\""))
}
