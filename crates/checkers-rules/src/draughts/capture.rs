//! The search for captures of several pieces, and for those of flying kings.
//!
//! Victims stay on the board until the move ends, so they block the way and cannot be jumped twice.
//! The capturing piece's own square is empty from the start.

use super::{
    Color, Move, Rules, Square,
    army::Army,
    grid::{self, Direction, union},
    move_list::Listed,
};

/// Lists the legal captures of `army`.
#[inline(always)]
pub(super) fn search(army: Army, moves: &mut Listed) {
    let flyers = army.capturing_flyers();
    let mut longest = 0;
    for index in grid::indices(army.jumpers() | flyers) {
        let from = Square::from_index(army.rules, index);
        let captures_backward = army.rules == Rules::International || army.kings & from.bit() != 0;
        let mut search = Search {
            rules: army.rules,
            from,
            forward_only: (!captures_backward).then_some(army.color),
            enemies: army.enemies,
            empty: army.empty | from.bit(),
            longest: &mut longest,
            moves,
        };
        if flyers & from.bit() == 0 {
            search.jump(index, search.landings(index, Captured::NONE), Captured::NONE);
        } else {
            for direction in Direction::ALL {
                search.fly(index, direction, Captured::NONE);
            }
        }
    }
}

/// What a capture has taken so far.
#[derive(Clone, Copy)]
struct Captured {
    victims: u64,
    count: u32,
}

impl Captured {
    const NONE: Self = Self { victims: 0, count: 0 };

    fn with(self, victim: u64) -> Self {
        Self { victims: self.victims | victim, count: self.count + 1 }
    }
}

/// The search for one piece's captures.
struct Search<'a> {
    rules: Rules,
    from: Square,
    /// The side whose forward jumps are the only ones allowed, if the piece is an English man.
    forward_only: Option<Color>,
    enemies: u64,
    empty: u64,
    /// The most that any listed capture takes, where that matters.
    longest: &'a mut u32,
    moves: &'a mut Listed,
}

impl Search<'_> {
    /// Where a man or a short king on the square `at` can land.
    ///
    /// A man stays a man throughout. So an English man stops on the far row, having no jump
    /// forward, and an international one jumps on through it.
    #[inline(always)]
    fn landings(&self, at: u8, captured: Captured) -> u64 {
        let (at, targets) = (1_u64 << at, self.enemies ^ captured.victims);
        let allowed = match self.forward_only {
            None => u64::MAX,
            Some(Color::White) => at - 1,
            Some(Color::Black) => !(at - 1),
        };
        union(|direction| direction.step(direction.step(at) & targets)) & self.empty & allowed
    }

    /// Carries on with a man or a short king, from the square `at` to each of `landings`.
    fn jump(&mut self, at: u8, landings: u64, captured: Captured) {
        for landing in grid::indices(landings) {
            let captured = captured.with(1 << at.midpoint(landing));
            match self.landings(landing, captured) {
                0 => self.finish(landing, captured),
                next => self.jump(landing, next, captured),
            }
        }
    }

    /// Carries on with a flying king that leaves the square `at` in `direction`.
    #[inline(always)]
    fn fly(&mut self, at: u8, direction: Direction, captured: Captured) {
        let run_up = direction.slide(at, self.empty) | 1 << at;
        let victim = direction.step(run_up) & self.enemies & !captured.victims;
        if direction.step(victim) & self.empty != 0 {
            self.fly_over(victim.trailing_zeros() as u8, direction, captured.with(victim));
        }
    }

    fn fly_over(&mut self, victim: u8, direction: Direction, captured: Captured) {
        // Going straight on meets the same piece from every landing square, so it is tried once.
        self.fly(victim, direction, captured);
        for landing in grid::indices(direction.slide(victim, self.empty)) {
            for turn in direction.turns() {
                self.fly(landing, turn, captured);
            }
            self.finish(landing, captured);
        }
    }

    /// Lists a capture that ends on the square `to`, unless a longer one must be played.
    #[inline(always)]
    fn finish(&mut self, to: u8, captured: Captured) {
        if self.rules == Rules::International {
            if captured.count < *self.longest {
                return;
            }
            if captured.count > *self.longest {
                *self.longest = captured.count;
                self.moves.clear();
            }
        }
        let mv = Move::new(self.from, Square::from_index(self.rules, to), captured.victims);
        // Three or more victims can sometimes be taken in another order, which is the same move.
        if captured.count < 3 || !self.moves.contains(&mv) {
            self.moves.push(mv);
        }
    }
}
