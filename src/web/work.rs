//! Running a handler off the async threads, in its lane, and counting it against its caller's rate.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Extension;
use axum::extract::{Request, State};
use axum::response::Response;
use axum::routing::{MethodFilter, MethodRouter, on};

use super::access::{Caller, Role};
use super::read::Visit;
use super::server::Server;
use crate::pages::{Cost, Method};
use crate::{Code, Error, limits};

/// How many requests a write counts as, since it takes room on the disk and in the review queue.
const WRITE_COST: u32 = 10;
/// Work whose size the visitor chose counts as one request for each so much of it.
const WORK_PER_REQUEST: Duration = Duration::from_millis(2);

pub(super) type Outcome = Result<Response, Error>;

pub(super) fn route(
    method: Method,
    cost: Cost,
    handler: impl Fn(&Server, &Visit) -> Outcome + Copy + Send + Sync + 'static,
) -> MethodRouter<Arc<Server>> {
    let method = if method == Method::Get { MethodFilter::GET } else { MethodFilter::POST };
    on(method, move |State(server), Extension(caller), request| {
        run(server, caller, request, cost, handler)
    })
}

async fn run(
    server: Arc<Server>,
    caller: Caller,
    request: Request,
    cost: Cost,
    handler: impl Fn(&Server, &Visit) -> Outcome + Send + 'static,
) -> Outcome {
    let trees = if cost == Cost::Tree { 2 * limits::web::TREE_BYTES } else { 0 };
    let reading = Visit::read(caller, request, limits::LINE_BYTES + trees);
    let visit = tokio::time::timeout(server.config.patience, reading)
        .await
        .map_err(|_| Error::new(Code::TooSlow, "the request took too long to arrive"))??;

    let (queue, threads) = server.lanes.of(cost);
    let place = queue.acquire_owned().await.map_err(Error::internal)?;
    // The allowance is looked at again here, as the requests ahead may have used it up.
    let is_metered = cost != Cost::Think && caller.role != Role::Owner;
    if is_metered {
        server.rates.admit(caller.address, if cost == Cost::Write { WRITE_COST - 1 } else { 0 })?;
    }
    let work = move || {
        // The place is held by the work, which goes on even if its client hangs up.
        let (_place, start) = (place, Instant::now());
        let outcome = handler(&server, &visit);
        if is_metered {
            // A write that takes a lesson back loads the store again, and pays for that too.
            let requests = start.elapsed().div_duration_f32(WORK_PER_REQUEST) as u32;
            server.rates.charge(
                caller.address,
                requests.saturating_sub(if cost == Cost::Write { WRITE_COST } else { 0 }),
            );
        }
        outcome
    };
    threads.spawn_blocking(work).await.map_err(|_| Error::internal("a request was cut short"))?
}
