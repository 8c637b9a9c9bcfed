//! What a record and an engine point out on the board.

use computer_player::{Analysis, Line, Score};
use game_records::Node;
use referee::{
    Game, MoveKind,
    diagram::{Diagram, MovePath, Shape},
};

use super::{Ink, Overlay, Study, mark};

impl Study {
    /// The record's next moves, its labels, marks and drawings, and the verdict on its last move.
    pub(super) fn overlays(&self, diagram: &Diagram) -> Vec<Overlay> {
        let notes = self.node().notes();
        let symbols = notes.symbols().into_iter().filter(|&(cell, _)| diagram.board.has(cell));
        let drawings = notes.drawings.iter().filter_map(|drawing| {
            let (from, to) = drawing.cells(&diagram.board)?;
            Some(Overlay::between(from, to, Ink::Drawn(drawing.colour)))
        });
        let mut overlays = self.branch_overlays(diagram);
        overlays.extend(symbols.map(|(cell, symbol)| Overlay::Symbol(cell, symbol)));
        overlays.extend(drawings.chain(self.verdict_overlays(diagram)));
        overlays
    }

    /// Arrows show only where there is a choice. A library of stones is read by its points, so there
    /// a single next move is shown too.
    fn branch_overlays(&self, diagram: &Diagram) -> Vec<Overlay> {
        let is_library = || diagram.next_piece.is_some() && self.is_library();
        if self.node().children().len() < 2 && !is_library() {
            return Vec::new();
        }
        let followed = self.followed_branch();
        let overlay = |(index, node): (usize, Node<'_>)| {
            let (mv, is_followed) = (diagram.legal_move(node.played()?)?, index == followed);
            let ink = if is_followed { Ink::FollowedBranch } else { Ink::OtherBranch };
            Some(match diagram.next_piece {
                Some(piece) => Overlay::Branch { cell: mv.to()?, piece, is_followed },
                None => Overlay::Arrow(mv.path.clone(), ink),
            })
        };
        self.node().children().enumerate().rev().filter_map(overlay).collect()
    }

    fn verdict_overlays(&self, diagram: &Diagram) -> Vec<Overlay> {
        let Some(mark) = mark(self.node()) else { return Vec::new() };
        let mut before = self.game().clone();
        before.undo();
        let better = self.better_move().and_then(|text| before.diagram().legal_move(text).cloned());
        let better = better.map(|mv| Overlay::Arrow(mv.path, Ink::Better));
        let end = diagram.last_move.as_ref().and_then(MovePath::to);
        better.into_iter().chain(end.map(|cell| Overlay::Verdict(cell, mark))).collect()
    }
}

/// An arrow for each line's first move. Where stones are placed it is the move's win rate, and a
/// forced line is laid out too.
pub(super) fn engine_overlays(found: &Analysis, game: &Game, diagram: &Diagram) -> Vec<Overlay> {
    let lines = found.lines.iter().filter_map(|line| Some((line.moves.first()?, Some(line.score))));
    let unscored = found.lines.is_empty().then_some((&found.best, None));
    let overlay = |(rank, (text, score)): (usize, (&String, Option<Score>))| {
        let (mv, is_best) = (diagram.legal_move(text)?, rank == 0);
        Some(match score.filter(|_| mv.kind == MoveKind::Placement) {
            Some(score) => Overlay::WinRate { cell: mv.to()?, percent: percent(score), is_best },
            None => Overlay::Arrow(
                mv.path.clone(),
                if is_best { Ink::Advice } else { Ink::Alternative },
            ),
        })
    };
    let mut overlays: Vec<_> = lines.chain(unscored).enumerate().filter_map(overlay).collect();
    overlays.reverse();
    if let Some(forced) = found.lines.first().filter(|it| !matches!(it.score, Score::Points(_))) {
        // The first stone's point has the win rate.
        overlays.extend(steps(game.clone(), forced).skip(1));
    }
    overlays
}

/// The stones that a line places, up to its first move of another kind.
fn steps(mut game: Game, line: &Line) -> impl Iterator<Item = Overlay> {
    (1..).zip(&line.moves).map_while(move |(number, text)| {
        let piece = game.outline().next_piece?;
        game.replay(text).ok()?;
        let placed = game.outline().last_move.filter(|mv| mv.kind == MoveKind::Placement)?;
        Some(Overlay::Step { cell: placed.to()?, piece, number })
    })
}

/// An estimate as a percentage, in a game of stones. Those have no material to count a score in.
pub fn win_rate(game: &Game, score: Score) -> Option<u8> {
    let is_of_stones = game.piece_kinds().iter().all(|it| matches!(it.shape, Shape::Stone(_)));
    (is_of_stones && matches!(score, Score::Points(_))).then(|| percent(score))
}

/// A score as a chance of winning. Only a proven result gives 0 or 100.
fn percent(score: Score) -> u8 {
    let percent = (100.0 * score.expectation()).round() as u8;
    if let Score::Points(_) = score { percent.clamp(1, 99) } else { percent }
}
