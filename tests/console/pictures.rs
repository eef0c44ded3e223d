//! The manual's pictures are also golden frames. After a change to the art, run this with `UPDATE_PICTURES=1`, and look.

use std::fs::{self, File};
use std::io::Cursor;
use std::path::Path;

use beepcade::internals::export::write_png;
use beepcade::internals::tape::Playhead;
use beepcade::internals::video::Palette;

use crate::support::{data, load, picture};

const PICTURES: [(&str, &str, u32); 4] = [
    ("snake", "archive/snake-arcade-rooms", 5200),
    ("mines", "reference/mines-expert", 3000),
    ("reversi", "archive/reversi-levels", 1700),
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

#[test]
fn each_game_looks_as_the_manual_shows_it() {
    let folder = tempfile::tempdir().unwrap();
    for (name, tape, frame) in PICTURES {
        let tape = load(&data(&format!("{tape}.tape")));
        let mut head = Playhead::new(&tape);
        head.run_to(&tape.lines, frame + 1);
        let golden = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("docs/pictures/{name}.png"));
        let fresh = folder.path().join(name);
        write_png(&picture(&*head.machine), Palette::Colour, 1, &mut File::create(&fresh).unwrap()).unwrap();
        if std::env::var_os("UPDATE_PICTURES").is_some() {
            fs::copy(&fresh, &golden).unwrap();
        }
        let [fresh, golden] = [fresh, golden].map(|path| colours(&fs::read(path).unwrap()));
        assert!(fresh == golden, "{name} is drawn differently; if that is meant, run with UPDATE_PICTURES=1");
    }
}
