//! Looking for a better move where a review has found a mistake.

use std::task::Poll;

use computer_player::{Mark, ReviewError};
use game_records::{Node, NodeId};
use referee::{Game, MoveError, Seat, diagram::MovePath};

use super::{Ink, Overlay, Scorer, Study, review::best_alternative, scorer::Scoring};
use crate::{Viewer, tr, written};

/// A position that is put to the player again. Nothing that they try is added to the record.
#[derive(Debug)]
pub struct Retry {
    /// Which of the study's games it is in, and the move that was wrong.
    game: usize,
    pub(super) mistake: NodeId,
    before: Game,
    /// The position `before`, with the player's move on it unless that has been turned down.
    shown: Game,
    played: MovePath,
    better: MovePath,
    /// The share of the game that the better move keeps.
    best: f64,
    stage: Stage,
}

#[derive(Debug)]
enum Stage {
    Asking,
    /// The player has made the same mistake.
    Repeated,
    Judging(String, Scoring),
    Wrong(String),
    /// It is not the record's move, but it is no mistake either.
    AlsoGood(String),
    Solved,
    Revealed,
}

impl Retry {
    /// None unless the record has a better move than `mistake`, and both are made on the board.
    pub(super) fn new(study: &Study, mistake: NodeId) -> Option<Self> {
        let node = study.record().node(mistake)?;
        let earlier: Vec<_> = node.parent()?.ancestry().filter_map(Node::played).collect();
        let mut before = study.record().start().clone();
        earlier.iter().rev().try_for_each(|text| before.replay(text).map(drop)).ok()?;
        let (better, best) = best_alternative(node, before.to_move(), before.spec().seats())?;
        let diagram = before.diagram();
        let path = |node: Node<'_>| {
            diagram.legal_move(node.played()?).filter(|mv| !mv.path.is_empty()).cloned()
        };
        Some(Self {
            game: study.current(),
            mistake,
            played: path(node)?,
            better: path(better)?,
            shown: before.clone(),
            before,
            best,
            stage: Stage::Asking,
        })
    }

    /// Whether the study is still at the position before the mistake.
    pub(super) fn fits(&self, study: &Study) -> bool {
        study.current() == self.game && study.node().children().any(|it| it.id() == self.mistake)
    }

    /// What the board shows.
    pub fn game(&self) -> &Game {
        &self.shown
    }

    /// Whose mistake it was.
    pub fn seat(&self) -> Seat {
        self.before.to_move()
    }

    /// Whether it is waiting for a move.
    pub fn is_open(&self) -> bool {
        matches!(self.stage, Stage::Asking | Stage::Repeated | Stage::Wrong(_))
    }

    /// Whether the player has found a good move.
    pub fn is_solved(&self) -> bool {
        matches!(self.stage, Stage::Solved | Stage::AlsoGood(_))
    }

    /// Whether the engine has yet to judge the player's move.
    pub fn is_judging(&self) -> bool {
        matches!(self.stage, Stage::Judging(..))
    }

    pub(super) fn attempt(
        &mut self,
        text: &str,
        scorer: impl FnOnce() -> Option<Scorer>,
    ) -> Result<(), MoveError> {
        if !self.is_open() {
            return Ok(());
        }
        let mut after = self.before.clone();
        let text = after.play(text)?;
        if text == self.played.text {
            self.stage = Stage::Repeated;
        } else if text == self.better.text {
            (self.stage, self.shown) = (Stage::Solved, after);
        } else if let Some(scorer) = scorer() {
            let scoring = scorer.score(self.before.clone(), vec![text.clone()]);
            (self.stage, self.shown) = (Stage::Judging(text, scoring), after);
        }
        Ok(())
    }

    pub(super) fn reveal(&mut self) {
        (self.stage, self.shown) = (Stage::Revealed, self.before.clone());
    }

    /// Takes in the engine's verdict, if it has come. Without one, the player may try again.
    pub(super) fn keep_up(&mut self) -> Result<(), ReviewError> {
        let Stage::Judging(text, scoring) = &self.stage else { return Ok(()) };
        let Poll::Ready(answer) = scoring.poll() else { return Ok(()) };
        let loss = answer.as_ref().and_then(|answer| {
            let assessment = answer.as_ref().ok()?;
            let found = assessment.best.as_ref().map_or(0.0, |line| line.score.expectation());
            Some(self.best.max(found) - assessment.score?.expectation())
        });
        self.stage = match loss.map(Mark::for_loss) {
            Some(None) => Stage::AlsoGood(text.clone()),
            Some(Some(_)) => Stage::Wrong(text.clone()),
            None => Stage::Asking,
        };
        if self.is_open() {
            self.shown = self.before.clone();
        }
        answer.transpose().map(drop)
    }

    /// What to tell the player, in two short sentences. Neither should be broken across lines, which
    /// in Chinese could split a move.
    pub fn prompt(&self, Viewer { language, notation, .. }: Viewer) -> [String; 2] {
        let write = |text: &str| written(&self.before, text, notation, language);
        let side = language.side(self.before.side(self.seat()));
        let ask = tr!(language, "retry-ask", side = side);
        let best = tr!(language, "retry-best", best = write(&self.better.text));
        match &self.stage {
            Stage::Asking => {
                [tr!(language, "retry-played", played = write(&self.played.text)), ask]
            }
            Stage::Repeated => [tr!(language, "retry-repeated"), ask],
            Stage::Judging(text, _) => {
                [tr!(language, "retry-tried", tried = write(text)), tr!(language, "retry-judging")]
            }
            Stage::Wrong(text) => [tr!(language, "retry-wrong", tried = write(text)), ask],
            Stage::AlsoGood(text) => [tr!(language, "retry-also-good", tried = write(text)), best],
            Stage::Solved => [tr!(language, "retry-solved"), best],
            Stage::Revealed => {
                [tr!(language, "retry-played", played = write(&self.played.text)), best]
            }
        }
    }

    pub(super) fn overlays(&self) -> Vec<Overlay> {
        let played = Overlay::Arrow(self.played.path.clone(), Ink::Mistake);
        let better = Overlay::Arrow(self.better.path.clone(), Ink::Better);
        match self.stage {
            Stage::Asking | Stage::Repeated | Stage::Wrong(_) => vec![played],
            Stage::Revealed => vec![played, better],
            Stage::AlsoGood(_) => vec![better],
            Stage::Judging(..) | Stage::Solved => Vec::new(),
        }
    }
}
