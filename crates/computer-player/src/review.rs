//! Scoring a whole game, to find its mistakes.

use std::fmt;

use referee::{Game, LineError, Seat};

use crate::{
    analysis::{Analysis, Line, Score},
    engine::{Engine, EngineError, Stop},
    limits::{Limits, Purpose},
};

/// How bad a move is, by the share of the game that it gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// At least 8%.
    Inaccuracy,
    /// At least 15%.
    Mistake,
    /// At least 30%.
    Blunder,
}

impl Mark {
    /// The mark for a move that gives away this share of the game, if it earns one.
    pub fn for_loss(share: f64) -> Option<Self> {
        match share {
            0.30.. => Some(Self::Blunder),
            0.15.. => Some(Self::Mistake),
            0.08.. => Some(Self::Inaccuracy),
            _ => None,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        })
    }
}

/// What an engine makes of one ply. Scores are for the player who made it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assessment {
    /// Its place in the game, from 1.
    pub ply: usize,
    /// Who made it.
    pub seat: Seat,
    /// The move, in the standard notation.
    pub played: String,
    /// The score after it, if the engine gave one.
    pub score: Option<Score>,
    /// The engine's own choice, if it gave a score for it.
    pub best: Option<Line>,
}

impl Assessment {
    /// How bad the move is, if it is bad at all.
    pub fn mark(&self) -> Option<Mark> {
        let best = self.best.as_ref().filter(|best| best.moves.first() != Some(&self.played))?;
        Mark::for_loss(best.score.expectation() - self.score?.expectation())
    }
}

/// Why a review ended early.
#[derive(Debug, thiserror::Error)]
pub enum ReviewError {
    /// One of the moves cannot have been played.
    #[error(transparent)]
    Move(#[from] LineError),
    /// The engine failed.
    #[error(transparent)]
    Engine(#[from] EngineError),
}

/// Scores `moves`, played from `start`, giving each position the `limits`.
///
/// Each assessment goes to `each` as soon as it is known, and all are returned at the end. Once
/// `stop` is raised, those made so far are returned.
///
/// # Errors
/// If a move cannot have been played, which is found before any thinking, or the engine fails.
pub fn review(
    engine: &mut dyn Engine,
    start: &Game,
    moves: &[impl AsRef<str>],
    limits: &Limits,
    stop: &Stop,
    each: &mut dyn FnMut(&Assessment),
) -> Result<Vec<Assessment>, ReviewError> {
    let replay = |game: &mut Game, number, text: &str| {
        game.replay(text).map_err(|reason| LineError { number, text: text.into(), reason })
    };
    let plies = || (1..).zip(moves.iter().map(AsRef::as_ref));
    let mut trial = start.clone();
    plies().try_for_each(|(ply, text)| replay(&mut trial, ply, text).map(drop))?;

    // Among three or more, one player's score says nothing of another's. The move that was played
    // is then looked up among the mover's own lines.
    let is_duel = start.spec().seats() == 2;
    let mut analyse = |game: &Game| {
        let lines = if is_duel { 1 } else { game.legal_moves().len() };
        let limits = Limits { lines, purpose: Purpose::Analysis, ..*limits };
        match engine.think(game, &limits, stop, &mut |_| {}) {
            Err(EngineError::GameOver | EngineError::Stopped) => Ok(Analysis::default()),
            found => found,
        }
    };

    let (mut game, mut assessments) = (start.clone(), Vec::new());
    let mut before = analyse(&game)?;
    for (ply, text) in plies() {
        let seat = game.to_move();
        let played = replay(&mut game, ply, text)?;
        let after = analyse(&game)?;
        if stop.is_raised() {
            break;
        }
        let own = before.line_of(&played);
        let answered = after.score().filter(|_| is_duel).map(one_ply_earlier);
        let answered = answered.map(|score| if game.to_move() == seat { score } else { -score });
        let score = result_for(seat, &game).or(own.map(|line| line.score)).or(answered);
        let assessment =
            Assessment { ply, seat, played, score, best: before.lines.first().cloned() };
        each(&assessment);
        assessments.push(assessment);
        before = after;
    }
    Ok(assessments)
}

fn one_ply_earlier(score: Score) -> Score {
    match score {
        Score::Points(_) => score,
        Score::Win(plies) => Score::Win(plies.saturating_add(1)),
        Score::Loss(plies) => Score::Loss(plies.saturating_add(1)),
    }
}

/// The score of the ply that ended the game, if it has ended.
fn result_for(seat: Seat, game: &Game) -> Option<Score> {
    Some(match game.outcome()?.winner {
        Some(winner) if winner == seat => Score::Win(1),
        Some(_) if game.spec().seats() == 2 => Score::Loss(1),
        Some(_) => return None,
        None => Score::Points(0),
    })
}
