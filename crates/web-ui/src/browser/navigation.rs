//! Turns an address into a screen, asking the lobby first where that is needed.

use std::{collections::HashMap, mem};

use client_core::{Intent, Player, Rejection, TableView, record_of};
use presenter::{lobby::Tab as ListTab, study::Study, tr};
use referee::Seat;
use wire_protocol::{Answer, GameLog, Known, List, Page, Query, Refusal, Rows, TableKey, Terms};

use super::{
    explorer::ExplorerScreen,
    game::GameScreen,
    play_out,
    replay::ReplayScreen,
    screen::{ListScreen, Screen},
    tab::TabId,
    task::{Browser, LobbyReply, Question},
    tournament::{self, TournamentScreen},
};
use crate::{
    computers::ComputerName,
    lists::Lists,
    pages::{Route, explorer::Address, home},
};

impl Browser {
    /// Shows a page in a tab, at once or when the lobby has answered.
    pub(super) async fn go(&mut self, id: TabId, route: Option<Route>) {
        let Some(route) = route else {
            let Some(tab) = self.tab(id) else { return };
            tab.screen = Screen::Problem(tr!(tab.viewer.language, "web-no-page"));
            tab.is_stale = true;
            return;
        };
        let can_seek_again = self.tab(id).is_some_and(|tab| tab.lost_seek.is_some());
        let view = self.session.view();
        let screen = match &route {
            Route::Game(key) => return self.open_table(id, *key),
            Route::Replay(key) => {
                return self.ask(id, Question::Archive(*key), Intent::Query(Query::Game(*key)));
            }
            Route::Home | Route::Waiting if let Some(terms) = view.hosted_terms() => {
                match view.games.first() {
                    Some(game) => return self.open_table(id, game.id.into()),
                    None if view.waiting.is_some() => Screen::Waiting,
                    None => Screen::FreeSeat(None, Some(Box::new(terms.clone()))),
                }
            }
            Route::Waiting if view.waiting.is_some() => Screen::Waiting,
            Route::Waiting if let Some(game) = view.games.iter().find(|game| game.is_live()) => {
                return self.open_table(id, game.id.into());
            }
            Route::Waiting if can_seek_again => return self.seek_again(id),
            Route::Home | Route::Waiting => {
                let mut listings = Vec::new();
                for list in home::LISTS {
                    listings.extend(self.site.lists.get(Page { list, number: 0 }).await);
                }
                return self.show(id, &Route::Home, Screen::Home(listings));
            }
            Route::List(tab) => {
                let query = match tab.clone() {
                    ListTab::History(player, before) => Query::History { player, before },
                    ListTab::Leaders(game) => Query::Leaderboard(game),
                    tab => return self.show_list(id, tab, None).await,
                };
                return self.ask(id, Question::List(tab.clone()), Intent::Query(query));
            }
            Route::NewGame(opponent, rival) => Screen::NewGame(*opponent, rival.clone()),
            &Route::Tournament(tournament, sheet) => {
                match TournamentScreen::open(&self.site.lobby, tournament, sheet).await {
                    Ok(screen) => Screen::Tournament(Box::new(screen)),
                    Err(why) => return self.show_problem(id, &route, tournament::rejection(why)),
                }
            }
            Route::Puzzles(address) => return self.open_puzzles(id, address.clone()).await,
            Route::PlayOut(game, position) => {
                let Some(tab) = self.tab(id) else { return };
                play_out::screen(*game, position.as_deref(), tab.viewer)
            }
            Route::Explorer(address) => return self.explore(id, address),
            Route::Settings => Screen::Settings,
            Route::Invite => Screen::Invite,
        };
        self.show(id, &route, screen);
    }

    /// Acts on the lobby's answer to a tab's question.
    pub(super) async fn conclude(
        &mut self,
        id: TabId,
        question: Question,
        lobby_reply: LobbyReply,
    ) {
        let LobbyReply { rejection, answer, game } = lobby_reply;
        let refusal =
            if let Some(Rejection::Refused(refusal)) = &rejection { Some(refusal) } else { None };
        match (question, refusal, answer) {
            (Question::Watch(_), None, _) if let Some(table) = game => {
                self.open_table(id, table.into());
            }
            (Question::Watch(key), Some(Refusal::NotStarted), _) => {
                let terms = Box::pin(listed_terms(&self.site.lists, key)).await.map(Box::new);
                self.show(id, &Route::Game(key), Screen::FreeSeat(Some(key), terms));
            }
            (Question::Watch(key), Some(Refusal::NoSuchTable), _) => {
                self.ask(id, Question::Archive(key), Intent::Query(Query::Game(key)));
            }
            (Question::Archive(key), _, Some(Answer::Game(log))) => self.show_replay(id, key, log),
            (Question::Archive(_), Some(Refusal::NoSuchTable), _)
                if self.tab(id).is_some_and(|tab| tab.lost_seek.is_some()) =>
            {
                self.seek_again(id);
            }
            (Question::List(tab), _, answer @ Some(_)) => {
                Box::pin(self.show_list(id, tab, answer)).await;
            }
            (Question::Watch(key) | Question::Archive(key), ..) => {
                self.show_problem(id, &Route::Game(key), rejection);
            }
            (Question::List(tab), ..) => self.show_problem(id, &Route::List(tab), rejection),
            (Question::Seat(_), Some(Refusal::TableFull), _)
                if let Some(key) = self.free_seat(id) =>
            {
                self.open_table(id, key);
            }
            (Question::Seat(permits), ..) if rejection.is_none() => self.show_wait(id, permits),
            (Question::Seat(_), ..)
                if self.tab(id).is_some_and(|tab| matches!(tab.screen, Screen::Opening)) =>
            {
                self.is_seeking = false;
                self.show_problem(id, &Route::Waiting, rejection);
            }
            (question, ..) => {
                self.is_seeking &= self.session.view().waiting.is_some();
                if let (Some(why), Some(tab)) = (rejection, self.tab(id)) {
                    tab.refuse(&why);
                    tab.canvas.patch().is_refused |= matches!(question, Question::Move);
                }
            }
        }
    }

    pub(super) fn show(&mut self, id: TabId, route: &Route, screen: Screen) {
        if let Some(tab) = self.tab(id) {
            tab.show(route, screen);
        }
    }

    /// Shows a table in whatever state it is: waiting, in play or finished. Its address is the same
    /// in all three.
    fn open_table(&mut self, id: TabId, key: TableKey) {
        let view = self.session.view();
        let fits = |table, code| match key {
            TableKey::Id(id) => table == Some(id),
            TableKey::Code(own) => code == Some(own),
        };
        // A rematch has the code of the game before it.
        let followed = view.table.iter().chain(&view.beside).filter(|it| fits(it.id, it.code));
        if view.waiting.as_ref().is_some_and(|waiting| fits(Some(waiting.table.id), waiting.code)) {
            self.show(id, &Route::Game(key), Screen::Waiting);
        } else if let Some(&TableView { id: Some(table), code, .. }) =
            followed.max_by_key(|it| it.id)
        {
            let route = Route::Game(code.map_or(table.into(), TableKey::Code));
            self.show(id, &route, Screen::Game(Box::new(GameScreen::new(table))));
            // The session must follow the game now, before another job or update brings a different
            // one to the front.
            self.follow_shown_games();
        } else {
            self.ask(id, Question::Watch(key), Intent::Watch(key));
        }
    }

    /// The table at which a tab shows a free seat.
    fn free_seat(&mut self, id: TabId) -> Option<TableKey> {
        if let Screen::FreeSeat(key, _) = self.tab(id)?.screen { key } else { None }
    }

    async fn show_list(&mut self, id: TabId, tab: ListTab, answer: Option<Answer>) {
        let mut list = ListScreen { tab, listing: None, answer, ratings: HashMap::new() };
        match &list.tab {
            ListTab::Live(page) => list.listing = self.site.lists.get(*page).await,
            ListTab::History(player, _) => {
                list.ratings = self.site.lobby.ratings(player.clone()).await.unwrap_or_default();
            }
            ListTab::OwnGames | ListTab::Leaders(_) => {}
        }
        self.show(id, &Route::List(list.tab.clone()), Screen::List(Box::new(list)));
    }

    fn show_replay(&mut self, id: TabId, key: TableKey, log: Known<GameLog>) {
        let own_name = self.session.view().online.as_ref().map(|online| &online.name);
        let players = log.known().map_or(&[][..], |log| &log.table.players);
        let seat =
            Seat::all(players.len()).find(|seat| Some(&players[seat.index()].name) == own_name);
        let computers: Vec<_> =
            players.iter().map(|player| ComputerName::of(player, &self.site.keys)).collect();
        match record_of(log) {
            Ok(mut record) => {
                // The lobby's own computer goes by its level, as it does at the table.
                for (name, computer) in record.tags.players.iter_mut().zip(computers) {
                    let own = computer.and_then(|it| Player::Computer(it.level).name());
                    *name = own.unwrap_or_else(|| mem::take(name));
                }
                let replay = ReplayScreen::new(key, Study::from(record), seat);
                self.show(id, &Route::Replay(key), Screen::Replay(Box::new(replay)));
            }
            Err(why) => self.show_problem(id, &Route::Replay(key), Some(why)),
        }
    }

    fn explore(&mut self, id: TabId, address: &Address) {
        let sender = self.progress_sender.clone();
        let Some(tab) = self.tab(id) else { return };
        let screen = ExplorerScreen::new(address.clone(), sender, tab.viewer.language);
        let screen = screen.map_or_else(Screen::Problem, |it| Screen::Explorer(Box::new(it)));
        tab.show(&address.clone().into(), screen);
    }

    fn show_problem(&mut self, id: TabId, route: &Route, why: Option<Rejection>) {
        if let Some(tab) = self.tab(id) {
            let text = tab.viewer.language.error(&why.unwrap_or(Rejection::Unanswered));
            tab.show(route, Screen::Problem(text));
        }
    }
}

/// The terms of an open table, if it is on the first page of those.
async fn listed_terms(lists: &Lists, key: TableKey) -> Option<Terms> {
    let listing = lists.get(Page { list: List::OpenTables, number: 0 }).await?;
    let Rows::Tables(tables) = &listing.rows else { return None };
    let mut tables = tables.iter().filter_map(Known::known);
    Some(tables.find(|table| key == table.id.into())?.terms.clone())
}
