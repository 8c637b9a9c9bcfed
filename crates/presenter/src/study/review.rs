//! Scoring every move of a line, and reading those scores back from the record.

use std::task::Poll;

use computer_player::{Mark, ReviewError, Score};
use game_records::{Evaluation, Glyph, Node};
use referee::Seat;

use super::{
    Scorer, Study,
    edits::{Edit, ScoredMove},
    scorer::Scoring,
};

/// PGN's numbers for `?!`, `?` and `??`.
const GLYPHS: [(Mark, Glyph); 3] =
    [(Mark::Inaccuracy, Glyph(6)), (Mark::Mistake, Glyph(2)), (Mark::Blunder, Glyph(4))];

/// An engine that is scoring a line of a study. Dropping it stops the engine.
#[derive(Debug)]
pub(super) struct Review {
    scoring: Scoring,
    game: usize,
    moves: Vec<String>,
    scored: usize,
}

impl Review {
    /// Starts on the study's line.
    pub(super) fn new(scorer: Scorer, study: &Study) -> Self {
        let moves: Vec<_> = study.line().filter_map(Node::played).map(String::from).collect();
        let scoring = scorer.score(study.record().start().clone(), moves.clone());
        Self { scoring, game: study.current(), moves, scored: 0 }
    }

    /// Writes what the engine has found into the study, and says whether more is to come. A move
    /// gets its score, and a bad one also a mark and the better move as a variation.
    pub(super) fn record_in(&mut self, study: &mut Study) -> Result<bool, ReviewError> {
        loop {
            let assessment = match self.scoring.poll() {
                Poll::Ready(Some(assessment)) => assessment?,
                other => return Ok(other.is_pending()),
            };
            self.scored += 1;
            let root = Some(study.record().root()).filter(|_| study.current() == self.game);
            let node = self.moves[..self.scored].iter().fold(root, |node, text| {
                node?.children().find(|child| child.played() == Some(text))
            });
            // The move has been deleted, or another game is on the board.
            let Some(node) = node else { return Ok(false) };
            let seats = study.game().spec().seats();
            let outdated = earlier_verdict(node, assessment.seat, seats);
            let outdated = outdated.filter(|_| assessment.score.is_some()).and_then(glyph);
            let evaluation = |score| evaluation(score, assessment.seat, seats);
            let mistake = || {
                let (glyph, best) = (glyph(assessment.mark()?)?, assessment.best.as_ref()?);
                Some((glyph, best.moves.first()?.clone(), evaluation(best.score)))
            };
            let (evaluation, mistake) = (assessment.score.map(evaluation), mistake());
            let scored = ScoredMove { node: node.id(), evaluation, outdated, mistake };
            study.edit(Edit::Scores(vec![scored]));
        }
    }

    /// How many moves have been scored, and how many there are.
    pub(super) fn progress(&self) -> (usize, usize) {
        (self.scored, self.moves.len())
    }
}

/// Whether records tell the score of `mover`'s moves from the other side.
fn is_reversed(mover: Seat, seats: usize) -> bool {
    seats == 2 && mover != Seat::FIRST
}

/// The score that `mover` has with a move, as a record keeps it.
fn evaluation(score: Score, mover: Seat, seats: usize) -> Evaluation {
    match if is_reversed(mover, seats) { -score } else { score } {
        Score::Points(points) => Evaluation::Points(points),
        Score::Win(plies) => Evaluation::WinIn(plies / seats as u32),
        Score::Loss(plies) => Evaluation::LossIn(plies / seats as u32),
    }
}

/// The share of the game that a move's score is worth, from the side that it is told from.
pub(super) fn expectation(node: Node<'_>) -> Option<f64> {
    Some(match node.notes().evaluation? {
        Evaluation::Points(points) => Score::Points(points).expectation(),
        Evaluation::WinIn(_) => 1.0,
        Evaluation::LossIn(_) => 0.0,
    })
}

/// The share of the game that a move's score is worth to `mover`.
pub(super) fn expectation_for(node: Node<'_>, mover: Seat, seats: usize) -> Option<f64> {
    expectation(node).map(|share| if is_reversed(mover, seats) { 1.0 - share } else { share })
}

/// The alternative to a move that has the best score, with its worth, if that is better than its own.
pub(super) fn best_alternative(
    node: Node<'_>,
    mover: Seat,
    seats: usize,
) -> Option<(Node<'_>, f64)> {
    let own = expectation_for(node, mover, seats)?;
    let alternatives =
        node.parent()?.children().filter_map(|it| Some((it, expectation_for(it, mover, seats)?)));
    alternatives.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|&(_, best)| best > own)
}

/// The record's score of the position on the board, for the player on move in a game for two. The
/// start has that of the first move.
pub(super) fn recorded_score(study: &Study) -> Option<Score> {
    let node = if study.ply() == 0 { study.line().next()? } else { study.node() };
    let score = match node.notes().evaluation? {
        Evaluation::Points(points) => Score::Points(points),
        Evaluation::WinIn(moves) => Score::Win(moves.saturating_mul(2)),
        Evaluation::LossIn(moves) => Score::Loss(moves.saturating_mul(2)),
    };
    Some(if is_reversed(study.game().to_move(), 2) { -score } else { score })
}

/// A move's mark, if the record's own scores account for it. That tells a review's mark from a
/// person's, even in a file that has been saved and opened since.
fn earlier_verdict(node: Node<'_>, mover: Seat, seats: usize) -> Option<Mark> {
    let (mark, own) = (mark(node)?, expectation_for(node, mover, seats)?);
    let mut alternatives = node
        .parent()?
        .children()
        .filter_map(|alternative| expectation_for(alternative, mover, seats));
    alternatives.any(|alternative| Mark::for_loss(alternative - own) == Some(mark)).then_some(mark)
}

fn glyph(mark: Mark) -> Option<Glyph> {
    GLYPHS.iter().find(|&&(own, _)| own == mark).map(|&(_, glyph)| glyph)
}

/// How bad the record says that a move is, if it says so.
pub fn mark(node: Node<'_>) -> Option<Mark> {
    GLYPHS.iter().find(|(_, glyph)| node.notes().glyphs.contains(glyph)).map(|&(mark, _)| mark)
}

impl Study {
    /// The alternative to the last move that has the best score, if that is better than its own.
    pub fn better_move(&self) -> Option<&str> {
        let mut before = self.game().clone();
        before.undo();
        best_alternative(self.node(), before.to_move(), before.spec().seats())?.0.played()
    }
}
