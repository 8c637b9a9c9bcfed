use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{anyhow, ensure};
use lobby_server::{
    Roster,
    admin::Admin,
    desk::{Done, Order},
    store::Sanction,
};
use presenter::Language;
use terminal_ui::{desk, output};
use wire_protocol::Name;

use super::give_order;

#[derive(clap::Subcommand)]
pub(super) enum Task {
    /// Disconnect a player, who can come back
    #[command(after_help = "Example:\n  qiyuan admin kick 小明")]
    Kick { name: Name },
    /// Keep a player out, and keep their machines from taking a new name
    #[command(after_help = "Example:\n  qiyuan admin ban 小明")]
    Ban { name: Name },
    /// Lift a ban
    #[command(after_help = "Example:\n  qiyuan admin unban 小明")]
    Unban { name: Name },
    /// Keep a player from chatting
    #[command(after_help = "Example:\n  qiyuan admin mute 小明")]
    Mute { name: Name },
    /// Let a player chat again
    #[command(after_help = "Example:\n  qiyuan admin unmute 小明")]
    Unmute { name: Name },
    /// Give a player another name
    #[command(after_help = "Example:\n  qiyuan admin rename guest-40213 小明")]
    Rename { name: Name, new_name: Name },
    /// Delete a player for good. Their opponents keep the games, without the name
    #[command(after_help = "Example:\n  qiyuan admin delete 小明 --yes")]
    Delete {
        name: Name,
        /// Go ahead, although it cannot be undone
        #[arg(long)]
        yes: bool,
    },
    /// Print a one-time sign-in code for a player who changed machines or forgot their password
    #[command(after_help = "Example:\n  qiyuan admin code 小明")]
    Code { name: Name },
    /// Keep the list of who belongs to the club, and print their sign-in cards
    #[command(
        subcommand,
        after_help = "Example:\n  qiyuan admin roster import class.csv --html > cards.html"
    )]
    Roster(RosterTask),
}

#[derive(clap::Subcommand)]
pub(super) enum RosterTask {
    /// Add names, and print the cards of those who are new to it
    #[command(after_help = "Example:\n  qiyuan admin roster add 小明 小红")]
    Add {
        #[arg(required = true)]
        names: Vec<Name>,
        #[command(flatten)]
        printing: Printing,
    },
    /// The same for the names in a CSV file, or a list with one on each line
    #[command(after_help = "Example:\n  qiyuan admin roster import class.csv --html > cards.html")]
    Import {
        file: PathBuf,
        #[command(flatten)]
        printing: Printing,
    },
    /// Print a new card for one player, or for everyone. The old ones stop working
    #[command(after_help = "Example:\n  qiyuan admin roster cards 小明")]
    Cards {
        name: Option<Name>,
        #[command(flatten)]
        printing: Printing,
    },
    /// Take a player off it, and cancel their card
    #[command(after_help = "Example:\n  qiyuan admin roster remove 小明")]
    Remove { name: Name },
    /// List who is on it
    #[command(after_help = "Example:\n  qiyuan admin roster list")]
    List,
}

#[derive(clap::Args)]
pub(super) struct Printing {
    /// Print a web page of cards with QR codes, in this machine's language, in place of a list
    #[arg(long)]
    html: bool,
}

impl Task {
    pub(super) fn run(self, lobby: &Admin) -> anyhow::Result<()> {
        let order = match self {
            Self::Kick { name } => Order::Kick(name),
            Self::Ban { name } => Order::Impose(Sanction::Ban, name),
            Self::Unban { name } => Order::Lift(Sanction::Ban, name),
            Self::Mute { name } => Order::Impose(Sanction::Mute, name),
            Self::Unmute { name } => Order::Lift(Sanction::Mute, name),
            Self::Rename { name, new_name } => Order::Rename(name, new_name),
            Self::Delete { name, yes } => {
                ensure!(yes, "deleting {name} cannot be undone; add --yes to go ahead");
                Order::Delete(name)
            }
            Self::Code { name } => Order::Code(name),
            Self::Roster(task) => return task.run(lobby),
        };
        give_order(lobby, order)
    }
}

impl RosterTask {
    fn run(self, lobby: &Admin) -> anyhow::Result<()> {
        let (order, printing) = match self {
            Self::Add { names, printing } => (Order::Enrol(names), printing),
            Self::Import { file, printing } => {
                let Roster(entries) = read_roster(&file)?;
                (Order::Enrol(entries.into_iter().map(|entry| entry.name).collect()), printing)
            }
            Self::Cards { name, printing } => (Order::NewCards(name), printing),
            Self::Remove { name } => return give_order(lobby, Order::StrikeOff(name)),
            Self::List => {
                let players = lobby.store()?.players()?;
                let mut roster = players.iter().filter(|player| player.is_on_roster);
                return Ok(roster.try_for_each(|player| output::line(&player.name))?);
            }
        };
        Ok(match lobby.carry_out(order)? {
            Done::Cards(cards) if printing.html && !cards.is_empty() => {
                writeln!(io::stdout(), "{}", web_ui::printable_cards(&cards, Language::of_system()))
            }
            done => desk::done(&done),
        }?)
    }
}

pub(super) fn read_roster(file: &Path) -> anyhow::Result<Roster> {
    let read = || anyhow::Ok(game_records::decode(fs::read(file)?)?.parse()?);
    read().map_err(|why| anyhow!("{}: {why}", file.display()))
}
