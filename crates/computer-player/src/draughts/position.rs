//! A draughts position with the moves that led to it, for the alpha-beta search.

use checkers_rules::draughts::{Color, Counters, Game, Move, Position, Rules};

use super::evaluation::Evaluator;
use crate::alphabeta::{Forcing, Grounds, Pruning, Searchable, Value, Verdict, proof::Repeated};

/// What taking a piece or crowning one is reckoned to win, when moves are put in order.
const PIECE: Value = 200;

/// A position, and what the draw rules have counted on the way to it.
#[derive(Clone)]
struct Step {
    position: Position,
    counters: Counters,
    /// The [salt](Repeated::salt) of the game's repeated positions, while they can still recur.
    salt: u64,
}

#[derive(Clone)]
pub(super) struct SearchPosition<'a> {
    evaluator: &'a Evaluator,
    now: Step,
    /// As far back as a position could recur, and then the line that is being searched.
    earlier: Vec<Step>,
    /// The quiet plies that draw the game.
    quiet_limit: usize,
}

impl<'a> SearchPosition<'a> {
    pub(super) fn new(game: &Game, evaluator: &'a Evaluator) -> Self {
        let step = |game: &Game| Step {
            position: *game.position(),
            counters: game.draw_counters(),
            salt: 0,
        };
        let (mut past, mut earlier) = (game.clone(), Vec::new());
        while past.quiet_plies() > 0 && past.undo().is_some() {
            earlier.push(step(&past));
        }
        earlier.reverse();
        let quiet_limit = match game.rules() {
            Rules::International => 50,
            Rules::English => 80,
        };
        let mut now = step(game);
        now.salt =
            Repeated::among(earlier.iter().chain([&now]).map(|it| it.position.hash())).salt();
        Self { evaluator, now, earlier, quiet_limit }
    }

    /// Whether the position has come up since the root, `ply` plies ago, or twice in all.
    fn is_repeated(&self, ply: usize) -> bool {
        let past = (1..=usize::from(self.now.counters.quiet_plies()))
            .zip(self.earlier.iter().rev())
            .skip(1)
            .step_by(2);
        let mut same = past.filter(|(_, step)| step.position.hash() == self.now.position.hash());
        same.next().is_some_and(|(ago, _)| ago <= ply || same.next().is_some())
    }
}

impl Searchable for SearchPosition<'_> {
    type Move = Move;

    const PRUNING: Pruning = Pruning { margin: Some(100), breadth: None, reduction: 0.45 };
    const HISTORY_SLOTS: usize = 256;
    const FORCING: Forcing = Forcing::OnlyMoveExtended;
    const HASHES_QUIESCENCE: bool = false;

    fn key(&self) -> u64 {
        self.now.position.hash() ^ self.now.salt
    }

    fn turn(&self) -> usize {
        self.now.position.turn() as usize
    }

    fn list_moves(&self, moves: &mut Vec<Move>) {
        self.now.position.legal_moves().iter().for_each(|mv| moves.push(mv));
    }

    fn play(&mut self, mv: Move) {
        self.earlier.push(self.now.clone());
        let Step { position, counters, salt } = &mut self.now;
        let is_quiet = position.kings().contains(mv.from()) && !mv.is_capture();
        position.play_unchecked(mv);
        *counters = counters.after(is_quiet, position);
        if !is_quiet {
            *salt = 0;
        }
    }

    fn undo(&mut self) {
        if let Some(step) = self.earlier.pop() {
            self.now = step;
        }
    }

    fn verdict(&mut self, ply: usize) -> Option<Verdict> {
        let position = &self.now.position;
        if position.pieces(position.turn()).len() <= 3 && position.outcome().is_some() {
            return Some(Verdict::Loss(Grounds::Position));
        }
        (self.plies_left() == 0 || self.is_repeated(ply)).then_some(Verdict::Draw)
    }

    fn evaluate(&mut self) -> Value {
        self.evaluator.evaluate(&self.now.position)
    }

    fn code(mv: Move) -> u16 {
        let ends = (mv.from().index() << 6 | mv.to().index()) as u16;
        // Captures with the same ends differ in what they take.
        1 << 15 | ((mv.victims().bits() % 7) as u16) << 12 | ends
    }

    fn history_slot(&self, mv: Move) -> usize {
        let (from, to) = (mv.from(), mv.to());
        let heading =
            2 * usize::from(to.row() > from.row()) + usize::from(to.column() > from.column());
        64 * heading + to.index()
    }

    fn write(&self, mv: Move) -> String {
        self.now.position.notation(mv).to_string()
    }

    fn plies_left(&self) -> usize {
        self.now.counters.plies_left(self.now.position.rules()).into()
    }

    fn gain(&self, mv: Move) -> Value {
        let taken = if mv.is_capture() { mv.victims().len() } else { 0 };
        PIECE * (taken + usize::from(self.now.position.crowns(mv))) as Value
    }

    fn is_forced(&self) -> bool {
        self.now.position.can_capture(self.now.position.turn())
    }

    /// Where each side's pieces stand, and the material.
    fn correction_keys(&self) -> Option<[u16; 3]> {
        let position = &self.now.position;
        let sides = Color::ALL.map(|color| position.pieces(color));
        let material = sides.iter().fold(0, |material, &pieces| {
            material << 16 | pieces.len() << 8 | (pieces & position.kings()).len()
        });
        let hash = |bits: u64| (bits.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48) as u16;
        Some([sides[0].bits(), sides[1].bits(), material as u64].map(hash))
    }

    fn scale_for_move_limit(&self, estimate: Value) -> Value {
        let span = 2 * self.quiet_limit as Value;
        estimate * (span - Value::from(self.now.counters.quiet_plies())) / span
    }
}
