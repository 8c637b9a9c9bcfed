//! What the binary formats have in common.

use encoding_rs::{BIG5, DecoderResult, Encoding, GBK, UTF_16LE};

use super::{Hints, encoding_of};
use crate::{Fault, NodeId, text::is_space};

/// The bytes of a file that are yet to be read.
pub(crate) struct Bytes<'a>(pub(crate) &'a [u8]);

impl<'a> Bytes<'a> {
    pub(crate) fn take(&mut self, count: usize) -> Result<&'a [u8], Fault> {
        self.0.split_off(..count).ok_or(Fault::Truncated)
    }

    pub(crate) fn array<const N: usize>(&mut self) -> Result<[u8; N], Fault> {
        self.take(N)?.try_into().map_err(|_| Fault::Truncated)
    }

    /// A little-endian length of four bytes.
    pub(crate) fn length(&mut self) -> Result<usize, Fault> {
        Ok(u32::from_le_bytes(self.array()?) as usize)
    }

    /// As many bytes as a [length](Self::length) before them says.
    pub(crate) fn counted(&mut self) -> Result<&'a [u8], Fault> {
        let length = self.length()?;
        self.take(length)
    }
}

/// The encoding of a Chinese program's fields, which is that of the system that it ran on.
pub(crate) fn chinese_encoding<'a>(
    fields: impl IntoIterator<Item = &'a [u8]>,
    hints: Hints,
) -> &'static Encoding {
    /// Detection takes longer than all the rest of reading a game, and this much is enough for it.
    const SAMPLE: usize = 128;
    let fields = fields.into_iter().filter(|field| !field.is_ascii());
    let sample: Vec<_> =
        fields.flat_map(|field| field.iter().chain(b" ")).take(SAMPLE).copied().collect();
    // Nearly all such files are GBK, and a guess from a word or two is often wrong. Big5 is worth a
    // guess only if a character may end in an ASCII byte, which no common one in GBK does.
    let may_be_big5 = sample.windows(2).any(|pair| matches!(pair, [0x81..=0xfe, 0x40..=0x7e]));
    hints.encoding_or(if may_be_big5 && encoding_of(&sample) == BIG5 { BIG5 } else { GBK })
}

/// Text from a field, with `\n` for its line endings and without padding. Programs cut long text off
/// at a byte, so half a character at its end is dropped. Any other bytes that do not fit are a fault.
pub(crate) fn decode(encoding: &'static Encoding, field: &[u8]) -> Result<String, Fault> {
    // After a zero comes whatever the program's memory held.
    let width = if encoding == UTF_16LE { 2 } else { 1 };
    let zero = field.chunks(width).position(|unit| unit.iter().all(|&byte| byte == 0));
    let bytes = &field[..zero.map_or(field.len(), |units| units * width)];

    let mut decoder = encoding.new_decoder_without_bom_handling();
    let room = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut text = String::with_capacity(room.ok_or(Fault::GameTooLarge)?);
    // A decoder that expects more holds an unfinished character back.
    let (result, _) = decoder.decode_to_string_without_replacement(bytes, &mut text, false);
    if result != DecoderResult::InputEmpty {
        return Err(Fault::BadBytes(crate::Encoding::unmarked(encoding)));
    }
    Ok(text.trim_matches(is_space).replace("\r\n", "\n").replace('\r', "\n"))
}

/// How a stored move leads on to others.
#[derive(Clone, Copy)]
pub(crate) struct Links {
    pub(crate) has_reply: bool,
    pub(crate) has_alternative: bool,
}

/// Finds the parent of each move in a tree that is stored depth first.
pub(crate) struct Preorder(Vec<NodeId>);

impl Preorder {
    /// The state after the root.
    pub(crate) fn new(has_moves: bool) -> Self {
        Self(has_moves.then_some(NodeId::ROOT).into_iter().collect())
    }

    /// The parent of the next move, or none once the tree is whole.
    pub(crate) fn parent(&self) -> Option<NodeId> {
        self.0.last().copied()
    }

    /// Moves on from `node`, which has just been read.
    pub(crate) fn advance(&mut self, node: NodeId, links: Links) {
        if !links.has_alternative {
            self.0.pop();
        }
        if links.has_reply {
            self.0.push(node);
        }
    }
}
