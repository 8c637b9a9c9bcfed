//! A tournament's results as files.

use referee::Seat;
use wire_protocol::{Stage, System};

use super::{Board, Report, Round, Status, field::Field};
use crate::desk::{BYTE_ORDER_MARK, as_text};

/// A file that a tournament's results can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
pub enum Sheet {
    /// The standings, with each player's rounds, as CSV.
    #[strum(serialize = "standings.csv")]
    Standings,
    /// Each board with its players and its result, as CSV.
    #[strum(serialize = "games.csv")]
    Games,
    /// FIDE's Tournament Report File.
    #[strum(serialize = "report.trf")]
    Trf,
}

impl Report {
    /// The files that it can be written as. A TRF holds only rounds of games for two.
    pub fn sheets(&self) -> &'static [Sheet] {
        match self.summary.system {
            System::Arena { .. } | System::Tables { .. } => &[Sheet::Standings, Sheet::Games],
            _ => &[Sheet::Standings, Sheet::Games, Sheet::Trf],
        }
    }

    /// The text of one of its [`sheets`](Self::sheets).
    pub fn export(&self, sheet: Sheet) -> Option<String> {
        self.sheets().contains(&sheet).then(|| match sheet {
            Sheet::Standings => csv(self.standings_rows()),
            Sheet::Games => csv(self.game_rows()),
            Sheet::Trf => self.trf(),
        })
    }

    /// A round that is being played is left out, so that a pairing program can go on from the file.
    fn trf(&self) -> String {
        let (field, stage) = (Field::of(&self.tournament), self.summary.stage);
        let rounds = self.tournament.started() - u16::from(matches!(stage, Stage::Playing(_)));
        let mut table = field.crosstable(rounds);
        if stage == Stage::Over {
            table.planned_rounds = Some(rounds.into());
        } else if matches!(self.summary.system, System::Swiss { .. }) {
            for (number, id) in field.players() {
                let entrant = &self.tournament[id];
                if entrant.status != Status::Playing || entrant.byes.contains(&(rounds + 1)) {
                    table.record_bye(rounds.into(), number, tournament::Entry::Absent).ok();
                }
            }
        }
        table.to_string()
    }

    fn standings_rows(&self) -> impl Iterator<Item = Vec<String>> {
        let rounds = if self.summary.system.is_arena() { 0 } else { self.tournament.started() };
        let mut headings = ["place", "name", "rating", "points"].map(String::from).to_vec();
        headings.extend(self.tie_breaks.iter().cloned());
        headings.extend((1..=rounds).map(|round| format!("round {round}")));
        let rows = self.lines.iter().map(move |line| {
            let entrant = &self.tournament[line.entrant];
            let rating = entrant.rating.map(|rating| rating.to_string()).unwrap_or_default();
            let mut row = vec![line.place.to_string(), as_text(&entrant.name), rating];
            row.extend([&line.score].into_iter().chain(&line.tie_breaks).map(ToString::to_string));
            row.extend(self.rounds(line).into_iter().take(rounds.into()).map(
                |round| match round {
                    Round::Seated(board, seat) => self.result(board, seat),
                    Round::Bye => "bye".into(),
                    Round::Excused => "excused".into(),
                    Round::Absent => String::new(),
                },
            ));
            row
        });
        [headings].into_iter().chain(rows)
    }

    fn game_rows(&self) -> impl Iterator<Item = Vec<String>> {
        let (tournament, seats) = (&self.tournament, Seat::all(self.tournament.plan.seats()));
        let mut headings = ["round", "board", "table"].map(String::from).to_vec();
        headings
            .extend(seats.clone().flat_map(|it| [format!("seat {it}"), format!("result {it}")]));
        let rows = tournament.boards.iter().enumerate().map(move |(index, board)| {
            let table = board.table.map(|table| table.to_string()).unwrap_or_default();
            let mut row =
                vec![board.round.to_string(), tournament.key(index).number.to_string(), table];
            row.extend(seats.clone().flat_map(|seat| match board.players.get(seat.index()) {
                Some(&id) => [as_text(&tournament[id].name), self.result(board, seat)],
                None => [String::new(), String::new()],
            }));
            row
        });
        [headings].into_iter().chain(rows)
    }

    /// How a board went for one seat, in words that no spreadsheet takes for a date or a formula.
    fn result(&self, board: &Board, seat: Seat) -> String {
        let Some(places) = &board.places else { return String::new() };
        let word = match (places.by_seat()[seat.index()], places.winner()) {
            _ if board.is_bye() => "bye",
            (None, _) => "forfeit",
            (Some(place), _) if self.tournament.plan.seats() > 2 => {
                return format!("place {place}");
            }
            (_, None) => "draw",
            (_, Some(winner)) if winner != seat => "loss",
            _ if places.by_seat().contains(&None) => "walkover",
            _ => "win",
        };
        word.into()
    }
}

fn csv(rows: impl Iterator<Item = Vec<String>>) -> String {
    let mut bytes = Vec::from(BYTE_ORDER_MARK);
    let mut writer = csv::Writer::from_writer(&mut bytes);
    for row in rows {
        writer.write_record(row).expect("the rows are equally long, and memory takes them");
    }
    drop(writer);
    String::from_utf8(bytes).expect("every cell is text")
}
