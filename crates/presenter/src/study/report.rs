//! What a record's scores and marks say of the game as a whole.

use computer_player::Mark;
use game_records::{Node, NodeId};
use referee::Seat;

use super::{
    Study, mark,
    review::{best_alternative, expectation, expectation_for},
};
use crate::{Language, tr};

/// Accuracy halves each time that the average move gives away this much more of the game.
const HALVING_LOSS: f64 = 0.1;
/// A review marks any move that gives away more, so a greater fall between two scores only means
/// that the engine has seen further.
const GREATEST_UNMARKED_LOSS: f64 = 0.08;

/// The course of a line, and how well each side played in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// Every move of the line.
    pub moves: Vec<ReportedMove>,
    /// How many of them lead to the position on the board.
    pub ply: usize,
    /// The share of the game that the first seat can expect after each, as far as there are scores.
    /// Among three or more, only that seat's own moves say anything of it.
    pub expectations: Vec<f64>,
    /// Each seat that has a scored move.
    pub performances: Vec<Performance>,
}

/// A move of a [`Report`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReportedMove {
    /// Where it is in the record.
    pub node: NodeId,
    /// Who made it.
    pub seat: Seat,
    /// How bad it is, if it is.
    pub mark: Option<Mark>,
}

/// How well one seat played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Performance {
    /// The seat.
    pub seat: Seat,
    /// As a percentage. It is 100 if no move gave anything away.
    pub accuracy: u8,
}

impl Report {
    /// The marks, in the order in which they are listed.
    pub const MARKS: [Mark; 3] = [Mark::Inaccuracy, Mark::Mistake, Mark::Blunder];

    /// How many of a seat's moves have a mark.
    pub fn count(&self, seat: Seat, mark: Mark) -> usize {
        self.moves.iter().filter(|mv| (mv.seat, mv.mark) == (seat, Some(mark))).count()
    }

    /// The marked moves after the position on the board, and then those from the start.
    pub fn mistakes(&self) -> impl Iterator<Item = ReportedMove> {
        let (behind, ahead) = self.moves.split_at(self.ply);
        ahead.iter().chain(behind).copied().filter(|mv| mv.mark.is_some())
    }

    /// The position after so many moves, or after the last.
    pub fn node_at(&self, ply: usize) -> NodeId {
        self.moves[..ply.min(self.moves.len())].last().map_or(NodeId::ROOT, |mv| mv.node)
    }
}

impl Study {
    /// The report on the line that is being followed. If the main line has more scores, it is on
    /// that, so that it stays while a better move is looked at.
    pub fn report(&self) -> Report {
        let line = self.reported_line();
        let (mut game, seats) = (self.record().start().clone(), self.game().spec().seats());
        let (mut moves, mut expectations) = (Vec::new(), Vec::new());
        let (mut losses, mut latest) = (vec![Vec::new(); seats], vec![None; seats]);
        for (index, &node) in line.iter().enumerate() {
            let seat = game.to_move();
            if let Some(share) = expectation(node) {
                let earlier = expectations.last().copied().unwrap_or(0.5);
                expectations.resize(index, earlier);
                expectations.push(if seats == 2 || seat == Seat::FIRST { share } else { earlier });
            }
            let before =
                if seats == 2 { node.parent() } else { latest[seat.index()].replace(node) };
            losses[seat.index()].extend(loss(node, before, seat, seats));
            moves.push(ReportedMove { node: node.id(), seat, mark: mark(node) });
            game.replay(node.played().unwrap_or_default()).ok();
        }
        let played = line.iter().zip(self.line().take(self.ply()));
        let performance =
            |(seat, losses): (_, Vec<_>)| Some(Performance { seat, accuracy: accuracy(&losses)? });
        Report {
            ply: played.take_while(|(own, played)| own.id() == played.id()).count(),
            performances: Seat::all(seats).zip(losses).filter_map(performance).collect(),
            moves,
            expectations,
        }
    }

    fn reported_line(&self) -> Vec<Node<'_>> {
        let scores = |line: &[Node<'_>]| line.iter().filter_map(|&node| expectation(node)).count();
        let followed: Vec<_> = self.line().collect();
        let main: Vec<_> = self.record().root().continuation().collect();
        if scores(&main) > scores(&followed) { main } else { followed }
    }
}

/// The share of the game that a move gave away, if it has a score. `before` is the last move whose
/// score says how its player stood.
fn loss(node: Node<'_>, before: Option<Node<'_>>, mover: Seat, seats: usize) -> Option<f64> {
    let own = expectation_for(node, mover, seats)?;
    let fall =
        before.and_then(|before| expectation_for(before, mover, seats)).map_or(0.0, |it| it - own);
    let missed = best_alternative(node, mover, seats).map_or(0.0, |(_, best)| best - own);
    Some(fall.clamp(0.0, GREATEST_UNMARKED_LOSS).max(missed))
}

/// The accuracy, as a percentage, of moves that gave away these shares of the game. There is none
/// without a move.
#[expect(clippy::cast_precision_loss, reason = "no game has 2⁵² moves")]
pub fn accuracy(losses: &[f64]) -> Option<u8> {
    let average = losses.iter().sum::<f64>() / losses.len() as f64;
    (!losses.is_empty()).then(|| (100.0 * (-average / HALVING_LOSS).exp2()).round() as u8)
}

impl Language {
    /// What the moves with a mark are called, above their count.
    pub fn marked_moves(self, mark: Mark) -> String {
        tr!(self, "review-marked", mark = mark)
    }
}
