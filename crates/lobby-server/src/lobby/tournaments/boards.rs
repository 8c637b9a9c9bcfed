//! From a tournament's boards to games in the rooms, and back.
//!
//! A board's table is stored before its game starts, and its result is the stored game's. So after a
//! crash at any point the lobby can tell whether to start the game, wait for it or take its result.

use std::{
    collections::{BTreeSet, HashMap},
    time::Duration,
};

use referee::{Event, Outcome, Ruling, Seat, Timestamp};
use wire_protocol::{Part, Stage, TableId};

use super::Context;
use crate::{
    lobby::event::{Participant, StartGame},
    store::{Account, BoardGame, Damage},
    tournaments::{Board, EntrantId, Places, Report, Tournament},
};

/// How often a board that waits for a player looks for them.
const POLL: Duration = Duration::from_millis(500);
/// How many games of a round start at a time, so that a big round holds up no other game for long.
const GAMES_AT_ONCE: usize = 50;
/// The time between two batches of a round's games.
const BATCH_INTERVAL: Duration = Duration::from_millis(25);
/// How long a game that could not be stored waits to be started again.
const RETRY: Duration = Duration::from_secs(1);
/// How long an arena's player has to look at their result, or to withdraw.
const ARENA_REST: Duration = Duration::from_secs(3);

/// What the rooms say of a table.
#[derive(Clone, Debug)]
pub(in crate::lobby) enum News {
    /// Its game is over, and these seats made no move in it.
    Ended(Outcome, Vec<Seat>),
    /// Its game could not be stored, and has not begun.
    NotStarted,
    /// Its game is damaged.
    SetAside,
}

/// A game whose board has no stored result.
#[derive(Debug)]
struct Game {
    /// The index of that board.
    board: usize,
    ending: Option<Ending>,
}

#[derive(Debug)]
struct Ending {
    /// None if the game has no result.
    outcome: Option<(Outcome, Vec<Seat>)>,
    /// When the game ended, in seconds since 1970.
    time: i64,
}

/// The state of a tournament's boards that is not stored: their games, and who is awaited.
#[derive(Debug, Default)]
pub(super) struct Boards {
    games: HashMap<TableId, Game>,
    /// The boards whose games could not start, each with its result by forfeit. A player there has
    /// no account, is banned or has too many games.
    unplayable: HashMap<usize, Places>,
    /// Since when each board that has no table has waited for its players.
    waiting_since: HashMap<usize, Timestamp>,
    resting_until: HashMap<EntrantId, Timestamp>,
    next_batch: Option<Timestamp>,
    next_look: Option<Timestamp>,
}

impl Boards {
    pub(super) fn restore(
        tournament: &Tournament,
        stored: &mut HashMap<TableId, Result<BoardGame, Damage>>,
        context: &mut Context<'_>,
    ) -> Self {
        let mut boards = Self::default();
        for (index, board) in tournament.boards().iter().enumerate() {
            let Some(table) = board.table else { continue };
            let ending = match stored.remove(&table) {
                _ if context.rooms.expect_first_moves(table, tournament.plan().no_show_time()) => {
                    None
                }
                Some(Ok(BoardGame { log, ended: Some(time) })) => {
                    Some(Ending { outcome: outcome_of(&log.events, board.players.len()), time })
                }
                Some(_) => Some(Ending { outcome: None, time: 0 }),
                None => continue,
            };
            boards.games.insert(table, Game { board: index, ending });
        }
        boards.end_overruled(tournament, context);
        boards
    }

    /// Takes in the news of a table, and says whether that is one of these boards' tables.
    pub(super) fn hear(&mut self, table: TableId, news: &News, now: Timestamp) -> bool {
        let Some(game) = self.games.get_mut(&table) else { return false };
        let time = now.unix_seconds();
        match news.clone() {
            News::Ended(outcome, unmoved) => {
                game.ending = Some(Ending { outcome: Some((outcome, unmoved)), time });
            }
            News::SetAside => game.ending = Some(Ending { outcome: None, time }),
            News::NotStarted => {
                self.games.remove(&table);
                self.next_batch = Some(now + RETRY);
            }
        }
        true
    }

    pub(super) fn restart_waits(&mut self) {
        self.waiting_since.clear();
    }

    pub(super) fn next_look(&self) -> Option<Timestamp> {
        self.next_look
    }

    /// Gives boards the results of their games. A game that outlasts an arena does not count.
    pub(super) fn take_in_results(&mut self, draft: &mut Tournament, now: Timestamp) {
        let bell = match draft.stage() {
            Stage::Over => return,
            Stage::Running(bell) => bell,
            _ => i64::MAX,
        };
        let mut results: Vec<_> =
            self.unplayable.drain().map(|(it, places)| (it, Some(places))).collect();
        for Game { board, ending } in self.games.values() {
            if let Some(Ending { outcome, .. }) = ending.as_ref().filter(|it| it.time < bell) {
                let seats = draft.plan().seats();
                let places =
                    outcome.as_ref().and_then(|(it, unmoved)| Places::of_game(it, seats, unmoved));
                results.push((*board, places));
            }
        }
        for (index, places) in results {
            let players = &draft.boards()[index].players;
            self.resting_until.extend(players.iter().map(|&player| (player, now + ARENA_REST)));
            draft.conclude(index, places);
        }
    }

    /// The entrants of an arena who could start a game now.
    pub(super) fn free_entrants(
        &mut self,
        report: &Report,
        context: &Context<'_>,
    ) -> BTreeSet<EntrantId> {
        self.resting_until.retain(|_, until| *until > context.now);
        let waiting = report.lines.iter().filter(|line| line.entry.part == Part::Waiting);
        let rested =
            waiting.map(|line| line.entrant).filter(|id| !self.resting_until.contains_key(id));
        rested.filter(|&id| context.is_free(&report.tournament[id].name)).collect()
    }

    /// Gives tables to the boards whose players have come, and forfeits where they are too late. It
    /// gives the indices of the boards whose games are to start.
    pub(super) fn seat(&mut self, draft: &mut Tournament, context: &mut Context<'_>) -> Vec<usize> {
        let (now, mut seated) = (context.now, Vec::new());
        let is_under_way = matches!(draft.stage(), Stage::Playing(_) | Stage::Running(_));
        let needs_game = |board: &Board| {
            board.awaits_game() && board.table.is_none_or(|table| !self.games.contains_key(&table))
        };
        let round = draft.indices(draft.started());
        let due: Vec<_> =
            round.filter(|&it| is_under_way && needs_game(&draft.boards()[it])).collect();
        self.waiting_since.retain(|index, _| due.binary_search(index).is_ok());
        self.next_look = (!due.is_empty()).then_some(now + POLL);
        if due.is_empty() {
            return seated;
        }
        if self.next_batch > Some(now) {
            self.next_look = self.next_batch;
            return seated;
        }
        // If no entrant at all is connected, the network is more likely at fault than they are.
        if !draft.entrants().any(|(_, entrant)| context.is_connected(&entrant.name)) {
            self.restart_waits();
        }
        for index in due {
            let since = *self.waiting_since.entry(index).or_insert(now);
            let is_late = since + draft.plan().no_show_time() <= now;
            match attendance(draft, index, is_late, context) {
                Attendance::Awaited => {}
                Attendance::Forfeit(places) => draft.conclude(index, Some(places)),
                Attendance::Enough if seated.len() < GAMES_AT_ONCE => {
                    if draft.boards()[index].table.is_none() {
                        draft.assign(index, context.next_table.take());
                    }
                    seated.push(index);
                }
                Attendance::Enough => self.next_batch = Some(now + BATCH_INTERVAL),
            }
        }
        seated
    }

    /// Makes the rooms agree with what has been stored.
    pub(super) fn follow(
        &mut self,
        stored: &Tournament,
        accounts: Vec<(usize, Vec<Option<Account>>)>,
        context: &mut Context<'_>,
    ) {
        self.end_overruled(stored, context);
        let plan = stored.plan();
        for (index, accounts) in accounts {
            let Some(table) = stored.boards()[index].table else { continue };
            let can_play = |account: &Option<Account>| {
                account.as_ref().is_some_and(|account| !context.rooms.is_at_limit(account.id))
            };
            if !accounts.iter().all(can_play) {
                self.unplayable.insert(index, Places::by_attendance(accounts.iter().map(can_play)));
                continue;
            }
            let game = plan.terms.setup.game;
            let players = accounts.iter().flatten().map(|it| Participant::new(it, game)).collect();
            let start = StartGame { table, terms: plan.terms.clone(), players, privacy: None };
            context.end_waits(&start.players);
            let is_started = context.rooms.start(start, None, context.now, context.out).is_ok()
                && context.rooms.expect_first_moves(table, plan.no_show_time());
            let ending = (!is_started).then_some(Ending { outcome: None, time: 0 });
            self.games.insert(table, Game { board: index, ending });
        }
    }

    /// Forgets the games whose boards no longer wait for them, and ends those that are still running.
    fn end_overruled(&mut self, stored: &Tournament, context: &mut Context<'_>) {
        self.games.retain(|&table, game| {
            let board = stored.boards().get(game.board).filter(|board| board.table == Some(table));
            let is_awaited = board.is_some_and(|board| board.awaits_game());
            if !is_awaited && game.ending.is_none() {
                let places = board.and_then(|board| board.places.as_ref());
                let ruling = match places.filter(|it| it.by_seat().iter().any(Option::is_some)) {
                    Some(places) => Ruling::Adjudicate { winner: places.winner() },
                    None => Ruling::CallOff,
                };
                context.rooms.rule(table, ruling);
            }
            is_awaited
        });
    }
}

enum Attendance {
    Enough,
    Awaited,
    Forfeit(Places),
}

/// Whether a board's game can start. A player who is still at another game has until the deadline
/// to finish it. After that the game starts anyway, and they play both.
fn attendance(
    tournament: &Tournament,
    index: usize,
    is_late: bool,
    context: &Context<'_>,
) -> Attendance {
    let names = tournament.boards()[index].players.iter().map(|&id| &tournament[id].name);
    let came = names.clone().map(|name| context.is_connected(name));
    if tournament.plan().terms.setup.clock.is_correspondence()
        || names.clone().all(|name| context.is_free(name))
    {
        Attendance::Enough
    } else if !is_late {
        Attendance::Awaited
    } else if came.clone().filter(|&came| came).count() >= 2 {
        Attendance::Enough
    } else {
        Attendance::Forfeit(Places::by_attendance(came))
    }
}

/// The seats that have made no move in a game with these events.
pub(in crate::lobby) fn unmoved(events: &[Event], seats: usize) -> Vec<Seat> {
    let has_moved =
        |mover| events.iter().any(|it| matches!(*it, Event::Moved { seat, .. } if seat == mover));
    Seat::all(seats).filter(|&seat| !has_moved(seat)).collect()
}

fn outcome_of(events: &[Event], seats: usize) -> Option<(Outcome, Vec<Seat>)> {
    events.iter().rev().find_map(|event| match event {
        Event::Ended { outcome, .. } => Some((outcome.clone(), unmoved(events, seats))),
        _ => None,
    })
}
