//! A position, and how moves change it.

use core::fmt;

use super::standings::Standings;
use super::{
    Bitboard, Board, Hole, IllegalMove, Move, Outcome, Player, Reason, Rules, Seat, StaleUndo,
    zobrist,
};

/// The pieces on the board, whose turn it is, and the places that are already taken. Always valid.
///
/// A player finishes when their goal is full and holds at least one piece of theirs. Their pieces
/// stay where they are, and the others play on until one is left.
///
/// Its text is the [`Rules`], each player's holes and the turn, with `/` between them:
/// `halma10/1=a1,b2/2=i9,j10/turn=1`. Where players have finished or retired, `finished=3,1` and
/// `retired=2` list them in the order in which they did.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position<B: Board> {
    pieces: [Bitboard<B>; 6],
    occupied: Bitboard<B>,
    rules: Rules<B>,
    standings: Standings,
    hash: u64,
    turn: Player,
}

/// What [`Position::undo`] needs to take a move back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Undo<B: Board> {
    mv: Move<B>,
    turn: Player,
    standings: Standings,
    pub(super) hash_before: u64,
    hash_after: u64,
}

impl<B: Board> Position<B> {
    /// The start of a game.
    pub fn new(rules: Rules<B>) -> Self {
        let pieces = Player::ALL.map(|player| rules.home(player));
        Self::assemble(rules, pieces, Standings::new(rules.player_count()), Player::First)
    }

    pub(super) fn assemble(
        rules: Rules<B>,
        pieces: [Bitboard<B>; 6],
        standings: Standings,
        turn: Player,
    ) -> Self {
        let mut occupied = Bitboard::EMPTY;
        let mut hash = zobrist::rules(rules) ^ zobrist::standings(standings) ^ zobrist::turn(turn);
        for (player, holes) in Player::ALL.into_iter().zip(pieces) {
            occupied |= holes;
            hash = holes.iter().fold(hash, |hash, hole| hash ^ zobrist::piece(player, hole));
        }
        Self { pieces, occupied, rules, standings, hash, turn }
    }

    /// The game that is being played.
    #[inline(always)]
    pub const fn rules(&self) -> Rules<B> {
        self.rules
    }

    /// The player to move; once the game is over, the one who was left.
    #[inline(always)]
    pub const fn turn(&self) -> Player {
        self.turn
    }

    /// The seat of the player to move.
    #[inline(always)]
    pub const fn to_move(&self) -> Seat {
        self.turn.seat()
    }

    /// A hash of the whole position, kept up to date move by move, and the same on every platform.
    #[inline(always)]
    pub const fn hash(&self) -> u64 {
        self.hash
    }

    /// The holes that hold the pieces of `player`.
    #[inline(always)]
    pub const fn pieces(&self, player: Player) -> Bitboard<B> {
        self.pieces[player.index()]
    }

    /// The holes that hold any piece.
    #[inline(always)]
    pub const fn occupied(&self) -> Bitboard<B> {
        self.occupied
    }

    /// The owner of the piece on `hole`.
    pub fn piece_at(&self, hole: Hole<B>) -> Option<Player> {
        self.rules.players().find(|player| self.pieces[player.index()].contains(hole))
    }

    /// Whether `player` is at the table, and has neither finished nor retired.
    #[inline(always)]
    pub fn is_playing(&self, player: Player) -> bool {
        self.standings.is_playing(player)
    }

    /// Whether `player` has left the table.
    pub fn has_retired(&self, player: Player) -> bool {
        self.standings.has_retired(player)
    }

    /// The place, from 1, that `player` took by finishing or retiring.
    pub fn place(&self, player: Player) -> Option<u8> {
        self.standings.place(player)
    }

    /// The way that `player` still has to go: the steps that each of their pieces is short of the
    /// goal, added up. It decides a game that goes nowhere.
    ///
    /// A piece counts only as far as the edge of the goal, so being shut out costs it a step or
    /// two, while each piece kept back to block a goal costs the length of the board.
    pub fn distance(&self, player: Player) -> u32 {
        self.pieces(player).iter().map(|hole| self.rules.distance(player, hole)).sum()
    }

    /// Whether all places are settled on the board.
    #[inline(always)]
    pub fn is_over(&self) -> bool {
        self.standings.is_settled()
    }

    /// The result, if all places are settled on the board. [`Game::outcome`](super::Game::outcome)
    /// also knows of repetition and the move limit.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| match self.standings.finished().next() {
            Some(_) => self.verdict(Reason::GoalFilled),
            None => self.verdict(Reason::OthersRetired),
        })
    }

    /// The result if play stops here: those still playing take the free places by distance.
    pub(super) fn verdict(&self, reason: Reason) -> Outcome {
        let distances = Player::ALL.map(|it| self.is_playing(it).then(|| self.distance(it)));
        let first_free = self.standings.first_free_place();
        let places = Player::ALL.map(|player| {
            let Some(own) = distances[player.index()] else { return self.place(player) };
            let ahead = distances.iter().flatten().filter(|&&other| other < own).count();
            Some(first_free + ahead as u8)
        });
        Outcome { reason, places, goal_filled: first_free > 1 }
    }

    /// Plays a move.
    ///
    /// # Errors
    ///
    /// If the move is illegal, it says why and changes nothing.
    pub fn play(&mut self, mv: Move<B>) -> Result<Undo<B>, IllegalMove<B>> {
        self.validate(mv)?;
        Ok(self.play_unchecked(mv))
    }

    /// Plays a legal move, or a pass that is not forced. Any other leaves the position meaningless.
    #[inline(always)]
    pub fn play_unchecked(&mut self, mv: Move<B>) -> Undo<B> {
        let mut undo = self.checkpoint(mv);
        if let Move::Piece { from, to } = mv {
            self.shift(self.turn, from, to);
            self.hash ^= zobrist::piece(self.turn, from) ^ zobrist::piece(self.turn, to);
            // Only the goal that was entered can have filled, and it may be another player's.
            if let Some(player) = self.rules.goal_owner(to)
                && self.has_filled_goal(player)
            {
                self.finish(player);
            }
        }
        self.pass_turn();
        undo.hash_after = self.hash;
        undo
    }

    /// Takes back the last move.
    ///
    /// # Errors
    ///
    /// If `undo` is not from the move that led here, nothing changes.
    pub fn undo(&mut self, undo: Undo<B>) -> Result<(), StaleUndo> {
        if undo.hash_after != self.hash {
            return Err(StaleUndo);
        }
        self.undo_unchecked(undo);
        Ok(())
    }

    /// Takes back the last move. Any other `undo` leaves the position meaningless.
    #[inline(always)]
    pub fn undo_unchecked(&mut self, undo: Undo<B>) {
        if let Move::Piece { from, to } = undo.mv {
            self.shift(undo.turn, to, from);
        }
        (self.turn, self.standings, self.hash) = (undo.turn, undo.standings, undo.hash_before);
    }

    /// Takes a player who is playing off the board. To undo it, first [`restore`](Self::restore)
    /// their pieces.
    pub(super) fn retire(&mut self, player: Player) -> Undo<B> {
        let undo = self.checkpoint(Move::Retire(player));
        let (mut pieces, mut standings) = (self.pieces, self.standings);
        pieces[player.index()] = Bitboard::EMPTY;
        standings.retire(player);
        let turn = if self.turn == player { standings.after(player) } else { self.turn };
        *self = Self::assemble(self.rules, pieces, standings, turn);
        undo
    }

    pub(super) fn restore(&mut self, player: Player, pieces: Bitboard<B>) {
        self.pieces[player.index()] = pieces;
        self.occupied |= pieces;
    }

    pub(super) const fn standings(&self) -> Standings {
        self.standings
    }

    /// Whether `player` is playing, and has a full goal with a piece of their own in it.
    #[inline(always)]
    pub(super) fn has_filled_goal(&self, player: Player) -> bool {
        let goal = self.rules.goal(player);
        (goal - self.occupied).is_empty()
            && !(goal & self.pieces(player)).is_empty()
            && self.is_playing(player)
    }

    #[inline(always)]
    fn checkpoint(&self, mv: Move<B>) -> Undo<B> {
        let Self { turn, standings, hash, .. } = *self;
        Undo { mv, turn, standings, hash_before: hash, hash_after: hash }
    }

    #[inline(always)]
    fn shift(&mut self, player: Player, from: Hole<B>, to: Hole<B>) {
        let ends = Bitboard::from(from) ^ Bitboard::from(to);
        self.pieces[player.index()] ^= ends;
        self.occupied ^= ends;
    }

    #[inline(always)]
    fn pass_turn(&mut self) {
        let next = self.standings.after(self.turn);
        self.hash ^= zobrist::turn(self.turn) ^ zobrist::turn(next);
        self.turn = next;
    }

    #[cold]
    fn finish(&mut self, player: Player) {
        self.hash ^= zobrist::standings(self.standings);
        self.standings.finish(player);
        self.hash ^= zobrist::standings(self.standings);
    }
}

impl<B: Board> Default for Position<B> {
    fn default() -> Self {
        Self::new(Rules::default())
    }
}

impl<B: Board> fmt::Debug for Position<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
