//! A position in which two are still playing, for the alpha-beta search.

use checkers_rules::hopping::{Board, Game, Hole, Move, Player, Position, Undo};

use super::{
    candidates::is_first_place_open,
    evaluation::{Army, Evaluation},
};
use crate::alphabeta::{Grounds, Pruning, Searchable, Value, Verdict, proof::Repeated};

/// A move that gains more points than this is ranked and searched as a capture would be.
const LEAP: Value = 130;
/// A move that gains no more than this is tried only at the root, if there is no other, or to prove
/// a loss.
const RETREAT: Value = -8;

/// A move, and the points that it adds to its army.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct ScoredMove<B: Board> {
    pub(super) mv: Move<B>,
    gain: Value,
}

#[derive(Clone)]
pub(super) struct Duel<'a, B: Board> {
    position: Position<B>,
    players: [Player; 2],
    armies: [Army<'a>; 2],
    /// Which of the two is to move, even when the other has just finished.
    side: usize,
    tempo: Value,
    played: Vec<(Move<B>, Undo<B>)>,
    repeated: Repeated,
    salt: u64,
    /// The plies from the root in which filling a goal wins the game: those up to the move limit, or
    /// none if a third player has won it already.
    winning_plies: usize,
}

impl<'a, B: Board> Duel<'a, B> {
    pub(super) fn new(game: &Game<B>, rival: Player, evaluation: &'a Evaluation) -> Self {
        let (position, repeated) = (game.position(), Repeated::among(game.hashes()));
        let players = [position.turn(), rival];
        Self {
            position: *position,
            players,
            armies: players.map(|player| evaluation.of(player).evaluate(position.pieces(player))),
            side: 0,
            tempo: evaluation.tempo,
            played: Vec::new(),
            salt: repeated.salt(),
            repeated,
            winning_plies: if is_first_place_open(position) { game.moves_left() } else { 0 },
        }
    }

    #[inline]
    pub(super) fn with_gain(&self, mv: Move<B>) -> ScoredMove<B> {
        ScoredMove { mv, gain: self.army().gain(mv) }
    }

    #[inline]
    fn army(&self) -> &Army<'a> {
        &self.armies[self.side]
    }
}

impl<B: Board> Searchable for Duel<'_, B> {
    type Move = ScoredMove<B>;

    const PRUNING: Pruning = Pruning { margin: Some(60), breadth: Some(3), reduction: 0.5 };
    const HISTORY_SLOTS: usize = 256;

    fn key(&self) -> u64 {
        self.position.hash() ^ self.salt
    }

    fn turn(&self) -> usize {
        usize::from(self.players[self.side] > self.players[1 - self.side])
    }

    fn list_moves(&self, searched: &mut Vec<ScoredMove<B>>) {
        let moves = self.position.legal_moves();
        let has_choice = moves.iter().any(|&mv| self.army().gain(mv) > RETREAT);
        let scored = moves.into_iter().map(|mv| self.with_gain(mv));
        searched.extend(scored.filter(|scored| scored.gain > RETREAT || !has_choice));
    }

    fn omitted_moves(&self) -> impl IntoIterator<Item = ScoredMove<B>> {
        let searched = self.moves();
        let scored = self.position.legal_moves().into_iter().map(|mv| self.with_gain(mv));
        scored.filter(move |scored| !searched.contains(scored))
    }

    fn plies_left(&self) -> usize {
        self.winning_plies.saturating_sub(self.played.len())
    }

    fn play(&mut self, ScoredMove { mv, .. }: ScoredMove<B>) {
        if let Move::Piece { from, to } = mv {
            self.armies[self.side].shift(from, to);
        }
        self.played.push((mv, self.position.play_unchecked(mv)));
        self.side = 1 - self.side;
    }

    fn undo(&mut self) {
        let Some((mv, undo)) = self.played.pop() else { return };
        self.side = 1 - self.side;
        self.position.undo_unchecked(undo);
        if let Move::Piece { from, to } = mv {
            self.armies[self.side].shift(to, from);
        }
    }

    fn verdict(&mut self, _ply: usize) -> Option<Verdict> {
        if !self.position.is_over() {
            // The rules decide a repetition by distance. It counts as a draw here, so that the
            // leader plays on to fill the goal.
            return self.repeated.contains(self.position.hash()).then_some(Verdict::Draw);
        }
        // A move can also fill the goal of the player who did not make it.
        let has_finished = !self.position.is_playing(self.players[self.side]);
        let is_in_time = self.played.len() <= self.winning_plies;
        let grounds = if is_in_time { Grounds::Position } else { Grounds::Unproven };
        Some(if has_finished { Verdict::Win(grounds) } else { Verdict::Loss(grounds) })
    }

    fn evaluate(&mut self) -> Value {
        self.army().worth() - self.armies[1 - self.side].worth() + self.tempo
    }

    fn code(scored: ScoredMove<B>) -> u16 {
        let Move::Piece { from, to } = scored.mv else { return u16::MAX };
        (from.index() << 8 | to.index()) as u16
    }

    fn history_slot(&self, scored: ScoredMove<B>) -> usize {
        scored.mv.to().map_or(0, Hole::index)
    }

    fn write(&self, scored: ScoredMove<B>) -> String {
        scored.mv.to_string()
    }

    fn ordering_bonuses(&self) -> impl Fn(ScoredMove<B>) -> i32 {
        |scored| 200 * scored.gain
    }

    fn gain(&self, scored: ScoredMove<B>) -> Value {
        if scored.gain > LEAP { scored.gain } else { 0 }
    }

    fn pass(&mut self) -> bool {
        self.play(self.with_gain(Move::Pass));
        true
    }
}
