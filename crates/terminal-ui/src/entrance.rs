//! Getting into a lobby from a terminal, with whatever questions that takes.

use std::io::{self, IsTerminal, Write};

use client_core::{
    ConnectError, Dialer, FoundLobby, Home, HomeError, Intent, Session, View, find_lobbies,
};
use presenter::{
    Explain, Language, Message,
    line::{Problem, folded},
    msg, tr,
};
use referee::GameSpec;
use wire_protocol::{Address, Farewell, Password, Proof};

use crate::{line::Format, output, words};

/// Why the player is not in a lobby, and what they can do about it.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum EntranceError {
    #[error("{}", .0.reason(Language::English))]
    Connect(#[from] ConnectError),
    #[error("no lobby was found on this machine or the LAN")]
    NoLobby,
    #[error("several lobbies were found; choose one with --server")]
    NotChosen,
    #[error(transparent)]
    Home(#[from] HomeError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Explain for EntranceError {
    fn translated(&self, language: Language) -> Option<String> {
        match self {
            Self::Connect(why) => Some(why.reason(language)),
            Self::NoLobby => Some(tr!(language, "error-no-lobby")),
            Self::NotChosen => Some(tr!(language, "error-several-lobbies")),
            Self::Home(why) => why.translated(language),
            Self::Io(why) => why.translated(language),
        }
    }
}

impl Problem for EntranceError {
    fn code(&self) -> &'static str {
        match self {
            Self::Connect(why) => why.code(),
            Self::NoLobby => "no-lobby",
            Self::NotChosen => "several-lobbies",
            Self::Home(_) => "home",
            Self::Io(_) => "cannot-start",
        }
    }
}

/// Asks on stderr, and reads the answer from stdin. A program that reads JSON is never asked.
fn ask(question: &str, format: Format) -> io::Result<Option<String>> {
    if format == Format::Json {
        return Ok(None);
    }
    write!(io::stderr(), "{question} ")?;
    let mut answer = String::new();
    Ok((io::stdin().read_line(&mut answer)? > 0).then(|| folded(answer.trim())))
}

/// Asks a person at a terminal for a password, with no echo. It waits on another thread, so that a
/// session stays connected meanwhile.
pub(crate) async fn ask_password(
    question: Message,
    format: Format,
) -> io::Result<Option<Password>> {
    if format == Format::Json || !io::stdin().is_terminal() {
        return Ok(None);
    }
    let question = format!("{} ", format.language().text(question));
    let typed = tokio::task::spawn_blocking(move || rpassword::prompt_password(question)).await??;
    Ok(typed.parse().ok())
}

/// Finds the lobby that the player means: the only one, or the one that they pick.
///
/// With none, the other ways to play `game` are listed.
async fn find(game: &str, format: Format) -> Result<FoundLobby, EntranceError> {
    let language = format.language();
    output::remark(tr!(language, "line-looking"));
    let mut found = find_lobbies().await;
    if found.is_empty() {
        // A lobby that has only just started takes a second or two to announce itself.
        found = find_lobbies().await;
    }
    if found.is_empty() {
        let program = words::program();
        output::remark(tr!(language, "line-other-ways"));
        for (arguments, way) in [
            ("--computer 3", tr!(language, "line-way-computer")),
            ("--local", tr!(language, "line-way-local")),
            ("--host", tr!(language, "line-way-host")),
            ("--server HOST", tr!(language, "line-way-server")),
        ] {
            output::remark(format_args!("  {program} play {game} {arguments:14} {way}"));
        }
        output::remark(tr!(language, "line-start-lobby", command = format!("{program} lobby")));
        return Err(EntranceError::NoLobby);
    }
    if found.len() == 1 {
        return Ok(found.remove(0));
    }
    for (number, lobby) in (1..).zip(&found) {
        let lobby = tr!(language, "line-found-lobby", name = lobby.name, address = lobby.address);
        output::remark(format_args!("  {number}. {lobby}"));
    }
    while let Some(answer) = ask(&tr!(language, "line-which-lobby", count = found.len()), format)? {
        if let Some(index) = answer.parse().ok().filter(|number| (1..=found.len()).contains(number))
        {
            return Ok(found.remove(index - 1));
        }
    }
    Err(EntranceError::NotChosen)
}

/// A dialer for the lobby at `address` or, with none, for one that is found nearby.
///
/// # Errors
/// If none is found or picked, or the client's folder cannot be used.
pub async fn lobby(
    address: Option<Address>,
    game: Option<GameSpec>,
    format: Format,
) -> Result<Dialer, EntranceError> {
    let home = Home::find()?;
    Ok(match address {
        Some(address) => Dialer::new(address, home),
        None => find(&game.map_or("GAME".into(), |game| game.to_string()), format)
            .await?
            .dialer(home)?,
    })
}

/// Signs in, and asks the player for a password or for their trust where that is what is missing.
///
/// # Errors
/// If they cannot get in.
pub async fn enter(mut dialer: Dialer, format: Format) -> Result<Session, EntranceError> {
    loop {
        let error = match Session::connect(&dialer).await {
            Ok(session) => return Ok(session),
            Err(error) => error,
        };
        let can_retry = match error {
            ConnectError::Unconfirmed { found, .. } if let Format::Plain(language) = format => {
                output::remark(tr!(language, "line-check-lobby", why = language.error(&error)));
                let answer = ask(&tr!(language, "line-send-password"), format)?;
                dialer.trust = Some(found);
                matches!(answer.as_deref(), Some("y" | "yes" | "是"))
            }
            ConnectError::Refused(Farewell::LobbyPasswordNeeded) => {
                dialer.lobby_password =
                    ask_password(msg!("line-ask-lobby-password"), format).await?;
                dialer.lobby_password.is_some()
            }
            ConnectError::Refused(Farewell::NameTaken) if dialer.name.is_some() => {
                let question = msg!("line-ask-own-password");
                dialer.proof = ask_password(question, format).await?.map(Proof::Password);
                dialer.proof.is_some()
            }
            _ => false,
        };
        if !can_retry {
            return Err(error.into());
        }
    }
}

/// Those of the command line's `intents` that apply. A player who is in the middle of a game goes
/// back to it, so only a request to watch a particular table is kept.
pub(crate) fn applicable(mut intents: Vec<Intent>, view: &View) -> Vec<Intent> {
    intents.retain(|intent| !view.is_playing() || matches!(intent, Intent::Watch(_)));
    intents
}
