//! What the player is told of a session's updates.

use client_core::{OfferEnd, SyncCause, Update, View};
use wire_protocol::ChatMode;

use super::Language;
use crate::tr;

impl Language {
    /// What to show for a moment about an update. There is none if the view already shows it.
    pub fn notice(self, update: &Update, view: &View) -> Option<String> {
        let name = |seat| Some(self.seat_name(view.table.as_ref()?, seat));
        Some(match update {
            Update::Stopped(why) => self.error(why),
            Update::Rejected(why) => self.error(why),
            Update::TableClosed(why) => tr!(self, "notice-table-closed", why = self.error(why)),
            Update::NotSaved(why) => tr!(self, "notice-not-saved", why = self.error(why)),
            Update::Retired(seat, reason) => {
                tr!(self, "notice-retired", name = name(*seat)?, reason = self.reason(*reason))
            }
            Update::OfferEnded(kind, OfferEnd::Accepted) => {
                tr!(self, "offer-accepted", kind = kind)
            }
            Update::OfferEnded(kind, OfferEnd::Declined(seat)) => {
                tr!(self, "offer-declined", name = name(*seat)?, kind = kind)
            }
            Update::OfferEnded(_, OfferEnd::Withdrawn) => tr!(self, "offer-withdrawn"),
            Update::Rated(ratings) => {
                let own = view.table.as_ref()?.own_seat()?;
                tr!(self, "notice-rated", rating = self.rating(*ratings.get(own.index())?))
            }
            Update::StartedElsewhere(table) => {
                let names = self.opponents(view.game(*table)?);
                tr!(self, "notice-started-elsewhere", table = table, names = names)
            }
            Update::YourMove(table) => {
                let names = self.opponents(view.game(*table)?);
                tr!(self, "notice-your-move", table = table, names = names)
            }
            Update::ChatElsewhere(table, line) => {
                tr!(
                    self,
                    "notice-chat-elsewhere",
                    table = table,
                    name = line.from,
                    text = self.said(&line.text)
                )
            }
            Update::EndedElsewhere(game, outcome) => {
                let over = tr!(
                    self,
                    "notice-ended-elsewhere",
                    table = game.id,
                    names = self.opponents(game)
                );
                let result = outcome.as_ref().zip(game.table.known());
                let result = result.map(|(outcome, table)| self.result(outcome, table));
                result.map(|result| self.aside(&over, &result)).unwrap_or(over)
            }
            Update::UnknownChallenge(unknown) => {
                let (name, terms) = (unknown.players.first()?, self.unknown_terms(unknown));
                tr!(self, "notice-unknown-challenge", name = name, terms = terms)
            }
            Update::Synced(SyncCause::Paused) => tr!(self, "game-paused"),
            Update::Synced(SyncCause::Resumed) => tr!(self, "game-resumed"),
            Update::Synced(SyncCause::TimeAdded(seat)) => {
                tr!(self, "game-time-added", name = name(*seat)?)
            }
            Update::Entry(entry) => self.own_entry(entry),
            Update::PasswordSet => tr!(self, "notice-password-set"),
            Update::Direct(Ok(())) => tr!(self, "notice-direct"),
            Update::Direct(Err(why)) => tr!(self, "notice-not-direct", why = self.error(why)),
            Update::HostLeft => tr!(self, "notice-host-left"),
            Update::EngineFailed(seat, why) => {
                tr!(self, "notice-engine-failed", name = name(*seat)?, why = self.error(why))
            }
            Update::ChatMode(ChatMode::Free) => tr!(self, "chat-is-free"),
            Update::ChatMode(ChatMode::Phrases) => tr!(self, "chat-is-phrases"),
            Update::ChatMode(ChatMode::Off) => tr!(self, "chat-is-off"),
            Update::Blocked(name) => tr!(self, "notice-blocked", name = name),
            Update::Unblocked(name) => tr!(self, "notice-unblocked", name = name),
            Update::Reported(name) => tr!(self, "notice-reported", name = name),
            _ => return None,
        })
    }
}
