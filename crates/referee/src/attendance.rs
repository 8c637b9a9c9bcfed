//! Who is at the table, and how long the others must wait for someone who is not.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{Event, Outcome, Reason, Refusal, Seat, Table, TimeControl, Timestamp};

/// How long a table waits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patience {
    /// How long a player may be disconnected before the others may claim the game.
    pub grace: Duration,
    /// How long a move may take in a game with no clock before the player is reminded.
    pub reminder: Duration,
    /// How long after the reminder the others may claim the game.
    pub after_reminder: Duration,
    /// How long everyone may be away before the game is called off.
    pub desertion: Duration,
}

impl Default for Patience {
    fn default() -> Self {
        Self {
            grace: Duration::from_mins(1),
            reminder: Duration::from_mins(2),
            after_reminder: Duration::from_mins(3),
            desertion: Duration::from_hours(7 * 24),
        }
    }
}

/// How a player is attending to their game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    /// Connected, and keeping nobody waiting.
    Present,
    /// On move for long enough to be reminded.
    Slow,
    /// On move for so long, connected or not, that the others may claim the game.
    Stalling,
    /// Not connected.
    Away,
    /// Not connected for so long that the others may claim the game.
    Gone,
}

/// The players' comings and goings at one [`Table`]. Only
/// [`deserted_since`](Self::deserted_since) outlives a restart, after which everyone is away.
#[derive(Clone, Debug)]
pub struct Attendance {
    patience: Patience,
    away_since: Vec<Option<Timestamp>>,
    remind_at: Timestamp,
}

impl Attendance {
    /// A table at which nobody has been `since` then.
    pub fn new(table: &Table, patience: Patience, since: Timestamp) -> Self {
        let away_since = table.seats().map(|_| Some(since)).collect();
        Self { patience, away_since, remind_at: since + patience.reminder }
    }

    /// `seat` has connected.
    pub fn arrive(&mut self, table: &Table, seat: Seat, now: Timestamp) {
        // Nobody was kept waiting while nobody was here.
        if let Some(deserted) = self.deserted_since(table) {
            self.away_since.iter_mut().flatten().for_each(|since| *since = now);
            self.postpone_reminder(now.since(deserted), now);
        }
        self.set_away(seat, None);
    }

    /// `seat` has lost its connection.
    pub fn leave(&mut self, seat: Seat, now: Timestamp) {
        self.set_away(seat, Some(now));
    }

    /// A new turn has begun.
    pub fn start_turn(&mut self, now: Timestamp) {
        self.remind_at = now + self.patience.reminder;
    }

    /// Nobody could play from `since` until `now`, so that time counts against nobody.
    pub fn excuse(&mut self, table: &Table, since: Timestamp, now: Timestamp) {
        if self.deserted_since(table).is_none() {
            let lost = now.since(since);
            self.away_since.iter_mut().flatten().for_each(|away| *away = now.min(*away + lost));
            self.postpone_reminder(lost, now);
        }
    }

    /// How each seat stands.
    pub fn standings(&self, table: &Table, now: Timestamp) -> impl Iterator<Item = Standing> {
        table.seats().map(move |seat| self.standing(table, seat, now))
    }

    /// The next time after `now` at which a standing changes or something is to be decided.
    pub fn next_change(&self, table: &Table, now: Timestamp) -> Option<Timestamp> {
        if table.outcome().is_some() || table.setup().clock.is_correspondence() {
            return None;
        }
        if let Some(since) = self.deserted_since(table) {
            return Some(since + self.patience.desertion);
        }
        let gone = self.away_since.iter().flatten().map(|&since| since + self.patience.grace);
        let slow = [self.remind_at, self.remind_at + self.patience.after_reminder];
        gone.chain(slow).filter(|&change| change > now).min()
    }

    /// What absence alone decides: a bigger table plays on without a player who is gone, and a
    /// deserted game is called off.
    pub fn decide(&self, table: &Table, now: Timestamp) -> Option<Vec<Event>> {
        if let Some(since) = self.deserted_since(table) {
            let ending = || vec![table.ending(Outcome::new(None, Reason::Aborted), now)];
            return (since + self.patience.desertion <= now).then(ending);
        }
        let gone =
            table.playing().find(|&seat| self.standing(table, seat, now) == Standing::Gone)?;
        (table.playing().count() > 2).then(|| table.forfeit(gone, Reason::Abandonment, now))
    }

    /// The events by which `claimant` stops waiting for a player who is gone or stalling.
    ///
    /// # Errors
    /// If there is no such player.
    pub fn claim(
        &self,
        table: &Table,
        claimant: Seat,
        now: Timestamp,
    ) -> Result<Vec<Event>, Refusal> {
        Ok(table.forfeit(self.overdue(table, claimant, now)?, Reason::Abandonment, now))
    }

    /// `waiter` gives a player who is gone or stalling as long again.
    ///
    /// # Errors
    /// If there is no such player.
    pub fn wait(&mut self, table: &Table, waiter: Seat, now: Timestamp) -> Result<(), Refusal> {
        let overdue = self.overdue(table, waiter, now)?;
        if let Some(since) = &mut self.away_since[overdue.index()] {
            *since = now;
        }
        if overdue == table.game().to_move() {
            self.remind_at = self.remind_at.max(now);
        }
        Ok(())
    }

    fn overdue(&self, table: &Table, asker: Seat, now: Timestamp) -> Result<Seat, Refusal> {
        table.require_playing(asker)?;
        let mut others = table.playing().filter(|&seat| seat != asker);
        others
            .find(|&seat| {
                matches!(self.standing(table, seat, now), Standing::Gone | Standing::Stalling)
            })
            .ok_or(Refusal::NothingToClaim)
    }

    fn standing(&self, table: &Table, seat: Seat, now: Timestamp) -> Standing {
        let awaited = table.is_playing(seat)
            && !table.is_paused()
            && !table.setup().clock.is_correspondence()
            && self.deserted_since(table).is_none();
        let is_untimed = table.setup().clock == TimeControl::Unlimited;
        let idling = awaited && is_untimed && seat == table.game().to_move();
        match self.away_since[seat.index()] {
            Some(since) if awaited && now >= since + self.patience.grace => Standing::Gone,
            _ if idling && now >= self.remind_at + self.patience.after_reminder => {
                Standing::Stalling
            }
            Some(_) => Standing::Away,
            None if idling && now >= self.remind_at => Standing::Slow,
            None => Standing::Present,
        }
    }

    /// When the last of those still playing left, if they all have. A correspondence game is never
    /// deserted: its clock ends it.
    pub fn deserted_since(&self, table: &Table) -> Option<Timestamp> {
        if table.setup().clock.is_correspondence() {
            return None;
        }
        let mut departures = table.playing().map(|seat| self.away_since[seat.index()]);
        let first = departures.next()??;
        departures.try_fold(first, |latest, since| Some(latest.max(since?)))
    }

    fn postpone_reminder(&mut self, by: Duration, now: Timestamp) {
        self.remind_at = (self.remind_at + by).min(now + self.patience.reminder);
    }

    fn set_away(&mut self, seat: Seat, since: Option<Timestamp>) {
        if let Some(entry) = self.away_since.get_mut(seat.index()) {
            *entry = since;
        }
    }
}
