//! Rate limits.

use std::{
    collections::HashMap,
    fmt::{self, Debug},
    hash::Hash,
    net::{IpAddr, Ipv6Addr},
    sync::{Mutex, PoisonError},
    time::Duration,
};

use referee::Timestamp;
use wire_protocol::Refusal;

use crate::store::StoreError;

/// The rate of a token bucket: a burst at once, and then one more each interval.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    /// How many may come at once.
    pub burst: u32,
    /// How long it takes to earn another.
    pub interval: Duration,
}

/// A token bucket, kept as the time at which it will be full again.
#[derive(Clone, Copy, Debug)]
pub struct Bucket {
    full_at: Timestamp,
}

impl Bucket {
    /// A bucket that is full at `now`.
    pub fn new(now: impl Into<Timestamp>) -> Self {
        Self { full_at: now.into() }
    }

    /// When it will be full again.
    pub fn full_at(self) -> Timestamp {
        self.full_at
    }

    /// Takes `count` tokens, if they are there.
    pub fn take(&mut self, rate: Rate, count: u32, now: impl Into<Timestamp>) -> bool {
        let now = now.into();
        let full_at = self.full_at.max(now) + rate.interval * count;
        let allowed = full_at <= now + rate.interval * rate.burst;
        if allowed {
            self.full_at = full_at;
        }
        allowed
    }

    /// Puts one token back.
    pub fn refund(&mut self, rate: Rate) {
        self.full_at = self.full_at - rate.interval;
    }
}

/// The bucket of `key`. Full ones are forgotten.
fn bucket_in<K: Eq + Hash>(
    buckets: &mut HashMap<K, Bucket>,
    key: K,
    now: Timestamp,
) -> &mut Bucket {
    // Sweeping only when the map would grow keeps the cost per call constant.
    if buckets.len() == buckets.capacity() {
        buckets.retain(|_, bucket| bucket.full_at > now);
        buckets.reserve(buckets.len());
    }
    buckets.entry(key).or_insert(Bucket::new(now))
}

/// Keeps the buckets by which sign-ins are limited, which all the nodes of a lobby share.
pub trait Buckets: Debug + Send + Sync {
    /// Changes the bucket of `key` in one step, and gives what `change` says. It may block, and may run
    /// `change` more than once.
    ///
    /// # Errors
    /// If they are in a database, and that fails.
    fn update(
        &self,
        key: &str,
        now: Timestamp,
        change: &dyn Fn(&mut Bucket) -> bool,
    ) -> Result<bool, StoreError>;
}

/// The buckets of a lobby that is one process, which are kept in memory.
#[derive(Debug, Default)]
pub(crate) struct OwnBuckets(Mutex<HashMap<String, Bucket>>);

impl Buckets for OwnBuckets {
    fn update(
        &self,
        key: &str,
        now: Timestamp,
        change: &dyn Fn(&mut Bucket) -> bool,
    ) -> Result<bool, StoreError> {
        let mut buckets = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        Ok(change(bucket_in(&mut buckets, key.into(), now)))
    }
}

/// A bucket for each key.
#[derive(Debug)]
pub(crate) struct Throttle<K> {
    rate: Rate,
    buckets: HashMap<K, Bucket>,
}

impl<K: Eq + Hash> Throttle<K> {
    pub(crate) fn new(rate: Rate) -> Self {
        Self { rate, buckets: HashMap::new() }
    }

    pub(crate) fn set_burst(&mut self, burst: u32) {
        self.rate.burst = burst;
    }

    pub(crate) fn take(&mut self, key: K, now: impl Into<Timestamp>) -> bool {
        let now = now.into();
        bucket_in(&mut self.buckets, key, now).take(self.rate, 1, now)
    }

    pub(crate) fn refund(&mut self, key: &K) {
        if let Some(bucket) = self.buckets.get_mut(key) {
            bucket.refund(self.rate);
        }
    }
}

/// The tries at private tables' codes. Each is paid for first and refunded if it was right, so that
/// parallel guesses gain nothing.
#[derive(Debug)]
pub(crate) struct CodeGuesses(Throttle<Origin>);

impl Default for CodeGuesses {
    /// The burst is generous, since one address may be a whole class that mistypes a code.
    fn default() -> Self {
        Self(Throttle::new(Rate { burst: 100, interval: Duration::from_secs(2) }))
    }
}

impl CodeGuesses {
    pub(crate) fn pay(&mut self, origin: Origin, now: Timestamp) -> Result<(), Refusal> {
        self.0.take(origin, now).then_some(()).ok_or(Refusal::TooFast)
    }

    pub(crate) fn settle<T>(&mut self, origin: Origin, result: &Result<T, Refusal>) {
        if !matches!(result, Err(Refusal::NoSuchTable)) {
            self.0.refund(&origin);
        }
    }
}

/// Where a connection comes from, as limits count it. An IPv6 customer has a whole /64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Origin(IpAddr);

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0)
    }
}

impl From<IpAddr> for Origin {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
            v4 @ IpAddr::V4(_) => v4,
        })
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use super::*;

    #[test]
    fn an_address_has_a_hundred_wrong_table_codes_and_then_one_in_two_seconds() {
        let (mut guesses, start) = (CodeGuesses::default(), Timestamp::from_unix_seconds(1_000));
        let origin = Origin::from(IpAddr::from(Ipv4Addr::LOCALHOST));
        let mut may_guess = |result: &Result<(), Refusal>, millis: u64| {
            let is_paid = guesses.pay(origin, start + Duration::from_millis(millis)).is_ok();
            if is_paid {
                guesses.settle(origin, result);
            }
            is_paid
        };
        let wrong = Err(Refusal::NoSuchTable);
        assert!((0..100).all(|_| may_guess(&Ok(()), 0) && may_guess(&wrong, 0)));
        assert!(!may_guess(&wrong, 1_999));
        assert!(may_guess(&wrong, 2_000));
        assert!(!may_guess(&wrong, 2_000));
    }
}
