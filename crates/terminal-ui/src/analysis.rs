//! `qiyuan best` and `qiyuan review`.

use std::io;

use computer_player::{
    Analysis, Assessment, Engine, EngineError, Limits, Mark, ReviewError, Score, Stop,
};
use game_records::Record;
use indicatif::{ProgressBar, ProgressStyle};
use presenter::study::{Finisher, accuracy, win_rate};
use referee::{Game, Seat};

use crate::output;

/// Why there is no answer.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum AnalysisError {
    #[error("the game is over: {0}")]
    Over(String),
    #[error(transparent)]
    Engine(#[from] EngineError),
    #[error(transparent)]
    Review(#[from] ReviewError),
    #[error("{0}")]
    Output(#[from] io::Error),
}

/// Prints the best lines, and then the move to play, alone on its line.
///
/// # Errors
/// If the game is over, the engine fails, or stdout is closed.
pub fn best(engine: &mut dyn Engine, game: &Game, limits: &Limits) -> Result<(), AnalysisError> {
    if let Some(verdict) = game.verdict() {
        return Err(AnalysisError::Over(verdict));
    }
    let style = ProgressStyle::with_template("{wide_msg}").map_err(io::Error::other)?;
    let status = ProgressBar::no_length().with_style(style);
    let found = engine.think(game, limits, &Stop::new(), &mut |so_far| {
        let line = so_far
            .lines
            .first()
            .map(|line| format!("{}  {}", describe_score(game, line.score), line.moves.join(" ")));
        status.set_message(format!("{}: {}", search_statistics(so_far), line.unwrap_or_default()));
    });
    status.finish_and_clear();
    let mut found = found?;
    Finisher::default().finish(game, &mut found.lines, &Stop::new());
    if !found.lines.is_empty() {
        output::line(search_statistics(&found))?;
    }
    output::columns(
        found.lines.iter().map(|line| [describe_score(game, line.score), line.moves.join(" ")]),
    )?;
    Ok(output::line(found.best)?)
}

/// A score, with its win rate in a game that has those.
fn describe_score(game: &Game, score: Score) -> String {
    win_rate(game, score).map_or_else(|| score.to_string(), |rate| format!("{score} ({rate}%)"))
}

fn search_statistics(found: &Analysis) -> String {
    format!("depth {}, {} nodes, {} ms", found.depth, found.nodes, found.time.as_millis())
}

/// Prints each ply of a record's main line with its score, as it is found, and then each player's
/// mistakes and accuracy.
///
/// # Errors
/// If the engine fails, or stdout is closed.
pub fn review(
    engine: &mut dyn Engine,
    record: &Record,
    limits: &Limits,
) -> Result<(), AnalysisError> {
    let (moves, end): (Vec<_>, _) = (record.main_line().collect(), record.end());
    let (stop, mut printed) = (Stop::new(), Ok(()));
    let plies =
        computer_player::review(engine, record.start(), &moves, limits, &stop, &mut |ply| {
            printed = output::line(describe(ply, &end));
            if printed.is_err() {
                stop.raise();
            }
        })?;
    printed?;

    output::line("")?;
    Ok(output::columns(Seat::all(record.spec().seats()).map(|seat| {
        let own = || plies.iter().filter(|ply| ply.seat == seat);
        let count = |mark| own().filter(|ply| ply.mark() == Some(mark)).count();
        let loss = |ply: &Assessment| {
            Some((ply.best.as_ref()?.score.expectation() - ply.score?.expectation()).max(0.0))
        };
        let accuracy = accuracy(&own().filter_map(loss).collect::<Vec<_>>());
        [
            format!("{} {}", end.side(seat), record.tags.player(seat).unwrap_or_default()),
            format!("inaccuracies {}", count(Mark::Inaccuracy)),
            format!("mistakes {}", count(Mark::Mistake)),
            format!("blunders {}", count(Mark::Blunder)),
            accuracy.map(|percent| format!("accuracy {percent}%")).unwrap_or_default(),
        ]
    }))?)
}

fn describe(ply: &Assessment, game: &Game) -> String {
    let side = game.side(ply.seat).to_string();
    let score = ply.score.map(|score| describe_score(game, score)).unwrap_or_default();
    let advice = ply.mark().zip(ply.best.as_ref()).and_then(|(mark, best)| {
        Some(format!("{mark}; {} was {}", best.moves.first()?, describe_score(game, best.score)))
    });
    let (number, played, advice) = (ply.ply, &ply.played, advice.unwrap_or_default());
    format!("{number:>4}. {side:<8} {played:<10} {score:>11}  {advice}").trim_end().into()
}
