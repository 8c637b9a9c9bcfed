//! Races to the goal between two players, in Chinese checkers and Halma.

use checkers_rules::hopping::{Board, Move, Player, Position};

use super::search::{Defences, Depth, Problem, Tempo};

#[derive(Clone, Copy)]
pub(super) struct Race<B: Board> {
    position: Position<B>,
    attacker: Player,
}

impl<B: Board> Race<B> {
    /// The attacker is the player to move at `origin`. There is no race among three or more.
    pub(super) fn new(origin: &Position<B>, position: Position<B>) -> Option<Self> {
        (origin.rules().player_count() == 2).then_some(Self { position, attacker: origin.turn() })
    }

    /// How many holes of the attacker's goal are empty. A move fills at most one.
    fn vacancies(&self) -> usize {
        (self.position.rules().goal(self.attacker) - self.position.occupied()).len()
    }

    /// The legal moves. Those that gain the most ground come first, and of those the ones that bring
    /// a straggler nearest to an empty hole of the goal.
    fn moves(&self) -> Vec<Move<B>> {
        let (rules, player) = (self.position.rules(), self.position.turn());
        let vacancy = (rules.goal(player) - self.position.occupied()).iter().next();
        let mut moves: Vec<_> = self.position.legal_moves().into_iter().collect();
        moves.sort_by_cached_key(|mv| {
            let (from, to) = mv.from().zip(mv.to())?;
            let [before, after] = [from, to].map(|hole| rules.distance(player, hole) as i32);
            Some((after - before, before == 0, vacancy.map(|hole| hole.distance(to))))
        });
        moves
    }
}

impl<B: Board> Problem for Race<B> {
    type Move = Move<B>;

    const MAX_DEPTHS: &[u8] = &[5];
    const NODE_BUDGET: u32 = 200_000;

    fn key(&self) -> u64 {
        self.position.hash()
    }

    fn after(&self, mv: Move<B>) -> Self {
        let mut next = *self;
        next.position.play_unchecked(mv);
        next
    }

    fn attacks(&self, depth: Depth) -> Vec<(Move<B>, Tempo)> {
        let (goal, vacancies) = (self.position.rules().goal(self.attacker), self.vacancies());
        let in_goal = |hole: Option<_>| usize::from(hole.is_some_and(|hole| goal.contains(hole)));
        let is_in_time = |mv: &Move<B>| {
            vacancies + in_goal(mv.from()) < usize::from(depth.moves) + in_goal(mv.to())
        };
        self.moves().into_iter().filter(is_in_time).map(|mv| (mv, Tempo::Forcing)).collect()
    }

    fn defences(&self, moves: u8) -> Defences<Move<B>> {
        match self.position.place(self.attacker) {
            Some(1) => Defences::Lost,
            _ if self.position.is_over() || moves == 0 || self.vacancies() > moves.into() => {
                Defences::Safe
            }
            _ => Defences::Among(self.moves()),
        }
    }
}
