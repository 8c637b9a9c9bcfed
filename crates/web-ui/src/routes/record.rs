//! A finished game as a file.

use std::sync::Arc;

use axum::{
    Extension,
    extract::{Path, State},
    response::IntoResponse,
};
use client_core::{Intent, record_of};
use game_records::{Format, SaveOptions};
use referee::Rules;
use wire_protocol::{Answer, Query, Refusal};

use super::account::Refused;
use crate::{
    browser::Browsers,
    serve::attachment,
    site::{Site, Visitor},
};

/// Sends a game's record. The lobby is asked as this player, so a private game stays private.
pub(super) async fn download(
    State(site): State<Arc<Site>>,
    Extension(browsers): Extension<Arc<Browsers>>,
    Path(table): Path<String>,
    visitor: Visitor,
) -> Result<impl IntoResponse, Refused> {
    let language = visitor.language;
    let missing = || Refused(language.error(&Refusal::NoSuchTable));
    let query = Query::Game(table.parse().map_err(|_| missing())?);
    let browser = visitor.enter(&browsers, visitor.credentials()?).await?;
    let answer = browser.ask(Intent::Query(query)).await.map_err(Refused::by(language))?;
    let Some(Answer::Game(log)) = answer else { return Err(missing()) };
    let id = log.known().ok_or_else(missing)?.table.id;
    let mut record = record_of(log).map_err(Refused::by(language))?;
    record.tags.site = site.settings.name().to_string();

    let (game, format) = (record.spec().variant().name, Format::default_for(record.spec()));
    let (text, _) =
        record.to_text(format, SaveOptions::default().notation).map_err(Refused::by(language))?;
    Ok((attachment(&format!("{game}-{id}.{}", format.extension())), text))
}
