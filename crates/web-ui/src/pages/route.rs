//! The addresses of the pages.

use std::{fmt, str::FromStr};

use axum::http::Uri;
use maud::Render;
use presenter::lobby::Tab;
use referee::{Game, GameSpec};
use serde::{Deserialize, Serialize};
use wire_protocol::{List, Name, Page, TableId, TableKey, TournamentId};

use super::{explorer, puzzles, tournament::Sheet};
use crate::browser::Opponent;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    Home,
    List(Tab),
    /// With the player to challenge, if there is one.
    NewGame(Opponent, Option<Name>),
    /// The form for playing the computer from a position, which is the usual start if none is given.
    PlayOut(GameSpec, Option<String>),
    /// The open table at which the player is waiting.
    Waiting,
    /// A table, whether it is waiting, being played at or long over.
    Game(TableKey),
    Replay(TableKey),
    Tournament(TournamentId, Sheet),
    Explorer(Box<explorer::Address>),
    Invite,
    Puzzles(puzzles::Address),
    Settings,
}

/// An address that is no page's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NoSuchPage;

/// The parameters of an address's query. A player's name goes here, since a name such as `..`
/// cannot be part of a path.
#[derive(Default, Serialize, Deserialize)]
struct Parameters {
    against: Option<Opponent>,
    name: Option<Name>,
    game: Option<GameSpec>,
    position: Option<String>,
    before: Option<TableId>,
    page: Option<u16>,
    round: Option<u16>,
}

impl Route {
    pub(crate) fn of(uri: &Uri) -> Option<Self> {
        let query = uri.query().unwrap_or_default();
        let Parameters { against, name, game, position, before, page, round } =
            serde_urlencoded::from_str(query).ok()?;
        let number = page.unwrap_or(1).checked_sub(1)?;
        let live = |list| Self::List(Tab::Live(Page { list, number }));
        let segments: Vec<_> = uri.path().split('/').filter(|it| !it.is_empty()).collect();
        Some(match segments[..] {
            [] => Self::Home,
            ["my-games"] => Self::List(Tab::OwnGames),
            ["tables"] => live(List::OpenTables),
            ["games"] => live(List::Games),
            ["players"] => live(List::Players),
            ["player"] => Self::List(Tab::History(name?, before)),
            ["leaders"] => Self::List(Tab::leaders(game.unwrap_or_default())),
            ["new"] => Self::NewGame(against.unwrap_or(Opponent::Anyone), name),
            ["play"] => Self::PlayOut(game?, position),
            ["waiting"] => Self::Waiting,
            ["games", table] => Self::Game(table.parse().ok()?),
            ["games", table, "replay"] => Self::Replay(table.parse().ok()?),
            ["tournaments"] => live(List::Tournaments),
            ["tournaments", id, ref sheet @ ..] => {
                let sheet = match sheet {
                    [] => Sheet::Overview,
                    ["pairings"] => Sheet::Pairings(round, number),
                    ["crosstable"] => Sheet::Crosstable(number),
                    ["projector"] => Sheet::Projector,
                    _ => return None,
                };
                Self::Tournament(id.parse().ok()?, sheet)
            }
            ["explorer"] => Self::Explorer(serde_urlencoded::from_str(query).ok()?),
            ["invite"] => Self::Invite,
            ["puzzles", ref rest @ ..] => Self::Puzzles(puzzles::Address::of(rest)?),
            ["settings"] => Self::Settings,
            _ => return None,
        })
    }

    /// Where a game's present position is played out, unless it is over.
    pub(crate) fn play_out(game: &Game) -> Option<Self> {
        game.outcome().is_none().then(|| Self::PlayOut(game.spec(), game.unusual_position()))
    }

    pub(crate) fn player(name: &Name) -> Self {
        Self::List(Tab::History(name.clone(), None))
    }
}

impl FromStr for Route {
    type Err = NoSuchPage;

    fn from_str(address: &str) -> Result<Self, NoSuchPage> {
        address.parse().ok().as_ref().and_then(Self::of).ok_or(NoSuchPage)
    }
}

/// A table's number or code, as it is typed.
pub(crate) fn table_name(key: TableKey) -> String {
    match key {
        TableKey::Id(id) => id.to_string(),
        TableKey::Code(code) => code.to_string(),
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let none = Parameters::default();
        let page = |number: u16| (number > 0).then(|| number.saturating_add(1));
        let (path, parameters) = match self.clone() {
            Self::Home => ("/", none),
            Self::List(Tab::OwnGames) => ("/my-games", none),
            Self::List(Tab::Live(Page { list, number })) => {
                let path = match list {
                    List::OpenTables => "/tables",
                    List::Games => "/games",
                    List::Players => "/players",
                    List::Tournaments => "/tournaments",
                    List::Standings(id) => return Self::Tournament(id, Sheet::Overview).fmt(f),
                };
                (path, Parameters { page: page(number), ..none })
            }
            Self::List(Tab::History(name, before)) => {
                ("/player", Parameters { name: Some(name), before, ..none })
            }
            Self::List(Tab::Leaders(game)) => ("/leaders", Parameters { game: Some(game), ..none }),
            Self::NewGame(against, name) => {
                ("/new", Parameters { against: Some(against), name, ..none })
            }
            Self::PlayOut(game, position) => {
                ("/play", Parameters { game: Some(game), position, ..none })
            }
            Self::Waiting => ("/waiting", none),
            Self::Game(table) => return write!(f, "/games/{}", table_name(table)),
            Self::Replay(table) => return write!(f, "/games/{}/replay", table_name(table)),
            Self::Tournament(id, sheet) => {
                write!(f, "/tournaments/{id}")?;
                match sheet {
                    Sheet::Overview => ("", none),
                    Sheet::Pairings(round, number) => {
                        ("/pairings", Parameters { page: page(number), round, ..none })
                    }
                    Sheet::Crosstable(number) => {
                        ("/crosstable", Parameters { page: page(number), ..none })
                    }
                    Sheet::Projector => ("/projector", none),
                }
            }
            Self::Explorer(address) => {
                let query = serde_urlencoded::to_string(address).map_err(|_| fmt::Error)?;
                return write!(f, "/explorer?{query}");
            }
            Self::Invite => ("/invite", none),
            Self::Puzzles(address) => return address.fmt(f),
            Self::Settings => ("/settings", none),
        };
        match serde_urlencoded::to_string(parameters).map_err(|_| fmt::Error)?.as_str() {
            "" => f.write_str(path),
            query => write!(f, "{path}?{query}"),
        }
    }
}

impl Render for Route {
    fn render_to(&self, buffer: &mut String) {
        self.to_string().render_to(buffer);
    }
}

#[cfg(test)]
mod tests {
    use presenter::library::SearchForm;

    use super::*;

    #[test]
    fn every_page_is_read_back_from_its_address_whatever_the_name_in_it() {
        let names = ["..", "a&b=c#d?e/f", "棋 手%20+"].map(|name| name.parse::<Name>().unwrap());
        let routes = [
            Route::Home,
            Route::List(Tab::OwnGames),
            Route::List(Tab::Live(Page { list: List::Players, number: 3 })),
            Route::List(Tab::leaders("renju".parse().unwrap())),
            Route::List(Tab::History(names[0].clone(), Some(TableId(7)))),
            Route::NewGame(Opponent::Named, Some(names[1].clone())),
            Route::PlayOut("checkers".parse().unwrap(), Some("1=a1,b1/2=i5 turn=1".into())),
            Route::Game(TableId(12).into()),
            Route::Tournament(TournamentId(3), Sheet::Overview),
            Route::Tournament(TournamentId(3), Sheet::Pairings(Some(2), 1)),
            Route::from(explorer::Address {
                game: "gomoku:size=19".parse().unwrap(),
                position: Some("a/b c".into()),
                moves: "h8 i9".into(),
                form: SearchForm {
                    player: "007".into(),
                    event: "a&b=c".into(),
                    date: "1990".into(),
                },
            }),
            Route::Replay("ABCDEF".parse().unwrap()),
        ];
        for route in routes.into_iter().chain(names.iter().map(Route::player)) {
            assert_eq!(route.to_string().parse(), Ok(route));
        }
        for address in ["/nowhere", "/games/x", "/player", "/players?page=0", "/leaders?game=go"] {
            assert_eq!(address.parse::<Route>(), Err(NoSuchPage), "{address}");
        }
    }
}
