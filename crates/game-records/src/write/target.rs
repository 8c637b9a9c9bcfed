//! What every writer is given.

use crate::{Encoding, Format, LeftOut, Notation, Record, text::fold};

/// What a record is written as.
#[derive(Clone, Copy)]
pub(crate) struct Target {
    pub(crate) format: Format,
    pub(crate) notation: Notation,
    pub(crate) encoding: Encoding,
}

/// The untyped tags that can be written. One whose name would be taken for something else cannot.
pub(crate) fn other_tags<'a>(
    record: &'a Record,
    left_out: &mut LeftOut,
) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
    const RESERVED: [&str; 12] = [
        "Event", "Site", "Date", "Round", "Result", "Game", "GameType", "Variant", "FEN", "SetUp",
        "Format", "PlyCount",
    ];
    let mut taken: Vec<_> = record.typed_tags().into_iter().map(|(name, _)| name).collect();
    taken.extend(RESERVED.into_iter().chain(record.player_tags()));
    let is_free = |name: &str| {
        !name.is_empty()
            && name.chars().all(|c| (c.is_alphanumeric() || c == '_') && fold(c) == c)
            && !taken.iter().any(|taken| taken.eq_ignore_ascii_case(name))
    };
    let tags = record.tags.other.iter().filter(|(_, value)| !value.is_empty());
    let (free, clashing): (Vec<_>, _) = tags.partition(|(name, _)| is_free(name));
    left_out.add_tags(clashing.into_iter().map(|(name, _)| name.as_str()));
    free.into_iter().map(|(name, value)| (name.as_str(), value.as_str()))
}
