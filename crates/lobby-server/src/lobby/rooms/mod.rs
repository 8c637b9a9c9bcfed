//! The games: who owns their seats, who follows them, and when each needs attention.

mod dormant;
mod info;
mod moderation;
mod network;
mod room;
mod subscriptions;
mod tournaments;

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    mem,
    time::Duration,
};

use referee::{Patience, Timestamp};
use wire_protocol::{
    Closure, MOST_GAMES, Name, OwnGame, Rating, Refusal, ServerMessage, TableCode, TableId,
    TableMessage,
};

use self::{
    dormant::Dormant, info::GameInfo, network::Network, room::Room, subscriptions::Visitor,
};
use super::{
    ConnectionId, RulingId, Ticket,
    event::{RoomReport, StartGame},
    outbox::Outbox,
};
use crate::store::{
    Damage, PlayerId, Receipt, Recovered, StoreError, StoredGame, TableResult, Write,
};

/// After a longer stall, clients may have given up their connections.
const SURVIVABLE_STALL: Duration = Duration::from_secs(5);

/// A game, in memory or not. Both variants are boxed, since a B-tree's nodes are often half empty
/// and would waste that much room.
#[derive(Debug)]
enum Game {
    Awake(Box<Room>),
    Dormant(Box<Dormant>),
}

impl Game {
    fn info(&self) -> &GameInfo {
        match self {
            Self::Awake(room) => &room.info,
            Self::Dormant(dormant) => &dormant.info,
        }
    }

    fn info_mut(&mut self) -> &mut GameInfo {
        match self {
            Self::Awake(room) => &mut room.info,
            Self::Dormant(dormant) => &mut dormant.info,
        }
    }

    fn is_running(&self) -> bool {
        match self {
            Self::Awake(room) => room.is_running(),
            Self::Dormant(_) => true,
        }
    }

    fn has_started(&self) -> bool {
        match self {
            Self::Awake(room) => room.has_started(),
            Self::Dormant(_) => true,
        }
    }

    /// Whether `player` still has to finish it.
    fn holds(&self, player: PlayerId) -> bool {
        self.info().seat_of(player).is_some_and(|seat| match self {
            Self::Awake(room) => room.is_playing(seat),
            Self::Dormant(dormant) => dormant.is_playing(seat),
        })
    }

    fn room(&mut self) -> Option<&mut Room> {
        if let Self::Awake(room) = self { Some(room) } else { None }
    }
}

/// Every game that is running, and those that are over but still have somebody at their table.
///
/// A game that has changed is noted as unsettled, and acts on it in [`settle`](Self::settle).
#[derive(Debug)]
pub(super) struct Rooms {
    games: BTreeMap<TableId, Game>,
    /// The games that each player, connected or not, has yet to finish.
    unfinished: HashMap<PlayerId, Vec<TableId>>,
    /// The latest game of each private table's code.
    codes: HashMap<TableCode, TableId>,
    visitors: HashMap<ConnectionId, Visitor>,
    connections: HashMap<PlayerId, ConnectionId>,
    unsettled: Vec<TableId>,
    /// When each game next needs attention, by time and by table.
    alarms: BTreeSet<(Timestamp, TableId)>,
    alarm_of: HashMap<TableId, Timestamp>,
    /// The tables whose writes are being committed.
    committing: Vec<TableId>,
    network: Network,
    last_ruling: RulingId,
    pub(super) patience: Patience,
}

impl Rooms {
    pub(super) fn new(recovered: Recovered, patience: Patience, now: Timestamp) -> Self {
        let mut rooms = Self {
            games: BTreeMap::new(),
            unfinished: HashMap::new(),
            codes: HashMap::new(),
            visitors: HashMap::new(),
            connections: HashMap::new(),
            unsettled: Vec::new(),
            alarms: BTreeSet::new(),
            alarm_of: HashMap::new(),
            committing: Vec::new(),
            network: Network::new(now),
            last_ruling: RulingId::default(),
            patience,
        };
        let stopped = recovered.alive.unwrap_or(Timestamp::from_unix_seconds(0));
        for stored in recovered.dormant {
            let mut dormant = Dormant::from(stored);
            dormant.excuse(stopped, now);
            rooms.insert(Game::Dormant(Box::new(dormant)));
        }
        for stored in recovered.games {
            if let Some(room) = Room::restore(stored, patience, now) {
                rooms.insert(Game::Awake(Box::new(room)));
            }
        }
        rooms
    }

    pub(super) fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    /// The running games, oldest first.
    pub(super) fn running(&self) -> impl Iterator<Item = &GameInfo> + Clone {
        self.games.values().filter(|game| game.is_running()).map(Game::info)
    }

    /// The games that anyone may watch, oldest first.
    pub(super) fn listed(&self) -> impl Iterator<Item = &GameInfo> + Clone {
        let under_way = self.games.values().filter(|game| game.has_started() && game.is_running());
        under_way.map(Game::info).filter(|info| info.is_public())
    }

    pub(super) fn is_at_limit(&self, player: PlayerId) -> bool {
        self.tables_of(player).len() >= MOST_GAMES
    }

    pub(super) fn has_live_game(&self, player: PlayerId) -> bool {
        self.tables_of(player).iter().any(|id| !self.games[id].info().is_correspondence())
    }

    /// A player's unfinished games, in [their order](OwnGame::order).
    pub(super) fn own_games(&self, player: PlayerId, now: Timestamp) -> Vec<OwnGame> {
        let row = |id| {
            let game = &self.games[id];
            let seat = game.info().seat_of(player).filter(|_| game.has_started())?;
            Some(match game {
                Game::Awake(room) => room.own_game(seat, now),
                Game::Dormant(dormant) => dormant.own_game(seat, now),
            })
        };
        let mut games: Vec<_> = self.tables_of(player).iter().filter_map(row).collect();
        games.sort_by_key(OwnGame::order);
        games
    }

    /// Opens a room, and subscribes those of its players who are connected. They hear of it, and
    /// `ticket` is answered, once it is stored. The error names a player with too many games.
    pub(super) fn start(
        &mut self,
        game: StartGame,
        ticket: Option<Ticket>,
        now: Timestamp,
        out: &mut Outbox,
    ) -> Result<(), Name> {
        if let Some(busy) = game.players.iter().find(|player| self.is_at_limit(player.id)) {
            return Err(busy.contestant.name.clone());
        }
        let connection = |id| self.connections.get(&id).copied();
        let present: Vec<_> = game.players.iter().filter_map(|it| connection(it.id)).collect();
        let id = game.table;
        self.insert(Game::Awake(Box::new(Room::start(game, ticket, self.patience, now, out))));
        for connection in present {
            self.enter(connection, id, now);
        }
        Ok(())
    }

    /// Moves everyone at a finished game's table to its rematch, at table `id`.
    pub(super) fn start_rematch(
        &mut self,
        finished: TableId,
        id: TableId,
        now: Timestamp,
        out: &mut Outbox,
    ) {
        let Some(Game::Awake(room)) = self.games.get(&finished) else { return };
        let (game, everyone): (_, Vec<_>) = (room.rematch(id), room.subscribers().collect());
        if let Err(busy) = self.start(game, None, now, out) {
            return self.close(finished, Closure::Busy(busy), &Refusal::NotAtGame, out);
        }
        out.tell(everyone.iter().copied(), finished, TableMessage::Rematch(id));
        for connection in everyone {
            self.unsubscribe(connection, finished, now, out);
            self.enter(connection, id, now);
        }
    }

    /// The writes that wait, unless some are still being committed.
    pub(super) fn begin_commit(&mut self, out: &mut Outbox) -> Option<Vec<Write>> {
        if !self.committing.is_empty() || out.writes.is_empty() {
            return None;
        }
        self.committing = out.writes.iter().map(Write::table).collect();
        Some(mem::take(&mut out.writes))
    }

    pub(super) fn committed(
        &mut self,
        receipt: Option<&Receipt>,
        now: Timestamp,
        out: &mut Outbox,
    ) {
        for id in mem::take(&mut self.committing) {
            match receipt.map(|receipt| (receipt.of(id), receipt.time)) {
                Some((TableResult::Stored, time)) => self.stored(id, time, None, now, out),
                Some((TableResult::Rated(ratings), time)) => {
                    self.stored(id, time, Some(ratings), now, out);
                }
                Some((TableResult::Damaged, _)) => self.set_aside(id, out),
                None => self.not_stored(id, now, out),
            }
        }
    }

    /// Wakes a dormant game, and lets in those who wait for it.
    pub(super) fn loaded(
        &mut self,
        id: TableId,
        stored: Result<Result<StoredGame, Damage>, StoreError>,
        now: Timestamp,
        out: &mut Outbox,
    ) {
        let Some(Game::Dormant(dormant)) = self.games.get_mut(&id) else { return };
        self.unsettled.push(id);
        let stored = match stored {
            Ok(stored) => stored.inspect_err(Damage::log).ok(),
            Err(error) => {
                tracing::error!(table = %id, %error, "cannot read a game");
                for ticket in dormant.fail_load(now) {
                    self.forget_subscription(ticket.connection, id);
                    out.reply(ticket, Err(Refusal::Storage));
                }
                return;
            }
        };
        let room = stored.and_then(|stored| dormant.wake(stored, self.patience, now));
        let Some(mut room) = room else { return self.set_aside(id, out) };
        let waiting = mem::take(&mut dormant.waiting);
        for player in room.players_in_game().collect::<Vec<_>>() {
            if let Some(&connection) = self.connections.get(&player) {
                room.attend(player, connection, now);
            }
        }
        self.games.insert(id, Game::Awake(Box::new(room)));
        for ticket in waiting {
            self.show(ticket.connection, id, now, out);
            out.reply(ticket, Ok(()));
        }
    }

    pub(super) fn hear(&mut self, at: Timestamp) {
        self.network.hear(at);
    }

    pub(super) fn set_horizon(&mut self, horizon: Timestamp) {
        self.network.horizon = Some(horizon);
    }

    /// Sets the clocks back at the live games of these players, who may have been cut off `since`
    /// then through no fault of theirs.
    pub(super) fn interrupt_games_of(
        &mut self,
        players: &[PlayerId],
        since: Timestamp,
        now: Timestamp,
        out: &mut Outbox,
    ) {
        let tables: BTreeSet<_> =
            players.iter().flat_map(|&it| self.tables_of(it)).copied().collect();
        self.interrupt_games(tables, since, now, out);
    }

    pub(super) fn check_silence(&mut self, now: Timestamp, out: &mut Outbox) {
        if let Some(since) = self.network.check_silence(self.visitors.len(), now) {
            self.interrupt(since, now, out);
        }
    }

    /// A connection has been lost, which may be the last of many at once.
    pub(super) fn check_departure(&mut self, now: Timestamp, out: &mut Outbox) {
        if let Some(since) = self.network.check_departure(self.visitors.len(), now) {
            self.interrupt(since, now, out);
        }
    }

    pub(super) fn stalled(&mut self, since: Timestamp, now: Timestamp, out: &mut Outbox) {
        self.network.hear(now);
        let is_long = now.since(since) >= SURVIVABLE_STALL;
        for (&id, game) in self.games.iter_mut().filter(|(_, game)| game.is_running()) {
            match game {
                Game::Dormant(dormant) if is_long => dormant.excuse(since, now),
                Game::Dormant(_) => continue,
                Game::Awake(room) if is_long => room.after_long_stall(since, now, out),
                Game::Awake(room) if room.info.is_correspondence() => continue,
                Game::Awake(room) => room.refund(since, now),
            }
            self.unsettled.push(id);
        }
    }

    pub(super) fn next_alarm(&self) -> Option<Timestamp> {
        self.alarms.first().map(|&(at, _)| at)
    }

    pub(super) fn ring_alarms(&mut self, now: Timestamp) {
        let due = self.alarms.iter().take_while(|(at, _)| *at <= now);
        self.unsettled.extend(due.map(|&(_, id)| id));
    }

    /// Lets each game that has changed act on it, and sets its next alarm.
    pub(super) fn settle(&mut self, now: Timestamp, out: &mut Outbox) {
        let network_worked_at = self.network.worked_at(self.visitors.len(), now);
        while let Some(id) = self.unsettled.pop() {
            let Some(game) = self.games.get_mut(&id) else { continue };
            let alarm = match game {
                Game::Dormant(dormant) => dormant.settle(now, out),
                Game::Awake(room) => {
                    let alarm = room.settle(network_worked_at, now, out);
                    if room.is_done() {
                        self.remove(id);
                        continue;
                    }
                    if let Some(dormant) = room.to_dormant(now) {
                        *game = Game::Dormant(Box::new(dormant));
                        self.unsettled.push(id);
                    }
                    alarm
                }
            };
            self.set_alarm(id, alarm);
        }
    }

    fn tables_of(&self, player: PlayerId) -> &[TableId] {
        self.unfinished.get(&player).map_or(&[], Vec::as_slice)
    }

    fn interrupt(&mut self, since: Timestamp, now: Timestamp, out: &mut Outbox) {
        self.interrupt_games(self.games.keys().copied().collect(), since, now, out);
    }

    fn interrupt_games(
        &mut self,
        tables: BTreeSet<TableId>,
        since: Timestamp,
        now: Timestamp,
        out: &mut Outbox,
    ) {
        for id in tables {
            if let Some(room) = self.games.get_mut(&id).and_then(Game::room)
                && room.is_running()
                && !room.info.is_correspondence()
            {
                room.interrupt(since, now, out);
                self.unsettled.push(id);
            }
        }
    }

    fn stored(
        &mut self,
        id: TableId,
        time: i64,
        ratings: Option<[Rating; 2]>,
        now: Timestamp,
        out: &mut Outbox,
    ) {
        let Some(room) = self.games.get_mut(&id).and_then(Game::room) else { return };
        self.unsettled.push(id);
        for player in room.stored(time, ratings, now, out) {
            self.release(player, id);
        }
    }

    fn not_stored(&mut self, id: TableId, now: Timestamp, out: &mut Outbox) {
        let Some(room) = self.games.get_mut(&id).and_then(Game::room) else { return };
        if room.has_started() {
            room.not_stored(now, out);
            self.unsettled.push(id);
        } else {
            self.close(id, Closure::NotSaved, &Refusal::Storage, out);
            out.room_reports.push_back(RoomReport::NotStarted(id));
        }
    }

    fn set_aside(&mut self, id: TableId, out: &mut Outbox) {
        let Some(game) = self.games.get(&id) else { return };
        let players = game.info().players.iter().filter(|&&player| game.holds(player));
        let present = players.filter_map(|player| self.connections.get(player).copied());
        out.broadcast(present, ServerMessage::OwnGameOver(id, None));
        out.room_reports.push_back(if game.has_started() {
            RoomReport::SetAside(id)
        } else {
            RoomReport::NotStarted(id)
        });
        self.close(id, Closure::Damaged, &Refusal::Damaged(id), out);
    }

    /// Removes a game, tells its subscribers `why`, and refuses what they were waiting for.
    fn close(&mut self, id: TableId, why: Closure, refusal: &Refusal, out: &mut Outbox) {
        let rulings = self.games.get(&id).into_iter().flat_map(|game| &game.info().rulings);
        out.rulings.extend(rulings.map(|&(ruling, _)| (ruling, Err(refusal.clone().into()))));
        let (subscribers, tickets): (Vec<_>, _) = match self.remove(id) {
            Some(Game::Awake(room)) => (room.subscribers().collect(), room.into_tickets()),
            Some(Game::Dormant(dormant)) => {
                (dormant.waiting.iter().map(|ticket| ticket.connection).collect(), dormant.waiting)
            }
            None => return,
        };
        for &connection in &subscribers {
            self.forget_subscription(connection, id);
        }
        out.close(subscribers, id, why);
        for ticket in tickets {
            out.reply(ticket, Err(refusal.clone()));
        }
    }

    fn insert(&mut self, game: Game) {
        let (info, id) = (game.info(), game.info().summary.id);
        for &player in info.players.iter().filter(|&&player| game.holds(player)) {
            self.unfinished.entry(player).or_default().push(id);
        }
        if let Some(privacy) = &info.privacy {
            let latest = self.codes.entry(privacy.code).or_insert(id);
            *latest = id.max(*latest);
        }
        self.games.insert(id, game);
        self.unsettled.push(id);
    }

    fn remove(&mut self, id: TableId) -> Option<Game> {
        let game = self.games.remove(&id)?;
        self.set_alarm(id, None);
        if let Some(privacy) = &game.info().privacy
            && self.codes.get(&privacy.code) == Some(&id)
        {
            self.codes.remove(&privacy.code);
        }
        for &player in &game.info().players {
            self.release(player, id);
        }
        Some(game)
    }

    /// A player's part in a game is over.
    fn release(&mut self, player: PlayerId, id: TableId) {
        if let Some(tables) = self.unfinished.get_mut(&player) {
            tables.retain(|&other| other != id);
            if tables.is_empty() {
                self.unfinished.remove(&player);
            }
        }
    }

    fn set_alarm(&mut self, id: TableId, alarm: Option<Timestamp>) {
        let before = match alarm {
            Some(at) => self.alarm_of.insert(id, at),
            None => self.alarm_of.remove(&id),
        };
        if before != alarm {
            if let Some(at) = before {
                self.alarms.remove(&(at, id));
            }
            self.alarms.extend(alarm.map(|at| (at, id)));
        }
    }
}
