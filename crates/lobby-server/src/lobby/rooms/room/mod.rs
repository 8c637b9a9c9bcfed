//! One game in the lobby: its table, and the people around it.

mod correspondence;
mod gallery;
mod no_show;
mod outages;
mod turns;

use std::{collections::VecDeque, sync::Arc, time::Duration};

use referee::{Attendance, Patience, Seat, Standing, Table, Timestamp, TurnTime};
use wire_protocol::{
    ChatLine, GameLog, Name, OwnGame, Presence, Rating, ServerMessage, Snapshot, TableId,
    TableMessage, TableSummary,
};

use self::{
    gallery::Gallery,
    turns::{Storing, Submission},
};
use super::GameInfo;
use crate::{
    lobby::{
        ConnectionId, Ticket,
        event::{Participant, Privacy, StartGame},
        outbox::Outbox,
    },
    store::{PlayerId, StoredGame},
};

/// How many events are in each [`TableMessage::Backlog`].
const PAGE: usize = 512;

/// How a seat's player is connected to the room.
#[derive(Clone, Debug, Default)]
struct Chair {
    /// Its player's connection, while they have the game to finish or are following it.
    connection: Option<ConnectionId>,
    is_subscribed: bool,
    /// Whether they have been heard from since the lobby's last restart or outage. Until then their
    /// clock stands still.
    is_back: bool,
}

/// The one owner of a [`Table`].
#[derive(Debug)]
pub(super) struct Room {
    pub(super) info: GameInfo,
    /// When the game began, once that is stored.
    started: Option<i64>,
    table: Table,
    chairs: Vec<Chair>,
    gallery: Gallery,
    attendance: Attendance,
    /// Each seat's rating after the game, if it moved them.
    ratings: Option<[Rating; 2]>,
    /// The full pages of the log that snapshots have needed.
    pages: Vec<Arc<ServerMessage>>,
    /// The standings that everyone last heard of, and whether the clock was running.
    announced: (Vec<Standing>, bool),
    /// What is on its way to disk. Nothing else is decided meanwhile.
    storing: Option<Storing>,
    backlog: VecDeque<Submission>,
    /// After a failed write, when to try again what no player has asked for.
    retry_at: Option<Timestamp>,
    /// Since when the clock stands still because a move could not be stored.
    awaits_disk: Option<Timestamp>,
    /// The deadline for which the players were pinged, to learn whether their moves can arrive.
    pinged_for: Option<Timestamp>,
    /// How many of a private game's guests are stored.
    stored_guests: usize,
    /// Since when the database has the game as deserted, in seconds since 1970.
    stored_desertion: Option<i64>,
    /// Whether the database has a correspondence game's deadline right.
    pub(super) is_turn_stored: bool,
    /// In a tournament, how long each player has for their first move.
    pub(super) first_move_limit: Option<Duration>,
}

impl Room {
    fn new(info: GameInfo, mut table: Table, attendance: Attendance, now: Timestamp) -> Self {
        table.pause_clock(now);
        Self {
            started: None,
            table,
            chairs: vec![Chair::default(); info.players.len()],
            gallery: Gallery::new(now),
            attendance,
            ratings: None,
            pages: Vec::new(),
            announced: (Vec::new(), false),
            storing: None,
            backlog: VecDeque::new(),
            retry_at: None,
            awaits_disk: None,
            pinged_for: None,
            stored_guests: info.privacy.as_ref().map_or(0, |privacy| privacy.guests.len()),
            stored_desertion: None,
            is_turn_stored: true,
            first_move_limit: None,
            info,
        }
    }

    /// A new game, whose start is on its way to disk.
    pub(super) fn start(
        game: StartGame,
        ticket: Option<Ticket>,
        patience: Patience,
        now: Timestamp,
        out: &mut Outbox,
    ) -> Self {
        let StartGame { table: id, terms, players, privacy } = game;
        let table = Table::new(terms.setup.clone(), now).expect("the terms were checked");
        let (ids, players) = players.into_iter().map(|it| (it.id, it.contestant)).unzip();
        let summary = TableSummary { id, terms, players };
        let info = GameInfo::new(summary, ids, privacy, Vec::new());
        let attendance = Attendance::new(&table, patience, now);
        let mut room = Self::new(info, table, attendance, now);
        room.store_start(ticket, now, out);
        room
    }

    /// A stored game, with nobody at its table. One that does not replay is logged, and its rows
    /// stay as they are.
    pub(super) fn restore(game: StoredGame, patience: Patience, now: Timestamp) -> Option<Self> {
        let StoredGame { log, players, code, guests, deserted, banned, turn } = game;
        let GameLog { table: summary, started, events } = log;
        let table = Table::restore(summary.terms.setup.clone(), events, now)
            .inspect_err(|error| {
                tracing::error!(table = %summary.id, %error, "a stored game cannot be resumed");
            })
            .ok()?;
        let deserted_since = deserted.map_or(now, Timestamp::from_unix_seconds).min(now);
        let attendance = Attendance::new(&table, patience, deserted_since);
        let info = GameInfo::new(summary, players, Privacy::stored(code, guests), banned);
        let mut room = Self {
            started: Some(started),
            stored_desertion: deserted,
            is_turn_stored: turn.is_some() || !info.is_correspondence(),
            ..Self::new(info, table, attendance, now)
        };
        if let Some(turn) = turn {
            room.set_turn(&turn, now);
        }
        room.run_clock_if_fair(now);
        Some(room)
    }

    pub(super) fn has_started(&self) -> bool {
        self.started.is_some()
    }

    pub(super) fn is_running(&self) -> bool {
        self.table.outcome().is_none()
    }

    /// Drops what a spectator has said, and the players have yet to read.
    pub(super) fn forget_spectator_chat(&mut self, speaker: &Name) {
        self.gallery.forget_spectator_chat(speaker);
    }

    pub(super) fn is_paused(&self) -> bool {
        self.table.is_paused()
    }

    pub(super) fn is_playing(&self, seat: Seat) -> bool {
        self.table.is_playing(seat)
    }

    /// Whether nothing more can happen here.
    pub(super) fn is_done(&self) -> bool {
        !self.is_running() && self.storing.is_none() && self.subscribers().next().is_none()
    }

    /// The game so far, once it has begun.
    pub(super) fn log(&self) -> Option<GameLog> {
        let (table, events) = (self.info.summary.clone(), self.table.events().to_vec());
        Some(GameLog { table, started: self.started?, events })
    }

    /// The players who have yet to finish.
    pub(super) fn players_in_game(&self) -> impl Iterator<Item = PlayerId> {
        self.table.playing().map(|seat| self.info.players[seat.index()])
    }

    /// All who follow the game. The players come first, so that a crowd does not delay them.
    pub(super) fn subscribers(&self) -> impl Iterator<Item = ConnectionId> {
        self.subscribed_players().chain(self.gallery.connections())
    }

    pub(super) fn is_followed_by(&self, connection: ConnectionId) -> bool {
        self.subscribed_players().any(|other| other == connection)
            || self.gallery.contains(connection)
    }

    pub(super) fn own_game(&self, seat: Seat, now: Timestamp) -> OwnGame {
        let to_move = self.table.game().to_move();
        let time_left = self.table.clock(to_move, now).map(|reading| reading.time.into());
        OwnGame { id: self.id(), table: self.info.summary.clone().into(), seat, to_move, time_left }
    }

    /// The same game again at table `id`, with everyone one seat further up.
    pub(super) fn rematch(&self, id: TableId) -> StartGame {
        let GameInfo { summary, players, privacy, .. } = self.info.clone();
        let seats = players.into_iter().zip(summary.players);
        let mut players: Vec<_> =
            seats.map(|(id, contestant)| Participant { id, contestant }).collect();
        for (player, rating) in players.iter_mut().zip(self.ratings.into_iter().flatten()) {
            player.contestant.rating = Some(rating);
        }
        players.rotate_left(1);
        StartGame { table: id, terms: summary.terms, players, privacy }
    }

    /// A player is present at their seat, whether or not they follow the game.
    pub(super) fn attend(&mut self, player: PlayerId, connection: ConnectionId, now: Timestamp) {
        let Some(seat) = self.info.seat_of(player) else { return };
        if self.chairs[seat.index()].connection.replace(connection).is_none() {
            // A client that reconnects decides from the snapshot what to send again. Actions that
            // its last connection left waiting are therefore dropped, or they could happen twice.
            let had_moved = self.waiting_move();
            self.backlog.retain(|waiting| !waiting.is_superseded(seat, connection));
            if let Some(arrived) = had_moved.filter(|_| self.waiting_move().is_none()) {
                self.refund(arrived, now);
            }
            self.attendance.arrive(&self.table, seat, now);
            self.answered(connection, now);
        }
    }

    /// Subscribes a player or a spectator. A private game's spectator is its guest from now on.
    pub(super) fn enter(
        &mut self,
        connection: ConnectionId,
        player: PlayerId,
        name: &Name,
        now: Timestamp,
    ) {
        if let Some(seat) = self.info.seat_of(player) {
            self.attend(player, connection, now);
            self.chairs[seat.index()].is_subscribed = true;
        } else {
            self.gallery.enter(connection, name.clone());
            if let Some(Privacy { guests, .. }) = &mut self.info.privacy
                && !guests.contains(&player)
            {
                guests.push(player);
            }
        }
        self.gallery.remind();
    }

    /// Ends a subscription. A player who has the game to finish stays present.
    pub(super) fn leave(&mut self, connection: ConnectionId, now: Timestamp, out: &mut Outbox) {
        match self.seat_at(connection).filter(|&seat| self.is_playing(seat)) {
            Some(seat) => {
                self.chairs[seat.index()].is_subscribed = false;
                if self.has_started() {
                    self.send_own_game(seat, now, out);
                }
            }
            None => self.depart(connection, now),
        }
    }

    /// Removes a connection from its seat, or from among the spectators.
    pub(super) fn depart(&mut self, connection: ConnectionId, now: Timestamp) {
        match self.seat_at(connection) {
            Some(seat) => {
                let chair = &mut self.chairs[seat.index()];
                (chair.connection, chair.is_subscribed) = (None, false);
                self.attendance.leave(seat, now);
            }
            None => self.gallery.leave(connection),
        }
    }

    pub(super) fn chat(&mut self, from: ConnectionId, line: ChatLine, out: &mut Outbox) {
        let line = ChatLine { seat: self.seat_at(from), ..line };
        if line.seat.is_none() && self.is_running() {
            return self.gallery.chat(self.id(), line, out);
        }
        for seat in
            self.table.playing().filter(|seat| self.chairs[seat.index()].connection.is_none())
        {
            self.info.keep_for(seat, line.clone());
        }
        let listeners = self.present_players().chain(self.gallery.connections());
        out.tell(listeners, self.id(), TableMessage::Chat(line));
    }

    /// Does all that can be done now, and gives the next time at which there will be more.
    pub(super) fn settle(
        &mut self,
        network_worked_at: Timestamp,
        now: Timestamp,
        out: &mut Outbox,
    ) -> Option<Timestamp> {
        self.started?;
        self.decide(network_worked_at, now, out);
        self.announce_presence(now, out);
        if let Some(spectators) = self.gallery.news(now) {
            self.tell_subscribers(TableMessage::Spectators(spectators), out);
        }
        self.next_decision(now).into_iter().chain(self.gallery.next_news()).min()
    }

    /// Sends the game as it stands, once it has begun.
    pub(super) fn send_snapshot(&mut self, to: ConnectionId, now: Timestamp, out: &mut Outbox) {
        let Some(started) = self.started else { return };
        let (id, pages) = (self.id(), self.table.events().chunks_exact(PAGE));
        let events = pages.remainder().to_vec();
        let shared =
            |page: &[_]| Arc::new(ServerMessage::Table(id, TableMessage::Backlog(page.into())));
        self.pages.extend(pages.skip(self.pages.len()).map(shared));
        for page in &self.pages {
            out.share(to, page);
        }
        let snapshot = Snapshot {
            log: GameLog { table: self.info.summary.clone(), started, events },
            seat: self.seat_at(to),
            code: self.info.privacy.as_ref().map(|privacy| privacy.code),
            presence: self.presence(now),
        };
        out.tell([to], id, TableMessage::Snapshot(Box::new(snapshot.into())));
    }

    fn id(&self) -> TableId {
        self.info.summary.id
    }

    /// The players who are connected, whether or not they follow the game.
    fn present_players(&self) -> impl Iterator<Item = ConnectionId> {
        self.chairs.iter().filter_map(|chair| chair.connection)
    }

    fn subscribed_players(&self) -> impl Iterator<Item = ConnectionId> {
        self.chairs.iter().filter(|chair| chair.is_subscribed).filter_map(|chair| chair.connection)
    }

    fn is_everyone_subscribed(&self) -> bool {
        self.chairs.iter().all(|chair| chair.is_subscribed)
    }

    fn seat_at(&self, connection: ConnectionId) -> Option<Seat> {
        self.table.seats().find(|seat| self.chairs[seat.index()].connection == Some(connection))
    }

    fn tell_subscribers(&self, message: TableMessage, out: &mut Outbox) {
        out.tell(self.subscribers(), self.id(), message);
    }

    fn send_own_game(&self, seat: Seat, now: Timestamp, out: &mut Outbox) {
        if let Some(connection) = self.chairs[seat.index()].connection {
            out.send(connection, ServerMessage::OwnGame(Box::new(self.own_game(seat, now))));
        }
    }

    fn presence(&self, now: Timestamp) -> Presence {
        let standings = self.attendance.standings(&self.table, now).collect();
        Presence { standings, turn: self.table.turn_time(now) }
    }

    fn announce_presence(&mut self, now: Timestamp, out: &mut Outbox) {
        let is_running = matches!(self.table.turn_time(now), TurnTime::Running(_));
        let standings = self.attendance.standings(&self.table, now);
        if is_running != self.announced.1 || !standings.eq(self.announced.0.iter().copied()) {
            let presence = self.presence(now);
            self.announced = (presence.standings.clone(), is_running);
            self.tell_subscribers(TableMessage::Presence(presence), out);
        }
    }
}
