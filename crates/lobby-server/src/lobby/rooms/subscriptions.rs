//! The connections, as the rooms know them: whose seats they attend, and which tables they follow.

use referee::Timestamp;
use wire_protocol::{
    Action, Activity, ChatLine, MOST_SUBSCRIPTIONS, Name, Refusal, TableId, TableKey, TableMessage,
    Terms,
};

use super::{Game, Room, Rooms};
use crate::{
    lobby::{
        ConnectionId, Ticket, Timing,
        lists::Reader,
        outbox::{Outbox, Reply},
    },
    store::PlayerId,
};

/// A connected player, and the tables that they follow.
#[derive(Debug)]
pub(super) struct Visitor {
    player: PlayerId,
    name: Name,
    subscriptions: Vec<TableId>,
}

impl Rooms {
    /// A player is connected, and so is present at all their games, whichever they look at.
    pub(in crate::lobby) fn arrive(
        &mut self,
        connection: ConnectionId,
        player: PlayerId,
        name: Name,
        now: Timestamp,
    ) {
        self.network.hear(now);
        self.visitors.insert(connection, Visitor { player, name, subscriptions: Vec::new() });
        self.connections.insert(player, connection);
        self.for_each_own_room(player, |room| room.attend(player, connection, now));
    }

    /// Tells a player who has been welcomed what was said at their games while they were away.
    pub(in crate::lobby) fn pass_on_chat(&mut self, to: ConnectionId, out: &mut Outbox) {
        let player = self.visitors[&to].player;
        for &id in self.unfinished.get(&player).into_iter().flatten() {
            let Some(game) = self.games.get_mut(&id) else { continue };
            for line in game.info_mut().take_missed_chat(player) {
                out.tell([to], id, TableMessage::Chat(line));
            }
        }
    }

    pub(in crate::lobby) fn depart(&mut self, connection: ConnectionId, now: Timestamp) {
        let Some(Visitor { player, subscriptions, .. }) = self.visitors.remove(&connection) else {
            return;
        };
        self.connections.remove(&player);
        self.for_each_own_room(player, |room| room.depart(connection, now));
        for id in subscriptions {
            match self.games.get_mut(&id) {
                Some(Game::Awake(room)) => room.depart(connection, now),
                Some(Game::Dormant(dormant)) => drop(dormant.stop_waiting(connection)),
                None => {}
            }
            self.unsettled.push(id);
        }
    }

    /// A connection has answered a ping.
    pub(in crate::lobby) fn answered(&mut self, connection: ConnectionId, now: Timestamp) {
        self.network.hear(now);
        if let Some(visitor) = self.visitors.get(&connection) {
            self.for_each_own_room(visitor.player, |room| room.answered(connection, now));
        }
    }

    /// Whether `key` names a game that the asker may know of.
    pub(in crate::lobby) fn knows(&self, asker: ConnectionId, key: TableKey) -> bool {
        self.find(asker, key).is_some()
    }

    /// Whether `key` names a game that the asker has yet to finish.
    pub(in crate::lobby) fn is_held_by(&self, asker: ConnectionId, key: TableKey) -> bool {
        self.find(asker, key).is_some_and(|game| game.holds(self.visitors[&asker].player))
    }

    pub(in crate::lobby) fn has_subscriptions(&self, connection: ConnectionId) -> bool {
        !self.visitors[&connection].subscriptions.is_empty()
    }

    pub(in crate::lobby) fn require_free_subscription(
        &self,
        connection: ConnectionId,
    ) -> Result<(), Refusal> {
        let has_room = self.visitors[&connection].subscriptions.len() < MOST_SUBSCRIPTIONS;
        has_room.then_some(()).ok_or(Refusal::TooManyTables(MOST_SUBSCRIPTIONS as u8))
    }

    /// Sends a game's snapshot, and from then on all that happens at its table.
    pub(in crate::lobby) fn subscribe(
        &mut self,
        ticket: Ticket,
        key: TableKey,
        now: Timestamp,
        out: &mut Outbox,
    ) -> Result<Reply, Refusal> {
        let (from, visitor) = (ticket.connection, &self.visitors[&ticket.connection]);
        let game = self.find(from, key).ok_or(Refusal::NoSuchTable)?;
        let id = game.info().summary.id;
        if !game.has_started() {
            return Err(Refusal::NotStarted);
        }
        if !game.info().admits(visitor.player) {
            return Err(Refusal::NoSpectators);
        }
        if !visitor.subscriptions.contains(&id) {
            self.require_free_subscription(from)?;
        }
        if let Some(Game::Dormant(dormant)) = self.games.get_mut(&id) {
            dormant.waiting.push(ticket);
            self.note_subscription(from, id);
            return Ok(Reply::Later);
        }
        self.show(from, id, now, out);
        Ok(Reply::Now)
    }

    pub(in crate::lobby) fn unsubscribe(
        &mut self,
        from: ConnectionId,
        id: TableId,
        now: Timestamp,
        out: &mut Outbox,
    ) {
        if !self.forget_subscription(from, id) {
            return;
        }
        match self.games.get_mut(&id) {
            Some(Game::Awake(room)) => room.leave(from, now, out),
            Some(Game::Dormant(dormant)) => {
                dormant.stop_waiting(from).into_iter().for_each(|ticket| out.reply(ticket, Ok(())));
            }
            None => {}
        }
        self.unsettled.push(id);
    }

    pub(in crate::lobby) fn act(
        &mut self,
        ticket: Ticket,
        id: TableId,
        action: Action,
        timing: Timing,
    ) -> Result<Reply, Refusal> {
        self.followed_room(ticket.connection, id)?.submit(ticket, action, timing)?;
        self.unsettled.push(id);
        Ok(Reply::Later)
    }

    pub(in crate::lobby) fn chat(
        &mut self,
        from: ConnectionId,
        id: TableId,
        line: ChatLine,
        out: &mut Outbox,
    ) -> Result<(), Refusal> {
        self.followed_room(from, id)?.chat(from, line, out);
        Ok(())
    }

    /// A correspondence game counts as being played only while its player looks at it.
    pub(in crate::lobby) fn activity(&self, connection: ConnectionId, reader: Reader) -> Activity {
        let Visitor { player, ref subscriptions, .. } = self.visitors[&connection];
        let shown = |id| {
            let game = self.games.get(id).filter(|game| game.is_running())?;
            (reader == Reader::Operator || game.info().privacy.is_none()).then_some(game)
        };
        let mut followed = subscriptions.iter().filter_map(shown);
        let mut own = self.tables_of(player).iter().filter_map(shown);
        if own.any(|game| !game.info().is_correspondence())
            || followed.clone().any(|game| game.holds(player))
        {
            Activity::Playing
        } else if followed.next().is_some() {
            Activity::Watching
        } else {
            Activity::Idle
        }
    }

    /// A client that reconnects makes its seek again. If the first has been matched, and that game is
    /// still being stored, this has the connection wait for it, and says so.
    pub(in crate::lobby) fn rejoin_start(
        &mut self,
        connection: ConnectionId,
        terms: &Terms,
        now: Timestamp,
        out: &mut Outbox,
    ) -> bool {
        let Some(visitor) = self.visitors.get(&connection) else { return false };
        let is_missed = |id: &&TableId| {
            matches!(&self.games[*id], Game::Awake(room) if !room.has_started()
                && room.info.summary.terms == *terms
                && !room.is_followed_by(connection))
        };
        let Some(&id) = self.tables_of(visitor.player).iter().find(is_missed) else { return false };
        let table = self.games[&id].info().summary.clone();
        out.tell([connection], id, TableMessage::Waiting(Box::new(table.into())));
        self.enter(connection, id, now);
        true
    }

    /// Subscribes a connection to a game that is awake.
    pub(super) fn enter(&mut self, connection: ConnectionId, id: TableId, now: Timestamp) {
        self.note_subscription(connection, id);
        if let Some(room) = self.games.get_mut(&id).and_then(Game::room)
            && let Some(visitor) = self.visitors.get(&connection)
        {
            room.enter(connection, visitor.player, &visitor.name, now);
        }
    }

    pub(super) fn show(&mut self, to: ConnectionId, id: TableId, now: Timestamp, out: &mut Outbox) {
        self.enter(to, id, now);
        if let Some(room) = self.games.get_mut(&id).and_then(Game::room) {
            room.send_snapshot(to, now, out);
        }
    }

    /// Says whether there was such a subscription.
    pub(super) fn forget_subscription(&mut self, connection: ConnectionId, id: TableId) -> bool {
        let visitor = self.visitors.get_mut(&connection);
        visitor.is_some_and(|it| it.subscriptions.extract_if(.., |other| *other == id).count() > 0)
    }

    fn note_subscription(&mut self, connection: ConnectionId, id: TableId) {
        if let Some(visitor) = self.visitors.get_mut(&connection)
            && !visitor.subscriptions.contains(&id)
        {
            visitor.subscriptions.push(id);
        }
        self.unsettled.push(id);
    }

    /// The game that `key` names. A private game is found by its number only if the asker plays in
    /// it or has shown its code.
    fn find(&self, asker: ConnectionId, key: TableKey) -> Option<&Game> {
        let player = self.visitors[&asker].player;
        match key {
            TableKey::Id(id) => self.games.get(&id).filter(|game| game.info().is_known_to(player)),
            TableKey::Code(code) => self.games.get(self.codes.get(&code)?),
        }
    }

    fn followed_room(
        &mut self,
        connection: ConnectionId,
        id: TableId,
    ) -> Result<&mut Room, Refusal> {
        let room = self.games.get_mut(&id).and_then(Game::room);
        room.filter(|room| room.is_followed_by(connection)).ok_or(Refusal::NotAtGame)
    }

    fn for_each_own_room(&mut self, player: PlayerId, mut visit: impl FnMut(&mut Room)) {
        for id in self.unfinished.get(&player).into_iter().flatten() {
            if let Some(room) = self.games.get_mut(id).and_then(Game::room) {
                visit(room);
                self.unsettled.push(*id);
            }
        }
    }
}
