//! A position as the search walks it, with the moves that led there for the rules of repetition.

use xiangqi_rules::{Bitboard, Color, Game, Move, Outcome, Piece, Position, Role, Square, Undo};

use super::{
    checks,
    evaluation::{self, Weights},
    exchange,
    network::Accumulator,
};
use crate::alphabeta::{Grounds, Pruning, Searchable, Value, Verdict, proof::Repeated};

/// An estimate would fade to nothing after this many plies without a capture, if the game went on.
const FADING_PLIES: i32 = 180;
/// Mixed into the key of a position's second visit in a line, so that it does not share a hash entry
/// with the first visit, whose search is still under way.
const SECOND_VISIT: u64 = 0x5851_f42d_4c95_7f2d;

/// The fewest plies in which a position can come back.
const SHORTEST_CYCLE: usize = 4;

/// One position on the way to the current one.
#[derive(Clone, Copy)]
struct Step {
    hash: u64,
    /// The [salt](Repeated::salt) of the game's repeated positions, while they can still recur.
    salt: u64,
    is_second_visit: bool,
    /// The move that led to it, unless that was a pass or is not known.
    arrival: Option<(Move, Undo)>,
    /// The plies since the last capture or pass, beyond which no position comes back.
    reversible: usize,
    /// The plies that count towards the quiet limit.
    quiet: i32,
    is_check: bool,
    /// Hashes of Red's officers, of Black's, and of all the other pieces.
    correction_keys: [u16; 3],
}

/// What the search makes of a check that seems to give a piece away.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LosingChecks {
    /// It is pruned like any other loss, so that only a deep search finds a mate by it.
    Pruned,
    /// It is searched if it leaves one answer at most. The exchange evaluation knows no pins, and
    /// takes many a mate for a sacrifice.
    Searched,
}

/// What judges a position.
#[derive(Clone)]
pub(super) enum Evaluator<'a> {
    HandMade(&'a Weights),
    /// The network alone, as it plays when it is trained.
    Network(Accumulator<'a>),
    /// The network, with the hand-made knowledge of drawn endings. Its games are too shallow to teach
    /// it that a lead will never come to anything.
    ScaledNetwork(Accumulator<'a>),
}

#[derive(Clone)]
pub(super) struct SearchPosition<'a> {
    position: Position,
    here: Step,
    earlier: Vec<Step>,
    quiet_limit: i32,
    evaluator: Evaluator<'a>,
    losing_checks: LosingChecks,
}

/// Adds a piece to the correction key that it belongs to, or takes it out again.
fn toggle(correction_keys: &mut [u16; 3], Piece { color, role }: Piece, square: Square) {
    let is_officer = matches!(role, Role::Horse | Role::Chariot | Role::Cannon);
    let seed = slot(role.of(color), square) as u32 + 1;
    let hash = seed.wrapping_mul(0x9e37_79b9).rotate_left(15).wrapping_mul(0x85eb_ca6b) >> 16;
    correction_keys[if is_officer { color.index() } else { 2 }] ^= hash as u16;
}

fn slot(piece: Piece, square: Square) -> usize {
    (piece.color.index() * Role::ALL.len() + piece.role.index()) * Square::ALL.len()
        + square.index()
}

/// The officers of the side to move that the piece on `from` attacks, and is worth less than.
fn threatened(position: &Position, from: Square) -> Bitboard {
    let pieces = |role| position.pieces_of(position.turn(), role);
    let prey = match position.piece_at(from).map(|piece| piece.role) {
        None | Some(Role::Chariot | Role::General) => return Bitboard::EMPTY,
        Some(Role::Horse | Role::Cannon) => pieces(Role::Chariot),
        Some(_) => pieces(Role::Chariot) | pieces(Role::Horse) | pieces(Role::Cannon),
    };
    prey & position.reach(from)
}

/// The positions that have come up twice since the last capture.
pub(super) fn repeated(game: &Game) -> Repeated {
    Repeated::among(game.hashes().rev().take(usize::from(game.position().quiet_plies()) + 1))
}

impl<'a> SearchPosition<'a> {
    pub(super) fn new(game: &Game, evaluator: Evaluator<'a>, losing_checks: LosingChecks) -> Self {
        let position = *game.start();
        let mut correction_keys = [0; 3];
        for square in position.occupied() {
            if let Some(piece) = position.piece_at(square) {
                toggle(&mut correction_keys, piece, square);
            }
        }
        let (hash, is_check) = (position.hash(), position.is_check());
        let here = Step {
            hash,
            salt: 0,
            is_second_visit: false,
            arrival: None,
            reversible: 0,
            quiet: 0,
            is_check,
            correction_keys,
        };
        let quiet_limit = game.rules().quiet_limit() as i32;
        let mut searched =
            Self { position, here, earlier: Vec::new(), quiet_limit, evaluator, losing_checks };
        game.moves().iter().for_each(|&mv| searched.play(mv));
        searched.here.quiet = game.quiet_plies() as i32;
        searched.here.salt = repeated(game).salt();
        searched
    }

    /// The pieces that the last move attacked with a cheaper one.
    fn threatened(&self) -> Bitboard {
        self.here.arrival.map_or(Bitboard::EMPTY, |(mv, _)| threatened(&self.position, mv.to()))
    }

    /// The verdict on a position that has come up before, `ply` plies below the root.
    ///
    /// The rules judge its third occurrence. A cycle that began below the root is judged sooner, since
    /// what was best the first time round is usually best the second. But one who checks in one round
    /// and chases in the next does not lose, so the offender must first start on the same round again.
    fn judge_repetition(&mut self, ply: usize) -> Option<Verdict> {
        if self.here.reversible < SHORTEST_CYCLE {
            return None;
        }
        let hash_before = |plies: usize| self.earlier[self.earlier.len() - plies].hash;
        let repeats = |&length: &usize| hash_before(length) == self.here.hash;
        let mut lengths =
            (SHORTEST_CYCLE / 2..=self.here.reversible / 2).map(|moves| 2 * moves).filter(repeats);
        let length = lengths.next()?;
        if let Some(both_rounds) = lengths.next() {
            return Some(match self.winner_of_cycle(both_rounds) {
                Some(winner) if winner == self.position.turn() => Verdict::Win(Grounds::History),
                Some(_) => Verdict::Loss(Grounds::History),
                None => Verdict::Draw,
            });
        }
        if length >= ply {
            return None;
        }
        let Some(winner) = self.winner_of_cycle(length) else { return Some(Verdict::Draw) };
        let repeats_move = hash_before(1) == hash_before(length + 1);
        self.here.is_second_visit = true;
        (winner == self.position.turn() && repeats_move).then_some(Verdict::LikelyWin)
    }

    /// Who wins by the last `length` plies, which are a cycle, unless that is a draw.
    fn winner_of_cycle(&self, length: usize) -> Option<Color> {
        let steps = self.earlier[self.earlier.len() + 1 - length..].iter().chain([&self.here]);
        let moves = steps.filter_map(|step| Some(step.arrival?.0));
        self.position.judge_cycle(moves).and_then(Outcome::winner)
    }
}

impl Searchable for SearchPosition<'_> {
    type Move = Move;

    const PRUNING: Pruning = Pruning { margin: Some(80), breadth: Some(5), reduction: 0.4 };
    const HISTORY_SLOTS: usize = Color::ALL.len() * Role::ALL.len() * Square::ALL.len();

    fn key(&self) -> u64 {
        let visit = if self.here.is_second_visit { SECOND_VISIT } else { 0 };
        self.here.hash ^ self.here.salt ^ visit
    }

    fn key_after(&self, mv: Move) -> Option<u64> {
        Some(self.position.hash_after(mv) ^ self.here.salt)
    }

    fn turn(&self) -> usize {
        self.position.turn().index()
    }

    fn list_moves(&self, moves: &mut Vec<Move>) {
        moves.extend_from_slice(&self.position.legal_moves());
    }

    fn play(&mut self, mv: Move) {
        self.earlier.push(self.here);
        let here = &mut self.here;
        (here.reversible, here.quiet) = (here.reversible + 1, here.quiet + 1);
        if let Some(piece) = self.position.piece_at(mv.from()) {
            toggle(&mut here.correction_keys, piece, mv.from());
            toggle(&mut here.correction_keys, piece, mv.to());
        }
        if let Some(victim) = self.position.piece_at(mv.to()) {
            toggle(&mut here.correction_keys, victim, mv.to());
            (here.reversible, here.quiet, here.salt) = (0, 0, 0);
        }
        here.is_second_visit = false;
        here.arrival = Some((mv, self.position.play_unchecked(mv)));
        (here.hash, here.is_check) = (self.position.hash(), self.position.is_check());
    }

    fn undo(&mut self) {
        match self.here.arrival {
            Some((_, undo)) => self.position.undo_unchecked(undo),
            None => _ = self.position.skip_turn(),
        }
        self.here = self.earlier.pop().unwrap_or(self.here);
    }

    fn verdict(&mut self, ply: usize) -> Option<Verdict> {
        if let Some(verdict) = self.judge_repetition(ply) {
            return Some(verdict);
        }
        let is_armed = |color| self.position.has_attacking_pieces(color);
        let is_drawn = self.here.quiet >= self.quiet_limit || !Color::ALL.into_iter().any(is_armed);
        (is_drawn && self.position.outcome().is_none()).then_some(Verdict::Draw)
    }

    fn evaluate(&mut self) -> Value {
        match &mut self.evaluator {
            Evaluator::HandMade(weights) => evaluation::evaluate(&self.position, weights),
            Evaluator::Network(accumulator) => accumulator.evaluate(&self.position),
            Evaluator::ScaledNetwork(accumulator) => {
                evaluation::scaled_by_material(&self.position, accumulator.evaluate(&self.position))
            }
        }
    }

    fn code(mv: Move) -> u16 {
        (mv.from().index() << 7 | mv.to().index()) as u16
    }

    fn history_slot(&self, mv: Move) -> usize {
        self.position.piece_at(mv.from()).map_or(0, |piece| slot(piece, mv.to()))
    }

    fn write(&self, mv: Move) -> String {
        mv.to_string()
    }

    fn plies_left(&self) -> usize {
        (self.quiet_limit - self.here.quiet).max(0) as usize
    }

    /// Saving a piece from a cheaper one comes first, and then checks.
    #[inline(always)]
    fn ordering_bonuses(&self) -> impl Fn(Move) -> i32 {
        let check_points = checks::check_points(&self.position, self.position.turn());
        let threatened = self.threatened();
        move |mv| {
            let role = self.position.piece_at(mv.from()).map_or(0, |piece| piece.role.index());
            7000 * i32::from(check_points[role].contains(mv.to()))
                + 12_000 * i32::from(threatened.contains(mv.from()))
        }
    }

    fn gain(&self, mv: Move) -> Value {
        exchange::gain(&self.position, mv)
    }

    fn is_quiet(&self, mv: Move) -> bool {
        self.position.piece_at(mv.to()).is_none()
    }

    fn list_captures(&self, moves: &mut Vec<Move>) {
        moves.extend_from_slice(&self.position.legal_captures());
    }

    fn wins_at_least(&self, mv: Move, threshold: Value) -> bool {
        exchange::wins_at_least(&self.position, mv, threshold)
    }

    fn is_forced(&self) -> bool {
        self.here.is_check
    }

    fn may_force(&self, mv: Move) -> bool {
        checks::may_check(&self.position, mv)
    }

    fn has_one_evasion(&self) -> bool {
        self.here.is_check
            && self.losing_checks == LosingChecks::Searched
            && self.position.legal_move_count() <= 1
    }

    /// A side with only guards and soldiers is often beaten by having to move.
    fn pass(&mut self) -> bool {
        let has = |role| !self.position.pieces_of(self.position.turn(), role).is_empty();
        if !(has(Role::Chariot) || has(Role::Horse) || has(Role::Cannon)) {
            return false;
        }
        let has_passed = self.position.skip_turn();
        if has_passed {
            self.earlier.push(self.here);
            self.here = Step {
                hash: self.position.hash(),
                salt: 0,
                is_second_visit: false,
                arrival: None,
                reversible: 0,
                ..self.here
            };
        }
        has_passed
    }

    fn correction_keys(&self) -> Option<[u16; 3]> {
        Some(self.here.correction_keys)
    }

    fn scale_for_move_limit(&self, estimate: Value) -> Value {
        estimate * (FADING_PLIES - self.here.quiet.min(FADING_PLIES * 2 / 3)) / FADING_PLIES
    }
}
