//! What a tab can be showing, and how each is drawn.

use std::{collections::HashMap, sync::Arc};

use client_core::View;
use maud::Markup;
use presenter::{
    lobby::{self, WaitingPanel},
    new_game::Lineup,
    puzzles::{Progress, PuzzleSet},
    table::Chats,
    tr,
};
use referee::GameSpec;
use wire_protocol::{Answer, Listing, Name, Rating, TableId, TableKey, Terms};

use super::{
    Opponent, explorer::ExplorerScreen, game::GameScreen, puzzles::PuzzleScreen,
    replay::ReplayScreen, tab::Tab, tournament::TournamentScreen,
};
use crate::{
    pages::{
        Context, Region, banners, entrance, home, invite, lists, new_game, puzzles, settings,
        tournament::{self, Sheet},
    },
    site::Site,
};

#[derive(Debug)]
pub(super) enum Screen {
    /// Nothing yet, on a new socket.
    Opening,
    /// With the first page of each of [`home::LISTS`].
    Home(Vec<Arc<Listing>>),
    List(Box<ListScreen>),
    NewGame(Opponent, Option<Name>),
    /// The topics of a game's puzzles.
    Puzzles(&'static PuzzleSet, Box<Progress>),
    Puzzle(Box<PuzzleScreen>),
    /// The choice of side and level for a game from a set position.
    PlayOut(Box<Lineup>),
    Settings,
    /// The link to the lobby itself.
    Invite,
    /// A free seat that a link has led to. Sitting down takes a tap, because otherwise a link on
    /// any site could seat a player.
    FreeSeat(Option<TableKey>, Option<Box<Terms>>),
    Waiting,
    /// The moment of waiting while the computer sits down, for which nothing is drawn.
    Filling,
    Game(Box<GameScreen>),
    Replay(Box<ReplayScreen>),
    Tournament(Box<TournamentScreen>),
    Explorer(Box<ExplorerScreen>),
    Problem(String),
}

#[derive(Debug)]
pub(super) struct ListScreen {
    pub(super) tab: lobby::Tab,
    pub(super) listing: Option<Arc<Listing>>,
    pub(super) answer: Option<Answer>,
    /// The ratings of the player whose history is shown.
    pub(super) ratings: HashMap<GameSpec, Rating>,
}

impl Screen {
    /// Whether it is only a step on the way to a game, and so no place to go back to.
    pub(super) fn is_transient(&self) -> bool {
        self.is_waiting()
            || matches!(
                self,
                Self::Opening | Self::NewGame(..) | Self::PlayOut(_) | Self::FreeSeat(..)
            )
    }

    pub(super) fn is_waiting(&self) -> bool {
        matches!(self, Self::Waiting | Self::Filling)
    }

    /// Whether it shows something, and that is not the game at `table`.
    pub(super) fn is_elsewhere(&self, table: TableId) -> bool {
        !matches!(self, Self::Opening) && self.table() != Some(table)
    }

    /// Whether it is a tournament's projector page, which must not be replaced by its owner's new
    /// game.
    pub(super) fn is_projected(&self) -> bool {
        matches!(self, Self::Tournament(screen) if screen.sheet == Sheet::Projector)
    }

    /// Whether it shows something that must be looked up again from time to time.
    pub(super) fn is_polled(&mut self) -> bool {
        matches!(self, Self::Tournament(_)) || !self.listings().is_empty()
    }

    /// The game that it follows.
    pub(super) fn table(&self) -> Option<TableId> {
        if let Self::Game(game) = self { Some(game.table) } else { None }
    }

    /// The pages of live lists that it shows.
    pub(super) fn listings(&mut self) -> &mut [Arc<Listing>] {
        match self {
            Self::Home(listings) => listings,
            Self::List(list) => list.listing.as_mut_slice(),
            _ => &mut [],
        }
    }
}

impl Tab {
    /// Adds all that has changed on its page to its next patch.
    pub(super) fn draw(&mut self, site: &Site, view: &View, chats: &mut Chats) {
        let Self { visitor, viewer, screen, canvas, invitation, .. } = self;
        let (context, language) =
            (Context { site, visitor, view, viewer: *viewer }, viewer.language);
        if let Screen::Puzzle(puzzle) = screen {
            puzzle.follow(canvas);
        }
        let mut banners = banners(context, screen.table(), screen.is_waiting());
        if !matches!(screen, Screen::Tournament(_)) {
            banners.0 += &tournament::banner(context).0;
        }
        if matches!(
            screen,
            Screen::Game(_) | Screen::Replay(_) | Screen::Puzzle(_) | Screen::Explorer(_)
        ) {
            canvas.paint(Region::Banners, Markup::default());
            canvas.paint(Region::BannersBeside, banners);
        } else {
            canvas.paint(Region::Banners, banners);
        }
        let (title, page) = match screen {
            Screen::Opening | Screen::Filling => return,
            Screen::Game(game) => return game.draw(context, chats, canvas),
            Screen::Replay(replay) => return replay.draw(context, canvas),
            Screen::Explorer(explorer) => return explorer.draw(context, canvas),
            Screen::Home(listings) => {
                (site.settings.name().to_string(), home::page(context, listings))
            }
            Screen::List(list) => {
                let contents =
                    list.tab.contents(list.listing.as_deref(), list.answer.as_ref(), view, *viewer);
                (
                    lists::title(&list.tab, language),
                    lists::page(context, &list.tab, contents, &list.ratings),
                )
            }
            Screen::NewGame(opponent, rival) => (
                new_game::title(*opponent, language),
                new_game::page(context, *opponent, rival.as_ref()),
            ),
            Screen::Tournament(screen) => {
                let TournamentScreen { report, sheet, top_boards } = &**screen;
                (
                    report.summary.title.to_string(),
                    tournament::page(context, report, *sheet, top_boards, invitation),
                )
            }
            Screen::Puzzles(set, progress) => {
                (tr!(language, "puzzles"), puzzles::menu(set, progress, language))
            }
            Screen::Puzzle(puzzle) => return puzzle.draw(context, canvas),
            Screen::PlayOut(lineup) => {
                (language.text(lineup.title()), new_game::play_out(lineup, language))
            }
            Screen::Settings => (tr!(language, "settings"), settings::page(context)),
            Screen::Invite => (tr!(language, "web-invite"), invite::lobby(context, invitation)),
            Screen::FreeSeat(table, terms) => (
                tr!(language, "web-free-seat"),
                invite::free_seat(context, *table, terms.as_deref()),
            ),
            Screen::Waiting => {
                let Some(waiting) = &view.waiting else { return };
                let panel = WaitingPanel::new(waiting, *viewer);
                (panel.headline.clone(), invite::waiting(context, waiting, &panel, invitation))
            }
            Screen::Problem(text) => (text.clone(), entrance::problem(text, language)),
        };
        canvas.set_title(title);
        canvas.paint(Region::Page, page);
    }
}
