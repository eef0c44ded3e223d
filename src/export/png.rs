//! One frame as an indexed PNG.

use std::io::{self, Write};

use crate::video::{Canvas, Colour, Palette};

pub fn write_png(picture: &Canvas, palette: Palette, scale: u8, out: impl Write) -> io::Result<()> {
    let picture = picture.enlarged(scale.into());
    let mut encoder = png::Encoder::new(out, picture.bounds().width as u32, picture.bounds().height as u32);
    encoder.set_color(png::ColorType::Indexed);
    let mut table = palette.table().concat();
    // An icon has clear pixels, which get the index after the last colour.
    let clear = Colour::COUNT as u8;
    let pixels: Vec<u8> = picture.rows().flatten().map(|&index| index.min(clear)).collect();
    if pixels.contains(&clear) {
        table.extend([0; 3]);
        encoder.set_trns([[u8::MAX; Colour::COUNT].as_slice(), &[0]].concat());
    }
    encoder.set_palette(table);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    Ok(writer.finish()?)
}
