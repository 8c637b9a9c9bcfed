//! Fetching all of a player's finished games from a lobby.

use std::{
    collections::VecDeque,
    fmt, fs, mem,
    ops::ControlFlow,
    path::{Path, PathBuf},
    time::Duration,
};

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

/// Saves each of the player's finished games that a folder does not have yet, newest first.
///
/// [`run`](Self::run) does it all. A client that has other uses for the session meanwhile takes one
/// [`step`](Self::step) at a time.
#[derive(Debug)]
pub struct Download {
    online: Online,
    folder: PathBuf,
    /// The games on the latest page of history that have yet to be saved.
    waiting: VecDeque<PastGame>,
    next_page: Option<Query>,
    saved: usize,
    damaged: Vec<TableId>,
    /// Why a game could not be read, if this version does not know it.
    unknown: Option<Rejection>,
}

impl Download {
    /// Makes `folder`, and asks nothing yet.
    ///
    /// # Errors
    /// If the session is in no lobby, or the folder cannot be made.
    pub fn new(session: &Session, folder: &Path) -> Result<Self, DownloadError> {
        let online = session.view().online.clone().ok_or(Rejection::NeedsLobby)?;
        fs::create_dir_all(folder)
            .map_err(|cause| WriteError::Io { path: folder.into(), cause })?;
        Ok(Self {
            next_page: Some(Query::History { player: online.name.clone(), before: None }),
            online,
            folder: folder.into(),
            waiting: VecDeque::new(),
            saved: 0,
            damaged: Vec::new(),
            unknown: None,
        })
    }

    /// How many games it has saved so far.
    pub fn saved(&self) -> usize {
        self.saved
    }

    /// Saves all the games that are left, and tells `listener` of all that happens meanwhile.
    ///
    /// # Errors
    /// If the connection or the disk fails, or at the end if the lobby could not give some games.
    pub async fn run(
        &mut self,
        session: &mut Session,
        mut listener: impl FnMut(DownloadEvent<'_>),
    ) -> Result<(), DownloadError> {
        while self.step(session, &mut listener).await?.is_continue() {}
        Ok(())
    }

    /// Asks the lobby at most one question, and breaks once there is none left. The session must be
    /// [settled](Session::is_settled), since the next answer or refusal is taken to be for this.
    ///
    /// # Errors
    /// As for [`run`](Self::run).
    pub async fn step(
        &mut self,
        session: &mut Session,
        mut listener: impl FnMut(DownloadEvent<'_>),
    ) -> Result<ControlFlow<()>, DownloadError> {
        let result = if !self.waiting.is_empty() {
            self.save_next(session, &mut listener).await
        } else if let Some(query) = self.next_page.clone() {
            ask(session, query, &mut listener).await.map(|answer| self.take_page(answer))
        } else {
            return self.finish().map(ControlFlow::Break);
        };
        match result {
            Err(DownloadError::Rejected(Rejection::Refused(Refusal::TooFast))) => {
                tokio::time::sleep(BACKOFF).await;
            }
            result => result?,
        }
        Ok(ControlFlow::Continue(()))
    }

    fn take_page(&mut self, answer: Answer) {
        self.next_page = None;
        let Answer::History(player, games, left_out) = answer else { return };
        self.damaged.extend(left_out);
        if let Some(last) = games.get(PAGE_SIZE - 1).and_then(Known::<PastGame>::id) {
            self.next_page = Some(Query::History { player, before: Some(last) });
        }
        for past in games {
            match past {
                Known::Yes(past) => self.waiting.push_back(past),
                Known::No(label) => self.unknown = Some(label.into()),
            }
        }
    }

    /// Saves the first game that waits. It still waits if that fails.
    async fn save_next(
        &mut self,
        session: &mut Session,
        listener: &mut impl FnMut(DownloadEvent<'_>),
    ) -> Result<(), DownloadError> {
        let Some(past) = self.waiting.front() else { return Ok(()) };
        let [path, undated] = file_names(&self.online, past).map(|name| self.folder.join(name));
        if !path.exists() {
            match fetch(session, past.table.id, listener).await? {
                Some(record) if holds(&undated, &record) => {}
                Some(mut record) => {
                    record.tags.site = self.online.greeting.name.to_string();
                    game_records::save(&path, [&record], SaveOptions::default())?;
                    self.saved += 1;
                    listener(DownloadEvent::Saved(&path));
                }
                None => self.damaged.push(past.table.id),
            }
        }
        self.waiting.pop_front();
        Ok(())
    }

    fn finish(&mut self) -> Result<(), DownloadError> {
        if !self.damaged.is_empty() {
            return Err(DownloadError::Damaged(Tables(mem::take(&mut self.damaged))));
        }
        self.unknown.take().map_or(Ok(()), |why| Err(why.into()))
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
    session.send(Intent::Query(query));
    loop {
        match session.next().await {
            Update::Answer(answer) => return Ok(answer),
            Update::Rejected(why) => return Err(why.into()),
            Update::Stopped(why) => return Err(why.into()),
            update => listener(DownloadEvent::Other(update, session.view())),
        }
    }
}
