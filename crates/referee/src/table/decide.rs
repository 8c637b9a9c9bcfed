//! From commands to events. Nothing here changes the table.

use std::time::Duration;

use super::{Command, Event, Offer, OfferId, OfferKind, Refusal, Table};
use crate::{BoardGame, Diagnose, Game, LAG_ALLOWANCE, Millis, Outcome, Reason, Seat, Timestamp};

/// How many offers one seat may make in one turn.
const OFFERS_PER_TURN: usize = 10;

impl Table {
    /// The events that `seat`'s command leads to. `now` is when the command arrived, and `lag` the
    /// round trip to its sender, of which a move is forgiven up to [`LAG_ALLOWANCE`].
    ///
    /// A move that was already played leads to no event. A command that comes after a flag has
    /// fallen leads to that loss instead.
    ///
    /// ```
    /// use std::time::{Duration, Instant};
    /// use referee::{Command, Refusal, Seat, Setup, Table};
    ///
    /// let now = Instant::now();
    /// let table = Table::new(Setup::new("gomoku".parse()?), now)?;
    /// let command = Command::Move { ply: 0, text: "h8".into() };
    /// let decide = |seat| table.decide(seat, &command, now, Duration::ZERO);
    /// assert_eq!(decide(Seat::SECOND), Err(Refusal::NotYourTurn));
    /// assert_eq!(decide(Seat::FIRST)?.len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The reason, if the command is not allowed.
    pub fn decide(
        &self,
        seat: Seat,
        command: &Command,
        now: impl Into<Timestamp>,
        lag: Duration,
    ) -> Result<Vec<Event>, Refusal> {
        let now = now.into();
        if self.is_resend(seat, command) {
            return Ok(Vec::new());
        }
        if let Some(events) = self.decide_timeout(now) {
            return Ok(events);
        }
        match *command {
            Command::Move { .. } if self.is_paused => Err(Refusal::Paused),
            Command::Move { ply, ref text } => self.decide_move(seat, ply, text, now, lag),
            Command::Resign => {
                self.require_playing(seat)?;
                Ok(self.forfeit(seat, Reason::Resignation, now))
            }
            Command::Abandon => {
                self.require_playing(seat)?;
                Ok(self.forfeit(seat, Reason::Abandonment, now))
            }
            Command::Abort => self.decide_abort(seat, now),
            Command::Offer(kind) => self.decide_offer(seat, kind, now),
            Command::Accept(id) => self.decide_acceptance(seat, self.open_offer(id)?, now),
            Command::Decline(id) if self.open_offer(id)?.awaited.contains(&seat) => {
                Ok(vec![Event::Declined(seat)])
            }
            Command::Withdraw(id) if self.open_offer(id)?.seat == seat => {
                Ok(vec![Event::Withdrawn(seat)])
            }
            Command::Decline(_) => Err(Refusal::NotAsked),
            Command::Withdraw(_) => Err(Refusal::NoSuchOffer),
        }
    }

    /// The events that end the turn of a player who has run out of time by `now`.
    pub fn decide_timeout(&self, now: impl Into<Timestamp>) -> Option<Vec<Event>> {
        let now = now.into();
        (self.deadline()? <= now).then(|| self.forfeit(self.game.to_move(), Reason::Timeout, now))
    }

    /// The events that take `seat`'s player out of the game by the operator's order, if they are in
    /// it. A game for two is called off, and a bigger table plays on without them.
    pub fn decide_removal(&self, seat: Seat, now: impl Into<Timestamp>) -> Option<Vec<Event>> {
        let now = now.into();
        self.is_playing(seat).then(|| match self.setup.game.seats() {
            2 => vec![self.ending(Outcome::new(None, Reason::Aborted), now)],
            _ => self.forfeit(seat, Reason::Abandonment, now),
        })
    }

    /// `seat` loses. At a table for two that ends the game; at a bigger one the rest play on.
    pub(crate) fn forfeit(&self, seat: Seat, reason: Reason, now: Timestamp) -> Vec<Event> {
        if let Some(mut game) = self.game.retirement(seat).map(|_| self.game.clone())
            && let Some(text) = game.retire(seat)
        {
            return self.with_ending(Event::Retired { seat, text, reason }, &game);
        }
        let winner = self.seats().find(|&other| other != seat);
        vec![self.ending(Outcome::new(winner, reason), now)]
    }

    pub(crate) fn ending(&self, outcome: Outcome, now: Timestamp) -> Event {
        Event::Ended { outcome, spent: self.clock.elapsed(now).into() }
    }

    pub(crate) fn require_playing(&self, seat: Seat) -> Result<(), Refusal> {
        match self.outcome {
            Some(_) => Err(Refusal::GameOver),
            None if self.is_playing(seat) => Ok(()),
            None => Err(Refusal::NotPlaying),
        }
    }

    fn is_resend(&self, sender: Seat, command: &Command) -> bool {
        let Command::Move { ply, text: sent } = command else { return false };
        let played =
            self.ply_events.get(*ply as usize).map(|&number| &self.events[number as usize]);
        matches!(played, Some(Event::Moved { seat, text, .. }) if *seat == sender && text == sent)
    }

    fn decide_move(
        &self,
        seat: Seat,
        ply: u32,
        text: &str,
        now: Timestamp,
        lag: Duration,
    ) -> Result<Vec<Event>, Refusal> {
        self.require_playing(seat)?;
        if seat != self.game.to_move() {
            return Err(Refusal::NotYourTurn);
        }
        if ply != self.ply() {
            return Err(Refusal::StaleMove);
        }
        let spent = self.clock.elapsed(now).saturating_sub(lag.min(LAG_ALLOWANCE));
        if self.clock.is_overdrawn(seat, spent) {
            return Ok(self.forfeit(seat, Reason::Timeout, now));
        }
        let mut game = self.game.clone();
        let text = game.play(text).map_err(|error| Refusal::IllegalMove(error.diagnostic()))?;
        Ok(self.with_ending(Event::Moved { seat, text, spent: spent.into() }, &game))
    }

    /// A ply's event, and the end of the game if the game `after` it is over or the log is full.
    fn with_ending(&self, ply: Event, after: &Game) -> Vec<Event> {
        let too_long = self.events.len() >= Self::MOST_EVENTS;
        let outcome = after.outcome().or(too_long.then(|| Outcome::new(None, Reason::MoveLimit)));
        let ending = outcome.map(|outcome| Event::Ended { outcome, spent: Millis(0) });
        [ply].into_iter().chain(ending).collect()
    }

    fn decide_abort(&self, seat: Seat, now: Timestamp) -> Result<Vec<Event>, Refusal> {
        self.require_playing(seat)?;
        // The whole log counts, or a takeback would reopen the way out of a lost game.
        let has_moved = |player| {
            self.events.iter().any(|e| matches!(*e, Event::Moved { seat, .. } if seat == player))
        };
        if self.playing().all(has_moved) {
            return Err(Refusal::TooLateToAbort);
        }
        Ok(vec![self.ending(Outcome::new(None, Reason::Aborted), now)])
    }

    fn decide_offer(
        &self,
        seat: Seat,
        kind: OfferKind,
        now: Timestamp,
    ) -> Result<Vec<Event>, Refusal> {
        match self.offer() {
            // Two takebacks ask for different things, so the second is a counter-offer.
            Some(open) if open.kind == kind && kind != OfferKind::Takeback => {
                return self.decide_acceptance(seat, open, now);
            }
            _ => self.require_possible(seat, kind)?,
        }
        if self.offers_this_turn(seat) >= OFFERS_PER_TURN {
            return Err(Refusal::TooManyOffers);
        }
        Ok(vec![Event::Offered { seat, kind }])
    }

    /// A move restarts the count, and so does a takeback until the log is full. Only a move ends a
    /// game for its length, so the log must not grow far past its limit without one.
    fn offers_this_turn(&self, asker: Seat) -> usize {
        let starts_turn = |event: &Event| match event {
            Event::Moved { .. } | Event::Retired { .. } => true,
            Event::TookBack { .. } => self.events.len() < Self::MOST_EVENTS,
            _ => false,
        };
        self.events
            .iter()
            .rev()
            .take_while(|event| !starts_turn(event))
            .filter(|event| matches!(event, Event::Offered { seat, .. } if *seat == asker))
            .count()
    }

    fn require_possible(&self, seat: Seat, kind: OfferKind) -> Result<(), Refusal> {
        match kind {
            OfferKind::Takeback => {
                self.require_playing(seat)?;
                self.before_last_move(seat).map(drop)
            }
            OfferKind::Draw => {
                self.require_playing(seat)?;
                let retired = self.plies().filter(|e| matches!(e, Event::Retired { .. })).count();
                let finished = self.seats().count() - self.playing().count() > retired;
                if finished { Err(Refusal::AlreadyWon) } else { Ok(()) }
            }
            OfferKind::Rematch if self.outcome.is_none() => Err(Refusal::GameRunning),
            OfferKind::Rematch if self.seats().any(|other| other == seat) => Ok(()),
            OfferKind::Rematch => Err(Refusal::NotPlaying),
        }
    }

    /// The ply that `asker`'s takeback returns to. It cannot bring back a player who has finished or
    /// left, since they are not asked, and may be at another table.
    fn before_last_move(&self, asker: Seat) -> Result<u32, Refusal> {
        let undone =
            self.movers().rev().position(|seat| seat == asker).ok_or(Refusal::NothingToTakeBack)?
                + 1;
        let mut out = self.seats().filter(|&seat| !self.game.is_playing(seat)).peekable();
        if out.peek().is_some() {
            let mut before = self.game.clone();
            for _ in 0..undone {
                before.undo();
            }
            if out.any(|seat| before.is_playing(seat)) {
                return Err(Refusal::NothingToTakeBack);
            }
        }
        Ok(self.ply() - undone as u32)
    }

    fn open_offer(&self, id: OfferId) -> Result<&Offer, Refusal> {
        self.offer().filter(|offer| offer.id == id).ok_or(Refusal::NoSuchOffer)
    }

    fn decide_acceptance(
        &self,
        seat: Seat,
        offer: &Offer,
        now: Timestamp,
    ) -> Result<Vec<Event>, Refusal> {
        if !offer.awaited.contains(&seat) {
            return Err(Refusal::NotAsked);
        }
        let mut events = vec![Event::Accepted(seat)];
        if offer.awaited == [seat] {
            events.extend(match offer.kind {
                OfferKind::Takeback => Some(Event::TookBack {
                    ply: self.before_last_move(offer.seat)?,
                    spent: self.clock.elapsed(now).into(),
                }),
                OfferKind::Draw => Some(self.ending(Outcome::new(None, Reason::Agreement), now)),
                OfferKind::Rematch => None,
            });
        }
        Ok(events)
    }
}
