//! A lobby: its tabs and their rows, its challenges, and the wait for a game.

mod overview;
mod rows;
mod tournaments;

use std::{collections::BTreeMap, time::Instant};

use client_core::{Intent, Online, View, Waiting};
use referee::GameSpec;
use wire_protocol::{
    Answer, ChatLine, ChatScope, List, Listing, Name, Page, Query, TableId, TableKey, TableSummary,
};

pub use self::tournaments::entry_actions;
pub use self::{
    overview::{GLANCE_INTERVAL, QuickPairing},
    rows::{Choice, Contents, Mark, Row},
};
use crate::{Action, Language, Message, Prompt, Verb, Viewer, msg, tr};

/// One of the lobby's lists, and which part of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tab {
    /// The viewer's unfinished games, with those that await their move first.
    OwnGames,
    /// Tables, games or players, as they are now.
    Live(Page),
    /// A player's finished games, from before the one given.
    History(Name, Option<TableId>),
    /// A game's best players.
    Leaders(GameSpec),
}

impl Default for Tab {
    fn default() -> Self {
        Self::first_page(List::OpenTables)
    }
}

impl Tab {
    /// The start of a live list.
    pub const fn first_page(list: List) -> Self {
        Self::Live(Page { list, number: 0 })
    }

    /// Every tab, as it is when the viewer turns to it.
    pub fn all(online: &Online, viewer: Viewer) -> Vec<Self> {
        let live =
            [List::OpenTables, List::Games, List::Players, List::Tournaments].map(Self::first_page);
        let leaders = Self::leaders(viewer.new_game.game);
        let history = Self::History(online.name.clone(), None);
        [Self::OwnGames].into_iter().chain(live).chain([history, leaders]).collect()
    }

    /// The leaders of the ratings that games such as `game` count towards.
    pub fn leaders(game: GameSpec) -> Self {
        Self::Leaders(game.rating_pool())
    }

    /// What it is called, which is the same for every part of its list.
    pub const fn label(&self) -> Message {
        match self {
            Self::OwnGames => msg!("tab-own-games"),
            Self::Live(Page { list: List::OpenTables, .. }) => msg!("tab-tables"),
            Self::Live(Page { list: List::Games, .. }) => msg!("tab-games"),
            Self::Live(Page { list: List::Players, .. }) => msg!("tab-players"),
            Self::Live(Page { list: List::Tournaments | List::Standings(_), .. }) => {
                msg!("tab-tournaments")
            }
            Self::History(..) => msg!("tab-history"),
            Self::Leaders(_) => msg!("tab-leaderboard"),
        }
    }

    /// Its label in words, with the number of games that await the viewer's move.
    pub fn name(&self, view: &View, language: Language) -> String {
        let (name, count) = (language.text(self.label()), awaiting(view));
        if *self == Self::OwnGames && count > 0 {
            language.aside(&name, &count.to_string())
        } else {
            name
        }
    }
}

fn awaiting(view: &View) -> usize {
    view.games.iter().filter(|game| game.is_own_turn()).count()
}

/// The tab that is open, and what the lobby has sent for it.
#[derive(Debug, Default)]
pub struct LobbyState {
    tab: Tab,
    answer: Option<Answer>,
    /// Whether the lobby has been asked for the tab since it last came into sight.
    has_asked: bool,
    is_in_sight: bool,
    /// The pages as they were last sent, for a screen that takes [glances](Self::glance).
    pages: BTreeMap<Page, Listing>,
    last_glance: Option<Instant>,
}

impl LobbyState {
    /// The tab that is open.
    pub fn tab(&self) -> &Tab {
        &self.tab
    }

    /// Turns to a tab, or to another part of this one.
    pub fn open(&mut self, tab: Tab) {
        (self.tab, self.answer, self.has_asked) = (tab, None, false);
    }

    pub(crate) fn refresh(&mut self) {
        self.has_asked = false;
    }

    pub(crate) fn hear(&mut self, answer: Answer) {
        self.answer = Some(answer);
    }

    /// Follows the tab's list while it is in sight, and no longer. When the lobby comes into sight,
    /// games that await the viewer's move come first.
    pub(crate) fn follow(&mut self, view: &View) -> Vec<Intent> {
        let is_in_sight = matches!(crate::Page::of(view), crate::Page::Lobby(_));
        let was_in_sight = std::mem::replace(&mut self.is_in_sight, is_in_sight);
        if is_in_sight && !was_in_sight {
            if awaiting(view) > 0 {
                self.open(Tab::OwnGames);
            } else if self.tab == Tab::OwnGames && view.games.is_empty() {
                self.open(Tab::default());
            }
        }
        if self.has_asked == is_in_sight {
            return Vec::new();
        }
        self.has_asked = is_in_sight;
        let query = match self.tab.clone() {
            // A direct game has taken the session away from the lobby.
            _ if view.hosted_terms().is_some() => return Vec::new(),
            _ if !is_in_sight => return vec![Intent::Browse(None)],
            Tab::OwnGames => return vec![Intent::Browse(None)],
            Tab::Live(page) => return vec![Intent::Browse(Some(page))],
            Tab::History(player, before) => Query::History { player, before },
            Tab::Leaders(game) => Query::Leaderboard(game),
        };
        vec![Intent::Browse(None), Intent::Query(query)]
    }
}

/// What has been said in the lobby, oldest first.
pub fn chat(view: &View) -> Vec<&ChatLine> {
    view.chat.iter().filter(|line| line.scope == ChatScope::Lobby).collect()
}

/// Signing out of this machine, which needs a password to come back with.
pub fn sign_out(online: &Online) -> Option<Action> {
    online.has_password.then(|| Action::new(Verb::SignOut, Intent::SignOut))
}

/// The challenges that await the viewer's answer. The oldest is first, so that a new one does not
/// take the place of one that they are about to accept.
pub fn challenges(view: &View, viewer: Viewer) -> impl Iterator<Item = Prompt> {
    view.challenges.iter().map(move |table| {
        let accept = Intent::Join(TableKey::Id(table.id), viewer.new_game.route);
        let answers = [(Verb::Accept, accept), (Verb::Decline, Intent::DeclineChallenge(table.id))];
        Prompt::new(challenge(table, viewer.language), answers)
    })
}

pub(crate) fn challenge(table: &TableSummary, language: Language) -> String {
    let name = table.players.first().map(|player| language.contestant(player)).unwrap_or_default();
    tr!(language, "challenged", name = name, terms = language.terms(&table.terms))
}

/// A table whose game has yet to begin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WaitingPanel {
    /// How many more players it needs.
    pub headline: String,
    /// What will be played.
    pub terms: String,
    /// Who is there.
    pub seated: String,
    /// Gives the free seats to the computer, if the viewer may.
    pub fill: Option<Action>,
}

impl WaitingPanel {
    /// The panel for the table at which the viewer waits.
    pub fn new(waiting: &Waiting, viewer: Viewer) -> Self {
        let (language, table) = (viewer.language, &waiting.table);
        let names = language.list(table.players.iter().map(|player| language.contestant(player)));
        let fill = Action::new(Verb::Fill, Intent::Fill(viewer.new_game.level.into()));
        Self {
            headline: tr!(language, "waiting-for", count = free_seats(table)),
            terms: language.terms(&table.terms),
            seated: tr!(language, "waiting-seated", names = names),
            fill: waiting.can_be_filled.then_some(fill),
        }
    }
}

fn free_seats(table: &TableSummary) -> usize {
    table.terms.setup.game.seats().saturating_sub(table.players.len())
}
