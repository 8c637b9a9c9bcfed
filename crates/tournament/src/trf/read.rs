//! Reading a report, and checking that its lines agree.

use std::str::FromStr;

use super::{TrfError, TrfFault, player_line::PlayerLine};
use crate::{Color, Crosstable, Entry, EntryError, GameResult, Number, Points, Scoring};

/// The most pairs of players that a report may keep apart.
const MOST_KEPT_APART: usize = 1_000_000;

impl FromStr for Crosstable {
    type Err = TrfError;

    /// Reads a Tournament Report File. Lines that bear on neither pairing nor ranking are passed
    /// over.
    fn from_str(text: &str) -> Result<Self, TrfError> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let lines = (1..).zip(text.split(['\n', '\r'])).filter_map(|(line, text)| {
            let text = text.trim();
            text.split_at_checked(3).map(|(code, rest)| (line, text, code, rest))
        });

        let mut players = Vec::new();
        for (line, text, ..) in lines.clone().filter(|&(_, _, code, _)| code == "001") {
            Number::following(players.len()).map_err(at_line(line))?;
            players.push((line, PlayerLine::read(text).map_err(at_line(line))?));
        }
        let mut report = Report::of(&mut players)?;
        for (line, _, code, rest) in lines {
            report.read_setting(code, rest).map_err(at_line(line))?;
        }
        report.finish(&players)
    }
}

fn at_line<F: Into<TrfFault>>(line: usize) -> impl Fn(F) -> TrfError {
    move |fault| TrfError { line: Some(line), fault: fault.into() }
}

/// A crosstable, with the settings that have defaults only once every line has been read.
struct Report {
    table: Crosstable,
    initial_color: Option<Color>,
    bye_points: Option<Points>,
    states_scoring: bool,
    kept_apart: usize,
}

impl Report {
    fn of(players: &mut [(usize, PlayerLine)]) -> Result<Self, TrfError> {
        if players.is_empty() {
            return Err(TrfError { line: None, fault: TrfFault::NoPlayers });
        }
        players.sort_by_key(|(_, player)| player.number);
        let mut table = Crosstable::default();
        table.scoring = Scoring::HALVES;
        for (line, PlayerLine { number, player, entries, .. }) in &*players {
            if table.enter(player.clone()) != Ok(*number) {
                return Err(at_line(*line)(TrfFault::Numbering(*number)));
            }
            for (round, entry) in entries.iter().enumerate() {
                table.check_player_and_round(*number, round).map_err(at_line(*line))?;
                entry.inspect(|&entry| table.put(*number, round, entry));
            }
        }
        Ok(Self {
            table,
            initial_color: None,
            bye_points: None,
            states_scoring: false,
            kept_apart: 0,
        })
    }

    fn read_setting(&mut self, code: &str, rest: &str) -> Result<(), TrfFault> {
        let malformed = |example| TrfFault::Setting(code.into(), example);
        let words: Vec<_> = rest.split_whitespace().collect();
        let numbers = |words: &[&str]| {
            words.iter().map(|word| word.parse().ok()).collect::<Option<Vec<Number>>>()
        };
        match (&*code.to_ascii_uppercase(), &words[..]) {
            ("012", _) => self.table.name = rest.trim().into(),
            ("XXR" | "142", _) => {
                let rounds =
                    rest.trim().parse().ok().filter(|&rounds| rounds > 0).ok_or(malformed("7"))?;
                if rounds > Crosstable::MOST_ROUNDS {
                    return Err(EntryError::TooManyRounds.into());
                }
                self.table.planned_rounds = Some(rounds);
            }
            ("XXC", _) if words.contains(&"rank") => {
                return Err(TrfFault::Unsupported("an event in the order of its lines (XXC rank)"));
            }
            ("XXC", ["white1"]) | ("152", ["W" | "w"]) => self.initial_color = Some(Color::First),
            ("XXC", ["black1"]) | ("152", ["B" | "b"]) => self.initial_color = Some(Color::Second),
            ("XXC", [_, ..]) => return Err(malformed("white1")),
            ("152", _) => return Err(malformed("W")),
            ("BBW" | "BBD" | "BBL" | "BBZ" | "BBF" | "BBU", _) => {
                self.set_points(&code[2..], rest)?;
            }
            ("162" | "XXS", _) => self.read_scoring(rest).ok_or(malformed("W 2.0    D 1.0"))?,
            ("XXP", _) => self.keep_apart(&numbers(&words).ok_or(malformed("12 15"))?)?,
            ("260", [from, to, players @ ..]) => {
                let (rounds, players) = numbers(&[from, to])
                    .zip(numbers(players))
                    .ok_or(malformed("  1   9   12   15"))?;
                if (rounds[0].index()..=rounds[1].index()).contains(&self.table.rounds()) {
                    self.keep_apart(&players)?;
                }
            }
            ("XXZ", _) => self.give_byes(
                self.table.rounds(),
                &numbers(&words).ok_or(malformed("12 15"))?,
                Entry::Absent,
            )?,
            ("240", [kind @ ("F" | "H" | "Z"), rest @ ..]) => {
                let numbers = numbers(rest).unwrap_or_default();
                let (round, players) = numbers.split_first().ok_or(malformed("H   3   12   15"))?;
                let entry = match *kind {
                    "F" => Entry::FullPointBye,
                    "H" => Entry::HalfPointBye,
                    _ => Entry::Absent,
                };
                self.give_byes(round.index(), players, entry)?;
            }
            ("XXA", _) => {
                let player = rest.get(..5).and_then(|number| number.parse().ok());
                self.read_acceleration(player.ok_or(malformed("  12  1.0  1.0  0.5"))?, rest)?;
            }
            ("192", [system])
                if !["FIDE_DUTCH", "FIDE_DUTCH_2025", "FIDE_DUTCH_2026"].contains(system)
                    && system.starts_with("FIDE_") =>
            {
                return Err(TrfFault::Unsupported("an event by another system than FIDE_DUTCH"));
            }
            ("240", _) => return Err(malformed("H   3   12   15")),
            ("260", _) => return Err(malformed("  1   9   12   15")),
            ("013" | "310", _) => return Err(TrfFault::Unsupported("a team event")),
            ("250", _) => {
                return Err(TrfFault::Unsupported("acceleration that is not in XXA lines"));
            }
            ("299", _) => return Err(TrfFault::Unsupported("an event with abnormal points")),
            _ => {}
        }
        Ok(())
    }

    /// Reads the results and their points, as `W 2.0 D 1.0` or as `WW=2.0 BW=2.0`.
    fn read_scoring(&mut self, text: &str) -> Option<()> {
        let mut rest = text.trim();
        while !rest.is_empty() {
            let (result, after) = rest.split_at(rest.find(|it: char| !it.is_ascii_alphabetic())?);
            let after = after.trim_start_matches([' ', '\t', '=']);
            let (points, after) = after.split_once(char::is_whitespace).unwrap_or((after, ""));
            match result {
                "W" | "WW" | "BW" | "FW" | "FPB" => self.set_points("W", points).ok()?,
                "D" | "WD" | "BD" | "HPB" => self.set_points("D", points).ok()?,
                "L" | "WL" | "BL" => self.set_points("L", points).ok()?,
                "Z" | "A" => self.set_points("Z", points).and(self.set_points("F", points)).ok()?,
                "ZPB" => self.set_points("Z", points).ok()?,
                "FL" => self.set_points("F", points).ok()?,
                "P" | "PAB" => self.set_points("U", points).ok()?,
                _ => return None,
            }
            rest = after.trim_start();
        }
        Some(())
    }

    /// Sets the points for the result that a `BB` line's last letter stands for.
    fn set_points(&mut self, letter: &str, points: &str) -> Result<(), TrfFault> {
        let (points, scoring) = (points.parse()?, &mut self.table.scoring);
        match &*letter.to_ascii_uppercase() {
            "W" => scoring.win = points,
            "D" => scoring.draw = points,
            "L" => scoring.loss = points,
            "Z" => scoring.absence = points,
            "F" => scoring.forfeit_loss = points,
            _ => self.bye_points = Some(points),
        }
        self.states_scoring = true;
        Ok(())
    }

    /// After the player's number, each round has five columns, which may be blank.
    fn read_acceleration(&mut self, player: Number, rest: &str) -> Result<(), TrfFault> {
        let columns: Vec<_> = rest.chars().skip(5).collect();
        for (round, cell) in columns.chunks(5).enumerate() {
            let cell: String = cell.iter().collect();
            if !cell.trim().is_empty() {
                self.table.accelerate(round, player, cell.parse()?)?;
            }
        }
        Ok(())
    }

    fn keep_apart(&mut self, group: &[Number]) -> Result<(), TrfFault> {
        self.kept_apart += group.len() * group.len().saturating_sub(1) / 2;
        if self.kept_apart > MOST_KEPT_APART {
            return Err(TrfFault::Unsupported("an event that keeps over a million pairs apart"));
        }
        for (index, &one) in group.iter().enumerate() {
            self.table.check_player_and_round(one, 0)?;
            group[..index].iter().for_each(|&other| self.table.keep_apart(one, other));
        }
        Ok(())
    }

    /// Gives players a bye in a round for which their own lines say nothing.
    fn give_byes(
        &mut self,
        round: usize,
        players: &[Number],
        entry: Entry,
    ) -> Result<(), TrfFault> {
        for &player in players {
            if self.table.entry(player, round).is_none() {
                self.table.record_bye(round, player, entry)?;
            }
        }
        Ok(())
    }

    fn finish(self, players: &[(usize, PlayerLine)]) -> Result<Crosstable, TrfError> {
        let mut table = self.table;
        table.scoring.bye = self.bye_points.unwrap_or(table.scoring.win);
        while table.numbers().all(|number| table.entry(number, table.rounds()).is_some())
            && table.planned_rounds.is_none_or(|planned| table.rounds() < planned)
        {
            table.skip_round();
        }
        table.initial_color =
            self.initial_color.or_else(|| infer_initial_color(&table)).unwrap_or_default();
        for (line, player) in players {
            check_rounds(&table, player.number).map_err(at_line(*line))?;
        }

        // A report that gives no scoring is in halves, unless its totals show the scoring 2-1-0.
        let check_totals = |table: &Crosstable| {
            players
                .iter()
                .try_for_each(|(line, player)| check_total(table, player).map_err(at_line(*line)))
        };
        let Err(error) = check_totals(&table) else { return Ok(table) };
        table.scoring = Scoring::default();
        if self.states_scoring || check_totals(&table).is_err() { Err(error) } else { Ok(table) }
    }
}

/// The colour of the top player in the first round that has colours. Each player before the first
/// who has one there, and who was in a pairing by then, reverses it.
fn infer_initial_color(table: &Crosstable) -> Option<Color> {
    (0..table.rounds()).find_map(|round| {
        let was_paired =
            |&number: &Number| table.history(number).take(round + 1).any(Entry::was_paired);
        table.numbers().filter(was_paired).enumerate().find_map(|(place, number)| {
            let color = table.entry(number, round)?.color()?;
            Some(if place % 2 == 0 { color } else { !color })
        })
    })
}

/// Checks a player's games against their opponents' lines. An arbiter can give both a loss.
fn check_rounds(table: &Crosstable, number: Number) -> Result<(), TrfFault> {
    for (round, own) in table.history(number).enumerate() {
        let Some(opponent) = own.opponent() else { continue };
        let theirs = table.entry(opponent, round).unwrap_or(Entry::Absent);
        let has_won = |entry| {
            matches!(
                entry,
                Entry::Played { result: GameResult::Win, .. } | Entry::Forfeit { won: true, .. }
            )
        };
        let agrees = opponent != number
            && theirs.opponent() == Some(number)
            && own.is_played() == theirs.is_played()
            && (own.color().is_none() || own.color() != theirs.color())
            && !(has_won(own) && has_won(theirs));
        if !agrees {
            return Err(TrfFault::Disagreement { round: round + 1, opponent });
        }
    }
    Ok(())
}

/// Some programs count the byes of rounds to come in a player's total, and some do not.
fn check_total(table: &Crosstable, player: &PlayerLine) -> Result<(), TrfFault> {
    let (stated, counted) = (player.points, table.points(player.number));
    let to_come = player.entries.iter().skip(table.rounds()).flatten();
    let mut totals = to_come.scan(counted, |total, &entry| {
        *total = *total + table.scoring.points(entry);
        Some(*total)
    });
    if stated == counted || totals.any(|total| total == stated) {
        return Ok(());
    }
    Err(TrfFault::Total { stated, counted, win: table.scoring.win, draw: table.scoring.draw })
}
