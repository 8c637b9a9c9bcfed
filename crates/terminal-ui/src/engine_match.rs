//! `qiyuan match`.

use std::{
    io,
    path::{Path, PathBuf},
};

use computer_player::Stop;
use engine_protocols::{Conclusion, Ending, GameLog, Match, MatchError, MatchGame, Sprt, Tally};
use game_records::{Date, Format, WriteError};
use indicatif::{ProgressBar, ProgressStyle};
use jiff::Zoned;
use referee::GameSpec;

use crate::output;

/// Why a match ended early.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum Interruption {
    #[error(transparent)]
    Match(#[from] MatchError),
    #[error(transparent)]
    Saving(#[from] WriteError),
    #[error("{0}")]
    Output(#[from] io::Error),
}

/// A name for the file of a match that begins now, such as `match-20260131-184500.pgn`.
pub fn file_name(game: GameSpec) -> PathBuf {
    let now = Zoned::now().strftime("%Y%m%d-%H%M%S");
    format!("match-{now}.{}", Format::default_for(game).extension()).into()
}

/// Plays until `games` have been played, `test` concludes or `stop` is raised, printing each result
/// as it comes and the totals last. The games are saved in `file`.
///
/// # Errors
/// If an engine cannot be started again, a game cannot be saved, or stdout is closed.
pub fn run(
    mut series: Match,
    games: u32,
    test: Option<Sprt>,
    file: Option<&Path>,
    stop: &Stop,
) -> Result<(), Interruption> {
    let today = || Date::parse(&Zoned::now().date().to_string());
    let log = file.map(|path| GameLog::create(path, series.terms().game, today()));
    let mut log = log.transpose()?;
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left  {msg}");
    let bar = ProgressBar::new(games.into()).with_style(style.map_err(io::Error::other)?);
    bar.tick();

    let is_over = |tally: Tally| {
        tally.games() >= games || test.is_some_and(|test| test.conclusion(tally).is_some())
    };
    let mut play = || {
        while !is_over(series.tally()) {
            let game = series.play_game(stop)?;
            let tally = series.tally();
            log.as_mut().map_or(Ok(()), |log| log.add(&game))?;
            bar.suspend(|| output::line(describe(&game, tally)))?;
            let llr = test.map(|test| format!(", {}", describe_llr(test, tally)));
            bar.set_message(standing(tally) + &llr.unwrap_or_default());
            bar.inc(1);
        }
        Ok(())
    };
    let played = play();
    bar.finish_and_clear();
    if let Some(path) = file {
        output::remark(format_args!("The games are in {}", path.display()));
    }
    summarise(&series)?;
    if let Some(test) = test {
        output::line(describe_sprt(test, series.tally()))?;
    }
    played
}

fn describe(game: &MatchGame, tally: Tally) -> String {
    let reason = match &game.ending {
        Ending::Played => game.outcome.reason.name().replace('-', " "),
        Ending::Adjudicated => "adjudicated".into(),
        Ending::Forfeited(error) => error.to_string(),
    };
    let result =
        game_records::GameResult::from(game.outcome.clone()).score(game.table.setup().game);
    let (number, players, plies) = (game.number, game.players.join(" – "), game.table.ply());
    format!("{number:>4}. {players}: {result} in {plies} plies, {reason} ({tally})")
}

fn standing(tally: Tally) -> String {
    let figures = tally.score().zip(tally.elo());
    let figures = figures.map(|(score, elo)| format!(", {:.1}%, Elo {elo}", score * 100.0));
    format!("{tally}{}", figures.unwrap_or_default())
}

fn describe_llr(test: Sprt, tally: Tally) -> String {
    format!("LLR {:+.2} of ±{:.2}", test.log_likelihood_ratio(tally), Sprt::bound())
}

fn describe_sprt(test: Sprt, tally: Tally) -> String {
    let conclusion = match test.conclusion(tally) {
        Some(Conclusion::Passed) => "passed",
        Some(Conclusion::Failed) => "failed",
        None => "undecided",
    };
    let games = tally.games();
    let noun = if games == 1 { "game" } else { "games" };
    format!("SPRT of {test}: {conclusion} after {games} {noun}, {}", describe_llr(test, tally))
}

fn summarise(series: &Match) -> io::Result<()> {
    let contestants @ [first, second] = series.contestants();
    output::line("")?;
    output::columns(contestants.iter().map(|contestant| {
        [
            contestant.name().into(),
            format!("{:.1} ms a move", contestant.time_per_move().as_secs_f64() * 1000.0),
            format!("{} forfeited", contestant.forfeits()),
        ]
    }))?;
    let (first, second, standing) = (first.name(), second.name(), standing(series.tally()));
    output::line(format_args!("{first} against {second}: {standing}"))
}
