//! The games: who owns their seats, who follows them, and when each needs attention.

mod alarms;
mod dormant;
mod game;
mod info;
mod moderation;
mod network;
mod outages;
mod room;
mod storage;
mod subscriptions;
mod tournaments;

use std::collections::{BTreeMap, HashMap};

use referee::{Patience, Timestamp};
use wire_protocol::{
    Closure, MOST_GAMES, Name, OwnGame, Refusal, TableCode, TableId, TableMessage,
};

use self::{
    alarms::Alarms, dormant::Dormant, game::Game, info::GameInfo, network::Network, room::Room,
    subscriptions::Visitor,
};
use super::{ConnectionId, RulingId, Ticket, event::StartGame, outbox::Outbox};
use crate::store::{PlayerId, Recovered};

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
    alarms: Alarms,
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
            alarms: Alarms::default(),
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

    pub(super) fn next_alarm(&self) -> Option<Timestamp> {
        self.alarms.next()
    }

    pub(super) fn ring_alarms(&mut self, now: Timestamp) {
        self.unsettled.extend(self.alarms.due(now));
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
            self.alarms.set(id, alarm);
        }
    }

    fn tables_of(&self, player: PlayerId) -> &[TableId] {
        self.unfinished.get(&player).map_or(&[], Vec::as_slice)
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
        self.alarms.set(id, None);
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
}
