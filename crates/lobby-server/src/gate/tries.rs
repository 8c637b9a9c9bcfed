//! How often a sign-in may be tried.

use std::time::{Duration, Instant};

use crate::{
    store::{PlayerId, StoreError},
    throttle::{Bucket, Buckets, Origin, Rate},
};

/// Wrong guesses at one player's password or code, from anywhere. A secret is never throttled, so
/// nobody can lock a player out of their own machine.
const TRIES_PER_PLAYER: Rate = Rate { burst: 5, interval: Duration::from_mins(1) };

/// Wrong guesses at anything from one address, which may be a class of poor typists.
const TRIES_PER_ORIGIN: Rate = Rate { burst: 100, interval: Duration::from_secs(2) };

/// Wrong guesses at the lobby's password from a player's own machines, once their address has used
/// up its tries. Strangers cannot spend these, and a former member cannot guess for ever.
const TRIES_PER_MEMBER: Rate = Rate { burst: 100, interval: Duration::from_mins(1) };

/// Names a token bucket of tries. A try is taken before the guess is checked and refunded if it was
/// right, so that parallel guesses gain nothing.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Tries {
    Player(PlayerId),
    Origin(Origin),
    Member(PlayerId),
    /// Guesses at the old password during a change. They are counted apart from sign-ins, so that
    /// strangers cannot hold up a change of password.
    Change(PlayerId),
    /// Guesses from one address at the links of sign-in cards.
    Cards(Origin),
    /// New names from one address, with the number that it may register at once.
    NewNames(Origin, u32),
}

impl Tries {
    /// Takes a try, and says whether one was left.
    pub(crate) fn take(self, buckets: &dyn Buckets, now: Instant) -> Result<bool, StoreError> {
        self.update(buckets, now, |bucket, rate| bucket.take(rate, 1, now))
    }

    /// Whether a guess may be made, which costs a try only if it is wrong.
    pub(super) fn attempt(
        self,
        buckets: &dyn Buckets,
        is_right: bool,
        now: Instant,
    ) -> Result<bool, StoreError> {
        self.update(buckets, now, |bucket, rate| {
            let mut copy = *bucket;
            if is_right { &mut copy } else { bucket }.take(rate, 1, now)
        })
    }

    /// A refund that fails only costs a try.
    pub(crate) fn refund(self, buckets: &dyn Buckets, now: Instant) {
        let refund = |bucket: &mut Bucket, rate| {
            bucket.refund(rate);
            true
        };
        self.update(buckets, now, refund).ok();
    }

    fn update(
        self,
        buckets: &dyn Buckets,
        now: Instant,
        change: impl Fn(&mut Bucket, Rate) -> bool,
    ) -> Result<bool, StoreError> {
        let (key, rate) = match self {
            Self::Player(PlayerId(id)) => (format!("player {id}"), TRIES_PER_PLAYER),
            Self::Origin(origin) => (format!("origin {origin}"), TRIES_PER_ORIGIN),
            Self::Member(PlayerId(id)) => (format!("member {id}"), TRIES_PER_MEMBER),
            Self::Change(PlayerId(id)) => (format!("change {id}"), TRIES_PER_PLAYER),
            Self::Cards(origin) => (format!("cards {origin}"), TRIES_PER_ORIGIN),
            Self::NewNames(origin, burst) => {
                (format!("names {origin}"), Rate { burst, interval: Duration::from_secs(1) })
            }
        };
        buckets.update(&key, now.into(), &|bucket| change(bucket, rate))
    }
}
