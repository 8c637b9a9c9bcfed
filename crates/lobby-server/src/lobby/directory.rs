//! Who is connected, and how much each may say.

use std::{
    collections::{BTreeMap, HashMap},
    net::IpAddr,
    ops::Index,
    time::Duration,
};

use referee::Timestamp;
use wire_protocol::{
    ChatLine, ChatMode, ChatRules, ChatScope, ChatText, Name, NameKey, Phrase, Refusal, RunId,
    ServerMessage, TableId, TableMessage, Visit,
};

use super::{ConnectionId, GameEnded, event::Participant, outbox::Outbox, transcript::Transcript};
use crate::{
    store::{Account, SpokenLine},
    throttle::{Bucket, Rate},
};

/// One player's chat lines and challenges.
const CHAT_RATE: Rate = Rate { burst: 20, interval: Duration::from_secs(1) };

/// A lobby line costs one token for each listener, so the traffic has a ceiling however many talk.
const DELIVERIES: Rate = Rate { burst: 200_000, interval: Duration::from_micros(50) };

/// A player who has passed the [gate](crate::gate).
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Arrival {
    /// Their connection.
    pub connection: ConnectionId,
    /// Who they are.
    pub account: Account,
    /// Where they connect from. Only the opponent in a direct game ever learns it.
    pub address: IpAddr,
    /// Whether their client has just started.
    pub visit: Visit,
}

#[derive(Debug)]
pub(super) struct Player {
    pub(super) account: Account,
    pub(super) address: IpAddr,
    run: RunId,
    /// The rate limit that their chat lines and challenges share.
    chat_tokens: Bucket,
}

impl Player {
    /// Whether a new connection of the same player replaces this one. A client that has just
    /// started does, and so does this client when it reconnects. A displaced client that reconnects
    /// does not.
    pub(super) fn yields_to(&self, visit: Visit) -> bool {
        !matches!(visit, Visit::Again(run) if run != self.run)
    }
}

/// What the operator and the organisers have said about chat.
#[derive(Clone, Copy, Debug)]
pub(super) struct ChatSettings {
    pub(super) is_allowed: bool,
    pub(super) mode: ChatMode,
}

#[derive(Debug)]
pub(super) struct Directory {
    by_connection: HashMap<ConnectionId, Player>,
    by_name: BTreeMap<NameKey, ConnectionId>,
    chat: ChatSettings,
    pub(super) transcript: Transcript,
    deliveries: Bucket,
}

impl Directory {
    pub(super) fn new(allows_chat: bool, now: Timestamp) -> Self {
        Self {
            by_connection: HashMap::new(),
            by_name: BTreeMap::new(),
            chat: ChatSettings { is_allowed: allows_chat, mode: ChatMode::Free },
            transcript: Transcript::default(),
            deliveries: Bucket::new(now),
        }
    }

    pub(super) fn insert(&mut self, arrival: Arrival, now: Timestamp) {
        let Arrival { connection, account, address, visit } = arrival;
        self.by_name.insert(account.name.key(), connection);
        let (address, chat_tokens) = (address.to_canonical(), Bucket::new(now));
        self.by_connection
            .insert(connection, Player { account, address, run: visit.run(), chat_tokens });
    }

    pub(super) fn remove(&mut self, connection: ConnectionId) -> Option<Name> {
        let name = self.by_connection.remove(&connection)?.account.name;
        self.by_name.remove(&name.key());
        Some(name)
    }

    pub(super) fn contains(&self, connection: ConnectionId) -> bool {
        self.by_connection.contains_key(&connection)
    }

    pub(super) fn find(&self, name: &Name) -> Option<ConnectionId> {
        self.by_name.get(&name.key()).copied()
    }

    /// All connections, in the order of their players' names.
    pub(super) fn connections(&self) -> impl ExactSizeIterator<Item = ConnectionId> + Clone {
        self.by_name.values().copied()
    }

    pub(super) fn connections_of(&self, players: &[Participant]) -> Vec<ConnectionId> {
        players.iter().filter_map(|player| self.find(&player.contestant.name)).collect()
    }

    pub(super) fn set_muted(&mut self, name: &Name, muted: bool) {
        if let Some(account) = self.account_mut(name) {
            account.muted = muted;
        }
    }

    pub(super) fn chat_mode(&self) -> ChatMode {
        if self.chat.is_allowed { self.chat.mode } else { ChatMode::Off }
    }

    pub(super) fn set_chat(&mut self, change: impl FnOnce(&mut ChatSettings), out: &mut Outbox) {
        let before = self.chat_mode();
        change(&mut self.chat);
        if self.chat_mode() != before {
            self.connections().for_each(|connection| self.send_chat_rules(connection, out));
        }
    }

    pub(super) fn set_blocked(
        &mut self,
        whose: ConnectionId,
        blocked: Vec<Name>,
        out: &mut Outbox,
    ) {
        if let Some(player) = self.by_connection.get_mut(&whose) {
            player.account.blocked = blocked;
            self.send_chat_rules(whose, out);
        }
    }

    /// Changes a name in the lists of all who have blocked it, or takes it out of them.
    pub(super) fn replace_blocked(&mut self, old: &Name, new: Option<&Name>, out: &mut Outbox) {
        let blockers = self.connections().filter(|&it| self[it].account.blocked.contains(old));
        for blocker in blockers.collect::<Vec<_>>() {
            let others = self[blocker].account.blocked.iter().filter(|&name| name != old);
            self.set_blocked(blocker, others.chain(new).cloned().collect(), out);
        }
    }

    pub(super) fn chat_rules(&self, whose: ConnectionId) -> ChatRules {
        ChatRules { mode: self.chat_mode(), blocked: self[whose].account.blocked.clone() }
    }

    fn send_chat_rules(&self, to: ConnectionId, out: &mut Outbox) {
        out.send(to, ServerMessage::ChatRules(Box::new(self.chat_rules(to))));
    }

    pub(super) fn is_blocked_chat(&self, to: ConnectionId, message: &ServerMessage) -> bool {
        let (ServerMessage::Chat(line) | ServerMessage::Table(_, TableMessage::Chat(line))) =
            message
        else {
            return false;
        };
        self.by_connection.get(&to).is_some_and(|it| it.account.blocked.contains(&line.from))
    }

    /// Whether either of two players has blocked the other.
    pub(super) fn keeps_apart(&self, one: ConnectionId, other: ConnectionId) -> bool {
        let (one, other) = (&self[one].account, &self[other].account);
        one.blocked.contains(&other.name) || other.blocked.contains(&one.name)
    }

    pub(super) fn record_ratings(&mut self, ended: &GameEnded) {
        let pool = ended.table.terms.setup.game.rating_pool();
        for (player, rating) in ended.table.players.iter().zip(ended.ratings.into_iter().flatten())
        {
            if let Some(account) = self.account_mut(&player.name) {
                account.ratings.insert(pool, rating);
            }
        }
    }

    pub(super) fn spend_chat_token(
        &mut self,
        from: ConnectionId,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let speaker = self.by_connection.get_mut(&from);
        let has_token = speaker.is_some_and(|speaker| speaker.chat_tokens.take(CHAT_RATE, 1, now));
        has_token.then_some(()).ok_or(Refusal::TooFast)
    }

    /// What a player says at a table or to the whole lobby, if they may say it.
    pub(super) fn chat_line(
        &mut self,
        from: ConnectionId,
        table: Option<TableId>,
        text: ChatText,
        now: Timestamp,
    ) -> Result<ChatLine, Refusal> {
        match self.chat_mode() {
            ChatMode::Off => return Err(Refusal::ChatOff),
            ChatMode::Phrases if Phrase::of(&text).is_none() => return Err(Refusal::PhrasesOnly),
            ChatMode::Phrases | ChatMode::Free => {}
        }
        if self[from].account.muted {
            return Err(Refusal::Muted);
        }
        self.spend_chat_token(from, now)?;
        let (time, speaker) = (now.unix_seconds(), self[from].account.id);
        self.transcript.add(SpokenLine { time, speaker, table, text: text.clone() });
        let scope = table.map_or(ChatScope::Lobby, |_| ChatScope::Table);
        Ok(ChatLine { scope, from: self[from].account.name.clone(), seat: None, text })
    }

    pub(super) fn shout(
        &mut self,
        from: ConnectionId,
        text: ChatText,
        now: Timestamp,
        out: &mut Outbox,
    ) -> Result<(), Refusal> {
        let line = self.chat_line(from, None, text, now)?;
        if !self.deliveries.take(DELIVERIES, self.by_name.len() as u32, now) {
            return Err(Refusal::TooFast);
        }
        out.broadcast(self.connections(), ServerMessage::Chat(line));
        Ok(())
    }

    fn account_mut(&mut self, name: &Name) -> Option<&mut Account> {
        let connection = self.find(name)?;
        self.by_connection.get_mut(&connection).map(|player| &mut player.account)
    }
}

/// The matcher and the rooms forget a connection before the directory does, so indexing by a
/// connection that they hold cannot panic.
impl Index<ConnectionId> for Directory {
    type Output = Player;

    fn index(&self, connection: ConnectionId) -> &Player {
        &self.by_connection[&connection]
    }
}
