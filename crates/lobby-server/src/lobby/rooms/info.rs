//! What the lobby knows of a game without its moves.

use std::collections::VecDeque;

use referee::{Ruling, Seat};
use wire_protocol::{Audience, ChatLine, Name, TableCode, TableSummary};

use crate::{
    lobby::{RulingId, event::Privacy},
    store::PlayerId,
};

/// How many chat lines are kept for each absent player of a game. It is few enough that the lines
/// of all their games fit in their mailbox at once.
const MISSED_LINES: usize = 10;

/// A game's terms, who owns its seats, and who else may see it.
#[derive(Clone, Debug)]
pub(in crate::lobby) struct GameInfo {
    pub(in crate::lobby) summary: TableSummary,
    /// The players, by seat.
    pub(super) players: Vec<PlayerId>,
    pub(super) privacy: Option<Privacy>,
    /// The seats whose players the operator has banned.
    pub(super) banned: Vec<Seat>,
    /// What was said while a seat's player was not connected, oldest first.
    pub(super) missed_chat: Vec<(Seat, ChatLine)>,
    /// The organisers' rulings that have yet to be stored or refused, oldest first.
    pub(super) rulings: VecDeque<(RulingId, Ruling)>,
}

impl Privacy {
    pub(super) fn stored(code: Option<TableCode>, guests: Vec<PlayerId>) -> Option<Self> {
        code.map(|code| Self { code, guests })
    }
}

impl GameInfo {
    pub(super) fn new(
        summary: TableSummary,
        players: Vec<PlayerId>,
        privacy: Option<Privacy>,
        banned: Vec<Seat>,
    ) -> Self {
        Self {
            summary,
            players,
            privacy,
            banned,
            missed_chat: Vec::new(),
            rulings: VecDeque::new(),
        }
    }

    /// Keeps a line for a player who is away, in place of their oldest if they have many.
    pub(super) fn keep_for(&mut self, seat: Seat, line: ChatLine) {
        let is_theirs = |(whose, _): &(Seat, ChatLine)| *whose == seat;
        if self.missed_chat.iter().filter(|&kept| is_theirs(kept)).count() == MISSED_LINES
            && let Some(oldest) = self.missed_chat.iter().position(is_theirs)
        {
            self.missed_chat.remove(oldest);
        }
        self.missed_chat.push((seat, line));
    }

    pub(super) fn take_missed_chat(&mut self, player: PlayerId) -> impl Iterator<Item = ChatLine> {
        let seat = self.seat_of(player);
        self.missed_chat
            .extract_if(.., move |(whose, _)| Some(*whose) == seat)
            .map(|(_, line)| line)
    }

    pub(super) fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        Seat::all(self.players.len()).find(|seat| self.players[seat.index()] == player)
    }

    pub(super) fn is_correspondence(&self) -> bool {
        self.summary.terms.setup.clock.is_correspondence()
    }

    pub(super) fn is_public(&self) -> bool {
        self.privacy.is_none() && self.summary.terms.audience == Audience::Anyone
    }

    /// Whether `player` may know that this game exists, without showing its code.
    pub(super) fn is_known_to(&self, player: PlayerId) -> bool {
        self.privacy.as_ref().is_none_or(|privacy| privacy.guests.contains(&player))
            || self.players.contains(&player)
    }

    /// Whether `player`, who knows of it, may follow it.
    pub(super) fn admits(&self, player: PlayerId) -> bool {
        self.summary.terms.audience == Audience::Anyone || self.players.contains(&player)
    }

    /// Notes a change of name, and says whether that player has a seat here.
    pub(super) fn rename(&mut self, player: PlayerId, old: &Name, new: &Name) -> bool {
        self.missed_chat.retain(|(_, line)| line.from != *old);
        let Some(seat) = self.seat_of(player) else { return false };
        self.summary.players[seat.index()].name = new.clone();
        true
    }

    /// Notes a ban, and says whether that player has a seat here.
    pub(super) fn ban(&mut self, name: &Name) -> bool {
        let (key, players) = (name.key(), &self.summary.players);
        let seat = Seat::all(players.len()).find(|seat| players[seat.index()].name.key() == key);
        self.banned.extend(seat);
        seat.is_some()
    }
}
