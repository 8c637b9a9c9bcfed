//! The CBL libraries of CCBridge 2: a header of 20 bytes, and then a zlib stream. That holds the
//! library's own fields and then its games. Every text and every game has its length before it.

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use xiangqi_rules::Color;

use crate::{
    Fault, NodeId, ReadError, Record,
    games::xiangqi::stored::{self, square_of_nibbles},
    limits,
    read::{
        Draft, Hints, Records,
        binary::{Bytes, chinese_encoding, decode},
        one_record,
    },
};

const HEADER: usize = 20;

/// When a game or the library was made, and when it was last changed.
const TIMESTAMPS: usize = 38;

pub(crate) fn is_start(head: &[u8]) -> bool {
    matches!(head.strip_prefix(b"CCBridge"), Some([_, 0, 0, 0, ..]))
}

pub(crate) fn games(file: &[u8], hints: Hints) -> Records {
    match Library::unpack(file, hints) {
        Ok(library) => Box::new(library),
        Err(fault) => one_record(Err(fault.into())),
    }
}

struct Library {
    content: Vec<u8>,
    /// Where the next game starts.
    offset: usize,
    games_left: usize,
    hints: Hints,
}

impl Library {
    fn unpack(file: &[u8], hints: Hints) -> Result<Self, Fault> {
        let stream = file.get(HEADER..).ok_or(Fault::Truncated)?;
        let content =
            decompress_to_vec_zlib_with_limit(stream, limits::GAME_BYTES).map_err(|error| {
                match error.status {
                    TINFLStatus::HasMoreOutput => Fault::GameTooLarge,
                    TINFLStatus::FailedCannotMakeProgress => Fault::Truncated,
                    _ => Fault::BadCompression,
                }
            })?;
        let mut rest = Bytes(&content);
        let _title_and_credits = texts::<5>(&mut rest)?;
        rest.take(TIMESTAMPS)?;
        let games_left = rest.length()?;
        let _description = rest.counted()?;
        let offset = content.len() - rest.0.len();
        Ok(Self { content, offset, games_left, hints })
    }
}

impl Iterator for Library {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.games_left = self.games_left.checked_sub(1)?;
        let mut rest = Bytes(&self.content[self.offset..]);
        // A game's length counts its own four bytes.
        match rest.length().and_then(|length| rest.take(length.saturating_sub(4))) {
            Ok(game) => {
                self.offset = self.content.len() - rest.0.len();
                Some(read(Bytes(game), self.hints))
            }
            Err(fault) => {
                self.games_left = 0;
                Some(Err(fault.into()))
            }
        }
    }
}

fn texts<'a, const N: usize>(bytes: &mut Bytes<'a>) -> Result<[&'a [u8]; N], Fault> {
    let mut texts = [&[][..]; N];
    for text in &mut texts {
        *text = bytes.counted()?;
    }
    Ok(texts)
}

fn read(mut game: Bytes<'_>, hints: Hints) -> Result<Record, ReadError> {
    // Here a point counts from 1, so that 0 can mean a piece that is off the board.
    let points = game.array::<32>()?.map(|point| square_of_nibbles(point.checked_sub(0x11)?));
    let mut setup = stored::arrange(points);
    game.take(12)?;
    let [title, details @ .., red, black] = texts::<7>(&mut game)?;
    let [result, ..] = game.array::<4>()?;
    let [annotator, _, author, _, introduction] = texts(&mut game)?;
    setup.turn = if game.array()? == [0] { Color::Black } else { Color::Red };
    game.take(TIMESTAMPS)?;

    let mut draft = Draft::default();
    let moves = read_moves(&mut game, &mut draft)?;
    let comments = game.0.split(|&byte| byte == b'\n');

    let tags = [
        ("Title", title),
        ("Red", red),
        ("Black", black),
        ("Annotator", annotator),
        ("Author", author),
    ];
    let encoding = chinese_encoding(
        tags.map(|(_, text)| text).into_iter().chain([introduction, game.0]),
        hints,
    );
    for (name, text) in tags {
        draft.tag(name, decode(encoding, text)?);
    }
    draft.tag("Result", stored::score(result));
    // No description of the format says which of these fields is which, so they are not made tags.
    for text in details.into_iter().chain([introduction]) {
        add_comment(&mut draft, NodeId::ROOT, &decode(encoding, text)?);
    }
    for (node, comment) in moves.into_iter().zip(comments) {
        add_comment(&mut draft, node, &decode(encoding, comment)?);
    }
    stored::finish(draft, setup, hints)
}

/// Each move has its ply number. One that goes back starts a variation on the line before it.
fn read_moves(game: &mut Bytes<'_>, draft: &mut Draft) -> Result<Vec<NodeId>, ReadError> {
    let (mut moves, mut line) = (Vec::new(), vec![NodeId::ROOT]);
    for _ in 0..game.length()? {
        let [low, high, from, to, _, _] = game.array()?;
        let ply = usize::from(u16::from_le_bytes([low, high]));
        let parent = ply.checked_sub(1).and_then(|before| line.get(before));
        let parent = *parent.ok_or(Fault::StrayVariation)?;
        let node =
            draft.add(parent, stored::iccs(square_of_nibbles(from), square_of_nibbles(to))?, None);
        draft.take_failure()?;
        line.truncate(ply);
        line.push(node);
        moves.push(node);
    }
    Ok(moves)
}

/// A comment is kept on one line, with `||` for each of its own line endings.
fn add_comment(draft: &mut Draft, node: NodeId, text: &str) {
    let text = text.replace("||", "\n");
    if !text.trim().is_empty() {
        draft.notes(node).add_comment(text.trim());
    }
}
