//! What the page has beside the canvas's pixels.

use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use super::Console;
use super::describer::News;
use crate::console::Device;
use crate::shell::outline::Outline;
use crate::store::Settings;
use crate::text::Language;
use crate::ui::Field;
use crate::video::fetched;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Surroundings<'a> {
    scale: u8,
    fullscreen: bool,
    scanlines: bool,
    depth: usize,
    is_touched: bool,
    field: &'a Option<Field>,
    outline: Outline,
    language: Language,
    wants_large_font: bool,
    board_news: Option<News>,
}

#[wasm_bindgen]
impl Console {
    /// As JSON: the settings that are the page's to obey, the open field, the screen's outline, and what is new on the
    /// board, unless fingers are moving that.
    pub fn surroundings(&mut self) -> String {
        let (list, &Settings { scale, fullscreen, scanlines, .. }) = (self.shell.elements(), self.shell.settings());
        let surroundings = Surroundings {
            scale,
            fullscreen,
            scanlines,
            depth: self.shell.depth(),
            is_touched: list.device == Device::Touch,
            field: &list.field,
            outline: self.shell.outline(&list),
            language: Language::spoken(),
            wants_large_font: fetched::is_wanted(),
            board_news: if self.shell.is_touched() { None } else { self.describer.follow(&list) },
        };
        serde_json::to_string(&surroundings).unwrap_or_default()
    }
}
