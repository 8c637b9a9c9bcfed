use client_core::{Dialer, Intent, Visitor};
use terminal_ui::entrance;
use wire_protocol::{Address, TableKey};

use crate::{
    identity::Identity,
    interface::{Interface, not_started},
};

/// Watch a game in a lobby
#[derive(clap::Args)]
#[command(after_help = "Example:
  qiyuan watch 12 --server 192.168.1.20")]
pub(crate) struct Watch {
    /// The table's number, or a private table's code
    table: TableKey,
    /// The lobby. Without it, one is looked for on this machine and the LAN
    #[arg(long, value_name = "ADDR")]
    server: Option<Address>,
    #[command(flatten)]
    identity: Identity,
    #[command(flatten)]
    interface: Interface,
}

impl Watch {
    pub(crate) async fn run(self) -> anyhow::Result<()> {
        let (format, proof) = (self.interface.format(), self.identity.proof());
        let enter = async {
            let dialer = entrance::lobby(self.server, None, format).await?;
            let dialer = Dialer { visitor: Visitor::Spectator, ..dialer };
            entrance::enter(self.identity.apply_to(dialer, format), format).await
        };
        let session = enter.await.map_err(|error| not_started(&error.into(), format))?;
        self.interface.run(session, vec![Intent::Watch(self.table)], proof).await
    }
}
