//! What the session's updates mean for a browser's tabs.

use client_core::{ConnectError, Stop, TableView, Update};
use wire_protocol::{ChatScope, Farewell, OwnGame, TableId};

use super::{
    tab::Tab,
    task::{Asker, Browser, Departure, Job, Question},
};
use crate::pages::Route;

impl Browser {
    pub(super) fn hear(&mut self, update: Update) {
        let view = self.session.view();
        let front = view.table.as_ref().and_then(|table| table.id);
        if !matches!(update, Update::Rejected(_) | Update::Stopped(_)) {
            for tab in &mut self.tabs {
                tab.hear(&update, view, front);
            }
        }
        match update {
            Update::Rejected(why) if self.asker.is_some() => self.lobby_reply.rejection = Some(why),
            Update::Rejected(why) => {
                self.tabs.last_mut().into_iter().for_each(|tab| tab.refuse(&why));
            }
            Update::Answer(answer) => self.lobby_reply.answer = Some(answer),
            Update::Chat(line) if line.scope == ChatScope::Table => {
                view.table.iter().for_each(|table| self.chats.add(table, &line));
            }
            Update::Blocked(name) => self.chats.forget(&name),
            Update::ChatElsewhere(table, line) => self.chats.add_elsewhere(table, &line),
            Update::Started | Update::Synced(_) if self.is_asking_for_game() => {
                self.lobby_reply.game = front;
            }
            Update::Started => front.into_iter().for_each(|table| self.game_began(table)),
            Update::StartedElsewhere(table) => self.game_began(table),
            Update::Waiting => self.is_seeking = true,
            Update::TableClosed(_) | Update::Left | Update::Connected => self.reopen_lost_pages(),
            Update::Stopped(why) => self.stop(&why),
            _ => {}
        }
    }

    fn is_asking_for_game(&self) -> bool {
        matches!(self.asker, Some(Asker::Tab(_, Question::Watch(_))))
    }

    /// Opens a new game in the tabs that were waiting for it, or that show the game of which it is
    /// a rematch. If there are none, a game that the player sought, or a live one at which the
    /// lobby has seated them, is opened in one free tab.
    fn game_began(&mut self, table: TableId) {
        let view = self.session.view();
        let was_sought = self.is_seeking && view.waiting.is_none();
        let is_rematch =
            |id| id != table && view.followed(id).is_some_and(|it| it.table.rematch_agreed());
        let follows = |tab: &&Tab| {
            (was_sought && tab.screen.is_waiting()) || tab.screen.table().is_some_and(is_rematch)
        };
        let mut followers: Vec<_> = self.tabs.iter().filter(follows).map(|tab| tab.id).collect();
        let is_seated = view.game(table).is_some_and(OwnGame::is_live)
            && view.followed(table).is_some_and(|game| game.table.ply() == 0)
            && self.tabs.iter().all(|tab| tab.screen.is_elsewhere(table));
        if (was_sought || is_seated) && followers.is_empty() {
            // A tab at a game in progress is left alone, or a move that is being made there could
            // land on the new board.
            let is_free = |tab: &&Tab| {
                !tab.screen.is_projected()
                    && !tab
                        .screen
                        .table()
                        .and_then(|id| view.followed(id))
                        .is_some_and(TableView::is_playing)
            };
            let asker = if let Some(Asker::Tab(id, Question::Seat(_))) = self.asker {
                Some(id)
            } else {
                None
            };
            followers.extend(asker.or_else(|| self.tabs.iter().rfind(is_free).map(|tab| tab.id)));
        }
        self.is_seeking &= !was_sought;
        self.jobs
            .extend(followers.into_iter().map(|tab| Job::Go(tab, Some(Route::Game(table.into())))));
        if self.tabs.is_empty() {
            self.linger(Departure::Closed);
        }
    }

    /// Opens again the pages whose table or game the session no longer has.
    fn reopen_lost_pages(&mut self) {
        let view = self.session.view();
        for tab in &self.tabs {
            let route = match tab.screen.table() {
                Some(table) if view.followed(table).is_none() => Route::Game(table.into()),
                None if tab.screen.is_waiting() && view.waiting.is_none() => Route::Home,
                _ => continue,
            };
            self.jobs.push_back(Job::Go(tab.id, Some(route)));
        }
    }

    fn stop(&mut self, why: &Stop) {
        self.is_stopped = true;
        let farewell = if let Stop::Refused(ConnectError::Refused(farewell)) = why {
            Some(*farewell)
        } else {
            None
        };
        if farewell == Some(Farewell::SignedOut)
            && let Some(Asker::Http(reply)) = self.asker.take()
        {
            reply.send(Ok(None)).ok();
        }
        // The tabs of a lobby that is only restarting come back by themselves.
        if !farewell.is_some_and(Farewell::is_transient) {
            for mut tab in self.tabs.drain(..) {
                tab.stop(&tab.viewer.language.error(why));
            }
        }
    }
}
