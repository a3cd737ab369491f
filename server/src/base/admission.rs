//! Who may come in, and how fast: the access key, origins, and the limits on each address.

use crate::base::config::{Config, Limits};
use crate::base::ids;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use ipnet::IpNet;
use parking_lot::Mutex;
use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::Arc;
use tauler_protocol::{ErrorCode, Refusal};

type OpenConnections = Arc<Mutex<HashMap<Address, u32>>>;

/// What limits are counted by: an IPv4 address, or an IPv6 /64, which one customer holds whole.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

pub(crate) struct Admission {
    /// Hashes are compared, so that the time taken says nothing of the key.
    key_hash: Option<String>,
    proxies: Vec<IpNet>,
    origins: Vec<String>,
    limits: Limits,
    open: OpenConnections,
    creations: DefaultKeyedRateLimiter<Address>,
}

/// One of an address's connections, given back when dropped.
pub(crate) struct Pass {
    open: OpenConnections,
    pub(crate) address: Address,
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut open = self.open.lock();
        match open.get_mut(&self.address) {
            Some(count) if *count > 1 => *count -= 1,
            _ => drop(open.remove(&self.address)),
        }
    }
}

impl Admission {
    pub(crate) fn new(config: &Config) -> Self {
        Self {
            key_hash: config.access_key.as_deref().map(ids::hash),
            proxies: config.trusted_proxy.clone(),
            origins: config.allow_origin.clone(),
            limits: config.limits.clone(),
            open: OpenConnections::default(),
            creations: RateLimiter::keyed(Quota::per_minute(config.limits.creations_per_minute)),
        }
    }

    pub(crate) fn opens_to(&self, key: Option<&str>) -> bool {
        self.key_hash.is_none() || self.key_hash == key.map(ids::hash)
    }

    pub(crate) fn restricts_origins(&self) -> bool {
        !self.origins.is_empty()
    }

    /// Whether a page from `origin` may use the server that it reached as `host`.
    pub(crate) fn allows_origin(&self, origin: &str, host: Option<&str>) -> bool {
        let is_own = origin
            .split_once("://")
            .zip(host)
            .is_some_and(|((_, named), host)| named.eq_ignore_ascii_case(host));
        !self.restricts_origins()
            || is_own
            || self.origins.iter().any(|allowed| allowed.eq_ignore_ascii_case(origin))
    }

    pub(crate) fn is_proxy(&self, address: IpAddr) -> bool {
        self.proxies.iter().any(|network| network.contains(&address.to_canonical()))
    }

    /// The nearest hop that is no trusted proxy. Hops before it could be made up by the client.
    pub(crate) fn client_address(&self, peer: IpAddr, forwarded_for: &[&str]) -> Address {
        let mut client = peer;
        for hop in forwarded_for.iter().flat_map(|header| header.split(',')).map(str::trim).rev() {
            let address = hop
                .parse()
                .or_else(|_| hop.parse::<std::net::SocketAddr>().map(|socket| socket.ip()));
            match address {
                Ok(address) if self.is_proxy(client) => client = address,
                _ => break,
            }
        }
        client.into()
    }

    pub(crate) fn admit(&self, address: Address) -> Result<Pass, Refusal> {
        let most = self.limits.max_connections_per_address.get();
        let mut open = self.open.lock();
        let count = open.entry(address).or_default();
        if *count >= most && !self.limits.no_rate_limits {
            return Err(Refusal::new(
                ErrorCode::RateLimited,
                format!("the limit is {most} connections from one address; close some first"),
            ));
        }
        *count += 1;
        Ok(Pass { open: Arc::clone(&self.open), address })
    }

    /// Counts a new player or room.
    pub(crate) fn allow_creation(&self, address: Address) -> Result<(), Refusal> {
        if self.limits.no_rate_limits || self.creations.check_key(&address).is_ok() {
            return Ok(());
        }
        let most = self.limits.creations_per_minute;
        Err(Refusal::new(
            ErrorCode::RateLimited,
            format!(
                "the limit is {most} new players and rooms a minute from one address; wait a moment"
            ),
        ))
    }

    pub(crate) fn forget_quiet_addresses(&self) {
        self.creations.retain_recent();
        self.creations.shrink_to_fit();
    }

    pub(crate) fn pace(&self) -> Option<Box<Pace>> {
        const OVERRUNS_A_SECOND: NonZeroU32 = NonZeroU32::new(5).unwrap();
        let Limits { requests_per_second, request_burst, .. } = self.limits;
        let overrun_burst = request_burst.saturating_add(request_burst.get());
        (!self.limits.no_rate_limits).then(|| {
            Box::new(Pace {
                requests: RateLimiter::direct(
                    Quota::per_second(requests_per_second).allow_burst(request_burst),
                ),
                overruns: RateLimiter::direct(
                    Quota::per_second(OVERRUNS_A_SECOND).allow_burst(overrun_burst),
                ),
            })
        })
    }
}

/// The rate of one connection's requests.
pub(crate) struct Pace {
    requests: DefaultDirectRateLimiter,
    overruns: DefaultDirectRateLimiter,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Speed {
    Fine,
    TooFast,
    /// Too fast for so long that the connection is closed.
    Flooding,
}

impl Pace {
    pub(crate) fn count(&self) -> Speed {
        if self.requests.check().is_ok() {
            Speed::Fine
        } else if self.overruns.check().is_ok() {
            Speed::TooFast
        } else {
            Speed::Flooding
        }
    }
}
