//! One thread's state, and the steps that every kind of node shares.

use std::{array, cmp::Reverse};

use fastrand::Rng;

use super::{
    Grounds, RootSearch, Searchable, Value, Verdict,
    history::{History, MoveInfo, RecentMoves},
    node::NodeType,
    picker::{self, Hints, Picker},
    table::{Bound, Entry, Table},
    value::{self, GREATEST_ESTIMATE, INFINITE, MOST_PLIES},
};
use crate::job::NodeCounter;

/// The search keeps fractions of a ply in these units.
pub(super) const PLY: i32 = 1024;

/// What the search knows about one ply of the line that it is in.
pub(super) struct Frame<M> {
    pub(super) picker: Picker<M>,
    /// The moves that were searched here, and failed.
    pub(super) failures: Vec<MoveInfo>,
    /// The move being searched, unless that is a pass.
    pub(super) played: Option<MoveInfo>,
    /// The corrected evaluation, unless the position is forced.
    pub(super) estimate: Option<Value>,
    pub(super) killer: u16,
    /// How many beta cutoffs there have been at this ply since the grandparent was entered.
    pub(super) cutoffs: u32,
    /// The principal variation from here.
    pub(super) line: Vec<M>,
    /// The worker's `history_verdicts` when this position was entered.
    history_verdicts: u64,
}

/// What is known of a position on entering it.
pub(super) enum Entered {
    /// It is not to be searched, and has this value.
    Leaf(Value),
    /// It has this unproven value, and is searched only to prove that.
    LikelyWin(Value),
    Open,
}

/// How much choice a move leaves to the other side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pressure {
    None,
    /// It must be answered.
    Forcing,
    /// It has one answer at most.
    OneEvasion,
}

pub(super) struct Worker<'a, P: Searchable> {
    pub(super) position: P,
    pub(super) history: &'a mut History,
    pub(super) counter: NodeCounter,
    pub(super) frames: Vec<Frame<P::Move>>,
    /// The plies below the root.
    pub(super) ply: usize,
    /// The depth of the iteration under way.
    pub(super) root_depth: i32,
    /// How many wins and losses so far have rested on [`Grounds::History`].
    history_verdicts: u64,
    table: &'a Table,
    max_ply: usize,
    logarithms: [f32; 64],
}

impl<'a, P: Searchable> Worker<'a, P> {
    pub(super) fn new(
        position: P,
        table: &'a Table,
        history: &'a mut History,
        counter: NodeCounter,
        max_ply: usize,
    ) -> Self {
        let frame = |_| Frame {
            picker: Picker::new(),
            failures: Vec::new(),
            played: None,
            estimate: None,
            killer: 0,
            cutoffs: 0,
            line: Vec::new(),
            history_verdicts: 0,
        };
        Self {
            position,
            history,
            counter,
            frames: (0..MOST_PLIES + 2).map(frame).collect(),
            ply: 0,
            root_depth: 0,
            history_verdicts: 0,
            table,
            max_ply: max_ply.min(MOST_PLIES),
            logarithms: array::from_fn(|number| f32::from(number.max(1) as u8).ln()),
        }
    }

    #[inline]
    pub(super) fn frame(&mut self) -> &mut Frame<P::Move> {
        &mut self.frames[self.ply]
    }

    #[inline]
    pub(super) fn play(&mut self, mv: P::Move, move_info: MoveInfo) {
        self.frame().played = Some(move_info);
        self.position.play(mv);
        self.table.prefetch(self.position.key());
        self.ply += 1;
    }

    #[inline]
    pub(super) fn undo(&mut self) {
        self.position.undo();
        self.ply -= 1;
    }

    /// How hard `mv` presses the other side. It is not counted as a node.
    #[inline]
    pub(super) fn pressure(&mut self, mv: P::Move) -> Pressure {
        if !self.position.may_force(mv) {
            return Pressure::None;
        }
        self.position.play(mv);
        let pressure = match self.position.is_forced() {
            true if self.position.has_one_evasion() => Pressure::OneEvasion,
            true => Pressure::Forcing,
            false => Pressure::None,
        };
        self.position.undo();
        pressure
    }

    /// Counts a node, and sees whether it is to be searched.
    ///
    /// Once the counter is spent, values mean nothing, and nothing may be learnt from them.
    #[inline]
    pub(super) fn enter(&mut self) -> Entered {
        self.frame().line.clear();
        if self.counter.tick() {
            return Entered::Leaf(0);
        }
        self.frame().history_verdicts = self.history_verdicts;
        Entered::Leaf(match self.position.verdict(self.ply) {
            Some(Verdict::Win(grounds)) => -self.loss_on(grounds),
            Some(Verdict::Loss(grounds)) => self.loss_on(grounds),
            Some(Verdict::Draw) => 0,
            Some(Verdict::LikelyWin) if self.ply < self.max_ply => {
                return Entered::LikelyWin(value::unproven(-self.loss()));
            }
            None if self.ply < self.max_ply => return Entered::Open,
            _ if self.position.moves().is_empty() => self.loss(),
            _ => self.evaluate(None),
        })
    }

    fn loss_on(&mut self, grounds: Grounds) -> Value {
        self.history_verdicts += u64::from(grounds == Grounds::History);
        if grounds == Grounds::Unproven { value::unproven(self.loss()) } else { self.loss() }
    }

    /// The value of having no move here.
    pub(super) fn loss(&self) -> Value {
        -value::win_at(self.ply)
    }

    /// The evaluation, from the table's `entry` if there is one.
    #[inline]
    pub(super) fn evaluate(&mut self, entry: Option<Entry>) -> Value {
        match entry {
            Some(entry) => entry.estimate,
            None => self.position.evaluate().clamp(-GREATEST_ESTIMATE, GREATEST_ESTIMATE),
        }
    }

    #[inline]
    pub(super) fn corrected(&self, estimate: Value) -> Value {
        let correction =
            |correction_keys| self.history.correction(self.position.turn(), correction_keys);
        self.position
            .scale_for_move_limit(estimate + self.position.correction_keys().map_or(0, correction))
    }

    #[inline]
    pub(super) fn probe(&self) -> Option<Entry> {
        let entry = self.table.probe(self.position.key(), self.ply)?;
        let is_too_slow = value::is_proven(entry.value)
            && value::plies_to_end(entry.value) as usize
                > self.position.plies_left().saturating_add(self.ply);
        Some(if is_too_slow { Entry { bound: Bound::Unknown, ..entry } } else { entry })
    }

    #[inline]
    pub(super) fn store(&self, mut entry: Entry) {
        // A proof that rests on the way here would not hold for another way.
        if value::is_proven(entry.value)
            && self.frames[self.ply].history_verdicts != self.history_verdicts
        {
            entry.bound = Bound::Unknown;
        }
        self.table.store(self.position.key(), self.ply, entry);
    }

    /// The moves that led to the position at `ply`.
    #[inline]
    pub(super) fn recent_moves(&self, ply: usize) -> RecentMoves {
        [1, 2].map(|back| Some(self.frames[ply.checked_sub(back)?].played?.slot))
    }

    #[inline]
    pub(super) fn hints(&self, entry: Option<Entry>) -> Hints {
        Hints {
            hash_move: entry.map_or(0, |entry| entry.code),
            killer: self.frames[self.ply].killer,
            recent_moves: self.recent_moves(self.ply),
        }
    }

    #[inline]
    pub(super) fn next_move(&mut self) -> Option<P::Move> {
        let mv = self.frames[self.ply].picker.next(&self.position, self.history)?;
        if let Some(key) = self.position.key_after(mv) {
            self.table.prefetch(key);
        }
        Some(mv)
    }

    /// Makes `mv`, and the line that was just found after it, the principal variation from here.
    pub(super) fn update_pv(&mut self, mv: P::Move) {
        let (above, below) = self.frames.split_at_mut(self.ply + 1);
        let line = &mut above[self.ply].line;
        line.clear();
        line.push(mv);
        line.extend_from_slice(&below[0].line);
    }

    /// How much less deeply to search the move that comes after `tried` others, in [`PLY`] units.
    #[inline]
    pub(super) fn late_move_reduction(&self, depth: i32, tried: i32) -> i32 {
        let logarithm = |number: i32| self.logarithms[number.clamp(0, 63) as usize];
        (logarithm(depth) * logarithm(tried + 1) * P::PRUNING.reduction * f32::from(PLY as i16))
            as i32
    }
}

impl<P: Searchable> RootSearch for Worker<'_, P> {
    type Move = P::Move;

    fn order_root_moves(&self, moves: &mut [(P::Move, Value)], rng: &mut Rng) {
        let (position, bonus) = (&self.position, self.position.ordering_bonuses());
        rng.shuffle(moves);
        moves.sort_by_cached_key(|&(mv, _)| {
            Reverse((position.wins_at_least(mv, 0), position.gain(mv), bonus(mv)))
        });
    }

    fn legal_moves(&self) -> Vec<P::Move> {
        self.position.moves().into_iter().chain(self.position.omitted_moves()).collect()
    }

    fn search_root_move(
        &mut self,
        mv: P::Move,
        index: usize,
        depth: i32,
        alpha: Value,
        beta: Value,
    ) -> Value {
        self.root_depth = depth;
        let move_info = picker::move_info(&self.position, mv);
        self.play(mv, move_info);
        let is_sharp = move_info.gain > 0 || self.position.is_forced();
        let reduction =
            if is_sharp { 0 } else { self.late_move_reduction(depth, index as i32) / PLY - 1 };

        let mut value = INFINITE;
        if reduction > 0 {
            value = -self.search(NodeType::Cut, (depth - 1 - reduction).max(1), -alpha - 1, -alpha);
        }
        if value > alpha && index > 0 {
            value = -self.search(NodeType::Cut, depth - 1, -alpha - 1, -alpha);
        }
        if value > alpha {
            value = -self.search(NodeType::Pv, depth - 1, -beta, -alpha);
        }
        self.undo();
        value
    }

    fn replies(&self) -> &[P::Move] {
        &self.frames[1].line
    }

    fn is_spent(&self) -> bool {
        self.counter.is_spent()
    }

    fn write(&self, line: impl Iterator<Item = P::Move>) -> Vec<String> {
        let mut position = self.position.clone();
        let write = |mv| {
            let text = position.write(mv);
            position.play(mv);
            text
        };
        line.map(write).collect()
    }
}
