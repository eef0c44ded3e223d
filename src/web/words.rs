//! What the page's scripts have to say. They name it, and the catalogue has the words.

use wasm_bindgen::prelude::*;

use crate::text::Phrase;

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Words {
    StorageFull,
    StorageBlocked,
    StorageCleared,
    NotOffline,
    NoAdvisors,
    FullScreenRefused,
    CopyByHand,
    PasteByHand,
    Done,
    Shared,
    Actions,
}

impl Words {
    pub fn phrase(self) -> Phrase {
        match self {
            Self::StorageFull => phrase!("web-storage-full"),
            Self::StorageBlocked => phrase!("web-storage-blocked"),
            Self::StorageCleared => phrase!("web-storage-cleared"),
            Self::NotOffline => phrase!("web-not-offline"),
            Self::NoAdvisors => phrase!("web-no-advisors"),
            Self::FullScreenRefused => phrase!("web-full-screen-refused"),
            Self::CopyByHand => phrase!("web-copy-by-hand"),
            Self::PasteByHand => phrase!("web-paste-by-hand"),
            Self::Done => phrase!("web-done"),
            Self::Shared => phrase!("web-shared"),
            Self::Actions => phrase!("web-actions"),
        }
    }
}

/// For the page's own elements.
#[wasm_bindgen]
pub fn spell(words: Words) -> String {
    words.phrase().to_string()
}
