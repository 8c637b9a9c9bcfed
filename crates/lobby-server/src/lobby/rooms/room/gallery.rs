//! A game's spectators.

use std::{
    collections::{BTreeMap, VecDeque},
    mem,
    time::Duration,
};

use referee::Timestamp;
use wire_protocol::{ChatLine, Name, Spectators, TableId, TableMessage};

use crate::lobby::{ConnectionId, outbox::Outbox};

/// How many of the spectators' lines the players get to read afterwards.
const KEPT_LINES: usize = 200;
const NAMED_SPECTATORS: usize = 20;
/// Comings and goings are batched, or a crowd's arrival would cost the square of its size.
const NEWS_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub(super) struct Gallery {
    spectators: BTreeMap<ConnectionId, Name>,
    chat_lines: VecDeque<ChatLine>,
    has_news: bool,
    quiet_until: Timestamp,
}

impl Gallery {
    pub(super) fn new(now: Timestamp) -> Self {
        Self {
            spectators: BTreeMap::new(),
            chat_lines: VecDeque::new(),
            has_news: false,
            quiet_until: now,
        }
    }

    pub(super) fn enter(&mut self, connection: ConnectionId, name: Name) {
        self.spectators.insert(connection, name);
    }

    pub(super) fn leave(&mut self, connection: ConnectionId) {
        self.has_news |= self.spectators.remove(&connection).is_some();
    }

    /// Has the list of spectators sent again, for somebody who has just come in.
    pub(super) fn remind(&mut self) {
        self.has_news |= !self.spectators.is_empty();
    }

    pub(super) fn contains(&self, connection: ConnectionId) -> bool {
        self.spectators.contains_key(&connection)
    }

    pub(super) fn connections(&self) -> impl Iterator<Item = ConnectionId> {
        self.spectators.keys().copied()
    }

    /// Sends a line to the spectators, and keeps it for the players to read after the game.
    pub(super) fn chat(&mut self, table: TableId, line: ChatLine, out: &mut Outbox) {
        out.tell(self.connections(), table, TableMessage::Chat(line.clone()));
        if self.chat_lines.len() == KEPT_LINES {
            self.chat_lines.pop_front();
        }
        self.chat_lines.push_back(line);
    }

    pub(super) fn forget_spectator_chat(&mut self, speaker: &Name) {
        self.chat_lines.retain(|line| line.from != *speaker);
    }

    pub(super) fn take_chat(&mut self) -> VecDeque<ChatLine> {
        mem::take(&mut self.chat_lines)
    }

    pub(super) fn next_news(&self) -> Option<Timestamp> {
        self.has_news.then_some(self.quiet_until)
    }

    /// Who is watching, if it is time to say so.
    pub(super) fn news(&mut self, now: Timestamp) -> Option<Spectators> {
        self.next_news().filter(|&at| at <= now)?;
        (self.has_news, self.quiet_until) = (false, now + NEWS_INTERVAL);
        let names = self.spectators.values().take(NAMED_SPECTATORS).cloned().collect();
        Some(Spectators { count: self.spectators.len() as u32, names })
    }
}
