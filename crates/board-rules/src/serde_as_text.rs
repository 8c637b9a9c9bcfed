//! The `serde` form that the rules crates share.

/// Makes types travel as their text, so that reading one checks it. The calling crate needs `serde`
/// and `alloc`. A generic type is written `Hole<B> where B: Board`.
#[doc(hidden)]
#[macro_export]
macro_rules! serde_as_text {
    ($($type:ty $(where $parameter:ident: $bound:path)?),* $(,)?) => {$(
        impl<$($parameter: $bound)?> ::serde::Serialize for $type {
            fn serialize<S: ::serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de, $($parameter: $bound)?> ::serde::Deserialize<'de> for $type {
            fn deserialize<D: ::serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let text: ::alloc::string::String = ::serde::Deserialize::deserialize(from)?;
                text.parse().map_err(::serde::de::Error::custom)
            }
        }
    )*};
}
