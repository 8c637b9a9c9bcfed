//! `qiyuan check`.

use game_records::Record;
use referee::Seat;
use serde_json::{Value, json};

use super::{
    Input, RecordsError, counted, parallel,
    progress::{Progress, ReadGame},
};
use crate::output;

/// What `check` prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    /// A line for each file.
    Summary,
    /// A line of JSON for each game.
    Json,
}

/// What is reported of one game.
struct Checked {
    plies: usize,
    illegal_lines: usize,
    json: Option<String>,
}

/// Reads and replays every game of every file, on every core, and reports on them in order.
///
/// # Errors
/// If any could not be read, once the rest have been.
pub fn check(inputs: &[Input<'_>], report: Report) -> Result<(), RecordsError> {
    let mut progress = Progress::new(inputs);
    let read = |input| check_file(input, report);
    parallel::in_order(inputs, read, |input, read_games| {
        let (mut games, mut plies, earlier_faults) = (0, 0, progress.faults);
        let mut illegal_lines = 0;
        progress.follow(input, read_games, |bar, checked| {
            games += 1;
            illegal_lines += checked.illegal_lines;
            plies += checked.plies;
            Ok(checked.json.map_or(Ok(()), |json| bar.suspend(|| output::line(json)))?)
        })?;
        if report == Report::Summary && games > 0 {
            let verdict = match progress.faults - earlier_faults {
                0 if illegal_lines == 0 => "all legal".into(),
                0 => {
                    format!("and {} kept as text", counted(illegal_lines, "illegal line"))
                }
                faults => format!("and {}", counted(faults, "error")),
            };
            let (games, moves) = (counted(games, "game"), counted(plies, "move"));
            let file = input.path.display();
            progress
                .bar
                .suspend(|| output::line(format_args!("{file}: {games}, {moves}, {verdict}")))?;
        }
        Ok(())
    })?;
    progress.finish()
}

fn check_file(input: Input<'_>, report: Report) -> impl Iterator<Item = ReadGame<Checked>> {
    let mut games = input.games();
    (1..).map_while(move |number| {
        ReadGame::next_from(input, &mut games, |record| Checked {
            plies: record.main_line().count(),
            illegal_lines: record.illegal_lines(),
            json: (report == Report::Json).then(|| describe(input, number, &record).to_string()),
        })
    })
}

fn describe(input: Input<'_>, number: usize, record: &Record) -> Value {
    let (spec, tags) = (record.spec(), &record.tags);
    json!({
        "game": spec,
        "moves": record.main_line().collect::<Vec<_>>(),
        "position": record.end().position(),
        "start": record.start().position(),
        "players": Seat::all(spec.seats()).map(|seat| tags.player(seat)).collect::<Vec<_>>(),
        "result": tags.result.as_ref().map(|result| result.score(spec)),
        "file": input.path.to_string_lossy(),
        "number": number,
    })
}
