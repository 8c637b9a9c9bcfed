//! Line mode: typed lines in, and text or JSON out.

mod format;
mod input;
mod plain;

use std::{io, path::Path, time::Duration};

use client_core::{ConnectError, Intent, Rejection, Session, Stop, TableView, Update, record_of};
use computer_player::EngineError;
use game_records::{Record, SaveOptions};
use presenter::{
    Language,
    line::{CommandError, LineCommand, Problem},
    msg, tr,
};
use tokio::time::{sleep, timeout};
use wire_protocol::{Answer, Farewell, GameLog, Known, Password, PasswordError, Proof, Refusal};

pub use self::format::Format;
use self::input::Typed;
use crate::{entrance, output, words};

/// How long the last typed lines may wait for their answers once stdin has closed.
const LAST_ANSWERS: Duration = Duration::from_secs(3);

/// Why line mode ended before its input did.
#[derive(Debug, thiserror::Error)]
pub enum LineError {
    /// The session could not go on, for this reason in the player's language.
    #[error("{0}")]
    Ended(String),
    /// Stdout is closed.
    #[error("cannot write the output: {0}")]
    Io(#[from] io::Error),
}

/// What ends a line-mode session early.
#[derive(Debug, thiserror::Error)]
enum Interruption {
    #[error(transparent)]
    Opening(Rejection),
    #[error(transparent)]
    Stopped(Stop),
    #[error(transparent)]
    Engine(EngineError),
    #[error("{0} lines were not sent")]
    Unanswered(usize),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Interruption {
    fn into_error(self, language: Language) -> LineError {
        LineError::Ended(match self {
            Self::Opening(why) => why.reason(language),
            Self::Stopped(why) => why.reason(language),
            Self::Engine(why) => tr!(language, "line-advice-resume", why = why.reason(language)),
            Self::Unanswered(count) => tr!(language, "line-unanswered", count = count),
            Self::Io(error) => return error.into(),
        })
    }
}

/// Runs a session until stdin closes or the player quits. `opening` is what the command line asked
/// for; a player who is in the middle of a live game goes back to that instead. `proof` is the
/// password or code that the command line gave, with which the password can be changed.
///
/// # Errors
/// If the opening is refused, the session is stopped, or stdout is closed.
pub async fn run(
    session: Session,
    opening: Vec<Intent>,
    proof: Option<Proof>,
    format: Format,
) -> Result<(), LineError> {
    // For a name that has no password, the session sets the command line's, which then stays valid
    // as proof.
    let next_proof = proof.clone();
    let mut line_session = LineSession { session, format, proof, next_proof };
    let result = match line_session.open(opening).await {
        Ok(()) => line_session.listen().await,
        failure => failure,
    };
    if line_session.session.has_move_underway() {
        format.rejected(&Rejection::Unanswered)?;
    }
    let view = line_session.session.view().table.as_ref();
    let is_over = view.is_some_and(|view| view.table.outcome().is_some());
    line_session.session.close().await;
    match result {
        Err(Interruption::Stopped(Stop::HostLeft)) if is_over => Ok(()),
        Err(Interruption::Stopped(Stop::Refused(ConnectError::Refused(Farewell::SignedOut)))) => {
            Ok(())
        }
        result => result.map_err(|why| why.into_error(format.language())),
    }
}

struct LineSession {
    session: Session,
    format: Format,
    /// What the password can be changed with. Without it, the old one is asked for.
    proof: Option<Proof>,
    /// The next value of `proof`, once the lobby has accepted the new password.
    next_proof: Option<Proof>,
}

impl LineSession {
    async fn open(&mut self, opening: Vec<Intent>) -> Result<(), Interruption> {
        let addresses = self.session.hosting_at();
        if !addresses.is_empty() {
            self.format.hosting(&addresses, self.session.hosting_links())?;
        }
        let mut opening = entrance::applicable(opening, self.session.view()).into_iter();
        loop {
            while !self.session.is_settled() {
                if let Some(Update::Rejected(why)) = self.step().await? {
                    return Err(Interruption::Opening(why));
                }
            }
            let Some(intent) = opening.next() else { return Ok(()) };
            self.session.send(intent);
        }
    }

    /// Runs each line of stdin. A line waits for the answer to the one before, and a move for the
    /// computer's reply, so that a script sees what a person would.
    async fn listen(&mut self) -> Result<(), Interruption> {
        let mut lines = input::lines();
        loop {
            let is_ready = self.session.is_settled();
            let line = tokio::select! {
                biased;
                update = self.session.step() => {
                    self.report(update)?;
                    continue;
                }
                line = lines.recv(), if is_ready => line,
                () = sleep(LAST_ANSWERS), if lines.is_closed() => {
                    return Err(Interruption::Unanswered(lines.len()));
                }
            };
            let Some(Typed { line, hold: _hold }) = line else {
                return timeout(LAST_ANSWERS, self.wait_for_computer()).await.unwrap_or(Ok(()));
            };
            match line.and_then(|line| LineCommand::parse(&line, self.session.view())) {
                Ok(LineCommand::Intents(intents)) => {
                    if matches!(intents[..], [Intent::Move(_) | Intent::Hint])
                        && self.session.view().is_playing()
                    {
                        self.wait_for_computer().await?;
                    }
                    for intent in intents {
                        self.session.send(intent);
                    }
                }
                Ok(LineCommand::Board) => self.at_table(|view| self.format.board(view))?,
                Ok(LineCommand::Moves) => self.at_table(|view| self.format.moves(view))?,
                Ok(LineCommand::Save(file)) => {
                    self.at_table(|view| self.save(&view.record(), &words::path(&file)))?;
                }
                Ok(LineCommand::Password(new)) => self.set_password(new).await?,
                Ok(LineCommand::MyGames) => self.format.my_games(self.session.view())?,
                Ok(LineCommand::Help) => self.format.help()?,
                Ok(LineCommand::Quit) => return Ok(()),
                Err(error) => self.format.rejected(&error)?,
            }
        }
    }

    /// Asks, without an echo, for whichever of the two passwords is missing.
    async fn set_password(&mut self, new: Option<Password>) -> io::Result<()> {
        let ask = async |question| entrance::ask_password(question, self.format).await;
        let online = self.session.view().online.as_ref();
        let (mut old, was_typed_visibly) = (self.proof.clone(), new.is_some());
        if old.is_none() && online.is_some_and(|online| online.has_password) {
            old = ask(msg!("line-ask-old-password")).await?.map(Proof::Password);
        }
        let new = match new {
            Some(new) => Ok(new),
            // An unseen typing error would lock the player out, so the password is typed twice.
            None => match ask(msg!("line-ask-new-password")).await? {
                Some(new) if ask(msg!("line-ask-password-again")).await?.as_ref() == Some(&new) => {
                    Ok(new)
                }
                Some(_) => Err(CommandError::PasswordsDiffer),
                None => Err(PasswordError.into()),
            },
        };
        match new {
            Ok(new) => {
                // A password that was typed unseen is not kept, since the terminal may be left
                // unattended.
                self.next_proof = was_typed_visibly.then(|| Proof::Password(new.clone()));
                self.session.send(Intent::SetPassword { new, old });
            }
            Err(why) => self.format.rejected(&why)?,
        }
        Ok(())
    }

    fn at_table(&self, then: impl FnOnce(&TableView) -> io::Result<()>) -> io::Result<()> {
        let refuse = || self.format.rejected(&Refusal::NotAtGame);
        self.session.view().table.as_ref().map_or_else(refuse, then)
    }

    async fn wait_for_computer(&mut self) -> Result<(), Interruption> {
        while self.session.is_thinking() || !self.session.is_settled() {
            self.step().await?;
        }
        Ok(())
    }

    async fn step(&mut self) -> Result<Option<Update>, Interruption> {
        let update = self.session.step().await;
        self.report(update)
    }

    /// Prints an update, and hands it back unless that is all there is to do with it.
    fn report(&mut self, update: Option<Update>) -> Result<Option<Update>, Interruption> {
        let Some(update) = update else { return Ok(None) };
        self.format.update(&update, self.session.view())?;
        match update {
            Update::Stopped(why) => return Err(Interruption::Stopped(why)),
            Update::EngineFailed(_, error) => return Err(Interruption::Engine(error)),
            Update::PasswordSet => self.proof = self.next_proof.take(),
            Update::Answer(Answer::Game(log)) => self.save_download(log)?,
            update => return Ok(Some(update)),
        }
        Ok(None)
    }

    fn save_download(&self, log: Known<GameLog>) -> io::Result<()> {
        let table = log.known().map(|log| log.table.id.to_string()).unwrap_or_default();
        match record_of(log) {
            Ok(record) => {
                let extension = game_records::Format::default_for(record.spec()).extension();
                self.save(&record, Path::new(&format!("table-{table}.{extension}")))
            }
            Err(why) => self.format.rejected(&why),
        }
    }

    fn save(&self, record: &Record, file: &Path) -> io::Result<()> {
        match game_records::save(file, [record], SaveOptions::default()) {
            Ok(game_records::Saved { left_out, .. }) => {
                if !left_out.is_empty() {
                    let language = self.format.language();
                    output::remark(tr!(
                        language,
                        "line-left-out",
                        what = language.left_out(&left_out)
                    ));
                }
                self.format.saved(file)
            }
            Err(error) => self.format.rejected(&error),
        }
    }
}
