//! A value of one game's own type, for the code that knows no game.

use std::any::Any;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// It is turned into bytes only if it has to leave the process, as for a browser's worker.
pub struct Packet(Content);

enum Content {
    Value(Box<dyn Data>),
    Bytes(Vec<u8>),
}

trait Data: Any + Send {
    fn bytes(&self) -> Vec<u8>;
}

impl<T: Serialize + Any + Send> Data for T {
    fn bytes(&self) -> Vec<u8> {
        postcard::to_stdvec(self).unwrap_or_default()
    }
}

impl Packet {
    pub fn new(value: impl Serialize + Any + Send) -> Self {
        Self(Content::Value(Box::new(value)))
    }

    fn bytes(&self) -> Vec<u8> {
        match &self.0 {
            Content::Value(value) => Data::bytes(&**value),
            Content::Bytes(bytes) => bytes.clone(),
        }
    }

    /// Bytes do not say what they are, so `T` has to be what was put in.
    pub fn open<T: DeserializeOwned + Any>(self) -> Option<T> {
        match self.0 {
            Content::Value(value) => (value as Box<dyn Any>).downcast().ok().map(|value| *value),
            Content::Bytes(bytes) => postcard::from_bytes(&bytes).ok(),
        }
    }
}

impl Clone for Packet {
    fn clone(&self) -> Self {
        Self(Content::Bytes(self.bytes()))
    }
}

impl Serialize for Packet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.bytes().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Packet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer).map(|bytes| Self(Content::Bytes(bytes)))
    }
}
