//! What takes Unicode's large tables. A browser has its own, which spares the page 200 kB.

use std::borrow::Cow;

#[cfg(target_family = "wasm")]
pub use browsers::*;
use encoding_rs::Encoding;
#[cfg(not(target_family = "wasm"))]
pub use own::*;

#[cfg(not(target_family = "wasm"))]
mod own {
    use unicode_normalization::UnicodeNormalization;

    use super::{Cow, Encoding};

    /// What is not text becomes U+FFFD.
    pub fn decode_as<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Cow<'a, str> {
        encoding.decode_without_bom_handling(bytes).0
    }

    pub fn nfc(text: &str) -> String {
        text.nfc().collect()
    }

    pub fn nfkd(text: &str) -> String {
        text.nfkd().collect()
    }
}

#[cfg(target_family = "wasm")]
mod browsers {
    use wasm_bindgen::prelude::*;

    use super::{Cow, Encoding};

    #[wasm_bindgen]
    extern "C" {
        type TextDecoder;
        #[wasm_bindgen(constructor)]
        fn new(encoding: &str) -> TextDecoder;
        #[wasm_bindgen(method)]
        fn decode(decoder: &TextDecoder, bytes: &[u8]) -> String;
        #[wasm_bindgen(js_namespace = ["String", "prototype", "normalize"], js_name = call)]
        fn normalize(text: &str, form: &str) -> String;
    }

    pub fn decode_as<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Cow<'a, str> {
        if encoding == encoding_rs::UTF_8 {
            return String::from_utf8_lossy(bytes);
        }
        TextDecoder::new(encoding.name()).decode(bytes).into()
    }

    pub fn nfc(text: &str) -> String {
        normalize(text, "NFC")
    }

    pub fn nfkd(text: &str) -> String {
        normalize(text, "NFKD")
    }
}
