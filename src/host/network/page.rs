//! The files of the browser's console. They are read once, so no request ever reaches the disk.

use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use hyper::body::Bytes;

use crate::host::files;

const MOST_BYTES: usize = 64 << 20;
const MOST_FILES: usize = 1000;
const INDEX: &str = "index.html";

/// By their paths in a request.
#[derive(Default)]
pub struct Page(HashMap<String, Bytes>);

impl Page {
    /// Beside the program, where a package puts it, or where a checkout builds it.
    pub fn find() -> Option<PathBuf> {
        let program = std::env::current_exe().ok()?;
        let folders = ["page", "../share/beepcade/page", "../web"].map(|place| program.with_file_name(place));
        folders.into_iter().find(|folder| folder.join("console.bin").is_file())
    }

    /// Hidden files are left out, and so are links, which may lead anywhere.
    pub fn read(folder: &Path) -> io::Result<Self> {
        let (mut page, mut folders, mut bytes) = (HashMap::new(), vec![(folder.to_owned(), String::new())], 0);
        while let Some((folder, path)) = folders.pop() {
            for entry in std::fs::read_dir(folder)? {
                let entry = entry?;
                let (name, kind) = (entry.file_name().to_string_lossy().into_owned(), entry.file_type()?);
                if kind.is_dir() && !name.starts_with('.') {
                    folders.push((entry.path(), format!("{path}/{name}")));
                } else if kind.is_file() && !name.starts_with('.') {
                    let content = files::read(&entry.path(), MOST_BYTES)?;
                    bytes += content.len();
                    page.insert(format!("{path}/{name}"), content.into());
                }
                if bytes > MOST_BYTES || page.len() + folders.len() > MOST_FILES {
                    return Err(io::Error::new(ErrorKind::FileTooLarge, "a page has at most 1,000 files and 64 MiB"));
                }
            }
        }
        Ok(Self(page))
    }

    /// With its media type.
    pub fn get(&self, path: &str) -> Option<(Bytes, &'static str)> {
        let path = if path.ends_with('/') { format!("{path}{INDEX}") } else { path.to_owned() };
        let kind = match path.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("txt") => "text/plain; charset=utf-8",
            Some("json") => "application/json",
            Some("wasm") => "application/wasm",
            Some("png") => "image/png",
            _ => "application/octet-stream",
        };
        Some((self.0.get(&path)?.clone(), kind))
    }
}
