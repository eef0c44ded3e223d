//! The large font, which each of the page's modules is handed once it has been fetched.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::video::fetched;

#[wasm_bindgen(js_name = takeLargeFont)]
pub fn take_large_font(bytes: Vec<u8>) {
    fetched::FONT.get_or_init(|| bytes);
}
