//! Fetching all of a player's finished games from a lobby.

use std::{fmt, fs, path::Path, time::Duration};

use game_records::{Format, Reader, Record, SaveOptions, WriteError};
use jiff::Timestamp;
use wire_protocol::{Answer, Known, PAGE_SIZE, PastGame, Query, Refusal, TableId};

use crate::{Intent, Online, Rejection, Session, Stop, Update, View, record_of};

/// How long to hold back after the lobby has said "too fast".
const BACKOFF: Duration = Duration::from_millis(500);

/// Why a download is not complete. The games that it has saved are whole, and the next skips them.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum DownloadError {
    #[error(transparent)]
    Rejected(#[from] Rejection),
    #[error(transparent)]
    Stopped(#[from] Stop),
    #[error(transparent)]
    Write(#[from] WriteError),
    #[error("these games are damaged in the lobby's database, and all others are saved: {0}")]
    Damaged(Tables),
}

/// The numbers of some tables, which are shown as a list.
#[derive(Debug)]
pub struct Tables(pub Vec<TableId>);

impl fmt::Display for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(TableId::to_string).collect::<Vec<_>>().join(", "))
    }
}

/// What happens during a download.
#[derive(Debug)]
pub enum DownloadEvent<'a> {
    /// A game has been saved in this file.
    Saved(&'a Path),
    /// The session has news of something else, such as a challenge, and now has this view.
    Other(Update, &'a View),
}

/// Saves each of the player's finished games that `folder` does not have yet, newest first, and
/// tells `listener` of all that happens meanwhile.
///
/// # Errors
/// If the connection or the disk fails, or at the end if the lobby could not give some games.
pub async fn download(
    session: &mut Session,
    folder: &Path,
    mut listener: impl FnMut(DownloadEvent<'_>),
) -> Result<(), DownloadError> {
    let online = session.view().online.clone().ok_or(Rejection::NeedsLobby)?;
    fs::create_dir_all(folder).map_err(|cause| WriteError::Io { path: folder.into(), cause })?;
    let (mut before, mut damaged, mut unknown) = (None, Vec::new(), None);
    while let Answer::History(_, games, left_out) =
        ask(session, Query::History { player: online.name.clone(), before }, &mut listener).await?
    {
        damaged.extend(left_out);
        before = games.get(PAGE_SIZE - 1).and_then(Known::<PastGame>::id);
        for past in games {
            let past = match past {
                Known::Yes(past) => past,
                Known::No(label) => {
                    unknown = Some(label);
                    continue;
                }
            };
            let [path, undated] = file_names(&online, &past).map(|name| folder.join(name));
            if path.exists() {
                continue;
            }
            match fetch(session, past.table.id, &mut listener).await? {
                Some(record) if holds(&undated, &record) => {}
                Some(mut record) => {
                    record.tags.site = online.greeting.name.to_string();
                    game_records::save(&path, [&record], SaveOptions::default())?;
                    listener(DownloadEvent::Saved(&path));
                }
                None => damaged.push(past.table.id),
            }
        }
        if before.is_none() {
            break;
        }
    }
    match unknown {
        _ if !damaged.is_empty() => Err(DownloadError::Damaged(Tables(damaged))),
        Some(label) => Err(Rejection::from(label).into()),
        None => Ok(()),
    }
}

/// A game's file, and the one that Qiyuan 0.1.0 saved it in, whose name has no time.
///
/// Every lobby counts its tables from 1, and one that is started on a backup gives numbers out again.
/// So the name also says which lobby it was, and when the game ended.
fn file_names(online: &Online, past: &PastGame) -> [String; 2] {
    let (id, game) = (past.table.id, past.table.terms.setup.game);
    let stem = format!("{}-{id:06}-{}", hex::encode(&online.fingerprint.0[..4]), game.name());
    let ended = Timestamp::from_second(past.ended).unwrap_or_default().strftime("%Y%m%dT%H%M%SZ");
    let extension = Format::default_for(game).extension();
    [format!("{stem}-{ended}.{extension}"), format!("{stem}.{extension}")]
}

/// Whether `file` has this game, with whatever comments and variations were added since.
fn holds(file: &Path, record: &Record) -> bool {
    let is_same = |kept: Record| {
        (&kept.tags.players, &kept.tags.date) == (&record.tags.players, &record.tags.date)
            && kept.tags.result == record.tags.result
            && kept.main_line().eq(record.main_line())
    };
    Reader::open(file).next().is_some_and(|kept| kept.is_ok_and(is_same))
}

/// A finished game, unless it is damaged.
async fn fetch(
    session: &mut Session,
    table: TableId,
    listener: &mut impl FnMut(DownloadEvent<'_>),
) -> Result<Option<Record>, DownloadError> {
    match ask(session, Query::Game(table.into()), listener).await {
        Ok(Answer::Game(log)) => Ok(record_of(log).ok()),
        Ok(_) | Err(DownloadError::Rejected(Rejection::Refused(Refusal::Damaged(_)))) => Ok(None),
        Err(error) => Err(error),
    }
}

async fn ask(
    session: &mut Session,
    query: Query,
    listener: &mut impl FnMut(DownloadEvent<'_>),
) -> Result<Answer, DownloadError> {
    session.send(Intent::Query(query.clone()));
    loop {
        match session.next().await {
            Update::Answer(answer) => return Ok(answer),
            Update::Rejected(Rejection::Refused(Refusal::TooFast)) => {
                tokio::time::sleep(BACKOFF).await;
                session.send(Intent::Query(query.clone()));
            }
            Update::Rejected(why) => return Err(why.into()),
            Update::Stopped(why) => return Err(why.into()),
            update => listener(DownloadEvent::Other(update, session.view())),
        }
    }
}
