use std::path::PathBuf;

use terminal_ui::tournament::{self as printed, Layout};
use tournament::Preset;

use crate::interface::usual_language;

/// Pair and rank an event that is kept in a Tournament Report File
#[derive(clap::Args)]
#[command(after_help = "Examples:
  qiyuan tournament pair open.trf
  qiyuan tournament standings open.trf --preset chinese")]
pub(crate) struct Tournament {
    #[command(subcommand)]
    job: Job,
}

#[derive(clap::Subcommand)]
enum Job {
    /// Pair the next Swiss round, by FIDE's Dutch system
    #[command(after_help = "Example:\n  qiyuan tournament pair open.trf")]
    Pair {
        /// The event so far
        file: PathBuf,
    },
    /// Rank the players by points and tie-breaks
    #[command(after_help = "Example:\n  qiyuan tournament standings open.trf --preset chinese")]
    Standings {
        /// The event so far
        file: PathBuf,
        /// Whose order of tie-breaks: fide, chinese, wxf or rif
        #[arg(long, value_name = "NAME", default_value = "fide")]
        preset: Preset,
        /// Print a line of JSON for each player
        #[arg(long)]
        json: bool,
    },
}

impl Tournament {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        match self.job {
            Job::Pair { file } => printed::pair(&file)?,
            Job::Standings { file, preset, json } => {
                let layout = if json { Layout::Json } else { Layout::Table(usual_language()) };
                printed::standings(&file, preset, layout)?;
            }
        }
        Ok(())
    }
}
