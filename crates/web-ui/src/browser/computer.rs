//! A browser's use of the lobby's computer.

use std::{mem, time::Duration};

use client_core::BotError;
use presenter::{Language, Notice, study::Scorer};
use referee::{Seat, Standing};
use tokio::time::Instant;

use super::{
    dispatch::Problem,
    game::computer_seats,
    replay::{ReplayScreen, Reservation},
    screen::Screen,
    tab::TabId,
    task::Browser,
};
use crate::computers::{Permit, Unavailable};

/// How long to wait before calling the computer back, after the lobby has refused it.
const PAUSE: Duration = Duration::from_secs(3);

impl Browser {
    /// Calls `act` on a tab's replay screen, with a function that reserves the computer if it is
    /// needed.
    pub(super) fn review(
        &mut self,
        id: TabId,
        act: impl FnOnce(&mut ReplayScreen, &dyn Fn() -> Reservation) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let Self { tabs, site, pool_user, progress_sender, .. } = self;
        let Some(tab) = tabs.iter_mut().find(|tab| tab.id == id) else { return Ok(()) };
        let (Screen::Replay(replay), language) = (&mut tab.screen, tab.viewer.language) else {
            return Ok(());
        };
        tab.is_stale = true;
        act(replay, &|| {
            let permits = site.computers.reserve(pool_user, 1);
            let permit = permits.and_then(|mut permits| permits.pop().ok_or(Unavailable::Full));
            let permit = permit.map_err(|why| language.text(why.message()))?;
            let sender = progress_sender.clone();
            Ok((Scorer::by(permit.workers(), move || sender.blocking_send()), permit))
        })
    }

    pub(super) fn reserve(&self, count: usize, language: Language) -> Result<Vec<Permit>, Problem> {
        self.site
            .computers
            .reserve(&self.pool_user, count)
            .map_err(|why| language.text(why.message()))
    }

    /// Calls the computer back to each game on show in which the player is waiting for it.
    pub(super) fn recall_computers(&mut self) -> Result<(), Unavailable> {
        let (view, mut result) = (self.session.view(), Ok(()));
        let is_paused = self.no_recall_until.is_some_and(|time| Instant::now() < time);
        for tab in &mut self.tabs {
            let Screen::Game(screen) = &mut tab.screen else { continue };
            let Some(table) = view.followed(screen.table).filter(|it| it.is_playing()) else {
                continue;
            };
            let is_idle = |seat: Seat| table.standings[seat.index()] == Standing::Stalling;
            if table.own_seat().is_some_and(is_idle) && table.table.offer().is_none() {
                continue;
            }
            let mut seats = computer_seats(table, &self.site.keys)
                .filter(|&(seat, _)| table.table.is_playing(seat));
            let recalled = seats.try_for_each(|(_, name)| {
                if is_paused {
                    return Err(Unavailable::Full);
                }
                self.site.computers.recall(&self.pool_user, name, screen.table.into())
            });
            tab.is_stale |=
                mem::replace(&mut screen.lacks_computer, recalled.err()) != recalled.err();
            result = result.and(recalled);
        }
        result
    }

    /// The computer could not sit down, or go on. A tab that was expecting it shows its table instead.
    pub(super) fn computer_failed(&mut self, why: &BotError) {
        self.no_recall_until = Some(Instant::now() + PAUSE);
        for tab in &mut self.tabs {
            if matches!(tab.screen, Screen::Filling) {
                tab.screen = Screen::Waiting;
                tab.notify(Notice::problem(tab.viewer.language.error(why)));
            }
            tab.is_stale = true;
        }
    }
}
