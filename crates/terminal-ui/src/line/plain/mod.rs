//! Line mode for a person, in their language.

mod lobby;
mod table;

use std::{io, net::SocketAddr, path::Path};

use client_core::{ConnectError, Stop, Update, View};
use presenter::{
    Language, chat,
    line::{Problem, help},
    tr,
};
use wire_protocol::{ChatMode, ChatScope, Farewell, Venue};

use crate::{
    output::{columns, line, remark},
    words,
};

#[derive(Clone, Copy)]
pub(super) struct Plain(pub(super) Language);

impl Plain {
    pub(super) fn update(self, update: &Update, view: &View) -> io::Result<()> {
        let Self(language) = self;
        match update {
            Update::Connected => self.connected(view),
            Update::Reconnecting => line(tr!(language, "reconnecting")),
            Update::Stopped(Stop::Refused(ConnectError::Refused(Farewell::SignedOut))) => {
                line(tr!(language, "line-signed-out"))
            }
            // These end line mode, which gives the reason on stderr.
            Update::Stopped(_) | Update::EngineFailed(..) => Ok(()),
            Update::Rejected(why) => self.rejected(why),
            Update::Waiting => view.waiting.iter().try_for_each(|waiting| self.waiting(waiting)),
            Update::Left => line(tr!(language, "line-left")),
            Update::StartedElsewhere(table) | Update::YourMove(table) => {
                let text = language.notice(update, view).unwrap_or_default();
                line(tr!(language, "line-switch-hint", text = text, table = table))
            }
            Update::Chat(chat) => {
                let text = format!("<{}> {}", chat.from, language.said(&chat.text));
                match chat.scope {
                    ChatScope::Lobby => line(tr!(language, "line-lobby-chat", text = text)),
                    ChatScope::Table => line(text),
                }
            }
            Update::ChatMode(ChatMode::Phrases) => self.phrases(),
            Update::Challenged(table) => self.challenged(table),
            Update::ChallengeWithdrawn(table) => {
                line(tr!(language, "line-challenge-off", table = table))
            }
            Update::Listing(listing) => self.list(listing),
            Update::Answer(answer) => self.answer(answer),
            Update::Hint(text) => line(tr!(language, "line-hinted", example = text)),
            _ => match view.table.as_ref().and_then(|table| self.at_table(update, table)) {
                Some(printed) => printed,
                None => language.notice(update, view).iter().try_for_each(line),
            },
        }
    }

    /// A line for each game that ends, and the state of the connection on stderr.
    pub(super) fn log(self, update: &Update, view: &View) -> io::Result<()> {
        let Self(language) = self;
        match update {
            Update::Connected => self.describe_location(view).iter().for_each(remark),
            Update::Reconnecting => remark(tr!(language, "reconnecting")),
            Update::Ended => return view.table.iter().try_for_each(|table| self.log_game(table)),
            Update::EndedElsewhere(..) | Update::Entry(_) => {
                return language.notice(update, view).iter().try_for_each(line);
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn hosting(self, addresses: &[SocketAddr], links: &[String]) -> io::Result<()> {
        line(tr!(self.0, "line-hosting"))?;
        addresses.iter().try_for_each(|&address| line(words::how_to_join(address)))?;
        if !links.is_empty() {
            line(tr!(self.0, "hosting-link"))?;
        }
        crate::links::show(links)
    }

    pub(super) fn rejected(self, why: &impl Problem) -> io::Result<()> {
        line(tr!(self.0, "line-rejected", why = why.reason(self.0)))
    }

    pub(super) fn saved(self, file: &Path) -> io::Result<()> {
        line(tr!(self.0, "line-saved", file = file.display()))
    }

    pub(super) fn help(self) -> io::Result<()> {
        columns(help(self.0).map(|(form, effect)| [form.into(), effect]))
    }

    fn phrases(self) -> io::Result<()> {
        line(tr!(self.0, "chat-is-phrases"))?;
        let row = |(number, (words, _)): (usize, _)| [format!("{number}."), words];
        columns((1..).zip(chat::phrases(self.0)).map(row))?;
        line(tr!(self.0, "line-phrases"))
    }

    fn connected(self, view: &View) -> io::Result<()> {
        let Some(text) = self.describe_location(view) else { return Ok(()) };
        line(tr!(self.0, "line-see-help", text = text))?;
        view.entries.iter().try_for_each(|entry| line(self.0.own_entry(entry)))?;
        // A live game that is the only one comes to the front by itself.
        match &view.games[..] {
            [] => Ok(()),
            [only] if only.is_live() => Ok(()),
            _ => self.my_games(view),
        }
    }

    fn describe_location(self, view: &View) -> Option<String> {
        let online = view.online.as_ref()?;
        Some(if online.greeting.venue == Venue::Lobby {
            tr!(self.0, "line-in-lobby", name = online.name, lobby = online.greeting.name)
        } else {
            tr!(self.0, "line-at-table", name = online.name)
        })
    }
}
