//! Legal move generation. No move is tried and then tested: every mask is legal as it stands.

mod leaps;
mod safety;
mod sink;

use safety::Constraints;
use sink::Sink;

use crate::{
    Bitboard, Color, MoveList, Piece, Role, Square,
    attacks::{self, DIAGONALS},
    board::{Board, WHOLE_RANK},
    cpu,
    line::Line,
};

/// Which of the legal moves to generate.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    All,
    Captures,
}

#[inline]
pub(crate) fn count(board: &Board, us: Color) -> usize {
    cpu::accelerated(
        #[inline(always)]
        move || count_inline(board, us),
    )
}

/// As `count`, for a caller that is itself [accelerated](cpu::accelerated).
#[inline(always)]
pub(crate) fn count_inline(board: &Board, us: Color) -> usize {
    let mut count = 0;
    generate(board, us, Wanted::All, &mut count);
    count
}

/// Whether there is any legal move. The general nearly always has one.
pub(crate) fn has_move(board: &Board, us: Color) -> bool {
    let general_steps = match us {
        Color::Red => Generator { board, us: Color::Red, wanted: Wanted::All }.general_steps(),
        Color::Black => Generator { board, us: Color::Black, wanted: Wanted::All }.general_steps(),
    };
    !general_steps.is_empty() || count(board, us) > 0
}

#[inline]
pub(crate) fn moves(board: &Board, us: Color) -> MoveList {
    cpu::accelerated(
        #[inline(always)]
        move || {
            let mut list = MoveList::new();
            generate_list(board, us, Wanted::All, &mut list);
            list
        },
    )
}

/// Puts the legal moves in place of what `list` holds.
pub(crate) fn moves_into(board: &Board, us: Color, list: &mut MoveList) {
    cpu::accelerated(
        #[inline(always)]
        move || generate_list(board, us, Wanted::All, list),
    );
}

#[inline]
pub(crate) fn captures(board: &Board, us: Color) -> MoveList {
    let mut list = MoveList::new();
    cpu::accelerated(
        #[inline(always)]
        || generate_list(board, us, Wanted::Captures, &mut list),
    );
    list
}

/// Where the piece on `from` may legally move, if it is its side's turn.
pub(crate) fn destinations(board: &Board, from: Square) -> Bitboard {
    let Some(piece) = board.piece_at(from) else { return Bitboard::EMPTY };
    cpu::accelerated(
        #[inline(always)]
        move || {
            let us = piece.color;
            let targets = board.reach(piece, from) - board.pieces(us);
            match piece.role {
                Role::General => safety::safe_steps(board, us, targets),
                _ if safety::is_unconstrained(board, us) => targets,
                _ => targets & Constraints::new(board, us, board.occupied().without(from)).safe,
            }
        },
    )
}

pub(crate) fn is_check(board: &Board, us: Color) -> bool {
    match us {
        Color::Red => safety::is_check(board, Color::Red),
        Color::Black => safety::is_check(board, Color::Black),
    }
}

#[inline(always)]
fn generate_list(board: &Board, us: Color, wanted: Wanted, list: &mut MoveList) {
    list.fill(
        #[inline(always)]
        |writer| generate(board, us, wanted, writer),
    );
}

/// Compiles the generator once for each side, so that its shifts and masks are constants.
#[inline(always)]
fn generate(board: &Board, us: Color, wanted: Wanted, sink: &mut impl Sink) {
    match us {
        Color::Red => Generator { board, us: Color::Red, wanted }.run(sink),
        Color::Black => Generator { board, us: Color::Black, wanted }.run(sink),
    }
}

#[derive(Clone, Copy)]
struct Generator<'a> {
    board: &'a Board,
    us: Color,
    wanted: Wanted,
}

impl Generator<'_> {
    #[inline(always)]
    fn run(self, sink: &mut impl Sink) {
        let Self { board, us, .. } = self;
        sink.leaps(board.general(us), self.general_steps(), &leaps::GENERAL);

        if safety::is_unconstrained(board, us) {
            return self.unpinned_pieces(&Constraints::NONE, sink);
        }
        let constraints = Constraints::new(board, us, board.occupied());
        self.unpinned_pieces(&constraints, sink);
        for from in constraints.pinned {
            let Some(Piece { role, .. }) = board.piece_at(from) else { continue };
            let safe = Constraints::new(board, us, board.occupied().without(from)).safe;
            sink.piece(from, board.reach(role.of(us), from) & self.targets() & safe);
        }
    }

    #[inline(always)]
    fn general_steps(self) -> Bitboard {
        let Self { board, us, .. } = self;
        let steps = attacks::general_steps(board.pieces_of(us, Role::General), us);
        safety::safe_steps(board, us, steps & self.targets())
    }

    /// The points where a wanted move may end.
    #[inline(always)]
    fn targets(self) -> Bitboard {
        match self.wanted {
            Wanted::All => !self.board.pieces(self.us),
            Wanted::Captures => self.board.pieces(!self.us),
        }
    }

    #[inline(always)]
    fn unpinned_pieces(self, constraints: &Constraints, sink: &mut impl Sink) {
        let Self { board, us, .. } = self;
        let pieces = |role| board.pieces_of(us, role) - constraints.pinned;
        let targets = self.targets() & constraints.safe;

        // The longest batches must come first, since a `MoveList` has little spare room at its end.
        self.sliders(Role::Chariot, constraints, sink);
        self.sliders(Role::Cannon, constraints, sink);
        for from in pieces(Role::Horse) {
            sink.leaps(from, board.horse_reach(from) & targets, &leaps::HORSE);
        }
        // Written out, since a loop that stays rolled would shift by amounts unknown when compiling.
        let [ahead, left, right] = attacks::soldier_steps(pieces(Role::Soldier), us);
        sink.steps(ahead.0 & targets, ahead.1);
        if !(left.0 | right.0).is_empty() {
            sink.steps(left.0 & targets, left.1);
            sink.steps(right.0 & targets, right.1);
        }
        self.defenders(Role::Advisor, constraints, sink);
        self.defenders(Role::Elephant, constraints, sink);
    }

    /// The moves of the advisors, or of the elephants.
    #[inline(always)]
    fn defenders(self, role: Role, constraints: &Constraints, sink: &mut impl Sink) {
        let Self { board, us, .. } = self;
        let pieces = (board.pieces_of(us, role) - constraints.pinned) & Bitboard::half(us);
        if pieces.is_empty() {
            return;
        }
        let (targets, occupied) = (self.targets() & constraints.safe, board.occupied());
        for diagonal in DIAGONALS {
            let (steps, step) = match role {
                Role::Advisor => (attacks::advisor_steps(pieces, us, diagonal), diagonal),
                _ => (attacks::elephant_steps(pieces, us, diagonal, occupied), 2 * diagonal),
            };
            sink.two_steps(steps & targets, us, step);
        }
    }

    #[inline(always)]
    fn sliders(self, role: Role, constraints: &Constraints, sink: &mut impl Sink) {
        let board = self.board;
        for from in board.pieces_of(self.us, role) - constraints.pinned {
            if constraints.safe == Bitboard::FULL {
                // With no point ruled out, the moves need never be spread onto a bitboard.
                let (file, rank) = (from.file(), from.rank());
                let ranks = self.slides(role, board.file(file), rank.index());
                let files = self.slides(role, board.rank(rank), file.index());
                sink.slides(from, ranks, files & WHOLE_RANK);
            } else {
                sink.piece(
                    from,
                    board.slider_reach(role, from) & self.targets() & constraints.safe,
                );
            }
        }
    }

    /// The wanted moves of a chariot or cannon at `place` along `line`.
    #[inline(always)]
    fn slides(self, role: Role, line: &Line, place: usize) -> u16 {
        let (rays, enemies) = (line.rays(place), line.pieces(!self.us));
        match (role, self.wanted) {
            (Role::Cannon, Wanted::All) => rays.open & !line.occupied() | rays.screened & enemies,
            (Role::Cannon, Wanted::Captures) => rays.screened & enemies,
            (_, Wanted::All) => rays.open & !line.pieces(self.us),
            (_, Wanted::Captures) => rays.open & enemies,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Position;

    /// Called from here, the generator is compiled without the processor's newer instructions.
    #[test]
    fn the_portable_generator_agrees_with_the_accelerated_one() {
        let mut position = Position::new();
        for ply in 0..20_000 {
            let (board, us) = (&position.board, position.turn());
            let (mut all, mut taking, mut total) = (MoveList::new(), MoveList::new(), 0);
            generate_list(board, us, Wanted::All, &mut all);
            generate_list(board, us, Wanted::Captures, &mut taking);
            generate(board, us, Wanted::All, &mut total);
            assert_eq!(*all, *moves(board, us), "{position}");
            assert_eq!(*taking, *captures(board, us), "{position}");
            assert_eq!(total, count(board, us), "{position}");

            if all.is_empty() || position.move_number() > 100 {
                position = Position::new();
            } else {
                position.play_unchecked(all[(position.hash() >> 32 ^ ply) as usize % all.len()]);
            }
        }
    }
}
