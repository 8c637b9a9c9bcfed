//! What a game tells the search.

use super::Value;

/// How the rules end a game, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Win(Grounds),
    Draw,
    Loss(Grounds),
    /// The game goes on, but the opponent is on the way to losing by repetition.
    LikelyWin,
}

/// What a win or a loss rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grounds {
    /// The position, however it came about.
    Position,
    /// The moves that led to the position.
    History,
    /// It is worth playing for, but the rules may have decided the game already.
    Unproven,
}

/// How much of the tree a game can afford to skip.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pruning {
    /// How far the evaluation is expected to move in one ply of quiet play. Positions that are
    /// further than that from mattering are cut short. With `None`, none is.
    pub(crate) margin: Option<Value>,
    /// With one ply to go, this many moves are tried before the quiet ones are dropped; the number
    /// grows with the square of the depth. With `None`, all are tried.
    pub(crate) breadth: Option<i32>,
    /// Late moves are searched `ln(depth) × ln(number in the order) ×` this many plies less deeply.
    pub(crate) reduction: f32,
}

/// How the search follows up a move that leaves the other side [forced](Searchable::is_forced).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Forcing {
    /// The move is reduced by a ply less. This suits checks, which are rare.
    ReducedLess,
    /// A ply with only one move costs no depth. This suits compulsory captures, which are not.
    OnlyMoveExtended,
}

/// A position in a game for two who take turns, with as much of its history as the rules need.
///
/// The methods with a default are for games that have captures, checks or a useful null move.
pub(crate) trait Searchable: Clone + Send {
    type Move: Copy + PartialEq + Send;

    const PRUNING: Pruning;
    /// The number of [history slots](Self::history_slot). Each thread keeps a statistic for every
    /// pair of them.
    const HISTORY_SLOTS: usize;
    const FORCING: Forcing = Forcing::ReducedLess;
    /// Whether positions beyond the depth go into the hash table. That pays only if an evaluation
    /// takes longer than a fetch from memory.
    const HASHES_QUIESCENCE: bool = true;

    /// A hash of the position and the turn.
    fn key(&self) -> u64;

    /// The [`key`](Self::key) that `mv` most likely leads to, if that is quick to tell.
    fn key_after(&self, _mv: Self::Move) -> Option<u64> {
        None
    }

    /// Who is to move: 0 or 1.
    fn turn(&self) -> usize;

    /// Adds the moves to search to `moves`. A side that has none has lost.
    fn list_moves(&self, moves: &mut Vec<Self::Move>);

    /// The moves that [`list_moves`](Self::list_moves) adds, in a new list.
    fn moves(&self) -> Vec<Self::Move> {
        let mut moves = Vec::new();
        self.list_moves(&mut moves);
        moves
    }

    /// Makes one of the [`moves`](Self::moves).
    fn play(&mut self, mv: Self::Move);

    /// Takes back the last move or [`pass`](Self::pass).
    fn undo(&mut self);

    /// Whether the game is decided here, `ply` plies below the root. It is not asked at the root.
    fn verdict(&mut self, ply: usize) -> Option<Verdict>;

    /// An estimate for the side to move, which depends on nothing that the key does not cover.
    fn evaluate(&mut self) -> Value;

    /// A name for `mv` in the hash table: never 0, and seldom that of another move here.
    fn code(mv: Self::Move) -> u16;

    /// The group of moves with which `mv` shares its history statistics, such as all that bring one
    /// kind of piece to one point.
    fn history_slot(&self, mv: Self::Move) -> usize;

    /// `mv` in the game's standard notation.
    fn write(&self, mv: Self::Move) -> String;

    /// The legal moves that [`moves`](Self::moves) leaves out. They are tried only to prove a loss.
    fn omitted_moves(&self) -> impl IntoIterator<Item = Self::Move> {
        []
    }

    /// How many more plies can be played before a limit on the game's length might end it. A win
    /// on the last of them counts.
    fn plies_left(&self) -> usize {
        usize::MAX
    }

    /// Orders the quiet moves, together with what the search learns, which is up to ±30,000.
    fn ordering_bonuses(&self) -> impl Fn(Self::Move) -> i32 {
        |_| 0
    }

    /// What `mv` wins at once. A move that wins nothing is quiet, and any other is a capture.
    fn gain(&self, _mv: Self::Move) -> Value {
        0
    }

    /// Whether `mv` has no [`gain`](Self::gain).
    fn is_quiet(&self, mv: Self::Move) -> bool {
        self.gain(mv) == 0
    }

    /// Adds the moves that have a [`gain`](Self::gain), which are searched beyond the depth.
    fn list_captures(&self, _moves: &mut Vec<Self::Move>) {}

    /// Whether `mv` still wins `threshold` or more when the exchange that it starts is over.
    fn wins_at_least(&self, mv: Self::Move, threshold: Value) -> bool {
        self.gain(mv) >= threshold
    }

    /// Whether the side to move must answer something, such as a check or a compulsory capture.
    /// Such a position is not evaluated, but searched on.
    fn is_forced(&self) -> bool {
        false
    }

    /// Whether `mv` might leave the other side [forced](Self::is_forced). If not, it need not be
    /// played to find out.
    fn may_force(&self, _mv: Self::Move) -> bool {
        true
    }

    /// Whether the side to move is forced, and has one answer at most. A move that brings this about
    /// is searched whatever it seems to give away.
    fn has_one_evasion(&self) -> bool {
        false
    }

    /// Hands over the turn and returns true, unless having to move might be a burden here.
    fn pass(&mut self) -> bool {
        false
    }

    /// Hashes of parts of the position, for the correction history. Where the search has found the
    /// evaluation wrong, it corrects that of other positions with one of the same parts.
    fn correction_keys(&self) -> Option<[u16; 3]> {
        None
    }

    /// What is left of an `estimate` as a limit on the game's length draws near.
    fn scale_for_move_limit(&self, estimate: Value) -> Value {
        estimate
    }
}
