//! Combinations in draughts. A capture is a forcing move, and so is one that compels a capture.

use checkers_rules::draughts::{Color, Move, Position, Rules};

use super::search::{Defences, Depth, Problem, Tempo};

/// An attempt to come out at least a piece ahead, with nothing left for the defender to take.
#[derive(Clone, Copy)]
pub(super) struct Shot {
    position: Position,
    attacker: Color,
    before: Lead,
}

/// How far the attacker is ahead.
#[derive(Clone, Copy)]
struct Lead {
    pieces: i32,
    /// In half men, so that a man won for a king given away is no gain.
    worth: i32,
}

impl Lead {
    fn of(attacker: Color, position: &Position) -> Self {
        // What a king is worth beyond a man, in half men.
        let king_bonus = if position.rules() == Rules::International { 3 } else { 1 };
        let lead = |among| {
            let count = |color| (position.pieces(color) & among).len() as i32;
            count(attacker) - count(!attacker)
        };
        let pieces = lead(position.occupied());
        Self { pieces, worth: 2 * pieces + king_bonus * lead(position.kings()) }
    }
}

impl Shot {
    /// Gains are counted from `origin`, for the side that is to move there.
    pub(super) fn new(origin: &Position, position: Position) -> Self {
        Self { position, attacker: origin.turn(), before: Lead::of(origin.turn(), origin) }
    }

    fn has_gained(&self) -> bool {
        let now = Lead::of(self.attacker, &self.position);
        now.pieces > self.before.pieces && now.worth >= self.before.worth + 2
    }
}

impl Problem for Shot {
    type Move = Move;

    const MAX_DEPTHS: &[u8] = &[10, 7, 5];
    const NODE_BUDGET: u32 = 100_000;

    fn key(&self) -> u64 {
        self.position.hash()
    }

    fn after(&self, mv: Move) -> Self {
        let mut next = *self;
        next.position.play_unchecked(mv);
        next
    }

    fn attacks(&self, depth: Depth) -> Vec<(Move, Tempo)> {
        let has_gained = self.has_gained();
        let attack = |mv: Move| {
            let compels = || self.after(mv).position.can_capture(!self.attacker);
            if has_gained || mv.is_capture() || compels() {
                Some((mv, Tempo::Forcing))
            } else {
                depth.allows_quiet().then_some((mv, Tempo::Quiet))
            }
        };
        self.position.legal_moves().into_iter().filter_map(attack).collect()
    }

    fn defences(&self, _moves: u8) -> Defences<Move> {
        let moves: Vec<_> = self.position.legal_moves().into_iter().collect();
        match moves.first() {
            Some(first) if first.is_capture() || !self.has_gained() => Defences::Among(moves),
            _ => Defences::Lost,
        }
    }
}
