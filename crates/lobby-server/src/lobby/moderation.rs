//! What organisers do to a running lobby, and players to each other. A lasting change is stored
//! before the lobby hears of it.

use std::collections::HashSet;

use referee::{Ruling, Timestamp};
use serde::{Deserialize, Serialize};
use wire_protocol::{ChatMode, Farewell, Name, PlayerKind, TableId};

use super::{Lobby, RulingId, Ticket};
use crate::{
    desk::DeskError,
    store::{PlayerId, SpokenLine},
};

/// A change that has been stored, and that concerns those who are connected.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Change {
    /// This player is banned.
    Banned(Name),
    /// This player is muted, or is no longer.
    Muted(Name, bool),
    /// This player is renamed from the first name to the second.
    Renamed(PlayerId, Name, Name),
    /// This player, who had the first name, is deleted. Their games show the second.
    Erased(PlayerId, Name, Name),
    /// These players are the roster, and only they may come in.
    Roster(HashSet<PlayerId>),
    /// The rule for chat has changed. It applies only if the [policy](super::Policy) allows chat.
    Chat(ChatMode),
}

impl Lobby {
    /// Something that concerns players has been changed in the store.
    pub fn handle_change(&mut self, change: Change, now: Timestamp) {
        match change {
            Change::Banned(name) => drop(self.eject(&name, Farewell::Banned, now)),
            Change::Muted(name, muted) => self.set_muted(&name, muted),
            Change::Renamed(player, old, new) => self.rename(player, &old, &new, now),
            Change::Erased(player, name, stand_in) => self.erase(player, &name, &stand_in, now),
            Change::Roster(players) => self.admit_only(&players, now),
            Change::Chat(mode) => self.directory.set_chat(|chat| chat.mode = mode, &mut self.out),
        }
    }

    /// A request has changed whom `player` blocks, and that is stored. It gets its reply from here.
    pub fn handle_blocks(&mut self, ticket: Ticket, player: PlayerId, blocked: Vec<Name>) {
        if let Some(connection) = self.rooms.connection_of(player) {
            self.directory.set_blocked(connection, blocked, &mut self.out);
        }
        self.out.reply(ticket, Ok(()));
    }

    /// Has a game's room act on a ruling, unless there is no such game. What comes of it is then
    /// [polled](Self::poll_ruling) under the number that this gives.
    pub fn rule(&mut self, table: TableId, ruling: Ruling, now: Timestamp) -> Option<RulingId> {
        let id = self.rooms.rule(table, ruling);
        self.settle(now);
        id
    }

    /// The next ruling that has been stored or refused.
    pub fn poll_ruling(&mut self) -> Option<(RulingId, Result<(), DeskError>)> {
        self.out.rulings.pop_front()
    }

    /// Disconnects a player, and says whether they were connected. A ban also ends their games.
    pub fn eject(&mut self, name: &Name, why: Farewell, now: Timestamp) -> bool {
        let connection = self.directory.find(name);
        if let Some(connection) = connection {
            self.dismiss(connection, why, now);
        }
        if matches!(why, Farewell::Banned | Farewell::Deleted) {
            self.rooms.ban(name);
            self.tournaments.withdraw(name);
        }
        self.settle(now);
        connection.is_some()
    }

    /// Disconnects the people who are not among `players`. Programs stay, since the lobby's own
    /// computer is one.
    fn admit_only(&mut self, players: &HashSet<PlayerId>, now: Timestamp) {
        let is_stranger = |&connection: &_| {
            let account = &self.directory[connection].account;
            account.kind == PlayerKind::Person && !players.contains(&account.id)
        };
        for stranger in self.directory.connections().filter(is_stranger).collect::<Vec<_>>() {
            self.dismiss(stranger, Farewell::NotOnRoster, now);
        }
        self.settle(now);
    }

    /// Mutes or unmutes a player who is connected.
    pub fn set_muted(&mut self, name: &Name, muted: bool) {
        self.directory.set_muted(name, muted);
    }

    /// Shows a player under a new name. Their client comes back by itself, and so learns it.
    fn rename(&mut self, player: PlayerId, old: &Name, new: &Name, now: Timestamp) {
        self.tournaments.rename(old, new);
        self.eject(old, Farewell::Renamed, now);
        self.directory.replace_blocked(old, Some(new), &mut self.out);
        self.rooms.rename(player, old, new, now, &mut self.out);
    }

    /// Takes a deleted player out of their games, which show `stand_in`, and forgets what they said.
    fn erase(&mut self, player: PlayerId, name: &Name, stand_in: &Name, now: Timestamp) {
        self.eject(name, Farewell::Deleted, now);
        self.directory.replace_blocked(name, None, &mut self.out);
        self.directory.transcript.forget(player);
        self.rename(player, name, stand_in, now);
    }

    /// The latest chat lines of two players, from anywhere in the lobby, oldest first.
    pub fn last_lines(&self, players: [PlayerId; 2]) -> Vec<SpokenLine<PlayerId>> {
        self.directory.transcript.last_lines(players)
    }
}
