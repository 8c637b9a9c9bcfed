mod export;
mod games;
mod players;
mod tournaments;

use std::{error::Error, path::PathBuf, str::FromStr};

use anyhow::{Context, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use lobby_server::{
    Config,
    admin::{self, Coverage},
    desk::Order,
    store::{Entry, ReportId},
};
use terminal_ui::{desk, operator, output};
use wire_protocol::{ChatMode, Name};

use crate::lobby::{DataFolder, Database};

/// Look after a lobby whose data folder or database you can use, whether or not it is running
#[derive(clap::Args)]
#[command(after_help = "Examples:
  qiyuan admin list
  qiyuan admin organiser add 王老师
  qiyuan admin mute 小明 --data ./club
  qiyuan admin export > results.csv
  qiyuan admin backup ./club-backup
  qiyuan admin restore ./club-backup")]
pub(crate) struct Admin {
    #[command(flatten)]
    data: DataFolder,
    #[command(flatten)]
    database: Database,
    #[command(subcommand)]
    task: Task,
}

#[derive(clap::Subcommand)]
enum Task {
    /// List the players, and the tables of a running lobby
    #[command(after_help = "Example:\n  qiyuan admin list")]
    List,
    /// Appoint organisers, who can use the desk in a browser
    #[command(
        subcommand,
        alias = "organizer",
        after_help = "Example:\n  qiyuan admin organiser add 王老师"
    )]
    Organiser(Organiser),
    #[command(flatten)]
    Game(games::Task),
    #[command(flatten)]
    Player(players::Task),
    /// Make and direct the tournaments of a running lobby, and take their results away
    #[command(
        subcommand,
        after_help = "Example:\n  qiyuan admin tournament create \"Saturday Open\" xiangqi --rounds 5"
    )]
    Tournament(tournaments::Task),
    /// Set what players may say
    #[command(after_help = "Example:\n  qiyuan admin chat phrases")]
    Chat {
        #[arg(value_parser = one_of::<ChatMode>(&["free", "phrases", "off"]))]
        mode: ChatMode,
    },
    /// Set who may come in
    #[command(after_help = "Example:\n  qiyuan admin entry roster")]
    Entry {
        #[arg(value_parser = one_of::<Entry>(&["anyone", "roster"]))]
        who: Entry,
    },
    /// Show the open reports, each with its two players' last lines
    #[command(after_help = "Example:\n  qiyuan admin reports")]
    Reports,
    /// Close a report, and forget its lines
    #[command(after_help = "Example:\n  qiyuan admin close-report 3")]
    CloseReport {
        number: i64,
    },
    /// Show what organisers and the operator have done, oldest first
    #[command(after_help = "Example:\n  qiyuan admin log --last 20")]
    Log {
        /// How many actions to show
        #[arg(long, value_name = "N", default_value_t = 100)]
        last: u32,
    },
    Export(export::Export),
    /// Copy the lobby, with its key and settings, into a new folder
    #[command(after_help = "Example:\n  qiyuan admin backup ./club-backup")]
    Backup {
        folder: PathBuf,
    },
    /// Put a backup in place of a stopped lobby's data, and keep what it replaces
    #[command(after_help = "Example:\n  qiyuan admin restore ./club-backup")]
    Restore {
        folder: PathBuf,
    },
    /// Copy a stopped lobby, with its key, from its data folder into an empty PostgreSQL database
    #[command(
        after_help = "Example:\n  qiyuan admin move --data ./club --database postgres://db.example/qiyuan"
    )]
    Move,
    /// Replace a lost key. Every player then needs their password or a sign-in code
    #[command(after_help = "Example:\n  qiyuan admin new-key")]
    NewKey,
    /// Replace a lost database with one that has no players or games
    #[command(after_help = "Example:\n  qiyuan admin new-database")]
    NewDatabase,
}

#[derive(clap::Subcommand)]
enum Organiser {
    /// Make an organiser, or give one a new sign-in link
    #[command(after_help = "Example:\n  qiyuan admin organiser add 王老师")]
    Add { name: Name },
    /// Take an organiser's powers away, at once
    #[command(after_help = "Example:\n  qiyuan admin organiser remove 王老师")]
    Remove { name: Name },
    /// List the organisers
    #[command(after_help = "Example:\n  qiyuan admin organiser list")]
    List,
}

/// Reads a value that is one of a few words, which the help then lists.
fn one_of<T>(words: &'static [&'static str]) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err: Error + Send + Sync + 'static> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(words).try_map(|word| word.parse::<T>())
}

/// Gives the desk an order, and prints what comes of it.
fn give_order(lobby: &admin::Admin, order: Order) -> anyhow::Result<()> {
    Ok(desk::done(&lobby.carry_out(order)?)?)
}

impl Admin {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let data = self.data.path()?;
        let database = self.database.url()?;
        let lobby = || match &database {
            Some(database) => {
                anyhow::Ok(lobby_cluster::admin(database, Config::in_folder(&data)?)?)
            }
            None => Ok(admin::Admin::open(&data)?),
        };
        let move_in = |from: PathBuf| {
            lobby_cluster::move_in(
                &from,
                database.as_ref().context("say where to with --database")?,
            )?;
            output::remark(
                "The lobby is in the database. Give each node its settings, such as lobby.toml.",
            );
            anyhow::Ok(())
        };
        ensure!(
            database.is_none() || !matches!(self.task, Task::NewKey | Task::NewDatabase),
            "that is for a lobby in a data folder; leave out --database"
        );
        match self.task {
            Task::List => {
                let lobby = lobby()?;
                operator::list(&lobby.store()?.players()?, lobby.census()?.as_ref())?;
            }
            Task::Organiser(Organiser::Add { name }) => {
                give_order(&lobby()?, Order::Appoint(name))?;
            }
            Task::Organiser(Organiser::Remove { name }) => {
                give_order(&lobby()?, Order::Dismiss(name))?;
            }
            Task::Organiser(Organiser::List) => {
                lobby()?.store()?.organisers()?.iter().try_for_each(output::line)?;
            }
            Task::Game(task) => task.run(&lobby()?)?,
            Task::Player(task) => task.run(&lobby()?)?,
            Task::Tournament(task) => task.run(&lobby()?)?,
            Task::Chat { mode } => give_order(&lobby()?, Order::SetChat(mode))?,
            Task::Entry { who } => give_order(&lobby()?, Order::SetEntry(who))?,
            Task::Reports => desk::reports(&lobby()?.store()?.reports()?)?,
            Task::CloseReport { number } => {
                give_order(&lobby()?, Order::CloseReport(ReportId(number)))?;
            }
            Task::Log { last } => desk::log(&lobby()?.store()?.actions(None, last as usize)?)?,
            Task::Export(export) => export.run(&lobby()?)?,
            Task::Backup { folder } => {
                if lobby()?.back_up(&folder)? == Coverage::FolderOnly {
                    output::remark(
                        "Qiyuan 0.1.0 last ran this lobby, and did not note its flags or --config \
                         file. The backup has only the settings in the data folder.",
                    );
                }
            }
            Task::Move => move_in(data.clone())?,
            Task::Restore { folder } if database.is_some() => move_in(folder)?,
            Task::Restore { folder } => match admin::restore(&data, &folder)? {
                Some(replaced) => output::remark(format_args!(
                    "Restored. What it replaced is in {}",
                    replaced.display()
                )),
                None => output::remark("Restored."),
            },
            Task::NewKey => admin::new_key(&data)?,
            Task::NewDatabase => admin::new_database(&data)?,
        }
        Ok(())
    }
}
