mod create;

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Context, ensure};
use lobby_server::{
    Roster, RosterEntry,
    admin::Admin,
    desk,
    tournaments::{BoardKey, Order, Places, Report, Sheet, Site, Tournament},
};
use terminal_ui::director;
use wire_protocol::{EntryRequest, Name, TournamentId, TournamentRefusal};

use self::create::Create;
use super::{give_order, one_of, players::read_roster};

#[derive(clap::Subcommand)]
pub(super) enum Task {
    /// List the tournaments
    #[command(after_help = "Example:\n  qiyuan admin tournament list")]
    List,
    /// Make a tournament, and print its number
    #[command(
        after_help = "Example:\n  qiyuan admin tournament create \"Saturday Open\" xiangqi --rounds 5 --clock 10+5"
    )]
    Create(Box<Create>),
    /// Enter players by name
    #[command(after_help = "Example:\n  qiyuan admin tournament add 1 小明 小红")]
    Add {
        tournament: TournamentId,
        #[arg(required = true)]
        names: Vec<Name>,
    },
    /// Enter the players in a CSV file, or in one with a name on each line
    #[command(after_help = "Example:\n  qiyuan admin tournament import 1 class.csv")]
    Import { tournament: TournamentId, file: PathBuf },
    /// Have a player miss the next round
    #[command(after_help = "Example:\n  qiyuan admin tournament bye 1 小明")]
    Bye { tournament: TournamentId, name: Name },
    /// Pair a player no more
    #[command(after_help = "Example:\n  qiyuan admin tournament withdraw 1 小明")]
    Withdraw { tournament: TournamentId, name: Name },
    /// Take back a withdrawal or a bye
    #[command(after_help = "Example:\n  qiyuan admin tournament reinstate 1 小明")]
    Reinstate { tournament: TournamentId, name: Name },
    /// Give a player's place to another name
    #[command(after_help = "Example:\n  qiyuan admin tournament rename 1 小名 小明")]
    Rename { tournament: TournamentId, name: Name, new_name: Name },
    /// Keep two players from being paired with each other
    #[command(after_help = "Example:\n  qiyuan admin tournament keep-apart 1 小明 小红")]
    KeepApart { tournament: TournamentId, name: Name, other: Name },
    /// Let two who were kept apart be paired again
    #[command(after_help = "Example:\n  qiyuan admin tournament reunite 1 小明 小红")]
    Reunite { tournament: TournamentId, name: Name, other: Name },
    /// Pair the next round without starting it, and print its boards
    #[command(after_help = "Example:\n  qiyuan admin tournament pair 1")]
    Pair { tournament: TournamentId },
    /// Throw away the round that is paired and has not started
    #[command(after_help = "Example:\n  qiyuan admin tournament unpair 1")]
    Unpair { tournament: TournamentId },
    /// Exchange two players in the round that is paired
    #[command(after_help = "Example:\n  qiyuan admin tournament swap 1 小明 小红")]
    Swap { tournament: TournamentId, name: Name, other: Name },
    /// Start the next round and print its boards, or start an arena
    #[command(after_help = "Example:\n  qiyuan admin tournament start 1")]
    Start { tournament: TournamentId },
    /// Enter or correct a board's result
    #[command(after_help = "Example:\n  qiyuan admin tournament result 1 2 7 1:0")]
    Result {
        tournament: TournamentId,
        #[command(flatten)]
        board: BoardName,
        /// 1:0, = or 0:1; +:-, -:+ or -:- for a forfeit; or places by seat, such as 2,1,3
        #[arg(allow_hyphen_values = true)]
        result: Places,
    },
    /// Take a board's result away, so that it is played again
    #[command(after_help = "Example:\n  qiyuan admin tournament replay 1 2 7")]
    Replay {
        tournament: TournamentId,
        #[command(flatten)]
        board: BoardName,
    },
    /// Say where a board is played
    #[command(after_help = "Example:\n  qiyuan admin tournament move 1 2 7 real-board")]
    Move {
        tournament: TournamentId,
        #[command(flatten)]
        board: BoardName,
        #[arg(value_parser = one_of::<Site>(&["online", "real-board"]))]
        site: Site,
    },
    /// Print a round's boards and their results
    #[command(after_help = "Example:\n  qiyuan admin tournament pairings 1")]
    Pairings {
        tournament: TournamentId,
        /// The default is the latest
        round: Option<u16>,
    },
    /// Print the standings
    #[command(after_help = "Example:\n  qiyuan admin tournament standings 1")]
    Standings { tournament: TournamentId },
    /// End a tournament as it stands
    #[command(after_help = "Example:\n  qiyuan admin tournament finish 1")]
    Finish { tournament: TournamentId },
    /// Forget a tournament that is not under way
    #[command(after_help = "Example:\n  qiyuan admin tournament delete 1 --yes")]
    Delete {
        tournament: TournamentId,
        /// Go ahead, although it cannot be undone
        #[arg(long)]
        yes: bool,
    },
    /// Write a tournament's results as a file, to stdout
    #[command(
        after_help = "Example:\n  qiyuan admin tournament export 1 standings > standings.csv"
    )]
    Export { tournament: TournamentId, what: Export },
}

#[derive(Clone, Copy, clap::Args)]
pub(super) struct BoardName {
    /// The round, which in an arena is 1
    round: u16,
    /// The board's number in that round
    board: u32,
}

impl From<BoardName> for BoardKey {
    fn from(BoardName { round, board }: BoardName) -> Self {
        Self { round, number: board }
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Export {
    /// The standings, as CSV
    Standings,
    /// Each board with its players and result, as CSV
    Games,
    /// FIDE's Tournament Report File
    Trf,
    /// Every finished game, with its moves
    Records,
}

impl Task {
    pub(super) fn run(self, lobby: &Admin) -> anyhow::Result<()> {
        let request = Order::Request;
        let (tournament, order) = match self {
            Self::List => return Ok(director::list(&lobby.store()?.tournaments()?.tournaments)?),
            Self::Create(create) => {
                return give_order(lobby, desk::Order::NewTournament(Box::new(create.plan())));
            }
            Self::Pairings { tournament, round } => return pairings(lobby, tournament, round),
            Self::Standings { tournament } => {
                return Ok(director::standings(&Report::new(read(lobby, tournament)?, None))?);
            }
            Self::Export { tournament, what } => return export(lobby, tournament, what),
            Self::Add { tournament, names } => {
                let entries = names.into_iter().map(|name| RosterEntry { name, rating: None });
                (tournament, Order::Enter(Roster(entries.collect())))
            }
            Self::Import { tournament, file } => (tournament, Order::Enter(read_roster(&file)?)),
            Self::Bye { tournament, name } => (tournament, request(name, EntryRequest::Bye)),
            Self::Withdraw { tournament, name } => {
                (tournament, request(name, EntryRequest::Withdraw))
            }
            Self::Reinstate { tournament, name } => {
                (tournament, request(name, EntryRequest::Enter))
            }
            Self::Rename { tournament, name, new_name } => {
                (tournament, Order::Rename(name, new_name))
            }
            Self::KeepApart { tournament, name, other } => {
                (tournament, Order::KeepApart(name, other))
            }
            Self::Reunite { tournament, name, other } => (tournament, Order::Reunite(name, other)),
            Self::Pair { tournament } => (tournament, Order::Pair),
            Self::Unpair { tournament } => (tournament, Order::Unpair),
            Self::Swap { tournament, name, other } => (tournament, Order::Swap(name, other)),
            Self::Start { tournament } => (tournament, Order::Start),
            Self::Result { tournament, board, result } => {
                (tournament, Order::Result(board.into(), result))
            }
            Self::Replay { tournament, board } => (tournament, Order::Replay(board.into())),
            Self::Move { tournament, board, site } => (tournament, Order::Move(board.into(), site)),
            Self::Finish { tournament } => (tournament, Order::Finish),
            Self::Delete { tournament, yes } => {
                ensure!(yes, "deleting a tournament cannot be undone; add --yes to go ahead");
                (tournament, Order::Delete)
            }
        };
        let changes_pairing = matches!(order, Order::Pair | Order::Swap(..) | Order::Start);
        give_order(lobby, desk::Order::Tournament(tournament, order))?;
        if changes_pairing { pairings(lobby, tournament, None) } else { Ok(()) }
    }
}

fn read(lobby: &Admin, id: TournamentId) -> anyhow::Result<Tournament> {
    let mut all = lobby.store()?.tournaments()?.tournaments.into_iter();
    Ok(all.find(|tournament| tournament.id() == id).ok_or(TournamentRefusal::NoSuchTournament)?)
}

fn pairings(lobby: &Admin, id: TournamentId, round: Option<u16>) -> anyhow::Result<()> {
    let tournament = read(lobby, id)?;
    let paired = 1..=tournament.paired();
    ensure!(round.is_none_or(|round| paired.contains(&round)), "that round has not been paired");
    Ok(director::pairings(&tournament, round.unwrap_or(tournament.paired()))?)
}

fn export(lobby: &Admin, id: TournamentId, what: Export) -> anyhow::Result<()> {
    let report = Report::new(read(lobby, id)?, None);
    let text = match what {
        Export::Standings => report.export(Sheet::Standings),
        Export::Games => report.export(Sheet::Games),
        Export::Trf => report.export(Sheet::Trf),
        Export::Records => {
            Some(web_ui::tournament_records(&report.tournament, &*lobby.store()?)?.0)
        }
    };
    let text = text.context("a TRF holds only rounds of games for two")?;
    Ok(io::stdout().write_all(text.as_bytes())?)
}
