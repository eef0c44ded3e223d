//! What runs in a Worker: the advisors and the exports. It is a module of its own, which the page fetches after its first picture.

mod font;

use wasm_bindgen::prelude::*;

use crate::console::{Advisors, Cancel};
use crate::export::clip_writer;
use crate::games::CARTRIDGES;
use crate::shell::Task;
use crate::store::memory::Memory;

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
        task.perform(&mut self.0, clip_writer, &store, &Cancel::default(), give);
        for (name, (bytes, _)) in std::mem::take(&mut store.contents().files) {
            listener.download(&name.file_name().unwrap_or_default().to_string_lossy(), bytes);
        }
        Ok(())
    }
}
