//! The arguments that say what is played, and against whom.

use referee::{Forbidden, GameSpec, Seat, Setup, Strictness, TimeControl};
use terminal_ui::words;
use wire_protocol::{
    Access, Audience, Name, Refusal, Route, Seek, Stakes, TableCode, TableKey, Terms,
};

use crate::position::Position;

#[derive(clap::Args)]
#[command(next_help_heading = "The table")]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(super) struct Table {
    /// 10+5 (minutes, then seconds added), 30s+0, 20s/move, 10+0,60s/move (both limits), 10+3x30s (byoyomi) or 3d/move (correspondence)
    #[arg(long, requires = "game", conflicts_with = "resume")]
    clock: Option<TimeControl>,
    /// Your seat, from 0 in turn order. Against the computer, list every seat that people have
    #[arg(long, value_name = "N", value_delimiter = ',')]
    seat: Vec<Seat>,
    #[command(flatten)]
    position: Position,
    /// Play for rating points
    #[arg(long, requires = "game", conflicts_with_all = ["host", "join", "local", "computer", "direct"])]
    rated: bool,
    /// Let nobody watch
    #[arg(long, requires = "game")]
    no_spectators: bool,
    /// Let nobody call the game off
    #[arg(long, requires = "game")]
    no_abort: bool,
    /// Let nobody ask for a takeback
    #[arg(long, requires = "game")]
    no_takeback: bool,
    /// Let nobody ask for a rematch
    #[arg(long, requires = "game")]
    no_rematch: bool,
    /// Let nobody offer a draw before this many moves, counting every player's
    #[arg(long, requires = "game", value_name = "N")]
    no_draw_before: Option<u16>,
    /// Play between the two machines, if your opponent asks for that too. They learn your address
    #[arg(long, conflicts_with_all = ["host", "join", "local", "computer"])]
    direct: bool,
    #[command(flatten)]
    pub(super) opponents: Opponents,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Whom, in a lobby")]
#[group(multiple = false, conflicts_with_all = ["host", "join", "local", "computer", "resume"])]
pub(super) struct Opponents {
    /// Open a table that needs a code
    #[arg(long, requires = "game")]
    pub(super) private: bool,
    /// Challenge this player. Repeat it for a bigger table
    #[arg(long, value_name = "NAME", requires = "game")]
    challenge: Vec<Name>,
    /// Sit down at the waiting table that has this number or code, on its terms
    #[arg(long, value_name = "TABLE", conflicts_with_all = ["game", "seat", "position", "moves"])]
    pub(super) table: Option<TableKey>,
}

impl Table {
    /// The seats that were asked for, if `game` has them.
    pub(super) fn seats(&self, game: GameSpec) -> Result<&[Seat], Refusal> {
        let fits = self.seat.iter().all(|seat| seat.index() < game.seats());
        fits.then_some(&self.seat[..]).ok_or(Refusal::NoSuchSeat(game.seats() as u8))
    }

    pub(super) fn setup(&self, game: GameSpec) -> anyhow::Result<Setup> {
        self.seats(game)?;
        let position = self.position.game(game, Strictness::Game)?.unusual_position();
        Ok(Setup { game, position, clock: self.clock.unwrap_or_default() })
    }

    pub(super) fn seek(&self, game: GameSpec) -> anyhow::Result<Seek> {
        anyhow::ensure!(self.seat.len() <= 1, "online, you can have only one seat");
        let terms = Terms {
            stakes: Stakes::rated_if(self.rated),
            audience: if self.no_spectators { Audience::PlayersOnly } else { Audience::Anyone },
            forbidden: self.forbidden(),
            setup: self.setup(game)?,
        };
        let access = match &self.opponents.challenge[..] {
            [] if self.opponents.private => Access::Code(TableCode::random()?),
            [] => Access::Anyone,
            names => Access::Challenge(names.to_vec()),
        };
        Ok(Seek { terms, seat: self.seat.first().copied(), access, route: self.route() })
    }

    /// A seek for a hosted table, unless it is not what was asked for. A bare name fits any options.
    pub(super) fn seek_hosted(
        &self,
        game: Option<GameSpec>,
        terms: &Terms,
    ) -> anyhow::Result<Seek> {
        let Setup { game: hosted, clock, .. } = terms.setup;
        let position = self.setup(hosted)?.position;
        let fits = game.is_none_or(|game| game == hosted || game == hosted.rating_pool())
            && self.clock.is_none_or(|wanted| wanted == clock)
            && (position.is_none() || position == terms.setup.position);
        anyhow::ensure!(
            fits,
            "that table is for {}; leave out the game and its terms to accept them",
            words::terms(terms)
        );
        Ok(Seek { seat: self.seat.first().copied(), ..terms.clone().into() })
    }

    pub(super) fn forbidden(&self) -> Forbidden {
        Forbidden {
            abort: self.no_abort,
            takeback: self.no_takeback,
            rematch: self.no_rematch,
            draws_before: self.no_draw_before.unwrap_or(0),
        }
    }

    pub(super) fn route(&self) -> Route {
        if self.direct { Route::Direct } else { Route::Lobby }
    }
}
