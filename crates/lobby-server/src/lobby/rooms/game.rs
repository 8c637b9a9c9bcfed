//! A game as the rooms hold it, whether it is in memory or left in the store.

use super::{dormant::Dormant, info::GameInfo, room::Room};
use crate::store::PlayerId;

/// A game, in memory or not. Both variants are boxed, since a B-tree's nodes are often half empty
/// and would waste that much room.
#[derive(Debug)]
pub(super) enum Game {
    Awake(Box<Room>),
    Dormant(Box<Dormant>),
}

impl Game {
    pub(super) fn info(&self) -> &GameInfo {
        match self {
            Self::Awake(room) => &room.info,
            Self::Dormant(dormant) => &dormant.info,
        }
    }

    pub(super) fn info_mut(&mut self) -> &mut GameInfo {
        match self {
            Self::Awake(room) => &mut room.info,
            Self::Dormant(dormant) => &mut dormant.info,
        }
    }

    pub(super) fn is_running(&self) -> bool {
        match self {
            Self::Awake(room) => room.is_running(),
            Self::Dormant(_) => true,
        }
    }

    pub(super) fn has_started(&self) -> bool {
        match self {
            Self::Awake(room) => room.has_started(),
            Self::Dormant(_) => true,
        }
    }

    /// Whether `player` still has to finish it.
    pub(super) fn holds(&self, player: PlayerId) -> bool {
        self.info().seat_of(player).is_some_and(|seat| match self {
            Self::Awake(room) => room.is_playing(seat),
            Self::Dormant(dormant) => dormant.is_playing(seat),
        })
    }

    pub(super) fn room(&mut self) -> Option<&mut Room> {
        if let Self::Awake(room) = self { Some(room) } else { None }
    }
}
