//! Carrying out [`Call`]s, and keeping their callers until the store has answered.

use std::{
    collections::HashMap,
    sync::{Arc, Weak},
};

use referee::Timestamp;
use tokio::sync::oneshot;
use wire_protocol::{Farewell, Refusal, TableId, TournamentId};

use super::call::{Call, Edition, Response};
use crate::{
    desk::DeskError,
    lobby::{CallId, Lobby, LobbyEvent, RulingId},
    tournaments::Report,
};

/// What a caller waits for.
#[derive(Debug, PartialEq, Eq, Hash)]
enum Awaited {
    Start(TableId),
    Ruling(RulingId),
    Order(CallId),
}

#[derive(Debug, Default)]
pub(super) struct Callers {
    waiting: HashMap<Awaited, oneshot::Sender<Response>>,
    orders: u64,
    /// The report that was last given of each tournament.
    editions: HashMap<TournamentId, (Edition, Weak<Report>)>,
}

impl Callers {
    pub(super) fn handle(
        &mut self,
        lobby: &mut Lobby,
        call: Call,
        caller: oneshot::Sender<Response>,
        now: Timestamp,
    ) {
        let response = match call {
            Call::Start(terms, players) => match lobby.start_game(terms, &players, now) {
                Ok(table) => return self.keep(Awaited::Start(table), caller),
                Err(refusal) => Response::Started(Err(refusal)),
            },
            Call::Rule(table, ruling) => match lobby.rule(table, ruling, now) {
                Some(id) => return self.keep(Awaited::Ruling(id), caller),
                None => Response::Ruled(Err(DeskError::NoSuchGame(table))),
            },
            Call::Direct(order) => {
                self.orders += 1;
                lobby.handle_call(CallId(self.orders), order, now);
                return self.keep(Awaited::Order(CallId(self.orders)), caller);
            }
            Call::Change(change) => {
                lobby.handle_change(change, now);
                Response::Done
            }
            Call::Kick(name) if lobby.eject(&name, Farewell::Kicked, now) => Response::Done,
            Call::Kick(_) => Response::Absent,
            Call::Census => Response::Census(lobby.census()),
            Call::Listing(page) => Response::Listing(lobby.listing(page)),
            Call::LastLines(players) => Response::LastLines(lobby.last_lines(players)),
            Call::Tournament(id, known) => match lobby.tournament(id) {
                Some(report) => match self.edition(id, &report) {
                    edition if Some(edition) == known => Response::Done,
                    edition => Response::Tournament(edition, report),
                },
                None => Response::Absent,
            },
            Call::TopGames(id, count) => Response::TopGames(lobby.top_games(id, count)),
        };
        caller.send(response).ok();
    }

    /// Answers those whose rulings and orders have been stored or refused.
    pub(super) fn collect(&mut self, lobby: &mut Lobby) {
        while let Some((id, result)) = lobby.poll_ruling() {
            self.respond(&Awaited::Ruling(id), Response::Ruled(result));
        }
        while let Some((id, result)) = lobby.poll_response() {
            self.respond(&Awaited::Order(id), Response::Directed(result));
        }
    }

    /// Answers whoever has started the game that this is about.
    pub(super) fn hear(&mut self, event: &LobbyEvent) {
        let (table, result) = match *event {
            LobbyEvent::GameStarted(ref table) => (table.id, Ok(table.id)),
            LobbyEvent::GameNotStarted(table) => (table, Err(Refusal::Storage)),
            _ => return,
        };
        self.respond(&Awaited::Start(table), Response::Started(result));
    }

    fn keep(&mut self, awaited: Awaited, caller: oneshot::Sender<Response>) {
        self.waiting.insert(awaited, caller);
    }

    fn respond(&mut self, awaited: &Awaited, response: Response) {
        if let Some(caller) = self.waiting.remove(awaited) {
            caller.send(response).ok();
        }
    }

    /// The edition of this report. It is random, so that a lobby which takes over in a cluster does
    /// not give the same edition to another report.
    fn edition(&mut self, id: TournamentId, report: &Arc<Report>) -> Edition {
        let new = || (Edition(fastrand::u64(..)), Arc::downgrade(report));
        let last = self.editions.entry(id).or_insert_with(new);
        if last.1.as_ptr() != Arc::as_ptr(report) {
            *last = new();
        }
        last.0
    }
}
