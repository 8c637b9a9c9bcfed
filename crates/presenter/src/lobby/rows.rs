//! What each of the lobby's tabs holds, and what can be done with a row.

use std::time::Instant;

use client_core::{Intent, View};
use referee::{GameSpec, Reading};
use wire_protocol::{
    Activity, Answer, Known, Leader, List, Listing, Name, OwnGame, PAGE_SIZE, Page, PastGame,
    PlayerRow, Query, Rows, TableId, TableKey, TableSummary, TournamentId, Unknown,
};

use super::{LobbyState, Tab, free_seats, tournaments};
use crate::{Language, Message, Verb, Viewer, msg, tr};

/// What a tab shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contents {
    /// Its rows.
    pub rows: Vec<Row>,
    /// What to say if there are none.
    pub if_empty: Message,
    /// The pages before and after this one, with what their buttons say.
    pub other_pages: Vec<(Message, Tab)>,
}

/// A line of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// What it begins with.
    pub mark: Mark,
    /// Whom it is about.
    pub title: String,
    /// What there is to say of them.
    pub detail: String,
    /// A rating, a date or the like, to set apart from the rest.
    pub figure: Option<String>,
    /// What can be done with it, the likeliest first.
    pub choices: Vec<(Verb, Choice)>,
}

/// What a row stands for, for a view to show as a picture or a number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A table, and its game if this version knows that.
    Table(TableId, Option<GameSpec>),
    /// One of the viewer's own games in which it is their move.
    YourMove(TableId, GameSpec),
    /// A player.
    Player(Activity),
    /// A place among the leaders, from 1.
    Rank(usize),
    /// A tournament, and its game if this version knows that.
    Tournament(TournamentId, Option<GameSpec>),
}

/// What choosing a row does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Sends an intent.
    Send(Intent),
    /// [Turns](LobbyState::open) to a tab.
    Open(Tab),
    /// Opens the form for a challenge to this player.
    Challenge(Name),
}

impl LobbyState {
    /// What the open tab shows, once the lobby has sent it.
    pub fn contents(&self, view: &View, viewer: Viewer) -> Option<Contents> {
        // A glance at another list replaces the view's listing for a moment, so the kept copy of
        // this page comes first.
        let kept = if let Tab::Live(page) = &self.tab { self.pages.get(page) } else { None };
        self.tab.contents(kept.or(view.listing.as_ref()), self.answer.as_ref(), view, viewer)
    }
}

impl Tab {
    /// What it shows, unless it needs another `listing` or `answer` than these.
    pub fn contents(
        &self,
        listing: Option<&Listing>,
        answer: Option<&Answer>,
        view: &View,
        viewer: Viewer,
    ) -> Option<Contents> {
        match (self, listing, answer) {
            (Tab::OwnGames, ..) => Some(Contents {
                rows: view
                    .games
                    .iter()
                    .filter_map(|game| own_game(game, view, viewer.language))
                    .collect(),
                if_empty: msg!("no-own-games"),
                other_pages: Vec::new(),
            }),
            (Tab::Live(page), Some(listing), _) if listing.page == *page => {
                Some(live(listing, view, viewer))
            }
            (Tab::History(name, before), _, Some(Answer::History(of, games, _)))
                if name.key() == of.key() =>
            {
                Some(history(name, *before, games, viewer.language))
            }
            (Tab::Leaders(game), _, Some(Answer::Leaderboard(of, leaders))) if game == of => {
                let rows = (1..).zip(leaders).map(|(rank, row)| leader(rank, row, viewer.language));
                Some(Contents {
                    rows: rows.collect(),
                    if_empty: msg!("no-leaders"),
                    other_pages: Vec::new(),
                })
            }
            _ => None,
        }
    }
}

fn live(listing: &Listing, view: &View, viewer: Viewer) -> Contents {
    let Page { list, number } = listing.page;
    let rows = match &listing.rows {
        Rows::Tables(tables) if list == List::Games => {
            known_rows(tables, viewer.language, |table| game(table, viewer.language))
        }
        Rows::Tables(tables) => {
            known_rows(tables, viewer.language, |table| open_table(table, view, viewer))
        }
        Rows::Tournaments(all) => {
            all.iter().map(|it| tournaments::tournament(it, view, viewer.language)).collect()
        }
        Rows::Standings(heading, lines) => {
            tournaments::standings(heading.as_deref(), lines, view, viewer.language)
        }
        Rows::Players(players) => {
            players.iter().map(|row| player(row, view, viewer.language)).collect()
        }
    };
    let has_more = (usize::from(number) + 1) * PAGE_SIZE < listing.total as usize;
    let page_links = [
        (msg!("page-previous"), number.checked_sub(1)),
        (msg!("page-next"), number.checked_add(1).filter(|_| has_more)),
    ];
    let turn =
        |(label, number): (_, Option<_>)| Some((label, Tab::Live(Page { list, number: number? })));
    Contents {
        rows,
        if_empty: match list {
            List::Games => msg!("no-games"),
            List::OpenTables | List::Players => msg!("no-tables"),
            List::Tournaments | List::Standings(_) => msg!("no-tournaments"),
        },
        other_pages: page_links.into_iter().filter_map(turn).collect(),
    }
}

/// The rows of some tables. One whose game this version lacks is shown by name.
fn known_rows<T>(tables: &[Known<T>], language: Language, row: impl Fn(&T) -> Row) -> Vec<Row> {
    let row = |table: &Known<T>| match table {
        Known::Yes(table) => Some(row(table)),
        Known::No(unknown) => unknown_row(unknown, language),
    };
    tables.iter().filter_map(row).collect()
}

fn unknown_row(unknown: &Unknown, language: Language) -> Option<Row> {
    let names: Vec<_> = unknown.players.iter().map(Name::as_str).collect();
    Some(Row {
        mark: Mark::Table(unknown.table?, None),
        title: names.join(" – "),
        detail: language.unknown_terms(unknown),
        figure: None,
        choices: Vec::new(),
    })
}

/// A table's players and terms, with one thing to do.
fn table_row(table: &TableSummary, language: Language, verb: Verb, intent: Intent) -> Row {
    let names: Vec<_> = table.players.iter().map(|player| language.contestant(player)).collect();
    Row {
        mark: Mark::Table(table.id, Some(table.terms.setup.game)),
        title: names.join(" – "),
        detail: language.terms(&table.terms),
        figure: None,
        choices: vec![(verb, Choice::Send(intent))],
    }
}

fn game(table: &TableSummary, language: Language) -> Row {
    table_row(table, language, Verb::Watch, Intent::Watch(table.id.into()))
}

fn own_game(game: &OwnGame, view: &View, language: Language) -> Option<Row> {
    let table = match &game.table {
        Known::Yes(table) => table,
        Known::No(unknown) => return unknown_row(unknown, language),
    };
    let mut row = table_row(table, language, Verb::Resume, Intent::Watch(game.id.into()));
    let mut turn = tr!(language, "their-move");
    if game.is_own_turn() {
        (row.mark, turn) =
            (Mark::YourMove(game.id, table.terms.setup.game), tr!(language, "your-move"));
    }
    let left = view.time_left(game, Instant::now());
    let left = left.map(|time| format!("{turn} · {}", language.reading(Reading::from(time))));
    Some(Row { title: language.opponents(game), figure: left.or(Some(turn)), ..row })
}

fn open_table(table: &TableSummary, view: &View, viewer: Viewer) -> Row {
    let (language, join) =
        (viewer.language, Intent::Join(TableKey::Id(table.id), viewer.new_game.route));
    let mut row = table_row(table, language, Verb::Join, join);
    if table.terms.setup.game.seats() > 2 {
        row.detail =
            format!("{} · {}", row.detail, tr!(language, "free-seats", count = free_seats(table)));
    }
    if view.waiting.as_ref().is_some_and(|waiting| waiting.table.id == table.id) {
        row.choices.clear();
    }
    row
}

fn their_games(name: &Name) -> (Verb, Choice) {
    (Verb::History, Choice::Open(Tab::History(name.clone(), None)))
}

fn player(player: &PlayerRow, view: &View, language: Language) -> Row {
    let is_other = view.online.as_ref().is_some_and(|online| online.name != player.name);
    let challenge = is_other.then(|| (Verb::Challenge, Choice::Challenge(player.name.clone())));
    Row {
        mark: Mark::Player(player.activity),
        title: language.player(&player.name, player.kind),
        detail: language.activity(player.activity),
        figure: None,
        choices: challenge.into_iter().chain([their_games(&player.name)]).collect(),
    }
}

fn history(
    name: &Name,
    before: Option<TableId>,
    games: &[Known<PastGame>],
    language: Language,
) -> Contents {
    let older = games.get(PAGE_SIZE - 1).map(|last| (msg!("older-games"), last.id()));
    let page_links = before.map(|_| (msg!("latest-games"), None)).into_iter().chain(older);
    Contents {
        rows: known_rows(games, language, |game| past_game(game, language)),
        if_empty: msg!("no-history"),
        other_pages: page_links
            .map(|(label, before)| (label, Tab::History(name.clone(), before)))
            .collect(),
    }
}

fn past_game(PastGame { table, started, outcome, .. }: &PastGame, language: Language) -> Row {
    let result = language.result(outcome, table);

    let row = table_row(table, language, Verb::Replay, Intent::Query(Query::Game(table.id.into())));
    Row {
        detail: format!("{result} · {}", row.detail),
        figure: Some(language.day(*started)),
        ..row
    }
}

fn leader(rank: usize, leader: &Leader, language: Language) -> Row {
    Row {
        mark: Mark::Rank(rank),
        title: language.player(&leader.name, leader.kind),
        detail: tr!(language, "rated-games", count = leader.games),
        figure: Some(language.rating(leader.rating)),
        choices: vec![their_games(&leader.name)],
    }
}
