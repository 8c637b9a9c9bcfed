//! The flags of a new tournament.

use lobby_server::{
    store::unix_time,
    tournaments::{Plan, Preset, Scale, Site},
};
use referee::{GameSpec, Setup, TimeControl};
use wire_protocol::{Name, Stakes, System};

#[derive(Clone, Copy, clap::ValueEnum)]
enum SystemName {
    Swiss,
    RoundRobin,
    DoubleRoundRobin,
    Knockout,
    Arena,
    /// For three or more at a table
    Tables,
}

#[derive(clap::Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(in crate::admin) struct Create {
    /// What it is called
    title: Name,
    /// The game, such as xiangqi or checkers:players=3
    game: GameSpec,
    /// Who meets whom [default: swiss, or tables for a game of three or more]
    #[arg(long)]
    system: Option<SystemName>,
    /// How many rounds a Swiss or a tournament at tables has
    #[arg(long, default_value = "5")]
    rounds: u16,
    /// How long an arena lasts
    #[arg(long, default_value = "60")]
    minutes: u16,
    /// The clock of each game
    #[arg(long, default_value = "10+5")]
    clock: TimeControl,
    /// Start by itself after so many minutes, and not on the organiser's word
    #[arg(long, value_name = "MINUTES")]
    starts_in: Option<u32>,
    /// Start each later round by itself, so many seconds after the last result
    #[arg(long, value_name = "SECONDS")]
    pause: Option<u32>,
    /// How long to wait for a player [default: 300, or 30 in an arena]
    #[arg(long, value_name = "SECONDS")]
    no_show: Option<u32>,
    /// Play on real boards, so that every result is entered
    #[arg(long)]
    real_boards: bool,
    /// Let nobody enter themselves
    #[arg(long)]
    listed_only: bool,
    /// Play for rating points
    #[arg(long)]
    rated: bool,
    /// Score 1 for a win and a half for a draw, and not 2 and 1
    #[arg(long)]
    halves: bool,
    /// The tie-breaks of a Swiss: fide, chinese, wxf or rif
    #[arg(long, default_value = "fide")]
    preset: Preset,
}

impl Create {
    pub(super) fn plan(self) -> Plan {
        let Self { rounds, minutes, game, clock, .. } = self;
        let usual = if game.seats() > 2 { SystemName::Tables } else { SystemName::Swiss };
        let system = match self.system.unwrap_or(usual) {
            SystemName::Swiss => System::Swiss { rounds },
            SystemName::RoundRobin => System::RoundRobin,
            SystemName::DoubleRoundRobin => System::DoubleRoundRobin,
            SystemName::Knockout => System::Knockout,
            SystemName::Arena => System::Arena { minutes },
            SystemName::Tables => System::Tables { rounds },
        };
        let mut plan = Plan::new(self.title, Setup { clock, ..Setup::new(game) }, system);
        plan.terms.stakes = Stakes::rated_if(self.rated);
        Plan {
            site: if self.real_boards { Site::RealBoard } else { Site::Online },
            starts: self.starts_in.map(|minutes| unix_time() + 60 * i64::from(minutes)),
            pause: self.pause,
            no_show: self.no_show.unwrap_or(plan.no_show),
            scale: if self.halves { Scale::Halves } else { Scale::Whole },
            tie_breaks: self.preset,
            is_open: !self.listed_only,
            ..plan
        }
    }
}
