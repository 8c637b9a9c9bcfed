//! `qiyuan tournament`.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use game_records::{ReadError, limits};
use presenter::{Language, tr};
use serde_json::json;
use tournament::{
    Crosstable, Preset, Standing, TieBreak, TrfError,
    swiss::{self, PairingError},
};

use crate::output;

/// The tie-breaks that a line of JSON has whatever the preset, so that programs can rely on them.
const ALWAYS_GIVEN: [TieBreak; 5] = [
    TieBreak::Buchholz { cut: 0 },
    TieBreak::Buchholz { cut: 1 },
    TieBreak::SonnebornBerger,
    TieBreak::Wins,
    TieBreak::GamesMovingSecond,
];

/// How the standings are printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// In columns, for people.
    Table(Language),
    /// A line of JSON for each player.
    Json,
}

/// Why an event cannot be paired or ranked.
#[derive(Debug, thiserror::Error)]
pub enum TournamentError {
    /// The file cannot be read.
    #[error("{}: {}", .0.display(), .1)]
    File(PathBuf, #[source] io::Error),
    /// Its bytes are not text.
    #[error("{}: {}", .0.display(), .1)]
    Text(PathBuf, #[source] Box<ReadError>),
    /// Its text is no report of an event.
    #[error("{}: {}", .0.display(), .1)]
    Report(PathBuf, #[source] TrfError),
    /// The file does not say how many rounds there are.
    #[error("{0}: add a line such as `XXR 7`")]
    RoundsUnknown(#[source] PairingError),
    /// The next round has no pairing.
    #[error(transparent)]
    Pairing(PairingError),
    /// Stdout is closed.
    #[error("{0}")]
    Output(#[from] io::Error),
}

/// Prints the number of pairs in the next round, and then each pair. A bye is a pair with player 0.
///
/// # Errors
/// If the file is no report of an event that has a next round.
pub fn pair(file: &Path) -> Result<(), TournamentError> {
    let pairing = swiss::pair(&read(file)?).map_err(|error| match error {
        PairingError::RoundsUnknown => TournamentError::RoundsUnknown(error),
        _ => TournamentError::Pairing(error),
    })?;
    let boards = pairing.boards.iter().map(|board| (board.first, board.second.get()));
    let pairs: Vec<_> = boards.chain(pairing.bye.map(|player| (player, 0))).collect();
    output::line(pairs.len())?;
    Ok(pairs
        .iter()
        .try_for_each(|(first, second)| output::line(format_args!("{first} {second}")))?)
}

/// Prints the players in order of rank.
///
/// # Errors
/// If the file is no report of an event.
pub fn standings(file: &Path, preset: Preset, layout: Layout) -> Result<(), TournamentError> {
    let event = read(file)?;
    let tie_breaks = preset.tie_breaks(event.rounds());
    let lines = event.standings(&tie_breaks);
    let name =
        |line: &Standing| event.player(line.number).map(|it| it.name.clone()).unwrap_or_default();

    if let Layout::Table(language) = layout {
        let headings = [
            tr!(language, "column-place"),
            tr!(language, "column-row"),
            tr!(language, "column-name"),
            tr!(language, "column-points"),
        ];
        let titles = tie_breaks.iter().map(|it| language.tie_break(&it.to_string()));
        let headings = headings.into_iter().chain(titles).collect();
        let row = |line: &Standing| {
            let start = [
                line.place.to_string(),
                line.number.to_string(),
                name(line),
                line.points.to_string(),
            ];
            let values = tie_breaks.iter().zip(&line.tie_breaks).map(|(tie_break, value)| {
                if tie_break.is_count() { value.as_f64().to_string() } else { value.to_string() }
            });
            start.into_iter().chain(values).collect::<Vec<_>>()
        };
        return Ok(output::columns([headings].into_iter().chain(lines.iter().map(row)))?);
    }
    let mut by_number = event.standings(&ALWAYS_GIVEN);
    by_number.sort_by_key(|line| line.number);
    for line in &lines {
        let (number, points) = (line.number.get(), line.points.as_f64());
        let mut json =
            json!({ "place": line.place, "number": number, "name": name(line), "points": points });
        let always = ALWAYS_GIVEN.iter().zip(&by_number[usize::from(number) - 1].tie_breaks);
        for (tie_break, value) in always.chain(tie_breaks.iter().zip(&line.tie_breaks)) {
            json[tie_break.to_string()] = value.as_f64().into();
        }
        output::json(&json)?;
    }
    Ok(())
}

fn read(path: &Path) -> Result<Crosstable, TournamentError> {
    // One byte over the limit is enough for the decoder to refuse the file.
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limits::GAME_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| TournamentError::File(path.into(), error))?;
    let text = game_records::decode(bytes)
        .map_err(|error| TournamentError::Text(path.into(), error.into()))?;
    text.parse().map_err(|error| TournamentError::Report(path.into(), error))
}
