//! The WXF's verdict on a repetition.

use crate::{Bitboard, Color, Move, Outcome, Position, chase};

/// What one side did with every one of its moves in a cycle.
#[derive(Clone, Copy)]
struct Conduct {
    always_checked: bool,
    /// The enemy pieces that every move chased, by where they now stand.
    always_chased: Bitboard,
}

impl Position {
    /// Judges a repetition by the WXF rules. `cycle` is a run of moves that leads from this position
    /// back to it; for any other, the answer is `None`.
    ///
    /// [`Game`](crate::Game) asks this when a position comes up for the third time. A search can ask
    /// at the second.
    pub fn judge_cycle(&self, cycle: impl IntoIterator<Item = Move>) -> Option<Outcome> {
        let mut conducts = Color::ALL
            .map(|color| Conduct { always_checked: true, always_chased: self.pieces(!color) });
        let mut position = *self;
        let mut cycle = cycle.into_iter().peekable();
        cycle.peek()?;
        for mv in cycle {
            let (mover, before) = (position.turn(), position.board);
            position.play(mv).ok()?;
            let conduct = &mut conducts[mover.index()];
            conduct.always_checked &= position.is_check();
            conduct.always_chased = chase::victims(&before, mover, mv, conduct.always_chased);
            let fleeing = &mut conducts[(!mover).index()].always_chased;
            *fleeing = fleeing.iter().map(|square| mv.square_after(square)).collect();
        }
        (position.hash() == self.hash()).then(|| position.verdict(conducts))
    }

    /// Perpetual check is the worse offence, then perpetual chase. Equal offences are a draw.
    fn verdict(&self, [red, black]: [Conduct; 2]) -> Outcome {
        let chase = |offender, conduct: Conduct| {
            let square = conduct.always_chased.first()?;
            Some(Outcome::PerpetualChase { offender, victim: self.piece_at(square)?.role, square })
        };
        match (red.always_checked, black.always_checked) {
            (true, true) => Outcome::Repetition,
            (true, false) => Outcome::PerpetualCheck { offender: Color::Red },
            (false, true) => Outcome::PerpetualCheck { offender: Color::Black },
            (false, false) => chase(Color::Red, red)
                .xor(chase(Color::Black, black))
                .unwrap_or(Outcome::Repetition),
        }
    }
}
