use std::time::Duration;

use anyhow::Context;
use jiff::{Span, SpanRelativeTo};
use lobby_server::{
    admin::Admin,
    desk::{DeskError, Order},
};
use referee::{GameSpec, Ruling, Seat, Setup, TimeControl};
use wire_protocol::{Name, Stakes, TableId, Terms};

use super::give_order;

#[derive(clap::Subcommand)]
pub(super) enum Task {
    /// Start a game between players, and print its table. The one who is named first moves first
    #[command(after_help = "Example:\n  qiyuan admin seat xiangqi 小明 小红 --clock 10+5")]
    Seat {
        game: GameSpec,
        #[arg(required = true)]
        players: Vec<Name>,
        /// The clock, as for `play`
        #[arg(long, default_value = "none")]
        clock: TimeControl,
        /// Let the result move ratings
        #[arg(long)]
        rated: bool,
    },
    /// Stop a game's clock, and all its moves
    #[command(after_help = "Example:\n  qiyuan admin pause 12")]
    Pause { table: TableId },
    /// Let a paused game go on
    #[command(after_help = "Example:\n  qiyuan admin resume 12")]
    Resume { table: TableId },
    /// Add to the players' clocks
    #[command(after_help = "Example:\n  qiyuan admin add-time 12 2m --player 小明")]
    AddTime {
        table: TableId,
        /// Such as 30s, 5m or 2d
        #[arg(value_parser = duration)]
        time: Duration,
        /// Only to this player's
        #[arg(long, value_name = "NAME")]
        player: Option<Name>,
    },
    /// End a game with no result
    #[command(after_help = "Example:\n  qiyuan admin call-off 12")]
    CallOff { table: TableId },
    /// End a game with a result
    #[command(after_help = "Example:\n  qiyuan admin adjudicate 12 --winner 小明")]
    Adjudicate {
        table: TableId,
        /// Who wins
        #[arg(long, value_name = "NAME", required_unless_present = "draw")]
        winner: Option<Name>,
        /// Nobody wins
        #[arg(long, conflicts_with = "winner")]
        draw: bool,
    },
}

fn duration(text: &str) -> Result<Duration, &'static str> {
    let read = |span: Span| span.to_duration(SpanRelativeTo::days_are_24_hours())?.try_into();
    text.parse().and_then(read).map_err(|_| "a time is written like 30s, 5m or 2d")
}

impl Task {
    pub(super) fn run(self, lobby: &Admin) -> anyhow::Result<()> {
        let seat =
            |table, name: Option<Name>| name.map(|it| seat_of(lobby, table, &it)).transpose();
        let (table, ruling) = match self {
            Self::Seat { game, players, clock, rated } => {
                let stakes = Stakes::rated_if(rated);
                let terms = Terms { stakes, ..Setup { game, position: None, clock }.into() };
                return give_order(lobby, Order::Seat(terms, players));
            }
            Self::Pause { table } => (table, Ruling::Pause),
            Self::Resume { table } => (table, Ruling::Resume),
            Self::AddTime { table, time, player } => {
                (table, Ruling::AddTime { seat: seat(table, player)?, time: time.into() })
            }
            Self::CallOff { table } => (table, Ruling::CallOff),
            Self::Adjudicate { table, winner, .. } => {
                (table, Ruling::Adjudicate { winner: seat(table, winner)? })
            }
        };
        give_order(lobby, Order::Rule(table, ruling))
    }
}

fn seat_of(lobby: &Admin, table: TableId, name: &Name) -> anyhow::Result<Seat> {
    let games = lobby.census()?.ok_or(DeskError::NotRunning)?.games;
    let game = games.iter().find(|game| game.id == table).ok_or(DeskError::NoSuchGame(table))?;
    let mut seats = Seat::all(game.players.len());
    seats
        .find(|seat| game.players[seat.index()].name.key() == name.key())
        .with_context(|| format!("{name} is not playing at table {table}"))
}
