//! How players find each other: quick matches, codes and challenges.

mod direct;
mod table;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use referee::Timestamp;
use wire_protocol::{
    Closure, Refusal, ServerMessage, Stakes, TableCode, TableId, TableKey, TableMessage, Terms,
};

pub(super) use self::table::{Invitation, Member, WaitingTable};
use super::{ConnectionId, NextTable, directory::Directory, event::StartGame, outbox::Outbox};

/// The tables that are waiting for players. A player waits at one at a time, and only while they
/// are connected.
///
/// A table is changed by [taking it out](Self::remove) and [putting it back](Self::keep_waiting),
/// which keeps the indexes right.
#[derive(Debug)]
pub(super) struct Matcher {
    tables: BTreeMap<TableId, WaitingTable>,
    open: HashMap<Terms, BTreeSet<TableId>>,
    coded: HashMap<TableCode, TableId>,
    members: HashMap<ConnectionId, TableId>,
    /// Each player who has yet to answer a challenge, with its table.
    challenges: BTreeSet<(ConnectionId, TableId)>,
    /// Full tables whose players are trying to connect directly, and until when they may.
    introductions: BTreeMap<TableId, Timestamp>,
    rng: fastrand::Rng,
}

impl Matcher {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            tables: BTreeMap::new(),
            open: HashMap::new(),
            coded: HashMap::new(),
            members: HashMap::new(),
            challenges: BTreeSet::new(),
            introductions: BTreeMap::new(),
            rng: fastrand::Rng::with_seed(seed),
        }
    }

    /// The waiting tables, oldest first.
    pub(super) fn tables(&self) -> impl Iterator<Item = &WaitingTable> + Clone {
        self.tables.values()
    }

    pub(super) fn table_of(&self, member: ConnectionId) -> Option<&WaitingTable> {
        self.tables.get(self.members.get(&member)?)
    }

    /// The table that `key` names, if `asker` may know of it.
    pub(super) fn find(&self, asker: ConnectionId, key: TableKey) -> Option<&WaitingTable> {
        match key {
            TableKey::Code(code) => self.tables.get(self.coded.get(&code)?),
            TableKey::Id(id) => self.tables.get(&id).filter(|table| table.is_known_to(asker)),
        }
    }

    /// Takes out the table that suits a seek, or makes one. The seeker leaves any other.
    pub(super) fn table_for(
        &mut self,
        seeker: Member,
        terms: Terms,
        invitation: Invitation,
        next_table: &mut NextTable,
        directory: &Directory,
        out: &mut Outbox,
    ) -> Result<WaitingTable, Refusal> {
        if let Invitation::Code(code) = invitation
            && let Some(table) = self.find(seeker.connection, TableKey::Code(code))
        {
            if table.terms != terms {
                return Err(Refusal::CodeInUse);
            }
            if !table.has_room_for(seeker.seat) {
                return Err(Refusal::TableFull);
            }
            table.require_no_block(seeker.connection, directory)?;
        }
        self.move_on(seeker.connection, directory, out);
        let existing = match invitation {
            Invitation::Open => {
                let mut same_terms = self.open.get(&terms).into_iter().flatten().copied();
                same_terms.find(|id| {
                    let table = &self.tables[id];
                    table.has_room_for(seeker.seat)
                        && table.require_no_block(seeker.connection, directory).is_ok()
                })
            }
            Invitation::Code(code) => self.coded.get(&code).copied(),
            Invitation::Challenge(_) => None,
        };
        let new = || WaitingTable { id: next_table.take(), terms, invitation, members: Vec::new() };
        Ok(existing.and_then(|id| self.remove(id)).unwrap_or_else(new))
    }

    pub(super) fn join(
        &mut self,
        member: Member,
        key: TableKey,
        directory: &Directory,
        now: Timestamp,
        out: &mut Outbox,
    ) -> Result<Option<StartGame>, Refusal> {
        let table = self.find(member.connection, key).ok_or(Refusal::NoSuchTable)?;
        let id = table.id;
        if self.members.get(&member.connection) == Some(&id) {
            return Ok(None);
        }
        if table.is_full() {
            return Err(Refusal::TableFull);
        }
        table.require_no_block(member.connection, directory)?;
        self.move_on(member.connection, directory, out);
        let table = self.remove(id).ok_or(Refusal::NoSuchTable)?;
        Ok(self.sit(table, member, directory, now, out))
    }

    /// Seats `member` at a table that has been taken out, and gives its game if that fills it.
    pub(super) fn sit(
        &mut self,
        mut table: WaitingTable,
        member: Member,
        directory: &Directory,
        now: Timestamp,
        out: &mut Outbox,
    ) -> Option<StartGame> {
        table.add(member);
        if table.members.len() == 1 && !table.challenged().is_empty() {
            let challenge = ServerMessage::Challenged(Box::new(table.summary(directory).into()));
            out.broadcast(table.challenged().iter().copied(), challenge);
        }
        if !table.is_full() {
            self.keep_waiting(table, directory, out);
            return None;
        }
        if table.goes_direct() {
            self.introduce(table, directory, now, out);
            return None;
        }
        if table.terms.stakes == Stakes::Rated {
            self.rng.shuffle(&mut table.members);
        }
        Some(table.into_game(directory))
    }

    pub(super) fn decline(
        &mut self,
        from: ConnectionId,
        id: TableId,
        directory: &Directory,
        out: &mut Outbox,
    ) -> Result<(), Refusal> {
        let is_challenged = self.challenges.contains(&(from, id));
        let table = is_challenged.then(|| self.remove(id)).flatten().ok_or(Refusal::NoSuchTable)?;
        table.close(Closure::Declined(directory[from].account.name.clone()), out);
        Ok(())
    }

    /// A player gets up from their table. That calls a challenge off.
    pub(super) fn leave(&mut self, member: ConnectionId, directory: &Directory, out: &mut Outbox) {
        let id = self.members.get(&member).copied();
        let Some(mut table) = id.and_then(|id| self.remove(id)) else { return };
        table.members.retain(|other| other.connection != member);
        if matches!(table.invitation, Invitation::Challenge(_)) {
            table.close(Closure::Left(directory[member].account.name.clone()), out);
        } else if !table.members.is_empty() {
            self.keep_waiting(table, directory, out);
        }
    }

    /// A player's connection has ended, which also calls off the challenges to them.
    pub(super) fn depart(&mut self, player: ConnectionId, directory: &Directory, out: &mut Outbox) {
        self.leave(player, directory, out);
        let theirs = self.challenges.range((player, TableId(0))..=(player, TableId(u64::MAX)));
        for id in theirs.map(|&(_, id)| id).collect::<Vec<_>>() {
            if let Some(table) = self.remove(id) {
                table.close(Closure::Left(directory[player].account.name.clone()), out);
            }
        }
    }

    /// A player leaves their table for another.
    pub(super) fn move_on(
        &mut self,
        member: ConnectionId,
        directory: &Directory,
        out: &mut Outbox,
    ) {
        if let Some(&id) = self.members.get(&member) {
            out.tell([member], id, TableMessage::Left);
            self.leave(member, directory, out);
        }
    }

    fn keep_waiting(&mut self, table: WaitingTable, directory: &Directory, out: &mut Outbox) {
        let id = table.id;
        let summary = Box::new(table.summary(directory).into());
        out.tell(table.connections(), id, TableMessage::Waiting(summary));
        if matches!(table.invitation, Invitation::Open) {
            self.open.entry(table.terms.clone()).or_default().insert(id);
        }
        self.coded.extend(table.code().map(|code| (code, id)));
        self.members.extend(table.connections().map(|member| (member, id)));
        self.challenges.extend(table.challenged().iter().map(|&player| (player, id)));
        self.tables.insert(id, table);
    }

    fn remove(&mut self, id: TableId) -> Option<WaitingTable> {
        let table = self.tables.remove(&id)?;
        self.introductions.remove(&id);
        if let Some(code) = table.code() {
            self.coded.remove(&code);
        }
        if let Some(same_terms) = self.open.get_mut(&table.terms) {
            same_terms.remove(&id);
            if same_terms.is_empty() {
                self.open.remove(&table.terms);
            }
        }
        for member in table.connections() {
            self.members.remove(&member);
        }
        for &player in table.challenged() {
            self.challenges.remove(&(player, id));
        }
        Some(table)
    }
}
