//! Seeking a game, and waiting at its table.

use wire_protocol::{
    Access, Known, Refusal, Request, Route, Seek, Stakes, TableId, TableKey, TableSummary,
};

use super::{Purpose, Remote};
use crate::{Rejection, Update, Waiting};

impl Remote {
    /// A seek or a join that is made while the connection is down waits for it to come back.
    pub(super) fn seek(&mut self, seek: Request) -> Result<(), Rejection> {
        self.require_not_stopped()?;
        if !self.is_up() {
            self.seek = Some(seek.clone());
        }
        self.request(seek.clone(), Purpose::Seek(seek));
        Ok(())
    }

    /// Seeks again on a new connection. A table's number may mean another table there, since a lobby
    /// that has restarted gives out those of its waiting tables again.
    pub(super) fn resume_seek(&mut self) {
        match self.seek.take() {
            None | Some(Request::Join(TableKey::Id(_), _)) => self.stop_waiting(),
            Some(seek) => self.request(seek.clone(), Purpose::Seek(seek)),
        }
    }

    pub(super) fn seek_refused(&mut self, why: Refusal) {
        self.reject(why);
        // With no seek left, the refused one was a repeat after a reconnection, so the wait is over.
        if self.seek.is_none() {
            self.stop_waiting();
        }
    }

    /// Ends the seek that the game at `table` answers, and says whether it was still being asked.
    pub(super) fn end_seek(&mut self, table: TableId) -> bool {
        self.view.challenges.retain(|other| other.id != table);
        if self.waiting_at() == Some(table) && self.seek.is_some() {
            self.forget_waiting();
            return false;
        }
        let asked = self.awaited.values_mut().find(|purpose| matches!(purpose, Purpose::Seek(_)));
        let was_asked = asked.map(|purpose| *purpose = Purpose::Background).is_some();
        if was_asked || self.waiting_at() == Some(table) {
            self.forget_waiting();
        }
        was_asked
    }

    pub(super) fn waiting_at(&self) -> Option<TableId> {
        self.view.waiting.as_ref().map(|waiting| waiting.table.id)
    }

    pub(super) fn forget_waiting(&mut self) {
        (self.view.waiting, self.seek) = (None, None);
    }

    fn stop_waiting(&mut self) {
        if self.view.waiting.take().is_some() && self.view.table.is_none() {
            self.announce(Update::Left);
        }
    }

    pub(super) fn wait_at(&mut self, id: TableId, table: Known<TableSummary>) {
        let table = match table.into_result() {
            Ok(table) => table,
            Err(unknown) => {
                self.unsubscribe(id);
                return self.reject(unknown);
            }
        };
        let asked = self.awaited.values().find_map(|purpose| match purpose {
            Purpose::Seek(seek) => Some(seek.clone()),
            _ => None,
        });
        // The wait takes the place of the game in front, so that the new game can.
        if self.view.waiting.is_none() {
            self.put_aside();
        }
        let is_new = self.waiting_at() != Some(id);
        let was_challenged =
            self.view.challenges.extract_if(.., |other| other.id == id).count() > 0;
        let seek = if is_new { asked } else { self.seek.take().or(asked) };
        self.seek = seek.map(|seek| match seek {
            // An open table's number does not outlive its members' connections, but its terms do.
            Request::Join(key, route) if is_new && !was_challenged => {
                let access = match key {
                    TableKey::Code(code) => Access::Code(code),
                    TableKey::Id(_) => Access::Anyone,
                };
                Request::Seek(Box::new(Seek { access, route, ..table.terms.clone().into() }))
            }
            seek => seek,
        });
        self.view.waiting = Some(Waiting { code: None, can_be_filled: false, table });
        self.describe_wait();
        self.announce(Update::Waiting);
    }

    fn describe_wait(&mut self) {
        let (key, own_name) = (self.table_key(), self.view.online.as_ref().map(|it| &it.name));
        let Some(Waiting { table, code, can_be_filled }) = &mut self.view.waiting else { return };
        if let Some(TableKey::Code(private)) = key {
            *code = Some(private);
        }
        // The computer plays only while this client runs, which a correspondence game outlasts.
        *can_be_filled = key.is_some()
            && table.terms.stakes == Stakes::Casual
            && !table.terms.setup.clock.is_correspondence()
            && table.players.first().map(|opener| &opener.name) == own_name;
    }

    /// What lets others sit down at the player's waiting table, unless it is a challenge.
    pub(crate) fn table_key(&self) -> Option<TableKey> {
        let Some(Request::Seek(seek)) = &self.seek else { return None };
        match seek.access {
            Access::Anyone => self.waiting_at().map(TableKey::Id),
            Access::Code(code) => Some(TableKey::Code(code)),
            Access::Challenge(_) => None,
        }
    }

    pub(crate) fn wants_direct(&self) -> bool {
        let route = match &self.seek {
            Some(Request::Seek(seek)) => seek.route,
            Some(Request::Join(_, route)) => *route,
            _ => Route::Lobby,
        };
        route == Route::Direct
    }
}
