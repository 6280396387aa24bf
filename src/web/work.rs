//! Running handlers off the async threads, in lanes, so that no kind of work crowds out another.

use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{io, thread};

use axum::Extension;
use axum::extract::{Request, State};
use axum::response::Response;
use axum::routing::{MethodFilter, MethodRouter, on};
use tokio::runtime::{Builder, Handle, Runtime};
use tokio::sync::Semaphore;

use super::access::{Caller, Role};
use super::visit::Visit;
use super::{Site, internal};
use crate::api::{ApiError, Code};
use crate::limits;

/// How many requests a write counts as, since it takes room on the disk and in the review queue.
const WRITE_COST: u32 = 10;
/// Work whose size the visitor chose counts as one request for each so much of it.
const WORK_PER_REQUEST: Duration = Duration::from_millis(2);

pub(super) type Outcome = Result<Response, ApiError>;
pub(super) type Handler = fn(&Site, &Visit) -> Outcome;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lane {
    /// Reads the knowledge.
    Think,
    /// Waits for the disk. The store has one writer at a time, so the others wait without a thread.
    Write,
    /// Costs what a visitor's settings make it cost.
    Custom,
    /// The same, and comes with a tree or two.
    Tree,
}

pub(super) struct Lanes {
    think: Arc<Semaphore>,
    write: Arc<Semaphore>,
    custom: Arc<Semaphore>,
    writer: Handle,
}

/// A pool of one thread, for all writing. Learning rebuilds the engine's tables now and then, and
/// an allocator would keep a table's worth of memory for every thread that had ever done so.
pub(super) fn writer() -> io::Result<Runtime> {
    let for_good = Duration::from_secs(u32::MAX.into());
    Builder::new_current_thread().max_blocking_threads(1).thread_keep_alive(for_good).build()
}

impl Lanes {
    pub fn new(writer: Handle) -> Self {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let lane = |width| Arc::new(Semaphore::new(width));
        Self { think: lane(2 * cores), write: lane(1), custom: lane(cores.div_ceil(2)), writer }
    }
}

pub(super) fn get(lane: Lane, handler: Handler) -> MethodRouter<Arc<Site>> {
    route(MethodFilter::GET, lane, handler)
}

pub(super) fn post(lane: Lane, handler: Handler) -> MethodRouter<Arc<Site>> {
    route(MethodFilter::POST, lane, handler)
}

fn route(method: MethodFilter, lane: Lane, handler: Handler) -> MethodRouter<Arc<Site>> {
    on(method, move |State(site), Extension(caller), request| {
        run(site, caller, request, lane, handler)
    })
}

async fn run(
    site: Arc<Site>,
    caller: Caller,
    request: Request,
    lane: Lane,
    handler: Handler,
) -> Outcome {
    let trees = if lane == Lane::Tree { 2 * limits::web::TREE_BYTES } else { 0 };
    let reading = Visit::read(caller, request, limits::LINE_BYTES + trees);
    let visit = tokio::time::timeout(site.patience, reading)
        .await
        .map_err(|_| ApiError::new(Code::TooSlow, "the request took too long to arrive"))??;

    let (queue, cost) = match lane {
        Lane::Think => (&site.lanes.think, None),
        Lane::Write => (&site.lanes.write, Some(WRITE_COST - 1)),
        Lane::Custom | Lane::Tree => (&site.lanes.custom, Some(0)),
    };
    let place = queue.clone().acquire_owned().await.map_err(internal)?;
    // The allowance is looked at again here, as the requests ahead may have used it up.
    let cost = cost.filter(|_| caller.role != Role::Owner);
    cost.map(|cost| site.rates.admit(caller.address, cost)).transpose()?;
    let pool = if lane == Lane::Write { site.lanes.writer.clone() } else { Handle::current() };
    let work = move || {
        // The place is held by the work, which goes on even if its client hangs up.
        let (_place, start) = (place, Instant::now());
        let outcome = handler(&site, &visit);
        if cost.is_some() && lane != Lane::Write {
            let requests = start.elapsed().div_duration_f32(WORK_PER_REQUEST);
            site.rates.charge(caller.address, requests as u32);
        }
        outcome
    };
    pool.spawn_blocking(work).await.map_err(|_| internal("a request was cut short"))?
}
