//! Mates in xiangqi, and stalemates, which win too.
//!
//! The shortest mate never passes through one position twice, so no check in it is perpetual.

use xiangqi_rules::{Move, Position};

use super::search::{Defences, Depth, Problem, Tempo};

/// With more pieces than this, a side is not searched for a stalemate.
const MOST_PIECES_IN_STALEMATE: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Mate(pub(super) Position);

impl Problem for Mate {
    type Move = Move;

    const MAX_DEPTHS: &[u8] = &[12, 7, 5, 4];
    const NODE_BUDGET: u32 = 60_000;

    fn key(&self) -> u64 {
        self.0.hash()
    }

    fn after(&self, mv: Move) -> Self {
        let mut position = self.0;
        position.play_unchecked(mv);
        Self(position)
    }

    /// The checks that leave the fewest answers come first, and then the quiet captures.
    fn attacks(&self, depth: Depth) -> Vec<(Move, Tempo)> {
        let mut position = self.0;
        let may_stalemate = position.pieces(!position.turn()).len() <= MOST_PIECES_IN_STALEMATE;
        let mut attacks = Vec::new();
        for mv in self.0.legal_moves() {
            let undo = position.play_unchecked(mv);
            let is_check = position.is_check();
            let answers = (is_check || may_stalemate).then(|| position.legal_move_count());
            position.undo_unchecked(undo);
            match answers {
                Some(0) => return vec![(mv, Tempo::Forcing)],
                Some(answers) if is_check && depth.moves > 1 => {
                    attacks.push((answers, mv, Tempo::Forcing));
                }
                _ if depth.allows_quiet() => {
                    let last = usize::MAX - usize::from(undo.captured().is_some());
                    attacks.push((last, mv, Tempo::Quiet));
                }
                _ => {}
            }
        }
        attacks.sort_by_key(|&(rank, ..)| rank);
        attacks.into_iter().map(|(_, mv, tempo)| (mv, tempo)).collect()
    }

    fn defences(&self, _moves: u8) -> Defences<Move> {
        let mut moves = self.0.legal_moves().to_vec();
        moves.sort_by_key(|mv| self.0.piece_at(mv.to()).is_none());
        if moves.is_empty() { Defences::Lost } else { Defences::Among(moves) }
    }
}
