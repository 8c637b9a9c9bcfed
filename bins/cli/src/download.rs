use std::path::PathBuf;

use anyhow::anyhow;
use client_core::{DownloadError, DownloadEvent};
use presenter::tr;
use terminal_ui::{entrance, line::Format, output};
use wire_protocol::Address;

use crate::{identity::Identity, interface::usual_language};

/// Save your finished games in a lobby as records, one file each
#[derive(clap::Args)]
#[command(after_help = "Games that the folder already has are skipped.

Example:
  qiyuan download my-games --server club.example --name 小明")]
pub(crate) struct Download {
    /// Where to put them
    #[arg(default_value = ".")]
    folder: PathBuf,
    /// The lobby. Without it, one is looked for on this machine and the LAN
    #[arg(long, value_name = "ADDR")]
    server: Option<Address>,
    #[command(flatten)]
    identity: Identity,
}

impl Download {
    pub(crate) async fn run(self) -> anyhow::Result<()> {
        let language = usual_language();
        let format = Format::Plain(language);
        let dialer = entrance::lobby(self.server, None, format).await?;
        let mut session = entrance::enter(self.identity.apply_to(dialer, format), format).await?;
        let explained = |why| anyhow!(language.error(&why));
        let mut download = client_core::Download::new(&session, &self.folder).map_err(explained)?;
        let result = download
            .run(&mut session, |event| {
                if let DownloadEvent::Saved(file) = event {
                    output::line(file.display()).ok();
                }
            })
            .await;
        match result {
            // Damaged games are only a warning, since the player can do nothing about them.
            Err(damaged @ DownloadError::Damaged(_)) => output::remark(language.error(&damaged)),
            result => result.map_err(explained)?,
        }
        if let Some(online) = &session.view().online {
            let count = download.saved();
            output::remark(tr!(language, "line-downloaded", name = &online.name, count = count));
        }
        Ok(())
    }
}
