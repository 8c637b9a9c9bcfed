//! The organiser's desk: all that organisers and the operator can do to players and games.
//!
//! The browser's pages and `qiyuan admin` both give it [`Order`]s. It logs each, changes what is
//! stored, and then tells the lobby, if that is running.

mod card;
mod error;
mod export;
mod order;
mod organisers;
mod players;
mod roster;
mod tournaments;

use std::sync::Arc;

use referee::Ruling;
use tokio::runtime;
use wire_protocol::{Name, TableId, Terms};

pub(crate) use self::export::{BYTE_ORDER_MARK, as_text};
pub use self::{
    card::Card,
    error::DeskError,
    export::{Detail, ExportError, Period, for_each_game, write_csv},
    order::{Done, Order},
    organisers::{LINK_DAYS, SESSION_DAYS},
    roster::CARD_LINK_DAYS,
};
use crate::{
    Config, LobbyHandle,
    lobby::{Census, Change},
    server::Urls,
    store::{
        Action, Actor, Deed, Entry, HouseRules, PlayerId, PlayerRecord, ReportId, Store,
        StoreError, unix_time,
    },
};

const SECONDS_IN_A_DAY: i64 = 24 * 60 * 60;

/// A lobby, in the hands of an organiser or its operator. Its calls block.
#[derive(Debug)]
pub struct Desk {
    store: Arc<dyn Store>,
    actor: Actor,
    urls: Urls,
    running: Option<(LobbyHandle, runtime::Handle)>,
}

impl Desk {
    /// The desk of a running lobby. Call this inside the lobby's runtime, and use the desk on a
    /// thread that may block.
    pub(crate) fn of_running(store: Arc<dyn Store>, actor: Actor, lobby: LobbyHandle) -> Self {
        let urls = lobby.desk_urls();
        Self { store, actor, urls, running: Some((lobby, runtime::Handle::current())) }
    }

    /// The operator's desk at a lobby that is not running, and has these settings.
    pub fn of_stopped(store: Arc<dyn Store>, config: &Config) -> Self {
        let urls = Urls::of(config.listen.0, config);
        Self { store, actor: Actor::Operator, urls, running: None }
    }

    /// The lobby's store, to read from. A change that is made there directly is not logged.
    pub fn store(&self) -> &(dyn Store + 'static) {
        &*self.store
    }

    /// What is going on, private tables included.
    ///
    /// # Errors
    /// If the lobby is not running.
    pub fn census(&self) -> Result<Census, DeskError> {
        self.wait(LobbyHandle::census)?.ok_or(DeskError::NotRunning)
    }

    /// Carries out an order.
    ///
    /// # Errors
    /// Why it was not carried out.
    pub fn carry_out(&self, order: Order) -> Result<Done, DeskError> {
        match order {
            Order::Census => return self.census().map(Done::Census),
            Order::Appoint(name) => return self.appoint(&name).map(Done::Links),
            Order::Seat(terms, players) => return self.seat(terms, &players).map(Done::Table),
            Order::Code(name) => return self.sign_in_code(&name).map(Done::Code),
            Order::Enrol(names) => return self.enrol(&names).map(Done::Cards),
            Order::NewCards(name) => return self.new_cards(name.as_ref()).map(Done::Cards),
            Order::NewTournament(plan) => return self.new_tournament(plan).map(Done::Tournament),
            Order::Tournament(id, order) => self.direct(id, order)?,
            Order::Dismiss(name) => self.dismiss(&name)?,
            Order::Rule(table, ruling) => self.rule(table, ruling)?,
            Order::Kick(name) => self.kick(name)?,
            Order::Impose(sanction, name) => self.impose(sanction, &name)?,
            Order::Lift(sanction, name) => self.lift(sanction, &name)?,
            Order::Rename(name, new) => self.rename(&name, new)?,
            Order::Delete(name) => self.delete(&name)?,
            Order::StrikeOff(name) => self.strike_off(&name)?,
            Order::SetChat(chat) => {
                self.set_rules(Deed::SetChat(chat), |rules| HouseRules { chat, ..rules })?;
                self.tell(Change::Chat(chat));
            }
            Order::SetEntry(entry) => {
                self.set_rules(Deed::SetEntry(entry), |rules| HouseRules { entry, ..rules })?;
                self.enforce_roster()?;
            }
            Order::CloseReport(report) => self.close_report(report)?,
        }
        Ok(Done::Nothing)
    }

    /// Does `action`, which concerns these `players`. It is logged first, so that not even a crash
    /// leaves it done and not logged, and is taken out of the log again if it fails.
    ///
    /// # Errors
    /// That of `action`, or the store's if the log cannot be written.
    pub fn logged<T, E: From<StoreError>>(
        &self,
        deed: Deed,
        players: &[PlayerId],
        note: String,
        action: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        let (actor, players) = (self.actor.clone(), players.into());
        let entry = self.store.log(&Action { time: unix_time(), actor, deed, players, note })?;
        action().inspect_err(|_| {
            if let Err(error) = self.store.retract(entry) {
                tracing::warn!(%error, "an action that failed stays in the organisers' log");
            }
        })
    }

    /// Asks something of the running lobby, and waits for its answer.
    ///
    /// # Errors
    /// If the lobby is not running.
    pub fn wait<T>(&self, ask: impl AsyncFnOnce(&LobbyHandle) -> T) -> Result<T, DeskError> {
        let (lobby, runtime) = self.running.as_ref().ok_or(DeskError::NotRunning)?;
        Ok(runtime.block_on(ask(lobby)))
    }

    /// Tells the lobby of a stored change. One that is not running reads it when it starts.
    fn tell(&self, change: Change) {
        self.wait(async |lobby| lobby.tell(change).await).ok();
    }

    fn player(&self, name: &Name) -> Result<PlayerRecord, DeskError> {
        self.store.player(name)?.ok_or_else(|| DeskError::NoSuchPlayer(name.clone()))
    }

    fn seat(&self, terms: Terms, names: &[Name]) -> Result<TableId, DeskError> {
        let id = |name| match self.player(name)? {
            player if player.banned => Err(DeskError::Banned(player.name)),
            player => Ok(player.id),
        };
        let players = names.iter().map(id).collect::<Result<Vec<_>, _>>()?;
        self.logged(Deed::Seated, &players, terms.setup.game.to_string(), || {
            Ok(self.wait(async |lobby| lobby.start_game(terms, names).await)??)
        })
    }

    fn rule(&self, table: TableId, ruling: Ruling) -> Result<(), DeskError> {
        let game = self.census()?.games.into_iter().find(|game| game.id == table);
        let seated = game.ok_or(DeskError::NoSuchGame(table))?.players;
        // A table of three or more plays on after one of its players is deleted. That name finds
        // nobody, so the log then names no players.
        let players: Result<Vec<_>, _> =
            seated.iter().map(|player| self.player(&player.name).map(|it| it.id)).collect();
        self.logged(Deed::Ruled(table, ruling), &players.unwrap_or_default(), String::new(), || {
            self.wait(async |lobby| lobby.rule(table, ruling).await)?
        })
    }

    fn set_rules(
        &self,
        deed: Deed,
        change: impl FnOnce(HouseRules) -> HouseRules,
    ) -> Result<(), DeskError> {
        let set = || self.store.set_house_rules(change(self.store.house_rules()?));
        Ok(self.logged(deed, &[], String::new(), set)?)
    }

    /// Disconnects the people who are not on the roster, if only those on it may come in.
    fn enforce_roster(&self) -> Result<(), DeskError> {
        if self.store.house_rules()?.entry == Entry::Roster {
            let roster = self.store.players()?.into_iter().filter(|player| player.is_on_roster);
            self.tell(Change::Roster(roster.map(|player| player.id).collect()));
        }
        Ok(())
    }

    fn close_report(&self, id: ReportId) -> Result<(), DeskError> {
        let report = self.store.reports()?.into_iter().find(|&(other, _)| other == id);
        let (_, report) = report.ok_or(DeskError::NoSuchReport)?;
        let players = [self.player(&report.reporter)?.id, self.player(&report.reported)?.id];
        let close = || self.store.close_report(id);
        Ok(self.logged(Deed::ClosedReport, &players, String::new(), close)?)
    }
}
