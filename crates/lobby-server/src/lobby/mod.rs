//! All that goes on in a lobby, as a state machine with no I/O.
//!
//! It has four parts, each with its own state. The *directory* knows who is connected, the
//! *matcher* and the *tournaments* find them opponents, and the *rooms* run their games. The middle
//! two give a `StartGame` and the rooms a [`GameEnded`]; [`Lobby`] carries those, and routes requests.

mod directory;
mod event;
mod lists;
mod matcher;
mod moderation;
mod next_table;
mod outbox;
mod requests;
mod rooms;
mod stimulus;
mod timing;
mod tournaments;
mod transcript;

use std::{iter, sync::Arc, time::Duration};

use referee::{Patience, Timestamp};
use wire_protocol::{
    Closure, Farewell, Listing, Page, Refusal, Request, ServerMessage, TableId, Terms, Venue,
    Welcome,
};

pub use self::{
    directory::Arrival,
    event::{GameEnded, LobbyEvent},
    lists::Census,
    moderation::Change,
    outbox::{CallId, ConnectionId, RulingId, Ticket},
    stimulus::Stimulus,
    timing::Timing,
    tournaments::{Chore, ChoreDone},
};
use self::{
    directory::Directory,
    event::{Participant, RoomReport, StartGame},
    lists::{LiveLists, Overview},
    matcher::Matcher,
    next_table::NextTable,
    outbox::Outbox,
    rooms::Rooms,
    tournaments::{News, Tournaments},
};
use crate::{
    Config, Limits,
    store::{Account, Damage, Receipt, Recovered, StoreError, StoredGame, Write},
    terms,
    throttle::{CodeGuesses, Origin, Rate, Throttle},
};

/// The operator's settings that the lobby's logic goes by.
#[derive(Clone, Debug)]
pub struct Policy {
    /// Whether this is a whole lobby or one hosted table.
    pub venue: Venue,
    /// Whether players can chat.
    pub chat: bool,
    /// How long tables wait.
    pub patience: Patience,
    /// What one address may do at once.
    pub limits: Limits,
}

impl Policy {
    /// The part of `config` that the lobby's logic goes by.
    pub fn new(venue: Venue, config: &Config) -> Self {
        Self { venue, chat: config.chat, patience: config.patience, limits: config.limits }
    }
}

/// The players, the waiting tables and the running games.
///
/// Feed it through the `handle_*` methods. After each, or after several:
///
/// - send what [`poll_message`](Self::poll_message) gives, and close a connection after its
///   [`Goodbye`](ServerMessage::Goodbye);
/// - commit what [`poll_writes`](Self::poll_writes) gives, and report to
///   [`handle_commit`](Self::handle_commit). What piles up meanwhile is the next group;
/// - read the games that [`poll_load`](Self::poll_load) names, for
///   [`handle_load`](Self::handle_load);
/// - run what [`poll_chore`](Self::poll_chore) gives, for [`handle_chore`](Self::handle_chore);
/// - drain [`poll_event`](Self::poll_event);
/// - call [`handle_timeout`](Self::handle_timeout) at [`poll_deadline`](Self::poll_deadline).
///
/// So that nobody pays for the lobby's own trouble, it must also be told of
/// [contact](Self::handle_contact) and of [stalls](Self::handle_stall), and of the
/// [answer](Self::handle_pong) to each [`Ping`](ServerMessage::Ping) that it sends.
#[derive(Debug)]
pub struct Lobby {
    venue: Venue,
    directory: Directory,
    matcher: Matcher,
    rooms: Rooms,
    live_lists: LiveLists,
    tournaments: Tournaments,
    guesses: CodeGuesses,
    /// Limits the private tables that one address opens. A seek with an unknown code opens a table,
    /// so it could be used to guess codes. Its token is refunded once that table's game starts.
    private_tables: Throttle<Origin>,
    next_table: NextTable,
    out: Outbox,
}

impl Lobby {
    /// A lobby with nobody in it, whose unfinished games wait for their players. `seed` decides
    /// who moves first in rated games.
    pub fn new(policy: Policy, recovered: Recovered, seed: u64, now: Timestamp) -> Self {
        let mut lobby = Self {
            venue: policy.venue,
            directory: Directory::new(policy.chat, now),
            matcher: Matcher::new(seed),
            next_table: NextTable(recovered.next_table),
            rooms: Rooms::new(recovered, policy.patience, now),
            live_lists: LiveLists::default(),
            tournaments: Tournaments::default(),
            guesses: CodeGuesses::default(),
            private_tables: Throttle::new(Rate {
                burst: policy.limits.burst_per_address(),
                interval: Duration::from_secs(1),
            }),
            out: Outbox::default(),
        };
        lobby.settle(now);
        lobby
    }

    /// Goes by a new policy. Games that are running keep their patience, and the venue stays.
    pub fn handle_policy(&mut self, policy: &Policy) {
        self.directory.set_chat(|chat| chat.is_allowed = policy.chat, &mut self.out);
        self.rooms.patience = policy.patience;
        self.private_tables.set_burst(policy.limits.burst_per_address());
    }

    /// A player has signed in. They take over from any connection that they already have.
    pub fn handle_arrival(&mut self, arrival: Arrival, now: Timestamp) {
        let (connection, name) = (arrival.connection, arrival.account.name.clone());
        if let Some(older) = self.rooms.connection_of(arrival.account.id) {
            if !self.directory[older].yields_to(arrival.visit) {
                return self.out.send(connection, ServerMessage::Goodbye(Farewell::Displaced));
            }
            self.dismiss(older, Farewell::Displaced, now);
        }
        let (player, has_password) = (arrival.account.id, arrival.account.has_password);
        self.directory.insert(arrival, now);
        self.rooms.arrive(connection, player, name.clone(), now);
        self.out.announce(LobbyEvent::Arrived(name.clone()));
        let (games, chat) =
            (self.rooms.own_games(player, now), self.directory.chat_rules(connection));
        let entries = self.tournaments.entries_of(&name);
        let welcome = Welcome { name, has_password, games, entries, chat };
        self.out.send(connection, ServerMessage::Welcome(Box::new(welcome)));
        self.rooms.pass_on_chat(connection, &mut self.out);
        self.settle(now);
    }

    /// A connection has ended.
    pub fn handle_departure(&mut self, connection: ConnectionId, now: Timestamp) {
        if self.directory.contains(connection) {
            self.remove_player(connection, now);
            self.rooms.check_departure(now, &mut self.out);
            self.settle(now);
        }
    }

    /// A player asks for something. Queries and passwords are not the lobby's business, but the
    /// [archive](crate::store::Archive)'s and the [gate](crate::gate::Gate)'s.
    pub fn handle_request(
        &mut self,
        ticket: Ticket,
        request: Request,
        timing: Timing,
        now: Timestamp,
    ) {
        if self.directory.contains(ticket.connection) {
            self.rooms.hear(timing.arrived);
            self.answer(ticket, request, timing, now);
            self.settle(now);
        }
    }

    /// The writes that were last polled are on disk or, with no receipt, could not be stored.
    pub fn handle_commit(&mut self, receipt: Option<&Receipt>, now: Timestamp) {
        self.rooms.committed(receipt, now, &mut self.out);
        self.settle(now);
    }

    /// The game that [`poll_load`](Self::poll_load) named has been read.
    pub fn handle_load(
        &mut self,
        table: TableId,
        game: Result<Result<StoredGame, Damage>, StoreError>,
        now: Timestamp,
    ) {
        self.rooms.loaded(table, game, now, &mut self.out);
        self.settle(now);
    }

    /// Time has passed.
    pub fn handle_timeout(&mut self, now: Timestamp) {
        self.rooms.ring_alarms(now);
        self.tournaments.ring_alarms(now);
        while let Some(game) = self.matcher.expire(&self.directory, now, &mut self.out) {
            self.start_matched(game, None, now);
        }
        self.settle(now);
        let Self { directory, matcher, rooms, tournaments, live_lists, out, .. } = self;
        live_lists.refresh(Overview { directory, matcher, rooms, tournaments }, now, out);
    }

    /// Tells the lobby when any connection was last `heard` from. Call it several times a second
    /// while there are [games](Self::has_games), and before
    /// [`handle_timeout`](Self::handle_timeout).
    pub fn handle_contact(&mut self, heard: Timestamp, now: Timestamp) {
        self.rooms.hear(heard);
        self.rooms.check_silence(now, &mut self.out);
        self.settle(now);
    }

    /// The lobby did not run from `since` until `now`. Call it before anything else at that time.
    pub fn handle_stall(&mut self, since: Timestamp, now: Timestamp) {
        self.rooms.stalled(since, now, &mut self.out);
        self.tournaments.stalled();
        self.settle(now);
    }

    /// A connection has answered a ping that the lobby sent.
    pub fn handle_pong(&mut self, connection: ConnectionId, now: Timestamp) {
        self.rooms.answered(connection, now);
        self.settle(now);
    }

    /// Starts a game between these `players`, by seat, whether or not they are connected. A
    /// [`LobbyEvent`] follows, to say whether it could be stored.
    ///
    /// # Errors
    /// If the terms cannot be played or do not fit the players, or one has too many games.
    pub fn start_game(
        &mut self,
        terms: Terms,
        players: &[Account],
        now: Timestamp,
    ) -> Result<TableId, Refusal> {
        let terms = terms::checked(terms)?;
        let (seats, game) = (terms.setup.game.seats(), terms.setup.game);
        let is_repeated =
            |index: usize| players[..index].iter().any(|other| other.id == players[index].id);
        if players.len() != seats || (0..seats).any(is_repeated) {
            return Err(Refusal::PlayersNeeded(seats as u8));
        }
        let players = players.iter().map(|account| Participant::new(account, game)).collect();
        let table = self.next_table.take();
        let game = StartGame { table, terms, players, privacy: None };
        self.rooms.start(game, None, now, &mut self.out).map_err(Refusal::PlayerBusy)?;
        self.settle(now);
        Ok(table)
    }

    /// Everything that is going on, private tables included.
    pub fn census(&self) -> Census {
        self.overview().census()
    }

    /// A page of a live list, as any player sees it.
    pub fn listing(&self, page: Page) -> Listing {
        self.overview().listing(page)
    }

    fn overview(&self) -> Overview<'_> {
        let Self { directory, matcher, rooms, tournaments, .. } = self;
        Overview { directory, matcher, rooms, tournaments }
    }

    /// Whether any game is here, running or just over.
    pub fn has_games(&self) -> bool {
        !self.rooms.is_empty()
    }

    /// The next message to send. Chat from a player whom its receiver has blocked is left out.
    pub fn poll_message(&mut self) -> Option<(ConnectionId, Arc<ServerMessage>)> {
        iter::from_fn(|| self.out.messages.pop_front())
            .find(|(to, message)| !self.directory.is_blocked_chat(*to, message))
    }

    /// The next thing that has happened.
    pub fn poll_event(&mut self) -> Option<LobbyEvent> {
        self.out.events.pop_front()
    }

    /// The next group of writes to commit, unless one is still being committed.
    pub fn poll_writes(&mut self) -> Option<Vec<Write>> {
        self.rooms.begin_commit(&mut self.out)
    }

    /// The next correspondence game that is wanted, and has to be read.
    pub fn poll_load(&mut self) -> Option<TableId> {
        self.out.loads.pop_front()
    }

    /// When the passing of time next matters.
    pub fn poll_deadline(&self) -> Option<Timestamp> {
        [
            self.rooms.next_alarm(),
            self.tournaments.next_alarm(),
            self.matcher.next_expiry(),
            self.live_lists.next_refresh(),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    /// Starts a game that the matcher has made. `ticket` is answered once it is stored.
    fn start_matched(&mut self, game: StartGame, ticket: Option<Ticket>, now: Timestamp) {
        let (table, players) = (game.table, self.directory.connections_of(&game.players));
        if let Err(busy) = self.rooms.start(game, ticket, now, &mut self.out) {
            self.out.close(players, table, Closure::Busy(busy));
            if let Some(ticket) = ticket {
                self.out.reply(ticket, Ok(()));
            }
        }
    }

    /// Lets the rooms act on what has changed, passes on what they report, and then lets the
    /// tournaments act.
    fn settle(&mut self, now: Timestamp) {
        self.rooms.settle(now, &mut self.out);
        while let Some(report) = self.out.room_reports.pop_front() {
            match report {
                RoomReport::GameEnded(ended, unmoved) => {
                    self.directory.record_ratings(&ended);
                    let news = News::Ended(ended.outcome.clone(), unmoved);
                    self.tournaments.hear(ended.table.id, &news, now);
                    self.out.announce(LobbyEvent::GameEnded(*ended));
                }
                RoomReport::NotStarted(table) => {
                    self.tournaments.hear(table, &News::NotStarted, now);
                    self.out.announce(LobbyEvent::GameNotStarted(table));
                }
                RoomReport::SetAside(table) => {
                    self.tournaments.hear(table, &News::SetAside, now);
                    self.out.announce(LobbyEvent::GameSetAside(table));
                }
                RoomReport::RematchAgreed(finished) => {
                    self.rooms.start_rematch(finished, self.next_table.take(), now, &mut self.out);
                    self.rooms.settle(now, &mut self.out);
                }
            }
        }
        self.settle_tournaments(now);
    }

    fn dismiss(&mut self, connection: ConnectionId, why: Farewell, now: Timestamp) {
        self.out.send(connection, ServerMessage::Goodbye(why));
        self.remove_player(connection, now);
    }

    fn remove_player(&mut self, connection: ConnectionId, now: Timestamp) {
        self.matcher.depart(connection, &self.directory, &mut self.out);
        self.rooms.depart(connection, now);
        self.live_lists.stop(connection);
        if let Some(name) = self.directory.remove(connection) {
            self.out.announce(LobbyEvent::Departed(name));
        }
    }
}
