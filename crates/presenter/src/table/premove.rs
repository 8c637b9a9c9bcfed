//! A move that is chosen before the player's turn, and played when it comes if it is legal then.

use client_core::{Role, TableView};
use referee::{
    Seat,
    diagram::{Cell, Diagram, MovePath},
};

/// How far the player has got in choosing one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Premove {
    /// They have not begun.
    #[default]
    None,
    /// They have taken up this piece.
    Selected(Cell),
    /// They have chosen it.
    Set {
        /// The piece that is to move, unless one is to be placed.
        from: Option<Cell>,
        /// Where it is to go.
        to: Cell,
    },
}

impl Premove {
    /// The seat that may choose one at a table: the only one that is played from this screen. Renju's
    /// openings allow none, since it is not known what the next turn will ask for.
    pub fn seat_at(table: &TableView) -> Option<Seat> {
        let Role::Seat(seat) = table.role else { return None };
        let is_open = table.is_playing() && table.table.game().instruction().is_none();
        is_open.then_some(seat)
    }

    /// Points at a cell of `diagram` for `seat`. Pointing anywhere else calls off a move that is set.
    pub fn pick(&mut self, cell: Cell, diagram: &Diagram, seat: Seat) {
        let is_own = diagram.owner(cell) == Some(seat);
        *self = match *self {
            Self::Selected(from) if from == cell => Self::None,
            // Where a piece of one's own stands, the move may be a recapture.
            Self::Selected(from) => Self::Set { from: Some(from), to: cell },
            _ if is_own => Self::Selected(cell),
            Self::None if diagram.next_piece.is_some() && diagram.piece(cell).is_none() => {
                Self::Set { from: None, to: cell }
            }
            Self::None | Self::Set { .. } => Self::None,
        };
    }

    /// The move to send, once the turn has come. One that is illegal by then, that could be either of
    /// two captures, or that would lose by repetition, is dropped.
    pub fn take_due(&mut self, table: &TableView) -> Option<String> {
        if Self::seat_at(table).is_none() {
            *self = Self::None;
        }
        let Self::Set { from, to } = *self else { return None };
        if !table.is_own_turn() {
            return None;
        }
        *self = Self::None;
        let game = table.table.game();
        let fits = |mv: &MovePath| mv.from() == from && mv.to() == Some(to);
        let mut fitting = game.diagram().moves.into_iter().filter(fits);
        let text = fitting.next().filter(|_| fitting.next().is_none())?.text;
        game.parse_move(&text).is_ok_and(|mv| !game.loses_by_repetition(mv)).then_some(text)
    }
}
