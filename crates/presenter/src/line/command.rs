//! What can be typed in line mode.

use std::{io, str::FromStr};

use client_core::{Intent, View};
use referee::{MoveError, OfferKind};
use wire_protocol::{
    Access, ChatScope, ChatTextError, EntryRequest, List, Page, Password, PasswordError, Query,
    Refusal, Route, TableCode, TableId, TableKey,
};

use super::{LONGEST_LINE, folded, help::form, terms};
use crate::{Explain, chat};

/// A typed line.
#[derive(Debug, PartialEq)]
pub enum LineCommand {
    /// What to send to the session, in this order. A blank line has nothing.
    Intents(Vec<Intent>),
    /// Shows the position.
    Board,
    /// Shows the moves so far, and the legal ones.
    Moves,
    /// Lists the player's unfinished games.
    MyGames,
    /// Saves the game in the file that was typed. It is for whoever carries the lines to allow that.
    Save(String),
    /// Sets this password or, with none, one that is to be asked for.
    Password(Option<Password>),
    /// Lists the commands.
    Help,
    /// Ends the session.
    Quit,
}

/// Why a line is no [`LineCommand`]. None repeats more than one word, since the rest may be a password.
#[derive(Debug, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "each message says it")]
pub enum CommandError {
    #[error("a line can have at most {LONGEST_LINE} bytes")]
    LineTooLong,
    #[error("that line is not UTF-8; set the terminal's encoding to it")]
    NotUtf8,
    #[error("a quotation mark is not closed")]
    Quoting,
    #[error("that is typed as: {0}")]
    Usage(&'static str),
    #[error("no such command: {0:?}; type help")]
    NoSuchCommand(String),
    #[error("no such command or move: {0:?}; {1}")]
    #[strum(serialize = "no-such-command")]
    NoSuchCommandOrMove(String, MoveError),
    #[error("{0:?}: {1}")]
    BadValue(String, Box<dyn Explain + Send + Sync>),
    #[error("{0:?} is not a number")]
    #[strum(serialize = "bad-value")]
    NotANumber(String),
    #[error(transparent)]
    BadChat(#[from] ChatTextError),
    #[error(transparent)]
    BadPassword(#[from] PasswordError),
    #[error("the two passwords are not the same")]
    PasswordsDiffer,
    #[error("you have no other game to finish")]
    NoOtherGame,
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("no code can be drawn for the table: {0}")]
    NoRandomness(io::Error),
}

pub(super) fn value<T>(word: &str) -> Result<T, CommandError>
where
    T: FromStr<Err: Explain + Send + Sync + 'static>,
{
    word.parse().map_err(|error| CommandError::BadValue(word.into(), Box::new(error)))
}

pub(super) fn number<T: FromStr>(word: &str) -> Result<T, CommandError> {
    folded(word).parse().map_err(|_| CommandError::NotANumber(word.into()))
}

fn table_key(word: &str) -> Result<TableKey, CommandError> {
    value(&folded(word))
}

pub(super) fn usage(verb: &str) -> CommandError {
    CommandError::Usage(form(verb).unwrap_or("help"))
}

impl LineCommand {
    /// Reads a line, as it is meant while the session shows `view`.
    ///
    /// # Errors
    /// If it is neither a command nor, at a game, written like a move.
    pub fn parse(line: &str, view: &View) -> Result<Self, CommandError> {
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.len() > LONGEST_LINE {
            return Err(CommandError::LineTooLong);
        }
        let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let verb = folded(verb);
        let verb = verb.trim_start_matches('/');
        let intent = match (verb, rest.trim()) {
            ("", "") => return Ok(Self::Intents(Vec::new())),
            ("board", "") => return Ok(Self::Board),
            ("moves", "") => return Ok(Self::Moves),
            ("my-games", "") => return Ok(Self::MyGames),
            ("help" | "?", _) => return Ok(Self::Help),
            ("quit" | "exit", "") => return Ok(Self::Quit),
            ("say", text) => Intent::Chat(table_or_lobby(view), chat::meant(text.parse()?, view)),
            ("shout", text) => Intent::Chat(ChatScope::Lobby, chat::meant(text.parse()?, view)),
            ("password", "") => return Ok(Self::Password(None)),
            ("password", password) => return Ok(Self::Password(Some(password.parse()?))),
            ("sign-out", "") => Intent::SignOut,
            ("save" | "fill", "") => return Err(usage(verb)),
            ("save", file) => return Ok(Self::Save(file.into())),
            ("hint", "") => Intent::Hint,
            ("fill", engine) => Intent::Fill(value(engine)?),
            ("draw", "") => Intent::Offer(OfferKind::Draw),
            ("takeback" | "undo", "") => Intent::Offer(OfferKind::Takeback),
            ("rematch", "") => Intent::Offer(OfferKind::Rematch),
            ("accept", "") => Intent::Accept,
            ("decline", "") => Intent::Decline,
            ("withdraw", "") => Intent::Withdraw,
            ("resign", "") => Intent::Resign,
            ("abort", "") => Intent::Abort,
            ("claim", "") => Intent::Claim,
            ("wait", "") => Intent::Wait,
            ("leave" | "cancel", "") => Intent::Leave,
            ("trust", "") => Intent::Trust,
            (_, rest) if form(verb).is_some() => {
                return with_arguments(verb, rest, view).map(Self::Intents);
            }
            _ => match view.table.as_ref().map(|table| table.unreadable(line)) {
                Some(None) => Intent::Move(line.into()),
                Some(Some(why)) => return Err(CommandError::NoSuchCommandOrMove(verb.into(), why)),
                None => return Err(CommandError::NoSuchCommand(verb.into())),
            },
        };
        Ok(Self::Intents(vec![intent]))
    }
}

/// Words, and whatever stands in double quotes. Every other character stands for itself.
fn split(text: &str) -> Result<Vec<String>, CommandError> {
    let mut is_quoted = false;
    let is_quote = |c| matches!(c, '"' | '“' | '”');
    let pieces = text.split(|c: char| {
        is_quoted ^= is_quote(c);
        c.is_whitespace() && !is_quoted
    });
    let mut words: Vec<_> = pieces.map(|word| word.replace(is_quote, "")).collect();
    words.retain(|word| !word.is_empty());
    if is_quoted { Err(CommandError::Quoting) } else { Ok(words) }
}

fn table_or_lobby(view: &View) -> ChatScope {
    if view.table.is_some() || view.waiting.is_some() { ChatScope::Table } else { ChatScope::Lobby }
}

fn list(name: &str) -> Option<List> {
    match name {
        "players" => Some(List::Players),
        "tables" => Some(List::OpenTables),
        "games" => Some(List::Games),
        "tournaments" => Some(List::Tournaments),
        _ => None,
    }
}

fn browse(list: List, page: &[&str]) -> Result<Intent, CommandError> {
    let page: u16 = page.first().map_or(Ok(1), |page| number(page))?;
    Ok(Intent::Browse(Some(Page { list, number: page.saturating_sub(1) })))
}

/// Switches only to a game of the player's own, so that a mistyped number does not make them a
/// spectator.
fn switch(table: TableId, view: &View) -> Result<Intent, CommandError> {
    let game = view.game(table).ok_or(Refusal::NoSuchTable)?;
    Ok(Intent::Watch(game.id.into()))
}

fn with_arguments(verb: &str, rest: &str, view: &View) -> Result<Vec<Intent>, CommandError> {
    let arguments = split(rest)?;
    let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
    let history = |player, before| Intent::Query(Query::History { player, before });
    Ok(vec![match (verb, &arguments[..]) {
        ("seek", [game, words @ ..]) => Intent::Seek(terms::seek(game, words, Access::Anyone)?),
        ("private", [game, words @ ..]) => {
            let code = TableCode::random().map_err(CommandError::NoRandomness)?;
            Intent::Seek(terms::seek(game, words, Access::Code(code))?)
        }
        ("challenge", [_, _, ..]) => Intent::Seek(terms::challenge(&arguments)?),
        ("join", [table]) => Intent::Join(table_key(table)?, Route::Lobby),
        ("join", [table, "direct"]) => Intent::Join(table_key(table)?, Route::Direct),
        ("switch", []) => switch(view.next_game().ok_or(CommandError::NoOtherGame)?, view)?,
        ("switch", [table]) => switch(number(table)?, view)?,
        ("watch", [table]) => Intent::Watch(table_key(table)?),
        ("live", ["off"]) => Intent::Browse(None),
        ("live", [name, page @ ..]) if let Some(list) = list(name) => browse(list, page)?,
        ("enter", [tournament]) => Intent::Tournament(number(tournament)?, EntryRequest::Enter),
        ("bye", [tournament]) => Intent::Tournament(number(tournament)?, EntryRequest::Bye),
        ("retire", [tournament]) => Intent::Tournament(number(tournament)?, EntryRequest::Withdraw),
        ("standings", [tournament, page @ ..]) => {
            return Ok(vec![
                browse(List::Standings(number(tournament)?), page)?,
                Intent::Browse(None),
            ]);
        }
        ("history", []) if let Some(online) = &view.online => history(online.name.clone(), None),
        ("history", [name]) => history(value(name)?, None),
        ("history", [name, before]) => history(value(name)?, Some(number(before)?)),
        ("block", [_, ..]) => Intent::Block(value(&arguments.join(" "))?),
        ("unblock", [_, ..]) => Intent::Unblock(value(&arguments.join(" "))?),
        ("report", [name]) => Intent::Report(value(name)?, None),
        ("report", [name, why @ ..]) => Intent::Report(value(name)?, Some(why.join(" ").parse()?)),
        ("download", [table]) => Intent::Query(Query::Game(table_key(table)?)),
        ("leaderboard", [game]) => Intent::Query(Query::Leaderboard(value(game)?)),
        (name, page) if let Some(list) = list(name) => {
            return Ok(vec![browse(list, page)?, Intent::Browse(None)]);
        }
        _ => return Err(usage(verb)),
    }])
}
