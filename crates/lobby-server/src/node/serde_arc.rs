//! Has serde treat an [`Arc`] as what is in it: `#[serde(with = "serde_arc")]`.

#![expect(clippy::missing_errors_doc, reason = "they fail as the value's own do")]

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Writes the value.
pub fn serialize<T: Serialize, S: Serializer>(it: &Arc<T>, to: S) -> Result<S::Ok, S::Error> {
    T::serialize(it, to)
}

/// Reads a value into a new [`Arc`].
pub fn deserialize<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    from: D,
) -> Result<Arc<T>, D::Error> {
    T::deserialize(from).map(Arc::new)
}
