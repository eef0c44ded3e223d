//! The manual's pictures are also golden frames. After a change to the art, run this with `UPDATE_PICTURES=1`, and look.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use beepcade::internals::console::Appearance;
use beepcade::internals::export::write_png;
use beepcade::internals::video::{Canvas, Palette, Viewport};

use crate::support::{data, load};

const PICTURES: [(&str, &str, u32); 4] = [
    ("snake", "../../assets/tour/snake/24-keep", 500),
    ("mines", "reference/mines-expert", 3000),
    ("reversi", "../../assets/tour/reversi/22-odd-todd", 3000),
    ("klondike", "archive/klondike-draw-3-unscored", 998),
];

/// Red, green and blue, so that how a file is compressed makes no difference.
fn colours(png: &[u8]) -> Vec<u8> {
    let mut decoder = png::Decoder::new(Cursor::new(png));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut colours = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut colours).unwrap();
    colours
}

pub fn save(screen: &Canvas, path: &Path) {
    write_png(screen, Palette::Colour, 1, &mut fs::File::create(path).unwrap()).unwrap();
}

pub fn assert_looks_like(screen: &Canvas, golden: &Path) {
    let mut fresh = Vec::new();
    write_png(screen, Palette::Colour, 1, &mut fresh).unwrap();
    let is_same = fs::read(golden).is_ok_and(|golden| colours(&golden) == colours(&fresh));
    if !is_same && std::env::var_os("UPDATE_PICTURES").is_some() {
        return fs::write(golden, &fresh).unwrap();
    }
    assert!(is_same, "{golden:?} is drawn differently; if that is meant, run with UPDATE_PICTURES=1");
}

#[test]
fn each_game_looks_as_the_manual_shows_it() {
    for (name, tape, frame) in PICTURES {
        let screen = load(&data(&format!("{tape}.tape"))).picture(frame, Viewport::DESK, &Appearance::default());
        assert_looks_like(&screen, &Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("docs/pictures/{name}.png")));
    }
}
