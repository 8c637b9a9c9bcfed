//! Draughts as actions and planes.

use board_rules::{Dimensions, Learnable, Planes};

use super::{Color, Game, Move, Square, move_list::Listed};

/// The actions for captures that share both ends with another.
const SPARE_ACTIONS: usize = 16;
/// The most plies that any draw rule allows.
const LONGEST_COUNT: usize = 80;

/// The board is turned so that the mover's back row is row 0, with column 0 on their left. The `n`
/// dark squares are numbered from 0 in that order.
///
/// A move's action is `from * n + to`. Where captures share both ends, one of them has that action,
/// and the others take in turn the 16 that follow `n * n`. If a composed position needs more, they
/// take the lowest actions that no other move has. The only symmetry is the identity.
///
/// | Planes | Hold |
/// |---|---|
/// | 0 and 1 | The mover's men and kings |
/// | 2 and 3 | The opponent's |
/// | 4 | The plies until a count of moves draws the game, in eightieths |
impl Learnable for Game {
    #[inline]
    fn dimensions(&self) -> Dimensions {
        let (size, actions) = (self.rules().size().into(), self.square_pairs() + SPARE_ACTIONS);
        Dimensions { actions, planes: 5, rows: size, columns: size, symmetries: 1 }
    }

    #[inline]
    fn encode(&self, mv: Move) -> Option<usize> {
        if !mv.is_capture() {
            return (mv.from().rules() == self.rules()).then(|| self.action_of_ends(mv));
        }
        let mut found = None;
        self.number_moves(|action, other| found = found.or((other == mv).then_some(action)));
        found
    }

    #[inline]
    fn decode(&self, action: usize) -> Option<Move> {
        if !self.position().can_capture(self.position().turn()) {
            let squares = usize::from(self.rules().square_count());
            let (from, to) = (self.square(action / squares)?, self.square(action % squares)?);
            return Some(Move::new(from, to, 0));
        }
        let mut found = None;
        self.number_moves(|other, mv| found = found.or((other == action).then_some(mv)));
        found
    }

    fn draw(&self, planes: &mut Planes<'_>) {
        let (position, mover) = (self.position(), self.position().turn());
        for (plane, color) in [(0, mover), (2, !mover)] {
            let (men, kings) = (position.men(), position.kings());
            for (plane, role) in [(plane, men), (plane + 1, kings)] {
                planes.mark(plane, (position.pieces(color) & role).iter().map(|it| self.cell(it)));
            }
        }
        planes.fill(4, self.draw_counters().plies_left(self.rules()).into(), LONGEST_COUNT);
    }

    #[inline]
    fn is_legal(&self, mv: Move) -> bool {
        self.outcome().is_none() && self.position().is_legal(mv)
    }

    #[inline]
    fn for_each_action(&self, mut visit: impl FnMut(usize)) {
        self.number_moves(|action, _| visit(action));
    }

    fn restart(&mut self) {
        self.rewind();
    }
}

impl Game {
    /// Calls `visit` with each legal move and its action.
    #[inline]
    fn number_moves(&self, mut visit: impl FnMut(usize, Move)) {
        let moves = self.legal_moves();
        if !self.position().can_capture(self.position().turn()) {
            return moves.iter().for_each(|mv| visit(self.action_of_ends(mv), mv));
        }
        let mut captures: Listed = moves.iter().collect();
        captures.sort_unstable_by_key(|&mv| (self.action_of_ends(mv), self.victims_in_view(mv)));
        let is_free = |action: &usize| {
            captures.binary_search_by_key(action, |&mv| self.action_of_ends(mv)).is_err()
        };
        let spares = self.square_pairs()..self.square_pairs() + SPARE_ACTIONS;
        let mut free = spares.chain((0..self.square_pairs()).filter(is_free));
        for alike in
            captures.chunk_by(|&one, &other| self.action_of_ends(one) == self.action_of_ends(other))
        {
            visit(self.action_of_ends(alike[0]), alike[0]);
            alike[1..].iter().zip(&mut free).for_each(|(&mv, action)| visit(action, mv));
        }
    }

    /// The number of pairs of squares, which is also the first of the spare actions.
    #[inline]
    fn square_pairs(&self) -> usize {
        usize::from(self.rules().square_count()).pow(2)
    }

    /// The action that the two ends of `mv` give.
    #[inline]
    fn action_of_ends(&self, mv: Move) -> usize {
        // One cell in every two is dark.
        let number = |square| self.cell(square) / 2;
        number(mv.from()) * usize::from(self.rules().square_count()) + number(mv.to())
    }

    #[inline]
    fn cell(&self, square: Square) -> usize {
        let size = self.rules().size();
        let (row, column) = match self.position().turn() {
            Color::White => (size - 1 - square.row(), square.column()),
            Color::Black => (square.row(), size - 1 - square.column()),
        };
        usize::from(row * size + column)
    }

    /// The dark square that has this number in the mover's view.
    #[inline]
    fn square(&self, number: usize) -> Option<Square> {
        let (rules, number) = (self.rules(), u8::try_from(number).ok()?);
        let per_row = rules.size() / 2;
        let (row, place) = (number / per_row, number % per_row);
        let (column, last) = (2 * place + row % 2, rules.size() - 1);
        match self.position().turn() {
            Color::White => Square::at(rules, last.checked_sub(row)?, column),
            Color::Black => Square::at(rules, row, last - column),
        }
    }

    /// A key that orders captures alike for both sides.
    fn victims_in_view(&self, mv: Move) -> u64 {
        match self.position().turn() {
            Color::White => mv.victims().bits(),
            Color::Black => mv.victims().bits().reverse_bits(),
        }
    }
}
