//! What runs in a Worker, in a copy of the module of its own.

use wasm_bindgen::prelude::*;

use crate::console::{Advisors, Cancel};
use crate::games::CARTRIDGES;
use crate::shell::Task;
use crate::store::memory::Memory;
use crate::tape::{self, Gestures};

#[wasm_bindgen(typescript_custom_section)]
const LISTENER: &str = r"
export interface Listener {
  answer(json: string): void;
  download(name: string, bytes: Uint8Array): void;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Listener")]
    pub type Listener;
    #[wasm_bindgen(method)]
    fn answer(listener: &Listener, json: &str);
    #[wasm_bindgen(method)]
    fn download(listener: &Listener, name: &str, bytes: Vec<u8>);
}

#[wasm_bindgen]
pub struct Thinker(Advisors);

#[wasm_bindgen]
impl Thinker {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(Advisors::new(CARTRIDGES))
    }

    /// A Worker hears nothing while it works, so the page cancels a task by ending the Worker.
    pub fn perform(&mut self, task: &str, listener: &Listener) -> Result<(), JsError> {
        let (task, store): (Task, _) = (serde_json::from_str(task)?, Memory::default());
        let give = &mut |answer| {
            if let Ok(json) = serde_json::to_string(&answer) {
                listener.answer(&json);
            }
        };
        task.perform(&mut self.0, None, &store, &Cancel::default(), give);
        for (name, (bytes, _)) in std::mem::take(&mut store.contents().files) {
            listener.download(&name.file_name().unwrap_or_default().to_string_lossy(), bytes);
        }
        Ok(())
    }
}

/// Plays a tape to its end, and gives the number of checks that it has passed.
#[wasm_bindgen]
pub fn verify(bytes: &[u8]) -> Result<usize, JsError> {
    let tape = tape::read(bytes, CARTRIDGES, Gestures::Skipped)?.tape;
    let verdict = tape::verify(&tape, tape.last_frame(), |_, _| {});
    verdict.failed.map_or(Ok(verdict.checks), |failed| Err(JsError::new(&failed.to_string())))
}
