//! The commands of the library: adding to it, searching it and exploring a position.

use std::{io, ops::ControlFlow, path::PathBuf};

use game_library::{ImportEvent, Imported, Library, LibraryError, Matches, Opening, Tally};
use game_records::{Date, Encoding, Record};
use indicatif::{ProgressBar, ProgressStyle};
use presenter::{
    Language, Viewer,
    library::{Explorer, GameRow},
    tr,
};
use referee::{Game, GameSpec, Seat};
use serde_json::{Value, json};

use crate::{output, records::Input};

/// `add` reports in English, like the other commands that read files and like their errors.
const LANGUAGE: Language = Language::English;

/// Why a command did not do all of its job.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum LibraryCommandError {
    #[error("{0} could not be read")]
    Faults(String),
    #[error(transparent)]
    Library(#[from] LibraryError),
    #[error("{0}")]
    Output(#[from] io::Error),
}

/// Adds files and folders, and says what came of it.
///
/// # Errors
/// If some games could not be read, once the rest have been added.
pub fn add(
    library: &mut Library,
    paths: &[PathBuf],
    game: Option<GameSpec>,
    encoding: Option<Encoding>,
) -> Result<(), LibraryCommandError> {
    let bar = ProgressBar::hidden().with_style(ProgressStyle::default_spinner());
    let listen = |event| {
        let remark = match event {
            ImportEvent::Progress(Imported { read, .. }) => {
                output::reveal(&bar);
                bar.set_message(tr!(LANGUAGE, "library-adding", count = read));
                None
            }
            ImportEvent::Fault(why) => Some(format!("error: {why}")),
            ImportEvent::InDoubt(path, record) => {
                Input { path: &path, game, encoding }.doubt(&record)
            }
        };
        if let Some(text) = remark {
            bar.suspend(|| output::remark(text));
        }
        ControlFlow::Continue(())
    };
    let totals = library.import(paths, |path| Input { path, game, encoding }.games(), listen);
    bar.finish_and_clear();
    let totals = totals?;
    output::line(LANGUAGE.imported(totals, None))?;
    match totals.faults {
        0 => Ok(()),
        1 => Err(LibraryCommandError::Faults("1 game or file".into())),
        count => Err(LibraryCommandError::Faults(format!("{count} games or files"))),
    }
}

/// Prints how many games there are under each set of rules.
///
/// # Errors
/// If the library cannot be read, or stdout is closed.
pub fn holdings(library: &Library, language: Language) -> Result<(), LibraryCommandError> {
    let holdings = library.holdings()?;
    if holdings.is_empty() {
        return Ok(output::line(tr!(language, "library-empty-command"))?);
    }
    output::line(tr!(language, "library-holdings"))?;
    let row = |(game, count): (GameSpec, _)| {
        [game.to_string(), tr!(language, "explorer-games", count = count)]
    };
    Ok(output::columns(holdings.into_iter().map(row))?)
}

/// Prints a table of the moves that were played from a position.
///
/// # Errors
/// If the library cannot be read, or stdout is closed.
pub fn explore(library: &Library, game: &Game, viewer: Viewer) -> Result<(), LibraryCommandError> {
    let (found, language) = (library.explore(game)?, viewer.language);
    let Explorer { opening, games, moves } = Explorer::new(game, &found, viewer);
    opening.into_iter().chain([games]).try_for_each(output::line)?;
    if found.tally.games == 0 {
        return holdings(library, language);
    }
    let heads = [
        tr!(language, "explorer-move"),
        tr!(language, "explorer-count"),
        tr!(language, "explorer-score"),
        tr!(language, "explorer-results"),
    ];
    let heads = (!moves.is_empty()).then_some(heads);
    let rows = moves.into_iter().map(|mv| [mv.written, mv.games.to_string(), mv.score, mv.results]);
    Ok(output::columns(heads.into_iter().chain(rows))?)
}

/// Prints the same as one line of JSON.
///
/// # Errors
/// If the library cannot be read, or stdout is closed.
pub fn explore_json(library: &Library, game: &Game) -> Result<(), LibraryCommandError> {
    let found = library.explore(game)?;
    let wins = |tally: Tally| tally.wins[..game.spec().seats()].to_vec();
    let moves = found.moves.iter().map(|mv| {
        json!({"move": mv.text, "games": mv.tally.games, "wins": wins(mv.tally), "draws": mv.tally.draws})
    });
    Ok(output::json(&json!({
        "games": found.tally.games,
        "wins": wins(found.tally),
        "draws": found.tally.draws,
        "opening": Opening::of(game).map(Opening::id),
        "moves": moves.collect::<Vec<_>>(),
    }))?)
}

/// Prints a line for each game that was found.
///
/// # Errors
/// If stdout is closed.
pub fn matches(found: &Matches, language: Language) -> io::Result<()> {
    if found.games.is_empty() {
        return output::line(tr!(language, "library-no-match"));
    }
    let rows = found.games.iter().map(|game| GameRow::new(&game.record, language));
    output::columns(rows.map(|row| [row.title, row.detail]))
}

/// Prints a line of JSON for each.
///
/// # Errors
/// If stdout is closed.
pub fn matches_json(found: &Matches) -> io::Result<()> {
    found.games.iter().try_for_each(|game| output::json(&describe(&game.record)))
}

fn describe(record: &Record) -> Value {
    let (spec, tags) = (record.spec(), &record.tags);
    json!({
        "game": spec,
        "players": Seat::all(spec.seats()).map(|seat| tags.player(seat)).collect::<Vec<_>>(),
        "event": Some(&tags.event).filter(|event| !event.is_empty()),
        "date": tags.date.as_ref().map(Date::to_string),
        "result": tags.result.as_ref().map(|result| result.score(spec)),
        "opening": Opening::of_record(record).map(Opening::id),
        "start": record.start().position(),
        "moves": record.main_line().collect::<Vec<_>>(),
    })
}
