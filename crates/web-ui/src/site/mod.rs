//! What every page of one lobby draws on: its settings, keys and files, and who is visiting.

pub(crate) mod assets;
mod identity;
mod keys;
mod visitor;

use lobby_server::LobbyHandle;

pub(crate) use self::{
    assets::{VERSION, common_styles, load},
    identity::Identity,
    keys::{Keys, Purpose},
    visitor::{Locale, Visitor, cookie, protected_cookie_name},
};
use crate::{
    computers::Computers, explorer::PublicIndex, lists::Lists, puzzles::Solvers, serve::Settings,
};

/// What all the browsers of one lobby share.
#[derive(Debug)]
pub(crate) struct Site {
    pub(crate) lobby: LobbyHandle,
    pub(crate) settings: Settings,
    pub(crate) keys: Keys,
    pub(crate) solvers: Solvers,
    pub(crate) lists: Lists,
    pub(crate) index: PublicIndex,
    pub(crate) computers: Computers,
}

impl Site {
    pub(crate) fn new(lobby: LobbyHandle, settings: Settings) -> Self {
        Self {
            keys: Keys::new(&settings),
            solvers: Solvers::new(),
            lists: Lists::new(lobby.clone()),
            index: PublicIndex::new(lobby.clone()),
            computers: Computers::new(lobby.clone(), settings.clone()),
            lobby,
            settings,
        }
    }
}

/// What a link needs after it to let a browser into a lobby that has a password.
pub(crate) fn invitation(settings: &Settings) -> Option<String> {
    Some(Keys::new(settings).invitation(&settings.password()?))
}
