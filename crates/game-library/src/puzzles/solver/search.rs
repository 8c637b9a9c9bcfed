//! The proof search: one attacking move must win against every defence.
//!
//! It has no evaluation, and leaves out only attacking moves. So it may miss a win, but what it
//! finds is forced.

use std::collections::HashMap;

/// A position in which one player, the attacker, is trying to force something.
pub(super) trait Problem: Copy {
    /// One ply.
    type Move: Copy + PartialEq;

    /// The longest win to look for with no quiet move, with one, with two and so on.
    const MAX_DEPTHS: &[u8];
    /// How many positions each of those searches may visit.
    const NODE_BUDGET: u32;

    /// A hash of the position.
    fn key(&self) -> u64;

    /// The position after a legal move.
    fn after(&self, mv: Self::Move) -> Self;

    /// The attacker's legal moves that may win within `depth`, likeliest first.
    fn attacks(&self, depth: Depth) -> Vec<(Self::Move, Tempo)>;

    /// What the defender can do, when the attacker has `moves` more to make.
    fn defences(&self, moves: u8) -> Defences<Self::Move>;
}

/// How many moves the attacker has left, and how many of them may be quiet.
#[derive(Clone, Copy, Debug)]
pub(super) struct Depth {
    pub(super) moves: u8,
    pub(super) quiet: u8,
}

impl Depth {
    /// Whether the next move may be quiet.
    pub(super) const fn allows_quiet(self) -> bool {
        self.quiet > 0 && self.moves > 1
    }

    fn after(self, tempo: Tempo) -> Self {
        Self { moves: self.moves - 1, quiet: self.quiet - u8::from(tempo == Tempo::Quiet) }
    }
}

/// Whether a move leaves the defender only a few answers, as a check or a four does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tempo {
    Forcing,
    Quiet,
}

/// How the defender stands.
pub(super) enum Defences<M> {
    /// The attacker has already won.
    Lost,
    /// The attacker cannot win in time.
    Safe,
    /// These moves must all be beaten, and no other holds out for longer. There is at least one.
    Among(Vec<M>),
}

/// Whose move it is where a search starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Turn {
    Attacker,
    Defender,
}

/// A forced win, as the line in which the defender holds out longest.
pub(super) struct Win<M> {
    pub(super) line: Vec<M>,
    pub(super) quiet: u8,
    pub(super) nodes: u32,
}

/// The search has used up its nodes.
struct Exhausted;

/// What is known of a position, in numbers of the attacker's moves.
#[derive(Clone, Copy)]
struct Bounds {
    too_few: u8,
    enough: u8,
}

struct Search<C: Problem> {
    /// By the position's key and the quiet moves that are left.
    known: HashMap<(u64, u8), Bounds>,
    /// For each turn and number of moves left, the move that last succeeded there.
    killers: [[Option<C::Move>; 256]; 2],
    nodes_left: u32,
}

/// The shortest win that is found by allowing more and more quiet moves, for as many `stages` as
/// are asked for and with a `budget_share` of each one's nodes.
pub(super) fn shortest_win<C: Problem>(
    problem: &C,
    turn: Turn,
    stages: usize,
    budget_share: f32,
) -> Option<Win<C::Move>> {
    let mut search = Search { known: HashMap::new(), killers: [[None; 256]; 2], nodes_left: 0 };
    let budget = (f64::from(C::NODE_BUDGET) * f64::from(budget_share)) as u32;
    let mut best: Option<(Depth, u32)> = None;
    for (quiet, &reach) in (0..).zip(C::MAX_DEPTHS).take(stages) {
        search.nodes_left = budget;
        let too_many = best.map_or(reach + 1, |(best, _)| best.moves.min(reach + 1));
        for moves in quiet..too_many {
            let depth = Depth { moves, quiet };
            let Ok(wins) = search.wins(problem, turn, depth) else { break };
            if wins {
                best = Some((depth, budget - search.nodes_left));
                break;
            }
        }
    }
    let (depth, nodes) = best?;
    search.nodes_left = 2 * C::NODE_BUDGET;
    let line = search.main_line(*problem, turn, depth).ok()?;
    Some(Win { line, quiet: depth.quiet, nodes })
}

impl<C: Problem> Search<C> {
    fn wins(&mut self, problem: &C, turn: Turn, depth: Depth) -> Result<bool, Exhausted> {
        match turn {
            Turn::Attacker => self.attack_wins(problem, depth),
            Turn::Defender => self.defence_fails(problem, depth),
        }
    }

    fn attack_wins(&mut self, problem: &C, depth: Depth) -> Result<bool, Exhausted> {
        const UNKNOWN: Bounds = Bounds { too_few: 0, enough: u8::MAX };
        let key = (problem.key(), depth.quiet);
        let mut bounds = self.known.get(&key).copied().unwrap_or(UNKNOWN);
        if depth.moves <= bounds.too_few || depth.moves >= bounds.enough {
            return Ok(depth.moves >= bounds.enough);
        }
        let wins = self.winning_attack(problem, depth)?.is_some();
        *if wins { &mut bounds.enough } else { &mut bounds.too_few } = depth.moves;
        self.known.insert(key, bounds);
        Ok(wins)
    }

    fn winning_attack(
        &mut self,
        problem: &C,
        depth: Depth,
    ) -> Result<Option<(C::Move, Tempo)>, Exhausted> {
        self.visit()?;
        let mut attacks = problem.attacks(depth);
        let killer = *self.killer(Turn::Attacker, depth);
        bring_forward(&mut attacks, |(mv, _)| Some(*mv) == killer);
        for (mv, tempo) in attacks {
            if self.defence_fails(&problem.after(mv), depth.after(tempo))? {
                *self.killer(Turn::Attacker, depth) = Some(mv);
                return Ok(Some((mv, tempo)));
            }
        }
        Ok(None)
    }

    fn defence_fails(&mut self, problem: &C, depth: Depth) -> Result<bool, Exhausted> {
        self.visit()?;
        let mut defences = match problem.defences(depth.moves) {
            Defences::Lost => return Ok(true),
            Defences::Safe => return Ok(false),
            Defences::Among(defences) => defences,
        };
        let killer = *self.killer(Turn::Defender, depth);
        bring_forward(&mut defences, |mv| Some(*mv) == killer);
        for mv in defences {
            if !self.attack_wins(&problem.after(mv), depth)? {
                *self.killer(Turn::Defender, depth) = Some(mv);
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Follows a win that has been proven: the quickest attack against the longest defence.
    fn main_line(
        &mut self,
        mut problem: C,
        mut turn: Turn,
        mut depth: Depth,
    ) -> Result<Vec<C::Move>, Exhausted> {
        let mut line = Vec::new();
        loop {
            let mv;
            if turn == Turn::Attacker {
                let tempo;
                (mv, tempo) = self.winning_attack(&problem, depth)?.ok_or(Exhausted)?;
                (turn, depth) = (Turn::Defender, depth.after(tempo));
            } else if let Defences::Among(defences) = problem.defences(depth.moves) {
                (mv, depth.moves) = self.longest_defence(&problem, defences, depth)?;
                turn = Turn::Attacker;
            } else {
                return Ok(line);
            }
            line.push(mv);
            problem = problem.after(mv);
        }
    }

    /// The first of the defences that last longest, and how many moves it takes to beat.
    fn longest_defence(
        &mut self,
        problem: &C,
        defences: Vec<C::Move>,
        depth: Depth,
    ) -> Result<(C::Move, u8), Exhausted> {
        let mut longest = None;
        let mut moves = 0;
        for mv in defences {
            let next = problem.after(mv);
            while moves < depth.moves && !self.attack_wins(&next, Depth { moves, ..depth })? {
                moves += 1;
                longest = Some((mv, moves));
            }
        }
        longest.ok_or(Exhausted)
    }

    fn visit(&mut self) -> Result<(), Exhausted> {
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(Exhausted)?;
        Ok(())
    }

    fn killer(&mut self, turn: Turn, depth: Depth) -> &mut Option<C::Move> {
        &mut self.killers[turn as usize][usize::from(depth.moves)]
    }
}

/// Moves the first item that is `wanted` to the front, and keeps the order of the rest.
fn bring_forward<T>(items: &mut [T], wanted: impl Fn(&T) -> bool) {
    if let Some(index) = items.iter().position(wanted) {
        items[..=index].rotate_right(1);
    }
}
