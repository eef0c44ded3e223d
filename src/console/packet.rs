//! A value of one game's own type, for the code that knows no game.

use std::any::Any;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

/// It is turned into JSON only if it has to leave the process, as for a browser's worker.
pub struct Packet(Box<dyn Data>);

trait Data: Any + Send {
    fn json(&self) -> serde_json::Result<Value>;
}

impl<T: Serialize + Any + Send> Data for T {
    fn json(&self) -> serde_json::Result<Value> {
        serde_json::to_value(self)
    }
}

impl Packet {
    pub fn new(value: impl Serialize + Any + Send) -> Self {
        Self(Box::new(value))
    }

    /// The same as JSON, which can be opened again and again.
    pub fn to_json(&self) -> Value {
        Data::json(&*self.0).unwrap_or_default()
    }

    /// `None` if it holds something else.
    pub fn open<T: DeserializeOwned + Any>(self) -> Option<T> {
        match (self.0 as Box<dyn Any>).downcast() {
            Ok(value) => Some(*value),
            Err(other) => serde_json::from_value(*other.downcast().ok()?).ok(),
        }
    }
}

impl Serialize for Packet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Data::json(&*self.0).map_err(serde::ser::Error::custom)?.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Packet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Value::deserialize(deserializer).map(Self::new)
    }
}
