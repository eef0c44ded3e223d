//! The speaker of a build without the `sound` feature.

use crate::console::Cue;
use crate::store::Settings;
use crate::text::Phrase;

#[derive(Default)]
pub struct Speaker {}

impl Speaker {
    pub fn update(&mut self, _: Option<Cue>, _is_active: bool, _: &Settings) -> Option<Phrase> {
        None
    }
}
