//! Xiangqi moves as chess programs write them: `Che2` and `Hxg7`. WinBoard counts the ranks from 0,
//! and Fairy-Stockfish from 1.

use referee::{Game, GameSpec, MoveError, MoveText};
use xiangqi_rules::{
    File, Move, MoveError as XiangqiError, Position, Rank, Role, Square, WrittenMove,
};

use crate::{
    Node, NodeId,
    read::{Draft, Reading},
};

/// The ways to read a draft that cannot be in one of xiangqi's own notations. Others get none, so
/// that a mistyped move is never taken for a move in another notation.
pub(super) fn readings(draft: &Draft, spec: GameSpec) -> Vec<Reading> {
    let mut main_line = draft.node(NodeId::ROOT).continuation().map(Node::text).peekable();
    let is_foreign = main_line.peek().is_some_and(|first| {
        first.parse::<WrittenMove>().is_err() && Algebraic::parse(first, 0).is_some()
    }) || main_line.any(|text| text.is_ascii() && text.contains("10"));
    if is_foreign {
        vec![Reading { play: play::<0>, ..spec.into() }, Reading { play: play::<1>, ..spec.into() }]
    } else {
        Vec::new()
    }
}

/// Whether a word is such a move, with the letter of a piece.
pub(super) fn names_piece(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_uppercase()) && Algebraic::parse(word, 0).is_some()
}

fn play<const FIRST_RANK: usize>(game: &mut Game, text: &str) -> Result<MoveText, MoveError> {
    let Game::Xiangqi(xiangqi) = game else { return game.replay_text(text) };
    let written = Algebraic::parse(text, FIRST_RANK).ok_or(XiangqiError::Unreadable);
    let played = written.and_then(|written| written.resolve(xiangqi.position()));
    let played = played.map_err(MoveError::Xiangqi)?;
    game.replay_text(&played.to_string())
}

/// A destination, and as much as is said of the piece that goes there.
struct Algebraic {
    role: Option<Role>,
    file: Option<File>,
    rank: Option<Rank>,
    to: Square,
}

impl Algebraic {
    fn parse(text: &str, first_rank: usize) -> Option<Self> {
        let text = text.trim_end_matches(['+', '#']).replace(['x', '-'], "");
        let mut characters = text.chars();
        let named = characters.next().filter(char::is_ascii_uppercase).and_then(Role::from_char);
        let text = if named.is_some() { characters.as_str() } else { &text };

        let file =
            |text: &str| File::from_index(usize::from(text.bytes().next()?.checked_sub(b'a')?));
        let rank =
            |text: &str| Rank::from_index(text.parse::<usize>().ok()?.checked_sub(first_rank)?);
        let (origin, to) = text.split_at(text.rfind(|c: char| c.is_ascii_lowercase())?);
        let to = Square::new(file(to)?, rank(&to[1..])?);
        let from_file = file(origin);
        let from_rank = match &origin[usize::from(from_file.is_some())..] {
            "" => None,
            digits => Some(rank(digits)?),
        };
        let is_whole_point = from_file.is_some() && from_rank.is_some();
        let role = named.or((!is_whole_point).then_some(Role::Soldier));
        Some(Self { role, file: from_file, rank: from_rank, to })
    }

    /// The one legal move that fits, or else an illegal one for the referee to explain.
    fn resolve(&self, position: &Position) -> Result<Move, XiangqiError> {
        let fits = |from: &Square| {
            position.piece_at(*from).is_some_and(|piece| {
                piece.color == position.turn() && self.role.is_none_or(|role| role == piece.role)
            }) && self.file.is_none_or(|file| file == from.file())
                && self.rank.is_none_or(|rank| rank == from.rank())
        };
        let moves = Square::ALL.into_iter().filter(fits).map(|from| Move::new(from, self.to));
        let (legal, illegal): (Vec<_>, Vec<_>) = moves.partition(|&mv| position.is_legal(mv));
        let distance = |mv: &Move| {
            let (from, to) = (mv.from(), mv.to());
            from.file().index().abs_diff(to.file().index())
                + from.rank().index().abs_diff(to.rank().index())
        };
        match legal[..] {
            [mv] => Ok(mv),
            [] => illegal.into_iter().min_by_key(distance).ok_or(
                self.role.map_or(XiangqiError::Unreadable, |role| {
                    XiangqiError::NoSuchPiece(role.of(position.turn()))
                }),
            ),
            _ => Err(XiangqiError::Ambiguous(legal)),
        }
    }
}
