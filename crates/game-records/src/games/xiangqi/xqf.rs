//! XQF: a header of 1,024 bytes, and then the moves depth first. Version 10 is plain, and later
//! ones are scrambled with keys from the header.

use xiangqi_rules::{Setup, Square};

use super::stored;
use crate::{
    Fault, NodeId, ReadError, Record,
    read::{
        Draft, Hints,
        binary::{Bytes, Links, Preorder, chinese_encoding, decode},
    },
};

const HEADER: usize = 1024;
const LAST_PLAIN_VERSION: u8 = 10;
const LAST_VERSION: u8 = 18;
const PIECES: usize = 0x10;
const RESULT: usize = 0x33;

/// Each tag's offset and room. Its first byte is its length.
const TAGS: [(&str, usize, usize); 11] = [
    ("Title", 0x50, 64),
    ("Event", 0xd0, 64),
    ("Date", 0x110, 16),
    ("Site", 0x120, 16),
    ("Red", 0x130, 16),
    ("Black", 0x140, 16),
    ("TimeRule", 0x150, 64),
    ("RedTime", 0x190, 16),
    ("BlackTime", 0x1a0, 16),
    ("Annotator", 0x1d0, 16),
    ("Author", 0x1e0, 16),
];

/// The constant that the format masks its key stream with.
const STREAM_MASK: &[u8; 32] = b"[(C) Copyright Mr. Dong Shiwei.]";

pub(super) fn is_start(head: &[u8]) -> bool {
    matches!(head, [b'X', b'Q', ..=LAST_VERSION, ..]) && head.contains(&0)
}

/// What has been added to each kind of number in the file.
#[derive(Default)]
struct Keys {
    version: u8,
    piece: u8,
    from: u8,
    to: u8,
    comment_length: usize,
    /// Added to every byte after the header, round and round.
    stream: [u8; 32],
}

impl Keys {
    fn new(header: &[u8; HEADER]) -> Self {
        let (version, mask) = (header[2], header[3]);
        if version <= LAST_PLAIN_VERSION {
            return Self { version, ..Self::default() };
        }
        let (salts, seeds) = (&header[8..12], &header[12..16]);
        let scramble = |seed: u8| seed.wrapping_mul(seed).wrapping_mul(54).wrapping_add(221);
        let piece = scramble(seeds[1]).wrapping_mul(seeds[1]);
        let from = scramble(seeds[2]).wrapping_mul(piece);
        let to = scramble(seeds[3]).wrapping_mul(from);
        let comment_length = usize::from(u16::from_be_bytes([seeds[0], seeds[1]])) % 32_000 + 767;
        let stream =
            std::array::from_fn(|i| STREAM_MASK[i] & (salts[i % 4] | (seeds[i % 4] & mask)));
        Self { version, piece, from, to, comment_length, stream }
    }

    fn setup(&self, header: &[u8; HEADER]) -> Setup {
        let mut points = header[PIECES..][..32].to_vec();
        if self.version >= 12 {
            points.rotate_right((usize::from(self.piece) + 1) % 32);
        }
        stored::arrange(points.into_iter().map(|point| square(point.wrapping_sub(self.piece))))
    }

    fn step<'a>(&self, body: &mut Bytes<'a>) -> Result<Step<'a>, Fault> {
        let [from, to, flags, _] = body.array()?;
        let is_plain = self.version <= LAST_PLAIN_VERSION;
        let (reply, alternative) = if is_plain { (0xf0, 0x0f) } else { (0x80, 0x40) };
        let length = if is_plain || flags & 0x20 != 0 { body.length()? } else { 0 };
        Ok(Step {
            from: square(from.wrapping_sub(24).wrapping_sub(self.from)),
            to: square(to.wrapping_sub(32).wrapping_sub(self.to)),
            links: Links {
                has_reply: flags & reply != 0,
                has_alternative: flags & alternative != 0,
            },
            comment: body.take(length.saturating_sub(self.comment_length))?,
        })
    }
}

struct Step<'a> {
    from: Option<Square>,
    to: Option<Square>,
    links: Links,
    comment: &'a [u8],
}

fn square(point: u8) -> Option<Square> {
    stored::square(point / 10, point % 10)
}

pub(super) fn read(file: &[u8], hints: Hints) -> Result<Record, ReadError> {
    let (header, body) = file.split_first_chunk().ok_or(Fault::Truncated)?;
    let keys = Keys::new(header);
    let unscramble = |(byte, key): (&u8, &u8)| byte.wrapping_sub(*key);
    let body: Vec<_> = body.iter().zip(keys.stream.iter().cycle()).map(unscramble).collect();
    let mut body = Bytes(&body);

    let mut draft = Draft::default();
    let root = keys.step(&mut body)?;
    let mut comments = vec![(NodeId::ROOT, root.comment)];
    // Some programs mark the root as having a move even in a diagram that has none.
    let mut order = Preorder::new(root.links.has_reply && !body.0.is_empty());
    while let Some(parent) = order.parent() {
        let step = keys.step(&mut body)?;
        let node = draft.add(parent, stored::iccs(step.from, step.to)?, None);
        draft.take_failure()?;
        if !step.comment.is_empty() {
            comments.push((node, step.comment));
        }
        order.advance(node, step.links);
    }

    let fields = TAGS.map(|(name, offset, room)| {
        let length = usize::from(header[offset]).min(room - 1);
        (name, &header[offset + 1..][..length], length == room - 1)
    });
    // Programs cut long text off at a byte, often in the middle of a character.
    let whole_fields = fields.iter().filter(|(.., is_cut)| !is_cut).map(|&(_, text, _)| text);
    let encoding =
        chinese_encoding(comments.iter().map(|&(_, text)| text).chain(whole_fields), hints);
    for (node, comment) in comments {
        draft.notes(node).comment = decode(encoding, comment)?;
    }
    for (name, text, _) in fields {
        draft.tag(name, decode(encoding, text)?);
    }
    draft.tag("Result", stored::score(header[RESULT]));
    stored::finish(draft, keys.setup(header), hints)
}
