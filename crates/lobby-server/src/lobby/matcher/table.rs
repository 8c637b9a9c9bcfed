//! A table that is waiting for players.

use referee::Seat;
use wire_protocol::{
    ChatLine, Closure, Refusal, Route, ServerMessage, Stakes, TableCode, TableId, TableMessage,
    TableSummary, Terms,
};

use crate::lobby::{
    ConnectionId,
    directory::Directory,
    event::{Participant, Privacy, StartGame},
    outbox::Outbox,
};

/// Somebody at a waiting table, and what they asked for.
#[derive(Clone, Copy, Debug)]
pub(in crate::lobby) struct Member {
    pub(in crate::lobby) connection: ConnectionId,
    pub(in crate::lobby) seat: Option<Seat>,
    pub(in crate::lobby) route: Route,
}

/// Who may sit down.
#[derive(Debug)]
pub(in crate::lobby) enum Invitation {
    Open,
    Code(TableCode),
    /// Those who are challenged and have yet to answer.
    Challenge(Vec<ConnectionId>),
}

#[derive(Debug)]
pub(in crate::lobby) struct WaitingTable {
    pub(in crate::lobby) id: TableId,
    pub(super) terms: Terms,
    pub(super) invitation: Invitation,
    /// Those who are seated, in order of arrival.
    pub(super) members: Vec<Member>,
}

impl WaitingTable {
    pub(in crate::lobby) fn is_listed(&self) -> bool {
        matches!(self.invitation, Invitation::Open) && !self.is_full()
    }

    pub(in crate::lobby) fn has_room_for(&self, seat: Option<Seat>) -> bool {
        !self.is_full() && (seat.is_none() || self.members.iter().all(|member| member.seat != seat))
    }

    pub(in crate::lobby) fn code(&self) -> Option<TableCode> {
        if let Invitation::Code(code) = self.invitation { Some(code) } else { None }
    }

    pub(in crate::lobby) fn summary(&self, directory: &Directory) -> TableSummary {
        let contestant = |member| self.participant(member, directory).contestant;
        let players = self.connections().map(contestant).collect();
        TableSummary { id: self.id, terms: self.terms.clone(), players }
    }

    pub(in crate::lobby) fn chat(&self, line: ChatLine, out: &mut Outbox) {
        out.tell(self.connections(), self.id, TableMessage::Chat(line));
    }

    pub(super) fn is_full(&self) -> bool {
        self.members.len() == self.terms.setup.game.seats()
    }

    pub(super) fn require_no_block(
        &self,
        newcomer: ConnectionId,
        directory: &Directory,
    ) -> Result<(), Refusal> {
        let other = self.connections().find(|&member| directory.keeps_apart(member, newcomer));
        other.map_or(Ok(()), |other| Err(Refusal::Blocked(directory[other].account.name.clone())))
    }

    /// Whether `player` may know that this table exists, without showing a code.
    pub(super) fn is_known_to(&self, player: ConnectionId) -> bool {
        matches!(self.invitation, Invitation::Open)
            || self.challenged().contains(&player)
            || self.connections().any(|member| member == player)
    }

    pub(super) fn goes_direct(&self) -> bool {
        self.terms.stakes == Stakes::Casual
            && !self.terms.setup.clock.is_correspondence()
            && self.members.len() == 2
            && self.members.iter().all(|member| member.route == Route::Direct)
    }

    pub(in crate::lobby) fn connections(&self) -> impl Iterator<Item = ConnectionId> {
        self.members.iter().map(|member| member.connection)
    }

    pub(super) fn challenged(&self) -> &[ConnectionId] {
        if let Invitation::Challenge(challenged) = &self.invitation { challenged } else { &[] }
    }

    pub(super) fn add(&mut self, member: Member) {
        if let Invitation::Challenge(challenged) = &mut self.invitation {
            challenged.retain(|&other| other != member.connection);
        }
        self.members.push(member);
    }

    /// The members by seat. Those who did not choose fill the free seats in order.
    pub(super) fn seating(&self) -> impl Iterator<Item = ConnectionId> {
        let mut indifferent = self.members.iter().filter(|member| member.seat.is_none());
        Seat::all(self.members.len()).filter_map(move |seat| {
            let chooser = self.members.iter().find(|member| member.seat == Some(seat));
            chooser.or_else(|| indifferent.next()).map(|member| member.connection)
        })
    }

    pub(super) fn into_game(self, directory: &Directory) -> StartGame {
        let players = self.seating().map(|member| self.participant(member, directory)).collect();
        let privacy = self.code().map(|code| Privacy { code, guests: Vec::new() });
        StartGame { table: self.id, terms: self.terms, players, privacy }
    }

    pub(super) fn close(self, why: Closure, out: &mut Outbox) {
        out.close(self.connections(), self.id, why);
        out.broadcast(
            self.challenged().iter().copied(),
            ServerMessage::ChallengeWithdrawn(self.id),
        );
    }

    fn participant(&self, member: ConnectionId, directory: &Directory) -> Participant {
        Participant::new(&directory[member].account, self.terms.setup.game)
    }
}
