//! CBR, and the CBL libraries that are a row of CBR games. A game is a header of fixed fields in
//! UTF-16, and then the moves depth first.

use std::ops::Range;

use encoding_rs::UTF_16LE;
use xiangqi_rules::{Color, Role, Setup, Square};

use crate::{
    Fault, NodeId, ReadError, Record,
    games::xiangqi::stored,
    read::{
        Draft, Hints,
        binary::{Bytes, Links, Preorder, decode},
    },
};

const RECORD: &[u8] = b"CCBridge Record\0";
const LIBRARY: &[u8] = b"CCBridgeLibrary\0";

/// A library keeps its games in blocks of this size, up to the end of the file.
const BLOCK: usize = 4096;

/// A library's index has an entry for each block, and the blocks follow it.
const INDEX: usize = 66_624;
const ENTRY: usize = 276;
const ENTRY_COUNT: usize = 60;

/// An entry starts with flags, of which this one is cleared when its game is deleted.
const IS_PRESENT: u8 = 2;

const VERSION: usize = 19;

/// Each tag, with its size and its offsets in versions 1 and 2.
const TAGS: [(&str, usize, [Option<usize>; 2]); 21] = [
    ("Title", 128, [Some(52), Some(180)]),
    ("Source", 64, [Some(436), Some(564)]),
    ("Event", 64, [Some(564), Some(692)]),
    ("Round", 64, [Some(628), Some(756)]),
    ("Group", 32, [Some(692), Some(820)]),
    ("Board", 32, [Some(724), Some(852)]),
    ("Date", 64, [Some(756), Some(884)]),
    ("Site", 64, [Some(820), Some(948)]),
    ("TimeRule", 64, [Some(884), Some(1012)]),
    ("Red", 64, [Some(948), Some(1076)]),
    ("RedTeam", 64, [Some(1012), Some(1140)]),
    ("RedTime", 64, [Some(1076), Some(1204)]),
    ("RedElo", 32, [Some(1140), Some(1268)]),
    ("Black", 64, [Some(1172), Some(1300)]),
    ("BlackTeam", 64, [Some(1236), Some(1364)]),
    ("BlackTime", 64, [Some(1300), Some(1428)]),
    ("BlackElo", 32, [Some(1364), Some(1492)]),
    ("Arbiter", 64, [None, Some(1524)]),
    ("Annotator", 64, [Some(1396), Some(1652)]),
    ("Author", 64, [Some(1524), Some(1780)]),
    ("Termination", 32, [Some(1824), Some(2080)]),
];

/// The header ends with the result, the start position and four bytes that are not needed. These
/// offsets count from the result.
const TURN: usize = 36;
const MOVE_NUMBER: usize = 40;
const BOARD: usize = 44;
const ENDING_SIZE: usize = 138;

#[derive(Clone, Copy)]
enum Version {
    One,
    Two,
}

impl Version {
    const fn result_offset(self) -> usize {
        match self {
            Self::One => 1820,
            Self::Two => 2076,
        }
    }

    fn square(self, point: u8) -> Option<Square> {
        match self {
            Self::One => stored::square_of_nibbles(point),
            Self::Two => square_at(point),
        }
    }
}

pub(crate) fn is_start(head: &[u8]) -> bool {
    head.starts_with(RECORD) || head.starts_with(LIBRARY)
}

pub(crate) fn games(
    file: Vec<u8>,
    hints: Hints,
) -> impl Iterator<Item = Result<Record, ReadError>> {
    let first = file.windows(RECORD.len()).position(|bytes| bytes == RECORD);
    let blocks = (first.unwrap_or(file.len())..file.len()).step_by(BLOCK);
    let mut bounds: Vec<_> = blocks.filter(|&at| file[at..].starts_with(RECORD)).collect();
    // A damaged game stops where the next begins, so no byte is read twice.
    bounds.push(file.len());
    let mut games: Vec<_> = bounds.windows(2).map(|pair| pair[0]..pair[1]).collect();
    if let Some((index, first)) =
        index(&file).zip(first).filter(|(index, first)| INDEX + index.len() * ENTRY == *first)
    {
        let entry = |game: &Range<usize>| index.get((game.start - first) / BLOCK);
        // A deleted game stays in the file until the library is compacted.
        games.retain(|game| {
            entry(game).is_none_or(|entry| entry[0] == 0 || entry[0] & IS_PRESENT != 0)
        });
    }
    games.into_iter().map(move |game| read(Bytes(&file[game]), hints))
}

fn index(library: &[u8]) -> Option<&[[u8; ENTRY]]> {
    let count = Bytes(library.get(ENTRY_COUNT..)?).length().ok()?;
    library.get(INDEX..).filter(|_| library.starts_with(LIBRARY))?.as_chunks().0.get(..count)
}

fn read(mut file: Bytes<'_>, hints: Hints) -> Result<Record, ReadError> {
    let version = match file.0.get(VERSION).ok_or(Fault::Truncated)? {
        1 => Version::One,
        2 => Version::Two,
        other => return Err(Fault::expected("version 1 or 2 of CBR", &other.to_string()).into()),
    };
    let header = file.take(version.result_offset() + ENDING_SIZE)?;
    let ending = &header[version.result_offset()..];
    let mut draft = Draft::default();
    for (name, size, offsets) in TAGS {
        if let Some(offset) = offsets[version as usize] {
            draft.tag(name, decode(UTF_16LE, &header[offset..][..size])?);
        }
    }
    draft.tag("Result", stored::score(ending[0]));

    let [flags, ..] = file.array::<4>()?;
    read_comment(&mut file, flags, &mut draft, NodeId::ROOT)?;
    let mut order = Preorder::new(links(flags).has_reply);
    while let Some(parent) = order.parent() {
        let [flags, _, from, to] = file.array()?;
        let node = draft.add(parent, stored::iccs(version.square(from), version.square(to))?, None);
        draft.take_failure()?;
        read_comment(&mut file, flags, &mut draft, node)?;
        order.advance(node, links(flags));
    }
    stored::finish(draft, setup(ending), hints)
}

fn links(flags: u8) -> Links {
    Links { has_reply: flags & 1 == 0, has_alternative: flags & 2 != 0 }
}

fn read_comment(
    file: &mut Bytes<'_>,
    flags: u8,
    draft: &mut Draft,
    node: NodeId,
) -> Result<(), Fault> {
    if flags & 4 != 0 {
        draft.notes(node).comment = decode(UTF_16LE, file.counted()?)?;
    }
    Ok(())
}

/// The point at an index into the board, which is stored row by row from Black's side.
fn square_at(index: u8) -> Option<Square> {
    stored::square_from_top(index % 9, index / 9)
}

/// Each point has a byte: the colour in its high half, and the kind of piece in its low half.
fn setup(ending: &[u8]) -> Setup {
    use Role::{Advisor, Cannon, Chariot, Elephant, General, Horse, Soldier};

    let piece = |code: u8| {
        let roles = [Chariot, Horse, Elephant, Advisor, General, Cannon, Soldier];
        let role = roles.get(usize::from(code & 0xf).checked_sub(1)?)?;
        Some(role.of(*Color::ALL.get(usize::from(code >> 4).checked_sub(1)?)?))
    };
    let mut setup = Setup::empty();
    for (square, &code) in (0..90).filter_map(square_at).zip(&ending[BOARD..]) {
        setup[square] = piece(code);
    }
    setup.turn = if ending[TURN] == 2 { Color::Black } else { Color::Red };
    setup.move_number = u16::from_le_bytes([ending[MOVE_NUMBER], ending[MOVE_NUMBER + 1]]).max(1);
    setup
}
