//! A move as its player sees it: which piece, which way, and how far or to which file.

use super::{MoveError, Notation};
use crate::{Bitboard, Color, File, Move, Piece, Position, Role, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Description {
    pub(super) role: Role,
    pub(super) origin: Origin,
    pub(super) direction: Direction,
    /// The ranks that a straight move covers; otherwise the number of the file where it ends.
    pub(super) amount: u8,
}

/// Which of the pieces of one kind moves. Files go by their [number](File::number).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    /// 炮二: one on this file.
    File(u8),
    /// 前炮, 三兵: one of those that share a file with another.
    Tandem(TandemPlace),
    /// 前七, `27`: one of the soldiers that share this file.
    TandemOnFile(TandemPlace, u8),
}

/// A place among pieces in tandem. The front is nearest the enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TandemPlace {
    Front,
    Middle,
    Rear,
    /// Counted from 1, from front to rear and then on to the next such file on the player's left.
    Number(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Forward,
    Backward,
    Sideways,
}

impl Description {
    /// Describes a legal move of `piece`.
    pub(super) fn new(position: &Position, piece: Piece, mv: Move, notation: Notation) -> Self {
        let Piece { color, role } = piece;
        let (files, ranks) = mv.from().offset_to(mv.to());
        let direction = match ranks * color.forward() {
            1.. => Direction::Forward,
            0 => Direction::Sideways,
            _ => Direction::Backward,
        };
        let amount = if files == 0 { ranks.unsigned_abs() } else { mv.to().file().number(color) };
        let origin = LikePieces::new(position, piece).origin(mv.from(), notation);
        Self { role, origin, direction, amount }
    }

    /// Finds the one legal move that fits. Records often leave out "front" or "rear" when only one
    /// of two pieces can make the move, so every piece that fits is tried.
    pub(super) fn resolve(
        self,
        position: &Position,
        is_legal: impl Fn(Move) -> bool,
    ) -> Result<Move, MoveError> {
        let piece = self.role.of(position.turn());
        let pieces = LikePieces::new(position, piece);
        let origins = pieces.fitting(self.origin);
        let moves = origins.iter().filter_map(|from| self.move_from(from, piece.color));
        let mut legal = moves.clone().filter(|&mv| is_legal(mv));
        match (legal.next(), legal.next()) {
            (Some(mv), None) => return Ok(mv),
            (Some(first), Some(second)) => {
                return Err(MoveError::Ambiguous(
                    [first, second].into_iter().chain(legal).collect(),
                ));
            }
            (None, _) => {}
        }
        for mv in moves {
            position.validate(mv)?;
        }
        let square = origins.first().ok_or(MoveError::NoSuchPiece(piece))?;
        Err(MoveError::NoSuchMove { role: self.role, square })
    }

    fn move_from(self, from: Square, color: Color) -> Option<Move> {
        let files = File::from_number(self.amount, color)? as i8 - from.file() as i8;
        let sign = match self.direction {
            Direction::Forward => color.forward(),
            Direction::Backward => -color.forward(),
            Direction::Sideways => 0,
        };
        let to = match (self.role, files.abs()) {
            _ if sign == 0 => from.offset(files, 0),
            (Role::Advisor, 1) | (Role::Horse, 2) => from.offset(files, sign),
            (Role::Elephant, 2) | (Role::Horse, 1) => from.offset(files, 2 * sign),
            (Role::Advisor | Role::Elephant | Role::Horse, _) => None,
            _ => from.offset(0, sign * self.amount as i8),
        };
        Some(Move::new(from, to?))
    }
}

/// One side's pieces of one kind, which a description has to tell apart.
struct LikePieces {
    piece: Piece,
    all: Bitboard,
}

impl LikePieces {
    fn new(position: &Position, piece: Piece) -> Self {
        Self { piece, all: position.pieces_of(piece.color, piece.role) }
    }

    fn origin(&self, square: Square, notation: Notation) -> Origin {
        let file = square.file().number(self.piece.color);
        let (place, on_file) = (self.place_on_file(square), self.on_file(square).len());
        // Of two advisors or elephants on a file, only one can advance and only one can retreat.
        if on_file == 1 || matches!(self.piece.role, Role::Advisor | Role::Elephant) {
            return Origin::File(file);
        }
        match (self.in_tandem().count(), place) {
            (3.., _) if notation == Notation::Wxf => {
                Origin::TandemOnFile(TandemPlace::Number(place), file)
            }
            (2 | 3, 1) => Origin::Tandem(TandemPlace::Front),
            (3, 2) => Origin::Tandem(TandemPlace::Middle),
            (2 | 3, _) => Origin::Tandem(TandemPlace::Rear),
            _ => Origin::Tandem(TandemPlace::Number(self.place_overall(square))),
        }
    }

    /// The pieces that `origin` may mean.
    fn fitting(&self, origin: Origin) -> Bitboard {
        let file = |number| {
            File::from_number(number, self.piece.color).map_or(Bitboard::EMPTY, Bitboard::file)
        };
        let (candidates, place) = match origin {
            Origin::File(number) => return self.all & file(number),
            Origin::Tandem(place) => (self.all, place),
            Origin::TandemOnFile(place, number) => (self.all & file(number), place),
        };
        let has_place = |&square: &Square| {
            let (own, on_file) = (self.place_on_file(square), self.on_file(square).len() as u8);
            match place {
                _ if on_file == 1 => false,
                TandemPlace::Front => own == 1,
                TandemPlace::Middle => on_file > 2 && (2 * own).abs_diff(on_file + 1) <= 1,
                TandemPlace::Rear => own == on_file,
                TandemPlace::Number(number) if origin == Origin::Tandem(place) => {
                    number == self.place_overall(square)
                }
                TandemPlace::Number(number) => number == own,
            }
        };
        candidates.iter().filter(has_place).collect()
    }

    fn on_file(&self, square: Square) -> Bitboard {
        self.all & Bitboard::file(square.file())
    }

    fn in_tandem(&self) -> impl Iterator<Item = Square> {
        self.all.iter().filter(|&square| self.on_file(square).len() > 1)
    }

    fn place_on_file(&self, square: Square) -> u8 {
        self.place_among(self.on_file(square).iter(), square)
    }

    fn place_overall(&self, square: Square) -> u8 {
        self.place_among(self.in_tandem(), square)
    }

    fn place_among(&self, group: impl Iterator<Item = Square>, square: Square) -> u8 {
        let color = self.piece.color;
        let order =
            |square: Square| (square.file().number(color), -color.forward() * square.rank() as i8);
        group.filter(|&other| order(other) <= order(square)).count() as u8
    }
}
