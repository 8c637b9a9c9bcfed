//! Finished games as a file, which is sent as it is read.

use std::io::{self, BufWriter, Write};

use axum::{Form, body::Body, response::IntoResponse};
use bytes::Bytes;
use futures_util::stream;
use lobby_server::{
    desk::{self, Desk, Detail, ExportError, Period},
    store::{Actor, Deed},
};
use maud::{Markup, html};
use presenter::tr;
use serde::Deserialize;
use tokio::sync::mpsc;

use super::{Organiser, ProblemPage, Section};
use crate::{pages::field, serve::attachment};

/// How many pieces can wait for a slow browser.
const BACKLOG: usize = 16;

#[derive(Clone, Copy, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
enum Extension {
    Csv,
    Pgn,
}

#[derive(Deserialize)]
pub(super) struct ExportForm {
    from: String,
    to: String,
    format: Extension,
}

/// Hands what is written on a blocking thread to a response.
struct Pipe(mpsc::Sender<io::Result<Bytes>>);

impl Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let sent = self.0.blocking_send(Ok(Bytes::copy_from_slice(bytes)));
        sent.map(|()| bytes.len()).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(super) async fn page(organiser: Organiser) -> Markup {
    let language = organiser.language();
    let content = html! {
        form.card.narrow method="post" {
            p.weak { (tr!(language, "desk-export-advice")) }
            (field(&tr!(language, "desk-from"), &html! { input type="date" name="from"; }))
            (field(&tr!(language, "desk-to"), &html! { input type="date" name="to"; }))
            div.buttons {
                button name="format" value=(Extension::Csv) { (tr!(language, "desk-as-csv")) }
                button name="format" value=(Extension::Pgn) { (tr!(language, "desk-as-records")) }
            }
        }
    };
    organiser.section(Section::Export, &content)
}

pub(super) async fn download(
    organiser: Organiser,
    Form(ExportForm { from, to, format }): Form<ExportForm>,
) -> Result<impl IntoResponse, ProblemPage> {
    let day = |text: &str| {
        let day = (!text.is_empty()).then(|| text.parse()).transpose();
        day.map_err(|_| organiser.problem(&tr!(organiser.language(), "desk-bad-form")))
    };
    let period = Period { from: day(&from)?, to: day(&to)? };
    if period.is_backwards() {
        return Err(organiser.refuse(&ExportError::Backwards));
    }
    // The export is logged first, since a download that is cut short has still given out some
    // games.
    let log = move |desk: &Desk| desk.logged(Deed::Exported, &[], period.to_string(), || Ok(()));
    organiser.look_up(log).await?;

    let (sender, mut pieces) = mpsc::channel(BACKLOG);
    let pipe = Pipe(sender.clone());
    let write = move |desk: &Desk| {
        let out = BufWriter::new(pipe);
        match format {
            Extension::Csv => desk::write_csv(desk.store(), period, Detail::Moves, out),
            Extension::Pgn => client_core::export_records(desk.store(), period, out),
        }
    };
    let Organiser { site, name, .. } = organiser;
    tokio::spawn(async move {
        let error = match site.lobby.at_desk(Actor::Organiser(name), write).await {
            Some(Ok(damaged)) => {
                for damage in &damaged {
                    tracing::warn!(%damage, "an export");
                }
                return;
            }
            Some(Err(why)) => io::Error::other(why),
            None => io::Error::other("the lobby has stopped"),
        };
        // An error in the body makes the browser show a failed download, and not a shorter file.
        sender.send(Err(error)).await.ok();
    });
    let headers = attachment(&format!("games.{format}"));
    Ok((headers, Body::from_stream(stream::poll_fn(move |context| pieces.poll_recv(context)))))
}
