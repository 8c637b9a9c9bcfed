//! A tournament with its standings, as everyone reads it.

use std::collections::HashMap;

use referee::Seat;
use tournament::{Points, TieBreak};
use wire_protocol::{
    Appointment, OwnEntry, Part, Score, Stage, StandingRow, System, TournamentRefusal,
    TournamentSummary,
};

use super::{Board, EntrantId, Site, Status, Tournament, field::Field};

/// A round robin's tie-breaks. Everyone there has the same opponents, so their scores say nothing.
const ROUND_ROBIN_TIE_BREAKS: [TieBreak; 3] =
    [TieBreak::DirectEncounter, TieBreak::SonnebornBerger, TieBreak::Wins];

/// A tournament as it is stored, with all that is worked out from it.
#[derive(Debug, serde::Serialize, serde::Deserialize)]
pub struct Report {
    /// The tournament.
    pub tournament: Tournament,
    /// Its row in a list.
    pub summary: TournamentSummary,
    /// How many rounds it will have, where that is known.
    pub planned_rounds: Option<u16>,
    /// What ranks those who are level, by names such as `buchholz_cut1`.
    pub tie_breaks: Vec<String>,
    /// The standings, the best first.
    pub lines: Vec<Line>,
    /// Why the next round could not be paired when it was last tried.
    pub obstacle: Option<TournamentRefusal>,
    line_of: HashMap<EntrantId, usize>,
}

/// A line of the standings.
#[derive(Debug, serde::Serialize, serde::Deserialize)]
pub struct Line {
    /// Whose it is.
    pub entrant: EntrantId,
    /// Their place, from 1. Players whom no tie-break separates share the better place.
    pub place: u16,
    /// Their points.
    pub score: Score,
    /// The value of each tie-break.
    pub tie_breaks: Vec<Score>,
    /// Their boards, as indices among all the tournament's.
    pub boards: Vec<usize>,
    /// What they are told of their part.
    pub entry: OwnEntry,
}

/// What an entrant did in one round.
#[derive(Clone, Copy, Debug)]
pub enum Round<'a> {
    /// They had this seat at this board.
    Seated(&'a Board, Seat),
    /// They were left over.
    Bye,
    /// They had asked to miss it.
    Excused,
    /// They had not entered yet, had withdrawn or were out.
    Absent,
}

/// An entrant with their place, their points and their tie-breaks.
type Rank = (EntrantId, usize, Score, Vec<Score>);

fn score(points: Points) -> Score {
    Score((points.as_f64() * 100.0).round() as u32)
}

fn whole(points: u32) -> Score {
    Score(points.saturating_mul(100))
}

/// Gives places to lines that are in order.
fn placed(lines: impl Iterator<Item = (EntrantId, Score, Vec<Score>)>) -> Vec<Rank> {
    let mut ranks: Vec<Rank> = Vec::new();
    for (id, score, tie_breaks) in lines {
        let place = match ranks.last() {
            Some((_, place, above, its_tie_breaks))
                if *above == score && *its_tie_breaks == tie_breaks =>
            {
                *place
            }
            _ => ranks.len() + 1,
        };
        ranks.push((id, place, score, tie_breaks));
    }
    ranks
}

impl Field<'_> {
    fn standings(&self) -> (Vec<String>, Vec<Rank>) {
        let (plan, rounds) = (&self.tournament.plan, self.tournament.started());
        let by_points = |tie_breaks: &[TieBreak]| {
            let ranks = self.crosstable(rounds).standings(tie_breaks).into_iter().map(|line| {
                let values = line.tie_breaks.into_iter().map(score).collect();
                (self.entrant(line.number), line.place, score(line.points), values)
            });
            (tie_breaks.iter().map(ToString::to_string).collect(), ranks.collect::<Vec<_>>())
        };
        match plan.system {
            System::Swiss { .. } => by_points(&plan.tie_breaks.tie_breaks(rounds.into())),
            System::RoundRobin | System::DoubleRoundRobin => by_points(&ROUND_ROBIN_TIE_BREAKS),
            System::Knockout => {
                let (cup, (_, mut ranks)) = (self.knockout(), by_points(&[]));
                let places: HashMap<_, _> =
                    self.players().map(|(it, id)| (id, cup.place(it))).collect();
                for (id, place, ..) in &mut ranks {
                    *place = places[id];
                }
                ranks.sort_by_key(|&(_, place, ..)| place);
                (Vec::new(), ranks)
            }
            System::Arena { .. } => {
                let arena = self.arena();
                let lines = arena.standings().into_iter().map(|sheet| {
                    let performance = whole(sheet.performance().max(0) as u32);
                    (self.entrant(sheet.number), whole(sheet.score), vec![performance])
                });
                (vec!["performance".into()], placed(lines))
            }
            System::Tables { .. } => {
                let lines = self.tables().standings().into_iter();
                (
                    Vec::new(),
                    placed(lines.map(|(it, score)| (self.entrant(it), whole(score), Vec::new()))),
                )
            }
        }
    }
}

impl Report {
    /// Works out a tournament's standings.
    pub fn new(tournament: Tournament, obstacle: Option<TournamentRefusal>) -> Self {
        let (field, summary) = (Field::of(&tournament), tournament.summary());
        let (planned_rounds, (tie_breaks, ranks)) = (field.planned_rounds(), field.standings());
        let mut boards = HashMap::<_, Vec<_>>::new();
        for (index, board) in tournament.boards.iter().enumerate() {
            board.players.iter().for_each(|&id| boards.entry(id).or_default().push(index));
        }
        let line = |(entrant, place, score, tie_breaks): Rank| {
            let (boards, place) = (boards.remove(&entrant).unwrap_or_default(), place as u16);
            let is_out = tournament.plan.system == System::Knockout && place > 1;
            let part = if summary.stage == Stage::Over || is_out {
                Part::Finished(place)
            } else {
                tournament.part(entrant, boards.last().copied(), summary.stage)
            };
            Line {
                entrant,
                place,
                score,
                tie_breaks,
                boards,
                entry: tournament.entry(entrant, part),
            }
        };
        let lines: Vec<_> = ranks.into_iter().map(line).collect();
        let line_of = lines.iter().enumerate().map(|(index, line)| (line.entrant, index)).collect();
        Self { tournament, summary, planned_rounds, tie_breaks, lines, obstacle, line_of }
    }

    /// Where an entrant's line is among the standings, from 0.
    pub fn position(&self, entrant: EntrantId) -> Option<usize> {
        self.line_of.get(&entrant).copied()
    }

    /// An entrant's line.
    pub fn line(&self, entrant: EntrantId) -> Option<&Line> {
        self.lines.get(self.position(entrant)?)
    }

    /// A line as clients are sent it.
    pub fn row(&self, line: &Line) -> StandingRow {
        let entrant = &self.tournament[line.entrant];
        let has_withdrawn = entrant.status != Status::Playing;
        StandingRow {
            place: line.place,
            name: entrant.name.clone(),
            score: line.score,
            has_withdrawn,
        }
    }

    /// What an entrant did in each round that has started or, in an arena, in each of their games.
    pub fn rounds(&self, line: &Line) -> Vec<Round<'_>> {
        let tournament = &self.tournament;
        let mut boards = line.boards.iter().map(|&index| &*tournament.boards[index]).peekable();
        let seated = |board| match seat_at(board, line.entrant) {
            Some(seat) if !Board::is_bye(board) => Round::Seated(board, seat),
            _ => Round::Bye,
        };
        if tournament.plan.system.is_arena() {
            return boards.map(seated).collect();
        }
        let round = |round| match boards.next_if(|board| board.round == round) {
            Some(board) => seated(board),
            None if tournament[line.entrant].byes.contains(&round) => Round::Excused,
            None => Round::Absent,
        };
        (1..=tournament.started()).map(round).collect()
    }

    /// What a seat scored at a board for two that has its result, without an arena's bonus.
    pub fn points(&self, board: &Board, seat: Seat) -> Option<Score> {
        let (places, scoring) = (board.places.as_ref()?, self.tournament.plan.scoring());
        Some(score(match places.winner() {
            Some(winner) if winner == seat => scoring.win,
            None if !places.by_seat().contains(&None) => scoring.draw,
            _ => scoring.loss,
        }))
    }
}

fn seat_at(board: &Board, entrant: EntrantId) -> Option<Seat> {
    Seat::all(board.players.len()).find(|seat| board.players[seat.index()] == entrant)
}

impl Tournament {
    /// What an entrant is doing, given the index of their latest board.
    fn part(&self, id: EntrantId, latest: Option<usize>, stage: Stage) -> Part {
        let current = latest.filter(|&index| self.boards[index].round == self.paired());
        let board = current.map(|index| (index, &*self.boards[index]));
        let is_in_round = matches!(stage, Stage::Paired(_) | Stage::Playing(_));
        match (self[id].status, board) {
            (Status::Withdrawn, _) => Part::Withdrawn,
            (Status::Missed, _) => Part::Missed,
            (_, Some((_, board))) if board.is_bye() && is_in_round => Part::Bye(board.round),
            (_, Some((index, board)))
                if let (None, Some(seat)) = (&board.places, seat_at(board, id)) =>
            {
                let others = board.players.iter().filter(|&&other| other != id);
                Part::Paired(Box::new(Appointment {
                    round: (!self.plan.system.is_arena()).then_some(board.round),
                    board: self.key(index).number,
                    terms: self.plan.terms.clone().into(),
                    seat,
                    opponents: others.map(|&other| self[other].name.clone()).collect(),
                }))
            }
            (_, None) if is_in_round && self[id].byes.contains(&self.paired()) => {
                Part::Bye(self.paired())
            }
            _ => Part::Waiting,
        }
    }

    fn entry(&self, id: EntrantId, part: Part) -> OwnEntry {
        let bye = self[id].byes.last().copied().filter(|&round| round > self.paired());
        let can_take_bye =
            self.can_take_byes() && self[id].status == Status::Playing && bye.is_none();
        let (title, is_online) = (self.plan.title.clone(), self.plan.site == Site::Online);
        OwnEntry { id: self.id, title, part, is_online, can_take_bye, bye }
    }
}
