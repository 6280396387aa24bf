//! How often an address may ask: a bucket of allowance for each, which refills steadily.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::limits::web::ADDRESSES;
use crate::{Code, Error};

/// An address may spend this much of its allowance at once.
const BURST: Duration = Duration::from_secs(10);

pub(super) struct Rates {
    /// The allowance that one request uses, or none if there is no limit.
    interval: Option<Duration>,
    /// For each address, when its bucket will be full again.
    full_at: Mutex<HashMap<IpAddr, Instant>>,
}

impl Rates {
    pub fn new(per_second: u32) -> Self {
        Self { interval: Duration::from_secs(1).checked_div(per_second), full_at: Mutex::default() }
    }

    /// Counts so many requests, unless the address has used up its allowance.
    pub fn admit(&self, address: IpAddr, requests: u32) -> Result<(), Error> {
        if self.spend(address, requests, Instant::now(), BURST) {
            return Ok(());
        }
        Err(Error::new(
            Code::RateLimited,
            "too many requests have come from your address; wait a moment and try again",
        ))
    }

    /// Counts work that is already done, however little allowance is left.
    pub fn charge(&self, address: IpAddr, requests: u32) {
        self.spend(address, requests, Instant::now(), Duration::MAX);
    }

    fn spend(&self, address: IpAddr, requests: u32, now: Instant, credit: Duration) -> bool {
        let Some(interval) = self.interval else { return true };
        let mut buckets = self.full_at.lock().unwrap_or_else(PoisonError::into_inner);
        if buckets.len() >= ADDRESSES {
            buckets.retain(|_, full_at| *full_at > now);
            // So many addresses are forgiven, since a sweep for each newcomer would cost more.
            if buckets.len() >= ADDRESSES / 2 {
                buckets.clear();
            }
        }
        let full_at = buckets.entry(subscriber(address)).or_insert(now);
        let has_room = full_at.saturating_duration_since(now) < credit;
        if has_room {
            *full_at = now.max(*full_at) + interval * requests;
        }
        has_room
    }
}

/// The address that limits are kept for. One subscriber holds a whole /64 of IPv6.
pub(super) fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_allowed_and_then_the_steady_rate() {
        let (rates, start) = (Rates::new(5), Instant::now());
        let admitted = |address: &str, seconds| {
            let now = start + Duration::from_secs(seconds);
            (0..100).filter(|_| rates.spend(address.parse().unwrap(), 1, now, BURST)).count()
        };
        assert_eq!(admitted("2001:db8::1", 0), 50);
        assert_eq!(admitted("2001:db8::2", 2), 10);
        assert_eq!(admitted("2001:db8:1::1", 2), 50);
        assert_eq!(admitted("2001:db8::1", 1000), 50);
    }

    #[test]
    fn a_crowd_of_addresses_takes_bounded_room() {
        let (rates, now) = (Rates::new(1), Instant::now());
        for address in 0..=ADDRESSES as u32 {
            rates.spend(IpAddr::V4(address.into()), 1, now, BURST);
        }
        assert!(rates.full_at.lock().unwrap().len() < ADDRESSES);
    }
}
