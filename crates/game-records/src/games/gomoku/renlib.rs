//! RenLib: a header of 20 bytes, and then the moves depth first, two bytes each.

use gomoku_rules::{Move, Point};

use super::{
    rules::{assumed_rule, point_from_top, renju_variants},
    sgf::letters,
};
use crate::{
    Fault, NodeId, ReadError, Record,
    read::{
        Draft, Hints,
        binary::{Bytes, Links, Preorder, decode},
        encoding_of,
    },
};

const SIGNATURE: &[u8] = b"\xffRenLib\xff";
const HEADER: usize = 20;
const SIZE: u8 = 15;

const HAS_ALTERNATIVE: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const HAS_COMMENT: u8 = 0x20 | 0x08;
const IS_MARKED: u8 = 0x10;
const IS_NO_MOVE: u8 = 0x02;
const HAS_MORE_FLAGS: u8 = 0x01;

/// It ends a comment's one-line heading.
const END_OF_HEADING: char = '\u{8}';

pub(super) fn is_start(head: &[u8]) -> bool {
    head.starts_with(SIGNATURE)
}

struct Entry<'a> {
    /// None for the root or a pass.
    point: Option<Point>,
    flags: u8,
    comment: &'a [u8],
    /// What the position before shows on the point.
    label: &'a [u8],
}

impl<'a> Entry<'a> {
    fn read(file: &mut Bytes<'a>) -> Result<Self, Fault> {
        let [point, flags] = file.array()?;
        let point = point.checked_sub(1).map(|point| point_from_top(point % 16, point / 16, SIZE));
        let point = point.map(|point| point.ok_or(Fault::OffBoard)).transpose()?;
        let has_label =
            flags & HAS_MORE_FLAGS != 0 && file.array::<2>()?.iter().any(|more| more & 1 != 0);
        let comment = if flags & HAS_COMMENT == 0 { &[] } else { text(file)? };
        let label = if has_label { text(file)? } else { &[] };
        Ok(Self { point, flags, comment, label })
    }

    fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }
}

/// Text ends in a zero, and is padded to an even length.
fn text<'a>(file: &mut Bytes<'a>) -> Result<&'a [u8], Fault> {
    let length = file.0.iter().position(|&byte| byte == 0).ok_or(Fault::Truncated)?;
    Ok(&file.take((length + 1).next_multiple_of(2))?[..length])
}

pub(super) fn read(file: &[u8], hints: Hints) -> Result<Record, ReadError> {
    let mut file = Bytes(file);
    file.take(HEADER)?;
    let mut draft = Draft::default();
    let mut annotated = Vec::new();
    let mut order = Preorder::new(true);
    let mut is_first = true;
    // RenLib itself leaves lines open at the end of the file, and further trees start at the root.
    while !file.0.trim_ascii().is_empty() {
        let entry = Entry::read(&mut file)?;
        let parent = order.parent().unwrap_or(NodeId::ROOT);
        let is_root = std::mem::take(&mut is_first) && entry.point.is_none();
        let node = match entry.point {
            _ if is_root || (entry.has(IS_NO_MOVE) && entry.has(IS_LEAF)) => parent,
            Some(point) => draft.add(parent, point.to_string(), None),
            None => draft.add(parent, Move::Pass.to_string(), None),
        };
        draft.take_failure()?;
        let (has_reply, has_alternative) = (!entry.has(IS_LEAF), entry.has(HAS_ALTERNATIVE));
        order.advance(node, Links { has_reply, has_alternative });
        if entry.has(HAS_COMMENT | IS_MARKED | HAS_MORE_FLAGS) {
            annotated.push((parent, node, entry));
        }
    }
    annotate(&mut draft, &annotated, hints)?;

    draft.finish(renju_variants(assumed_rule(hints)))
}

/// Adds each entry's comment to its node, and its label and mark to its parent.
fn annotate(
    draft: &mut Draft,
    entries: &[(NodeId, NodeId, Entry<'_>)],
    hints: Hints,
) -> Result<(), Fault> {
    let texts: Vec<_> =
        entries.iter().flat_map(|(.., entry)| [entry.comment, entry.label]).collect();
    let encoding = hints.encoding_or(encoding_of(&texts.join(&b' ')));
    for (parent, node, entry) in entries {
        for part in decode(encoding, entry.comment)?.split(END_OF_HEADING) {
            draft.notes(*node).add_comment(part.trim());
        }
        let Some(point) = entry.point.map(|point| letters(point, SIZE)) else { continue };
        if !entry.label.is_empty() {
            draft
                .notes(*parent)
                .add_markup("LB", [format!("{point}:{}", decode(encoding, entry.label)?)]);
        }
        if entry.has(IS_MARKED) {
            draft.notes(*parent).add_markup("MA", [point]);
        }
    }
    Ok(())
}
