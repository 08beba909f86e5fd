//! Limits on connections, bodies and rates. docs/hosting.md lists them.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::http::{HeaderMap, StatusCode};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock as _};
use recess_sim::replay::MAX_REPLAY_BYTES;
use tokio::sync::{Semaphore, SemaphorePermit};

use crate::problem::Problem;

/// The largest replay in base64 with its lines wrapped, and room for the rest.
pub const MAX_BODY_BYTES: usize = MAX_REPLAY_BYTES * 3 / 2;
pub const MAX_CONNECTIONS: usize = 8192;
/// Also how long an idle connection is kept.
pub const HEADER_TIMEOUT: Duration = Duration::from_secs(15);
pub const BODY_TIMEOUT: Duration = Duration::from_secs(30);
pub const WRITE_TIMEOUT: Duration = Duration::from_secs(30);

const MAX_SUBMISSIONS_IN_HAND: usize = 256;
const MAX_STREAMS: usize = 4096;
const MAX_STREAMS_PER_ADDRESS: usize = 200;

/// Forty players can each send a backlog of ten runs at once, and then a run every two seconds.
const SUBMISSIONS: Quota = quota(20, 400);
const READS: Quota = quota(200, 2000);

const fn quota(per_second: u32, burst: u32) -> Quota {
    Quota::per_second(NonZeroU32::new(per_second).unwrap()).allow_burst(NonZeroU32::new(burst).unwrap())
}

/// Who is asking. Kept in memory only.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Client(IpAddr);

#[derive(Default)]
struct Streams {
    total: usize,
    by_client: HashMap<Client, usize>,
}

pub struct Limits {
    per_address: bool,
    trusted_proxies: Vec<IpAddr>,
    submissions: DefaultKeyedRateLimiter<Client>,
    reads: DefaultKeyedRateLimiter<Client>,
    in_hand: Semaphore,
    streams: Arc<Mutex<Streams>>,
}

impl Limits {
    pub fn new(per_address: bool, trusted_proxies: Vec<IpAddr>) -> Self {
        let (submissions, reads) = (RateLimiter::keyed(SUBMISSIONS), RateLimiter::keyed(READS));
        Self {
            per_address,
            trusted_proxies,
            submissions,
            reads,
            in_hand: Semaphore::new(MAX_SUBMISSIONS_IN_HAND),
            streams: Arc::default(),
        }
    }

    /// Each proxy appends the address that it saw, so the list is true only as far back as the proxies are ours.
    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> Client {
        let mut forwarded =
            headers.get_all("x-forwarded-for").iter().rev().flat_map(|list| list.to_str().unwrap_or("").rsplit(','));
        let mut address = peer;
        while self.trusted_proxies.contains(&address)
            && let Some(earlier) = forwarded.next().and_then(|text| text.trim().parse::<IpAddr>().ok())
        {
            address = earlier.to_canonical();
        }
        // One IPv6 household or school holds a whole /64.
        Client(match address {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            v4 => v4,
        })
    }

    pub fn check_rate(&self, client: Client, is_submission: bool) -> Result<(), Problem> {
        let limiter = if is_submission { &self.submissions } else { &self.reads };
        match self.per_address.then(|| limiter.check_key(&client)) {
            Some(Err(wait)) => {
                Err(too_many("requests").retry_after(wait.wait_time_from(limiter.clock().now()).as_secs() + 1))
            }
            _ => Ok(()),
        }
    }

    pub fn take_submission(&self) -> Result<SemaphorePermit<'_>, Problem> {
        self.in_hand.try_acquire().map_err(|_| Problem::unavailable("the scoreboard is busy checking other runs"))
    }

    pub fn open_stream(&self, client: Client) -> Result<StreamSeat, Problem> {
        let mut streams = self.streams.lock().expect("no panic while counting");
        if streams.total == MAX_STREAMS {
            return Err(Problem::unavailable("the scoreboard has too many live streams open"));
        }
        let own = streams.by_client.entry(client).or_default();
        if self.per_address && *own == MAX_STREAMS_PER_ADDRESS {
            return Err(too_many("live streams").retry_after(10));
        }
        *own += 1;
        streams.total += 1;
        Ok(StreamSeat { streams: self.streams.clone(), client })
    }

    pub fn open_streams(&self) -> usize {
        self.streams.lock().expect("no panic while counting").total
    }

    pub fn forget_quiet_addresses(&self) {
        self.submissions.retain_recent();
        self.reads.retain_recent();
        self.streams.lock().expect("no panic while counting").by_client.retain(|_, open| *open > 0);
    }
}

fn too_many(what: &str) -> Problem {
    Problem::new(StatusCode::TOO_MANY_REQUESTS, format!("too many {what} from this address"))
}

pub struct StreamSeat {
    streams: Arc<Mutex<Streams>>,
    client: Client,
}

impl Drop for StreamSeat {
    fn drop(&mut self) {
        let mut streams = self.streams.lock().expect("no panic while counting");
        streams.total -= 1;
        streams.by_client.entry(self.client).and_modify(|open| *open -= 1);
    }
}
