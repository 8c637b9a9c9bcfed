//! A tournament as plain data, with what can be done to it and what can be read from it.
//!
//! A [`Tournament`] is its plan, its entrants and its boards. Standings and pairings are worked out from
//! those each time, so a result cannot count twice, and correcting one corrects all that follows from it.
//! Nothing here knows of connections, games or storage: the [lobby](crate::lobby) joins them up.

mod entries;
mod export;
mod field;
mod order;
mod pairing;
mod places;
mod plan;
mod report;
mod rounds;

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
    sync::Arc,
};

use serde::{Deserialize, Serialize};
use wire_protocol::{Name, NameKey, Stage, TableId, TournamentId, TournamentSummary};

pub use self::{
    export::Sheet,
    order::{BoardKey, Call, Order},
    places::{ParsePlacesError, Places},
    plan::{Plan, Scale, Site},
    report::{Line, Report, Round},
};
pub(crate) use self::{order::FollowUp, pairing::PairingRequest};
pub use tournament::Preset;

/// An entrant's number in their tournament, in the order of entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EntrantId(pub u32);

/// Somebody in a tournament. They need no account: whoever has their name in the lobby plays for them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    /// Their name.
    pub name: Name,
    /// What they are seeded by.
    pub rating: Option<u16>,
    /// Whether they are being paired.
    pub status: Status,
    /// The rounds that they have asked to miss.
    pub byes: BTreeSet<u16>,
    /// Those who entered before them, and whom they are not to meet.
    pub apart: BTreeSet<EntrantId>,
}

/// Whether an entrant is being paired. It is stored by its name.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::EnumString,
    strum::IntoStaticStr,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Status {
    /// They are being paired.
    Playing,
    /// They have withdrawn.
    Withdrawn,
    /// They did not come to a game, and have not entered again.
    Missed,
}

/// Some entrants who meet, or one who has the pairing's bye.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    /// Its round, from 1. An arena is one round.
    pub round: u16,
    /// Who plays, by seat.
    pub players: Vec<EntrantId>,
    /// Where the result comes from.
    pub site: Site,
    /// The lobby's table for its game. It is stored before that game starts, so none starts twice.
    pub table: Option<TableId>,
    /// The result.
    pub places: Option<Places>,
}

impl Board {
    /// Whether it stands for a bye.
    pub fn is_bye(&self) -> bool {
        self.players.len() == 1
    }

    /// Whether the lobby has yet to give it a result.
    pub(crate) fn awaits_game(&self) -> bool {
        self.site == Site::Online && self.places.is_none()
    }
}

/// How far a tournament has come, besides what its boards show.
///
/// Lobbies store it as JSON, so a name here cannot change without a migration.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Progress {
    /// How many rounds have started.
    pub started: u16,
    /// When an arena that has started ends, in seconds since 1970.
    pub bell: Option<i64>,
    /// Whether its last round has all its results.
    pub is_complete: bool,
    /// Whether the organiser has ended it, or an arena's time has run out.
    pub is_stopped: bool,
}

/// A tournament. A copy shares its entrants and boards with the original until they change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Rows", try_from = "Rows")]
pub struct Tournament {
    id: TournamentId,
    plan: Plan,
    progress: Progress,
    entrants: BTreeMap<EntrantId, Arc<Entrant>>,
    by_name: Arc<BTreeMap<NameKey, EntrantId>>,
    /// By round, and in each the top board first and the byes last.
    boards: Vec<Arc<Board>>,
}

/// A tournament on its way to another node.
#[derive(Serialize, Deserialize)]
struct Rows(TournamentId, (Plan, Progress), Vec<(EntrantId, Entrant)>, Vec<Board>);

impl From<Tournament> for Rows {
    fn from(Tournament { id, plan, progress, entrants, boards, .. }: Tournament) -> Self {
        let entrants =
            entrants.into_iter().map(|(id, it)| (id, Arc::unwrap_or_clone(it))).collect();
        Self(id, (plan, progress), entrants, boards.into_iter().map(Arc::unwrap_or_clone).collect())
    }
}

impl TryFrom<Rows> for Tournament {
    type Error = &'static str;

    fn try_from(Rows(id, heading, entrants, boards): Rows) -> Result<Self, Self::Error> {
        Self::restore(id, heading, entrants, boards).ok_or("its rows do not fit together")
    }
}

/// One of a tournament's rows as it is to be stored. Storing it twice does no harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change<'a> {
    /// The tournament's own row.
    Heading(&'a Plan, Progress),
    /// An entrant, or none if they are gone.
    Entrant(EntrantId, Option<&'a Entrant>),
    /// The board at an index among all its boards, or none if that is gone.
    Board(usize, Option<&'a Board>),
}

impl Tournament {
    pub(crate) fn new(id: TournamentId, plan: Plan) -> Self {
        let (entrants, by_name, boards) = Default::default();
        Self { id, plan, progress: Progress::default(), entrants, by_name, boards }
    }

    /// A tournament from its stored rows, unless they do not fit together.
    pub fn restore(
        id: TournamentId,
        (plan, progress): (Plan, Progress),
        entrants: Vec<(EntrantId, Entrant)>,
        boards: Vec<Board>,
    ) -> Option<Self> {
        let mut tournament = Self { progress, ..Self::new(id, plan.checked().ok()?) };
        for (id, entrant) in entrants {
            tournament.insert(id, entrant);
        }
        let is_whole = |board: &Board| {
            (board.is_bye() || board.players.len() == tournament.plan.seats())
                && board.players.iter().all(|player| tournament.entrants.contains_key(player))
                && board.places.as_ref().is_none_or(|it| it.fits(board.players.len()))
                && board.round > 0
        };
        let last_round = boards.last().map_or(0, |board| board.round);
        let has_rounds = boards.is_sorted_by_key(|board| board.round)
            && (last_round >= progress.started || progress.bell.is_some());
        if !has_rounds || !boards.iter().all(is_whole) {
            return None;
        }
        tournament.boards = boards.into_iter().map(Arc::new).collect();
        Some(tournament)
    }

    /// Its number.
    pub fn id(&self) -> TournamentId {
        self.id
    }

    /// What the organiser has chosen.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// Its entrants, in the order of entry.
    pub fn entrants(&self) -> impl ExactSizeIterator<Item = (EntrantId, &Entrant)> + Clone {
        self.entrants.iter().map(|(&id, entrant)| (id, &**entrant))
    }

    /// The entrant who has this name.
    pub fn find(&self, name: &Name) -> Option<EntrantId> {
        self.by_name.get(&name.key()).copied()
    }

    /// All its boards, by round.
    pub fn boards(&self) -> &[Arc<Board>] {
        &self.boards
    }

    /// The boards of one round, the top one first and the byes last.
    pub fn round(&self, round: u16) -> &[Arc<Board>] {
        &self.boards[self.indices(round)]
    }

    /// How many rounds have been paired.
    pub fn paired(&self) -> u16 {
        self.boards.last().map_or(0, |board| board.round)
    }

    /// How many rounds have started.
    pub fn started(&self) -> u16 {
        self.progress.started
    }

    /// How far it has come.
    pub fn stage(&self) -> Stage {
        let Progress { started, bell, is_complete, is_stopped } = self.progress;
        match bell {
            _ if is_complete || is_stopped => Stage::Over,
            Some(bell) => Stage::Running(bell),
            None if self.paired() > started => Stage::Paired(self.paired()),
            None if started == 0 => Stage::Entering(self.plan.starts),
            None if self.is_played(started) => Stage::Break(started),
            None => Stage::Playing(started),
        }
    }

    /// Its row in a list.
    pub fn summary(&self) -> TournamentSummary {
        TournamentSummary {
            id: self.id,
            title: self.plan.title.clone(),
            terms: self.plan.terms.clone().into(),
            system: self.plan.system,
            stage: self.stage(),
            players: self.entrants.len() as u16,
            takes_entries: self.plan.is_open && self.require_room(1).is_ok(),
        }
    }

    /// What must be stored to bring it from `before`, or from nothing, to this.
    pub fn changes_since(&self, before: Option<&Self>) -> Vec<Change<'_>> {
        let mut changes = Vec::new();
        if before.is_none_or(|it| (&it.plan, it.progress) != (&self.plan, self.progress)) {
            changes.push(Change::Heading(&self.plan, self.progress));
        }
        let none = BTreeMap::new();
        let (entrants, boards) = before.map_or((&none, &[][..]), |it| (&it.entrants, &it.boards));
        let gone = entrants.keys().filter(|id| !self.entrants.contains_key(id));
        for &id in self.entrants.keys().chain(gone) {
            if self.entrants.get(&id) != entrants.get(&id) {
                changes.push(Change::Entrant(id, self.entrants.get(&id).map(Arc::as_ref)));
            }
        }
        for index in 0..self.boards.len().max(boards.len()) {
            if self.boards.get(index) != boards.get(index) {
                changes.push(Change::Board(index, self.boards.get(index).map(Arc::as_ref)));
            }
        }
        changes
    }

    /// Where a round's boards are among all of them.
    pub(crate) fn indices(&self, round: u16) -> Range<usize> {
        let start = self.boards.partition_point(|board| board.round < round);
        start..self.boards.partition_point(|board| board.round <= round)
    }

    fn is_played(&self, round: u16) -> bool {
        self.round(round).iter().all(|board| board.places.is_some())
    }

    fn is_over(&self) -> bool {
        self.progress.is_complete || self.progress.is_stopped
    }
}

/// A board and a [`Line`] name only entrants whom their tournament has.
impl std::ops::Index<EntrantId> for Tournament {
    type Output = Entrant;

    fn index(&self, id: EntrantId) -> &Entrant {
        &self.entrants[&id]
    }
}
