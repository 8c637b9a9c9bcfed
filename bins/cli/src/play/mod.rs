mod table;

use std::path::PathBuf;

use anyhow::Context;
use clap::ArgGroup;
use client_core::{
    Dialer, Expecting, Home, Hosting, Intent, LocalGame, Session, View, Visitor, unfinished_games,
};
use computer_player::Limits;
use engine_protocols::EngineSpec;
use lobby_server::ListenAddress;
use referee::{Forbidden, GameSpec, Seat};
use terminal_ui::{
    entrance::{self, EntranceError},
    screen::Opening,
};
use wire_protocol::{Access, Address, Name, Seek, TableId, TableKey, TableSummary};

use self::table::Table;
use crate::{
    identity::Identity,
    interface::{Interface, not_started},
    position::games_help,
    search::Resources,
};

const EXAMPLES: &str = "Examples:
  qiyuan play xiangqi                  find a lobby on this machine or the LAN, and an opponent
  qiyuan play xiangqi --computer 3 --seat 1
  qiyuan play renju --server club.example --name 小明 --clock 10+5 --rated
  qiyuan play xiangqi --server club.example --name 小明 --clock 3d/move
  qiyuan play checkers:players=3 --local
  qiyuan play gomoku --host            and on another machine: qiyuan play --join ADDR
  qiyuan play --server club.example    enter the lobby, and look around
  qiyuan play --resume                 go on with your latest game at this screen";

/// Play a game: in a lobby, with a friend, against the computer, or at this screen
#[derive(clap::Args)]
#[command(group(ArgGroup::new("game-or-resume").args(["game", "resume"]).multiple(true)))]
#[command(group(
    ArgGroup::new("game-or-table").args(["game", "resume", "join", "table"]).multiple(true)
))]
#[command(group(
    ArgGroup::new("table-options")
        .args(["seat", "direct", "position", "moves"])
        .multiple(true)
        .requires("game-or-table")
))]
#[command(after_help = format!("{EXAMPLES}\n\n{}", games_help()))]
pub(crate) struct Play {
    /// The game, such as xiangqi or gomoku:size=19
    game: Option<GameSpec>,
    #[command(flatten)]
    way: Way,
    /// With --host: the address or port to listen on [default: a free port, on all interfaces]
    #[arg(long, value_name = "ADDR", requires = "host")]
    listen: Option<ListenAddress>,
    /// Go on with the latest unfinished game at this screen, or with the game in a record
    #[arg(long, value_name = "FILE", conflicts_with_all = ["server", "host", "join", "position", "moves"])]
    #[expect(clippy::option_option, reason = "clap's type for a flag whose value is optional")]
    resume: Option<Option<PathBuf>>,
    /// Sign in as a program, which other players see marked
    #[arg(long, conflicts_with = "host")]
    bot: bool,
    #[command(flatten)]
    computer: Computer,
    #[command(flatten)]
    table: Table,
    #[command(flatten)]
    identity: Identity,
    #[command(flatten)]
    interface: Interface,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Where")]
#[group(multiple = false)]
struct Way {
    /// In this lobby. With no other way given, one is looked for on this machine and the LAN
    #[arg(long, value_name = "ADDR")]
    server: Option<Address>,
    /// At a table in this client, which others join
    #[arg(long, requires = "game")]
    host: bool,
    /// At the table that somebody is hosting there
    #[arg(long, value_name = "ADDR")]
    join: Option<Address>,
    /// With everyone at this screen
    #[arg(long, requires = "game-or-resume")]
    local: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "The computer")]
#[group(skip)]
struct Computer {
    /// Give it the other seats: a level from 1 to 8, or an outside engine such as uci:pikafish
    #[arg(id = "computer", long, requires = "game-or-resume", value_name = "LEVEL", conflicts_with_all = ["host", "join"])]
    engine: Option<EngineSpec>,
    #[command(flatten)]
    resources: Resources,
    /// Fix its random choices
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl Play {
    pub(crate) async fn run(self) -> anyhow::Result<()> {
        let is_local = self.way.local
            || self.resume.is_some()
            || (self.computer.engine.is_some() && self.way.server.is_none());
        let (interface, game) = (self.interface, self.game);
        let proof = self.identity.proof();
        let begun = if is_local {
            self.start_local().map(|session| (session, Vec::new()))
        } else {
            self.start_online().await
        };
        match begun {
            Ok((session, opening)) => interface.run(session, opening, proof).await,
            Err(error) => match (error.downcast_ref(), interface.screen()) {
                (Some(EntranceError::NoLobby), Some(screen)) => {
                    screen.run(Opening::NoLobby(game)).await
                }
                _ => Err(not_started(&error, interface.format())),
            },
        }
    }

    fn start_local(self) -> anyhow::Result<Session> {
        anyhow::ensure!(
            self.table.forbidden() == Forbidden::default(),
            "offers can be forbidden only in a lobby or at a hosted table"
        );
        let home = Home::find()?;
        let is_wanted = |saved: &LocalGame| {
            self.game
                .is_none_or(|game| game.rating_pool() == saved.table().setup().game.rating_pool())
        };
        let mut game = match &self.resume {
            None => LocalGame::new(
                self.table.setup(self.game.context("name the game to play, such as xiangqi")?)?,
            )?,
            Some(Some(file)) => LocalGame::open(file)?,
            Some(None) => {
                let mut saved =
                    unfinished_games(&home).into_iter().map(|file| LocalGame::open(&file));
                saved
                    .find(|game| game.as_ref().map_or(true, is_wanted))
                    .context("there is no unfinished game to go on with")??
            }
        };
        if let Some(engine) = &self.computer.engine {
            // A resumed game keeps its people's seats.
            let kept: Vec<_> =
                game.table().seats().filter(|seat| !game.engines.contains_key(seat)).collect();
            let usual = if game.engines.is_empty() { vec![Seat::FIRST] } else { kept };
            let chosen = self.table.seats(game.table().setup().game)?;
            game.seat_engine(engine, if chosen.is_empty() { &usual } else { chosen });
        }
        game.limits = Limits { seed: self.computer.seed, ..self.computer.resources.limits() };
        Ok(Session::local(game, Some(home)))
    }

    async fn start_online(mut self) -> anyhow::Result<(Session, Vec<Intent>)> {
        // The table is private, so that nobody else takes a seat that is meant for the computer.
        self.table.opponents.private |= self.computer.engine.is_some();
        let seek = self.game.map(|game| self.table.seek(game)).transpose()?;
        let (home, format) = (Home::find()?, self.interface.format());
        if let Some(seek) = seek.clone().filter(|_| self.way.host) {
            let listen = self.listen.unwrap_or(ListenAddress::everywhere(0));
            let hosting = Hosting { listen, attach: web_ui::attach };
            let name = self.identity.host_name(&home, format);
            return Ok((Session::host(seek, hosting, home, name).await?, Vec::new()));
        }
        let dialer = match self.way.join {
            Some(address) => Dialer { expecting: Expecting::Table, ..Dialer::new(address, home) },
            None => entrance::lobby(self.way.server, self.game, format).await?,
        };
        let visitor = if self.bot { Visitor::Bot } else { Visitor::Player };
        let dialer = self.identity.apply_to(Dialer { visitor, ..dialer }, format);
        let session = entrance::enter(dialer, format).await?;
        // On the full screen, a player who has asked for nothing sees the lobby with their games,
        // and none is resumed.
        let is_asking = seek.is_some() || self.table.opponents.table.is_some();
        let resumed = game_to_resume(session.view(), seek.as_ref(), self.table.opponents.table);
        if let Some(table) = resumed.filter(|_| is_asking || self.interface.screen().is_none()) {
            return Ok((session, vec![Intent::Watch(table.into())]));
        }
        let opening = match (session.view().hosted_terms(), self.table.opponents.table) {
            (Some(terms), _) => Some(Intent::Seek(self.table.seek_hosted(self.game, terms)?)),
            (None, Some(table)) => Some(Intent::Join(table, self.table.route())),
            (None, None) => seek.map(Intent::Seek),
        };
        Ok((session, opening.into_iter().chain(self.computer.engine.map(Intent::Fill)).collect()))
    }
}

/// The correspondence game to open in place of a new one: the one that fits what was asked for or,
/// if nothing was, the first in the list. There is none during a live game, which is on show
/// already.
fn game_to_resume(view: &View, seek: Option<&Seek>, table: Option<TableKey>) -> Option<TableId> {
    let is_meant = |game: &&TableSummary| match (seek, table) {
        (Some(Seek { terms, access: Access::Challenge(names), .. }), _) => {
            let is_seated = |name: &Name| game.players.iter().any(|it| it.name.key() == name.key());
            game.terms == *terms && names.iter().all(is_seated)
        }
        (Some(seek), _) => game.terms == seek.terms,
        (None, table) => table.is_none_or(|table| table == game.id.into()),
    };
    let mut games = view.games.iter().filter_map(|game| game.table.known());
    games.find(is_meant).filter(|_| !view.is_playing()).map(|game| game.id)
}
