//! The pieces on the board, held three ways: by point, as bitboards, and line by line.

use crate::{
    Bitboard, Color, File, Move, Piece, Rank, Role, Square,
    attacks::{self, DIAGONALS},
    line::Line,
};

/// The nine points of a rank, out of the ten that a line has room for.
pub(crate) const WHOLE_RANK: u16 = 0x1ff;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Board {
    by_color: [Bitboard; 2],
    by_piece: [Bitboard; 14],
    files: [Line; 9],
    ranks: [Line; 10],
    points: [Option<Piece>; 90],
}

impl Board {
    pub(crate) const EMPTY: Self = Self {
        by_color: [Bitboard::EMPTY; 2],
        by_piece: [Bitboard::EMPTY; 14],
        files: [Line::EMPTY; 9],
        ranks: [Line::EMPTY; 10],
        points: [None; 90],
    };

    #[inline(always)]
    pub(crate) fn piece_at(&self, square: Square) -> Option<Piece> {
        self.points[square.index()]
    }

    #[inline(always)]
    pub(crate) fn occupied(&self) -> Bitboard {
        self.by_color[0] | self.by_color[1]
    }

    #[inline(always)]
    pub(crate) fn pieces(&self, color: Color) -> Bitboard {
        self.by_color[color.index()]
    }

    #[inline(always)]
    pub(crate) fn pieces_of(&self, color: Color, role: Role) -> Bitboard {
        self.by_piece[role.of(color).index()]
    }

    /// Where `color`'s general stands. The board must have one.
    #[inline(always)]
    pub(crate) fn general(&self, color: Color) -> Square {
        self.pieces_of(color, Role::General).lowest_in_half(color)
    }

    #[inline(always)]
    pub(crate) fn file(&self, file: File) -> &Line {
        &self.files[file.index()]
    }

    #[inline(always)]
    pub(crate) fn rank(&self, rank: Rank) -> &Line {
        &self.ranks[rank.index()]
    }

    /// Puts `piece` on an empty point.
    #[inline(always)]
    pub(crate) fn put(&mut self, piece: Piece, square: Square) {
        self.toggle_points(piece, square.into());
        self.toggle_lines(piece, square);
        self.points[square.index()] = Some(piece);
    }

    /// Takes `piece` off the point where it stands.
    #[inline(always)]
    pub(crate) fn remove(&mut self, piece: Piece, square: Square) {
        self.toggle_points(piece, square.into());
        self.toggle_lines(piece, square);
        self.points[square.index()] = None;
    }

    /// Moves `piece` from where it stands to an empty point.
    #[inline(always)]
    pub(crate) fn shift(&mut self, piece: Piece, from: Square, to: Square) {
        self.toggle_points(piece, Bitboard::single(from) ^ Bitboard::single(to));
        self.toggle_lines(piece, from);
        self.toggle_lines(piece, to);
        self.points[from.index()] = None;
        self.points[to.index()] = Some(piece);
    }

    #[inline(always)]
    fn toggle_points(&mut self, piece: Piece, points: Bitboard) {
        self.by_color[piece.color.index()] ^= points;
        self.by_piece[piece.index()] ^= points;
    }

    #[inline(always)]
    fn toggle_lines(&mut self, piece: Piece, square: Square) {
        let (file, rank) = (square.file().index(), square.rank().index());
        self.files[file] ^= Line::single(piece, rank);
        self.ranks[rank] ^= Line::single(piece, file);
    }

    /// The board as it would be after `mv`, whoever's turn it is.
    pub(crate) fn after(&self, mv: Move) -> Self {
        let mut board = *self;
        if let Some(piece) = self.piece_at(mv.from()) {
            if let Some(captured) = board.piece_at(mv.to()) {
                board.remove(captured, mv.to());
            }
            board.shift(piece, mv.from(), mv.to());
        }
        board
    }

    /// Where a horse on `from` jumps.
    #[inline(always)]
    pub(crate) fn horse_reach(&self, from: Square) -> Bitboard {
        let (file, rank) = (from.file(), from.rank());
        let beside = self.rank(rank).neighbours(file.index());
        let along = self.file(file).neighbours(rank.index());
        attacks::horse_jumps(from, beside | along << 1)
    }

    /// Where a chariot or cannon on `from` could move or capture, whoever stands there.
    #[inline(always)]
    pub(crate) fn slider_reach(&self, role: Role, from: Square) -> Bitboard {
        let along = |line: &Line, place| {
            let rays = line.rays(place);
            match role {
                Role::Cannon => rays.open & !line.occupied() | rays.screened & line.occupied(),
                _ => rays.open,
            }
        };
        let (file, rank) = (from.file(), from.rank());
        Bitboard::on_file(file, along(self.file(file), rank.index()))
            | Bitboard::on_rank(rank, along(self.rank(rank), file.index()) & WHOLE_RANK)
    }

    /// The points from which a chariot would attack `target`, and those from which a cannon would.
    #[inline(always)]
    pub(crate) fn lines_of_fire(&self, target: Square) -> [Bitboard; 2] {
        let (file, rank) = (target.file(), target.rank());
        let (up, across) = (self.file(file).rays(rank.index()), self.rank(rank).rays(file.index()));
        let points = |ranks, files| {
            Bitboard::on_file(file, ranks) | Bitboard::on_rank(rank, files & WHOLE_RANK)
        };
        [points(up.open, across.open), points(up.screened, across.screened)]
    }

    /// Where `piece` on `from` could move or capture, whoever stands there and heedless of check.
    #[inline(always)]
    pub(crate) fn reach(&self, piece: Piece, from: Square) -> Bitboard {
        match piece.role {
            Role::Horse => self.horse_reach(from),
            Role::Chariot | Role::Cannon => self.slider_reach(piece.role, from),
            _ => self.coverage(piece, from.into()),
        }
    }

    /// What such a piece would [reach](Self::reach) from any of the `points`.
    #[inline(always)]
    pub(crate) fn coverage(&self, Piece { color, role }: Piece, points: Bitboard) -> Bitboard {
        let mut reach = Bitboard::EMPTY;
        match role {
            Role::General => reach = attacks::general_steps(points, color),
            Role::Advisor => {
                for diagonal in DIAGONALS {
                    reach |= attacks::advisor_steps(points, color, diagonal);
                }
            }
            Role::Elephant => {
                for diagonal in DIAGONALS {
                    reach |= attacks::elephant_steps(points, color, diagonal, self.occupied());
                }
            }
            Role::Horse => points.for_each(|from| reach |= self.horse_reach(from)),
            Role::Chariot | Role::Cannon => {
                points.for_each(|from| reach |= self.slider_reach(role, from));
            }
            Role::Soldier => reach = attacks::soldier_attacks(points, color),
        }
        reach
    }

    /// The pieces of `color` that could capture on `target`, if only `occupied` held pieces.
    #[inline(always)]
    pub(crate) fn attackers(&self, target: Square, color: Color, occupied: Bitboard) -> Bitboard {
        let pieces = |role| self.pieces_of(color, role) & occupied;
        let here = Bitboard::single(target);
        let mut attackers = attacks::general_steps(here, color) & pieces(Role::General);
        for diagonal in DIAGONALS {
            attackers |= attacks::advisor_steps(here, color, diagonal) & pieces(Role::Advisor);
            attackers |=
                attacks::elephant_steps(here, color, diagonal, occupied) & pieces(Role::Elephant);
        }
        for (steps, step) in attacks::soldier_steps(pieces(Role::Soldier), color) {
            attackers |= (steps & here).shift(-step);
        }
        for horse in attacks::horse_jumps(target, 0) & pieces(Role::Horse) {
            if !occupied.contains(attacks::halfway(horse, target)) {
                attackers |= horse.into();
            }
        }
        for slider in Bitboard::cross(target) & (pieces(Role::Chariot) | pieces(Role::Cannon)) {
            let screens = (Bitboard::between(slider, target) & occupied).len();
            if screens == usize::from(pieces(Role::Cannon).contains(slider)) {
                attackers |= slider.into();
            }
        }
        attackers
    }

    /// The enemy pieces that attack `color`'s general.
    pub(crate) fn checkers(&self, color: Color) -> Bitboard {
        self.attackers(self.general(color), !color, self.occupied())
    }

    /// Whether the generals stand on one file with nothing between them.
    pub(crate) fn generals_face(&self) -> bool {
        let (red, black) = (self.general(Color::Red), self.general(Color::Black));
        red.file() == black.file() && (Bitboard::between(red, black) & self.occupied()).is_empty()
    }
}
