//! From events to the table's next state.

use super::{Event, Offer, OfferId, OfferKind, SetupError, Table};
use crate::{MoveError, Seat, Timestamp, TurnTime};

/// Why an event cannot be part of this table's log.
#[derive(Debug, thiserror::Error)]
pub enum EventError {
    /// The log's game cannot start.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// Its move cannot be played.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// It names a seat, a ply or an offer that is not there.
    #[error("event {0} does not follow from the ones before it")]
    OutOfPlace(u32),
}

impl Table {
    /// Makes an event happen at `now`.
    ///
    /// # Errors
    /// If the event does not fit this table, which is then unchanged. That never happens to the
    /// events that this table has just decided on.
    pub fn apply(&mut self, event: Event, now: impl Into<Timestamp>) -> Result<(), EventError> {
        if !self.fits(&event) {
            return Err(EventError::OutOfPlace(self.next_event()));
        }
        let (on_move, now) = (self.game.to_move(), now.into());
        match event {
            Event::Moved { seat, ref text, spent } => {
                self.add_ply(text)?;
                self.clock.charge(seat, spent);
                self.clock.add_increment(seat);
                self.clock.start_turn(now);
            }
            Event::Retired { seat, ref text, .. } => {
                self.add_ply(text)?;
                if seat == on_move {
                    self.clock.start_turn(now);
                }
            }
            Event::Offered { seat, kind } => {
                let asked = |&other: &Seat| kind == OfferKind::Rematch || self.is_playing(other);
                let awaited = self.seats().filter(|&other| other != seat).filter(asked).collect();
                self.offer = Some(Offer { id: OfferId(self.next_event()), kind, seat, awaited });
            }
            Event::Accepted(seat) => {
                if let Some(offer) = &mut self.offer {
                    offer.awaited.retain(|&other| other != seat);
                }
            }
            Event::Declined(_) | Event::Withdrawn(_) => self.offer = None,
            Event::TookBack { ply, spent } => {
                for _ in self.ply_events.drain(ply as usize..) {
                    self.game.undo();
                }
                self.offer = None;
                self.clock.charge(on_move, spent);
                self.clock.start_turn(now);
            }
            Event::Ended { ref outcome, spent } => {
                self.outcome = Some(outcome.clone());
                self.offer = None;
                self.is_paused = false;
                self.clock.set_turn_time(TurnTime::Paused(spent), now);
            }
            Event::Paused { spent } => {
                self.is_paused = true;
                self.clock.set_turn_time(TurnTime::Paused(spent), now);
            }
            Event::Resumed => {
                self.is_paused = false;
                self.clock.resume(now);
            }
            Event::TimeAdded { seat, time } => self.clock.add_time(seat, time.into()),
        }
        // A player may leave a paused table of three or more, which begins the next turn.
        if self.is_paused {
            self.clock.pause(now);
        }
        self.events.push(event);
        Ok(())
    }

    /// Events come from storage and from the network, so their seats and plies are not trusted.
    fn fits(&self, event: &Event) -> bool {
        let is_seat = |seat: &Seat| seat.index() < self.setup.game.seats();
        let running = self.outcome.is_none();
        match event {
            Event::Moved { seat, .. } => running && *seat == self.game.to_move(),
            Event::Retired { seat, .. } | Event::TimeAdded { seat, .. } => self.is_playing(*seat),
            Event::Paused { .. } | Event::Resumed => running,
            Event::Offered { seat, .. } => is_seat(seat),
            Event::Accepted(seat) | Event::Declined(seat) | Event::Withdrawn(seat) => {
                is_seat(seat) && self.offer().is_some()
            }
            Event::TookBack { ply, .. } => running && *ply < self.ply(),
            Event::Ended { outcome, .. } => {
                let places_fit = [0, self.setup.game.seats()].contains(&outcome.places.len());
                running && places_fit && outcome.winner.iter().all(is_seat)
            }
        }
    }

    fn add_ply(&mut self, text: &str) -> Result<(), MoveError> {
        // A replay, so that a stored game still opens if a later version would have ended it sooner.
        self.game.replay(text)?;
        self.ply_events.push(self.next_event());
        self.offer = None;
        Ok(())
    }
}
