//! Hands out a position's moves, likeliest first, in stages so that a cutoff saves the later work.

use super::{
    Searchable,
    history::{History, MoveInfo, RecentMoves},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    HashMove,
    RankCaptures,
    Captures,
    Killer,
    RankQuiets,
    Quiets,
    LosingCaptures,
}

/// What is known of a position's moves before they are searched.
#[derive(Clone, Copy, Default)]
pub(super) struct Hints {
    /// The code of the hash table's move.
    pub(super) hash_move: u16,
    /// The code of a quiet move that refuted a sibling.
    pub(super) killer: u16,
    pub(super) recent_moves: RecentMoves,
}

/// The moves of one ply. Its lists are reused from node to node, which saves allocating them.
pub(super) struct Picker<M> {
    stage: Stage,
    hints: Hints,
    /// The moves that are left, until the captures are ranked, and then the quiet ones.
    moves: Vec<M>,
    quiet_ranks: Vec<i32>,
    captures: Vec<(M, i32)>,
    /// The captures that lose the exchange, with the best last.
    losing: Vec<M>,
    wants_quiets: bool,
}

#[inline(always)]
pub(super) fn move_info<P: Searchable>(position: &P, mv: P::Move) -> MoveInfo {
    MoveInfo { code: P::code(mv), slot: position.history_slot(mv), gain: position.gain(mv) }
}

/// The index of the highest rank.
#[inline(always)]
fn best(ranks: impl Iterator<Item = i32>) -> Option<usize> {
    // With the index in the low bits, the best is one maximum, found without branches.
    let keys = ranks.enumerate().map(|(index, rank)| i64::from(rank) << 32 | index as i64);
    Some(keys.max()? as u32 as usize)
}

impl<M: Copy> Picker<M> {
    pub(super) fn new() -> Self {
        Self {
            stage: Stage::HashMove,
            hints: Hints::default(),
            moves: Vec::new(),
            quiet_ranks: Vec::new(),
            captures: Vec::new(),
            losing: Vec::new(),
            wants_quiets: true,
        }
    }

    /// Starts on the moves that `list` adds.
    #[inline]
    pub(super) fn load(&mut self, list: impl FnOnce(&mut Vec<M>), hints: Hints) {
        self.moves.clear();
        list(&mut self.moves);
        self.captures.clear();
        self.losing.clear();
        (self.stage, self.hints, self.wants_quiets) = (Stage::HashMove, hints, true);
    }

    /// The number of moves that have been neither handed out nor ranked as captures.
    pub(super) fn moves_left(&self) -> usize {
        self.moves.len()
    }

    pub(super) fn drop_quiets(&mut self) {
        self.wants_quiets = false;
    }

    /// Whether the last move was a capture that loses the exchange. Only such moves follow it.
    pub(super) fn is_losing(&self) -> bool {
        self.stage == Stage::LosingCaptures
    }

    #[inline]
    pub(super) fn next<P>(&mut self, position: &P, history: &History) -> Option<M>
    where
        P: Searchable<Move = M>,
    {
        loop {
            match self.stage {
                Stage::HashMove => {
                    self.stage = Stage::RankCaptures;
                    if let Some(mv) = self.take::<P>(self.hints.hash_move) {
                        return Some(mv);
                    }
                }
                Stage::RankCaptures => {
                    self.stage = Stage::Captures;
                    self.rank_captures(position, history);
                }
                Stage::Captures => match best(self.captures.iter().map(|&(_, rank)| rank)) {
                    Some(index) => match self.captures.swap_remove(index) {
                        (mv, _) if position.wins_at_least(mv, -50) => return Some(mv),
                        (mv, _) => self.losing.insert(0, mv),
                    },
                    None => self.stage = Stage::Killer,
                },
                Stage::LosingCaptures => return self.losing.pop(),
                _ if !self.wants_quiets || self.moves.is_empty() => {
                    self.stage = Stage::LosingCaptures;
                }
                Stage::Killer => {
                    self.stage = Stage::RankQuiets;
                    if let Some(mv) = self.take::<P>(self.hints.killer) {
                        return Some(mv);
                    }
                }
                Stage::RankQuiets => {
                    self.stage = Stage::Quiets;
                    self.rank_quiets(position, history);
                }
                Stage::Quiets => {
                    let index = best(self.quiet_ranks.iter().copied())?;
                    self.quiet_ranks.swap_remove(index);
                    return Some(self.moves.swap_remove(index));
                }
            }
        }
    }

    /// Takes out the move that has this `code`.
    #[inline]
    fn take<P: Searchable<Move = M>>(&mut self, code: u16) -> Option<M> {
        if code == 0 {
            return None;
        }
        let index = self.moves.iter().position(|&mv| P::code(mv) == code)?;
        Some(self.moves.swap_remove(index))
    }

    #[inline(never)]
    fn rank_captures(&mut self, position: &impl Searchable<Move = M>, history: &History) {
        // The quiet moves are brought to the front without a branch, which would often be mispredicted.
        let mut quiets = 0;
        for index in 0..self.moves.len() {
            let is_quiet = position.is_quiet(self.moves[index]);
            self.moves.swap(quiets, index);
            quiets += usize::from(is_quiet);
        }
        self.captures.extend(self.moves.drain(quiets..).map(|mv| {
            let capture = move_info(position, mv);
            let score = history.score(position.turn(), self.hints.recent_moves, capture);
            (mv, 16 * capture.gain + score / 2)
        }));
    }

    #[inline(never)]
    fn rank_quiets<P: Searchable<Move = M>>(&mut self, position: &P, history: &History) {
        let score = history.quiet_scores(position.turn(), self.hints.recent_moves);
        let bonus = position.ordering_bonuses();
        let rank = |&mv: &M| score(P::code(mv), position.history_slot(mv)) + bonus(mv);
        self.quiet_ranks.clear();
        self.quiet_ranks.extend(self.moves.iter().map(rank));
    }
}
