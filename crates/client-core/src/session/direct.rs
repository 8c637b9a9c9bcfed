//! Leaving the lobby for a game between the two machines, and coming back.

use std::{io::ErrorKind, net::SocketAddr};

use lobby_server::ListenAddress;
use tokio::sync::watch;
use wire_protocol::{
    ChatScope, DirectEndpoint, DirectFailure, DirectReport, DirectStep, Fingerprint, Greeting,
    Password, Route, Secret, Seek, SignIn, Terms, Venue,
};

use super::connected::Connected;
use crate::{
    ConnectError, Expecting, Intent, Link, Online, Rejection, Update,
    hosting::Host,
    net::{Endpoint, Membership, reach},
};

/// How far a direct game has come.
#[derive(Debug)]
pub(super) enum DirectGame {
    None,
    /// The table is there, and the lobby has yet to send the players to it.
    Prepared(Box<Membership>),
    Running,
}

impl Connected {
    /// Takes the steps toward a direct game that the lobby has asked for, and closes a port that is
    /// no longer needed.
    pub(super) fn take_direct_steps(&mut self) {
        while let Some(step) = self.remote.poll_direct_step() {
            self.take_direct_step(step);
        }
        if matches!(self.direct_game, DirectGame::Prepared(_))
            && self.remote.view().waiting.is_none()
        {
            self.end_direct_game();
        }
    }

    fn take_direct_step(&mut self, step: DirectStep) {
        match step {
            // Addresses are given away, and ports opened, only for a player who asked for that.
            _ if !self.remote.wants_direct() => {}
            DirectStep::Host(terms) => {
                let endpoint = self.open_table(terms).map(Box::new);
                let failed = DirectReport::Failed(DirectFailure::CannotListen);
                self.remote.report_direct(endpoint.map_or(failed, DirectReport::Listening));
            }
            DirectStep::Reach(ip, endpoint) => {
                let (address, key) = (SocketAddr::new(ip, endpoint.port), endpoint.fingerprint);
                if self.prepare(address, endpoint).is_some() {
                    self.probe.spawn(probe(address, key));
                } else {
                    self.remote.report_direct(DirectReport::Failed(DirectFailure::NoAnswer));
                }
            }
            DirectStep::Go(terms, seat) => {
                if let DirectGame::Prepared(table) = &self.direct_game {
                    self.switch_to(Membership::clone(table));
                    self.direct_game = DirectGame::Running;
                    self.remote.announce(Update::Direct(Ok(())));
                    self.remote
                        .handle_intent(Intent::Seek(Seek { seat: Some(seat), ..terms.into() }));
                }
            }
            DirectStep::Failed(why) => {
                self.end_direct_game();
                self.remote.announce(Update::Direct(Err(why)));
            }
        }
    }

    /// Deals with the intents that mean something else during a direct game, and returns the rest.
    pub(super) fn intercept(&mut self, intent: Intent) -> Option<Intent> {
        let is_up = self.remote.view().link() == Some(Link::Up);
        let rejection = match intent {
            _ if self.identity.is_none() => return Some(through_lobby(intent)),
            _ if !matches!(self.direct_game, DirectGame::Running) => return Some(intent),
            Intent::Leave if is_up && self.remote.view().is_playing() => Rejection::GameUnfinished,
            Intent::Leave => {
                self.return_to_lobby(Update::Left);
                return None;
            }
            Intent::Seek(_)
            | Intent::Join(..)
            | Intent::Watch(_)
            | Intent::Browse(Some(_))
            | Intent::Query(_)
            | Intent::Block(_)
            | Intent::Unblock(_)
            | Intent::Report(..)
            | Intent::Chat(ChatScope::Lobby, _) => Rejection::NeedsLobby,
            intent => return Some(intent),
        };
        self.remote.announce(Update::Rejected(rejection));
        None
    }

    pub(super) fn return_to_lobby(&mut self, why: Update) {
        self.end_direct_game();
        self.switch_to(self.membership.clone());
        self.remote.announce(why);
    }

    fn end_direct_game(&mut self) {
        self.direct_game = DirectGame::None;
        self.probe.abort_all();
        drop(self.host.take());
    }

    /// Listens only where the lobby sees this machine, since that is the address that the guest gets.
    fn open_table(&mut self, terms: Terms) -> Option<DirectEndpoint> {
        let ticket: Password = hex::encode(Secret::random().ok()?.0).parse().ok()?;
        let listen = ListenAddress(SocketAddr::new(self.local_ip?, 0));
        let host = Host::start(terms, listen.into(), Some(ticket.clone())).ok()?;
        let endpoint = DirectEndpoint {
            port: host.local_address.port(),
            fingerprint: host.fingerprint,
            ticket,
        };
        self.prepare(host.local_address, endpoint.clone())?;
        self.host = Some(host);
        Some(endpoint)
    }

    /// The way into the direct table. The lobby's secret does not go there.
    fn prepare(&mut self, address: SocketAddr, endpoint: DirectEndpoint) -> Option<()> {
        let Membership { online, pings, sign_in, .. } = self.membership.clone();
        let terms = self.remote.view().waiting.as_ref()?.table.terms.clone();
        let greeting = Greeting { venue: Venue::Table(terms), ..online.greeting.clone() };
        let table = Membership {
            endpoint: Endpoint::Network {
                address: address.into(),
                expecting: Expecting::Table,
                is_vouched: false,
            },
            online: Online { greeting, fingerprint: endpoint.fingerprint, ..online },
            pings,
            sign_in: watch::Sender::new(SignIn {
                secret: Secret::random().ok()?,
                lobby_password: Some(endpoint.ticket),
                mark: None,
                ..sign_in.borrow().clone()
            }),
        };
        self.direct_game = DirectGame::Prepared(Box::new(table));
        Some(())
    }
}

/// The same intent, without any wish for a direct game.
fn through_lobby(intent: Intent) -> Intent {
    match intent {
        Intent::Seek(seek) => Intent::Seek(Seek { route: Route::Lobby, ..seek }),
        Intent::Join(table, _) => Intent::Join(table, Route::Lobby),
        intent => intent,
    }
}

async fn probe(address: SocketAddr, key: Fingerprint) -> DirectReport {
    DirectReport::Failed(match reach(&address.into(), key, false).await {
        Ok(_) => return DirectReport::Reached,
        Err(ConnectError::Unreachable(_, error)) => match error.kind() {
            ErrorKind::ConnectionRefused => DirectFailure::Refused,
            ErrorKind::HostUnreachable | ErrorKind::NetworkUnreachable => DirectFailure::NoRoute,
            _ => DirectFailure::NoAnswer,
        },
        Err(_) => DirectFailure::WrongPeer,
    })
}
