//! Rasterises the font, so that the console starts with its glyphs as bits: parsing it takes 3 ms and a megabyte. And
//! lists the catalogue's messages, so that the compiler can check each use of one, and the tour's stages.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Resource};

const CATALOGUE: &str = "assets/text/en";
const TOUR: &str = "assets/tour";
const FONT: &str = "assets/font/spleen-8x16.otf";
const HEIGHT: i32 = 16;
const BASELINE: i32 = 12;

fn main() {
    let folder = std::env::var_os("OUT_DIR").expect("Cargo names a folder");
    let write = |name, bytes: &[u8]| std::fs::write(Path::new(&folder).join(name), bytes).expect("it can be written");
    write("glyphs.bin", &glyphs());
    write("stages.rs", stages().as_bytes());
    let catalogue = catalogue();
    write("en.ftl", catalogue.as_bytes());
    write("messages.rs", messages(&catalogue).as_bytes());
}

/// In the order of their names.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).expect("the folder is among the assets");
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.expect("it can be listed").path()).collect();
    paths.sort();
    paths
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension() == Some(extension.as_ref())
}

/// The console's file and each game's, as one.
fn catalogue() -> String {
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let files = entries(Path::new(CATALOGUE)).into_iter().filter(|path| has_extension(path, "ftl"));
    files.map(|path| std::fs::read_to_string(path).expect("the catalogue is UTF-8") + "\n").collect()
}

/// As Rust: each message's id with the names of its arguments, in the order of the ids.
fn messages(source: &str) -> String {
    let catalogue = fluent_syntax::parser::parse_runtime(source)
        .unwrap_or_else(|(_, errors)| panic!("the catalogue is not valid Fluent: {:?}", errors[0]));
    let mut messages = BTreeMap::new();
    for entry in catalogue.body {
        let Entry::Message(message) = &entry else { continue };
        let id = message.id.name;
        let text = fluent_syntax::serializer::serialize(&Resource { body: vec![entry] });
        let name = |after: &str| after.chars().take_while(|&sign| sign.is_ascii_alphabetic() || sign == '_').collect();
        let arguments: BTreeSet<String> = text.split("{ $").skip(1).map(name).collect();
        assert!(messages.insert(id, Vec::from_iter(arguments)).is_none(), "the catalogue has {id} twice");
    }
    let rows: String = messages.iter().map(|(id, arguments)| format!("({id:?}, &{arguments:?}),")).collect();
    format!("&[{rows}]")
}

/// As Rust: each stage's file with its proof. They are read at run time, where a damaged one costs only itself.
fn stages() -> String {
    println!("cargo::rerun-if-changed={TOUR}");
    let embedded = |path: &Path| match std::path::absolute(path) {
        Ok(path) if path.is_file() => format!("include_bytes!({path:?})"),
        _ => "&[]".to_owned(),
    };
    let mut rows = String::new();
    for folder in entries(Path::new(TOUR)).into_iter().filter(|path| path.is_dir()) {
        for stage in entries(&folder).into_iter().filter(|path| has_extension(path, "stage")) {
            let [game, name] = [&folder, &stage].map(|path| path.file_stem().unwrap_or_default().to_string_lossy());
            let (text, proof) = (embedded(&stage), embedded(&stage.with_extension("tape")));
            rows += &format!("StageFile {{ folder: {game:?}, name: {name:?}, text: {text}, proof: {proof} }},");
        }
    }
    format!("&[{rows}]")
}

fn glyphs() -> Vec<u8> {
    println!("cargo::rerun-if-changed={FONT}");
    let bytes = std::fs::read(FONT).expect("the font is among the assets");
    let font = fontdue::Font::from_bytes(bytes, fontdue::FontSettings::default()).expect("the font is valid");
    let shown = |letter: char| if letter.is_control() || !font.has_glyph(letter) { '?' } else { letter };
    ('\0'..='\u{17f}').flat_map(|letter| rasterise(&font, shown(letter))).collect()
}

/// A row of eight pixels in each byte, the leftmost in the highest bit.
fn rasterise(font: &fontdue::Font, letter: char) -> impl Iterator<Item = u8> {
    let (metrics, coverage) = font.rasterize(letter, HEIGHT as f32);
    let (width, height) = (metrics.width as i32, metrics.height as i32);
    let (left, top) = (metrics.xmin, BASELINE - metrics.ymin - height);
    let is_ink = move |x: i32, y: i32| {
        (0..width).contains(&x) && (0..height).contains(&y) && coverage[(y * width + x) as usize] > 127
    };
    (0..HEIGHT).map(move |y| (0..8).fold(0, |row, x| row << 1 | u8::from(is_ink(x - left, y - top))))
}
