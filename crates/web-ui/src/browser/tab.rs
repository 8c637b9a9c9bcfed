//! One tab of a browser: what it shows, and what it has yet to be sent.

use std::{
    mem,
    sync::atomic::{AtomicU64, Ordering},
};

use client_core::{Rejection, Update, View};
use maud::Markup;
use presenter::{Notice, Reaction, Viewer, new_game::NewGame};
use tokio::sync::mpsc;
use wire_protocol::{Route as MoveRoute, Seek, TableId};

use super::{canvas::Canvas, patch::Sound, screen::Screen};
use crate::{
    pages::{Region, Route, entrance, invite::Invitation},
    site::{VERSION, Visitor},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TabId(u64);

/// A patch on its way to a socket.
#[derive(Debug)]
pub(super) struct Outgoing {
    pub(super) json: String,
    pub(super) has_new_turn: bool,
}

#[derive(Debug)]
pub(super) struct Tab {
    pub(super) id: TabId,
    pub(super) visitor: Visitor,
    pub(super) viewer: Viewer,
    pub(super) screen: Screen,
    pub(super) canvas: Canvas,
    pub(super) invitation: Option<Box<Invitation>>,
    /// What it was waiting for on its last socket, until it has been given its first page.
    pub(super) lost_seek: Option<Box<Seek>>,
    /// Whether something has happened that its page may show.
    pub(super) is_stale: bool,
    outbox: mpsc::Sender<Outgoing>,
}

impl Tab {
    pub(super) fn new(
        visitor: Visitor,
        form: Option<NewGame>,
        outbox: mpsc::Sender<Outgoing>,
    ) -> Self {
        static OPENED: AtomicU64 = AtomicU64::new(0);
        let (mut viewer, mut canvas) = (visitor.viewer(), Canvas::default());
        // A browser cannot play a direct game.
        viewer.new_game = NewGame { route: MoveRoute::Lobby, ..form.unwrap_or_default() };
        canvas.patch().version = Some(VERSION.as_str());
        let id = TabId(OPENED.fetch_add(1, Ordering::Relaxed));
        Self {
            id,
            visitor,
            viewer,
            screen: Screen::Opening,
            canvas,
            invitation: None,
            lost_seek: None,
            is_stale: false,
            outbox,
        }
    }

    /// Turns to another page, which is then sent whole.
    pub(super) fn show(&mut self, route: &Route, screen: Screen) {
        let before = mem::replace(&mut self.screen, screen);
        let patch = self.canvas.patch();
        patch.replaces = patch.replaces || before.is_transient();
        self.canvas.turn_to(route);
        (self.invitation, self.lost_seek) = (None, None);
        self.is_stale = true;
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        self.canvas.patch().notices.push(notice.into());
    }

    pub(super) fn choose(&mut self, form: NewGame) {
        self.viewer.new_game = form;
        self.canvas.patch().form = Some(Box::new(form));
        self.is_stale = true;
    }

    /// Sends what there is to send, and says whether the tab is still listening.
    pub(super) fn flush(&mut self) -> bool {
        self.canvas.take_patch().is_none_or(|patch| {
            let has_new_turn = patch.position.as_ref().is_some_and(|position| position.is_new_turn);
            self.outbox.try_send(Outgoing { json: patch.to_json(), has_new_turn }).is_ok()
        })
    }

    /// Takes in an update, which is about the game in `front` unless it names another.
    pub(super) fn hear(&mut self, update: &Update, view: &View, front: Option<TableId>) {
        self.is_stale = true;
        let shown = self.screen.table();
        let is_about_front = matches!(
            update,
            Update::Retired(..)
                | Update::OfferEnded(..)
                | Update::Offered(..)
                | Update::Rated(_)
                | Update::Standing(..)
                | Update::Ended
        );
        if (is_about_front && shown != front)
            || matches!(update, Update::Moved { .. } | Update::Started)
        {
            return;
        }
        let Reaction { notice, alert, .. } = Reaction::to(update, view, self.viewer.language);
        if let Some(notice) = notice {
            self.notify(notice);
        }
        let sound = if matches!(update, Update::Ended) {
            Some(Sound::End)
        } else {
            alert.and_then(Sound::of)
        };
        if sound.is_some() {
            self.canvas.patch().sound = sound;
        }
        if let Screen::Game(game) = &mut self.screen
            && let Update::Chat(_)
            | Update::ChatElsewhere(..)
            | Update::ChatMode(_)
            | Update::Blocked(_)
            | Update::Unblocked(_)
            | Update::Synced(_) = update
        {
            game.has_new_chat = true;
        }
    }

    pub(super) fn refuse(&mut self, why: &Rejection) {
        self.notify(Notice::problem(self.viewer.language.error(why)));
    }

    /// Says why the tab gets no more, until it is loaded again.
    pub(super) fn stop(&mut self, why: &str) {
        self.canvas.paint(Region::Banners, Markup::default());
        self.canvas.paint(Region::Page, entrance::stopped(why, self.viewer.language));
        self.canvas.patch().is_final = true;
        self.flush();
    }
}
