//! What happens on a lobby's connections, as data that can be queued.

use referee::Timestamp;
use wire_protocol::{Name, Request};

use super::{ConnectionId, Lobby, Ticket, Timing};
use crate::store::PlayerId;

/// Something that a [`Lobby`] is told of its connections.
#[derive(Debug)]
pub enum Stimulus {
    /// A player asks for something.
    Request(Ticket, Request, Timing),
    /// A player's block or unblock has been stored, and this is now their whole list of blocked
    /// names.
    Blocks(Ticket, PlayerId, Vec<Name>),
    /// A connection has answered the lobby's ping.
    Pong(ConnectionId),
    /// A connection has ended.
    Departure(ConnectionId),
    /// Some connection on another node was heard from then.
    Contact(Timestamp),
    /// Every node has passed on what its players did until then. No later deadline is acted on, since
    /// a move may be on its way.
    Horizon(Timestamp),
    /// These players' node has not been heard from since then. The clocks at their games are set back,
    /// and each waits until its player is heard from.
    Interruption(Vec<PlayerId>, Timestamp),
}

impl Lobby {
    /// Acts on a stimulus.
    pub fn handle_stimulus(&mut self, stimulus: Stimulus, now: Timestamp) {
        match stimulus {
            Stimulus::Request(ticket, request, timing) => {
                self.handle_request(ticket, request, timing, now);
            }
            Stimulus::Blocks(ticket, player, blocked) => {
                self.handle_blocks(ticket, player, blocked);
            }
            Stimulus::Pong(connection) => self.handle_pong(connection, now),
            Stimulus::Departure(connection) => self.handle_departure(connection, now),
            Stimulus::Contact(heard) => self.handle_contact(heard, now),
            Stimulus::Horizon(horizon) => self.rooms.set_horizon(horizon),
            Stimulus::Interruption(players, since) => {
                self.rooms.interrupt_games_of(&players, since, now, &mut self.out);
                self.settle(now);
            }
        }
    }
}
