//! The player's move, from when it is made until the lobby has played or refused it.

use referee::{Command, Event};
use wire_protocol::{Action, Request, TableId};

use super::{Purpose, Remote};
use crate::{Rejection, TableView};

/// A move that the lobby has not answered yet. It is sent again after a reconnection, if its
/// position still stands.
#[derive(Debug)]
pub(super) struct OwnMove {
    pub(super) table: TableId,
    ply: u32,
    hash: u64,
    /// How long the table's log was when the player made it.
    events: usize,
    text: String,
}

impl OwnMove {
    /// Whether the table's log has this move. The position cannot tell, since a move that was played
    /// and taken back must not be played again.
    pub(super) fn is_played_at(&self, view: &TableView) -> bool {
        let is_this = |event: &Event| {
            matches!(event, Event::Moved { seat, text, .. }
                if view.own_seat() == Some(*seat) && *text == self.text)
        };
        view.id == Some(self.table) && view.table.events().iter().skip(self.events).any(is_this)
    }
}

impl Remote {
    /// A move that is made while the connection is down waits for it to come back.
    pub(super) fn play(&mut self, text: &str) -> Result<(), Rejection> {
        let (id, view) = self.table()?;
        let text = view.check_move(text)?;
        if self.own_move.is_some() {
            return Err(Rejection::MoveUnderway);
        }
        self.require_not_stopped()?;
        self.own_move = Some(OwnMove {
            table: id,
            ply: view.table.ply(),
            hash: view.table.game().hash(),
            events: view.table.events().len(),
            text,
        });
        self.send_own_move();
        Ok(())
    }

    fn send_own_move(&mut self) {
        if let Some(OwnMove { table, ply, ref text, .. }) = self.own_move {
            let command = Command::Move { ply, text: text.clone() };
            self.request(Request::Act(table, Action::Command(command)), Purpose::Move(table, ply));
        }
    }

    pub(super) fn move_answered(&mut self, table: TableId, ply: u32) {
        self.own_move.take_if(|own| (own.table, own.ply) == (table, ply));
    }

    /// Takes the move that is underway, if it is in the game in front.
    pub(super) fn take_own_move(&mut self) -> Option<OwnMove> {
        let front = self.front();
        self.own_move.take_if(|own| Some(own.table) == front)
    }

    pub(super) fn is_move_sent(&self, table: TableId) -> bool {
        self.is_awaiting(|purpose| matches!(purpose, Purpose::Move(id, _) if *id == table))
    }

    /// Deals with a move whose answer was lost: forgets it if it was played, sends it again if its
    /// position still stands, and otherwise rejects it.
    pub(super) fn settle_own_move(&mut self) {
        if self.front().is_some_and(|id| self.is_move_sent(id)) {
            return;
        }
        let (Some(own), Some(view)) = (self.take_own_move(), &self.view.table) else { return };
        if own.is_played_at(view) {
            return;
        }
        let table = &view.table;
        if view.is_own_turn() && (table.ply(), table.game().hash()) == (own.ply, own.hash) {
            self.own_move = Some(own);
            self.send_own_move();
        } else {
            self.reject(referee::Refusal::StaleMove);
        }
    }
}
