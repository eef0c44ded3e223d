//! Stands in for the crate `pkg-config`. Through that, `alsa-sys` stops the build unless ALSA's development package is
//! there, though it needs only the library, which every desktop has. A build script can also be overridden in
//! `.cargo/config.toml`, but `cargo install --git` does not read that.

use std::fmt::{self, Display};

pub struct Config;

#[derive(Debug)]
pub enum Error {
    /// `alsa-sys` looks for this one, which never comes.
    Failure {
        command: String,
        output: String,
    },
    Unknown(String),
}

impl Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "beepcade's stand-in for pkg-config knows only ALSA: {self:?}")
    }
}

impl Config {
    #[expect(clippy::new_without_default, reason = "it has only what is called")]
    pub fn new() -> Self {
        Self
    }

    pub fn statik(&mut self, _: bool) -> &mut Self {
        self
    }

    pub fn probe(&self, package: &str) -> Result<(), Error> {
        if package != "alsa" {
            return Err(Error::Unknown(package.into()));
        }
        println!("cargo:rustc-link-lib=dylib:+verbatim=libasound.so.2");
        Ok(())
    }
}

/// `x11-dl` asks where its libraries lie. Without an answer, it leaves that to the system's loader.
pub fn get_variable(package: &str, _variable: &str) -> Result<String, Error> {
    Err(Error::Unknown(package.into()))
}
