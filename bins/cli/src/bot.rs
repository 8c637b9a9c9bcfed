use std::num::NonZeroU32;

use client_core::{Dialer, Opponents, Update, Visitor};
use engine_protocols::EngineSpec;
use referee::{GameSpec, Setup, TimeControl};
use terminal_ui::entrance;
use wire_protocol::{Address, Stakes, Terms, TournamentId};

use crate::{
    identity::Identity,
    interface::{Output, not_started},
    search::Resources,
};

/// Seat the computer in a lobby, where it plays whoever seeks the same game and clock, or challenges it
#[derive(clap::Args)]
#[command(after_help = "Examples:
  qiyuan bot xiangqi --server club.example --level 4
  qiyuan bot renju --server club.example --name Sparring --clock 5+3 --games 10
  qiyuan bot xiangqi --server club.example --level uci:pikafish")]
pub(crate) struct Bot {
    /// The game, such as xiangqi or gomoku:size=19
    game: GameSpec,
    /// The lobby. Without it, one is looked for on this machine and the LAN
    #[arg(long, value_name = "ADDR")]
    server: Option<Address>,
    /// A level from 1 to 8, or an outside engine such as uci:pikafish
    #[arg(long, alias = "engine", value_name = "L", default_value = "8")]
    level: EngineSpec,
    /// Stop after this many games
    #[arg(long, value_name = "K")]
    games: Option<NonZeroU32>,
    /// The clock to play with, such as 10+5 or 3d/move
    #[arg(long, default_value_t)]
    clock: TimeControl,
    /// Play for rating points, and take rated challenges
    #[arg(long)]
    rated: bool,
    /// Play only in this tournament, on its terms, and stop at its end
    #[arg(long, value_name = "NUMBER", conflicts_with_all = ["clock", "rated", "games"])]
    tournament: Option<TournamentId>,
    #[command(flatten)]
    resources: Resources,
    #[command(flatten)]
    identity: Identity,
    #[command(flatten)]
    output: Output,
}

impl Bot {
    pub(crate) async fn run(self) -> anyhow::Result<()> {
        let format = self.output.format();
        let enter = async {
            let engine = self.level.start(self.game)?;
            let dialer = entrance::lobby(self.server, Some(self.game), format).await?;
            let dialer = Dialer { visitor: Visitor::Bot, ..dialer };
            anyhow::Ok((
                engine,
                entrance::enter(self.identity.apply_to(dialer, format), format).await?,
            ))
        };
        let (engine, session) = enter.await.map_err(|error| not_started(&error, format))?;
        let stakes = Stakes::rated_if(self.rated);
        let terms = Terms { stakes, ..Setup { clock: self.clock, ..Setup::new(self.game) }.into() };
        let terms = session.view().hosted_terms().cloned().unwrap_or(terms);
        let bot = client_core::Bot {
            engine,
            limits: self.resources.limits(),
            opponents: self.tournament.map_or(Opponents::Anyone(terms), Opponents::Tournament),
            games: self.games,
        };
        // A bot goes on playing when nobody reads what it prints.
        Ok(bot.run(session, |update: &Update, view| drop(format.log(update, view))).await?)
    }
}
