//! What a tab is sent over its socket. `assets/types.js` has the same shapes.

use std::collections::BTreeMap;

use presenter::{Alert, Notice, new_game::NewGame};
use serde::Serialize;
use serde_with::skip_serializing_none;
use wire_protocol::Seek;

use crate::pages::{BoardSetup, Position, Region, plates::SeatState};

/// All that has changed for a tab. What has not is left out.
#[skip_serializing_none]
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Patch {
    /// The version of the files that the rest is for. A tab that has others loads itself again.
    pub(super) version: Option<&'static str>,
    pub(super) ping: Option<u32>,
    /// The address of a new page.
    pub(super) path: Option<String>,
    /// Whether that takes the last page's place in the browser's history.
    #[serde(skip_serializing_if = "is_false")]
    pub(super) replaces: bool,
    /// A new address for the page on show, which stays as it is.
    pub(super) address: Option<String>,
    pub(super) title: Option<String>,
    /// The new contents of regions. The page comes first, since it holds most of the others.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) html: BTreeMap<Region, String>,
    pub(super) moves: Option<MoveItems>,
    pub(super) board: Option<Box<BoardSetup>>,
    pub(super) position: Option<Box<Position>>,
    pub(super) seats: Option<Vec<SeatState>>,
    /// Whether the move that the tab is showing in advance must go back.
    #[serde(skip_serializing_if = "is_false")]
    pub(super) is_refused: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) notices: Vec<Toast>,
    pub(super) sound: Option<Sound>,
    /// The choices for a new game, for the tab to keep.
    pub(super) form: Option<Box<NewGame>>,
    /// What the player is waiting for on this page, for the tab to ask for again if the lobby
    /// has forgotten it by the next socket.
    pub(super) seek: Option<Box<Seek>>,
    /// Whether the tab is not to connect again by itself.
    #[serde(skip_serializing_if = "is_false")]
    pub(super) is_final: bool,
}

/// The end of the move list, which takes the place of all but its first items.
#[derive(Debug, Serialize)]
pub(super) struct MoveItems {
    pub(super) kept: usize,
    pub(super) html: String,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Toast {
    text: String,
    is_problem: bool,
}

impl From<Notice> for Toast {
    fn from(Notice { text, is_problem }: Notice) -> Self {
        Self { text, is_problem }
    }
}

/// What calls for a sound, besides a move.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Sound {
    Call,
    End,
}

impl Sound {
    pub(super) fn of(alert: Alert) -> Option<Self> {
        (alert == Alert::Call).then_some(Self::Call)
    }
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
fn is_false(flag: &bool) -> bool {
    !flag
}

impl Patch {
    pub(super) fn to_json(&self) -> String {
        // Room for a move's patch, or a ping's, which are nearly all of them.
        let mut json = Vec::with_capacity(if self.position.is_some() { 2048 } else { 32 });
        serde_json::to_writer(&mut json, self).expect("a patch is plain data");
        String::from_utf8(json).expect("JSON is UTF-8")
    }
}
