//! The tournaments that a lobby runs: who hears of them, and when each needs attention.
//!
//! Each has a [`Host`], which like a room decides, has that stored, and only then acts on it.

mod boards;
mod chore;
mod host;
mod lobby;

use std::{collections::BTreeMap, mem, sync::Arc};

use referee::Timestamp;
use wire_protocol::{
    EntryRequest, Name, OwnEntry, Refusal, Stage, TableId, TournamentId, TournamentRefusal,
    TournamentSummary,
};

pub(super) use self::boards::{News, unmoved};
pub use self::chore::{Chore, ChoreDone};
use self::host::{Command, Host};
use super::{
    CallId, NextTable, Ticket, directory::Directory, event::Participant, matcher::Matcher,
    outbox::Outbox, rooms::Rooms,
};
use crate::tournaments::{Order, Report};

/// The most tournaments that a lobby keeps.
const MOST_TOURNAMENTS: u16 = 1000;

/// Who is owed the answer to a command.
#[derive(Clone, Copy, Debug)]
enum Asker {
    Player(Ticket),
    Caller(CallId),
    Nobody,
}

/// The other parts of the lobby that a [`Host`] acts on, and the time.
struct Context<'a> {
    directory: &'a Directory,
    matcher: &'a mut Matcher,
    rooms: &'a mut Rooms,
    next_table: &'a mut NextTable,
    out: &'a mut Outbox,
    now: Timestamp,
}

impl Context<'_> {
    fn answer(&mut self, asker: Asker, result: Result<TournamentId, Refusal>) {
        match asker {
            Asker::Player(ticket) => self.out.reply(ticket, result.map(drop)),
            Asker::Caller(call) => self.out.responses.push_back((call, result)),
            Asker::Nobody => {}
        }
    }

    /// Takes players from the tables at which they wait, or they would be given a second game.
    fn end_waits(&mut self, players: &[Participant]) {
        for connection in self.directory.connections_of(players) {
            self.matcher.move_on(connection, self.directory, self.out);
        }
    }

    fn is_connected(&self, name: &Name) -> bool {
        self.directory.find(name).is_some()
    }

    /// Whether a player is connected, and has no live game to finish.
    fn is_free(&self, name: &Name) -> bool {
        let connection = self.directory.find(name);
        connection.is_some_and(|it| !self.rooms.has_live_game(self.directory[it].account.id))
    }
}

#[derive(Debug, Default)]
pub(super) struct Tournaments {
    hosts: BTreeMap<TournamentId, Host>,
    highest: u32,
    /// When each host that has something to wait for is next to look at its tournament.
    alarms: BTreeMap<TournamentId, Timestamp>,
    /// The hosts that have heard something.
    unsettled: Vec<TournamentId>,
}

impl Tournaments {
    /// All tournaments: first those that are not over, and in each group the newest first.
    pub(super) fn listed(&self) -> impl Iterator<Item = &TournamentSummary> + Clone {
        let all = self.hosts.values().rev().filter_map(|host| Some(&host.report()?.summary));
        let is_over = |summary: &&TournamentSummary| summary.stage == Stage::Over;
        all.clone().filter(move |it| !is_over(it)).chain(all.filter(is_over))
    }

    pub(super) fn report(&self, id: TournamentId) -> Option<&Arc<Report>> {
        self.hosts.get(&id)?.report()
    }

    pub(super) fn next_alarm(&self) -> Option<Timestamp> {
        self.alarms.values().min().copied()
    }

    pub(super) fn ring_alarms(&mut self, now: Timestamp) {
        self.unsettled.extend(self.alarms.iter().filter(|(_, at)| **at <= now).map(|(&id, _)| id));
    }

    /// A player's part in each tournament that is not over, the oldest first.
    pub(super) fn entries_of(&self, name: &Name) -> Vec<OwnEntry> {
        let reports = self.hosts.values().filter_map(Host::report);
        let current = reports.filter(|report| report.summary.stage != Stage::Over);
        let lines = current.filter_map(|report| report.line(report.tournament.find(name)?));
        lines.map(|line| line.entry.clone()).collect()
    }

    /// Starts every wait for a late player afresh, since the lobby did not run for a while.
    pub(super) fn stalled(&mut self) {
        self.hosts.values_mut().for_each(Host::restart_waits);
    }

    /// Has the entrants who had a player's old name take the new one.
    pub(super) fn rename(&mut self, old: &Name, new: &Name) {
        self.submit_for(old, || Command::Rename(old.clone(), new.clone()));
    }

    /// Withdraws a player from every tournament.
    pub(super) fn withdraw(&mut self, name: &Name) {
        self.submit_for(name, || {
            Command::Order(Order::Request(name.clone(), EntryRequest::Withdraw))
        });
    }

    /// Passes the news of a table to the host whose game it is, if any.
    pub(super) fn hear(&mut self, table: TableId, news: &News, now: Timestamp) {
        for (&id, host) in &mut self.hosts {
            if host.hear(table, news, now) {
                self.unsettled.push(id);
            }
        }
    }

    fn submit_for(&mut self, entrant: &Name, command: impl Fn() -> Command) {
        for (&id, host) in &mut self.hosts {
            if host.report().is_some_and(|report| report.tournament.find(entrant).is_some()) {
                host.submit(Asker::Nobody, command()).ok();
                self.unsettled.push(id);
            }
        }
    }

    fn submit(&mut self, id: TournamentId, asker: Asker, command: Command) -> Result<(), Refusal> {
        let host = self.hosts.get_mut(&id).ok_or(TournamentRefusal::NoSuchTournament)?;
        host.submit(asker, command)?;
        self.unsettled.push(id);
        Ok(())
    }

    /// Lets each host that has heard something act on it, and sets its next alarm.
    fn settle(&mut self, context: &mut Context<'_>) {
        for id in mem::take(&mut self.unsettled) {
            match self.hosts.get_mut(&id).and_then(|host| host.settle(context)) {
                Some(alarm) => self.alarms.insert(id, alarm),
                None => self.alarms.remove(&id),
            };
        }
    }
}
